//! Solves a subtraction game on one heap by the tables of Takeaway.

use super::RuleGame;
use super::cursor::Cursor;
use crate::engines::subtraction::Amounts;
use crate::engines::subtraction::sequence::Sequence;
use crate::engines::subtraction::values::ValueSequence;
use crate::solver::{Claim, Meter, Nimber, Outcome, Play, Shortcut, Stop};
use crate::text::LARGEST;

/// The most work spent on listing all the amounts.
const MOST_WORK_FOR_AMOUNTS: u64 = 100_000;
/// With larger amounts, play reaches too few heaps for a table of all heaps to pay.
const LARGEST_AMOUNT: u64 = 1_000_000;

pub struct HeapTables {
    amounts: Amounts,
    /// The largest heap for which `amounts` has every move.
    reach: u64,
    greens: Sequence<bool>,
    values: ValueSequence,
    _claim: Claim,
}

impl HeapTables {
    fn new(amounts: Amounts, reach: u64, play: Play, claim: Claim) -> Self {
        let (greens, values) = (Sequence::new(amounts.clone(), play), ValueSequence::new(amounts.clone()));
        Self { amounts, reach, greens, values, _claim: claim }
    }

    /// Tables for every heap, which end once they are proved periodic. `None` unless the amounts are few.
    pub fn of_all_heaps(game: &RuleGame, play: Play) -> Option<Self> {
        let (program, mut amounts) = (game.program(), Vec::new());
        let mut cursor = Cursor::at(program, &[LARGEST], None).ok()??.limited_to(MOST_WORK_FOR_AMOUNTS);
        while let Some(to) = cursor.next(program).ok()? {
            let amount = Some(LARGEST - to[0]).filter(|&amount| amount <= LARGEST_AMOUNT && cursor.has_work_left())?;
            amounts.push((amount, amount));
        }
        Some(Self::new(Amounts::listed(amounts)?, LARGEST, play, Claim::default()))
    }

    /// Tables for the heaps up to `reach`. `None` if the amounts have a common factor, so that play skips most heaps.
    pub fn up_to(reach: u64, game: &RuleGame, play: Play, meter: &mut Meter) -> Shortcut<Self> {
        let (program, mut amounts, mut claim) = (game.program(), Vec::new(), Claim::default());
        let (mut cursor, mut common_factor) = (Cursor::at(program, &[reach], None)?.ok_or(Stop::Failed)?, 0);
        while let (before, Some(to)) = (cursor.work, cursor.next(program)?) {
            meter.spend(20 + cursor.work - before)?;
            meter.grow(&mut claim, 3 * size_of::<(u64, u64)>() as u64)?;
            let amount = reach - to[0];
            common_factor = if common_factor == 1 { 1 } else { num_integer::gcd(common_factor, amount) };
            amounts.push((amount, amount));
        }
        let amounts = if common_factor == 1 { Amounts::listed(amounts) } else { None };
        Ok(amounts.map(|amounts| Self::new(amounts, reach, play, claim)))
    }

    pub fn covers(&self, heap: u64) -> bool {
        heap <= self.reach
    }

    pub fn outcome(&mut self, heap: u64, meter: &mut Meter) -> Result<Outcome, Stop> {
        self.greens.term(heap, meter).map(Outcome::green_if)
    }

    pub fn value(&mut self, heap: u64, meter: &mut Meter) -> Result<Nimber, Stop> {
        self.amounts.value_by_formula(heap).map_or_else(|| self.values.of(heap, meter), Ok).map(Nimber)
    }
}
