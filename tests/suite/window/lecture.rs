//! Stepping, the graph, guessing and presenting, in the window.

use super::Window;
use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use nochance::internal::app::LaunchOptions;
use nochance::internal::kit::Level;
use nochance::internal::lesson::{LessonPosition, bundled};

impl Window {
    pub fn presenting(lesson: usize) -> Self {
        let lesson = Some((bundled::all()[lesson].1.clone(), "lesson.toml".into()));
        Self::opening(LaunchOptions { lesson, present: true, ..LaunchOptions::default() }, vec2(1024.0, 768.0))
    }

    pub fn place(&self) -> (usize, usize) {
        let LessonPosition { scene, click } = self.0.state().workspace().open_lesson().unwrap().place();
        (scene, click)
    }

    pub fn says(&self, words: &str) -> bool {
        self.spoken().iter().any(|text| text.contains(words))
    }

    fn keys(&mut self, key: Key, times: usize) {
        (0..times).for_each(|_| self.key(key));
    }
}

#[test]
fn the_lattice_is_coloured_forwards_back_and_by_itself() {
    let mut window = Window::on("wythoff 7,10");
    window.click("Colour step by step");
    (0..4).for_each(|_| window.click("Colour next"));
    assert!(window.shows("Red rule") && !window.shows("The player to move wins"));
    window.click("Back");
    assert!(
        window.shows("Every move from (1, 2) and (2, 1)")
            && window.says("See the pair (1, 2)")
            && !window.says("(3, 5)")
    );
    window.click("Run");
    while window.0.state().game_state().step().is_some() {
        window.0.step();
    }
    window.settle();
    assert!(window.shows("The player to move wins"));
}

#[test]
fn why_is_asked_by_a_right_click_on_a_position() {
    let mut window = Window::on("takeaway 16");
    window.click("Heap of 10");
    assert!(window.shows("The player to move wins"));
    window.0.get_by_label("Heap of 10").click_secondary();
    window.settle();
    assert!(window.shows("Every move from 10 lands on red"));
    window.key(Key::W);
    assert!(window.shows("From here, “take 1” reaches the green 15."));
    window.click("Colour step by step");
    window.key(Key::W);
    assert!(!window.shows("green 15") && window.0.state().game_state().step() == Some(0));
}

#[test]
fn a_click_on_a_node_goes_there_and_a_large_graph_opens_on_demand() {
    let mut window = Window::on("chomp 2x3");
    window.view("Graph of all positions");
    assert!(window.shows("9 positions and 21 moves"));
    window.click("Go to 1x2");
    assert_eq!(window.text(), "chomp 1x2");
    window.type_in("Game text", "chomp 6x8");
    assert!(
        window.shows("3002 positions")
            && window.shows("too many to draw")
            && window.0.query_by_label("Go to 1x1").is_none()
    );
    window.click("Go to 1x8");
    window.click("Go to 1x1");
    assert_eq!(window.text(), "chomp 1x1");
}

#[test]
fn an_explanation_is_chosen_and_stepped_through() {
    let mut window = Window::on("nim 4,5,17");
    window.click("Explain ▾");
    window.click("Heaps in binary");
    window.click("Next part");
    window.click("Next part");
    assert!(window.shows("take 16 from 17, leaving 1"));
    window.click("Hide");
    assert!(!window.shows("take 16"));
}

#[test]
fn the_class_guesses_and_the_reveal_marks_the_guesses() {
    let mut window = Window::on("takeaway 16");
    window.click("Guess");
    for cell in ["Heap of 5", "Heap of 6", "Heap of 7", "Leave 14", "Heap of 7"] {
        window.click(cell);
    }
    assert_eq!((window.text().as_str(), window.shows("Right:")), ("takeaway 16", false));
    window.0.get_by_label("Heap of 5").click_secondary();
    window.settle();
    assert!(window.shows("Right: 1 of 1 guess.") && window.shows("Who can force a win?"));
    window.click("Check");
    assert!(window.shows("Right: 2 of 4 guesses.") && window.shows("Who can force a win?"));
    window.click("Reveal all");
    assert!(window.shows("Right: 2 of 4 guesses."));
}

