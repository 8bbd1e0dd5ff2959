//! The information that a board is given while it draws.

use super::explanation::CommonOverlay;
use super::{Board, Colouring, DynState, Guesses, Intent, Notation, PenStroke, ViewState, VisibleAnswers};
use crate::figure::Figure;
use crate::figure::Id;
use crate::figure::Motion;
use crate::figure::Point;
use crate::solver::{Erased, Game, Move, Part, Region, Rules, RulesExt};
use crate::text::capitalised;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Play,
    Edit,
    /// A click colours a position by hand.
    Guess,
}

/// Which picture of a game is shown. A board that has no such picture shows its usual one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ViewKind {
    #[default]
    Board,
    /// Only what the game is played with: pennies, animals.
    Pieces,
    /// Only the number line or the lattice.
    Positions,
    /// The pieces beside the positions, even while presenting.
    Both,
    /// Only the game's own table.
    Table,
    Graph,
    /// The value of every heap, plotted and wrapped into rows.
    Sequence,
    /// Every move beside its refutation.
    Replies,
    /// A lattice for two of three or more numbers, with a slider for each of the others.
    Slices,
    /// Pictures to choose from, such as all the green positions.
    Gallery,
    /// The stops at every temperature, for each part and for their sum.
    Thermograph,
    /// The pinned colouring beside the present one.
    Beside,
}

/// What the pointer or the keyboard rests on, anywhere in the window.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pointing {
    pub target: Option<Id>,
    /// What a click would do, and in which part.
    pub intent: Option<(usize, Intent)>,
}

impl Pointing {
    pub const NOTHING: &Self = &Self { target: None, intent: None };
}

/// The circumstances in which one part of a game is drawn.
#[derive(Clone, Copy)]
pub struct DrawContext<'a> {
    pub game: &'a Game,
    /// The game that boards are sized for, so that nothing shifts during play or a drag.
    pub start: &'a Game,
    /// The games played through, from the start to `game`.
    pub path: &'a [Game],
    /// The moves between those games.
    pub played: &'a [Move],
    /// A game whose rules and play the colours are compared with.
    pub pinned: Option<&'a Game>,
    /// While the user looks back at an earlier position, the move that was played from it.
    pub played_next: Option<&'a Move>,
    /// A move that a lesson points at.
    pub pointed_move: Option<&'a Move>,
    /// The move that an explanation ends at.
    pub explained_move: Option<&'a Move>,
    /// The nodes opened in a graph too large to draw whole.
    pub opened: &'a [Game],
    pub guesses: &'a Guesses,
    pub view_kind: ViewKind,
    /// Whether the figure is shown to an audience, and so leaves out controls and small details.
    pub presenting: bool,
    /// The smallest thing worth drawing, in points. Smaller cells are gathered into blocks.
    pub grain: f64,
    pub index: usize,
    pub view_state: &'a ViewState,
    /// The board's own state. [`View::board_state`] returns it with its real type.
    pub dyn_state: &'a DynState,
    pub mode: Mode,
    /// Whether a person may move now.
    pub playable: bool,
    pub pointing: &'a Pointing,
    pub visible: VisibleAnswers<'a>,
}

impl<'a> DrawContext<'a> {
    /// The [`Self::grain`] of a screen.
    pub const SCREEN_GRAIN: f64 = 3.0;

    /// Whether the token is drawn.
    /// It is hidden by an overlay, during a proof, for guessing, and for a presented colouring.
    pub fn shows_token(&self) -> bool {
        self.visible.overlay(CommonOverlay::NoToken) == 0
            && self.visible.overlay(CommonOverlay::Proof) == 0
            && !(self.presenting && self.visible.step().is_some())
    }

    /// While guessing, a click on the token is a guess at its cell.
    pub fn can_drag_token(&self) -> bool {
        self.shows_token() && self.mode != Mode::Guess
    }

    /// Draws the token. It steps aside from a cell that is guessed at or coloured step by step.
    pub fn draw_token(&self, figure: &mut Figure, id: Id, centre: Point, size: f64) {
        let stands_aside = self.mode == Mode::Guess || self.visible.step().is_some();
        let (centre, size) =
            if stands_aside { (centre + (0.38 * size, -0.36 * size), 0.66 * size) } else { (centre, size) };
        figure.actor(id, Motion::Slide, centre, |figure| figure.pawn(centre, size));
    }

    pub fn shows_moves(&self) -> bool {
        self.can_drag_token()
            && self.visible.overlay(CommonOverlay::NoMoves) == 0
            && self.visible.step().is_none()
            && self.visible.why().is_none()
    }

    /// Like [`VisibleAnswers::revealing_summands`], but reveals nothing extra while presenting.
    pub fn revealing_summands(&self) -> VisibleAnswers<'a> {
        if self.presenting { self.visible } else { self.visible.revealing_summands() }
    }
}

