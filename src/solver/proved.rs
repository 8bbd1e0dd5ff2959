//! Patterns that have been proved for all positions. They answer where a table would be too large.

use super::{Erased, Game, Meter, Outcome, Part, Play, Region, Solver, Stop};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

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

impl ProvedPatterns {
    fn known(&self) -> MutexGuard<'_, Vec<Known>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The patterns of a part's rules, of which there is one at most for each count of numbers.
    fn of(&self, part: &Part, play: Play) -> Vec<Arc<dyn ProvedPattern>> {
        if self.ever_learnt.load(Ordering::Relaxed) == 0 {
            return Vec::new();
        }
        patterns_of(&self.known(), part, play).cloned().collect()
    }

    /// The pattern that covers a position, and the position's numbers.
    fn covering(&self, part: &Part, play: Play) -> Option<(Arc<dyn ProvedPattern>, Vec<u64>)> {
        self.of(part, play).into_iter().find_map(|pattern| {
            let numbers = part.numbers().or_else(|| Some(vec![part.point()?[0]]))?;
            (pattern.count() == numbers.len() && part.inner.at_numbers(&numbers)? == *part)
                .then_some((pattern, numbers))
        })
    }
}

fn patterns_of<'a>(known: &'a [Known], part: &Part, play: Play) -> impl Iterator<Item = &'a Arc<dyn ProvedPattern>> {
    let rules = part.inner.rules();
    known.iter().filter(move |(own, own_play, _)| *own == rules && *own_play == play).map(|(.., pattern)| pattern)
}

impl Solver {
    /// Keeps the pattern of a game that is no sum.
    pub fn learn(&self, game: &Game, pattern: Arc<dyn ProvedPattern>) {
        let Some(part) = game.lone_part() else { return };
        let mut known = self.proved.known();
        if patterns_of(&known, part, game.play).all(|other| other.count() != pattern.count()) {
            known.insert(0, (part.inner.rules(), game.play, pattern));
            known.truncate(PATTERNS_KEPT);
            self.proved.ever_learnt.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub(super) fn knows_a_pattern(&self, game: &Game) -> bool {
        game.lone_part().is_some_and(|part| !self.proved.of(part, game.play).is_empty())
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

/// The questions that a pattern can answer in place of the part's engine.
impl Part {
    pub(super) fn outcome(&self, solver: &Solver, play: Play, meter: &mut Meter) -> Result<Outcome, Stop> {
        let usual = |meter: &mut Meter| self.inner.outcome(solver, play, meter);
        quickly_or_by_pattern(solver.proved.covering(self, play), meter, usual, |(pattern, numbers), meter| {
            meter.spend(STEPS_A_POSITION).map(|()| Outcome::green_if(pattern.is_green(&numbers)))
        })
    }

    pub(super) fn winning_moves(
        &self,
        solver: &Solver,
        play: Play,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Erased>, Stop> {
        let usual = |meter: &mut Meter| self.inner.winning_moves(solver, play, most, meter);
        quickly_or_by_pattern(solver.proved.covering(self, play), meter, usual, |(pattern, numbers), meter| {
            let options = pattern.green_options(&numbers, most, meter)?;
            options.iter().map(|left| self.inner.legal_move_to(left).ok_or(Stop::Failed)).collect()
        })
    }

    pub(super) fn greens(
        &self,
        solver: &Solver,
        play: Play,
        region: &Region,
        meter: &mut Meter,
    ) -> Result<Vec<[u64; 2]>, Stop> {
        let cells = Region { stride: 1, ..region.clone() };
        let origin = self.inner.at_point([0, 0]).filter(|_| cells.block_count() <= MOST_CELLS);
        let pattern = origin.and_then(|origin| solver.proved.covering(&origin, play));
        let usual = |meter: &mut Meter| self.inner.greens(solver, play, region, meter);
        quickly_or_by_pattern(pattern, meter, usual, |(pattern, _), meter| {
            meter.expect(cells.block_count() * STEPS_A_POSITION)?;
            let mut greens = Vec::new();
            for point in cells.corners() {
                meter.spend(STEPS_A_POSITION)?;
                greens.extend(pattern.is_green(&point[..pattern.count()]).then_some(point));
            }
            Ok(greens)
        })
    }
}
