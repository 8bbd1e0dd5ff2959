//! Each game's board and controls.

use super::Window;
use egui::{Event, Key, Modifiers, MouseWheelUnit, vec2};
use nochance::internal::figure::{Ink, Theme};
use nochance::internal::kit::lattice::Viewport;

fn viewport(window: &Window) -> Viewport {
    window.0.state().game_state().part_states()[0].view.viewport.unwrap()
}

#[test]
fn the_token_makes_legal_moves_in_play_and_goes_anywhere_in_edit() {
    let mut window = Window::on("");
    assert!(window.shows("The player to move wins: take 3 of each"));
    let cell = window.place_of("Token") - window.place_of("Move to (6, 9)");
    window.drag(window.place_of("Token"), window.place_of("Move to (2, 10)") + vec2(0.0, -cell.y));
    assert_eq!(window.text(), "wythoff 2,10");
    window.click_at(window.place_of("Token") + 3.0 * cell);
    assert_eq!(window.text(), "wythoff 2,10");
    window.click("Edit");
    window.drag(window.place_of("Token"), window.place_of("Token") + vec2(6.0 * cell.x, 3.0 * cell.y));
    assert_eq!(window.text(), "wythoff 8,13");
    assert!(window.shows("Green (P)") && window.shows("every move leaves red"));
    window.click("Undo");
    assert_eq!(window.text(), "wythoff 2,10");
}

#[test]
fn kittens_and_puppies_can_be_taken_from_their_piles() {
    let mut window = Window::on("wythoff 7,10");
    for (taking, left) in [("Take 2 kittens", "5,10"), ("Take 1 puppy", "5,9"), ("Take 3 of each", "2,6")] {
        window.click(taking);
        assert_eq!(window.text(), format!("wythoff {left}"));
    }
}

#[test]
fn the_lattice_zooms_out_to_a_million_and_pans_without_moving_the_token() {
    let mut window = Window::on("wythoff 7,10");
    let corner = window.place_of("Move to (0, 3)");
    window.point_at(corner);
    for _ in 0..20 {
        window.0.event(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, -230.0),
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        });
        window.settle();
    }
    assert!(viewport(&window).cells > 1e6, "{:?}", viewport(&window));
    window.drag(corner + vec2(400.0, -300.0), corner + vec2(300.0, -300.0));
    assert!(viewport(&window).corner[0] > 100_000 && viewport(&window).corner[1] == 0);
    assert_eq!(window.text(), "wythoff 7,10");
}

#[test]
fn go_to_is_exact_at_the_far_end_and_the_table_follows() {
    let mut window = Window::on("wythoff 7,10");
    window.click("Edit");
    window.type_in("Token at", "618033988749894848, 1000000000000000000");
    assert!(window.shows("every move leaves red") && window.shows("381966011250105152"));
    window.click("Move to (618033988749894847, 999999999999999999)");
    assert_eq!(window.text(), "wythoff 618033988749894847,999999999999999999");
}

#[test]
fn a_pair_of_the_table_brings_its_point_into_view() {
    let mut window = Window::on("wythoff 7,10");
    window.click("Go to the pair (21, 34)");
    assert_eq!(viewport(&window), Viewport::around([21, 34]));
}

#[test]
fn a_bite_is_previewed_and_then_eaten() {
    let mut window = Window::on("chomp 4x7");
    window.point_at(window.place_of("Bite row 3, column 4"));
    assert!(window.shows("Leaves 7,7,3,3: green (P)"));
    window.click("Bite row 3, column 4");
    assert_eq!(window.text(), "chomp 7,7,3,3");
}

#[test]
fn the_bar_is_resized_by_its_corner_and_stepped_by_its_edge() {
    let mut window = Window::on("chomp 3x4");
    window.click("Edit");
    let cell = |window: &Window| window.place_of("Bite row 2, column 2").x - window.place_of("Bite row 2, column 1").x;
    let corner = window.place_of("Drag the corner to resize the bar");
    window.drag(corner, corner + vec2(2.0, 1.0) * cell(&window));
    assert_eq!(window.text(), "chomp 4x6");
    let edge = window.place_of("Drag the end of row 3");
    window.drag(edge, edge - vec2(4.0 * cell(&window), 0.0));
    assert_eq!(window.text(), "chomp 6,6,2,2");
    window.click_all(["Change the size…", "Rows: less"]);
    assert_eq!(window.text(), "chomp 6,6,2");
}

#[test]
fn points_and_trees_are_dragged_in_either_mode_without_changing_the_game() {
    for mode in ["Play", "Edit"] {
        let mut window = Window::on("hackenbush 0-1 1-2 1-3 0-4");
        window.click(mode);
        if mode == "Edit" {
            window.click("Move");
        }
        let (point, other) = (window.place_of("Drag point 2"), window.place_of("Drag point 4"));
        window.drag(point, point + vec2(-30.0, -40.0));
        let foot = window.place_of("Drag the foot of 0-1");
        window.drag(foot, foot + vec2(50.0, 0.0));
        assert!(window.place_of("Drag point 2").distance(point + vec2(20.0, -40.0)) < 1.0);
        assert!(window.place_of("Drag point 4").distance(other) < 1.0);
        assert_eq!(window.text(), "hackenbush 0-1 1-2 1-3 0-4");
    }
}

