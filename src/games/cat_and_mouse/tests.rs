//! Best play in Cat and Mouse.

use crate::solver::Solver;
use crate::testing::game;
use crate::{Budget, Outcome};

#[test]
fn always_taking_the_first_winning_move_catches_the_mouse() {
    let (solver, mut now) = (Solver::default(), game("catmouse(6x4) r1c3,r4c6"));
    let meter = &mut solver.meter(Budget::default(), Default::default());
    for _ in 0..10 {
        assert_eq!(solver.outcome(&now, meter), Ok(Outcome::Next));
        now = now.after(&solver.winning_moves(&now, 1, meter).unwrap()[0]);
        now = solver.best_move(&now, meter).unwrap().map_or(now.clone(), |reply| now.after(&reply));
    }
    assert!(now.is_over());
}
