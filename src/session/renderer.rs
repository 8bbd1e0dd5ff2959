//! Drawing a stage: its boards side by side, and its table.

use super::{Stage, conjecture, pin};
use crate::catalog::{self, PORTRAITS, kind_of, lone_kind};
use crate::figure::Rect;
use crate::kit::{Lens, Pointing, Setting, Sketch, mex, position_graph, replies, sequence, sum};
use crate::solver::table::Table;
use crate::solver::{Answers, Game, Play};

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
            played: &stage.moves()[..stage.shown()],
            pinned: stage.pinned(),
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
        let sketch = self.boards_on_scale(frame, None);
        let sketch = if sketch.was_rescaled { self.boards_on_scale(frame, sketch.largest_value) } else { sketch };
        Sketch { frame, ..sketch }
    }

    fn boards_on_scale(self, whole: Rect, largest_value: Option<u64>) -> Sketch {
        let mut sketch = Sketch {
            largest_value,
            may_draw: self.stage.line()[0].may_draw(),
            is_misere: self.stage.game().play == Play::Misere,
            ..Sketch::default()
        };
        let above = conjecture::room_beside_note(self.stage, whole);
        let frame = pin::room_beside_note(self.stage, above);
        match self.stage.lens() {
            Lens::Graph => position_graph::draw(&self.setting(0), PORTRAITS, frame, &mut sketch),
            Lens::Replies => replies::draw(&self.setting(0), PORTRAITS, frame, &mut sketch),
            Lens::Sequence if let Some(table) = self.heap_table() => {
                sequence::draw(&self.setting(0), table, frame, &mut sketch)
            }
            Lens::Table if let (table, 1.0..) = self.table(frame) => return table,
            Lens::Beside if let Some(before) = pin::beside(self.stage) => {
                pin::draw_beside(self, &before, frame, &mut sketch)
            }
            _ => self.parts(frame, &mut sketch),
        }
        pin::mark_changes(self, above, &mut sketch);
        conjecture::mark(self, whole, &mut sketch);
        sketch
    }

    /// The table of a game on heaps that is no sum.
    pub fn heap_table(self) -> Option<Table> {
        let part = self
            .stage
            .game()
            .lone_part()
            .filter(|part| kind_of(part).axes(part).names.len() == 1 && !self.stage.game().may_cycle());
        part.and_then(|_| Table::of(self.stage.game(), 0))
    }

    fn parts(self, frame: Rect, sketch: &mut Sketch) {
        let parts = &self.stage.game().parts;
        let name = |index: usize| catalog::public_text(&Game::of(parts[index].clone(), Play::Normal));
        let frames =
            if parts.len() == 1 { Some(vec![frame]) } else { sum::draw(&self.setting(0), name, frame, sketch) };
        let Some(frames) = frames else {
            let limit = format!("A sum of {} games: too many to draw here.", parts.len());
            return sketch.summary(frame, &catalog::public_text(self.stage.game()), &limit);
        };
        for (index, (part, own)) in parts.iter().zip(frames).enumerate() {
            sketch.part = index;
            kind_of(part).draw(self.setting(index), own, sketch);
        }
    }

    /// The reasons for a value that was asked about, or else the game's own table, drawn from the top of the frame, with its height.
    pub fn table(self, frame: Rect) -> (Sketch, f64) {
        let (mut sketch, setting) = (Sketch::default(), self.setting(0));
        let height =
            mex::table(&setting, PORTRAITS, frame, &mut sketch).unwrap_or_else(|| match lone_kind(setting.game) {
                Some(kind) => kind.table(setting, frame, &mut sketch),
                None => sum::table(&setting, frame, &mut sketch),
            });
        (sketch, height)
    }

    /// What a move is called in this game.
    pub fn move_word(self) -> &'static str {
        lone_kind(self.stage.game()).map_or("move", |kind| kind.move_word())
    }
}
