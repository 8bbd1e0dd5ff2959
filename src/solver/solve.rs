//! The solver's entry points. It keeps an engine for each set of rules, and combines the parts of a sum.

use super::cache::EngineCache;
use super::questions::MOST_MOVES;
use super::search::{LOOKUP_STEPS, unless_cyclic};
use super::sum::Sum;
use super::values::FormTables;
use super::{
    Budget, Erased, Game, Height, Meter, Move, Nimber, Outcome, Part, Remoteness, Shortcut, Side, Stop, Watch,
};
use itertools::Itertools;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// Solves games. All threads share one solver, and its tables outlive the question that built them.
#[derive(Default)]
pub struct Solver {
    pub(super) engines: EngineCache,
    claimed_bytes: Arc<AtomicU64>,
    pub(super) proved: super::proved::ProvedPatterns,
    plain: bool,
}

impl Solver {
    /// A solver that uses no fast path, splits no position and adds no values. Tests check the fast methods against it.
    pub fn plain() -> Self {
        Self { plain: true, ..Self::default() }
    }

    pub(super) fn is_plain(&self) -> bool {
        self.plain
    }

    pub fn meter(&self, budget: Budget, watch: Arc<Watch>) -> Meter {
        Meter::new(budget, watch, self.claimed_bytes.clone())
    }

    pub(super) fn claimed_bytes(&self) -> u64 {
        self.claimed_bytes.load(Ordering::Relaxed)
    }

    /// Games share a table of forms if their partizan parts have the same rules. Nimbers alone need no table kept.
    pub(super) fn with_forms<T>(
        &self,
        games: &[&Game],
        meter: &mut Meter,
        work: impl Fn(&mut FormTables, &mut Meter) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let parts = games.iter().flat_map(|game| &game.parts);
        let rules: Vec<Erased> =
            parts.filter(|part| part.inner.is_partizan()).map(|part| part.inner.rules()).unique().collect();
        let fresh = || FormTables::new(!self.plain);
        if rules.is_empty() {
            work(&mut fresh(), meter)
        } else {
            self.with_cached(Erased::new(rules), fresh, meter, work)
        }
    }

    fn adds_values(&self, game: &Game) -> bool {
        game.why_no_value().is_none() && !self.plain
    }

    /// The game as one impartial part, whose own engine can then solve it. A sum is merged if its rules allow that.
    fn as_one_part(&self, game: &Game) -> Option<Part> {
        let (first, others) = game.parts.split_first()?;
        if game.is_partizan() || (self.plain && !others.is_empty()) {
            return None;
        }
        others.iter().try_fold(first.clone(), |sum, part| sum.inner.merged(part))
    }

    /// The part of a game that is a single impartial one.
    fn lone_impartial(game: &Game) -> Option<&Part> {
        game.lone_part().filter(|part| !part.inner.is_partizan())
    }

    /// The outcome of a single partizan part, if its fast path can tell that without its value.
    fn outcome_in_turn(&self, game: &Game, meter: &mut Meter) -> Shortcut<Outcome> {
        game.lone_part().map_or(Ok(None), |part| part.inner.outcome_in_turn(self, game.play, game.turn, meter))
    }

    pub fn outcome(&self, game: &Game, meter: &mut Meter) -> Result<Outcome, Stop> {
        if let Some(part) = Self::lone_impartial(game) {
            part.outcome(self, game.play, meter)
        } else if let Some(outcome) = self.outcome_in_turn(game, meter)? {
            Ok(outcome)
        } else if self.adds_values(game)
            && let Some(outcome) = unless_cyclic(self.outcome_by_value(game, meter))?
        {
            Ok(outcome)
        } else if let Some(outcome) = self.outcome_if_tame(game, meter)? {
            Ok(outcome)
        } else if let Some(part) = self.as_one_part(game) {
            part.outcome(self, game.play, meter)
        } else if let Some(outcome) = self.outcome_by_components(game, meter)? {
            Ok(outcome)
        } else {
            self.with_engine(&Sum, game.play, meter, |sum, meter| sum.outcome(game, meter))
        }
    }

    /// The outcome class, which combines the outcomes with either side to move.
    pub fn class(&self, game: &Game, meter: &mut Meter) -> Result<Outcome, Stop> {
        let [left, right] = Side::BOTH.map(|side| game.with_turn(side));
        Ok(Outcome::of_both([self.outcome(&left, meter)?, self.outcome(&right, meter)?]))
    }

    /// The value of an impartial game as a bare nimber, for tables.
    pub fn grundy(&self, game: &Game, meter: &mut Meter) -> Result<Option<Nimber>, Stop> {
        if game.why_no_value().is_some() || game.is_partizan() {
            return Ok(None);
        }
        if self.plain {
            return self.with_engine(&Sum, game.play, meter, |sum, meter| sum.value(game, meter)).map(Some);
        }
        Ok(unless_cyclic(self.part_values(game, meter))?.map(|values| values.into_iter().sum()))
    }

    pub(super) fn part_values(&self, game: &Game, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        game.parts.iter().map(|part| part.inner.value(self, meter)).collect()
    }