#[test]
fn a_clicker_alone_gives_every_bundled_lesson_in_type_that_the_back_row_can_read() {
    for (index, (title, lesson)) in bundled::all().iter().enumerate() {
        let mut window = Window::presenting(index);
        for place in lesson
            .scenes
            .iter()
            .enumerate()
            .flat_map(|(scene, steps)| (0..=steps.steps.len()).map(move |click| (scene, click)))
        {
            assert_eq!(window.place(), place);
            for clipped in &window.0.output().shapes {
                let egui::Shape::Text(text) = &clipped.shape else { continue };
                let (size, rect) = (text.galley.job.sections[0].format.font_id.size, text.visual_bounding_rect());
                let problem = format!("{title} {place:?}: {}", text.galley.text());
                assert!(size >= 768.0 / 30.0 && clipped.clip_rect.expand(1.0).contains_rect(rect), "{problem}");
                assert!(!text.galley.text().ends_with(" …"), "{problem}");
            }
            window.key(Key::PageDown);
        }
    }
}

#[test]
fn the_frame_after_a_click_is_already_the_finished_picture() {
    let mut window = Window::presenting(1);
    while window.0.state().workspace().open_lesson().unwrap().next_place().is_some() {
        window.0.key_press(Key::PageDown);
        window.0.run_steps(1);
        let first = window.painted();
        window.settle();
        assert_eq!(first, window.painted(), "{:?}", window.place());
    }
    while window.place() != (0, 0) {
        window.0.key_press(Key::PageUp);
        window.0.run_steps(1);
        let first = window.painted();
        window.settle();
        assert_eq!(first, window.painted(), "back to {:?}", window.place());
    }
}

#[test]
fn stray_keys_lose_nothing_and_uncover_nothing() {
    let mut window = Window::presenting(0);
    window.keys(Key::ArrowRight, 4);
    window.key(Key::Escape);
    assert!(!window.0.state().is_presenting() && window.says("Sixteen pennies"));
    assert!(!window.says("volunteers") && !window.shows("Try small") && !window.says("play 12"));
    window.click("Nim");
    assert_eq!(window.0.state().game_state().level(), Level::Hide);
    window.click("Scene 2");
    window.click_all(["Show the notes and steps", "Notes"]);
    assert!(window.says("volunteers") && window.shows("Try small"));
    for key in [Key::F5, Key::F5, Key::B, Key::Escape, Key::PageDown] {
        window.key(key);
    }
    assert_eq!((window.place(), window.0.state().is_presenting()), ((1, 1), true));
    let held =
        Event::Key { key: Key::PageDown, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
    (0..5).for_each(|_| window.0.event(held.clone()));
    window.settle();
    assert_eq!(window.place(), (1, 2));
    window.key(Key::Escape);
    assert!(!window.says("volunteers"));
}

#[test]
fn a_what_if_is_typed_or_played_and_the_click_after_its_answer_restores_the_scene() {
    let mut window = Window::presenting(0);
    window.keys(Key::PageDown, 3);
    assert!(window.0.query_by_label("Game text").is_none());
    window.click("Take 3");
    assert!(window.text() == "takeaway 13" && window.shows("What if?") && window.shows("Scene 2 of"));
    window.type_in("Game text", "nim 1,2");
    window.click("Game text");
    window.key(Key::PageDown);
    assert!(window.shows("take 1 from heap 2"));
    window.key(Key::PageDown);
    assert_eq!((window.place(), window.0.state().game_state().game()), ((1, 0), &crate::game("takeaway 16")));
    assert!(!window.0.state().workspace().open_lesson().unwrap().is_unsaved());
}

#[test]
fn guesses_made_in_a_scene_are_judged_by_its_next_click() {
    let mut window = Window::presenting(0);
    window.keys(Key::CloseBracket, 6);
    window.key(Key::G);
    window.click("Heap of 7");
    window.key(Key::PageDown);
    assert!(window.place() == (6, 1) && !window.0.state().game_state().guesses().is_empty());
}

#[test]
fn without_a_lesson_f5_presents_the_board_blank_and_page_down_colours_it() {
    let mut window = Window::on("wythoff 7,10");
    window.key(Key::F5);
    window.keys(Key::PageDown, 3);
    window.key(Key::Escape);
    window.key(Key::F5);
    assert!(window.says("Every move from (1, 2) and (2, 1)"));
    window.keys(Key::PageDown, 12);
    window.key(Key::Escape);
    window.key(Key::F5);
    assert!(window.says("The player to move wins"));
}

#[test]
fn the_presenters_window_has_the_notes_the_answer_and_the_next_scene() {
    let mut window = Window::presenting(0);
    window.keys(Key::PageDown, 3);
    window.key(Key::Escape);
    window.click("Presenter's window");
    assert!(
        window.says("volunteers") && window.says("The player to move wins: take 1") && window.says("Try small heaps")
    );
}
