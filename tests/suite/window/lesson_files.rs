//! Building, saving and coming back to a lesson, in the window.

use super::Window;
use egui::{Event, Key, Modifiers, ViewportEvent, ViewportId, vec2};
use egui_kittest::kittest::Queryable;
use nochance::internal::app::LaunchOptions;
use nochance::internal::lesson::file::Lesson;
use std::path::Path;

impl Window {
    pub fn keeping_state_in(folder: &Path) -> Self {
        Self::opening(
            LaunchOptions { state_folder: Some(folder.into()), ..LaunchOptions::default() },
            vec2(1280.0, 800.0),
        )
    }

    pub fn menu(&mut self, item: &str) {
        self.click("Lessons");
        self.click(item);
    }

    pub fn scene_names(&self) -> Vec<String> {
        self.0.state().workspace().open_lesson().unwrap().lesson().scenes.iter().map(|scene| scene.name()).collect()
    }

    pub fn is_unsaved(&self) -> bool {
        self.0.state().workspace().open_lesson().unwrap().is_unsaved()
    }
}

#[test]
fn a_lesson_is_built_from_views_recordings_and_borrowed_scenes_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    let mut window = Window::on("chomp 3x4");
    window.click_all(["Lessons", "Misère play"]);
    window.click("Show the notes and steps");
    window.click("This scene ▾");
    window.click("Copy the scene");
    window.menu("New lesson");
    window.click("Hide");
    window.click("Record");
    window.click("Bite row 2, column 3");
    window.click("Outcome");
    window.click("Stop recording (2)");
    window.click("Nim");
    window.click("Add this view");
    window.click("Add ▾");
    window.click("Paste the copied scene");
    window.click("Add ▾");
    window.click("Bars and trees ▸");
    window.click("Two rows");
    window.click("Scene 2");
    window.click("Earlier");
    window.type_in("Edit: Scene title", "Berries");
    window.click("Scene 2");
    window.click("2. show outcome");
    window.click("Move the step up");
    window.click("Edit: Caption at this click");
    window.0.event(Event::Text("It is {colour}.".into()));
    window.settle();
    assert!(window.says("It is red (N)."));

    window.press(Modifiers::COMMAND, Key::S);
    window.type_in("File", path.to_str().unwrap());
    let saved = Lesson::open(&path).unwrap();
    assert_eq!(window.scene_names(), ["Berries", "Chomp", "The last penny loses", "Two rows"]);
    assert_eq!(
        (saved.problems(), saved.scenes[1].steps[1].summary(), window.is_unsaved()),
        (vec![], "play 4,2,2".into(), false)
    );
}

#[test]
fn closing_with_unsaved_changes_asks_and_a_failed_save_keeps_the_work() {
    let mut window = Window::on("nim 3");
    window.menu("New lesson from this view");
    window.0.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    window.0.step();
    assert!(
        window.0.output().viewport_output[&ViewportId::ROOT].commands.contains(&egui::ViewportCommand::CancelClose)
    );
    window.settle();
    window.click("Save");
    window.type_in("File", "/no/such/folder/a.toml");
    assert!(window.shows("there is no folder") && window.is_unsaved());
    window.click("Cancel");
    window.click_all(["Lessons", "Colouring games"]);
    window.click("Cancel");
    assert_eq!(window.scene_names(), ["Nim"]);
    window.click_all(["Lessons", "Colouring games"]);
    window.click("Discard the changes");
    assert!(window.scene_names().len() > 5);
}

#[test]
fn after_a_kill_the_window_comes_back_at_the_same_click_with_its_unsaved_work() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::keeping_state_in(folder.path());
    window.click("Take 2 kittens");
    window.click_all(["Lessons", "Graphs to values"]);
    window.click("Add ▾");
    window.click("A scene of text");
    for key in [Key::F5, Key::PageDown, Key::PageDown, Key::PageDown] {
        window.key(key);
    }
    let names = window.scene_names();
    // A second window, open at the same time, gets a slot of its own.
    assert!(Window::keeping_state_in(folder.path()).0.state().workspace().open_lesson().is_none());
    drop(window);

    let window = Window::keeping_state_in(folder.path());
    assert_eq!(
        (window.place(), window.scene_names(), window.is_unsaved(), window.0.state().is_presenting()),
        ((2, 2), names, true, true)
    );
    assert_eq!(window.0.state().workspace().game_state().game(), &crate::game("wythoff 5,10"));
}

#[test]
fn opening_another_lesson_or_a_damaged_autosave_loses_no_unsaved_work() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = folder.path().join("autosave-0.toml");
    std::fs::write(&damaged, "lesson = 'half a").unwrap();
    Window::keeping_state_in(folder.path()).menu("New lesson from this view");
    let lesson = Some((Lesson::new("Other"), folder.path().join("other.toml")));
    drop(Window::opening(
        LaunchOptions { lesson, state_folder: Some(folder.path().into()), ..LaunchOptions::default() },
        vec2(1280.0, 800.0),
    ));
    assert_eq!(Window::keeping_state_in(folder.path()).scene_names(), ["Puppies and Kittens"]);
    assert_eq!(std::fs::read_to_string(folder.path().join("damaged-autosave.toml")).unwrap(), "lesson = 'half a");
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_file_opens_tells_of_its_mistake_and_becomes_recent() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tuesday.toml");
    std::fs::write(&path, "[[scene]]\ngame = \"nim x\"\n[[scene]]\ngame = \"nim 2\"\n").unwrap();
    let mut window = Window::keeping_state_in(&folder.path().join("state"));
    window.0.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
    window.settle();
    assert!(window.shows("Line 2 (scene 1)") && window.text() == "nim 2");
    window.menu("Close lesson");
    window.menu("tuesday.toml");
    assert!(window.0.query_by_label("Scene 2").is_some());
}
