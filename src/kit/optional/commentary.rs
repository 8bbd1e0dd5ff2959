//! The trait for a game that has its own words for its players and its ending, as Cat and Mouse does.

use crate::kit::notation::{Typed, with};
use crate::kit::{Notation, VisibleAnswers};
use crate::solver::{Game, Meter, Part, Play, Remoteness, Rules, Solver, Stop};
use std::marker::PhantomData;

/// A way to solve any position of a game.
pub type Solving<'a, G> = &'a mut dyn FnMut(&<G as Rules>::Position) -> Result<Remoteness, Stop>;
/// Extra keys and values for the output of the `solve` command.
pub type Facts = Vec<(&'static str, serde_json::Value)>;

pub trait Commentary: Notation {
    /// Who is to move and who waits, where the players are not alike.
    fn sides(&self, _at: &Self::Position) -> Option<[&'static str; 2]> {
        None
    }

    /// Why a finished game was won, where that is not for want of a move.
    fn why_over(&self, at: &Self::Position) -> Option<&'static str>;

    /// What to say under the verdict, in place of the value and the length of the game.
    fn status_line(&self, _at: &Self::Position, _visible: VisibleAnswers) -> Option<String> {
        None
    }

    fn facts(&self, _at: &Self::Position, _solve: Solving<Self>) -> Result<Facts, Stop> {
        Ok(Vec::new())
    }
}

pub trait DynCommentary: Sync {
    fn sides(&self, part: &Part) -> Option<[&'static str; 2]>;
    fn why_over(&self, part: &Part) -> Option<&'static str>;
    fn status_line(&self, part: &Part, visible: VisibleAnswers) -> Option<String>;
    fn facts(&self, part: &Part, solver: &Solver, meter: &mut Meter) -> Result<Facts, Stop>;
}

pub const fn commentary<G: Commentary>() -> Option<&'static dyn DynCommentary> {
    Some(const { &Typed::<G>(PhantomData) })
}

impl<G: Commentary> DynCommentary for Typed<G> {
    fn sides(&self, part: &Part) -> Option<[&'static str; 2]> {
        with(part, G::sides)
    }

    fn why_over(&self, part: &Part) -> Option<&'static str> {
        with(part, G::why_over)
    }

    fn status_line(&self, part: &Part, visible: VisibleAnswers) -> Option<String> {
        with(part, |rules: &G, at| rules.status_line(at, visible))
    }

    fn facts(&self, part: &Part, solver: &Solver, meter: &mut Meter) -> Result<Facts, Stop> {
        let Some((rules, at)) = part.get::<G>() else { return Ok(Vec::new()) };
        rules.facts(at, &mut |at| {
            solver.remoteness(&Game::of(Part::new(rules.clone(), at.clone()), Play::Normal), meter)
        })
    }
}