/// A [`DrawContext`] with the part's own types.
pub struct View<'a, R: Rules> {
    pub rules: &'a R,
    pub at: &'a R::Position,
    pub sized_for: &'a R::Position,
    context: DrawContext<'a>,
}

impl<'a, R: Rules> std::ops::Deref for View<'a, R> {
    type Target = DrawContext<'a>;

    fn deref(&self) -> &DrawContext<'a> {
        &self.context
    }
}

impl<'a, R: Notation> View<'a, R> {
    /// `None` if the part is of another game.
    pub fn new(context: DrawContext<'a>) -> Option<Self> {
        let (rules, at) = context.game.parts[context.index].get::<R>()?;
        let start = context.start.parts.get(context.index).and_then(Part::get::<R>);
        Some(Self { rules, at, sized_for: start.map_or(at, |(_, start)| start), context })
    }

    pub fn part(&self) -> &'a Part {
        &self.context.game.parts[self.index]
    }

    pub fn editing(&self) -> bool {
        self.mode == Mode::Edit
    }

    pub fn hovers(&self, id: Id) -> bool {
        self.pointing.target == Some(id)
    }

    fn pointed(&self) -> Option<&'a Intent> {
        self.context.pointing.intent.as_ref().filter(|(part, _)| *part == self.index).map(|(_, intent)| intent)
    }

    pub fn stroke(&self) -> Option<&'a PenStroke> {
        if let Intent::Stroke(stroke) = self.pointed()? { Some(stroke) } else { None }
    }

    /// The move that is being considered.
    pub fn previewed(&self) -> Option<&'a R::Move> {
        match self.pointed() {
            Some(Intent::Move(chosen) | Intent::Show(chosen) | Intent::Draft(Some(chosen))) => chosen.get(),
            None | Some(Intent::Draft(None)) => {
                self.pointed_move.or(self.explained_move).filter(|chosen| chosen.part == self.index)?.within.get()
            }
            Some(_) => None,
        }
    }

    /// The position that a click would change this one into.
    pub fn pointed_change(&self) -> Option<R::Position> {
        match self.pointed() {
            Some(Intent::Edit(part, _)) => Some(part.get::<R>()?.1.clone()),
            _ => Some(self.rules.after(self.at, self.previewed()?)),
        }
    }

    /// The position that a click would lead to or tell about.
    pub fn pointed_position(&self) -> Option<R::Position> {
        match self.pointed() {
            Some(Intent::Inspect(part)) => Some(part.get::<R>()?.1.clone()),
            Some(Intent::WhyNext(game)) if game.parts.len() == self.game.parts.len() => {
                Some(game.parts[self.index].get::<R>()?.1.clone())
            }
            _ => self.pointed_change(),
        }
    }

    /// Returns a function from a legal move to its intent: to play it, or in Edit to start from its result.
    pub fn choosing(&self) -> impl Fn(&R::Move) -> Option<Intent> + Clone + use<R> {
        let (part, mode, playable) = (self.part().clone(), self.mode, self.playable);
        move |chosen| match mode {
            Mode::Play | Mode::Guess => playable.then(|| Intent::Move(Erased::new(chosen.clone()))),
            Mode::Edit => {
                part.get::<R>().map(|(rules, at)| Intent::Edit(Part::new(rules.clone(), rules.after(at, chosen)), None))
            }
        }
    }

    /// Returns a function from a position to the mover's move that leaves it. It may miss one among very many.
    pub fn move_finder(&self) -> impl Fn(&R::Position) -> Option<R::Move> + Clone + use<R> {
        let (rules, at, turn) = (self.rules.clone(), self.at.clone(), self.game.turn);
        move |to| match rules.properties().partizan {
            Some(_) => {
                rules.own_moves(&at, turn).take(super::MOST_MOVES_TRIED).find(|chosen| rules.after(&at, chosen) == *to)
            }
            None => rules.move_between_bounded(&at, to),
        }
    }

    /// The line of the game's rule file that is pointed at.
    pub fn pointed_line(&self) -> Option<usize> {
        if let Intent::ShowLine(line) = self.pointed()? { Some(*line) } else { None }
    }

    /// Returns a function from a position to the intent of starting from it under the same rules.
    pub fn setting_up(&self) -> impl Fn(R::Position) -> Option<Intent> + Clone + use<R> {
        let rules = self.rules.clone();
        move |at| Some(Intent::Edit(Part::new(rules.clone(), at), None))
    }

    pub fn move_name(&self, chosen: &R::Move) -> String {
        capitalised(&self.rules.move_text(self.at, chosen))
    }

    /// The visible labels of the whole game, with this part placed at each point of a region in turn.
    pub fn cells(&self, region: &Region) -> Option<Colouring> {
        self.visible.cells::<R>(self.game, self.index, region)
    }
}

impl<R: Board> View<'_, R> {
    pub fn board_state(&self) -> Arc<R::State> {
        self.dyn_state.get()
    }
}
