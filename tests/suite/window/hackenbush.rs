//! Drawing, grafting, painting and playing Hackenbush with cycles and colours.

use super::Window;
use egui::Modifiers;
use egui::{Key, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use nochance::internal::kit::graph_editor::Layout;
use nochance::internal::lesson::file::{Lesson, Scene};
use nochance::internal::lesson::step::Step;

fn editing(text: &str) -> Window {
    let mut window = Window::sized(text, vec2(1280.0, 900.0));
    window.click("Edit");
    window
}

fn point(window: &Window, number: u32) -> Pos2 {
    let mut named = ["Drag", "Draw from"]
        .into_iter()
        .flat_map(|verb| window.0.query_by_label(&format!("{verb} point {number}")).map(|node| node.rect().center()));
    named.next().unwrap()
}

fn rim(window: &Window, number: u32) -> Pos2 {
    point(window, number) + vec2(-14.0, 0.0)
}

#[test]
fn drags_close_cycles_and_make_twins_and_loops_in_the_chosen_colour() {
    let mut window = editing("hackenbush 0-1 0-2");
    window.drag(rim(&window, 1), point(&window, 2));
    window.click("Blue");
    window.drag(rim(&window, 1), point(&window, 2));
    window.hold(rim(&window, 2), point(&window, 2) + vec2(60.0, -60.0));
    let core = point(&window, 2);
    window.point_at(core);
    window.button(core, false);
    window.settle();
    assert_eq!(window.text(), "hackenbush 0-1 0-2 1-2 1-2B 2-2B");
    assert!(window.place_of("Paint 1-2 blue").distance(window.place_of("Paint 1-2B blue")) > 30.0);
}

#[test]
fn with_shift_a_point_moves_alone_and_joins_another_or_takes_root() {
    let mut window = editing("hackenbush 0-1 1-2 0-3 3-4");
    window.click("Move");
    let ground = window.place_of("Drag the foot of 0-1").y;
    window.shift_drag(point(&window, 4), point(&window, 2));
    assert_eq!(window.text(), "hackenbush 0-1 1-2 0-3 3-2");
    window.shift_drag(point(&window, 2), Pos2::new(point(&window, 2).x - 90.0, ground));
    assert_eq!(window.text(), "hackenbush 0-1 0-1 0-3 0-3");
}

#[test]
fn a_branch_carries_what_it_holds_up_and_is_grafted_with_the_colouring_previewed() {
    let mut window = Window::on("hackenbush 0-1 1-2 2-3 2-4 0-5");
    let (stem, tip, other) = (window.place_of("Cut 1-2"), point(&window, 3), point(&window, 5));
    window.drag(stem, stem + vec2(-30.0, 10.0));
    assert!(point(&window, 3).distance(tip + vec2(-30.0, 10.0)) < 1.0 && window.shows("The player to move wins"));

    window.hold(window.place_of("Cut 1-2"), other);
    assert_eq!(window.text(), "hackenbush 0-1 5-2 2-3 2-4 0-5");
    assert!(window.shows("Cut 5-2"));
    window.button(other, false);
    window.settle();

    let ground = window.place_of("Drag the foot of 0-1") - vec2(120.0, 0.0);
    window.drag(point(&window, 2), ground);
    assert_eq!(window.text(), "hackenbush 0-1 5-2 0-3 0-4 0-5");
    window.drag(point(&window, 2), point(&window, 1));
    assert_eq!(window.text(), "hackenbush 0-1 1-2 0-3 0-4 0-5");
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.text(), "hackenbush 0-1 5-2 0-3 0-4 0-5");
}

#[test]
fn a_drag_from_anywhere_round_a_point_draws() {
    for turn in 0..8 {
        let mut window = editing("hackenbush 0-1");
        let from = point(&window, 1) + egui::Vec2::angled(turn as f32 * std::f32::consts::FRAC_PI_4) * 16.0;
        window.drag(from, from + vec2(70.0, -90.0));
        assert_eq!(window.text(), "hackenbush 0-1 1-2", "{turn}");
    }
}

#[test]
fn only_erase_and_the_delete_key_delete_and_the_hint_follows_the_tool() {
    let mut window = Window::on("hackenbush 0-1 1-2 0-3");
    window.click_all(["Draw your own", "Blue", "Paint 1-2 blue", "Paint 1-2B blue"]);
    assert!(window.text() == "hackenbush 0-1 1-2B 0-3" && window.shows("Click an edge to paint it"));
    window.click_all(["Move", "Drag 1-2B"]);
    assert!(window.text() == "hackenbush 0-1 1-2B 0-3" && window.shows("Drag a branch"));
    window.key(Key::Delete);
    window.click_all(["Erase", "Delete 0-3"]);
    assert_eq!(window.text(), "hackenbush 0-1");
    assert!(window.shows("Cut an edge. Anything cut"));
    window.click("Clear");
    assert_eq!(window.text(), "hackenbush none");
}

