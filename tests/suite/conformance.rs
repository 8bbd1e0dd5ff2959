//! Every listed game, held to plain search.

use nochance::internal::catalog::{self, entries};
use nochance::internal::games::takeaway::rules::Takeaway;
use nochance::internal::games::wythoff::rules::Wythoff;
use nochance::internal::kit::Entry;
use nochance::internal::lesson::Workspace;
use nochance::internal::solver::questions::{CellValues, Greens, PieceValues, Question};
use nochance::internal::solver::values::ValueOf;
use nochance::internal::solver::{Budget, Game, Meter, Move, Outcome, Play, Region, Rules, Side, Solver, Stop};
use std::collections::HashSet;
use std::sync::Arc;

const PLAYS: [Play; 2] = [Play::Normal, Play::Misere];

fn meter(solver: &Solver) -> Meter {
    solver.meter(Budget::default(), Arc::default())
}

fn conforms(game: &Game, fast: &Solver, plain: &Solver) {
    if game.why_not_summable().is_some() && (game.play == Play::Misere || game.parts.len() > 1) {
        return assert!(catalog::read(&catalog::text(game)).is_err());
    }
    let text = catalog::text(game);
    // Neighbouring pieces under the same rules are read as one part.
    let read = catalog::read(&text).unwrap();
    assert!(
        read == game.with_turn(Side::Left) || read.parts.len() < game.parts.len() && catalog::text(&read) == text,
        "{text} reads back"
    );
    if game.is_partizan() && game.turn == Side::Left {
        conforms(&game.with_turn(Side::Right), fast, plain);
    }
    let (quick, slow) = (&mut meter(fast), &mut meter(plain));
    assert_eq!(fast.outcome(game, quick), plain.outcome(game, slow), "outcome of {text}");
    let value = ValueOf(game.clone()).answer(plain, slow).unwrap();
    assert_eq!(value.is_some(), game.why_no_value().is_none(), "whether {text} has a value");
    assert_eq!(ValueOf(game.clone()).answer(fast, quick), Ok(value), "value of {text}");
    let length = plain.remoteness(game, slow).unwrap();
    assert_eq!(fast.remoteness(game, quick), Ok(length), "moves to the end of {text}");

    assert_eq!(fast.height(game, quick), plain.height(game, slow), "longest play of {text}");
    let best = fast.best_move(game, quick).unwrap().map(|chosen| plain.remoteness(&game.after(&chosen), slow).unwrap());
    let options = game.moves().map(|chosen| plain.remoteness(&game.after(&chosen), slow).unwrap().appeal());
    assert_eq!(best.map(|left| left.appeal()), options.max(), "best move of {text}");

    let leaves_green = |chosen: &Move| plain.outcome(&game.after(chosen), slow) == Ok(Outcome::Previous);
    let expected: HashSet<Move> = game.moves().filter(leaves_green).collect();
    let listed = fast.winning_moves(game, usize::MAX, quick).unwrap();
    assert_eq!(listed.len(), expected.len(), "number of winning moves of {text}");
    assert_eq!(HashSet::from_iter(listed), expected, "winning moves of {text}");
    assert_eq!(fast.winning_moves(game, 1, quick).unwrap().len(), expected.len().min(1), "first move of {text}");

    let names: HashSet<String> = game.moves().map(|chosen| catalog::move_text(game, &chosen)).collect();
    // The spots of Sprouts have no names to tell its moves apart by.
    assert!(names.len() == game.moves().count() || text.contains("sprouts"), "moves of {text} have their own names");
    for chosen in game.moves() {
        let left = game.after(&chosen);
        assert_eq!(
            game.move_to(&left).map(|found| game.after(&found)),
            Some(left),
            "a move of {text} is found from what it leaves"
        );
    }
    if game.why_no_value().is_none() && !game.is_partizan() {
        for question in game.parts.iter().cloned().map(PieceValues) {
            // Hackenbush gives the values of its branches before those of its components.
            assert!(question.answer(fast, quick).unwrap().ends_with(&question.answer(plain, slow).unwrap()), "{text}");
        }
    }
}

