//! The automata against plain arithmetic, and verdicts against the table.

use super::automaton::Numeration;
use super::sets::{automata, position};
use super::{Obstacle, ProofResult, Prove, Verdict};
use crate::language::{Axes, Condition};
use crate::solver::questions::{GreensOf, Question};
use crate::solver::{Game, Outcome, Play, Region, Solver};
use crate::testing::{game, meter};
use crate::text::joined;
use fastrand::Rng;
use itertools::Itertools;

fn question(game: &Game, claim: Option<&str>) -> Prove {
    let part = &game.parts[0];
    let mut axes = crate::catalog::entry_of(part).notation.axes(part);
    if let Some(heaps) = part.numbers().filter(|heaps| heaps.len() > axes.names.len()) {
        axes = crate::kit::lattice::slices::letters(heaps.len());
    }
    crate::session::proof::question(game, 0, axes, claim.map(String::from))
}

fn settle(question: &Prove) -> ProofResult {
    question.answer(&Solver::default(), &mut meter()).unwrap()
}

fn verdict(text: &str, claim: &str) -> String {
    let question = question(&game(text), Some(claim));
    let first = question.in_words(&settle(&question)).remove(0);
    format!("{}. {}", first.heading, first.text)
}

fn rule_game(text: &str, play: Play) -> Game {
    let entry = crate::catalog::entry_of(&game("rule(queen) 0,0").parts[0]);
    Game::of(entry.rule_file.unwrap().of_text(text, None).unwrap_or_else(|error| panic!("{text}: {error}")).0, play)
}

fn random_number(depth: u32, numeration: Numeration, random: &mut Rng) -> String {
    if depth == 0 {
        return random.choice(["x", "y", "x", "y", "2", "7", "100"]).unwrap().into();
    }
    let [one, other] = [depth - 1, random.u32(..depth)].map(|depth| random_number(depth, numeration, random));
    let constant = random.choice([2, 3, 5, -3]).unwrap();
    match random.u8(..11) {
        0 => format!("({one} + {other})"),
        1 | 2 => format!("({one} - {other})"),
        3 => format!("({one} * {constant})"),
        4 => format!("({one} / {constant})"),
        5 => format!("({one} % {constant})"),
        6 => format!("{}({one}, {other})", random.choice(["min", "max"]).unwrap()),
        7 => format!("abs({one})"),
        8 => format!("({one} < {other})"),
        _ if numeration == Numeration::Binary => format!("({one} xor {other})"),
        9 => format!("floor({one} * {})", random.choice(["phi", "phi^2", "(1 - phi)", "phi / 2"]).unwrap()),
        _ => format!("is_fibonacci({one})"),
    }
}

#[test]
fn automata_agree_with_plain_arithmetic() {
    let (mut random, axes) = (Rng::with_seed(7), Axes::named(&["x", "y"]));
    for (round, numeration) in (0..120).zip([Numeration::Binary, Numeration::Fibonacci].into_iter().cycle()) {
        let [left, right] = [2, round % 2].map(|depth| random_number(depth, numeration, &mut random));
        let sign = random.choice(["=", "!=", "<", "<=", ">", ">="]).unwrap();
        let text = match round {
            1 => "x < phi * y or abs(x - y * sqrt(5)) <= 1.5".into(),
            2 => "y = 3x/2 or ceil(x / 3) = y".into(),
            _ => format!("{left} {sign} {right}"),
        };
        let (condition, mut meter) = (Condition::read(&text, &axes).unwrap(), meter());
        let automaton = automata(numeration, &mut meter).condition(&condition.expression, &position(2)).unwrap();
        let far = (0..200).map(|_| (random.u64(..1 << 40), random.u64(..1 << 40))).collect_vec();
        for (x, y) in itertools::iproduct!(0..25, 0..25).chain(far) {
            assert_eq!(Ok(automaton.holds(numeration, &[x, y])), condition.holds(&[x, y]), "{text} at {x},{y}");
        }
    }
}

