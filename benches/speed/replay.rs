//! A script of hovers, drags, zooms and changes of game, replayed through every panel.

use crate::screenless::{Window, key};
use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2};
use nochance::internal::app::LaunchOptions;
use nochance::internal::catalog::{self, FAMILIES, SUMS};
use nochance::internal::kit::Entry;
use nochance::internal::solver::questions::{Question, WinningMoves};
use nochance::internal::solver::values::ValueOf;
use nochance::internal::solver::{Answer, Answers, Budget, Solver, Watch};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

#[derive(Default)]
struct Times {
    frames: Vec<Duration>,
    /// From a change of game to the frame in which it is all coloured.
    edits: Vec<Duration>,
}

fn percentile(times: &mut [Duration], percent: usize) -> String {
    times.sort_unstable();
    format!("{:.1}", times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3)
}

fn panels() -> Vec<(&'static str, Vec<String>)> {
    let presets =
        |family: &[&Entry]| family.iter().flat_map(|entry| (entry.presets)()).map(|preset| preset.text).collect();
    let games = FAMILIES.iter().map(|family| (family[0].title, presets(family)));
    games.chain([("Sum", SUMS.map(|(_, text)| text.to_owned()).into())]).collect()
}

impl Times {
    fn frame(&mut self, window: &mut Window, events: Vec<Event>) {
        let start = Instant::now();
        window.frame(events);
        self.frames.push(start.elapsed());
    }

    fn drag(&mut self, window: &mut Window, from: Pos2, to: Pos2) {
        let button = |pos, pressed| {
            vec![Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }]
        };
        self.frame(window, vec![Event::PointerMoved(from)]);
        self.frame(window, button(from, true));
        (1..=20).for_each(|step| self.frame(window, vec![Event::PointerMoved(from.lerp(to, step as f32 / 20.0))]));
        self.frame(window, button(to, false));
    }

    fn change_game(&mut self, window: &mut Window, text: &str) {
        let to_the_line =
            Event::Key { key: Key::L, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::COMMAND };
        // With a space, so that even the text that is there counts as typed.
        for events in [vec![to_the_line], Vec::new(), vec![Event::Text(format!("{text} "))]] {
            self.frame(window, events);
        }
        let start = Instant::now();
        self.frame(window, key(Key::Enter));
        self.frame(window, Vec::new());
        while window.app.is_busy() {
            std::thread::sleep(Duration::from_millis(1));
            self.frame(window, Vec::new());
        }
        self.edits.push(start.elapsed());
        assert!(
            catalog::read(text).is_ok_and(|game| game == *window.app.game_state().game()),
            "{text} is on the board"
        );
    }

    fn use_game(&mut self, window: &mut Window, text: &str, random: &mut fastrand::Rng) {
        self.change_game(window, text);
        for (level, mode) in [(Key::O, Key::E), (Key::V, Key::P)] {
            [level, mode].into_iter().for_each(|pressed| self.frame(window, key(pressed)));
            // From one of the board's own targets to another.
            let centres: Vec<_> =
                window.app.board().targets.iter().map(|target| target.area.bounds().center()).collect();
            let mut place =
                || random.choice(&centres).map_or(pos2(1200.0, 400.0), |centre| pos2(centre.x as f32, centre.y as f32));
            (0..20).for_each(|_| self.frame(window, vec![Event::PointerMoved(place())]));
            self.drag(window, place(), place());
            for turn in [-1.0; 8].into_iter().chain([1.0; 8]) {
                let wheel = Event::MouseWheel {
                    unit: MouseWheelUnit::Line,
                    delta: vec2(0.0, turn),
                    phase: TouchPhase::Move,
                    source: egui::MouseWheelSource::Wheel,
                    modifiers: Modifiers::NONE,
                };
                self.frame(window, vec![wheel]);
            }
        }
        self.frame(window, key(Key::O));
    }
}

fn replayed(texts: &[String]) -> Times {
    let (mut window, mut times, mut random) =
        (Window::new(&texts[0], Key::O), Times::default(), fastrand::Rng::with_seed(1));
    while times.frames.len() < 1500 {
        texts.iter().for_each(|text| times.use_game(&mut window, text, &mut random));
    }
    times
}

/// Keeps every core solving, as the window's own workers do, until it is told to stop.
fn flat_out(stop: &AtomicBool) {
    let question = ValueOf(catalog::read("takeaway(squares) 3000000").expect("game text"));
    while !stop.load(Relaxed) {
        let answers = Answers::in_background(Budget::default(), || {});
        while answers.ask(question.clone()) == Answer::Pending && !stop.load(Relaxed) {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

fn cancelling(text: &str) -> Duration {
    let (question, solver, watch) =
        (WinningMoves(catalog::read(text).expect("game text")), Solver::default(), Arc::<Watch>::default());
    std::thread::scope(|scope| {
        let work =
            scope.spawn(|| question.answer(&solver, &mut solver.meter(Budget::default(), watch.clone())).is_err());
        std::thread::sleep(Duration::from_millis(300));
        let (start, was_running) = (Instant::now(), !work.is_finished());
        watch.cancel();
        assert!(work.join().expect("no panic") && was_running, "{text} is still being solved");
        start.elapsed()
    })
}

/// For the panels whose names contain `only`.
pub fn report(only: &str) {
    let start = Instant::now();
    let mut window = Window::opening(LaunchOptions::default());
    while window.frames < 2 || window.app.is_busy() {
        window.frame(Vec::new());
    }
    println!("The first coloured frame: {:.1?}\n", start.elapsed());
    println!(
        "| Panel | Frame: median | 99th percentile | The same, solver flat out | Edit to colouring: median | Slowest |"
    );
    for (name, texts) in panels().into_iter().filter(|(name, _)| name.contains(only)) {
        let (mut idle, stop) = (replayed(&texts), AtomicBool::new(false));
        let mut loaded = std::thread::scope(|scope| {
            scope.spawn(|| flat_out(&stop));
            let times = replayed(&texts);
            stop.store(true, Relaxed);
            times
        });
        let frames = [50, 99].map(|percent| percentile(&mut idle.frames, percent)).join(" | ");
        let edits = [50, 100].map(|percent| percentile(&mut idle.edits, percent)).join(" | ");
        println!("| {name} | {frames} | {} | {edits} |", percentile(&mut loaded.frames, 99));
    }
    for text in [
        "chomp 16x17",
        "chomp 3x20000",
        "takeaway(squares) 100000000",
        "takeaway(squares) 3000000 + nim 1",
        "octal(0.6) 1000000",
        "wythoff 12000,12000 + nim 1",
        "lattice(step 1,0; step 2,3; ray 3,1) 100000,100000",
        "catmouse(110x110)",
        "misere kayles 90",
    ] {
        println!("Cancelling {text}: {:.1?}", cancelling(text));
    }
}

/// As many frames as so many hours have at 60 a second, with the memory in use every six minutes.
/// It reads Linux's `/proc`.
pub fn hours(count: u32) {
    let (texts, mut random) =
        (panels().into_iter().flat_map(|(_, texts)| texts).collect::<Vec<_>>(), fastrand::Rng::with_seed(1));
    let (mut window, mut games) = (Window::opening(LaunchOptions::default()), texts.iter().cycle());
    for tenth in 1..=10 * count {
        while window.frames < tenth * 21_600 {
            Times::default().use_game(&mut window, games.next().expect("an endless cycle"), &mut random);
        }
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        println!(
            "{} minutes: {}",
            6 * tenth,
            status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or("not known")
        );
    }
}
