//! The real program under Xvfb, with events from xdotool. `cargo test -- --ignored` runs these.
//!
//! Where a thing is comes from the same window without a screen,
//! and what came of it from the files that the program writes.

use super::Window;
use egui::{Key, Pos2};
use egui_kittest::kittest::Queryable;
use nochance::internal::catalog;
use nochance::internal::kit::graph_editor::Layout;
use nochance::internal::lesson::LessonPosition;
use nochance::internal::lesson::file::Lesson;
use nochance::internal::lesson::snapshot::Snapshot;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Desktop {
    program: Option<Running>,
    _screen: Running,
    display: String,
    folder: tempfile::TempDir,
}

/// Waits as long as the slowest machine could need.
fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let has_come = (0..600).any(|_| {
        holds() || {
            std::thread::sleep(Duration::from_millis(100));
            false
        }
    });
    assert!(has_come, "waited for {what}");
}

impl Desktop {
    fn new() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset"];
        let mut screen = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .unwrap();
        let number = BufReader::new(screen.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { program: None, _screen: screen, display: format!(":{number}"), folder: tempfile::tempdir().unwrap() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("NOCHANCE_STATE", self.path("state"))
            .current_dir(self.folder.path());
        command
    }

    fn send(&self, words: &str) -> bool {
        self.command("xdotool").args(words.split(' ')).output().unwrap().status.success()
    }

    /// Kills the program if it is running, and starts it. Returns once it has taken a key.
    fn start(&mut self, arguments: &[&str], environment: &[(&str, &str)]) {
        self.program = None;
        let mut command = self.command(env!("CARGO_BIN_EXE_nochance"));
        self.program = Some(Running(command.args(arguments).envs(environment.iter().copied()).spawn().unwrap()));
        let preferences = || std::fs::read_to_string(self.path("state/preferences.toml")).ok();
        let before = preferences();
        eventually("the window", || {
            self.send("search --onlyvisible --name nochance windowmove 0 0 windowfocus sleep 0.5")
        });
        self.send("key ctrl+d");
        eventually("the other theme", || preferences() != before);
    }

    fn state(&self) -> Snapshot {
        Snapshot::read(&std::fs::read(self.path("state/autosave-0.toml")).unwrap()).whole().unwrap()
    }

    fn comes_to(&self, text: &str) {
        eventually(text, || {
            let state = self.state();
            catalog::text(state.states[state.current].game()) == text
        });
    }

    fn comes_to_click(&self, scene: usize, click: usize) {
        eventually("a click of the lesson", || {
            self.state().lesson.is_some_and(|lesson| lesson.place == LessonPosition { scene, click })
        });
    }

    fn at(&self, place: Pos2, then: &str) {
        assert!(self.send(&format!("mousemove {:.0} {:.0} sleep 0.6 {then}", place.x, place.y)));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_bite_a_drag_and_a_zoom_by_a_real_mouse() {
    let (mut desktop, mut twin) = (Desktop::new(), Window::on("chomp 3x4"));
    desktop.start(&["chomp 3x4"], &[]);
    let cell = twin.0.get_by_label("Bite row 2, column 3").rect();
    desktop.at(cell.center(), "click 1");
    desktop.comes_to("chomp 4,2,2");
    desktop.send("key ctrl+z e");
    desktop.comes_to("chomp 3x4");
    twin.key(Key::E);
    let corner = twin.place_of("Drag the corner to resize the bar");
    desktop.at(corner, "mousedown 1 sleep 0.6");
    desktop.at(corner - cell.size() * 0.8, "sleep 0");
    desktop.comes_to("chomp 2x3");
    desktop.send("mouseup 1 sleep 0.6 key 4");
    desktop.comes_to("wythoff 7,10");
    let token = Window::on("wythoff 7,10").place_of("Token");
    desktop.at(token, "click --repeat 8 5");
    eventually("a wider view", || {
        let state = desktop.state();
        state.states[state.current].part_states()[0].view.viewport.is_some_and(|viewport| viewport.cells > 40.0)
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_lesson_is_given_by_clicker_and_comes_back_after_a_kill() {
    let mut desktop = Desktop::new();
    let lesson = "[[scene]]\ngame = 'nim 3,5'\nsteps = [{ play = '3,3' }]\n[[scene]]\ngame = 'takeaway 9'\n";
    std::fs::write(desktop.path("talk.toml"), lesson).unwrap();
    desktop.start(&["talk.toml"], &[]);
    desktop.send("key --delay 300 F5 Next Next Right Next Prior");
    desktop.comes_to_click(1, 1);
    desktop.start(&[], &[]);
    desktop.send("key --delay 300 Left Left");
    desktop.comes_to_click(0, 1);
    assert!(desktop.state().presenting);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_lesson_is_saved_and_opened_again() {
    let (mut desktop, mut twin) = (Desktop::new(), Window::on("nim 3,5"));
    desktop.start(&["nim 3,5"], &[]);
    for name in ["Lessons", "New lesson from this view"] {
        desktop.at(twin.place_of(name), "click 1");
        twin.click(name);
    }
    desktop.comes_to_click(0, 0);
    desktop.send("key ctrl+s sleep 1 key Return");
    let path = desktop.path("my-lesson.toml");
    eventually("the file", || path.exists());
    assert_eq!(Lesson::open(&path).unwrap().scenes[0].opening.games, Some(vec!["nim 3,5".into()]));
    desktop.program = None;
    std::fs::remove_dir_all(desktop.path("state")).unwrap();
    desktop.start(&["my-lesson.toml"], &[]);
    eventually("the lesson", || {
        desktop.state().lesson.is_some_and(|lesson| lesson.text.contains("nim 3,5") && !lesson.unsaved)
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and Mesa's Vulkan"]
fn without_opengl_the_window_starts_on_vulkan() {
    let mut desktop = Desktop::new();
    desktop.start(
        &["nim 3,5"],
        &[
            ("LIBGL_DRIVERS_PATH", "/none"),
            ("__GLX_VENDOR_LIBRARY_NAME", "none"),
            ("__EGL_VENDOR_LIBRARY_FILENAMES", "/none"),
        ],
    );
    desktop.at(Window::on("nim 3,5").place_of("Take 2 from heap 2"), "click 1");
    desktop.comes_to("nim 3,3");
    let libraries =
        std::fs::read_to_string(format!("/proc/{}/maps", desktop.program.as_ref().unwrap().0.id())).unwrap();
    assert!(libraries.contains("libvulkan"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drawing_in_the_second_part_of_a_sum_survives_a_kill() {
    const SUM: &str = "nim 3 + hackenbush 0-1 1-2";
    let points = |state: Snapshot| state.states[state.current].part_states()[1].board.get::<Layout>().points.clone();
    let (mut desktop, from) = (Desktop::new(), Window::on(SUM).place_of("Drag point 2"));
    desktop.start(&[SUM], &[]);
    desktop.at(from, "mousedown 1 sleep 0.6");
    desktop.at(from + egui::vec2(60.0, 20.0), "mouseup 1 sleep 1");
    eventually("the drawing", || !points(desktop.state()).is_empty());
    let drawn = points(desktop.state());
    desktop.start(&[], &[]);
    // Turning to another game makes the new process write the autosave afresh.
    desktop.send("key 2");
    desktop.comes_to("nim 3,5,7");
    let mut state = desktop.state();
    state.current = state.states.len() - 1;
    assert_eq!(points(state), drawn);
}