#[test]
fn a_poset_too_large_for_its_fast_path_is_split_by_search() {
    let chains = (0..50).map(|chain| format!("a{chain}<b{chain} b{chain}<c{chain} a{chain}<d{chain}"));
    let poset = format!("poset({})", chains.collect::<Vec<_>>().join(" "));
    let (fast, plain) = (Solver::default(), Solver::plain());
    for left in ["a0,b0,c0,d0", "b0,c0,d0,a1,d1", "a0,c0,d0,a1,b1,c1,d1,b2"] {
        conforms(&crate::game(&format!("{poset} {left}")), &fast, &plain);
    }
    assert_eq!(fast.outcome(&crate::game(&poset), &mut meter(&fast)), Ok(Outcome::Previous));
}

#[test]
fn random_positions_of_every_game_agree_with_plain_search() {
    let mut random = fastrand::Rng::with_seed(1);
    for entry in entries() {
        // Tables left by one position must serve the next correctly.
        let (fast, plain) = (Solver::default(), Solver::plain());
        for _ in 0..150 {
            let part = entry.notation.sample(&mut random);
            PLAYS.iter().for_each(|&play| conforms(&Game::of(part.clone(), play), &fast, &plain));
        }
    }
}

#[test]
fn sums_of_every_two_games_agree_with_searching_the_whole_sum() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut small = |entry: &Entry| {
        let mut parts =
            std::iter::repeat_with(|| Game::of(entry.notation.sample(&mut random), Play::Normal)).take(10_000);
        parts.find(|game| game.moves().count() <= 9).unwrap().parts.remove(0)
    };
    for (left, right) in entries().flat_map(|left| entries().map(move |right| (left, right))) {
        for play in PLAYS.repeat(3) {
            let sum = Game::of_parts(vec![small(left), small(right)], play);
            if play == Play::Normal || !sum.has_winning_positions() {
                conforms(&sum, &Solver::default(), &Solver::plain());
            }
        }
    }
}

#[test]
fn presets_agree_with_plain_search_as_far_as_it_reaches() {
    let mut beyond_plain_search = Vec::new();
    for preset in entries().flat_map(|entry| (entry.presets)()) {
        let (game, plain) = (Workspace::game_of(&preset), Solver::plain());
        let mut budget = Budget::default();
        budget.work = 200_000_000;
        match plain.remoteness(&game, &mut plain.meter(budget, Arc::default())) {
            Ok(_) => {
                PLAYS.iter().for_each(|&play| conforms(&Game { play, ..game.clone() }, &Solver::default(), &plain))
            }
            Err(stop) => beyond_plain_search.push((preset.name, stop)),
        }
    }
    let stop = Stop::Work(200_000_000);
    assert_eq!(beyond_plain_search, ["A million", "10 × 14", "Six spots"].map(|name| (name, stop.clone())));
}

fn table_conforms<R: Rules>(rules: &R, region: &Region, fast: &Solver, plain: &Solver) {
    let block = |&[x, y]: &[u64; 2]| [(x - region.x.start) / region.stride, (y - region.y.start) / region.stride];
    for play in PLAYS {
        let [some, all] = [fast, plain]
            .map(|solver| Greens(rules.clone(), play, region.clone()).answer(solver, &mut meter(solver)).unwrap());
        assert!(some.iter().all(|point| all.contains(point)), "{rules:?} {region:?}");
        assert_eq!(
            some.iter().map(block).collect::<HashSet<_>>(),
            all.iter().map(block).collect(),
            "{rules:?} {region:?}"
        );
    }
    let [quick, slow] =
        [fast, plain].map(|solver| CellValues(rules.clone(), region.clone()).answer(solver, &mut meter(solver)));
    assert_eq!(quick.unwrap(), slow.unwrap(), "{rules:?} {region:?}");
}

