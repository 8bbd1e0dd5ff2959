//! Lazy sources of moves. A heap of 10^18 has too many moves to list, and a search must pause and resume them.

use super::{Meter, Rules, Side, Stop};

/// An iterator over moves for the display. It ends early instead of reporting an error.
pub type Moves<M> = Box<dyn Iterator<Item = M>>;

/// The moves of one position. Finding the next can fail, as where a rule file divides by zero.
pub trait MoveSource<R: Rules>: 'static {
    /// Adds to `work` any steps that it took beyond [`super::Properties::steps_a_move`].
    /// A move may come more than once.
    fn next_move(&mut self, rules: &R, work: &mut u64) -> Result<Option<R::Move>, Stop>;

    /// Like [`Self::next_move`], but charges the work to a meter.
    fn next_metered(&mut self, rules: &R, meter: &mut Meter) -> Result<Option<R::Move>, Stop> {
        let mut work = 0;
        let chosen = self.next_move(rules, &mut work)?;
        meter.spend(work)?;
        Ok(chosen)
    }
}

impl<R: Rules, I: Iterator<Item = R::Move> + 'static> MoveSource<R> for I {
    #[inline]
    fn next_move(&mut self, _: &R, _: &mut u64) -> Result<Option<R::Move>, Stop> {
        Ok(self.next())
    }
}

/// Lists the moves of a position, and stops silently at the first error.
pub fn until_failure<R: Rules>(rules: &R, at: &R::Position, side: Option<Side>) -> Moves<R::Move> {
    let (mut moves, rules) = (rules.moves(at, side), rules.clone());
    Box::new(std::iter::from_fn(move || moves.next_move(&rules, &mut 0).ok()?))
}
