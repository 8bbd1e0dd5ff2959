//! Pairs of games: one that a fast path was made for, and one just beside it.

use crate::from_nothing;
use nochance::internal::catalog;
use nochance::internal::solver::questions::WinningMoves;

const PAIRS: [&str; 26] = [
    "misere kayles 60,1",
    "misere kayles 60 + nim 1",
    "takeaway 100,200,300",
    "misere takeaway 100,200,300",
    "misere nim 10000,5",
    "misere nim 10000 + takeaway 5",
    "takeaway(1,3,4) 1000000000000",
    r#"rule(text "position n\ntake 1, 3, 4") 1000000000000"#,
    "takeaway(1..50000) 100000",
    "rule(at-most-half) 100000",
    r#"rule(text "position n\ntake 1, 1000001") 2000000"#,
    r#"rule(text "position n\nto n - 1\nto n / 2") 2000000"#,
    "takeaway(primes) 100000",
    r#"rule(text "position n\ntake k for k in 1..n if k is prime") 100000"#,
    "takeaway(squares) 1000000 + nim 1",
    r#"rule(text "position n\ntake k * k for k in 1..n") 1000000 + nim 1"#,
    "grundy 10000",
    "rule(unequal-heaps) 10000",
    "maharaja 2000,2000 + nim 1",
    "rule(queen) 2000,2000 + nim 1",
    "chomp 2x1000",
    "chomp 2x1000 + nim 1",
    "wythoff 1000,1000 + nim 1",
    "maharaja 1000,1000 + nim 1",
    "lattice(ray 1,0; ray 0,1; ray 1,1; step 1,3; step 3,1) 3583,3583 + nim 1",
    "lattice(ray 1,0; ray 0,1; ray 1,1; ray 2,1; step 1,3) 3583,3583 + nim 1",
];

#[divan::bench(args = PAIRS, sample_count = 3)]
fn winning_moves(text: &str) -> usize {
    from_nothing(&WinningMoves(catalog::read(text).expect("game text"))).len()
}