#[test]
fn no_green_point_of_the_lattice_is_lost_at_any_stride() {
    let (mut random, fast, plain) = (fastrand::Rng::with_seed(3), Solver::default(), Solver::plain());
    for _ in 0..200 {
        let [x, y] =
            [(); 2].map(|()| random.u64(0..40)).map(|start| start.saturating_sub(10)..start + 1 + start * 7 % 41);
        table_conforms(&Wythoff, &Region { x, y, stride: random.u64(1..9) }, &fast, &plain);
    }
}

#[test]
fn a_long_thin_strip_of_wythoff_values_agrees_with_plain_search() {
    table_conforms(&Wythoff, &Region::exact(0..6, 300..420), &Solver::default(), &Solver::plain());
}

#[test]
fn takeaway_agrees_with_plain_search_far_past_where_its_period_was_proved() {
    for text in
        ["takeaway(2,5,7) 0", "takeaway(1,8,27) 0", "takeaway(4,9,12..14) 0", "takeaway(3..7) 0", "takeaway(squares) 0"]
    {
        let game = crate::game(text);
        let (rules, _) = game.parts[0].get::<Takeaway>().unwrap();
        let (fast, plain) = (Solver::default(), Solver::plain());
        table_conforms(rules, &Region::exact(2900..3000, 0..1), &fast, &plain);
        table_conforms(rules, &Region::exact(0..300, 0..1), &fast, &plain);
    }
}

/// A few lines of pictures over two pieces, with wildcards, sides, `never` and endings at random.
fn random_picture_rules(random: &mut fastrand::Rng) -> String {
    let pictures = |random: &mut fastrand::Rng| {
        let [height, width] = [[1, 1], [1, 2], [1, 2], [1, 3], [2, 1], [2, 2]][random.usize(..6)];
        let (mut before, mut after) = (String::new(), String::new());
        for cell in 0..height * width {
            let was = *random.choice(&b"....AAB?~*"[..if height == 1 && width == 3 { 10 } else { 8 }]).unwrap() as char;
            let is = if "?~*".contains(was) || random.u8(..4) == 0 {
                was
            } else {
                *random.choice(b".ABBB").unwrap() as char
            };
            let row_start = if cell > 0 && cell % width == 0 { "/" } else { "" };
            (before, after) = (format!("{before}{row_start}{was}"), format!("{after}{row_start}{is}"));
        }
        (
            before,
            after,
            ["", "across", "straight", "straight", "diagonal", "anyway"]
                [random.usize(..if height == 1 { 6 } else { 4 })],
        )
    };
    let mut lines = Vec::new();
    for _ in 0..random.u8(1..=2) {
        let (before, after, ways) = pictures(random);
        let swapped = |picture: &str| picture.replace('A', "x").replace('B', "A").replace('x', "B");
        match random.u8(..4) {
            0 => lines.push(format!("move {before} -> {after} {ways}")),
            1 => lines.push(format!("{} {before} -> {after} {ways}", ["left", "right"][random.usize(..2)])),
            _ => lines.push(format!(
                "left {before} -> {after} {ways}\\nright {} -> {} {ways}",
                swapped(&before),
                swapped(&after)
            )),
        }
    }
    for statement in ["never", "never", "wins if", "wins if", "loses if", "left wins if"] {
        let (_, picture, ways) = pictures(random);
        lines.extend(
            (random.u8(..if statement == "never" { 3 } else { 10 }) == 0)
                .then(|| format!("{statement} {picture} {ways}")),
        );
    }
    let [height, width] = [[1, 7], [2, 3], [2, 4], [3, 3], [4, 2]][random.usize(..5)];
    let mut row = || (0..width).map(|_| *random.choice(b"......AAB#").unwrap() as char).collect::<String>();
    format!("rule(text \"board {}\\n{}\")", (0..height).map(|_| row()).collect::<Vec<_>>().join("/"), lines.join("\\n"))
}

