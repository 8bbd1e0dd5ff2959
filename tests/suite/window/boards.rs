//! Board games and typed values, by clicks and drags.

use super::Window;
use egui::{Key, vec2};

#[test]
fn a_domino_is_placed_by_a_click_or_a_drag_and_the_regions_are_summed() {
    let mut window = Window::on("domineering 3x3");
    window.click("Cover b1 and b2");
    let middle = window.place_of("Cover a3 and b3");
    window.drag(middle - vec2(50.0, 0.0), middle + vec2(50.0, 0.0));
    assert_eq!(window.text(), "domineering .L./.L./RR.");
    assert!(window.shows("1 + 1 = 2"));
    window.key(Key::H);
    assert!(!window.shows("1 + 1 = 2"));
}

#[test]
fn an_amazon_moves_and_then_shoots() {
    let mut window = Window::on("amazons L../..R");
    window.click("Move a1 to b2");
    assert_eq!(window.text(), "amazons L../..R");
    window.click("Move a1 to b2 and shoot at b1");
    assert_eq!(window.text(), "amazons .#./.LR");
}

#[test]
fn cells_are_painted_in_edit_unless_the_rules_forbid_it() {
    let mut window = Window::on("col 2x3");
    window.click_all(["Edit", "Paint c1", "Paint with the piece L", "Paint a1", "Paint a2"]);
    assert_eq!(window.text(), "col L.#/...");
    assert!(window.says_in_full("never allow"));
}

#[test]
fn the_gallery_leads_to_a_game_whose_rules_can_be_changed() {
    let mut window = Window::on("domineering 2x2");
    window.click_all(["All games", "Cram", "Change the rules"]);
    window.rewrite("The rules", "board 1x4\nmove ... -> XXX");
    assert!(window.text().ends_with(" 1x4") && window.shows("Put X on 1, 2 and 3"));
    window.rewrite("The rules", "board 1x4\nmove ... -> XX");
    assert!(window.says_in_full("they need the same shape") && window.shows("Out of date"));
}

#[test]
fn a_full_board_of_tic_tac_toe_is_a_draw() {
    let mut window = Window::on("tictactoe XOX/XOO/OX.");
    window.click("Put X on c3");
    assert!(window.shows("A draw!"));
}

#[test]
fn a_value_is_edited_and_simplified_step_by_step() {
    let mut window = Window::on("{1|-1}");
    window.click_all(["Edit", "Left option", "Select 0", "Take 1", "Play"]);
    assert_eq!(window.text(), "value {1,-1|-1}");
    window.click("Simplify");
    assert!(window.says_in_full("Left's option -1 is dominated"));
    window.click_all(["Next part", "Keep this form"]);
    assert_eq!(window.text(), "value {1|-1}");
}

#[test]
fn the_hottest_part_is_marked_and_the_slider_cools_it() {
    let mut window = Window::on("{2|-2} + {1|0}");
    window.click_all(["Thermograph", "Cool more", "Cool more"]);
    assert!(window.shows("Hottest") && window.shows("Cool by 1/4") && window.shows("Cooled: ±7/4"));
}

#[test]
fn the_difference_of_two_games_can_be_played() {
    let mut window = Window::on("hackenbush BR");
    window.click("Compare");
    window.type_in("Compare with", "domineering .#/.#/..");
    window.click("Play the difference");
    assert!(window.text().ends_with(" - domineering .#/.#/..") && window.shows("Whoever starts loses"));
}

#[test]
fn a_mirror_is_explained_and_so_is_the_move_that_breaks_one() {
    let mut window = Window::on("cram 10x10");
    window.click_all(["Explain ▾", "Copying by a mirror"]);
    assert!(window.shows("a half turn about the centre"));
    let mut window = Window::on("domineering 4x4");
    window.click_all(["Explain ▾", "Copying by a mirror", "Next part"]);
    assert!(window.shows("A move on a1 and a2 cannot"));
}
