//! Proofs of patterns, and of mirror strategies.

use crate::from_nothing;
use nochance::internal::catalog;
use nochance::internal::kit::lattice::slices;
use nochance::internal::language::Axes;
use nochance::internal::language::proof::Verdict;
use nochance::internal::session::proof;
use nochance::internal::solver::questions::WinningMoves;

const CLAIMS: [(&str, &str); 3] = [
    ("takeaway(2,5,7) 0", "n mod 22 in {0, 1, 4, 10, 13, 14}"),
    ("nim 0,0,0", "a xor b xor c = 0"),
    ("wythoff 0,0", "min(x, y) = floor(abs(x - y) * phi)"),
];

#[divan::bench(args = [0, 1, 2], sample_count = 10)]
fn claim(index: usize) {
    let (game, claim) = CLAIMS[index];
    let axes = [Axes::named(&["n"]), slices::letters(3), Axes::named(&["x", "y"])][index].clone();
    let question = proof::question(&catalog::read(game).expect("game text"), 0, axes, Some(claim.into()));
    assert!(matches!(from_nothing(&question).verdict, Verdict::Proved(_)));
}

#[divan::bench(args = ["cram 20x20", "cram 19x20", "col 20x20", "rule(knights) 20x20", "rule(bishops) 20x20", "rule(kings) 19x19"], sample_count = 10)]
fn mirror(text: &str) -> usize {
    from_nothing(&WinningMoves(catalog::read(text).expect("game text"))).len()
}
