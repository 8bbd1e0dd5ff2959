//! Sprouts with the pen.

use super::Window;
use egui::{Key, Modifiers, Pos2, vec2};
use nochance::internal::catalog;
use nochance::internal::games::sprouts::board::state::State;
use nochance::internal::lesson::file::Scene;
use nochance::internal::lesson::step::Step;

impl Window {
    fn spot(&self, number: usize) -> Pos2 {
        self.place_of(&format!("Draw from spot {number}"))
    }

    fn trace(&mut self, through: &[Pos2]) {
        self.point_at(through[0]);
        self.button(through[0], true);
        for pair in through.windows(2) {
            (1..=6).for_each(|step| self.0.event(egui::Event::PointerMoved(pair[0].lerp(pair[1], step as f32 / 6.0))));
            self.0.run_steps(2);
        }
    }

    fn stroke(&mut self, through: &[Pos2]) {
        self.trace(through);
        self.button(through[through.len() - 1], false);
        self.settle();
    }
}

#[test]
fn what_a_loop_encloses_decides_the_move_and_undo_takes_it_back() {
    let mut window = Window::on("sprouts 3");
    let (from, other) = (window.spot(1), window.spot(3));
    window.stroke(&[from, from + vec2(-90.0, -60.0), from + vec2(-90.0, 60.0), from]);
    assert_eq!(window.text(), "sprouts 0.0.AB.}AB.}]!");
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.text(), "sprouts 3");
    window.trace(&[
        from,
        from + vec2(60.0, -60.0),
        other + vec2(60.0, -60.0),
        other + vec2(60.0, 60.0),
        from + vec2(0.0, 60.0),
        from,
    ]);
    window.settle();
    assert!(window.shows("Leaves 0.AB.}0.AB.}]!: green (P)"));
    window.button(from, false);
    window.settle();
    assert_eq!(window.text(), "sprouts 0.AB.}0.AB.}]!");
}

#[test]
fn an_illegal_or_abandoned_stroke_says_why_and_changes_nothing() {
    let mut window = Window::on("sprouts 4");
    window.stroke(&[window.spot(1), window.spot(3)]);
    let (state, from, to) = (window.0.state().game_state().clone(), window.spot(2), window.spot(4));
    let crossing = [from, window.spot(1).lerp(window.spot(5), 0.5), to];
    window.trace(&crossing);
    assert!(window.shows("A line may not cross another."));
    window.button(to, false);
    window.settle();
    window.stroke(&[from, from + vec2(70.0, 0.0)]);
    assert!(window.shows("A line must end on a spot."));
    assert_eq!(*window.0.state().game_state(), state);
}

#[test]
fn spots_are_placed_dragged_and_removed_and_a_scene_keeps_the_curves() {
    let mut window = Window::on("sprouts 2");
    window.stroke(&[window.spot(1), window.spot(1) + vec2(100.0, -120.0), window.spot(2)]);
    window.key(Key::E);
    let place = window.place_of("Drag spot 1") + vec2(0.0, 150.0);
    window.click_at(place);
    assert_eq!(window.text(), "sprouts 0.1a1a.}]!");
    window.drag(place, place + vec2(80.0, 0.0));
    assert!(window.place_of("Remove spot 3").distance(place + vec2(80.0, 0.0)) < 2.0);

    let state = window.0.state().game_state().clone();
    let reopened = Scene::read(Scene::new("", &Step::capturing(&state), true).source).slide(0).states.remove(0);
    let [saved, read] =
        [&state, &reopened].map(|state| state.part_states()[0].board.get::<State>().paper.clone().unwrap());
    assert!(saved.line(0).iter().zip(read.line(0)).all(|(saved, read)| saved.distance(read) < 0.001));
    assert_eq!((read.spots.len(), catalog::text(reopened.game())), (4, window.text()));
    window.click("Remove spot 3");
    assert_eq!(window.text(), "sprouts 1a1a.}]!");
}

#[test]
fn a_winning_move_from_the_list_is_drawn_and_can_be_played_on_from() {
    let mut window = Window::on("sprouts 3");
    window.click("Winning: Join two fresh spots");
    assert_eq!(window.text(), "sprouts 0.1a1a.}]!");
    let from = window.spot(4);
    assert!(window.spoken().contains(&"Draw from spot 3".to_owned()) && from != window.spot(1));
}

#[test]
fn too_many_spots_to_solve_can_still_be_played() {
    let mut window = Window::on("sprouts 20");
    assert!(window.shows("Who wins is not known"));
    window.stroke(&[window.spot(1), window.spot(2)]);
    assert_eq!(window.text(), format!("sprouts {}1a1a.}}]!", "0.".repeat(18)));
}

#[test]
fn a_line_between_crosses_is_one_move_of_the_count() {
    let mut window = Window::on("brussels 2");
    assert!(window.shows("1 that join up + 7 that split a region = 8"));
    window.stroke(&[window.place_of("Draw from cross 1"), window.place_of("Draw from cross 2")]);
    assert_eq!(window.text(), "brussels 2,1");
    assert!(window.shows("0 that join up + 7 that split a region = 7"));
}