#[test]
fn a_drag_that_misses_the_trees_keeps_the_ground_in_view() {
    let mut window = Window::on("hackenbush 0-1 1-2");
    let foot = window.place_of("Drag the foot of 0-1");
    window.drag(foot + vec2(200.0, -300.0), foot + vec2(240.0, -100.0));
    assert!(window.place_of("Drag the foot of 0-1").distance(foot + vec2(40.0, 0.0)) < 1.0);
}

#[test]
fn edges_grow_with_live_values_and_are_deleted_and_cut() {
    let mut window = Window::on("hackenbush 0-1 1-2");
    window.click("Values");
    window.click("Edit");
    let rim = window.place_of("Draw from point 1") + vec2(10.0, -10.0);
    window.hold(rim, rim + vec2(90.0, -90.0));
    assert!(window.shows("Worth a Nim heap of 1."));
    window.button(rim + vec2(90.0, -90.0), false);
    let ground = window.place_of("Draw from the foot of 0-1") + vec2(200.0, 0.0);
    window.drag(ground, ground + vec2(0.0, -100.0));
    assert_eq!(window.text(), "hackenbush 0-1 1-2 1-3 0-4");
    window.click_all(["Erase", "Delete 1-2"]);
    assert_eq!(window.text(), "hackenbush 0-1 1-3 0-4");
    window.click("Play");
    window.click("Cut 0-1");
    assert_eq!(window.text(), "hackenbush 0-4");
}

#[test]
fn escape_calls_off_a_drag() {
    let mut window = Window::on("wythoff 7,10");
    window.click("Edit");
    let to = window.place_of("Move to (3, 6)");
    window.hold(window.place_of("Token"), to);
    assert_eq!(window.text(), "wythoff 3,6");
    window.key(Key::Escape);
    window.button(to, false);
    window.settle();
    assert_eq!(window.text(), "wythoff 7,10");
}

#[test]
fn pennies_are_taken_and_the_rules_set_by_stepper_and_tick() {
    let mut window = Window::on("takeaway 16");
    window.click("Take 3");
    window.click("Leave 10");
    window.drag(window.place_of("Token"), window.place_of("Leave 8"));
    assert_eq!(window.text(), "takeaway 8");
    window.click_all(["Change what may be taken…", "Or all from 1 to: more"]);
    window.click("Allow taking 2");
    window.type_in("Heap at the start", "1000000000000000001");
    assert_eq!(window.text(), "takeaway(1,3..5) 1000000000000000001");
}

#[test]
fn berries_are_taken_and_heaps_added_resized_and_removed() {
    let mut window = Window::on("nim 3,5");
    window.click("Take 2 from heap 2");
    assert_eq!(window.text(), "nim 3,3");
    window.click("Edit");
    window.click("Add a heap");
    window.click("Add to heap 1, or drag to resize it");
    window.drag(window.place_of("Add to heap 3, or drag to resize it"), window.place_of("Take 2 from heap 3"));
    window.click("Remove heap 2");
    assert_eq!(window.text(), "nim 4,1");
}

#[test]
fn two_boards_side_by_side_are_one_game() {
    let mut window = Window::on("chomp 2x2 + nim 3,4");
    assert!(window.place_of("Bite row 2, column 2").x < window.place_of("Take 3 from heap 1").x);
    assert!(window.shows("take 3 from heap 2 in part 2"));
    window.click("Bite row 2, column 2");
    window.click("Take 1 from heap 2");
    assert_eq!(window.text(), "chomp 2,1 + nim 3,3");
    assert!(window.shows("every move leaves red"));
}

#[test]
fn in_a_sum_the_lattice_has_the_colours_of_the_whole_sum() {
    let mut window = Window::on("wythoff 7,10 + nim 1");
    let cell = window.place_of("Move to (6, 10)");
    window.point_at(cell);
    assert!(window.shows("Leaves 6,10 + 1: red (N)"));
    let greens = [Theme::Light, Theme::Dark].map(|theme| theme.colour(Ink::Green));
    let green_discs: Vec<_> = (window.0.output().shapes.iter())
        .filter_map(|shape| if let egui::Shape::Circle(disc) = &shape.shape { Some(disc) } else { None })
        .filter(|disc| greens.contains(&[disc.fill.r(), disc.fill.g(), disc.fill.b()]))
        .collect();
    assert!(green_discs.len() > 10 && green_discs.iter().all(|disc| disc.center.distance(cell) > 2.0));
}

#[test]
fn the_start_can_be_set_to_the_position_that_play_has_reached() {
    let mut window = Window::on("takeaway 16");
    window.click("Take 1");
    window.click("Heap at the start: less");
    assert_eq!(window.0.state().game_state().line(), [crate::game("takeaway 15")]);
}

#[test]
fn a_position_too_large_to_draw_is_played_by_typing() {
    let mut window = Window::on("chomp 500x500");
    window.type_in("Move to", "499,499");
    assert!(window.shows("No single move leaves 2x499"));
    window.type_in("Move to", "2x500");
    assert_eq!(window.text(), "chomp 2x500");
}

#[test]
fn moves_can_be_typed_one_after_another_and_undone() {
    let mut window = Window::on("chomp 500x500");
    window.type_in("Move to", "400x500");
    window.key(Key::Num3);
    window.0.event(Event::Text("300x500".into()));
    window.key(Key::Enter);
    assert_eq!(window.text(), "chomp 300x500");
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.text(), "chomp 400x500");
}
