//! Exploring a lattice: comparing, zooming, a line of one's own, and conjectures.

use super::Window;
use egui::{Key, vec2};
use nochance::internal::kit::ViewState;

fn view(window: &Window) -> ViewState {
    window.0.state().game_state().part_states()[0].view.clone()
}

fn shown(window: &Window) -> Vec<std::ops::Range<u64>> {
    window.0.state().board().chart.clone().unwrap().shown
}

fn set_axes(window: &mut Window, field: &str, text: &str) {
    window.click("Axes");
    window.type_in(field, text);
}

#[test]
fn a_move_is_added_and_compared_with_the_rules_before() {
    let mut window = Window::on("wythoff 7,10");
    window.click_all(["Add a move…", "Offset 1,2: none", "Compare"]);
    assert!(window.text().contains("step 1,2") && window.shows("differ from wythoff:") && window.shows("gained"));
    assert!(window.shows("Green pairs"));
}

#[test]
fn the_six_changes_of_misere_play_are_counted_at_any_zoom_and_against_ones_own_rules() {
    let mut window = Window::on("misere wythoff 700000,1000000");
    window.click("Compare");
    window.type_in("Compare with", "wythoff");
    assert!(window.shows("6 below (2048, 2048) differ from wythoff in normal play"));
    window.type_in("Game text", "rule(queen) 7,10");
    window.click_all(["Compare", "Choose ▾", "wythoff"]);
    assert!(window.shows("No green in view differs from wythoff"));
}

#[test]
fn zooming_keeps_the_corner_until_a_box_or_a_pan_leaves_it_and_stops_where_colours_do() {
    let mut window = Window::on("maharaja 7,10");
    window.click("Zoom in");
    assert_eq!(view(&window).viewport.unwrap().corner, [0, 0]);
    let (from, to) = (window.place_of("Move to (4, 10)"), window.place_of("Move to (7, 3)") + vec2(150.0, 0.0));
    window.point_at(from);
    assert!(window.shows("x 4, y 10"));
    window.shift_drag(from, to);
    assert_eq!(view(&window).viewport.unwrap().corner[1], 3);
    (0..20).for_each(|_| window.click("Zoom out"));
    assert_eq!(shown(&window), [0..8192, 0..8192]);
    assert!(!window.shows("Colours are shown for"));
}

#[test]
fn typed_ranges_are_shown_exactly_and_saved_or_else_refused() {
    let mut window = Window::on("maharaja 7,10");
    set_axes(&mut window, "Both axes", "9000");
    assert!(window.shows("Colours are known for piles below 8192"));
    window.type_in("Both axes", "10..99");
    window.type_in("Y from", "20 to 49");
    assert_eq!(shown(&window), [10..100, 20..50]);
    assert_eq!(window.as_saved().part_states()[0].view, view(&window));
}

#[test]
fn a_line_is_dragged_typed_and_fitted_and_tells_nothing_while_the_greens_are_hidden() {
    let mut window = Window::on("wythoff 7,10");
    window.click("Line");
    assert!(window.shows("slope 2") && window.shows("They drift below it"));
    let knob = window.place_of("Drag to turn the line");
    window.drag(knob, knob + vec2(120.0, 0.0));
    assert!(view(&window).line.unwrap().slope < 1.5 && window.shows("They drift above it"));
    window.type_in("Your line", "puppies = phi kittens");
    assert!(window.shows("slope 1.618") && !window.shows("drift"));
    assert_eq!(window.as_saved().part_states()[0].view.line, view(&window).line);
    window.type_in("Your line", "1/2");
    window.click("Fit it to the greens");
    assert!((view(&window).line.unwrap().slope - 0.618).abs() < 0.001);
    window.key(Key::H);
    assert!(!window.shows("furthest"));
}

#[test]
fn a_conjecture_runs_one_way_in_school_algebra() {
    let mut window = Window::on("wythoff 7,10");
    window.click("Conjecture");
    window.rewrite("Condition", "abs(puppies - phi*kittens) < 1 or y < 0.7x");
    assert!(window.shows("It first fails"));
    window.click_all(["Green exactly if ▾", "Green only if: every green fits"]);
    assert!(window.shows("No counterexample"));
    window.rewrite("Condition", "green if y = 2x");
    assert!(window.shows("It first fails at x = 2, y = 4"));
}
