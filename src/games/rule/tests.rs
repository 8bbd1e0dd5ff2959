//! Other lattices, rule files and conjectures.

use crate::catalog;
use crate::games::rule::rules::{Numbers, RuleGame};
use crate::games::wythoff::lattice::rules::LatticeGame;
use crate::kit::Notation;
use crate::language::conjecture::Conjecture;
use crate::language::examples;
use crate::language::survey::Survey;
use crate::language::{Axes, Condition, Program};
use crate::solver::graph::Census;
use crate::solver::grid::Grid;
use crate::solver::questions::{CellValues, Greens, Question};
use crate::solver::{Game, Play, Region, Rules, RulesExt, Solver};
use crate::testing::{game, meter, rule};
use crate::{Budget, Outcome, Stop};
use std::collections::HashSet;

fn cells(game: &Game, dimensions: usize, side: u64) -> Vec<(Outcome, Option<u64>)> {
    let (grid, solver) = (Grid::new(game, 0, dimensions), Solver::default());
    let cells = Grid::runs(&vec![0..side; dimensions])
        .flat_map(|run| grid.cells(&run, true, |_| Ok(true), &solver, &mut meter()).unwrap());
    cells.flatten().map(|cell| (cell.outcome, cell.value.map(|value| value.0))).collect()
}

#[test]
fn built_in_games_rewritten_as_rule_files_agree_with_the_originals() {
    let queen = "position x, y\ntake n, 0 for n in 1..\ntake 0, n for n in 1..\ntake n, n for n in 1..";
    for (built_in, text) in [
        ("takeaway(1,3,4) 0", "position n\ntake k for k in 1..4 if k != 2"),
        ("takeaway(squares) 0", "position n\ntake k^2 for k in 1.."),
        ("takeaway(primes) 0", "position n\nto m for m in 0..n if is_prime(n - m)"),
        ("wythoff 0,0", queen),
        ("maharaja 0,0", &format!("{queen}\ntake 1, 2\ntake 2, 1")),
        ("wythoff(3) 0,0", &format!("{queen}\ntake a, b for a in 1.. for b in 1.. if abs(a - b) < 3")),
        (
            "euclid 0,0",
            "position x, y\ntake k*y, 0 for k in 1..x if 0 < y <= x\ntake 0, k*x for k in 1..y if 0 < x <= y",
        ),
        ("nim 0,0,0", "position a, b, c\ntake n,0,0 for n in 1..\ntake 0,n,0 for n in 1..\nto a,b,n for n in 0..c-1"),
    ] {
        let origin = built_in.split(' ').next_back().unwrap();
        let dimensions = origin.split(',').count();
        for play in [Play::Normal, Play::Misere] {
            let [one, other] = [game(built_in), rule(text, origin)]
                .map(|game| cells(&Game { play, ..game }, dimensions, [150, 24, 7][dimensions - 1]));
            assert_eq!(one, other, "{built_in} {play:?}");
        }
    }
}

#[test]
fn lattice_tables_agree_with_plain_search_across_words_and_strides() {
    let mut random = fastrand::Rng::with_seed(11);
    let far = [
        "lattice(step 65,0; ray 3,0; ray 64,1; step 1,70) 0,0",
        "lattice(ray 2,1; step 0,1; step 2,0) 0,0",
        "wythoff(5) 0,0",
    ];
    let far = far.map(|text| game(text).parts[0].get::<LatticeGame>().unwrap().0.clone());
    for rules in (0..8).map(|_| LatticeGame::sample(&mut random).0).collect::<Vec<_>>().into_iter().chain(far) {
        let (fast, plain) = (Solver::default(), Solver::plain());
        for region in
            [Region::exact(0..20, 0..20), Region { x: 57..140, y: 3..24, stride: 5 }, Region::exact(1..9, 60..90)]
        {
            let block =
                |&[x, y]: &[u64; 2]| [(x - region.x.start) / region.stride, (y - region.y.start) / region.stride];
            for play in [Play::Normal, Play::Misere] {
                let [some, all] = [&fast, &plain]
                    .map(|solver| Greens(rules.clone(), play, region.clone()).answer(solver, &mut meter()).unwrap());
                assert!(some.iter().all(|point| all.contains(point)), "{rules:?}");
                assert_eq!(
                    some.iter().map(block).collect::<HashSet<_>>(),
                    all.iter().map(block).collect(),
                    "{rules:?} {play:?}"
                );
            }
            let [quick, slow] =
                [&fast, &plain].map(|solver| CellValues(rules.clone(), region.clone()).answer(solver, &mut meter()));
            assert_eq!(quick, slow, "{rules:?}");
        }
    }
}

