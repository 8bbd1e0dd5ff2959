//! Known answers of Wythoff's game.

use crate::testing::winning_positions;

#[test]
fn fibonacci_pairs_are_green_exactly_up_to_the_largest_pile() {
    let (mut small, mut large) = (1u64, 2u64);
    while large < 4_000_000_000_000_000_000 {
        assert_eq!(winning_positions(&format!("wythoff {small},{large}")), [""; 0]);
        assert!(
            winning_positions(&format!("wythoff {},{}", small + 1, large + 1))
                .contains(&format!("wythoff {small},{large}"))
        );
        (small, large) = (small + large, small + 2 * large);
    }
}
