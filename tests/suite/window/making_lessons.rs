//! Changing a lesson with the mouse, printing it, and leaving its script while presenting.

use super::Window;
use crate::export::Folder;
use egui::{Event, Key, vec2};
use nochance::internal::app::LaunchOptions;
use nochance::internal::lesson::file::{Lesson, Scene};

impl Window {
    fn editing(text: &str) -> Self {
        let lesson = Some((Lesson::parse(text).unwrap(), "lesson.toml".into()));
        let mut window = Self::opening(LaunchOptions { lesson, ..LaunchOptions::default() }, vec2(1280.0, 800.0));
        window.click("Show the notes and steps");
        window
    }

    fn scene(&self) -> &Scene {
        self.0.state().workspace().open_lesson().unwrap().scene().unwrap()
    }

    fn write(&mut self, text: &str) {
        self.0.event(Event::Text(text.into()));
        self.settle();
    }

    fn drag_onto(&mut self, from: &str, to: &str) {
        self.drag(self.place_of(from), self.place_of(to));
    }

    fn wake_the_mouse(&mut self) {
        for x in [300.0, 400.0] {
            self.0.event(Event::PointerMoved(egui::pos2(x, 740.0)));
            self.0.run_steps(2);
        }
    }
}

#[test]
fn a_new_scene_and_a_new_line_take_what_is_typed_and_both_can_be_dragged() {
    let mut window = Window::editing("[[scene]]\ntitle = 'One'\ngame = 'nim 3'\n");
    window.click_all(["Add ▾", "A scene of text"]);
    window.write("Two");
    for line in ["First", r"$a \oplus b$"] {
        window.click_all(["Add a step ▾", "Reveal a line of text"]);
        window.write(line);
    }
    assert!(window.says("First") && window.says("⊕") && !window.scene().source.contains("A line"));
    window.drag_onto("2. “a ⊕ b”", "1. “First”");
    assert_eq!(window.scene().steps[1].line.as_deref(), Some("First"));
    window.drag_onto("Scene 2", "Scene 1");
    assert_eq!(window.scene_names(), ["Two", "One"]);
    window.click_all(["Scene 2", "Add ▾", "Nim, with its rules"]);
    assert!(window.says("Whoever cannot move"));
}

#[test]
fn a_new_start_keeps_the_words_and_the_steps_that_still_apply() {
    let steps = "steps = [{ play = 'take 1' }, { play = '12' }, { show = 'outcome' }]";
    let mut window = Window::editing(&format!("[[scene]]\ngame = 'takeaway 16' # pennies\ncaption = 'Go?'\n{steps}\n"));
    window.click("Add a step ▾");
    assert!(!window.shows("What I just did"));
    window.key(Key::Escape);
    window.type_in("Game text", "takeaway 30");
    window.click("Start the scene from this board");
    let source = &window.scene().source;
    assert!(
        source.contains("\"takeaway 30\" # pennies") && source.contains("Go?") && !source.contains("12"),
        "{source}"
    );
    assert!(window.scene().steps.len() == 2 && window.shows("1 step could not be taken"));
}

#[test]
fn a_step_keeps_a_drag_guesses_and_the_computer() {
    let mut window = Window::editing("[[scene]]\ngame = 'wythoff 7,10'\nsteps = []\n");
    window.drag_onto("Token", "Move to (4, 7)");
    window.click_all(["Add a step ▾", "What I just did on the board"]);
    assert_eq!(window.scene().steps[0].play, ["4,7"]);

    let mut window = Window::on("takeaway 16");
    window.play_the_computer();
    window.click_all(["Guess", "Heap of 5", "Heap of 6", "Heap of 6", "Lessons", "New lesson from this view"]);
    let state = &window.scene().slide(0).states[0];
    assert!(state.computer().is_some() && state.guesses().positions(false).eq([&crate::game("takeaway 6")]));
}

#[test]
fn homework_is_set_previewed_and_dealt_by_name_under_the_lessons_title() {
    let mut window = Window::editing("title = 'Week 2: Nim'\n[[scene]]\ngame = 'nim 3,5,7'\n");
    window.click_all(["Homework", "Edit: Your own question"]);
    window.write("Who wins here?");
    window.click_all(["See the worksheet…", "By name", "Names"]);
    window.write("Student A");
    assert!(
        window.shows("Who wins here?") && window.shows("Student A · seed 1") && window.shows("week-2-nim-sheet.pdf")
    );
    window.click("Answer key");
    assert!(window.shows("week-2-nim-key.pdf") && window.shows("The player to move"));
    let folder = Folder::new();
    window.type_in("File", folder.path("key.tex").to_str().unwrap());
    assert!(std::fs::read_to_string(folder.path("key.tex")).unwrap().contains("Student A"));
}

#[test]
fn the_clicker_colours_another_game_before_it_returns_to_the_scene() {
    let mut window = Window::editing("[[scene]]\ngame = 'takeaway 16'\nsteps = [{ play = '15' }]\n");
    window.type_in("Game text", "takeaway(1,2) 4");
    window.key(Key::PageDown);
    assert_eq!((&*window.text(), window.0.state().game_state().step()), ("takeaway(1,2) 4", Some(1)));
    while window.0.state().game_state().step().is_some() {
        window.key(Key::PageDown);
    }
    window.key(Key::PageDown);
    assert_eq!((&*window.text(), window.place()), ("takeaway 16", (0, 0)));
}

#[test]
fn the_bar_leaves_the_title_free_and_escape_closes_its_menu_first() {
    let mut window = Window::presenting(0);
    window.wake_the_mouse();
    assert!(window.place_of("Leave").y > 700.0);
    window.click("More ▾");
    window.key(Key::Escape);
    assert!(window.0.state().is_presenting() && !window.shows("Presenter's window"));
    window.key(Key::Escape);
    assert!(!window.0.state().is_presenting());
    window.click_all(["Presenter's window", "Jump to a scene ▾", "2. Sixteen pennies"]);
    assert!(window.place() == (1, 0) && window.shows("min so far"));
}
