//! Known answers of Poset Chomp.

use crate::Budget;

#[test]
fn the_divisors_of_two_primes_are_chomp() {
    let value = |text: &str| text.parse::<crate::Game>().unwrap().grundy_value(Budget::default());
    assert_eq!(value(&format!("divisors {}", 8 * 729)), value("chomp 4x7"));
}