#[test]
fn euclid_and_a_wide_diagonal_are_answered_far_out() {
    let solve = |text: &str| text.parse::<crate::Game>().unwrap().solve(Budget::default()).unwrap();
    // ⌊10^17 √2⌋, and twice 10^17 more.
    assert_eq!(solve("wythoff(2) 141421356237309504,341421356237309504").outcome, Outcome::Previous);
    assert_eq!(
        solve("wythoff(2) 141421356237309504,999999999999999999").winning_moves[0].to.to_string(),
        "wythoff(2) 141421356237309504,341421356237309504"
    );
    assert_eq!(solve("euclid 7,1000000000000000000").winning_moves[0].to.to_string(), "euclid 7,8");
}

#[test]
fn expressions_have_their_usual_meaning_and_floors_are_exact() {
    for text in [
        "-7 / 2 == -4 and -7 % 2 == 1 and 7 % -2 == -1",
        "2 ^ 3 ^ 2 = 512 and -2 ^ 2 == -4 and (-1) ^ 1001 == -1",
        "1 xor 2 + 4 == 7 and not 1 > 2 and 1 < 2 < 3 and not (1 < 3 < 2)",
        "gcd(12, -18, 0) == 6 and min(3, 1, 2) == 1 and isqrt(99) == 9 and is_square(0) and not is_square(-1)",
        "is_fibonacci(1) and is_fibonacci(144) and not is_fibonacci(4) and is_prime(1000000007)",
        "floor(102334155 * phi) == 165580140 and floor(phi * 1000000000000000000) == 1618033988749894848",
        "floor(10 * phi ^ 2) == 26 and floor(10 / phi) == 6 and floor(-sqrt(2)) == -2 and floor(3 * sqrt(4)) == 6",
        "floor(100 * (1 + sqrt(5)) / 2) == 161 and floor(sqrt(2) * sqrt(8)) == 4",
        "n == 0 or 1 / n == 0",
        "3 × 4 − 2 ≥ 10",
    ] {
        assert_eq!(Condition::read(text, &Axes::named(&["n"])).unwrap().holds(&[0]), Ok(true), "{text}");
    }
}

#[test]
fn a_mistake_gets_its_line_its_column_and_the_nearest_name() {
    for (text, told) in [
        ("position total\nto totl + 1", "line 2, column 4: nothing is called `totl`: the nearest name is `total`"),
        ("position n\n\ntake (k + 1 for k in 1..3", "line 3, column 13: expected `)`"),
        ("position x, y\ntake 1", "line 2, column 6: this gives 1 number, but the position has 2"),
        ("position n\ntkae 1", "line 2, column 1: no line starts with `tkae`: try `take`"),
        ("position n\ntake 1 if n % 2", "line 2, column 11: this is a number, where a condition is needed"),
        ("position n\ntake n * phi", "line 2, column 6: this is no whole number"),
        ("position n\nto k for k in 1..", "line 2, column 10: these moves cannot be shown to run out"),
        (
            "position n\ntake 1 if isprime(n)",
            "line 2, column 11: nothing is called `isprime`: the nearest name is `is_prime`",
        ),
        ("position n\ntake n for n in 1..", "line 2, column 12: `n` already has a meaning"),
        ("take 1", "line 1, column 1: the rules need a line such as `position n`"),
    ] {
        let said = Program::read(text, &[]).unwrap_err().to_string();
        assert!(said.starts_with(told), "{said}");
    }
    for deep in ["(".repeat(500), "-".repeat(500), "1+".repeat(5000)] {
        assert!(Program::read(&format!("position n\ntake {deep}1"), &[]).unwrap_err().past_limit);
    }
}

#[test]
fn no_text_makes_the_reader_panic() {
    let mut random = fastrand::Rng::with_seed(12);
    let pieces = [
        "for",
        " in ",
        "..",
        "if",
        "(",
        ")",
        ",",
        "\n",
        "é",
        "^",
        "-",
        "floor",
        "phi",
        "<",
        "9999999999999999999",
        "#",
        "not ",
        "param k=",
        "n",
    ];
    let mut read = 0;
    for _ in 0..4000 {
        let mut text = random.choice(examples::ALL).unwrap().text.to_owned();
        for _ in 0..random.usize(1..4) {
            let start = text.floor_char_boundary(random.usize(text.len() / 3..text.len()));
            text.replace_range(
                start..text.floor_char_boundary(start + random.usize(0..4)),
                random.choice(pieces).unwrap(),
            );
        }
        match RuleGame::new(&text, None, &[]) {
            Ok(_) => read += 1,
            Err(mistake) => {
                assert!(text.get(mistake.place.clone()).is_some() && mistake.to_string().starts_with("line"))
            }
        }
    }
    assert!((100..3900).contains(&read));
}

