//! Board games: published values, their text, their regions and their hidden heaps.

use super::board::explain::heaps;
use super::mirror::{MirrorOf, MirrorReport};
use super::rules::BoardGame;
use super::solving::{RegionsOf, region_alone};
use crate::catalog;
use crate::kit::Notation;
use crate::solver::questions::{Comparison, Question, Verdict};
use crate::solver::values::ValueOf;
use crate::solver::{Game, Outcome, Part, Play, Side, Solver};
use crate::testing::{game, meter, winning_positions};
use std::cmp::Ordering;

fn ask<Q: Question>(question: Q) -> Q::Answer {
    question.answer(&Solver::default(), &mut meter()).unwrap()
}

#[test]
fn boards_have_their_published_values() {
    for (board, value) in [
        ("domineering 2x2", "±1"),
        ("domineering 2x3", "{2|-1/2}"),
        ("domineering 3x4", "value -3/2"),
        ("domineering 2x5", "1/2"),
        ("-domineering 2x3", "domineering 3x2"),
        ("cram 1x11", "*3"),
        ("toads T.TFF", "↑"),
        ("toads TTT...F", "4*"),
        ("clobber LLRLLRLLR", "⇑"),
        ("col L.", "value -1"),
        ("snort 1x4", "±{2|1}"),
        ("snort(0-1 0-2 0-3)", "±3"),
        ("turtles HTTHTTHTHT", "nim 1,4,7,9"),
        ("konane LRLRL.LRL.", "value -3"),
        ("amazons L...R", "±2"),
        ("toppling LRRLL", "{1|*}"),
        ("rule(treblecross) 1x12", "value 0"),
    ] {
        assert_eq!(ask(Comparison(game(board), game(value))), Some(Ordering::Equal), "{board}");
    }
}

