//! Take-and-break games against their definition and published values.

use crate::catalog;
use crate::engines::take_and_break::{Code, TakeAndBreak};
use crate::solver::questions::{CellValues, Question};
use crate::solver::table::{Periodicity, Table};
use crate::solver::{Budget, Outcome, Region, Solver};
use crate::testing::game;

fn answer<Q: Question>(question: Q) -> Q::Answer {
    let solver = Solver::default();
    question.answer(&solver, &mut solver.meter(Budget::default(), Default::default())).unwrap()
}

/// By the definition: the least value that no move leaves.
fn values_by_mex(rules: &TakeAndBreak, count: u64) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for size in 0..count {
        let mut seen = vec![false; 4096];
        for [left, right] in rules.breaks(0, size).map(|chosen| chosen.sides(size)) {
            seen[(values[left as usize] ^ values[right as usize]) as usize] = true;
        }
        values.push(seen.iter().position(|seen| !seen).unwrap() as u64);
    }
    values
}

#[test]
fn the_sparse_space_and_proved_periods_give_the_values_of_the_definition() {
    let mut random = fastrand::Rng::with_seed(4);
    let codes = (0..40).filter_map(|_| {
        Code::new(&[4 * u8::from(random.u8(..5) == 0), random.u8(..8), random.u8(..8), random.u8(..8)])
    });
    for rules in
        codes.map(TakeAndBreak::Octal).chain([TakeAndBreak::Grundy, TakeAndBreak::Lasker, TakeAndBreak::Kayles])
    {
        let values = answer(CellValues(rules.clone(), Region::exact(0..700, 0..1)));
        assert_eq!(values.iter().map(|value| value.0).collect::<Vec<_>>(), values_by_mex(&rules, 700), "{rules:?}");
    }
}

#[test]
fn winning_moves_in_long_rows_are_exactly_those_that_leave_green() {
    let solver = Solver::default();
    let meter = &mut solver.meter(Budget::default(), Default::default());
    solver.outcome(&game("kayles 9999 + dawson 9999"), meter).unwrap();
    for (name, other) in
        ["kayles", "dawson", "lasker"].into_iter().flat_map(|name| [0, 1, 5, 8, 77].map(|other| (name, other)))
    {
        for game in (400..408).map(|size| game(&format!("{name} {size},{other}"))) {
            let wins = |chosen: &_| solver.outcome(&game.after(chosen), meter) == Ok(Outcome::Previous);
            let mut expected: Vec<String> =
                game.moves().filter(wins).map(|chosen| catalog::move_text(&game, &chosen)).collect();
            let listed = solver.winning_moves(&game, usize::MAX, meter).unwrap();
            let mut listed: Vec<String> = listed.iter().map(|chosen| catalog::move_text(&game, chosen)).collect();
            expected.sort();
            listed.sort();
            assert_eq!(listed, expected, "{}", catalog::text(&game));
        }
    }
}

#[test]
fn heaps_of_a_quintillion_get_a_move_that_leaves_green() {
    for name in ["kayles", "dawson", "lasker", "fibonacci", "takeaway(2,5,7)", "moore(2) 5,999999999999,"] {
        let game: crate::Game = format!("{name} 1000000000000000003").parse().unwrap();
        let left = &game.solve(Budget::default()).unwrap().winning_moves[0].to;
        assert_eq!(left.solve(Budget::default()).unwrap().outcome, Outcome::Previous, "{game}");
    }
}

#[test]
fn kayles_has_period_twelve_with_the_fourteen_published_exceptions() {
    let pattern = |to| answer(Periodicity { table: Table::of(&game("kayles 1"), 0).unwrap(), to, effort: u64::MAX });
    assert_eq!(pattern(500).exceptions, [0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57, 70]);
    // The theorem needs heaps up to 2 × 71 + 2 × 12 + 2 − 1.
    assert_eq!([pattern(166).proved, pattern(167).proved], [false, true]);
}