#[test]
fn a_fault_names_its_position_and_an_endless_game_is_refused() {
    let stop = |game: Game| Solver::default().outcome(&game, &mut meter()).unwrap_err();
    let divides = "position n\ntake 6 / (n - 3) + 7\ntake 1";
    assert_eq!(stop(rule(divides, "5")), Stop::Mistake("in line 2 of the rules, a division by zero at n = 3".into()));
    assert!(matches!(stop(Game { play: Play::Misere, ..rule(divides, "5 + nim 1") }), Stop::Mistake(_)));
    assert!(stop(rule("position n\nto n * n", "2")).to_string().contains("overflows at n = 4294967296"));
    assert!(stop(rule("position n\nto n + 1", "0")).to_string().contains("may never end"));
    assert!(stop(rule("position n\ntake 1 for k in 1..9^18 if k < 0", "1")).to_string().contains("never end"));
}

#[test]
fn a_cycle_too_far_off_to_be_foreseen_is_still_a_draw() {
    let (game, solver) = (rule("position n\nto (n + 1) % 150000", "0 + nim 1"), Solver::default());
    assert!(!game.may_cycle());
    assert_eq!(solver.grundy(&game, &mut meter()), Ok(None));
    assert_eq!(solver.outcome(&game, &mut meter()), Ok(Outcome::Draw));
}

