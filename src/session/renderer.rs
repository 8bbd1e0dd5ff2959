//! A game's state with all else that is needed to draw it.

use super::GameState;
use crate::catalog::{THUMBNAILS, entry_of, lone_entry};
use crate::figure::Rect;
use crate::kit::{DrawContext, InteractiveFigure, Pointing, ViewKind, reasons, sum, value_card};
use crate::solver::table::Table;
use crate::solver::{Answers, Game};

/// Draws a state. It bundles the state with the solver's answers and the pointer.
#[derive(Clone, Copy)]
pub struct Renderer<'a> {
    pub state: &'a GameState,
    /// The game that boards are sized for.
    pub start: &'a Game,
    pub pointing: &'a Pointing,
    pub answers: &'a Answers,
    pub presenting: bool,
    /// See [`DrawContext::grain`].
    pub grain: f64,
}

impl<'a> Renderer<'a> {
    /// A renderer with nothing pointed at.
    pub fn of(state: &'a GameState, answers: &'a Answers, presenting: bool) -> Self {
        Self {
            state,
            start: &state.line()[0],
            pointing: Pointing::NOTHING,
            answers,
            presenting,
            grain: DrawContext::SCREEN_GRAIN,
        }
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
            view_kind: super::proof::view_kind(state),
            presenting: self.presenting,
            pointed_move: state.pointed(),
            explained_move: None,
            grain: self.grain,
            index,
            view_state: &state.part_states()[index].view,
            dyn_state: &state.part_states()[index].board,
            mode: state.mode(),
            playable: state.is_playable(),
            pointing: self.pointing,
            visible: state.visible(self.answers),
        }
    }

    /// The table of a game on heaps that is no sum.
    pub fn heap_table(self) -> Option<Table> {
        let game = self.state.game();
        let part = game.lone_part()?;
        if entry_of(part).notation.axes(part).names.len() == 1
            && !(game.may_cycle() || game.may_draw() || game.is_partizan())
        {
            Table::of(game, 0)
        } else {
            None
        }
    }

    /// Draws the reasons for a value that was asked about, or else the game's own table, from the top of the frame.
    /// Also returns the height that it took.
    pub fn table(self, frame: Rect) -> (InteractiveFigure, f64) {
        let (mut picture, context) = (InteractiveFigure::default(), self.context(0));
        let height = reasons::table(&context, THUMBNAILS, frame, &mut picture).unwrap_or_else(|| {
            let card = value_card::draw(&context, frame, &mut picture);
            let below = Rect { y0: frame.y0 + card, y1: frame.y1.max(frame.y0 + card), ..frame };
            card + match lone_entry(context.game) {
                Some(entry) => entry.board.table(context, below, &mut picture),
                None => sum::table(&context, below, &mut picture),
            }
        });
        (picture, height)
    }

    /// Whether the boards mark moves by the four outcome classes. With draws those say too little of a move, but a
    /// table, in which it is nobody's turn, has nothing else.
    pub fn has_class_marks(self) -> bool {
        let start = &self.state.line()[0];
        start.is_partizan()
            && start
                .parts
                .iter()
                .map(entry_of)
                .any(|entry| entry.has_class_marks && (entry.tabulated.is_some() || !start.may_draw()))
            && !matches!(self.state.view_kind(), ViewKind::Graph | ViewKind::Replies)
    }

    /// What a move is called in this game.
    pub fn move_word(self) -> &'static str {
        lone_entry(self.state.game()).map_or("move", |entry| entry.move_word)
    }
}
