//! A game of the list, with its types erased.

use crate::boards::{Board, Mode, Preset, Setting, Sketch, View};
use crate::figure::{Ink, Pen, Rect};
use crate::games::text::{Reader, TextError};
use crate::solver::{Erased, Part};
use std::marker::PhantomData;

/// [`Board`] and its supertraits for any game. A part of another game gets an empty answer.
pub trait Kind: Sync {
    fn names(&self) -> &'static [&'static str];
    fn title(&self) -> &'static str;
    fn move_word(&self) -> &'static str;
    fn marks(&self) -> &'static str;
    fn gestures(&self, mode: Mode) -> &'static str;
    fn icon(&self, pen: &mut Pen, ink: Ink);
    fn presets(&self) -> Vec<Preset>;
    fn sample(&self, random: &mut fastrand::Rng) -> Part;
    fn read(&self, reader: &mut Reader) -> Result<Part, TextError>;
    fn owns(&self, part: &Part) -> bool;
    /// The name with its options.
    fn rules_text(&self, part: &Part) -> String;
    fn position_text(&self, part: &Part) -> String;
    fn position_name(&self, part: &Part) -> String;
    fn move_text(&self, part: &Part, chosen: &Erased) -> String;
    fn how_to_play(&self, part: &Part) -> String;
    fn draw(&self, setting: Setting, frame: Rect, sketch: &mut Sketch);
    fn table(&self, setting: Setting, frame: Rect, sketch: &mut Sketch) -> f64;

    fn text(&self, part: &Part) -> String {
        format!("{} {}", self.rules_text(part), self.position_text(part))
    }
}

pub(super) struct Listed<B>(PhantomData<B>);

pub(super) const fn listed<B: Board>() -> Listed<B> {
    Listed(PhantomData)
}

fn with<B: Board, T: Default>(part: &Part, answer: impl FnOnce(&B, &B::Position) -> T) -> T {
    part.get::<B>().map(|(rules, at)| answer(rules, at)).unwrap_or_default()
}

impl<B: Board> Kind for Listed<B> {
    fn names(&self) -> &'static [&'static str] {
        B::NAMES
    }

    fn title(&self) -> &'static str {
        B::TITLE
    }

    fn move_word(&self) -> &'static str {
        B::MOVE
    }

    fn marks(&self) -> &'static str {
        B::MARKS
    }

    fn gestures(&self, mode: Mode) -> &'static str {
        B::gestures(mode)
    }

    fn icon(&self, pen: &mut Pen, ink: Ink) {
        B::icon(pen, ink);
    }

    fn presets(&self) -> Vec<Preset> {
        B::presets()
    }

    fn sample(&self, random: &mut fastrand::Rng) -> Part {
        let (rules, at) = B::sample(random);
        Part::new(rules, at)
    }

    fn read(&self, reader: &mut Reader) -> Result<Part, TextError> {
        B::read(reader).map(|(rules, at)| Part::new(rules, at))
    }

    fn owns(&self, part: &Part) -> bool {
        part.get::<B>().is_some()
    }

    fn rules_text(&self, part: &Part) -> String {
        with(part, |rules: &B, _| format!("{}{}", B::NAMES[0], rules.options_text()))
    }

    fn position_text(&self, part: &Part) -> String {
        with(part, B::position_text)
    }

    fn position_name(&self, part: &Part) -> String {
        with(part, B::position_name)
    }

    fn move_text(&self, part: &Part, chosen: &Erased) -> String {
        with(part, |rules: &B, at| chosen.get().map(|chosen| rules.move_text(at, chosen)).unwrap_or_default())
    }

    fn how_to_play(&self, part: &Part) -> String {
        with(part, |rules: &B, _| rules.how_to_play())
    }

    fn draw(&self, setting: Setting, frame: Rect, sketch: &mut Sketch) {
        if let Some(view) = View::new(setting) {
            B::draw(&view, frame, sketch);
        }
    }

    fn table(&self, setting: Setting, frame: Rect, sketch: &mut Sketch) -> f64 {
        View::new(setting).map_or(0.0, |view| B::table(&view, frame, sketch))
    }
}
