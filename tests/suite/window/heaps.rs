//! Kayles and its family, the plot of values, the misère switch and the sum.

use super::Window;
use egui::{Key, vec2};
use nochance::internal::kit::Intent;

fn tall(text: &str) -> Window {
    Window::sized(text, vec2(1280.0, 1100.0))
}

#[test]
fn a_pin_falls_to_a_click_and_a_pair_to_a_drag_and_the_gap_stays() {
    let mut window = Window::on("kayles 9");
    let last = window.place_of("Pin 9");
    window.click("Pin 4");
    assert_eq!((window.text(), window.place_of("Pin 5 of row 2")), ("kayles 3,5".into(), last));
    assert!(window.shows("3 ⊕ 4 = 7"));
    window.drag(window.place_of("Pin 1 of row 2"), window.place_of("Pin 3 of row 2"));
    assert_eq!(window.text(), "kayles 3,5");
    window.drag(window.place_of("Pin 3 of row 2"), window.place_of("Pin 2 of row 2"));
    assert_eq!(window.text(), "kayles 3,1,2");
}

#[test]
fn a_click_on_a_pin_means_what_each_game_would_have_it_mean() {
    for (start, pin, left) in [
        ("dawson 10", 2, "dawson 7"),
        ("dawson 10", 1, "dawson 8"),
        ("lasker 7", 3, "lasker 2"),
        ("grundy 9", 3, "grundy 3,6"),
    ] {
        let mut window = Window::on(start);
        window.click_at(window.place_of(&format!("Pin {pin}")) + vec2(4.0, 0.0));
        assert_eq!(window.text(), left);
    }
}

#[test]
fn ticks_set_an_octal_code_but_never_an_empty_one() {
    let mut window = tall("octal(0.04) 9");
    window.click_all(["Change what may be taken…", "Allow taking 2 from the middle"]);
    assert_eq!(window.text(), "octal(0.04) 9");
    window.click("Allow taking 3 as a whole row");
    window.click("Allow splitting a row");
    assert_eq!(window.text(), "octal(4.041) 9");
}

#[test]
fn a_move_of_moores_nim_is_put_together_a_heap_at_a_time() {
    let mut window = Window::on("moore(2) 3,5,6");
    window.click("Take 2 from heap 3");
    assert_eq!(window.text(), "moore(2) 3,5,6");
    window.click("Take 1 from heap 1 and 2 from heap 3");
    window.click("Take 4 from heap 2");
    window.click("Take these");
    assert_eq!(window.text(), "moore(2) 2,1,4");
}

#[test]
fn fibonacci_nim_shows_its_zeckendorf_sum_unless_the_answers_are_hidden() {
    let mut window = Window::on("fibonacci 20");
    assert!(window.shows("20 = 13 + 5 + 2"));
    window.click("Take 2");
    window.key(Key::H);
    assert!(window.text() == "fibonacci 18,4" && !window.shows("13 + 5"));
}

#[test]
fn the_plot_names_a_proved_period_wraps_to_it_and_explains_a_value() {
    let mut window = Window::on("kayles 5");
    window.click("Plot");
    assert!(window.shows("Period 12 from heap 71 on: proved. 14 exceptions"));
    let slider = window.place_of("Drag the width of the rows");
    window.drag(slider, slider - vec2(1000.0, 0.0));
    assert!(window.shows("Rows of 1"));
    window.click("Fit the period");
    // The middle of ten rows of twelve is the corner of heap 66.
    window.click_at(window.place_of("The heaps in rows") + vec2(3.0, 3.0));
    assert!(
        window.shows("Why value 7?") && window.shows("Moves from 66 reach") && window.shows("No move leaves the value")
    );
}

fn differences(window: &Window) -> [u64; 3] {
    window.0.state().board().differences.counts
}

#[test]
fn the_misere_switch_keeps_the_game_and_a_pin_marks_what_changed_colour() {
    let mut window = Window::on("wythoff 7,10");
    window.click("Take 3 of each");
    window.click("Compare");
    assert_eq!(differences(&window), [0; 3]);
    window.click("Misère");
    assert_eq!((window.text(), window.0.state().game_state().shown()), ("misere wythoff 4,7".into(), 1));
    assert_eq!(differences(&window), [3, 3, 0]);
    assert!(window.shows("with no move left, it is red"));
}

#[test]
fn a_pin_marks_the_heaps_that_another_amount_changes() {
    let mut window = tall("takeaway 9");
    window.view("Only the line");
    window.click("Compare");
    window.click_all(["Change what may be taken…", "Allow taking 4"]);
    // 5 and 10 were green, and 4 and 8 are.
    assert_eq!(differences(&window), [2, 2, 0]);
}

#[test]
fn games_are_sent_to_the_sum_played_there_compared_and_taken_out() {
    let mut window = tall("kayles 5");
    let send = |window: &mut Window, how| ["Add to a sum ▾", how].into_iter().for_each(|name| window.click(name));
    send(&mut window, "Start a new sum with it");
    window.type_in("Game text", "misere nim 3");
    send(&mut window, "Add it to “Sum of games”");
    assert!(window.text() == "misere nim 3" && window.shows("cannot be added to the sum"));
    window.click("Misère");
    send(&mut window, "Add it to “Sum of games”");
    window.type_in("Or type one", "chomp 2x2");
    assert!(window.shows("4 ⊕ 3 ⊕ 2 = 5") && window.shows("= Nim heap of 4"));
    window.click("Pin 3");
    assert_eq!(window.text(), "kayles 2,2 + nim 3 + chomp 2x2");
    window.click("Compare");
    window.type_in("Compare with", "nim 1");
    assert!(window.shows("Equal: each is a Nim heap of 1"));
    window.click_all(["Compare", "Misère"]);
    assert!(!window.shows("Nim heap") && window.shows("The player to move"));
    window.click("Edit");
    window.click("Remove part 2");
    assert_eq!(window.text(), "misere kayles 2,2 + chomp 2x2");
}

#[test]
fn why_in_a_sum_ends_at_the_move_and_each_parts_value_can_be_asked_about() {
    let mut window = tall("chomp 2x5 + nim 4");
    window.click("Why?");
    assert!(
        window
            .shows("The values 7 and 4 add to 3 as a nim-sum. Green needs 0, so the 7 of part 1 must become 4: bite row 2, column 1.")
    );
    window.click("Why has game 2 this value?");
    assert!(window.shows("Why value 4?") && window.shows("reach the values 0 to 3"));
    window.click("Show: Take 3");
    assert_eq!(window.text(), "chomp 2x5 + nim 4");
    assert!(matches!(window.0.state().renderer().unwrap().pointing.intent, Some((1, Intent::Show(_)))));
}

#[test]
fn a_conjecture_is_offered_in_the_plot() {
    let mut window = Window::on("takeaway(2,5,7) 10");
    window.click_all(["Plot", "Conjecture"]);
    window.rewrite("Condition", "n % 3 = 1");
    assert!(window.shows("It first fails at n = 0"));
}
