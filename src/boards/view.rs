//! All that a board may know while it draws.

use super::{Drawing, Insight, Intent, Level, Sketch};
use crate::figure::{Id, Ink, Mark, Rect, Type};
use crate::games::Notation;
use crate::solver::{Answer, Erased, Game, Nimber, Part, Rules};
use crate::words::capitalised;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Play,
    Edit,
}

/// What the pointer or the keyboard rests on, anywhere in the window.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pointing {
    pub target: Option<Id>,
    /// What a click would do, and in which part.
    pub intent: Option<(usize, Intent)>,
}

/// The circumstances in which one part of a game is drawn.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub game: &'a Game,
    /// The game that boards are sized for, so that nothing shifts during play or a drag.
    pub start: &'a Game,
    pub index: usize,
    pub drawing: &'a Drawing,
    pub mode: Mode,
    /// Whether a person may move now.
    pub playable: bool,
    pub pointing: &'a Pointing,
    pub insight: Insight<'a>,
}

/// A [`Setting`] with the part's own types.
pub struct View<'a, R: Rules> {
    pub rules: &'a R,
    pub at: &'a R::Position,
    pub sized_for: &'a R::Position,
    setting: Setting<'a>,
}

impl<'a, R: Rules> std::ops::Deref for View<'a, R> {
    type Target = Setting<'a>;

    fn deref(&self) -> &Setting<'a> {
        &self.setting
    }
}

impl<'a, R: Notation> View<'a, R> {
    /// `None` if the part is of another game.
    pub fn new(setting: Setting<'a>) -> Option<Self> {
        let (rules, at) = setting.game.parts[setting.index].get::<R>()?;
        let start = setting.start.parts.get(setting.index).and_then(Part::get::<R>);
        Some(Self { rules, at, sized_for: start.map_or(at, |(_, start)| start), setting })
    }

    pub fn part(&self) -> &'a Part {
        &self.setting.game.parts[self.index]
    }

    pub fn editing(&self) -> bool {
        self.mode == Mode::Edit
    }

    pub fn hovers(&self, id: Id) -> bool {
        self.pointing.target == Some(id)
    }

    pub fn pointed(&self) -> Option<&'a Intent> {
        self.setting.pointing.intent.as_ref().filter(|(part, _)| *part == self.index).map(|(_, intent)| intent)
    }

    /// The move that is being considered.
    pub fn previewed(&self) -> Option<&'a R::Move> {
        match self.pointed()? {
            Intent::Move(chosen) => chosen.get(),
            _ => None,
        }
    }

    /// The position that a click would lead to or tell about.
    pub fn pointed_position(&self) -> Option<R::Position> {
        match self.pointed()? {
            Intent::Move(chosen) => Some(self.rules.after(self.at, chosen.get()?)),
            Intent::Edit(part, _) | Intent::Inspect(part) => Some(part.get::<R>()?.1.clone()),
            Intent::Arrange(_) | Intent::Look(_) => None,
        }
    }

    /// What choosing a legal move asks for: to play it, or in Edit to start from what it leaves.
    pub fn choosing(&self) -> impl Fn(&R::Move) -> Option<Intent> + Clone + use<R> {
        let (part, mode, playable) = (self.part().clone(), self.mode, self.playable);
        move |chosen| match mode {
            Mode::Play => playable.then(|| Intent::Move(Erased::new(chosen.clone()))),
            Mode::Edit => {
                part.get::<R>().map(|(rules, at)| Intent::Edit(Part::new(rules.clone(), rules.after(at, chosen)), None))
            }
        }
    }

    /// What starting from another position under the same rules asks for.
    pub fn setting_up(&self) -> impl Fn(R::Position) -> Option<Intent> + Clone + use<R> {
        let rules = self.rules.clone();
        move |at| Some(Intent::Edit(Part::new(rules.clone(), at), None))
    }

    pub fn move_name(&self, chosen: &R::Move) -> String {
        capitalised(&self.rules.move_text(self.at, chosen))
    }

    /// The winning moves in this part, as far as they may be told.
    pub fn marks(&self) -> Marks<R> {
        let (game, insight) = (self.game, self.insight);
        let (moves, complete) = match insight.winning_moves(game) {
            Answer::Done(moves) => (moves.to_vec(), moves.len() < crate::solver::questions::MOST_MOVES),
            _ => (insight.hint(game).done().flatten().into_iter().collect(), false),
        };
        let mine = moves.iter().filter(|chosen| chosen.part == self.index);
        let winning: Vec<R::Move> = mine.filter_map(|chosen| chosen.within.get().cloned()).collect();
        Marks { set: winning.iter().cloned().collect(), winning, complete, values: None, largest: 1 }
    }

    /// [`Self::marks`], and at the level of values the value that each of these moves leaves.
    pub fn marks_with_values(&self, moves: impl FnOnce() -> Vec<R::Move>, sketch: &mut Sketch) -> Marks<R> {
        let values = self.insight.values_left::<R>(self.game, self.index, moves);
        let largest =
            values.as_ref().map_or(1, |values| sketch.scale_to(values.values().max().map_or(1, |value| value.0)));
        Marks { values, largest, ..self.marks() }
    }

    pub fn hides(&self) -> bool {
        self.insight.level() == Level::Hide
    }
}

/// What each move leaves.
pub struct Marks<R: Rules> {
    pub winning: Vec<R::Move>,
    set: FxHashSet<R::Move>,
    /// Whether every other move is known to lose.
    complete: bool,
    values: Option<Arc<FxHashMap<R::Move, Nimber>>>,
    largest: u64,
}

impl<R: Rules> Marks<R> {
    pub fn of(&self, chosen: &R::Move) -> Mark {
        match self.values.as_ref().and_then(|values| values.get(chosen)) {
            _ if self.set.contains(chosen) => Mark::Winning,
            Some(value) => Mark::Value { value: value.0, largest: self.largest },
            None if self.complete => Mark::Red,
            None => Mark::Unknown,
        }
    }
}

impl Sketch {
    /// Stands in for a position too large to draw.
    pub fn summary(&mut self, frame: Rect, headline: &str, limit: &str) {
        let width = frame.width() - 32.0;
        let large = Type::new(28.0, Ink::Text).bold().centred().fitted(headline, width);
        self.figure.text(frame.center() - (0.0, 24.0), large.elide(headline, width), large);
        self.figure.paragraph(frame.center() + (0.0, 4.0), width, limit, Type::new(15.0, Ink::Quiet).centred());
        self.abridged = true;
    }
}
