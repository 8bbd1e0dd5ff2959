//! Looking for the pattern of Chomp.

use super::Window;
use egui::Key;

#[test]
fn the_gallery_lists_the_green_bars_and_a_click_plays_one() {
    let mut window = Window::on("chomp 2x3");
    window.click("Green bars");
    assert!(window.shows("3 green bars inside 2x3") && window.shows("(2,1) (3,2)"));
    window.click("Three rows");
    assert!(window.shows("(3,1,1) (2,2,1)"));
    assert!(window.says_in_full("(4,2,2) (5,3,2) (6,4,2)"));
    window.key(Key::H);
    assert!(!window.shows("5,3,2"));
    window.key(Key::O);
    window.click_all(["Play the bar 5,3,2", "Bite row 2, column 3"]);
    assert!(window.text() == "chomp 5,2,2" && window.shows("last bite"));
}

#[test]
fn a_conjecture_on_two_rows_is_about_the_slice_on_show() {
    let mut window = Window::on("chomp 3x7");
    window.view("Slices of all positions");
    window.click_all(["Show bottom row c = 2", "Conjecture"]);
    window.rewrite("Condition", "a = b + 2");
    assert!(window.shows("Where c = 2: green exactly if") && window.shows("No counterexample"));
    window.rewrite("Condition", "a = b + c");
    assert!(window.shows("It first fails"));
}
