//! Exports, from an empty solver to the bytes of the file.

use nochance::internal::catalog;
use nochance::internal::export::{AspectRatio, Copies, Export, Format, Subject, Worksheet, poster};
use nochance::internal::kit::ViewState;
use nochance::internal::kit::lattice::Viewport;
use nochance::internal::kit::{Level, PartState};
use nochance::internal::lesson::bundled;
use nochance::internal::session::{Action, GameState};
use nochance::internal::solver::{Answers, Budget};

fn bytes(subject: Subject, format: Format) -> usize {
    Export::of(subject).make(format, &mut Answers::waiting(Budget::default())).expect("an export").len()
}

fn lattice(cells: f64, level: Level) -> Subject {
    let drawing = PartState {
        view: ViewState { viewport: Some(Viewport::from_origin(cells)), ..ViewState::default() },
        ..PartState::default()
    };
    let mut state = GameState::new(catalog::read("wythoff 7,10").expect("game text"), vec![drawing]);
    state.apply(Action::SetLevel(level));
    Subject::Figure(poster::Poster::of(state))
}

/// The busiest of the usual figures: a lattice with a number on each of some 570 tiles.
#[divan::bench(args = Format::FIGURES, sample_count = 20)]
fn figure(format: &Format) -> usize {
    bytes(lattice(22.0, Level::Values), *format)
}

#[divan::bench(args = [Format::Svg, Format::Pdf], sample_count = 10)]
fn lattice_1000(format: Format) {
    assert!([Level::Outcome, Level::Values].into_iter().all(|level| bytes(lattice(1000.0, level), format) < 2_000_000));
}

#[divan::bench(args = [0, 1, 2, 3, 4, 5], sample_count = 3)]
fn deck(lesson: usize) -> usize {
    bytes(
        Subject::Deck { lesson: bundled::all()[lesson].1.clone(), shape: AspectRatio::Wide, has_notes: false },
        Format::Pdf,
    )
}

#[divan::bench(args = [false, true], sample_count = 3)]
fn copies_200(is_key: bool) -> usize {
    let mut sheet = Worksheet::of_lesson(&bundled::all()[0].1).expect("a sound lesson");
    sheet.is_key = is_key;
    sheet.copies = Some(Copies::numbered(200, 1));
    bytes(Subject::Worksheet(sheet), Format::Pdf)
}
