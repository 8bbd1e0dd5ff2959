//! The figures of `docs/performance.md`.

use divan::Bencher;
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use nochance::internal::app::{App, Opening};
use nochance::internal::catalog;
use nochance::internal::games::hackenbush::{Forest, Hackenbush};
use nochance::internal::games::wythoff::Wythoff;
use nochance::internal::solver::questions::{CellValues, PieceValues, Question, Verdict, WinningMoves};
use nochance::internal::solver::{Answers, Budget, Game, Part, Play, Region, Solver};
use std::sync::Arc;

fn main() {
    divan::main();
}

fn from_nothing<Q: Question>(question: &Q) -> Q::Answer {
    let solver = Solver::default();
    question.answer(&solver, &mut solver.meter(Budget::default(), Arc::default())).expect("within the budget")
}

#[divan::bench]
fn every_square_of_chomp_10x14(bencher: Bencher) {
    let question = WinningMoves(catalog::read("chomp 10x14").expect("game text"));
    bencher.bench(|| from_nothing(&question));
}

#[divan::bench]
fn wythoff_values_1024x1024() -> usize {
    from_nothing(&CellValues(Wythoff, Region::exact(0..1024, 0..1024))).len()
}

fn random_forest(edges: u32) -> Forest {
    let mut random = fastrand::Rng::with_seed(1);
    let pairs: Vec<_> = (1..=edges).map(|point| [random.u32(0..point), point]).collect();
    Forest::join(&pairs).expect("each point hangs on an earlier one")
}

#[divan::bench]
fn forest_of_1000_edges_grown_and_recoloured(bencher: Bencher) {
    let forest = random_forest(999);
    bencher.bench(|| {
        let (part, answers) = (Part::new(Hackenbush, forest.grown(Some(500))), Answers::waiting(Budget::default()));
        let game = Game::of(part.clone(), Play::Normal);
        (answers.ask(Verdict(game.clone())), answers.ask(WinningMoves(game)), answers.ask(PieceValues(part)))
    });
}

/// The window at 1920x1080, without a screen.
struct Window {
    context: Context,
    app: App,
    frames: u32,
}

const ON_THE_BOARD: Pos2 = pos2(1200.0, 300.0);

impl Window {
    fn new(text: &str, level: Key) -> Self {
        let context = Context::default();
        let app = App::new(&context, Opening { game: catalog::read(text).ok(), ..Opening::default() });
        let mut window = Self { context, app, frames: 0 };
        window.frame(vec![Event::Key {
            key: level,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        }]);
        while window.frames < 60 || window.app.is_busy() {
            window.frame(vec![Event::PointerMoved(ON_THE_BOARD)]);
        }
        window
    }

    /// Lays out and tessellates one frame.
    fn frame(&mut self, events: Vec<Event>) -> usize {
        self.frames += 1;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        let input = RawInput { screen_rect, time: Some(f64::from(self.frames) / 60.0), events, ..RawInput::default() };
        let mut output = self.context.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        self.context.tessellate(output.shapes, output.pixels_per_point).len()
    }

    /// A frame in which the pointer has moved on, to and fro along a diagonal.
    fn stir(&mut self) -> usize {
        let along = (self.frames % 80).abs_diff(40) as f32 * 5.0;
        self.frame(vec![Event::PointerMoved(ON_THE_BOARD + vec2(-along, along))])
    }
}

const PANELS: [&str; 6] = ["takeaway 16", "nim 4,5,17", "wythoff 7,10", "chomp 4x7", "chomp 10x14", "hackenbush"];

fn hovering(bencher: Bencher, text: &str, level: Key) {
    let forest = |edges| catalog::text(&Game::of(Part::new(Hackenbush, random_forest(edges)), Play::Normal));
    let mut window = Window::new(&if text == "hackenbush" { forest(1000) } else { text.into() }, level);
    bencher.bench_local(|| window.stir());
}

#[divan::bench(args = PANELS, sample_count = 300)]
fn frame_with_outcomes(bencher: Bencher, text: &str) {
    hovering(bencher, text, Key::O);
}

#[divan::bench(args = PANELS, sample_count = 300)]
fn frame_with_values(bencher: Bencher, text: &str) {
    hovering(bencher, text, Key::V);
}

/// From the most numbered cells and the most shaped ones, to a million a side.
const SIDES: [u64; 5] = [37, 125, 300, 1200, 1_000_000];

fn panning(bencher: Bencher, side: u64, level: Key) {
    let mut window = Window::new(&format!("wythoff {},{side}", side / 3), level);
    window.frame(vec![Event::PointerButton {
        pos: ON_THE_BOARD,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    }]);
    while window.frames < 300 || window.app.is_busy() {
        window.stir();
    }
    assert!(window.app.stage().drawings()[0].viewport.is_some(), "the drag pans the lattice");
    bencher.bench_local(|| window.stir());
}

#[divan::bench(args = SIDES, sample_count = 300)]
fn frame_panning_outcomes(bencher: Bencher, side: u64) {
    panning(bencher, side, Key::O);
}

#[divan::bench(args = SIDES, sample_count = 300)]
fn frame_panning_values(bencher: Bencher, side: u64) {
    panning(bencher, side, Key::V);
}
