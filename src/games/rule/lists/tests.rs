//! Rule files with sides, pieces, endings and lists.

use crate::catalog;
use crate::language::{Program, examples};
use crate::solver::questions::{Question, Verdict};
use crate::solver::values::ValueOf;
use crate::solver::{Game, Outcome, Solver, Stop};
use crate::testing::{game, meter, rule, winning_positions};

fn value(game: Game) -> String {
    ValueOf(game).answer(&Solver::default(), &mut meter()).unwrap().unwrap().name().into()
}

fn options(text: &str, at: &str) -> String {
    let game = rule(text, at);
    game.moves().map(|chosen| catalog::position_text(&game.after(&chosen))).collect::<Vec<_>>().join(" | ")
}

#[test]
fn the_classics_have_their_known_values() {
    for (text, expected) in [
        ("rule(cutcake) 2,40", "19"),
        ("rule(cutcake) 4,7", "0"),
        ("rule(cutcake) 40,40", "0"),
        ("-rule(cutcake) 2,4 - rule(cutcake) 2,6", "-3"),
        ("rule(chocolate) 6,8", "*"),
        ("rule(stairs) 0,2,4,3,1", "*"),
        ("rule(unequal-heaps) 13", "*3"),
        ("rule(at-most-half) 6,7,10", "*6"),
        ("rule(beans) 101,202,303,404", "0"),
    ] {
        assert_eq!(value(game(text)), expected, "{text}");
    }
    assert_eq!(winning_positions("rule(cutcake) 3,5"), ["rule(cutcake) 3,2 + rule(cutcake) 3,3"]);
    assert!(examples::ALL.len() >= 30 && examples::ALL.iter().all(|example| !game(&example.game_text()).is_over()));
}

#[test]
fn the_first_ending_that_holds_decides() {
    let class = |text: &str, at: &str| Solver::default().class(&rule(text, at), &mut meter()).unwrap();
    let rules = "position n\ntake 2, 3\ndraw if n == 1\nright wins if n == 4\nloses if n <= 1";
    assert_eq!(
        ["0", "1", "2", "3", "4"].map(|at| class(rules, at)),
        [Outcome::Next, Outcome::Draw, Outcome::Previous, Outcome::Draw, Outcome::Right]
    );
    assert_eq!(class("position n\ntake 2\nwins if n == 0\ndraw if stuck", "5"), Outcome::Draw);
    assert_eq!(
        class(examples::ALL.iter().find(|example| example.name == "ones-and-twos").unwrap().text, "1,1,1,2,2"),
        Outcome::Left
    );
}

#[test]
fn rules_are_read_as_people_type_them() {
    for (text, at, expected) in [
        ("position (a, b) = (3, 1)\nto (a-1, b)", "", "2,1"),
        ("param k = 2\nposition a = 2k, b = 1\ntake i, j for i, j in 0..1", "", "4,0 | 3,1 | 3,0"),
        ("position n = 9\ntake 1, 3..4 or 7", "", "8 | 6 | 5 | 2"),
        ("position n\ntake k for k in {7, 1, 3..4} if k is not even", "9", "8 | 6 | 2"),
        ("position n\nto n - 2^k for k in 0..", "9", "8 | 7 | 5 | 1"),
        ("position n\ntake k for k in 0..n if k divides n and k ∉ {1, n}", "12", "10 | 9 | 8 | 6"),
        ("position n\nto ceil(n / 2), digit_sum(n) if n in 10..20", "13", "7 | 4"),
        ("position h, w\nsplit (h, k), (h, w - k) for k in 1..w-1", "1,3", "1,1; 1,2 | 1,2; 1,1"),
        ("numbers 2, 2, 5\nreplace a, b with a - b, count", "", "0,3,5 | 2,3,3"),
        ("row 1..3\nreplace a, b with nothing if a + b < sum - 1", "", "3"),
        (
            "position left, sum, ceil, is\nparam row = 1\nto left - row, sum, ceil, is if is < ceil",
            "1,2,3,0",
            "0,2,3,0",
        ),
        ("numbers\nparam most = 1\nreplace n with n - most", "4", "3"),
    ] {
        assert_eq!(options(text, at), expected, "{text}");
    }
}

#[test]
fn statements_that_cannot_go_together_say_how_to_write_it() {
    for (text, cause) in [
        ("position n\nsplit 1; n - 1\nwins if n == 0", "line 3, column 1: rules with `split`"),
        ("position n\nsplit n - 1", "For one, write `to`"),
        ("numbers\ntake 1", "written with `replace`"),
        ("position n\nreplace a with a - 1", "needs `numbers` or `row`"),
        ("position n\nnumbers", "named once"),
        ("position a = 1, b\ntake 1, 0", "this gives 1 number, but the position has 2"),
        ("position n\ntake k for k in 1, 3", "goes in braces"),
        ("position n\ntake k for k in 1..n if k | n", "write `k divides n`"),
        ("numbers\nreplace 1 with 2", "give each picked number a name"),
    ] {
        let said = Program::read(text, &[]).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_list_that_grows_without_end_is_refused() {
    for text in
        ["numbers\nreplace a with a, a", "row\nreplace a with a, a + 1\nreplace a with a - 1", "position n\nsplit n; 1"]
    {
        let stop = Verdict(rule(text, "3")).answer(&Solver::default(), &mut meter()).unwrap_err();
        assert!(matches!(stop, Stop::Limit(cause) if cause.contains("grow")), "{text}: {stop}");
    }
}

#[test]
fn a_single_piece_is_solved_through_the_values_of_its_pieces() {
    let (solver, budget) =
        (crate::solver::Solver::default(), crate::solver::Budget { work: 200_000_000, ..Default::default() });
    let bar = crate::testing::game("rule(chocolate) 41,39");
    assert_eq!(
        solver.outcome(&bar, &mut solver.meter(budget, Default::default())),
        Ok(crate::solver::Outcome::Previous)
    );
}
