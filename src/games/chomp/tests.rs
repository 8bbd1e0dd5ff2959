//! Chomp's fast paths against one another and against plain search.

use crate::solver::Solver;
use crate::solver::questions::{Question, WinningMoves};
use crate::testing::game;
use crate::testing::meter;

#[test]
fn every_bar_of_three_rows_or_columns_agrees_with_plain_search() {
    let (fast, plain) = (Solver::default(), Solver::plain());
    for (top, second, third, play) in itertools::iproduct!((1..70).rev().step_by(4), 1..18, 1..18, ["", "misere"]) {
        if top >= second && second >= third {
            let bar = game(&format!("{play} chomp {top},{second},{third}"));
            assert_eq!(
                fast.outcome(&bar, &mut meter()),
                plain.outcome(&bar, &mut meter()),
                "{play} {top},{second},{third}"
            );
        }
    }
    let bites = |text: &str, solver| WinningMoves(game(text)).answer(solver, &mut meter()).unwrap();
    assert_eq!(bites("chomp 14x3", &fast), bites("chomp 14x3", &plain));
}

#[test]
fn three_long_rows_agree_with_the_sieve_of_a_bar_that_holds_them() {
    let (thin, sieved, mut random) = (Solver::default(), Solver::default(), fastrand::Rng::with_seed(5));
    sieved.outcome(&game("chomp 200,140,90,1"), &mut meter()).unwrap();
    for third in [90, 65, 64, 63].into_iter().chain((0..8).map(|_| random.u32(1..90))) {
        for (top, second) in itertools::iproduct!((third..=200).rev(), (third..=140).rev().step_by(7))
            .filter(|(top, second)| top >= second)
        {
            let bar = game(&format!("chomp {top},{second},{third}"));
            assert_eq!(thin.outcome(&bar, &mut meter()), sieved.outcome(&bar, &mut meter()), "{top},{second},{third}");
        }
    }
}

#[test]
fn every_bar_inside_another_is_visited_once() {
    let mut seen = std::collections::HashSet::new();
    super::rules::Bar::rectangle(4, 7)
        .for_each_inside(|bar| if seen.insert(bar.clone()) { Ok(()) } else { Err(()) })
        .unwrap();
    // A staircase is a path of 4 steps down and 7 across, and the empty one is no bar.
    assert_eq!(seen.len(), 330 - 1);
}
