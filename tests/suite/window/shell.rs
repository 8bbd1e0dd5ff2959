//! What every game has: the text line, undo, history, the computer and limits.

use super::Window;
use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use nochance::internal::catalog::entries;

#[test]
fn every_preset_settles_with_named_widgets_at_every_level_and_size() {
    for size in [vec2(1024.0, 768.0), vec2(300.0, 200.0)] {
        for preset in entries().flat_map(|entry| (entry.presets)()) {
            let mut window = Window::sized(&preset.text, size);
            for key in [Key::V, Key::E, Key::H] {
                window.key(key);
                assert_eq!(window.0.unnamed_widgets(), [""; 0]);
            }
        }
    }
}

#[test]
fn each_game_keeps_its_state_and_its_own_undo() {
    let mut window = Window::on("nim 3,5");
    window.click("Take 1 from heap 1");
    window.click("Chomp");
    window.click("Bite row 1, column 7");
    window.key(Key::Num2);
    assert_eq!(window.text(), "nim 2,5");
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.text(), "nim 3,5");
    window.click("Redo");
    assert_eq!(window.text(), "nim 2,5");
    window.click("Chomp");
    assert_eq!(window.text(), "chomp 4x6");
}

#[test]
fn wrong_text_leaves_the_board_and_offers_the_nearest_right_form() {
    let mut window = Window::on("nim 3,5");
    window.type_in("Game text", "chmop 5,3");
    assert!(window.shows("Column 1: no game is called `chmop`."));
    assert_eq!(window.0.state().game_state().game(), &crate::game("nim 3,5"));
    window.click("Use chomp 5,3");
    assert_eq!(window.text(), "chomp 5,3");
}

#[test]
fn the_history_marks_a_thrown_win_and_goes_back_to_it() {
    let mut window = Window::on("takeaway 16");
    window.click("Take 2");
    window.click("Take 4");
    assert!(window.0.query_by_label("1. A: take 2, which threw a win away").is_some());
    window.click("Start");
    assert_eq!(window.text(), "takeaway 16");
    window.click("2. B: take 4");
    assert_eq!(window.text(), "takeaway 10");
}

#[test]
fn a_child_loses_to_the_computer_asks_why_and_wins_with_hints() {
    let mut window = Window::on("takeaway 11");
    window.play_the_computer();
    assert!(window.shows("Your turn") && !window.shows("The player to move wins"));
    for taking in ["Take 1", "Take 1", "Take 1"] {
        window.click(taking);
    }
    assert!(window.shows("Computer wins!"));
    window.click("Where did I go wrong?");
    assert_eq!(window.text(), "takeaway 9");
    assert!(window.shows("You threw the win away here"));
    window.click("Restart");
    while !window.shows("You win!") {
        assert!(window.shows("The answers are hidden."));
        window.click("Give me a hint");
        window.click_at(window.0.get_by_label_contains("Winning: ").rect().center());
    }
    window.click("Play again");
    assert_eq!(window.text(), "takeaway 11");
}

#[test]
fn the_computer_can_start_and_undo_takes_back_its_reply_too() {
    let mut window = Window::on("nim 3,5");
    window.play_the_computer();
    window.click_all(["Perfect computer ▾", "Computer", "Perfect computer ▾"]);
    assert_eq!(window.text(), "nim 3,3");
    window.click("Take 1 from heap 1");
    assert_eq!(window.text(), "nim 2,2");
    window.click("Undo");
    assert_eq!(window.text(), "nim 3,3");
}

#[test]
fn a_move_is_made_by_keyboard() {
    let mut window = Window::on("chomp 3x4");
    window.0.get_by_label("Bite row 2, column 2").focus();
    window.settle();
    window.key(Key::ArrowRight);
    window.key(Key::Enter);
    assert_eq!(window.text(), "chomp 4,2,2");
}

#[test]
fn misere_play_has_no_values_and_says_so() {
    let mut window = Window::on("nim 1,1");
    window.click("Values");
    window.type_in("Game text", "misere nim 1,1");
    assert!(window.shows("The player to move wins") && !window.shows("Worth"));
    assert!(window.spoken().iter().any(|text| text.contains("Misère play has no values")));
}

#[test]
fn a_refusal_names_its_limit_and_long_work_can_be_cancelled() {
    let mut window = Window::on("chomp 40x50");
    assert!(window.shows("memory limit of 2048 MiB") && window.shows("The player to move wins"));
    window.start_typing("Game text", "chomp 16x17");
    while window.0.query_by_label("Cancel").is_none() {
        window.0.step();
    }
    window.0.run_steps(3);
    window.click("Cancel");
    assert!(window.shows("Solving was cancelled."));
    window.click("Bite row 3, column 1");
    assert!(window.shows("The player to move wins: bite row 2, column 17"));
}

#[test]
fn a_tap_on_the_track_of_a_slider_sets_it() {
    let mut window = Window::on("takeaway 16");
    window.click_all(["Colour step by step", "Colour next"]);
    let pos = window.0.get_by_label("Step of the colouring").rect().left_center() + vec2(2.0, 0.0);
    window.point_at(pos);
    let button = |pressed| egui::Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    window.0.input_mut().events.extend([true, false].map(button));
    window.settle();
    assert_eq!(window.0.state().game_state().step(), Some(0));
}