    pub fn remoteness(&self, game: &Game, meter: &mut Meter) -> Result<Remoteness, Stop> {
        match Self::lone_impartial(game) {
            Some(part) => part.inner.remoteness(self, game.play, meter),
            None => self.with_engine(&Sum, game.play, meter, |sum, meter| sum.remoteness(game, meter)),
        }
    }

    pub fn height(&self, game: &Game, meter: &mut Meter) -> Result<Height, Stop> {
        game.parts
            .iter()
            .try_fold(Height(0), |sum, part| Ok(Height(sum.0.saturating_add(part.inner.height(self, meter)?.0))))
    }

    /// The most moves that the game can last when the players take turns.
    pub fn longest_game(&self, game: &Game, meter: &mut Meter) -> Result<Height, Stop> {
        if game.is_partizan() {
            self.with_engine(&Sum, game.play, meter, |sum, meter| sum.height(game, meter))
        } else {
            self.height(game, meter)
        }
    }

    /// The moves that leave a green position, at most `most` of them. Where play can go round, the quickest come
    /// first, since a move that only keeps the win may bring it no nearer.
    pub fn winning_moves(&self, game: &Game, most: usize, meter: &mut Meter) -> Result<Vec<Move>, Stop> {
        if most == 1
            && let Some(chosen) = self.strategy_move(game, meter)?
        {
            return Ok(vec![chosen]);
        }
        let mut moves = self.unsorted_winning_moves(game, most, meter)?;
        // This must come after the search, since only a search finds the cycles of a rule file.
        if !game.may_cycle() {
            return Ok(moves);
        } else if moves.len() == most && most < MOST_MOVES {
            moves = self.unsorted_winning_moves(game, MOST_MOVES, meter)?;
        }
        if moves.len() > 1 {
            // Solving the game itself first labels every option in one pass.
            self.remoteness(game, meter)?;
            let timed = |chosen: Move| Ok((self.remoteness(&game.after(&chosen), meter)?.moves, chosen));
            let mut timed = moves.into_iter().map(timed).collect::<Result<Vec<_>, Stop>>()?;
            timed.sort_by_key(|(length, _)| *length);
            moves = timed.into_iter().take(most).map(|(_, chosen)| chosen).collect();
        }
        Ok(moves)
    }

    fn unsorted_winning_moves(&self, game: &Game, most: usize, meter: &mut Meter) -> Result<Vec<Move>, Stop> {
        if let Some(part) = Self::lone_impartial(game) {
            let moves = part.winning_moves(self, game.play, most, meter)?;
            return Ok(moves.into_iter().map(|within| Move { part: 0, within }).collect());
        } else if self.outcome_in_turn(game, meter)?.is_some() {
            return self.winning_moves_by_outcome(game, most, meter);
        } else if self.adds_values(game)
            && let Some(moves) = unless_cyclic(self.winning_moves_by_value(game, most, meter))?
        {
            return Ok(moves);
        } else if let Some(moves) = self.winning_moves_if_tame(game, most, meter)? {
            return Ok(moves);
        } else if self.as_one_part(game).is_none() && self.outcome_by_components(game, meter)?.is_none() {
            return self.with_engine(&Sum, game.play, meter, |sum, meter| sum.winning_moves(game, most, meter));
        }
        self.winning_moves_by_outcome(game, most, meter)
    }

    fn winning_moves_by_outcome(&self, game: &Game, most: usize, meter: &mut Meter) -> Result<Vec<Move>, Stop> {
        let (mut moves, mut found) = (game.moves(), Vec::new());
        let is_won = self.outcome(game, meter)? == Outcome::Next;
        while let Some(chosen) = moves.next()
            && is_won
            && found.len() < most
        {
            meter.spend(4 * LOOKUP_STEPS + game.weight())?;
            if self.outcome(&game.after(&chosen), meter)?.is_green() {
                found.push(chosen);
            }
        }
        Ok(found)
    }

    /// See [`super::FastPath::strategy_move`].
    pub fn strategy_move(&self, game: &Game, meter: &mut Meter) -> Shortcut<Move> {
        let Some(part) = game.lone_part() else { return Ok(None) };
        Ok(part.inner.strategy_move(self, game.play, game.turn, meter)?.map(|within| Move { part: 0, within }))
    }

    /// The fastest win, or else the longest defence. `None` once the game is over.
    pub fn best_move(&self, game: &Game, meter: &mut Meter) -> Result<Option<Move>, Stop> {
        if let Some(part) = game.lone_part()
            && let Some(within) = part.inner.best_move(self, game.play, meter)?
        {
            return Ok(Some(Move { part: 0, within }));
        }
        let now = self.remoteness(game, meter)?;
        let candidates = match now.outcome {
            Outcome::Next => Box::new(self.unsorted_winning_moves(game, MOST_MOVES, meter)?.into_iter()),
            _ => game.moves(),
        };
        for chosen in candidates {
            meter.spend(4 * LOOKUP_STEPS + game.weight())?;
            if self.remoteness(&game.after(&chosen), meter)?.moves.saturating_add(1) == now.moves {
                return Ok(Some(chosen));
            }
        }
        Ok(None)
    }
}