#[test]
fn a_full_board_or_a_picture_can_end_the_game() {
    let outcomes = |text: &str| Side::BOTH.map(|side| ask(Verdict(game(text).with_turn(side))));
    assert_eq!(outcomes("tictactoe 3x3"), [Outcome::Draw; 2]);
    assert_eq!(outcomes("tictactoe XO./.../..."), [Outcome::Next, Outcome::Draw]);
    assert_eq!(winning_positions("rule(sos) 1x7"), ["rule(sos) ...S..."]);
    assert_eq!(outcomes(r#"rule(text "board 3x3\nmove . -> X\nloses if XXX anyway")"#), [Outcome::Next; 2]);
}

#[test]
fn boards_are_read_as_people_type_them() {
    for (typed, printed) in [
        ("Domineering ..|..", "domineering 2x2"),
        ("domineering (2 by 3)", "domineering 2x3"),
        ("Toads and Frogs tt…ff", "toads TT...FF"),
        ("tic-tac-toe x.. / .o. / ...", "tictactoe X../.O./..."),
        ("col(2x2)", "col 2x2"),
        ("col(a-b b-c) c=r, a=L", "col(a-b b-c) a=L,c=R"),
        ("clobber - 1/2", "clobber 3x4 + value -1/2"),
    ] {
        assert_eq!(catalog::text(&game(typed)), printed);
    }
}

#[test]
fn a_wrong_board_gets_its_place_and_cause() {
    let own = |rules: &str| format!("rule(text \"board 3x3\\n{rules}\")");
    for (typed, cause) in [
        ("domineering .../..".into(), "row 2 has 2 cells, but row 1 has 3"),
        ("toads T.XF".into(), "`X` is no piece of this game"),
        ("col LL./...".into(), "never allow `LL`, which this board has at a1"),
        ("cram 33x33".into(), "at most 32x32"),
        ("cram 5".into(), "rows by columns"),
        (own("move .. -> X"), "line 2, column 12: this picture is 1x1, but the one before the move is 1x2"),
        (own("move .~C -> C*."), "`~` is never changed"),
        (own("move ./~ -> X/~"), "only in a picture of one row"),
        (own("move . -> X sideways"), "expected `across`"),
        (own("never .. straight"), "line 1, column 1: the rules never allow `..`"),
    ] {
        let error = catalog::read(&typed).unwrap_err();
        assert!(error.cause.contains(cause), "{typed}: {error}");
    }
}

#[test]
fn a_board_is_the_sum_of_the_regions_that_it_shows() {
    let (mut random, mut split) = (fastrand::Rng::with_seed(5), 0);
    for _ in 0..600 {
        let (rules, at) = BoardGame::sample(&mut random);
        let (regions, whole) =
            (ask(RegionsOf(rules.clone(), at.clone())), Game::of(Part::new(rules.clone(), at.clone()), Play::Normal));
        if regions.len() > 1 {
            let parts = (0..regions.len()).map(|index| Part::new(rules.clone(), region_alone(&at, &regions, index)));
            let order = Comparison(whole.clone(), Game::of_parts(parts.collect(), Play::Normal))
                .answer(&Solver::plain(), &mut meter());
            assert_eq!(order, Ok(Some(Ordering::Equal)), "{}", catalog::text(&whole));
            split += 1;
        }
    }
    assert!(split > 20);
}

#[test]
fn the_hidden_heaps_say_who_wins() {
    let mut random = fastrand::Rng::with_seed(6);
    for start in ["turtles HTHHTHH", "coins ..C.C..C.C", "coins .C..C...C", "northcott L..R./.R..L"] {
        let start = game(start);
        let (rules, at) = start.parts[0].get::<BoardGame>().unwrap();
        for at in (0..12).map(|_| super::after_random_moves(rules, at, 4, &mut random)) {
            let total = heaps(rules, &at).unwrap().0.iter().fold(0, |total, heap| total ^ heap.size);
            assert_eq!(
                ask(Verdict(start.with_part(0, Part::new(rules.clone(), at.clone())))),
                Outcome::green_if(total == 0),
                "{at}"
            );
        }
    }
}

fn own(rules: &str) -> Result<Game, crate::text::TextError> {
    catalog::read(&format!("rule(text \"{}\")", rules.replace('\n', "\\n")))
}

#[test]
fn a_wildcard_at_the_edge_of_a_forbidden_picture_lends_no_cell_to_another_region() {
    for rules in ["board X..\nmove . -> X\nmove . -> O\nnever XX?", "board 1x4\nmove . -> X\nmove . -> O\nnever XX*"] {
        assert_eq!(ask(ValueOf(own(rules).unwrap())).unwrap().name(), "0", "{rules}");
    }
}

#[test]
fn what_only_looks_like_a_picture_is_refused() {
    for (rules, cause) in [
        ("board .#.\nmove . -> X\nnever X#X", "only the `board` line has holes"),
        ("board 1x2\nmove . -> X\ndraw if full", "`full` is no picture"),
        ("board 1x2\nmove . -> X\nnever straight", "`straight` is no picture"),
    ] {
        assert!(own(rules).unwrap_err().cause.contains(cause), "{rules}");
    }
    assert!(own("board 1x4\nmove . -> x# place\nnever xxx #three").is_ok());
    let stars = "*".repeat(60);
    assert_eq!(own(&format!("board 1x8\nmove .{stars} -> X{stars}")).unwrap().moves().count(), 8);
}

#[test]
fn a_value_does_not_depend_on_what_was_asked_before() {
    for gap in 1..20 {
        for behind in 0..20 - gap {
            let game = catalog::read(&format!("northcott {}L{}R", ".".repeat(behind), ".".repeat(gap))).unwrap();
            assert!(game.why_no_value().is_some());
        }
    }
    assert_eq!(ask(ValueOf(catalog::read("northcott LR + *").unwrap())).unwrap().name(), "*");
}

#[test]
fn every_named_game_starts_with_a_move_for_each_side() {
    for named in &super::named::ALL {
        let start = game(named.name);
        assert!(Side::BOTH.iter().all(|&side| !start.with_turn(side).is_over()), "{}", named.name);
    }
}

#[test]
fn large_boards_are_answered_by_their_mirrors() {
    let budget = crate::Budget { work: 100_000_000, ..Default::default() };
    for (board, outcome) in [
        ("cram 10x10", Outcome::Previous),
        ("cram 9x10", Outcome::Next),
        ("col 10x10", Outcome::Previous),
        ("rule(knights) 8x8", Outcome::Previous),
        ("rule(bishops) 20x20", Outcome::Previous),
        ("rule(kings) 9x9", Outcome::Next),
    ] {
        let (solver, start) = (Solver::default(), game(board));
        let mut meter = solver.meter(budget, Default::default());
        assert_eq!(solver.outcome(&start, &mut meter), Ok(outcome), "{board}");
        assert_eq!(solver.winning_moves(&start, 1, &mut meter).unwrap().len(), usize::from(outcome == Outcome::Next));
    }
}

#[test]
fn whoever_copies_makes_the_last_move() {
    let mut random = fastrand::Rng::with_seed(3);
    for board in ["cram 8x8", "col 8x8", "rule(knights) 8x8"] {
        let (solver, mut at) = (Solver::default(), game(board));
        while let Some(chosen) = random.choice(at.moves().collect::<Vec<_>>()) {
            at = at.after(&chosen);
            at = at.after(&solver.strategy_move(&at, &mut meter()).unwrap().expect("a move that copies"));
        }
    }
}

#[test]
fn square_domineering_is_its_own_negative_but_has_no_mirror() {
    let start = game("domineering 4x4");
    let (rules, at) = start.parts[0].get::<BoardGame>().unwrap();
    let report = ask(MirrorOf(rules.clone(), at.clone(), Side::Left));
    assert!(matches!(report, MirrorReport::Fails(_, flaw) if flaw.cells == [0, 4]));
}

#[test]
fn mirrors_of_random_pictures_agree_with_plain_search() {
    let (mut random, mut won) = (fastrand::Rng::with_seed(11), 0);
    for _ in 0..1500 {
        let mut picture = |length: usize, pieces: &str| -> String {
            (0..length).map(|_| char::from(*random.choice(pieces.as_bytes()).unwrap())).collect()
        };
        let length = 1 + picture(1, "0112").parse::<usize>().unwrap();
        let (before, ways) = (
            picture(length, "...L?"),
            ["", "across", "straight", "anyway"][picture(1, "01223").parse::<usize>().unwrap()],
        );
        let after: String =
            before.chars().map(|was| if was == '?' { "?".into() } else { picture(1, "LLRX.") }).collect();
        let mut lines = vec![format!("{before} -> {after} {ways}")];
        let never =
            ["", "", "LL", "LR", "L?L", "L*L", "L~R", "L.R", "LXL"][picture(1, "012345678").parse::<usize>().unwrap()];
        let swapped = |line: &str| line.replace('L', "_").replace('R', "L").replace('_', "R");
        lines = match &*picture(1, "ip") {
            "i" => vec![format!("move {}", lines[0])],
            _ => vec![format!("left {}", lines[0]), format!("right {}", swapped(&lines[0]))],
        };
        lines.extend(
            [never.into(), swapped(never)]
                .iter()
                .filter(|never| !never.is_empty())
                .map(|never| format!("never {never} {ways}")),
        );
        let (height, width) = (random.usize(1..=3), random.usize(2..=3));
        let mut cells = vec!['.'; height * width];
        let cell = random.usize(..cells.len());
        (cells[cell], cells[height * width - 1 - cell]) =
            random.choice([('.', '.'), ('.', '.'), ('#', '#'), ('L', 'L'), ('L', 'R'), ('X', '.')]).unwrap();
        let board = crate::text::joined(cells.chunks(width).map(String::from_iter), "/");
        let text = format!("board {board}\n{}", lines.join("\n"));
        let Ok(rules) = BoardGame::of_file(crate::kit::rule_file::RuleText::inline(&text)) else { continue };
        let start = rules.pictures().start.clone();
        for mover in Side::BOTH {
            let at = Game::of(Part::new(rules.clone(), start.clone()), Play::Normal).with_turn(mover);
            let claimed = match ask(MirrorOf(rules.clone(), start.clone(), mover)) {
                MirrorReport::SecondWins(_) => Outcome::Previous,
                MirrorReport::FirstWins(..) => Outcome::Next,
                _ => continue,
            };
            won += usize::from(!at.is_over());
            assert_eq!(Solver::plain().outcome(&at, &mut meter()), Ok(claimed), "{text}");
        }
    }
    assert!(won > 300, "{won}");
}