#[test]
fn a_rule_file_is_read_however_it_was_saved_and_is_embedded_whole() {
    let folder = tempfile::tempdir().unwrap();
    let text = "\u{feff}# “Race” \\ \"to\" + 21\r\nparam goal = 21\r\nposition total\r\nto total + n for n in 1..3\u{a0}if total + n ≤ goal\r\n";
    std::fs::write(
        folder.path().join("a race.rule"),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    let opened = catalog::read_beside("rule(a race.rule; goal=8) 0 + nim 2", folder.path()).unwrap();
    assert_eq!(catalog::text(&opened), "rule(a race.rule; goal=8) 0 + nim 2");
    let embedded = game(&catalog::standalone_text(&opened));
    let [one, other] = [&opened, &embedded].map(|game| game.parts[0].get::<RuleGame>().unwrap().0);
    assert_eq!((one.source(), one.settings()), (other.source(), other.settings()));
    assert_eq!(Solver::default().grundy(&embedded, &mut meter()).unwrap().unwrap().0, 2);
}

#[test]
fn a_conjecture_fails_first_at_the_least_position_that_it_is_asked_about() {
    let (grid, axes) = (Grid::new(&game("wythoff 0,0"), 0, 2), Axes::named(&["x", "y"]));
    let first = |guess: &str, within: Option<&str>| {
        let question = Conjecture {
            grid: grid.clone(),
            axes: axes.clone(),
            ranges: vec![0..61; 2],
            guess: guess.into(),
            within: within.map(String::from),
            most: 1,
        };
        question.answer(&Solver::default(), &mut meter()).unwrap().wrong.pop()
    };
    assert_eq!(first("min(x,y) == floor(abs(x-y)*phi)", None), None);
    assert_eq!(first("min(x,y) == abs(x-y)*8/5", None), Some(vec![20, 33]));
    assert_eq!(first("min(x,y) == abs(x-y)*8/5", Some("x > y")), Some(vec![33, 20]));
}

#[test]
fn the_guesses_on_offer_are_the_known_patterns() {
    let survey = |text: &str, names: &[&str], side: u64| {
        let question = Survey {
            grid: Grid::new(&game(text), 0, names.len()),
            axes: Axes::named(names),
            ranges: vec![0..side; names.len()],
            with_values: true,
        };
        question.answer(&Solver::default(), &mut meter()).unwrap()
    };
    assert_eq!(survey("takeaway(1,3,4) 0", &["n"], 60).guesses, ["n mod 7 ∈ {0, 2}"]);
    assert_eq!(survey("nim 0,0,0", &["a", "b", "c"], 9).guesses, ["a xor b xor c = 0"]);
    assert_eq!(
        survey("lattice(step 1,0; step 0,1; step 1,1) 0,0", &["x", "y"], 20).guesses[0],
        "x mod 2 = 0 and y mod 2 = 0"
    );
    assert!(survey("takeaway(squares) 0", &["n"], 300).guesses.is_empty());
    let wythoff = survey("wythoff 0,0", &["x", "y"], 14).sequences;
    assert_eq!([&wythoff[0].1, &wythoff[1].1], ["0, 1, 3, 4, 6, 8", "0, 2, 5, 7, 10, 13"]);
    assert!(wythoff[2].1.starts_with("0, 1, 1, 2, 2, 2, 3, 0, 0, 3, 4, 4, 1, 4, 4"));
}

#[test]
fn a_cycle_too_far_off_to_foresee_is_still_a_draw_alone_and_in_any_sum() {
    let (text, solver) = ("rule(text \"position n\\ntake 1\\nto n if n == 0\") 90000", Solver::default());
    for _ in 0..2 {
        assert_eq!(solver.grundy(&game(text), &mut meter()), Ok(None));
    }
    for sum in [format!("{text} + nim 1"), format!("misere {text} + nim 1")] {
        assert_eq!(Solver::default().outcome(&game(&sum), &mut meter()), Ok(Outcome::Draw), "{sum}");
    }
}

#[test]
fn saved_rules_have_their_params_as_the_sliders_left_them() {
    let rules = RuleGame::new("param a = 2*2 # four\nparam b = 1\nposition n\ntake a\ntake b", None, &[]).unwrap();
    assert_eq!(
        rules.with_params([("a".into(), 12)]).unwrap().source_as_set(),
        "param a = 12 # four\nparam b = 1\nposition n\ntake a\ntake b"
    );
}

#[test]
fn a_glance_gives_up_among_very_many_moves_and_a_typed_move_does_not() {
    let rules = RuleGame::new("position n\ntake k for k in 1..", None, &[]).unwrap();
    let [from, near, far] = [1_000_000, 999_000, 0].map(|heap| Numbers::of(&[heap]));
    assert_eq!([near, far].map(|to| rules.move_between_bounded(&from, &to)), [Some(near), None]);
    assert_eq!(rules.move_between(&from, &far), Some(far));
}

#[test]
fn the_graph_of_rules_with_a_fault_is_refused_and_not_cut_short() {
    let census = Census(rule("position n\ntake 1\ntake 6/(n-3)", "5")).answer(&Solver::default(), &mut meter());
    assert!(census.is_err_and(|stop| stop.to_string().contains("division by zero")));
}

#[test]
fn only_the_positions_that_reach_a_cycle_may_cycle_however_many_rules_were_read_since() {
    // 100 and 101 lead to each other, and all below 100 run down to 0.
    let text = "position n\ntake 1 if n != 100\nto 101 if n == 100";
    let games: Vec<_> = (0..30).flat_map(|_| [(99, rule(text, "99")), (900, rule(text, "900"))]).collect();
    for (heap, game) in games.iter().cycle().take(4 * games.len()) {
        assert_eq!(game.may_cycle(), *heap >= 100);
    }
}

#[test]
fn lists_of_amounts_are_read_as_they_were_meant() {
    let outcome = |game: &Game| Solver::default().outcome(game, &mut meter()).unwrap();
    assert_eq!(outcome(&rule("position n\ntake k for k in {1..n/2, 100..}", "7")), Outcome::Previous);
    assert_eq!(outcome(&rule("numbers\nreplace a with a-k for k in {1..count, 100..}", "1")), Outcome::Next);
    assert_eq!(outcome(&rule("position n\ntake 0, 1, 2", "3")), Outcome::Previous);
    assert_eq!(rule("position n\nto (n > 3) or (n == 1)", "5").moves().count(), 1);
    assert_eq!(rule("position n\ntake 1 or 2", "5").moves().count(), 2);
    for (text, cause) in [
        (r#"rule(text "position n\ntake 1,000") 5"#, "thousands"),
        (r#"rule(text "param s = 5\nposition n = s - 3\ntake s"; s=1) 4"#, "with these params"),
        (r#"rule(text "position a, b = 1, a = 2\ntake 1, 0")"#, "its start once"),
    ] {
        assert!(catalog::read(text).unwrap_err().cause.contains(cause), "{text}");
    }
}

#[test]
fn two_nim_heaps_are_a_plane_of_positions() {
    let (grid, axes) = (Grid::new(&game("nim 0,0"), 0, 2), Axes::named(&["a", "b"]));
    let question = Conjecture { grid, axes, ranges: vec![0..9; 2], guess: "a = b".into(), within: None, most: 1 };
    let found = question.answer(&Solver::default(), &mut meter()).unwrap();
    assert_eq!((found.checked, found.wrong.len()), (81, 0));
}