#[test]
fn the_collapse_goes_back_up_to_a_cut_that_wins() {
    let mut window = Window::on("hackenbush 0-1 1-2 1-3 3-4 3-5 5-6 0-7 7-8 8-9");
    window.click_all(["Explain ▾", "Collapsing into one stalk", "Next part", "Next part", "Next part", "Next part"]);
    assert!(window.shows("add to 5 as a nim-sum, so this 6 must become 3"));
    window.click_all(["Next part", "Next part"]);
    assert!(window.shows("7 of 7") && window.shows("this 1 must become 0: cut 3-4.") && window.shows("Cut 3-4"));
}

#[test]
fn why_names_the_cut_and_spells_out_a_number_plus_a_nimber() {
    let mut window = Window::sized("hackenbush 0-1B 0-2 2-3 3-4 4-5", vec2(1280.0, 1000.0));
    window.click("Why?");
    assert!(window.shows("The value is 1 + ∗4.") && window.shows("Why Left wins") && window.shows("Cut 4-5"));
}

#[test]
fn what_loses_the_ground_in_edit_hangs_loose_until_it_is_joined_again() {
    let mut window = editing("hackenbush 0-1 1-2R 0-3B");
    window.click_all(["Erase", "Delete 0-1", "Draw"]);
    assert!(window.text() == "hackenbush 0-3B" && window.shows("loose"));
    window.drag(rim(&window, 3), point(&window, 1));
    assert!(window.text() == "hackenbush 0-3B 1-2R 3-1" && !window.shows("loose"));
}

#[test]
fn painting_gives_the_value_between_each_sides_best_cut() {
    let mut window = editing("hackenbush BRRR");
    window.click("Blue");
    window.click("Paint 3-4R blue");
    assert!(window.shows("Left wins, whoever starts") && window.shows("Its value is 3/8"));
    assert!(window.shows("Left's best: 1/4") && window.shows("Right's best: 1/2") && window.shows("1/4"));
    window.key(Key::H);
    assert!(!window.shows("3/8") && !window.shows("best") && !window.shows("Left wins"));
}

#[test]
fn a_selected_part_is_copied_and_swapped_to_make_zero() {
    let mut window = editing("hackenbush 0-1B 1-2R 0-2");
    ["Select", "Select all that is joined to 1-2R", "Double", "Mirror", "Swap"]
        .into_iter()
        .for_each(|name| window.click(name));
    assert_eq!(window.text(), "hackenbush 0-1B 1-2R 0-2 0-3R 3-4B 0-4");
    assert!(window.shows("Whoever starts loses"));
    let selection = window.place_of("Drag the selection");
    window.drag(selection, selection - vec2(0.0, 60.0));
    assert!(window.text() == "hackenbush 0-1B 1-2R 0-2" && window.shows("loose"));
}

#[test]
fn each_side_cuts_only_its_own_edges_and_the_computer_takes_the_other() {
    let mut window = Window::sized("hackenbush none", vec2(1280.0, 1000.0));
    window.type_in("Draw a stalk worth", "-1/2");
    window.click("Right's edge 0-1R");
    assert!(window.text() == "hackenbush 0-1R 1-2B" && window.shows("Only Right may cut"));
    window.play_the_computer();
    window.click("Cut 1-2B");
    assert!(window.text() == "hackenbush none" && window.shows("Computer wins!"));
}

#[test]
fn cycles_fuse_into_loops_on_the_way_to_a_stalk() {
    let mut window = Window::on("hackenbush 0-1 1-2 2-3 3-1");
    ["Explain ▾", "Collapsing into one stalk", "Next part"].into_iter().for_each(|name| window.click(name));
    assert!(window.shows("Points 2 and 3 fuse with point 1"));
    (0..2).for_each(|_| window.click("Next part"));
    assert!(window.shows("stalks of 1, 1 and 1 become one of 1 edge"));
}

#[test]
fn bends_and_loose_parts_are_saved_and_a_drawing_of_points_and_feet_still_opens() {
    let mut window = editing("hackenbush 0-1 1-2 2-3 0-4");
    window.click("Move");
    window.shift_drag(window.place_of("Drag 0-4"), window.place_of("Drag 0-4") + vec2(40.0, 0.0));
    window.click_all(["Erase", "Delete 1-2"]);
    let state = window.0.state().game_state();
    let links = Scene::new("", &Step::capturing(state), true).slide(0).states[0].part_states()[0]
        .board
        .get::<Layout>()
        .links
        .clone();
    assert_eq!((links.len(), links.iter().filter(|link| link.bend.x > 0.1).count()), (3, 1));

    let old = "[[scene]]\ngame = 'hackenbush 0-1 0-2'\ndrawing = { points = [[1, 3.0, 1.0], [2, 0.0, 2.0]], feet = [[1, 2.0], [2, 0.0]] }";
    let lesson = Some((Lesson::parse(old).unwrap(), "old.toml".into()));
    let window =
        Window::opening(nochance::internal::app::LaunchOptions { lesson, ..Default::default() }, vec2(1280.0, 800.0));
    let [foot, tip, other] =
        ["Drag the foot of 0-1", "Drag point 1", "Drag point 2"].map(|name| window.place_of(name).x);
    assert!(((foot - other) / (tip - other) - 2.0 / 3.0).abs() < 0.01);
}