#[test]
fn the_adders_add_and_the_golden_multiple_is_exact() {
    let (mut random, axes) = (Rng::with_seed(1), Axes::named(&["a", "b", "c"]));
    for numeration in [Numeration::Binary, Numeration::Fibonacci] {
        let build = |text| {
            automata(numeration, &mut meter())
                .condition(&Condition::read(text, &axes).unwrap().expression, &position(3))
        };
        let adder = build("a + b = c").unwrap();
        for bits in (1..=60).cycle().take(3000) {
            let (a, b, error) = (random.u64(..1 << bits), random.u64(..1 << bits), random.u64(..3));
            assert_eq!(adder.holds(numeration, &[a, b, a + b + error]), error == 0, "{a} + {b}");
        }
        match build("floor(a * phi) = b") {
            Ok(golden) => assert_eq!(
                [0, 1].map(|more| golden.holds(numeration, &[102_334_155, 165_580_140 + more, 0])),
                [true, false]
            ),
            other => assert!(numeration == Numeration::Binary && matches!(other, Err(Obstacle::OtherNumeration))),
        }
    }
}

#[test]
fn known_theorems_are_proved() {
    for (game, claim) in [
        ("takeaway 0", "n % 5 = 0"),
        ("takeaway(powers of 2) 0", "n % 3 = 0"),
        ("takeaway(odd) 0", "n is even"),
        ("takeaway(3..) 0", "n < 3"),
        ("takeaway(1,3,4) 0 + nim 3", "n % 7 = 5"),
        ("kayles 0", "n = 0"),
        ("nim 0,0,0,0", "a xor b xor c xor d = 0"),
        ("wythoff 0,0", "max(x,y) = floor(abs(x-y) * phi^2)"),
        ("wythoff 0,0", "only if y <= 2x and x <= 2y"),
        ("lattice(ray 1,0; ray 0,1; ray 1,1; step 1,3; step 3,1) 0,0", "min(x,y) = floor(abs(x-y)*phi)"),
        ("rule(first-to-21) 0", "total % 4 = 1 or total > 21"),
    ] {
        let verdict = verdict(game, claim);
        assert!(verdict.starts_with("Proved"), "{game}, {claim}: {verdict}");
    }
}

#[test]
fn what_is_not_proved_is_refuted_however_far_out_or_left_open_with_the_reason() {
    for (game, claim, said) in [
        ("takeaway 0", "n % 5 = 0 and n != 10^15", "n = 1000000000000000, which is green"),
        ("takeaway 0", "n % 5 = 0 or n - 9 * 10^18 - 9 * 10^18 - 9 * 10^18 = 1 and n > 10^18", "27000000000000000001"),
        ("takeaway(1..) 0", "n = 0 or n = 4 * 10^18 + 1", "n = 4000000000000000001, which is not green"),
        ("kayles 0", "n = 0 or n = 10^12", "n = 1000000000000, which is not green"),
        ("wythoff 0,0", "only if y < 10^9", "Refuted"),
        ("wythoff 0,0", "min(x,y) = floor(abs(x-y)*phi) and y < 10^9", "Refuted"),
        (
            "takeaway 0",
            "n % 5 = 0 or is_square(n) and n < 0",
            "squares are not linear. There is no counterexample with n up to",
        ),
    ] {
        let question = question(&crate::testing::game(game), Some(claim));
        let result = question.decide(claim, &Solver::default(), &mut meter()).unwrap();
        let verdict = if matches!(result, Verdict::Open { .. }) { settle(&question).verdict } else { result };
        let text = question.in_words(&ProofResult { claim: None, verdict }).remove(0);
        assert!(format!("{}. {}", text.heading, text.text).contains(said), "{game}, {claim}: {}", text.text);
    }
}

#[test]
fn both_halves_prove_nothing_where_play_never_ends() {
    let question = question(&rule_game("position n\nto n + 1", Play::Normal), None);
    assert!(matches!(question.decide("n % 2 = 0", &Solver::default(), &mut meter()), Ok(Verdict::Open { .. })));
}