#[test]
fn regions_and_symmetries_of_random_picture_rules_agree_with_plain_search() {
    let mut random = fastrand::Rng::with_seed(4);
    let games = std::iter::repeat_with(|| catalog::read(&random_picture_rules(&mut random)).ok()).flatten();
    let is_small = |game: &Game| {
        let (plain, mut budget) = (Solver::plain(), Budget::default());
        budget.work = 4_000_000;
        plain.height(game, &mut plain.meter(budget, Arc::default())).is_ok_and(|height| (3..20).contains(&height.0))
    };
    let games: Vec<Game> = games.filter(is_small).take(500).collect();
    assert!(games.iter().filter(|game| game.has_winning_positions()).count() > 30);
    for game in games {
        PLAYS.iter().for_each(|&play| conforms(&Game { play, ..game.clone() }, &Solver::default(), &Solver::plain()));
    }
}

/// These have regions too large to be replaced by their values,
/// so the search for the winner has to split and cancel them.
#[test]
fn the_search_for_the_winner_agrees_with_the_value_on_larger_boards() {
    let mut random = fastrand::Rng::with_seed(5);
    for start in [
        "domineering 5x6",
        "clobber 3x5",
        "clobber 1x26",
        "toads TTT.T..F..FF.FF",
        "snort 3x5",
        "col 4x4",
        "amazons L.../..#R",
    ] {
        let (for_winners, for_values) = (Solver::default(), Solver::default());
        for _ in 0..4 {
            let game = (0..2).fold(crate::game(start), |game, _| {
                random.choice(game.moves().collect::<Vec<_>>()).map_or(game.clone(), |chosen| game.after(&chosen))
            });
            let value = ValueOf(game.clone()).answer(&for_values, &mut meter(&for_values)).unwrap().unwrap();
            assert_eq!(
                for_winners.class(&game, &mut meter(&for_winners)),
                Ok(value.class()),
                "{}",
                catalog::text(&game)
            );
        }
    }
}

/// A few lines of moves on one to three numbers, written in the many ways that the fast paths must tell apart.
fn random_number_rules(random: &mut fastrand::Rng) -> (String, usize) {
    let names = &["a", "b", "c"][..random.usize(1..=3)];
    let mut lines = vec![format!("position {}", names.join(", "))];
    for _ in 0..random.usize(1..=3) {
        let (takes, own, other) = (random.bool(), random.choice(names).unwrap(), random.choice(names).unwrap());
        let amounts: &[&str] = if takes {
            &["0", "1", "2", "k", "k", "2*k", "k+1", "@/2"]
        } else {
            &["@", "@", "@-1", "@-k", "@-2*k", "k", "@/2", "0", "$-k", "k"]
        };
        let amounts =
            names.iter().map(|name| random.choice(amounts).unwrap().replace('@', name)).collect::<Vec<_>>().join(", ");
        let ranges = [
            "1..#",
            "0..#-1",
            "0..#",
            "1..3",
            "1..#/2",
            "2..#-2",
            "1..min(#, $)",
            "1..min(#, 2)",
            "#-2..#-1",
            "1..#-1",
        ];
        let range =
            if amounts.contains('k') { format!(" for k in {}", random.choice(ranges).unwrap()) } else { String::new() };
        let condition =
            random.choice(["", "", "", "", " if # > 0", " if # > 1", " if # >= 2", " if # is odd"]).unwrap();
        let verb = if takes { "take" } else { "to" };
        lines.push(format!("{verb} {amounts}{range}{condition}").replace('#', own).replace('$', other));
    }
    lines.extend(random.choice(["", "", "", "", "wins if a == 3", "loses if a == 1"]).map(String::from));
    (lines.join("\\n"), names.len())
}

