//! Inventing a game, and testing a guess about it.

use super::Window;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use nochance::internal::catalog;
use nochance::internal::kit::rule_file;
use nochance::internal::lesson::file::Scene;
use nochance::internal::lesson::step::Step;
use nochance::internal::session::GameState;

impl Window {
    pub fn rewrite(&mut self, field: &str, text: &str) {
        self.click(field);
        self.press(Modifiers::COMMAND, Key::A);
        self.0.event(Event::Text(text.into()));
        self.settle();
    }

    pub fn as_saved(&self) -> GameState {
        Scene::read(Scene::new("", &Step::capturing(self.0.state().game_state()), true).source)
            .slide(0)
            .states
            .remove(0)
    }
}

#[test]
fn an_offset_is_a_step_then_a_ray_then_nothing_and_the_pinned_colouring_zooms_beside_it() {
    let mut window = Window::sized("lattice(ray 1,0; ray 0,1) 5,5", egui::vec2(1280.0, 1100.0));
    window.click_all(["Compare", "Add a move…"]);
    assert!(window.shows("every move leaves red"));
    window.click("Offset 1,1: none");
    assert_eq!(window.text(), "lattice(ray 1,0; ray 0,1; step 1,1) 5,5");
    window.click("Offset 1,1: step");
    assert!(window.shows("Go 5 left, 5 down") && window.text().contains("ray 1,1"));
    window.click("Explain ▾");
    window.click("The lines that green follows");
    assert!(window.shows("0.618") && window.shows("1.618"));
    window.click("Side by side");
    assert!(window.shows("lattice(ray 1,0; ray 0,1)") && window.shows("1.000"));
    let left_one = window.0.get_all_by_label("Zoom out").next().unwrap().rect().center();
    window.click_at(left_one);
    assert!(window.0.state().game_state().part_states()[0].view.viewport.is_some_and(|view| view.cells > 30.0));
    window.click_all(["Add a move…", "Offset 1,1: ray"]);
    assert_eq!(window.text(), "lattice(ray 1,0; ray 0,1) 5,5");
}

#[test]
fn rules_repaint_as_they_are_typed_and_a_mistake_keeps_the_text_and_the_last_colouring() {
    let mut window = Window::on("rule(take-a-square) 10");
    window.rewrite("The rules", "position n\nparam most = 4\ntake k for k in 1..most");
    assert!(window.shows("every move leaves red") && window.shows("most = 4"));
    let broken = "position n\nparam most = 4\ntake k for k in 1..mots";
    window.rewrite("The rules", broken);
    assert!(
        window.shows("Line 3, column 20: nothing is called `mots`: the nearest name is `most`")
            && window.shows("Out of date")
    );
    assert!(window.shows("every move leaves red"));
    assert_eq!(window.as_saved().part_states()[0].board.get::<rule_file::State>().draft.as_deref(), Some(broken));
    window.rewrite("The rules", "position n\ntake 10 / (n - 4)");
    assert!(window.shows("a division by zero at n = 4") && !window.shows("Out of date"));
}

#[test]
fn rules_are_saved_and_opened_as_they_were_typed() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::on("rule(first-to-21) 0"));
    let (path, text) = (folder.path().join("mine.rule"), "# Mine\nposition a, b\ntake 1, 2\n");
    window.rewrite("The rules", text);
    window.click_all(["File ▾", "Save rules…"]);
    window.type_in("File", path.to_str().unwrap());
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    let mut other = Window::on("rule(queen) 1,1");
    other.click_all(["File ▾", "Open rules…"]);
    other.type_in("File", path.to_str().unwrap());
    other.click("Move to (6, 8)");
    assert_eq!(catalog::position_text(other.as_saved().game()), "6,8");
}

#[test]
fn a_conjecture_names_its_first_counterexample_and_is_saved_with_the_scene() {
    let mut window = Window::on("takeaway 16");
    window.click("Conjecture");
    window.rewrite("Condition", "n % 4 == 0");
    assert!(window.shows("It first fails at n = 4, which is red (N): “take 4” reaches the green 0."));
    assert_eq!(window.as_saved().conjecture(), Some("n % 4 == 0"));
    window.click("Suggest ▾");
    window.click("n mod 5 = 0");
    assert!(window.shows("No counterexample in the 10001 positions checked") && window.shows("It holds for ever"));
    window.click("Hide");
    assert!(!window.shows("counterexample") && window.shows("It is tested once"));
}

#[test]
fn three_heaps_are_sliced_by_a_slider_and_played_across_slices() {
    let mut window = Window::on("nim 3,5,7");
    window.view("Slices of all positions");
    window.click("Show heap c = 6");
    assert!(window.shows("c = 6"));
    window.click("Move to (3, 5, 6)");
    assert_eq!(window.text(), "nim 3,5,6");
}

#[test]
fn prove_finds_the_pattern_and_the_clicker_steps_through_its_proof() {
    let mut window = Window::on("takeaway(2,5,7) 30");
    window.click_all(["Conjecture", "Prove"]);
    assert!(window.shows("n mod 22 ∈ {0, 1, 4, 10, 13, 14}") && window.shows("Proved") && !window.shows("Play ends"));
    window.key(egui::Key::PageDown);
    assert!(window.shows("Every move lowers n"));
    window.click_all(["Next part", "Next part"]);
    assert!(window.shows("From red, some move is green") && window.shows("21:\u{a0}take\u{a0}7"));
    assert_eq!(window.as_saved().overlays(), [("proof", 4)]);
    window.rewrite("Condition", "n mod 22 in {0, 1, 4, 10, 13, 14} and n < 10^17");
    assert!(!window.shows("Proved"));
    window.click("Prove");
    assert!(window.shows("Refuted") && window.shows("n = 1000000000000000"));
    window.click("Conjecture");
    assert!(!window.shows("Refuted"));
}

#[test]
fn a_claim_can_be_narrowed_to_where_it_is_meant() {
    let mut window = Window::on("rule(empty-and-divide) 9,12");
    window.click("Conjecture");
    window.rewrite("Condition", "a is odd and b is odd where a > 0 and b > 0");
    assert!(window.shows("No counterexample"));
    window.click("Prove");
    assert!(window.shows("Proved"));
}

#[test]
fn a_proof_brings_the_answer_that_was_past_the_budget() {
    let mut window = Window::on("lattice(step 1,0; step 0,1; step 1,1) 10^18,10^18");
    assert!(!window.shows("The player to move loses"));
    window.click_all(["Conjecture", "Prove"]);
    assert!(window.shows("The player to move loses"));
}
