//! PartState a state: its boards side by side, and its table.

use super::{GameState, conjecture, pin};
use crate::catalog::{self, THUMBNAILS, entry_of, lone_entry};
use crate::figure::Rect;
use crate::kit::{DrawContext, InteractiveFigure, Pointing, ViewKind, mex, position_graph, replies, sequence, sum};
use crate::solver::table::Table;
use crate::solver::{Answers, Game, Play};

/// A state as someone sees it.
#[derive(Clone, Copy)]
pub struct Renderer<'a> {
    pub state: &'a GameState,
    /// The game that boards are sized for.
    pub start: &'a Game,
    pub pointing: &'a Pointing,
    pub answers: &'a Answers,
    pub presenting: bool,
}

impl<'a> Renderer<'a> {
    /// With nothing pointed at.
    pub fn of(state: &'a GameState, answers: &'a Answers, presenting: bool) -> Self {
        Self { state, start: &state.line()[0], pointing: Pointing::NOTHING, answers, presenting }
    }

    pub fn context(self, index: usize) -> DrawContext<'a> {
        let state = self.state;
        DrawContext {
            game: state.game(),
            start: self.start,
            path: &state.line()[..=state.shown()],
            played: &state.moves()[..state.shown()],
            pinned: state.pinned(),
            played_next: state.moves().get(state.shown()),
            opened: state.opened(),
            guesses: state.guesses(),
            view_kind: state.view_kind(),
            presenting: self.presenting,
            pointed_move: state.pointed(),
            index,
            view_state: &state.part_states()[index].view,
            dyn_state: &state.part_states()[index].board,
            mode: state.mode(),
            playable: state.is_playable(),
            pointing: self.pointing,
            visible: state.visible(self.answers),
        }
    }

    pub fn boards(self, frame: Rect) -> InteractiveFigure {
        let picture = self.boards_on_scale(frame, None);
        let picture = if picture.was_rescaled { self.boards_on_scale(frame, picture.largest_value) } else { picture };
        InteractiveFigure { frame, ..picture }
    }

    fn boards_on_scale(self, whole: Rect, largest_value: Option<u64>) -> InteractiveFigure {
        let mut picture = InteractiveFigure {
            largest_value,
            may_draw: self.state.line()[0].may_draw(),
            is_misere: self.state.game().play == Play::Misere,
            ..InteractiveFigure::default()
        };
        let above = conjecture::room_beside_note(self.state, whole);
        let frame = pin::room_beside_note(self.state, above);
        match self.state.view_kind() {
            ViewKind::Graph => position_graph::draw(&self.context(0), THUMBNAILS, frame, &mut picture),
            ViewKind::Replies => replies::draw(&self.context(0), THUMBNAILS, frame, &mut picture),
            ViewKind::Sequence if let Some(table) = self.heap_table() => {
                sequence::draw(&self.context(0), table, frame, &mut picture)
            }
            ViewKind::Table if let (table, 1.0..) = self.table(frame) => return table,
            ViewKind::Beside if let Some(before) = pin::beside(self.state) => {
                pin::draw_beside(self, &before, frame, &mut picture)
            }
            _ => self.parts(frame, &mut picture),
        }
        pin::mark_changes(self, above, &mut picture);
        conjecture::mark(self, whole, &mut picture);
        picture
    }

    /// The table of a game on heaps that is no sum.
    pub fn heap_table(self) -> Option<Table> {
        let part = self
            .state
            .game()
            .lone_part()
            .filter(|part| entry_of(part).notation.axes(part).names.len() == 1 && !self.state.game().may_cycle());
        part.and_then(|_| Table::of(self.state.game(), 0))
    }

    fn parts(self, frame: Rect, picture: &mut InteractiveFigure) {
        let parts = &self.state.game().parts;
        let name = |index: usize| catalog::public_text(&Game::of(parts[index].clone(), Play::Normal));
        let frames =
            if parts.len() == 1 { Some(vec![frame]) } else { sum::draw(&self.context(0), name, frame, picture) };
        let Some(frames) = frames else {
            let limit = format!("A sum of {} games: too many to draw here.", parts.len());
            return picture.summary(frame, &catalog::public_text(self.state.game()), &limit);
        };
        for (index, (part, own)) in parts.iter().zip(frames).enumerate() {
            picture.part = index;
            entry_of(part).board.draw(self.context(index), own, picture);
        }
    }

    /// The reasons for a value that was asked about, or else the game's own table, drawn from the top of the frame, with its height.
    pub fn table(self, frame: Rect) -> (InteractiveFigure, f64) {
        let (mut picture, context) = (InteractiveFigure::default(), self.context(0));
        let height =
            mex::table(&context, THUMBNAILS, frame, &mut picture).unwrap_or_else(|| match lone_entry(context.game) {
                Some(entry) => entry.board.table(context, frame, &mut picture),
                None => sum::table(&context, frame, &mut picture),
            });
        (picture, height)
    }

    /// What a move is called in this game.
    pub fn move_word(self) -> &'static str {
        lone_entry(self.state.game()).map_or("move", |entry| entry.move_word)
    }
}
