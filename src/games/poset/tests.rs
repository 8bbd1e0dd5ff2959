//! Known answers of Poset Chomp.

use crate::Budget;

#[test]
fn the_divisors_of_two_primes_are_chomp() {
    let value = |text: &str| text.parse::<crate::Game>().unwrap().grundy_value(Budget::default());
    assert_eq!(value(&format!("divisors {}", 8 * 729)), value("chomp 4x7"));
}

#[test]
fn a_poset_too_wide_for_values_still_gets_its_quick_win() {
    let fan =
        crate::testing::game(&format!("poset({})", crate::text::joined((0..40).map(|top| format!("a<b{top}")), " ")));
    let moves = crate::solver::Solver::default().winning_moves(&fan, 1, &mut crate::testing::meter()).unwrap();
    assert!(fan.after(&moves[0]).is_over());
}
