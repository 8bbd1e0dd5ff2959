//! Solves a subtraction game on one heap by the tables of Takeaway.

use super::RuleGame;
use super::cursor::Cursor;
use crate::engines::subtraction::Amounts;
use crate::engines::subtraction::sequence::Sequence;
use crate::engines::subtraction::values::ValueSequence;
use crate::language::Program;
use crate::solver::{Claim, Meter, Nimber, Outcome, Play, Shortcut, Stop};
use crate::text::LARGEST;

/// The most work spent on listing every amount.
const MOST_WORK_FOR_AMOUNTS: u64 = 100_000;
/// With larger amounts, play reaches too few heaps for a table of all heaps to pay.
const LARGEST_AMOUNT: u64 = 1_000_000;
/// Where the amounts are many, the largest heap for which they are listed.
const LARGEST_HEAP: u64 = 1 << 24;
/// About what listing the amounts and sieving cost.
const STEPS_A_HEAP: u64 = 32;

pub struct HeapTables {
    game: RuleGame,
    play: Play,
    /// The amounts have been listed for the heaps below this. It is above every heap if the list is whole.
    listed_below: u64,
    /// `None` if tables do not suit those amounts.
    tables: Option<Listed>,
}

/// A list of amounts, and the sequences that it gives.
struct Listed {
    amounts: Amounts,
    greens: Sequence<bool>,
    values: ValueSequence,
    _claim: Claim,
}

impl Listed {
    fn new(amounts: Amounts, play: Play, claim: Claim) -> Self {
        let (greens, values) = (Sequence::new(amounts.clone(), play), ValueSequence::new(amounts.clone()));
        Self { amounts, greens, values, _claim: claim }
    }
}

/// `None` unless the amounts are few and small.
fn every_amount(program: &Program) -> Option<Amounts> {
    let mut cursor = Cursor::at(program, &[LARGEST], None).ok()??;
    cursor.most_work = MOST_WORK_FOR_AMOUNTS;
    let mut amounts = Vec::new();
    while let Some(to) = cursor.next(program).ok()? {
        let amount =
            Some(LARGEST - to[0]).filter(|&amount| amount <= LARGEST_AMOUNT && cursor.work < cursor.most_work)?;
        amounts.push((amount, amount));
    }
    Amounts::listed(amounts)
}

/// The amounts that a heap allows. `None` if they have a common factor, so that play skips most heaps.
fn amounts_within(heap: u64, program: &Program, claim: &mut Claim, meter: &mut Meter) -> Shortcut<Amounts> {
    let mut cursor = Cursor::at(program, &[heap], None)?.ok_or(Stop::Failed)?;
    let (mut runs, mut common_factor) = (Vec::<(u64, u64)>::new(), 0);
    while let (before, Some(to)) = (cursor.work, cursor.next(program)?) {
        meter.spend(20 + cursor.work - before)?;
        let amount = heap - to[0];
        if common_factor != 1 {
            common_factor = num_integer::gcd(common_factor, amount);
        }
        match runs.last_mut() {
            Some((_, last)) if amount == *last + 1 => *last = amount,
            Some((first, _)) if amount + 1 == *first => *first = amount,
            _ => {
                meter.grow(claim, 2 * size_of::<(u64, u64)>() as u64)?;
                runs.push((amount, amount));
            }
        }
    }
    Ok(if common_factor == 1 { Amounts::listed(runs) } else { None })
}

impl HeapTables {
    /// If the amounts are few, the tables serve every heap once they are proved periodic.
    pub fn new(game: &RuleGame, play: Play) -> Self {
        let tables = every_amount(game.program()).map(|amounts| Listed::new(amounts, play, Claim::default()));
        Self { game: game.clone(), play, listed_below: if tables.is_some() { u64::MAX } else { 0 }, tables }
    }

    fn must_list_for(&self, heap: u64) -> bool {
        (self.listed_below..=LARGEST_HEAP).contains(&heap)
    }

    /// The work of new tables for this heap, or 0 if none would be made.
    pub fn steps_for(&self, heap: u64) -> u64 {
        if self.must_list_for(heap) { STEPS_A_HEAP * heap } else { 0 }
    }

    fn tables_for(&mut self, heap: u64, meter: &mut Meter) -> Shortcut<&mut Listed> {
        if self.must_list_for(heap) {
            let (largest, mut claim) = (heap.next_power_of_two().max(64), Claim::default());
            self.tables = match amounts_within(largest, self.game.program(), &mut claim, meter) {
                // The rules may fail only where play from this heap never gets.
                Err(Stop::Mistake(_) | Stop::Limit(_)) => None,
                listed => listed?.map(|amounts| Listed::new(amounts, self.play, claim)),
            };
            self.listed_below = largest + 1;
        }
        Ok(if heap < self.listed_below { self.tables.as_mut() } else { None })
    }

    #[inline]
    pub fn outcome(&mut self, heap: u64, meter: &mut Meter) -> Shortcut<Outcome> {
        let Some(tables) = self.tables_for(heap, meter)? else { return Ok(None) };
        Ok(Some(Outcome::green_if(tables.greens.term(heap, meter)?)))
    }

    pub fn value(&mut self, heap: u64, meter: &mut Meter) -> Shortcut<Nimber> {
        let Some(Listed { amounts, values, .. }) = self.tables_for(heap, meter)? else { return Ok(None) };
        Ok(Some(Nimber(amounts.value_by_formula(heap).map_or_else(|| values.of(heap, meter), Ok)?)))
    }
}
