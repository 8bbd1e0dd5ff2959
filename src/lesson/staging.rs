//! Drawing a stage: its boards side by side, and its table.

use super::Stage;
use crate::boards::{Lens, Pointing, Setting, Sketch, graph, replies};
use crate::catalog::{self, PORTRAITS, kind_of, lone_kind};
use crate::figure::{Ink, Point, Rect, Type};
use crate::solver::{Answers, Game};

/// The least room that a board of a sum is drawn in.
const LEAST_WIDTH: f64 = 230.0;
const LEAST_HEIGHT: f64 = 240.0;
const GAP: f64 = 32.0;

/// A stage as someone sees it.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub stage: &'a Stage,
    /// The game that boards are sized for.
    pub start: &'a Game,
    pub pointing: &'a Pointing,
    pub answers: &'a Answers,
    pub presenting: bool,
}

impl<'a> Showing<'a> {
    /// With nothing pointed at.
    pub fn of(stage: &'a Stage, answers: &'a Answers, presenting: bool) -> Self {
        Self { stage, start: &stage.line()[0], pointing: Pointing::NOTHING, answers, presenting }
    }

    pub fn setting(self, index: usize) -> Setting<'a> {
        let stage = self.stage;
        Setting {
            game: stage.game(),
            start: self.start,
            path: &stage.line()[..=stage.shown()],
            played_next: stage.moves().get(stage.shown()),
            opened: stage.opened(),
            guesses: stage.guesses(),
            lens: stage.lens(),
            presenting: self.presenting,
            pointed_move: stage.pointed(),
            index,
            drawing: &stage.drawings()[index],
            mode: stage.mode(),
            playable: stage.is_playable(),
            pointing: self.pointing,
            insight: stage.insight(self.answers),
        }
    }

    pub fn boards(self, frame: Rect) -> Sketch {
        let mut sketch = Sketch::default();
        match self.stage.lens() {
            Lens::Graph => graph::draw(&self.setting(0), PORTRAITS, frame, &mut sketch),
            Lens::Replies => replies::draw(&self.setting(0), PORTRAITS, frame, &mut sketch),
            Lens::Table if let (table, 1.0..) = self.table(frame) => return table,
            _ => return self.parts(frame),
        }
        sketch
    }

    fn parts(self, frame: Rect) -> Sketch {
        let mut sketch = Sketch::default();
        let parts = &self.stage.game().parts;
        let Some(frames) = share_out(frame, parts.len(), if self.presenting { 0.55 } else { 1.0 }) else {
            sketch.summary(
                frame,
                &catalog::text(self.stage.game()),
                &format!("A sum of {} games: too many to draw here.", parts.len()),
            );
            return sketch;
        };
        for (index, (part, own)) in parts.iter().zip(frames).enumerate() {
            sketch.part = index;
            kind_of(part).draw(self.setting(index), own, &mut sketch);
            if index > 0 {
                let between = if own.x0 > frame.x0 {
                    Point::new(own.x0 - GAP / 2.0, own.center().y)
                } else {
                    Point::new(frame.center().x, own.y0 - GAP / 2.0)
                };
                sketch.figure.text(between, "+", Type::new(26.0, Ink::Quiet).centred());
            }
        }
        sketch
    }

    /// The game's own table, drawn from the top of the frame, with its height.
    pub fn table(self, frame: Rect) -> (Sketch, f64) {
        let mut sketch = Sketch::default();
        let height = lone_kind(self.stage.game()).map_or(0.0, |kind| kind.table(self.setting(0), frame, &mut sketch));
        (sketch, height)
    }

    /// What a move is called in this game.
    pub fn move_word(self) -> &'static str {
        lone_kind(self.stage.game()).map_or("move", |kind| kind.move_word())
    }
}

/// A frame for each part, in rows; `None` if they would be too small.
fn share_out(frame: Rect, parts: usize, squeeze: f64) -> Option<Vec<Rect>> {
    let fitting = |length: f64, least: f64| (((length + GAP) / (least * squeeze + GAP)) as usize).max(1);
    let rows = parts.div_ceil(fitting(frame.width(), LEAST_WIDTH));
    if rows > fitting(frame.height(), LEAST_HEIGHT) {
        return None;
    }
    let columns = parts.div_ceil(rows);
    let (width, height) = ((frame.width() + GAP) / columns as f64, (frame.height() + GAP) / rows as f64);
    let place = |index: usize| frame.origin() + ((index % columns) as f64 * width, (index / columns) as f64 * height);
    Some((0..parts).map(|index| Rect::from_origin_size(place(index), (width - GAP, height - GAP))).collect())
}
