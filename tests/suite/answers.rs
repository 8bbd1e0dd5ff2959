//! Published results, through the library's public face.

use nochance::{Budget, Game};

fn winning_positions(text: &str) -> Vec<String> {
    let solution = text.parse::<Game>().unwrap().solve(Budget::default()).unwrap();
    let mut positions: Vec<_> = solution.winning_moves.iter().map(|chosen| chosen.to.to_string()).collect();
    positions.sort();
    positions
}

#[test]
fn published_results_are_reproduced() {
    // Gale's smallest bar with two winning bites.
    assert_eq!(winning_positions("chomp 8x10"), ["chomp 10,10,10,10,5,5,5,5", "chomp 10,10,10,8,8,8,8,8"]);
    assert_eq!(winning_positions("nim 1,3,5,7"), [""; 0]);
    assert_eq!(winning_positions("misere nim 1,1,5"), ["misere nim 1,1,1"]);
    // The first green heaps of subtract-a-square, OEIS A030193.
    let greens = (0..40).filter(|heap| winning_positions(&format!("takeaway(squares) {heap}")).is_empty());
    assert_eq!(greens.collect::<Vec<_>>(), [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39]);
}
