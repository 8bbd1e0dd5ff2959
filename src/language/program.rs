//! A rule file about numbers, as it has been read.

use super::parser::Span;
use super::{Axes, Ending, EvalError, Expression, MOST_NUMBERS, Slots};
use crate::solver::Side;
use std::ops::Range;

pub const LONGEST_FILE: usize = 64_000;
/// The most numbers that one move of a list picks.
pub const MOST_PICKED: usize = 4;
/// What a rule for a list can ask of the whole list. Their slots follow those of the picked numbers.
pub const TOTALS: [&str; 4] = ["count", "sum", "least", "most"];
pub const LONGEST_LIST: usize = 2000;

/// What a position consists of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrangement {
    /// A fixed count of numbers, each with a name.
    #[default]
    Named,
    /// Any count of numbers in no order, as on a blackboard.
    Unordered,
    InARow,
}

#[derive(Clone, Debug)]
pub struct Loop {
    pub first: Expression,
    /// With `None`, the loop runs until no later value can give a move.
    pub last: Option<Expression>,
    /// The values between those that it takes. If empty, it takes all.
    pub members: Vec<Span>,
}

impl Loop {
    /// Its least value above `current`. There must be one.
    #[inline]
    pub fn after(&self, current: i64, slots: &Slots) -> Result<i64, EvalError> {
        let mut least = if self.members.is_empty() { current + 1 } else { i64::MAX };
        for span in &self.members {
            let next = span.first.value(slots)?.max(current + 1);
            if span.last.as_ref().map_or(Ok(true), |last| last.value(slots).map(|last| next <= last))? {
                least = least.min(next);
            }
        }
        Ok(least)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// The amounts are taken away.
    Take,
    /// The amounts are the position that the move leaves.
    To,
    /// The amounts are several positions, one after another.
    Split,
    /// The amounts take the place of some numbers of a list.
    Replace,
}

/// A line that gives moves, or one of the amounts that such a line offers.
#[derive(Clone, Debug)]
pub struct Clause {
    pub line: usize,
    /// `None` if either player has these moves.
    pub owner: Option<Side>,
    pub verb: Verb,
    /// How many numbers it acts on: those of the position, or those that it picks from a list.
    pub picked: usize,
    pub amounts: Vec<Expression>,
    pub loops: Vec<Loop>,
    pub condition: Option<Expression>,
    /// Roughly how many steps it takes to try one move.
    pub cost: u64,
    /// Whether it is written as a pass. On any other line, a move that changes nothing is no move.
    pub is_pass: bool,
    pub places: ClausePlaces,
}

/// Where the pieces of a clause stand in the text.
#[derive(Clone, Debug, Default)]
pub struct ClausePlaces {
    pub picked: Vec<Range<usize>>,
    pub amounts: Vec<Range<usize>>,
    /// The name and the values of each `for`.
    pub loops: Vec<[Range<usize>; 2]>,
    pub condition: Option<Range<usize>>,
}

/// A line such as `wins if`.
#[derive(Debug)]
pub struct EndCondition {
    pub line: usize,
    pub ending: Ending,
    pub condition: Expression,
    pub place: Range<usize>,
}

impl Clause {
    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let bounds = self.loops.iter().flat_map(|range| [&range.first].into_iter().chain(&range.last));
        let members = self
            .loops
            .iter()
            .flat_map(|range| &range.members)
            .flat_map(|span| [&span.first].into_iter().chain(&span.last));
        self.amounts.iter().chain(bounds).chain(members).chain(&self.condition)
    }

    /// Whether every item that a move leaves plainly has this number as it was.
    pub fn keeps(&self, axis: usize) -> bool {
        let unchanged = if self.verb == Verb::Take { Expression::Constant(0) } else { Expression::Slot(axis) };
        self.amounts.iter().skip(axis).step_by(self.picked).all(|amount| *amount == unchanged)
    }

    /// Whether every move lowers some number and raises none.
    fn lowers(&self) -> bool {
        self.takes_more_and_more() || self.never_raises()
    }

    /// Whether every move plainly takes something and adds nothing, and takes no less as a loop goes on.
    pub(super) fn takes_more_and_more(&self) -> bool {
        let mut least = Slots::default();
        for (slot, range) in (MOST_NUMBERS..).zip(&self.loops) {
            let Some(first) = range.first.least(&least) else { return false };
            least[slot] = first;
        }
        let amounts: Option<Vec<i64>> = self.amounts.iter().map(|amount| amount.least(&least)).collect();
        self.verb == Verb::Take && amounts.is_some_and(|amounts| amounts.iter().any(|&amount| amount > 0))
    }
}

#[derive(Debug, Default)]
pub struct Program {
    pub arrangement: Arrangement,
    /// The names of the position's numbers, and the params with their current values.
    pub axes: Axes,
    /// The values that the file gives the params.
    pub defaults: Vec<i64>,
    /// Where in the text each of those stands.
    pub default_places: Vec<Range<usize>>,
    pub start: Option<Vec<u64>>,
    pub clauses: Vec<Clause>,
    /// The first of these that holds ends the game.
    pub endings: Vec<EndCondition>,
    pub is_misere: bool,
    pub draws_if_stuck: bool,
    /// Whether every move evidently makes the position smaller, so that play must end.
    pub shrinks: bool,
    pub is_partizan: bool,
    /// Whether some line asks for one of the [`TOTALS`].
    pub reads_totals: bool,
}

impl Program {
    /// Whether play must end, since no move lengthens the list, or else none joins items.
    /// Together those could go round.
    pub(super) fn always_shrinks(&self) -> bool {
        self.clauses.iter().all(|clause| clause.lowers() || clause.amounts.len() < clause.picked)
            || self.clauses.iter().all(|clause| clause.lowers() || clause.leaves_smaller_items())
    }

    /// Whether both players can take the same amounts wherever there is enough, and nothing else happens.
    pub fn is_subtraction(&self) -> bool {
        self.shrinks
            && self.arrangement == Arrangement::Named
            && self.endings.is_empty()
            && !(self.is_partizan || self.draws_if_stuck)
            && self.clauses.iter().all(Clause::is_subtraction)
    }

    /// Whether anything but the last move, or a position that wins, decides the game. It then has no value.
    pub fn ends_in_its_own_way(&self) -> bool {
        self.is_misere || self.draws_if_stuck || self.endings.iter().any(|end| end.ending != Ending::Wins)
    }

    pub fn may_end_in_a_draw(&self) -> bool {
        self.draws_if_stuck || self.endings.iter().any(|end| end.ending == Ending::Draw)
    }

    /// Whether a list of pieces, or of numbers, is the sum of them.
    pub fn is_a_sum(&self) -> bool {
        let is_number_by_number = || !self.reads_totals && self.clauses.iter().all(|clause| clause.picked == 1);
        self.endings.is_empty()
            && !self.ends_in_its_own_way()
            && (self.arrangement == Arrangement::Named
                || self.arrangement == Arrangement::Unordered && is_number_by_number())
    }
}
