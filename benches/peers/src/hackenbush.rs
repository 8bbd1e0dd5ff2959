//! `cgt` has no Hackenbush, so it races as a memoised search over its canonical forms.

use crate::{ask, report, timed};
use cgt::short::partizan::canonical_form::CanonicalForm;
use nochance::internal::catalog;
use nochance::internal::solver::questions::Comparison;
use nochance::internal::solver::values::ValueOf;
use std::collections::HashMap;
use std::time::Duration;

type Edge = (u32, u32, &'static str);

const DRAWINGS: u64 = 5;

/// One piece on two feet.
fn drawing(edges: usize, colours: &[&'static str], seed: u64) -> Vec<Edge> {
    let (mut random, points) = (fastrand::Rng::with_seed(seed), edges as u32 / 2 + 1);
    let mut ends = vec![(0, 1), (0, 2), (1, 2)];
    ends.extend((3..=points).map(|point| (random.u32(1..point), point)));
    while ends.len() < edges {
        let pair = (random.u32(1..=points), random.u32(1..=points));
        ends.extend((pair.0 < pair.1 && !ends.contains(&pair)).then_some(pair));
    }
    ends.into_iter().map(|(from, to)| (from, to, colours[random.usize(..colours.len())])).collect()
}

fn standing(edges: &[Edge], set: u32) -> u32 {
    let (mut reached, mut kept) = (1u64, 0);
    loop {
        let before = kept;
        for (index, &(from, to, _)) in edges.iter().enumerate() {
            if (set & !kept) >> index & 1 == 1 && reached & (1 << from | 1 << to) != 0 {
                (reached, kept) = (reached | 1 << from | 1 << to, kept | 1 << index);
            }
        }
        if kept == before {
            return kept;
        }
    }
}

fn form_of(edges: &[Edge], set: u32, known: &mut HashMap<u32, CanonicalForm>) -> CanonicalForm {
    if let Some(form) = known.get(&set) {
        return form.clone();
    }
    let (mut left, mut right) = (Vec::new(), Vec::new());
    for (index, &(.., colour)) in edges.iter().enumerate().filter(|(index, _)| set >> index & 1 == 1) {
        let form = form_of(edges, standing(edges, set ^ 1 << index), known);
        left.extend((colour != "R").then(|| form.clone()));
        right.extend((colour != "B").then_some(form));
    }
    known.entry(set).or_insert(CanonicalForm::new_from_moves(left, right)).clone()
}

fn form(edges: &[Edge]) -> CanonicalForm {
    form_of(edges, (1 << edges.len()) - 1, &mut HashMap::new())
}

fn game(edges: &[Edge]) -> nochance::internal::solver::Game {
    let text: String = edges.iter().map(|(from, to, colour)| format!(" {from}-{to}{colour}")).collect();
    catalog::read(&format!("hackenbush{text}")).expect("game text")
}

/// The two print forms differently, so numbers are compared as text, and every value by how it stands to each stalk of
/// up to four edges.
fn check(edges: &[Edge], name: &str, theirs: &CanonicalForm) {
    assert!(edges.iter().any(|edge| edge.2.is_empty()) || name == theirs.to_string(), "{name} against {theirs}");
    for (length, code) in (1..=4).flat_map(|length| (0..3u32.pow(length)).map(move |code| (length, code))) {
        let stalk: Vec<Edge> =
            (0..length).map(|low| (low, low + 1, ["B", "R", ""][(code / 3u32.pow(low) % 3) as usize])).collect();
        assert_eq!(ask(Comparison(game(edges), game(&stalk))), theirs.partial_cmp(&form(&stalk)));
    }
}

pub fn race(name: &str, edges: usize, colours: &[&'static str]) {
    let (mut own, mut peer) = (Duration::ZERO, Duration::ZERO);
    for edges in (0..DRAWINGS).map(|seed| drawing(edges, colours, seed)) {
        let ((own_time, ours), (peer_time, theirs)) = (timed(|| ask(ValueOf(game(&edges)))), timed(|| form(&edges)));
        check(&edges, ours.expect("a value").name(), &theirs);
        (own, peer) = (own + own_time, peer + peer_time);
    }
    report(&format!("{name}; {DRAWINGS} drawings"), own, peer);
}