#[test]
fn a_claim_on_a_domain_that_play_leaves_is_compared_with_the_whole_truth() {
    let from_ten = |claim| Prove { from: 10, ..question(&game("takeaway 0"), Some(claim)) };
    // Within the domain, both halves hold of the remainder 1.
    let shifted = from_ten("").decide("n % 5 = 1", &Solver::default(), &mut meter());
    assert!(matches!(shifted, Ok(Verdict::Refuted { position, .. }) if position == [10u8.into()]));
    assert!(matches!(settle(&from_ten("n % 5 = 0 or n = 3")).verdict, Verdict::Proved(_)));
}

#[test]
fn claims_are_found_as_a_person_would_write_them() {
    for (text, claim) in [
        ("takeaway(2,5,7) 0", "n mod 22 ∈ {0, 1, 4, 10, 13, 14}"),
        ("misere takeaway 0", "n mod 5 = 1"),
        ("wythoff 0,0", "min(x, y) = floor(abs(x - y) * phi)"),
        ("nim 0,0,0", "a xor b xor c = 0"),
    ] {
        let result = settle(&question(&game(text), None));
        assert!(matches!(result.verdict, Verdict::Proved(_)));
        assert_eq!(result.claim.unwrap(), claim);
    }
}

#[test]
fn the_cases_of_a_subtraction_game_are_written_out() {
    let question = question(&game("takeaway(1,3,4) 0"), None);
    let steps = question.in_words(&settle(&question));
    assert!(steps[1].text.contains("lowers n"));
    assert_eq!(steps[2].cases, ["0 → 6, 4, 3", "2 → 1, 6, 5"]);
    assert_eq!(steps[3].cases, ["1: take 1 → 0", "3: take 1 → 2", "4: take 4 → 0", "5: take 3 → 2", "6: take 4 → 2"]);
}

#[test]
fn a_proved_claim_colours_positions_that_no_table_reaches() {
    let rules = "lattice(ray 1,0; ray 0,1; ray 1,1; step 1,3; step 3,1)";
    let (solver, far) = (Solver::default(), game(&format!("{rules} 10^18,10^18")));
    assert!(solver.outcome(&far, &mut meter()).is_err());
    question(&far, None).answer(&solver, &mut meter()).unwrap();
    assert_eq!(solver.outcome(&far, &mut meter()), Ok(Outcome::Next));
    let left = |game: &Game| {
        let moves = solver.winning_moves(game, 10, &mut meter()).unwrap();
        moves.iter().map(|chosen| game.after(chosen).parts[0].numbers()).sorted().collect_vec()
    };
    assert_eq!(left(&far), left(&game("wythoff 10^18,10^18")));
    // The green line passes through this square.
    let [x, y] = [10u64.pow(17), 161_803_398_874_989_484];
    let greens = |game: &Game| {
        let greens = GreensOf(game.clone(), Region::exact(x..x + 30, y..y + 30)).answer(&solver, &mut meter());
        greens.unwrap().into_iter().sorted().collect_vec()
    };
    assert!(greens(&far).len() > 5);
    assert_eq!(greens(&far), greens(&game("wythoff 0,0")));
}

fn random_rules(names: &[&str], random: &mut Rng) -> String {
    let mut lines = vec![format!("position {}", joined(names, ", "))];
    for _ in 0..random.usize(1..=3) {
        let mut amounts = names.iter().map(|_| random.u8(..4)).collect_vec();
        amounts[random.usize(..names.len())] += 1;
        let (first, last) = (names[0], names[names.len() - 1]);
        lines.push(match random.u8(..8) {
            0 => format!(
                "take {} for k in 1..",
                joined(amounts.iter().map(|amount| format!("{} * k", amount.min(&2))), ", ")
            ),
            1 => format!("take {} if {first} % 3 != {}", joined(amounts, ", "), random.u8(..3)),
            2 => format!(
                "take {} for k in {{1, 3..4}} if {last} > 2",
                joined(amounts.iter().map(|&amount| if amount > 0 { "k" } else { "0" }), ", ")
            ),
            3 if names.len() == 2 => "to x + 1, y - 1".into(),
            3 => "to n / 2".into(),
            _ => format!("take {}", joined(amounts, ", ")),
        });
    }
    if random.u8(..4) == 0 {
        lines.push(format!("{} if {} = {}", random.choice(["wins", "loses"]).unwrap(), names[0], random.u8(..6)));
    }
    lines.join("\n")
}

