//! For each game, the largest size on a ladder whose winning moves take 16 ms, 1 s, and no more than the budget.

use crate::{COLOURS, random_drawing};
use nochance::internal::catalog;
use nochance::internal::solver::questions::{Question, WinningMoves};
use nochance::internal::solver::{Budget, Solver};
use std::time::{Duration, Instant};

type Ladder = fn(u32) -> u64;

/// 1, 2, 5, 10, 20 and so on.
const ROUND: Ladder = |rung| [1, 2, 5][rung as usize % 3] * 10u64.pow(rung / 3);
const BY_ONE: Ladder = |rung| u64::from(rung) + 3;
const BY_TWO: Ladder = |rung| 2 * u64::from(rung) + 8;
const BY_TEN: Ladder = |rung| 10 * u64::from(rung) + 10;

fn time(text: &str) -> Option<Duration> {
    let (question, solver, start) = (WinningMoves(catalog::read(text).ok()?), Solver::default(), Instant::now());
    question.answer(&solver, &mut solver.meter(Budget::default(), Default::default())).ok()?;
    Some(start.elapsed())
}

fn climb(name: &str, ladder: Ladder, text: impl Fn(u64) -> String) {
    let limits = [Duration::from_millis(16), Duration::from_secs(1), Duration::MAX];
    let rungs: Vec<_> = (0..50).map(ladder).map_while(|size| Some((size, time(&text(size))?))).collect();
    let largest = |limit| rungs.iter().rfind(|&&(_, time)| time <= limit).map_or(0, |&(size, _)| size).to_string();
    let last: Vec<_> = rungs.iter().rev().take(4).rev().map(|(size, time)| format!("{size}: {time:.1?}")).collect();
    println!("| `{name}` | {} | {}", limits.map(largest).join(" | "), last.join(", "));
}

/// Climbs only the ladders whose names contain `wanted`.
pub fn report(wanted: &str) {
    let climb = |name: &str, ladder: Ladder, text: &dyn Fn(u64) -> String| {
        if name.contains(wanted) {
            climb(name, ladder, text)
        }
    };
    println!("| Game | Live | Quick | Possible | The last rungs");
    for (pattern, ladder) in [
        ("takeaway(squares) N", ROUND),
        ("takeaway(squares) N + nim 1", ROUND),
        ("octal(0.6) N", ROUND),
        ("misere kayles N", BY_TEN),
        ("wythoff N,N + nim 1", ROUND),
        ("maharaja N,N", ROUND),
        ("rule(queen) N,N", ROUND),
        ("chomp 3xN", ROUND),
        ("catmouse(NxN)", BY_TEN),
        ("sprouts N", BY_ONE),
    ] {
        climb(pattern, ladder, &|size| pattern.replace('N', &size.to_string()));
    }
    climb("chomp Nx(N+1)", BY_ONE, &|size| format!("chomp {size}x{}", size + 1));
    let subsets = |size: u64| {
        let covers = (1..1u64 << size).flat_map(|set| {
            (0..size).filter(move |bit| set >> bit & 1 == 0).map(move |bit| format!("s{set}<s{}", set | 1 << bit))
        });
        format!("poset({})", covers.collect::<Vec<_>>().join(" "))
    };
    climb("poset of the subsets of N things", BY_ONE, &subsets);
    for (name, owners) in [("red-blue", &COLOURS[1..]), ("three-colour", &COLOURS[..])] {
        climb(&format!("hackenbush, N {name} edges in one piece"), BY_TWO, &|size| {
            catalog::text(&random_drawing(size as u32 / 2 + 1, size as u32, owners, 1))
        });
    }
}
