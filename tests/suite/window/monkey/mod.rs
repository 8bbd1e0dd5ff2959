//! Random clicks, drags, keys and text, which must never bring the window down or leave a wrong colour on it.

mod acts;
mod audit;

use super::Window;
use acts::Monkey;
use egui::vec2;
use nochance::internal::app::LaunchOptions;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Each so many events have a window and a seed of their own, so that a fault is quick to see again.
const EVENTS_A_WINDOW: u64 = 2500;

/// Returns how many events it sent, and how many pictures it held to a fresh solve.
fn visit(seed: u64) -> [u64; 2] {
    // A small budget, and waiting for every answer, make runs alike.
    let mut opening = LaunchOptions::default();
    (opening.budget.work, opening.budget.memory) = (40_000_000, 256 << 20);
    let mut monkey = Monkey::new(Window::opening(opening, vec2(1280.0, 800.0)), seed);
    let (mut audited, mut last) = (0, None);
    while monkey.events < EVENTS_A_WINDOW {
        monkey.act();
        audited += u64::from(audit::colouring(&mut monkey.window, &mut last));
    }
    [monkey.events, audited]
}

/// `MONKEY_EVENTS` and `MONKEY_SEED` give a longer run, or another.
#[test]
fn random_use_never_panics_and_the_colouring_is_that_of_a_fresh_solve() {
    let context = |name, usual| std::env::var(name).map_or(usual, |value| value.parse::<u64>().unwrap());
    let (first, windows) = (context("MONKEY_SEED", 1), context("MONKEY_EVENTS", 5000).div_ceil(EVENTS_A_WINDOW));
    let (mut events, mut audited, mut failed) = (0, 0, Vec::new());
    for seed in first..first + windows {
        match catch_unwind(AssertUnwindSafe(|| visit(seed))) {
            Ok([sent, checked]) => (events, audited) = (events + sent, audited + checked),
            Err(_) => failed.push(seed),
        }
        println!("to seed {seed}: {events} events, {audited} pictures solved afresh, failed {failed:?}");
    }
    assert_eq!(failed, [0; 0], "these seeds fail");
    assert!(audited > events / 100, "the events reach the games");
}
