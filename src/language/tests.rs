//! Ranges, passes and slips in rule files.

use crate::catalog;
use crate::language::Program;
use crate::testing::game;
use std::collections::BTreeSet;

fn rule(lines: &str, heap: u64) -> crate::solver::Game {
    game(&format!("rule(text \"position n\\n{lines}\") {heap}"))
}

fn options(lines: &str, heap: u64) -> BTreeSet<u64> {
    let from = rule(lines, heap);
    from.moves().map(|chosen| catalog::position_text(&from.after(&chosen)).parse().unwrap()).collect()
}

#[test]
fn an_open_range_gives_the_moves_of_a_long_closed_one() {
    for amount in [
        "(k - 3)^2 + 1",
        "k²",
        "(3 * k * k - k) / 2",
        "abs(k - 20) + 1",
        "2^k - k",
        "k - k / 2",
        "k xor 5",
        "floor(k * phi)",
        "floor(phi^k)",
        "floor(k * sqrt(2)) - k",
        "max(30 - k, k)",
        "isqrt(k * 40)",
    ] {
        let last = if amount.contains("^k") { 30 } else { 300 };
        for heap in [0, 4, 9, 50] {
            let [open, closed] =
                [String::new(), last.to_string()].map(|end| options(&format!("take {amount} for k in 0..{end}"), heap));
            assert_eq!(open, closed, "{amount} at {heap}");
        }
    }
    assert_eq!(options("take j for i in 1.. for j in max(9 - i, i)..9", 5), BTreeSet::from([0]));
}

#[test]
fn a_range_that_never_runs_out_or_runs_backwards_is_a_mistake() {
    let cause =
        |line: &str| Program::read(&format!("position n\nparam p = 0\n{line}"), &[]).err().map(|mistake| mistake.cause);
    for line in ["take k % 3 for k in 0..", "take n - k for k in 0..", "take 100 / k for k in 1.."] {
        assert!(cause(line).is_some_and(|cause| cause.contains("cannot be shown to grow")), "{line}");
    }
    assert!(cause("take k for k in 3..1").unwrap().contains("`1..3`"));
    assert_eq!(cause("take k for k in 1..p"), None);
}

#[test]
fn only_a_line_that_is_a_pass_may_change_nothing() {
    for (lines, passes) in [
        ("take n / 2", false),
        ("take k for k in 0..1", false),
        ("param p = 0\\ntake p", false),
        ("to n * 2", false),
        ("take 0", true),
        ("to n if n < 5", true),
    ] {
        assert_eq!(options(lines, 0).contains(&0), passes, "{lines}");
    }
}

#[test]
fn conditions_take_school_algebra_and_compare_exactly() {
    let axes = super::Axes::named(&["x", "y"]);
    let holds = |text: &str, at: [u64; 2]| {
        super::Condition::read(text, &axes).map(|condition| condition.holds(&at).unwrap()).ok()
    };
    for (text, yes, no) in [
        ("y = 2x", [3, 6], [3, 7]),
        ("y = 2(x + 1)", [3, 8], [3, 7]),
        ("y < 1.6x", [5, 7], [5, 8]),
        ("y = floor((13/8)x) + 1", [3, 5], [3, 4]),
        ("y = (3/2)^2*(1x)", [4, 9], [4, 4]),
        ("y = max(3x/2, 0)", [2, 3], [1, 1]),
        ("y = min(3x/2, 9)", [8, 9], [1, 1]),
        ("y = 3x/2", [2, 3], [1, 1]),
        ("y = 3*x/2", [1, 1], [1, 2]),
        ("y = floor(3x/2)", [1, 1], [1, 2]),
        ("y = (8/5)x", [5, 8], [5, 5]),
        ("abs(y - phi*x) < 3/4", [1, 2], [1, 3]),
        ("y = 0.1x + 0.2x", [10, 3], [11, 3]),
        ("1.5x < y <= 1.6 x", [10, 16], [10, 15]),
        ("y > x * sqrt(2)", [5, 8], [5, 7]),
        ("abs(y - φx) < 0.5", [8, 13], [9, 14]),
        // Neighbouring Fibonacci numbers, whose ratio a float cannot tell from φ.
        ("y < phi * x", [99194853094755497, 160500643816367088], [61305790721611591, 99194853094755497]),
    ] {
        assert_eq!([yes, no].map(|at| holds(text, at)), [Some(true), Some(false)], "{text}");
    }
    for text in ["y = x/2x", "y = 2^2x", "y % 1.5 = 0", "y = 2 2"] {
        assert_eq!(holds(text, [1, 1]), None, "{text}");
    }
}
