//! The figures of `docs/performance.md`.
//! `replay`, `hour` or `reach` as the argument picks a report in place of the timings.

mod boards;
mod export;
mod neighbours;
mod proofs;
mod reach;
mod replay;
mod rules;
mod screenless;
mod sprouts;

use divan::Bencher;
use egui::{Event, Key, Modifiers, PointerButton};
use nochance::internal::app::LaunchOptions;
use nochance::internal::catalog;
use nochance::internal::games::hackenbush::rules::{Edge, Hackenbush, Position};
use nochance::internal::games::wythoff::rules::Wythoff;
use nochance::internal::kit::position_graph::GraphLayoutQuestion;
use nochance::internal::lesson::bundled;
use nochance::internal::lesson::file::Lesson;
use nochance::internal::solver::questions::{CellValues, PieceValues, Question, Verdict, WinningMoves};
use nochance::internal::solver::table::Table;
use nochance::internal::solver::values::{OptionValues, ValueOf};
use nochance::internal::solver::{Answers, Budget, Game, Part, Play, Region, Side, Solver};
use screenless::{ON_THE_BOARD, Window, key};
use std::cell::RefCell;
use std::sync::Arc;

fn main() {
    let detail = std::env::args().nth(2).filter(|word| !word.starts_with('-')).unwrap_or_default();
    match std::env::args().nth(1).as_deref() {
        Some("replay") => replay::report(&detail),
        Some("hour") => replay::hours(detail.parse().unwrap_or(1)),
        Some("reach") => reach::report(&detail),
        _ => divan::main(),
    }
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

/// Every value up to `last`, read in runs as the plot and `table` read them.
fn heap_values(text: &str, last: u64) -> u64 {
    const RUN: u64 = 1 << 16;
    let (solver, game) = (Solver::default(), catalog::read_table(text).expect("game text").game);
    let table = Table::of(&game, 0).expect("a game on heaps");
    let meter = &mut solver.meter(Budget::default(), Arc::default());
    let runs = (0..=last).step_by(RUN as usize).map(|first| Region::exact(first..(first + RUN).min(last + 1), 0..1));
    runs.flat_map(|run| table.values(&run, &solver, meter).expect("within the budget")).map(|value| value.0).sum()
}

/// The codes are ones with no early period and few common values, which are the slowest.
const HEAP_GAMES: [&str; 6] = ["octal(0.007)", "octal(0.774)", "octal(0.6)", "grundy", "fibonacci", "takeaway(primes)"];

#[divan::bench(args = HEAP_GAMES, consts = [2000, 10_000], sample_count = 10)]
fn heap_values_under_new_rules<const LAST: u64>(text: &str) -> u64 {
    heap_values(text, LAST)
}

#[divan::bench(args = ["6,18,692,776,1481,1514,1523,1730,1857,2136,2183,2325,2462,2794", "1,3,4,7,9,12,13,17,19,22,25,28,30,2999"])]
fn subtraction_to_a_million(amounts: &str) -> u64 {
    heap_values(&format!("takeaway({amounts})"), 1_000_000)
}

#[divan::bench(sample_count = 2)]
fn octal_0_6_to_2_to_the_20() -> u64 {
    heap_values("octal(0.6)", 1 << 20)
}

#[divan::bench(sample_count = 5)]
fn every_move_of_misere_kayles_50() -> usize {
    from_nothing(&WinningMoves(catalog::read("misere kayles 50").expect("game text"))).len()
}

#[divan::bench(sample_count = 5)]
fn cat_and_mouse_50x50() -> usize {
    from_nothing(&WinningMoves(catalog::read("catmouse(50x50)").expect("game text"))).len()
}

/// From reading the file to the winning moves.
#[divan::bench(args = ["random", "chain"], sample_count = 3)]
fn edge_list_of_a_million(bencher: Bencher, shape: &str) {
    let mut random = fastrand::Rng::with_seed(1);
    let ends =
        |line: u32| if shape == "chain" { [line, line + 1] } else { [random.u32(..400_000), random.u32(..400_000)] };
    let file = tempfile::Builder::new().suffix(".csv").tempfile().expect("a file");
    let lines: String = (0..1_000_000).map(ends).map(|[from, to]| format!("n{from},n{to}\n")).collect();
    std::fs::write(file.path(), lines).expect("room for it");
    bencher.bench(|| {
        from_nothing(&WinningMoves(catalog::read(&format!("graph({})", file.path().display())).expect("game text")))
    });
}

/// A board with one new edge is pasted in. This times the frames until it is coloured.
#[divan::bench(sample_count = 50, sample_size = 1)]
fn edit_of_a_100_point_board(bencher: Bencher) {
    let (mut window, mut random) = (Window::new("catmouse(10x10)", Key::E), fastrand::Rng::with_seed(1));
    let mut made = 0;
    let grid = catalog::read("catmouse(10x10)").expect("game text");
    let grid = catalog::network(&grid.parts[0]).expect("a board");
    let edges = nochance::internal::network::notation::write(&grid, nochance::internal::network::notation::Sign::Line);
    bencher.bench_local(|| {
        made += 1;
        let text = format!("catmouse({edges} r1c{}-r{}c{})", made % 10 + 1, random.u8(3..=10), random.u8(1..=10));
        let before = window.app.game_state().game().clone();
        window.frame(vec![Event::Paste(text)]);
        window.frame(Vec::new());
        while window.app.is_busy() {
            window.frame(Vec::new());
        }
        assert!(before != *window.app.game_state().game(), "the pasted board is taken");
    });
}

/// A random tree on so many points above the ground, and further edges between random points.
fn random_drawing(points: u32, edges: u32, owners: &[Option<Side>], seed: u64) -> Game {
    let mut random = fastrand::Rng::with_seed(seed);
    // Only the first two points stand on the ground, so that a drawing with cycles is one piece.
    let lowest = |point: u32| u32::from(edges > points && point > 2);
    let mut ends: Vec<_> =
        (1..=points).map(|point| [random.u32(lowest(point)..if point == 2 { 1 } else { point }), point]).collect();
    while ends.len() < edges as usize {
        let pair =
            if ends.len() == points as usize { [1, 2] } else { [random.u32(1..=points), random.u32(1..=points)] };
        ends.extend((pair[0] < pair[1] && !ends.contains(&pair)).then_some(pair));
    }
    let edges: Vec<Edge> =
        ends.into_iter().map(|ends| Edge { ends, owner: owners[random.usize(..owners.len())] }).collect();
    Game::of(Part::new(Hackenbush, Position::standing(&edges).0), Play::Normal)
}

const COLOURS: [Option<Side>; 3] = [None, Some(Side::Left), Some(Side::Right)];

/// All that the window asks of a drawing, from an empty solver. Each sample is another drawing.
fn value_and_every_mark(bencher: Bencher, points: u32, edges: u32, owners: &[Option<Side>]) {
    let mut seeds = 0..;
    bencher.with_inputs(|| random_drawing(points, edges, owners, seeds.next().unwrap_or(0))).bench_local_values(
        |game| {
            let answers = Answers::waiting(Budget::default());
            for game in [Side::Left, Side::Right].map(|side| game.with_turn(side)) {
                assert!(
                    answers.ask(Verdict(game.clone())).done().is_some()
                        && answers.ask(WinningMoves(game)).done().is_some()
                );
            }
            match game.is_partizan() {
                true => assert!(
                    answers.ask(ValueOf(game.clone())).done().is_some()
                        && answers.ask(OptionValues(game, 0)).done().is_some()
                ),
                false => assert!(answers.ask(PieceValues(game.parts[0].clone())).done().is_some()),
            }
        },
    );
}

#[divan::bench(sample_count = 20)]
fn hackenbush_plain_forest_1000(bencher: Bencher) {
    value_and_every_mark(bencher, 1000, 1000, &COLOURS[..1]);
}

#[divan::bench(sample_count = 20)]
fn hackenbush_plain_with_cycles_500(bencher: Bencher) {
    value_and_every_mark(bencher, 250, 500, &COLOURS[..1]);
}

#[divan::bench(sample_count = 20)]
fn hackenbush_red_blue_forest_1000(bencher: Bencher) {
    value_and_every_mark(bencher, 1000, 1000, &COLOURS[1..]);
}

#[divan::bench(sample_count = 10)]
fn hackenbush_red_blue_with_cycles_26(bencher: Bencher) {
    value_and_every_mark(bencher, 13, 26, &COLOURS[1..]);
}

#[divan::bench(sample_count = 10)]
fn hackenbush_three_colours_20(bencher: Bencher) {
    value_and_every_mark(bencher, 11, 20, &COLOURS);
}

const PANELS: [&str; 8] = [
    "kayles 12",
    "chomp 2x2 + nim 3,4 + kayles 5",
    "takeaway 16",
    "nim 4,5,17",
    "wythoff 7,10",
    "chomp 4x7",
    "chomp 10x14",
    "hackenbush",
];

fn hovering(bencher: Bencher, text: &str, level: Key) {
    let forest = |edges| catalog::text(&random_drawing(edges, edges, &COLOURS[..1], 1));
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
const SIDES: [u64; 6] = [37, 125, 300, 700, 1200, 1_000_000];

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
    assert!(window.app.game_state().part_states()[0].view.viewport.is_some(), "the drag pans the lattice");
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

/// The frame that takes a key, and the one that shows what it did.
fn clicked(window: &mut Window, pressed: Key) {
    window.frame(key(pressed));
    window.frame(Vec::new());
}

fn presenting(lesson: usize) -> Window {
    let lesson = Some((bundled::all()[lesson].1.clone(), "lesson.toml".into()));
    Window::opening(LaunchOptions { lesson, present: true, ..LaunchOptions::default() })
}

/// Every click of a bundled lesson, forwards and then back; the slowest is the figure that counts.
#[divan::bench(args = [0, 1, 2, 3, 4, 5], sample_count = 200, sample_size = 1)]
fn click_of_a_lesson(bencher: Bencher, lesson: usize) {
    let clicks: usize = bundled::all()[lesson].1.scenes.iter().map(|scene| scene.steps.len() + 1).sum();
    let (window, mut made) = (RefCell::new(presenting(lesson)), 0);
    // Between clicks the lecturer speaks, and what is solved ahead gets done.
    bencher.with_inputs(|| window.borrow_mut().settle()).bench_local_values(|()| {
        made += 1;
        clicked(&mut window.borrow_mut(), if (made / clicks).is_multiple_of(2) { Key::PageDown } else { Key::PageUp });
    });
}

#[divan::bench(args = ["takeaway 16", "wythoff 7,10"], sample_count = 100, sample_size = 1)]
fn step_of_a_colouring(bencher: Bencher, text: &str) {
    let (mut window, mut made) = (Window::new(text, Key::H), 0);
    bencher.bench_local(|| {
        made += 1;
        clicked(&mut window, if made / 7 % 2 == 0 { Key::PageDown } else { Key::PageUp });
    });
}

/// 329 positions, and 330.
#[divan::bench(args = ["chomp 4x7", "nim 7,7,7,7"], sample_count = 20)]
fn graph_explored_and_laid_out(bencher: Bencher, text: &str) {
    let question = GraphLayoutQuestion { start: catalog::read(text).expect("game text"), opened: Vec::new() };
    bencher.bench(|| assert!(from_nothing(&question).games.len() >= 300));
}

#[divan::bench(sample_count = 300)]
fn frame_of_a_329_node_graph(bencher: Bencher) {
    let lesson = Lesson::parse("[[scene]]\ngame = 'chomp 4x7'\nview = 'graph'\nshow = 'outcome'").expect("a lesson");
    let mut window = Window::opening(LaunchOptions {
        lesson: Some((lesson, "graph.toml".into())),
        present: true,
        ..LaunchOptions::default()
    });
    window.settle();
    bencher.bench_local(|| window.stir());
}
