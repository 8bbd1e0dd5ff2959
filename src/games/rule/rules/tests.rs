//! The fast paths of rule files, against plain search and against the games that they restate.

use crate::games::rule::lists::{List, ListGame};
use crate::language::Program;
use crate::solver::{Budget, Game, Nimber, Part, Play, Rules, Solver, Stop};
use crate::testing::{game, meter, rule};
use fastrand::Rng;
use std::collections::{HashMap, HashSet};

/// One to three of the lines, with each `#` a number from 1 to 4 and each `@` one from 0 to 2.
fn some_of(lines: &[&str], random: &mut Rng) -> String {
    let chosen = (0..random.usize(1..4)).map(|_| lines[random.usize(..lines.len())]).collect::<Vec<_>>().join("\n");
    let filled = |letter| match letter {
        '#' => random.char('1'..='4'),
        '@' => random.char('0'..='2'),
        _ => letter,
    };
    chosen.chars().map(filled).collect()
}

fn assert_as_plain_search(text: &str, positions: &[String], plays: &[Play]) {
    let (fast, plain) = (Solver::default(), Solver::plain());
    for at in positions {
        let normal = rule(text, at);
        assert_eq!(fast.grundy(&normal, &mut meter()), plain.grundy(&normal, &mut meter()), "{text} at {at}");
        for game in plays.iter().map(|&play| Game { play, ..normal.clone() }) {
            assert_eq!(fast.outcome(&game, &mut meter()), plain.outcome(&game, &mut meter()), "{text} at {at}");
        }
    }
}

fn value_on_a_small_budget(game: &Game) -> Result<Option<Nimber>, Stop> {
    let solver = Solver::default();
    solver.grundy(game, &mut solver.meter(Budget { work: 300_000_000, ..Budget::default() }, Default::default()))
}

#[test]
fn a_line_is_a_subtraction_only_if_its_amounts_are_the_same_everywhere() {
    let is_subtraction = |line: &str| Program::read(&format!("position n\n{line}"), &[]).unwrap().is_subtraction();
    for line in [
        "take k for k in 1..n if k is prime",
        "take k for k in 1.. if k <= n and k % 3 != 0",
        "to m for m in 0..n if n - m is square",
        "to m for m in max(0, n - 3)..n - 1",
        "take k^2 for k in 1..isqrt(n)",
        "take k * (k + 1) for k in 1..n",
        "take k^2 for k in 1.. if k^2 <= n",
        "take 3 if 2 < n",
    ] {
        assert!(is_subtraction(line), "{line}");
    }
    for line in [
        "take k for k in 1..n if n - k is prime",
        "take k for k in 1.. if k < n",
        "take k for k in 1..n if k <= n or n is odd",
        "to m for m in 0..n if m is square",
        "to m for m in max(1, n - 3)..n - 1",
        "take k for k in 1..isqrt(n)",
        "take k^2 for k in 1.. if k^2 < n",
        "take 3 if 3 < n",
    ] {
        assert!(!is_subtraction(line), "{line}");
    }
}

#[test]
fn rules_on_one_heap_agree_with_plain_search() {
    let lines = [
        "take # if n >= #",
        "take k for k in #..n - @ if k % # == @",
        "take k for k in @.. if k + @ <= n and k is prime",
        "take #k + @ for k in @..",
        "to m for m in @..n - @ if n - m + @ is square",
        "to m for m in max(@, n - #)..n - @",
        "take k^# + @ for k in 1..isqrt(n)",
        "take k * (k + #) for k in 1..n if k != #",
        "take k * k for k in #.. if k * k <= n",
    ];
    let mut random = Rng::with_seed(31);
    for _ in 0..150 {
        let heaps = [0..9, 60..70, 0..300, 125..132, 0..60].map(|range| random.u64(range).to_string());
        let text = format!("position n\n{}", some_of(&lines, &mut random));
        assert_as_plain_search(&text, &heaps, &[Play::Normal, Play::Misere]);
        let sum = Game { play: Play::Misere, ..rule(&text, &format!("{},{}", heaps[0], random.u64(..20))) };
        assert_eq!(
            Solver::default().outcome(&sum, &mut meter()),
            Solver::plain().outcome(&sum, &mut meter()),
            "{text}"
        );
    }
}

#[test]
fn rules_on_two_heaps_agree_with_plain_search() {
    let lines = [
        "take #, @",
        "take @, # if y >= #",
        "take #k + @, @k + @ for k in @..",
        "take @k + @, #k + @ for k in @..",
        "take k, @k for k in 1..min(x, #)",
        "take k + #, k for k in 0..\ntake k, k + # for k in 0..",
        "to k, y - @ for k in @..x - @",
        "to x - k, y - k for k in @..min(x, y)",
        "take 0, k for k in 1..y if k % 3 != @",
    ];
    let mut random = Rng::with_seed(32);
    for round in 0..90 {
        // The sides of a tile of values are 128.
        let [across, up] = [[140, 25], [25, 140], [134, 134]][if round < 6 { 2 } else { round % 2 }];
        let point = |[x, y]: [u64; 2]| format!("{},{}", x - random.u64(..6), y - random.u64(..6));
        let points = [[6, 6], [20, 20], [across, up], [across, up], [across, 6]].map(point);
        let text = format!("position x, y\n{}\n{}", some_of(&lines, &mut random), some_of(&lines[..4], &mut random));
        assert_as_plain_search(&text, &points, &[Play::Normal, Play::Misere]);
    }
}

