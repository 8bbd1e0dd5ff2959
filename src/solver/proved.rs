//! Patterns that have been proved for all positions. They answer where a table would be too large.

use super::part::TypedPart;
use super::{Erased, Game, Meter, Outcome, Play, Region, Rules, RulesExt, Solver, Stop};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

/// The steps that the game's own methods get, where a pattern could answer instead.
const STEPS_WITHOUT_THE_PATTERN: u64 = 2_000_000;
const STEPS_A_POSITION: u64 = 400;
/// A larger region is left to the game's own methods.
const MOST_CELLS: u64 = 1 << 22;
const PATTERNS_KEPT: usize = 64;

/// The green positions of one game, among those that have a certain count of numbers.
pub trait ProvedPattern: Send + Sync {
    fn count(&self) -> usize;
    fn is_green(&self, numbers: &[u64]) -> bool;
    fn green_options(&self, numbers: &[u64], most: usize, meter: &mut Meter) -> Result<Vec<Vec<u64>>, Stop>;
}

type Known = (Erased, Play, Arc<dyn ProvedPattern>);

#[derive(Default)]
pub(super) struct ProvedPatterns {
    /// Each with its rules, the latest first.
    known: Mutex<Vec<Known>>,
    ever_learnt: AtomicU64,
}

impl Solver {
    /// Keeps the pattern of a game that is no sum.
    pub fn learn(&self, game: &Game, pattern: Arc<dyn ProvedPattern>) {
        let Some(rules) = game.lone_part().map(|part| part.inner.rules()) else { return };
        let mut known = self.proved.known.lock().unwrap_or_else(PoisonError::into_inner);
        if !known.iter().any(|(own, play, other)| (own, *play, other.count()) == (&rules, game.play, pattern.count())) {
            known.insert(0, (rules, game.play, pattern));
            known.truncate(PATTERNS_KEPT);
            self.proved.ever_learnt.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub(super) fn knows_a_pattern(&self, game: &Game) -> bool {
        let Some(part) = game.lone_part().filter(|_| self.patterns_learnt() > 0) else { return false };
        let (rules, known) = (part.inner.rules(), self.proved.known.lock().unwrap_or_else(PoisonError::into_inner));
        known.iter().any(|(own, play, _)| *own == rules && *play == game.play)
    }

    /// This rises with each new pattern, after which a refused question may have an answer.
    pub(super) fn patterns_learnt(&self) -> u64 {
        self.proved.ever_learnt.load(Ordering::Relaxed)
    }
}

/// Answers by the usual method if that is quick or there is no pattern, and else by the pattern.
fn quickly_or_by_pattern<T, P>(
    pattern: Option<P>,
    meter: &mut Meter,
    usual: impl FnOnce(&mut Meter) -> Result<T, Stop>,
    by_pattern: impl FnOnce(P, &mut Meter) -> Result<T, Stop>,
) -> Result<T, Stop> {
    let Some(pattern) = pattern else { return usual(meter) };
    match meter.within(STEPS_WITHOUT_THE_PATTERN.min(meter.steps_left() / 2), usual) {
        Ok(None) | Err(Stop::Memory(_) | Stop::Limit(_)) => by_pattern(pattern, meter),
        Ok(Some(answer)) => Ok(answer),
        Err(stop) => Err(stop),
    }
}

impl<R: Rules> TypedPart<R> {
    /// The pattern that covers a position, and the position's numbers.
    fn pattern_for(&self, at: &R::Position, solver: &Solver, play: Play) -> Option<(Arc<dyn ProvedPattern>, Vec<u64>)> {
        if solver.patterns_learnt() == 0 {
            return None;
        }
        let coordinates = self.rules.properties().coordinates?;
        let numbers = coordinates.numbers_of(at).or_else(|| Some(vec![coordinates.point_of(at)?[0]]))?;
        let (rules, known) = (Erased::new(self.rules.clone()), solver.proved.known.lock().ok()?);
        let (.., pattern) = known
            .iter()
            .find(|(own, own_play, pattern)| (own, *own_play, pattern.count()) == (&rules, play, numbers.len()))?;
        (coordinates.at_numbers(&numbers).as_ref() == Some(at)).then(|| (pattern.clone(), numbers))
    }

    pub(super) fn outcome_with_patterns(
        &self,
        solver: &Solver,
        play: Play,
        meter: &mut Meter,
        usual: impl FnOnce(&mut Meter) -> Result<Outcome, Stop>,
    ) -> Result<Outcome, Stop> {
        quickly_or_by_pattern(self.pattern_for(&self.at, solver, play), meter, usual, |(pattern, numbers), meter| {
            meter.spend(STEPS_A_POSITION).map(|()| Outcome::green_if(pattern.is_green(&numbers)))
        })
    }

    pub(super) fn winning_moves_with_patterns(
        &self,
        solver: &Solver,
        play: Play,
        most: usize,
        meter: &mut Meter,
        usual: impl FnOnce(&mut Meter) -> Result<Vec<R::Move>, Stop>,
    ) -> Result<Vec<R::Move>, Stop> {
        quickly_or_by_pattern(self.pattern_for(&self.at, solver, play), meter, usual, |(pattern, numbers), meter| {
            let coordinates = self.rules.properties().coordinates.ok_or(Stop::Failed)?;
            let move_to = |left: &Vec<u64>| {
                let to = coordinates.at_numbers(left)?;
                coordinates.legal_move_to(&to).or_else(|| self.rules.move_between(&self.at, &to))
            };
            pattern.green_options(&numbers, most, meter)?.iter().map(|left| move_to(left).ok_or(Stop::Failed)).collect()
        })
    }

    pub(super) fn greens_with_patterns(
        &self,
        solver: &Solver,
        play: Play,
        region: &Region,
        meter: &mut Meter,
        usual: impl FnOnce(&mut Meter) -> Result<Vec<[u64; 2]>, Stop>,
    ) -> Result<Vec<[u64; 2]>, Stop> {
        let cells = Region { stride: 1, ..region.clone() };
        let origin = self.rules.at_point([0, 0]).filter(|_| cells.block_count() <= MOST_CELLS);
        quickly_or_by_pattern(
            origin.and_then(|origin| self.pattern_for(&origin, solver, play)),
            meter,
            usual,
            |(pattern, _), meter| {
                meter.expect(cells.block_count() * STEPS_A_POSITION)?;
                let mut greens = Vec::new();
                for point in cells.corners() {
                    meter.spend(STEPS_A_POSITION)?;
                    greens.extend(pattern.is_green(&point[..pattern.count()]).then_some(point));
                }
                Ok(greens)
            },
        )
    }
}
