//! Searches rules in which a line ignores some numbers, as `to n, a - n for n in 1..a-1` ignores `b`.
//!
//! Many positions then share that line's moves, and whether one of them wins is found only once. Choosing the line
//! becomes a move of its own, followed by a forced reply, so that the same player goes on to choose among its moves.

use super::cursor::{Cursor, slots_of};
use super::{Numbers, RuleGame};
use crate::language::program::{Clause, Verb};
use crate::solver::{FastPath, Meter, MoveSource, Outcome, Play, Properties, Rules, Search, Shortcut, Side, Stop};
use std::sync::Arc;

/// Stands for a number that the line ignores. No move leads to it.
const IGNORED: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    At(Numbers),
    Waiting(usize, Numbers),
    Choosing(usize, Numbers),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct InStages {
    game: RuleGame,
    /// For each clause, the places of the numbers that it ignores.
    ignored: Arc<[Vec<usize>]>,
}

struct StageMoves {
    stage: Stage,
    /// The clause that `cursor` is in, or that comes next.
    clause: usize,
    cursor: Option<Cursor>,
    has_begun: bool,
}

impl MoveSource<InStages> for StageMoves {
    fn next_move(&mut self, rules: &InStages, work: &mut u64) -> Result<Option<Stage>, Stop> {
        let (program, is_first) = (rules.game.program(), !std::mem::replace(&mut self.has_begun, true));
        let (clauses, at) = match self.stage {
            Stage::Waiting(clause, at) => return Ok(is_first.then_some(Stage::Choosing(clause, at))),
            Stage::Choosing(clause, at) => (clause..clause + 1, at),
            Stage::At(at) if is_first && super::cursor::ending(program, &slots_of(&at))?.is_some() => return Ok(None),
            Stage::At(at) => (0..program.clauses.len(), at),
        };
        self.clause = self.clause.max(clauses.start);
        while clauses.contains(&self.clause) {
            let clause = self.clause;
            let cursor = self.cursor.get_or_insert_with(|| Cursor::over(clause..clause + 1, slots_of(&at), None));
            let to = cursor.next_counting::<Numbers>(program, work, |_| true)?;
            if to.is_some() && (rules.ignored[clause].is_empty() || matches!(self.stage, Stage::Choosing(..))) {
                return Ok(to.map(Stage::At));
            }
            (self.clause, self.cursor) = (clause + 1, None);
            if to.is_some() {
                let mut shared = at;
                rules.ignored[clause].iter().for_each(|&place| shared[place] = IGNORED);
                return Ok(Some(Stage::Waiting(clause, shared)));
            }
        }
        Ok(None)
    }
}

impl Rules for InStages {
    type Position = Stage;
    type Move = Stage;

    fn moves(&self, &stage: &Stage, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        StageMoves { stage, clause: 0, cursor: None, has_begun: false }
    }

    fn after(&self, _: &Stage, next: &Stage) -> Stage {
        *next
    }

    fn dense_index(&self, stage: &Stage) -> Option<usize> {
        if let Stage::At(at) = stage { self.game.dense_index(at) } else { None }
    }

    fn ending(&self, stage: &Stage, play: Play, mover: Side) -> Outcome {
        let (Stage::At(at) | Stage::Waiting(_, at) | Stage::Choosing(_, at)) = stage;
        self.game.ending(at, play, mover)
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties { may_never_end: true, steps_a_move: 30, ..Properties::default() }
    }
}

pub struct SharedLines {
    rules: InStages,
    play: Play,
    /// `None` once it has met a cycle or a fault, which plain search deals with.
    search: Option<Search<InStages, Outcome>>,
}

impl SharedLines {
    /// Returns `None` if no line with a range ignores a number.
    pub fn new(game: &RuleGame, play: Play) -> Option<Self> {
        let ignored_by = |clause: &Clause| {
            let is_ignored =
                |&place: &usize| !clause.expressions().any(|expression| expression.reads(&(place..place + 1)));
            (0..game.dimensions())
                .filter(|_| clause.verb == Verb::To && !clause.loops.is_empty())
                .filter(is_ignored)
                .collect()
        };
        let rules = InStages { game: game.clone(), ignored: game.program().clauses.iter().map(ignored_by).collect() };
        rules.ignored.iter().any(|places| !places.is_empty()).then(|| Self {
            rules,
            play,
            search: Some(Search::default()),
        })
    }
}

impl FastPath<RuleGame> for SharedLines {
    fn outcome(&mut self, at: &Numbers, meter: &mut Meter) -> Shortcut<Outcome> {
        let Some(search) = &mut self.search else { return Ok(None) };
        match search.label(&self.rules, self.play, &Stage::At(*at), meter) {
            Err(Stop::Cycle | Stop::Mistake(_) | Stop::Limit(_)) => self.search = None,
            found => return found.map(Some),
        }
        Ok(None)
    }
}