#[test]
fn tables_of_random_number_rules_agree_with_plain_search() {
    let (mut random, mut compared) = (fastrand::Rng::with_seed(6), 0);
    while compared < 400 {
        let (rules, count) = random_number_rules(&mut random);
        let play = if random.bool() { "misere " } else { "" };
        let (fast, plain, side) = (Solver::default(), Solver::plain(), [300, 30, 10][count - 1]);
        for least in [side, 0, 0, side + 2, 0] {
            let at: Vec<String> = (0..count).map(|_| random.u64(least..=side.max(least)).to_string()).collect();
            let text = format!("{play}rule(text \"{rules}\") {}", at.join(","));
            let Ok(game) = catalog::read(&text) else { break };
            let mut budget = Budget::default();
            budget.work = if game.parts[0].may_never_end() { 2_000_000 } else { budget.work };
            let (quick, slow) = (&mut meter(&fast), &mut plain.meter(budget, Arc::default()));
            // Some of these rules lead upwards for ever.
            let Ok(outcome) = plain.outcome(&game, slow) else { break };
            assert_eq!(fast.outcome(&game, quick), Ok(outcome), "{text}");
            if !game.parts[0].may_never_end() {
                assert_eq!(fast.grundy(&game, quick), plain.grundy(&game, slow), "{text}");
            }
            compared += usize::from(least == side);
        }
    }
}

#[test]
fn misere_sums_of_tame_and_wild_games_agree_with_searching_the_whole_sum() {
    let mut random = fastrand::Rng::with_seed(7);
    let parts = [
        "nim #",
        "nim 1,#",
        "takeaway(2,5) 1#",
        "takeaway(1,3,4) #,3",
        "wythoff 2,#",
        "wythoff #,4",
        "kayles #",
        "dawson 1#",
        "euclid 3,#",
        "rule(at-most-half) #",
    ];
    let (fast, plain) = (Solver::default(), Solver::plain());
    for _ in 0..150 {
        let count = random.usize(2..=3);
        let mut part = || random.choice(parts).unwrap().replace('#', &random.u8(0..7 - count as u8).to_string());
        let sum: Vec<String> = (0..count).map(|_| part()).collect();
        conforms(&crate::game(&format!("misere {}", sum.join(" + "))), &fast, &plain);
    }
}

#[test]
fn games_just_beside_a_fast_path_need_little_work() {
    for (text, outcome, millions) in [
        ("misere takeaway 1000000001,5,7,12", Outcome::Next, 1),
        ("misere nim 1000000000000 + takeaway 5", Outcome::Next, 1),
        ("misere kayles 20 + nim 1", Outcome::Next, 10),
        ("chomp 2x1000 + nim 1", Outcome::Next, 200),
        (r#"rule(text "position n\nto n - 1\nto n - 3\nto n - 4") 999999999999"#, Outcome::Previous, 1),
        ("rule(empty-and-divide) 1001,1001", Outcome::Previous, 200),
        ("rule(at-most-half) 65535", Outcome::Previous, 50),
        (r#"rule(text "position n\nto n - 1\nto n / 2") 2000000"#, Outcome::Previous, 300),
    ] {
        let (game, solver, mut budget) = (crate::game(text), Solver::default(), Budget::default());
        budget.work = millions * 1_000_000;
        let meter = &mut solver.meter(budget, Arc::default());
        assert_eq!(solver.outcome(&game, meter), Ok(outcome), "{text}");
        assert_eq!(
            solver.winning_moves(&game, 100, meter).map(|moves| moves.is_empty()),
            Ok(outcome == Outcome::Previous),
            "{text}"
        );
    }
}

#[test]
fn two_rows_of_chomp_have_the_values_that_search_finds() {
    let (fast, plain) = (Solver::default(), Solver::plain());
    for (top, second) in (1..40).flat_map(|top| (1..=top).map(move |second| (top, second))) {
        let game = crate::game(&format!("chomp {top},{second}"));
        assert_eq!(fast.grundy(&game, &mut meter(&fast)), plain.grundy(&game, &mut meter(&plain)), "{top},{second}");
    }
}