#[test]
fn verdicts_on_random_linear_games_agree_with_plain_search() {
    let (mut random, mut proved) = (Rng::with_seed(24), 0);
    for (round, names) in (0..70).zip([&["n"][..], &["x", "y"]].into_iter().cycle()) {
        let rules = random_rules(names, &mut random);
        let play = if round % 3 == 0 && !rules.contains("loses") { Play::Misere } else { Play::Normal };
        let (question, plain) = (question(&rule_game(&rules, play), None), Solver::plain());
        let is_green =
            |numbers: &[u64]| plain.outcome(&question.grid.game_at(numbers).unwrap(), &mut meter()).unwrap().is_green();
        let decide = |claim: &str| question.decide(claim, &Solver::default(), &mut meter()).unwrap();
        let guesses = question.guesses(0, None, &Solver::default(), &mut meter()).unwrap();
        let at_random = format!("({}) % {} = 0", joined(names, " + "), random.u8(2..5));
        for claim in guesses.into_iter().take(1).chain([at_random]) {
            let condition = question.read(&claim).unwrap();
            match decide(&claim) {
                Verdict::Proved(_) => proved += 1,
                Verdict::Refuted { position, is_green: said } => {
                    let numbers = position.iter().map(|number| number.try_into().unwrap()).collect_vec();
                    assert_eq!((is_green(&numbers), condition.holds(&numbers)), (said, Ok(!said)), "{rules}\n{claim}");
                    continue;
                }
                Verdict::Open { reason, .. } => panic!("{rules}\n{claim}: {reason}"),
            }
            for numbers in names.iter().map(|_| 0..if names.len() == 1 { 1500 } else { 50 }).multi_cartesian_product() {
                assert_eq!(condition.holds(&numbers), Ok(is_green(&numbers)), "{rules}\n{claim} at {numbers:?}");
            }
            let far = names.iter().map(|_| random.u64(1 << 20..1 << 50)).collect_vec();
            let there = joined(names.iter().zip(&far).map(|(name, number)| format!("{name} = {number}")), " and ");
            let found = decide(&format!("({claim}) != ({there})"));
            assert!(
                matches!(found, Verdict::Refuted { position, .. } if position.iter().cloned().eq(far.iter().map(|&own| own.into()))),
                "{rules}\n{claim}"
            );
        }
    }
    assert!(proved >= 30, "{proved}");
}

#[test]
fn the_counterexample_is_the_least_where_play_counts_upwards_too() {
    let claim = "n >= 5000 or n % 2 = 0 and n != 2000 and n != 4000";
    let result = settle(&question(&rule_game("position n\nto n + 1 if n < 5000", Play::Normal), Some(claim)));
    assert!(matches!(result.verdict, Verdict::Refuted { position, .. } if position == [2000u32.into()]));
}

#[test]
fn nothing_is_proved_of_no_position() {
    let empty = Prove { within: Some("n < 0".into()), ..question(&game("takeaway 0"), Some("n = 7")) };
    assert!(matches!(settle(&empty).verdict, Verdict::Open { .. }));
}

#[test]
fn a_period_in_a_sum_is_explained_by_the_nim_sum() {
    let question = question(&game("takeaway(2,5,7) 0 + nim 1"), None);
    let steps = question.in_words(&settle(&question));
    assert!(steps.last().unwrap().text.starts_with("A sum is green if the values of its parts have a nim-sum of 0."));
}