/// Plain search never splits, and so cannot reach the sizes at which a table takes over.
#[test]
fn the_values_of_pieces_are_the_mex_of_their_options() {
    let one = [
        "split k; n - # - k for k in @..n",
        "split k; n - k for k in 0..n if 0 < k < n and k % # != @",
        "split k; n - t - k for t in 1..# for k in 0..(n - t) / 2",
        "split n - #k; k - 1; @ for k in 1.. if n > 2",
        "split k * k; n - k for k in 1..isqrt(n) - 1",
        "split n - k; 0 for k in {1, 3..5}",
        "to k for k in n / #..n\nsplit n - 2; n - 3",
    ];
    let two = [
        "split h, k; h, w - k for k in 1..w - 1",
        "split k, w; h - k - #, w for k in @..h - 1",
        "split h - k, w - 1; k - 1, w - k for k in 1..",
        "split h - 1, k; h - 1, w - k for k in 0..w if k != #",
        "take k, @k for k in 1..\nsplit h - 1, w; h - 2, w / 2",
    ];
    let mut random = Rng::with_seed(33);
    for round in 0..60 {
        let (names, lines, cells) = match round % 2 {
            0 => ("n", &one[..], (0..120).map(|n| vec![n]).collect::<Vec<_>>()),
            _ => ("h, w", &two[..], (0..16).flat_map(|h| (0..16).map(move |w| vec![h, w])).collect()),
        };
        let text = format!("position {names}\n{}", some_of(lines, &mut random));
        let start = rule(&text, &crate::text::joined(&cells[cells.len() - 1], ","));
        let (rules, _) = start.parts[0].get::<ListGame>().unwrap();
        let solver = Solver::default();
        let value = |at: List| {
            solver.grundy(&start.with_part(0, Part::new(rules.clone(), at)), &mut meter()).unwrap().unwrap().0
        };
        let mut expected = HashMap::<&[u64], u64>::new();
        for cell in &cells {
            let at = List::from_slice(cell);
            let nim_sum = |left: List| left.chunks(cell.len()).fold(0, |sum, piece| sum ^ expected[piece]);
            let options: HashSet<u64> = rules.all_moves(&at).map(|chosen| nim_sum(rules.after(&at, &chosen))).collect();
            expected.insert(cell, (0..).find(|value| !options.contains(value)).unwrap());
        }
        for cell in cells.iter().rev() {
            assert_eq!(value(List::from_slice(cell)), expected[&cell[..]], "{text} at {cell:?}");
        }
    }
}

#[test]
fn a_restated_game_is_solved_far_out_on_a_small_budget() {
    let queen = "position x, y\nto k, y for k in 0..x - 1\nto x, k for k in 0..y - 1\ntake k, k for k in 1..";
    for (name, text, at) in [
        ("takeaway(primes)", "position n\ntake k for k in 1..n if k is prime", "30000"),
        ("takeaway(squares)", "position n\ntake k * k for k in 1..isqrt(n)", "200000"),
        ("nim", "position n\nto k for k in 0..n - 1", "200000"),
        ("wythoff", queen, "1500,1400"),
        ("kayles", "position n\nsplit k; n - t - k for t in 1..2 for k in 0..n", "3000"),
        ("grundy", "position n\nsplit k; n - k for k in 1..n - 1 if 2k != n", "5000"),
    ] {
        let expected = Solver::default().grundy(&game(&format!("{name} {at}")), &mut meter()).unwrap();
        assert_eq!(value_on_a_small_budget(&rule(text, at)), Ok(expected), "{name}");
    }
}

#[test]
fn no_table_is_made_of_positions_that_play_skips() {
    for (text, at, value) in [
        ("position x, y\ntake 100k, 0 for k in 1..\ntake 0, 100k for k in 1..", "9000,7000", 90 ^ 70),
        ("position x, y\ntake 1, 1", "15001,16000", 1),
        ("position x, y\ntake 1, 0\ntake 0, 1", "1000000,1", 1),
        ("position x, y\ntake 100, 101\ntake 101, 102", "15000,15000", 1),
        ("position a, b\nsplit k, b; a - k, b for k in 1..a - 1", "600,2000", 1),
        ("position n\ntake 5000k for k in 1..", "1000000", 200),
        ("position n\nsplit n / 2; n / 2 if n > 0", "1000000000000", 1),
    ] {
        assert_eq!(value_on_a_small_budget(&rule(text, at)), Ok(Some(Nimber(value))), "{text}");
    }
}

#[test]
fn a_table_of_pieces_misses_no_division_by_zero() {
    let text = "position n\nsplit k; n - k - 1 for k in 0..n - 1 if 9 / (n - 800 + 1000 * abs(k - 700)) != 77";
    let stop = value_on_a_small_budget(&rule(text, "800")).unwrap_err();
    assert_eq!(stop.to_string(), "in line 2 of the rules, a division by zero at n = 800");
}
