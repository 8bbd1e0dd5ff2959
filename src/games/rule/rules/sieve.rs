//! Sieves the outcomes of rules in which the same amounts can be taken everywhere. Each green position turns red all
//! those that can move to it.

use super::Numbers;
use super::cursor::Cursor;
use crate::language::Program;
use crate::solver::{Claim, Meter, Outcome, Play, Shortcut, Stop};
use fixedbitset::FixedBitSet;

const MOST_CELLS: u64 = 1 << 27;
/// Past this much work the sieve gives up, since search is faster when there are many greens and many amounts.
const MOST_WORK: u64 = 1_000_000_000;

/// The outcomes in a box at the origin.
#[derive(Default)]
pub struct Sieve {
    sides: Vec<u64>,
    red: FixedBitSet,
    /// The number of cells in the smallest box that could not be sieved.
    gave_up_at: Option<u64>,
    _claim: Claim,
}

fn index(sides: &[u64], at: &[u64]) -> usize {
    sides.iter().zip(at).fold(0, |index, (side, number)| index * side + number) as usize
}

impl Sieve {
    /// Returns `None`, leaving the position to search, if the box would be too large or too slow, or if the rules fail
    /// somewhere in it that play from `at` might never reach.
    #[inline]
    pub fn outcome(&mut self, program: &Program, play: Play, at: &Numbers, meter: &mut Meter) -> Shortcut<Outcome> {
        if self.sides.is_empty() || at.iter().zip(&self.sides).any(|(number, side)| number >= side) {
            let wanted = at.iter().map(|number| (number + 1).next_power_of_two());
            let sides: Vec<u64> = wanted
                .zip(self.sides.iter().chain(std::iter::repeat(&1)))
                .map(|(wanted, &old)| wanted.max(old))
                .collect();
            let Some(cells) = sides
                .iter()
                .try_fold(1u64, |cells, &side| cells.checked_mul(side))
                .filter(|&cells| cells <= MOST_CELLS && self.gave_up_at.is_none_or(|least| cells < least))
            else {
                return Ok(None);
            };
            match Self::build(program, play, sides, cells, meter) {
                Ok(Some(built)) => *self = Self { gave_up_at: self.gave_up_at, ..built },
                Ok(None) | Err(Stop::Mistake(_) | Stop::Limit(_)) => {
                    self.gave_up_at = Some(cells);
                    return Ok(None);
                }
                Err(stop) => return Err(stop),
            }
        }
        Ok(Some(Outcome::green_if(!self.red[index(&self.sides, at)])))
    }

    fn build(program: &Program, play: Play, sides: Vec<u64>, cells: u64, meter: &mut Meter) -> Shortcut<Self> {
        let (mut corner, mut amounts, mut held) = (Numbers::zeros(sides.len()), Vec::new(), meter.claim(0)?);
        corner.iter_mut().zip(&sides).for_each(|(number, side)| *number = side - 1);
        let mut cursor = Cursor::at(program, &corner, None)?.ok_or(Stop::Failed)?;
        while let (before, Some(to)) = (cursor.work, cursor.next(program)?) {
            meter.spend(cursor.work - before)?;
            meter.grow(&mut held, 16 * sides.len() as u64)?;
            amounts.extend(corner.iter().zip(to.iter()).map(|(from, to)| from - to));
        }
        let claim = meter.claim(cells / 8)?;
        let mut red = FixedBitSet::with_capacity(cells as usize);
        let mut at = Numbers::zeros(sides.len());
        let amounts = || amounts.chunks_exact(sides.len());
        let offsets: Vec<usize> = amounts().map(|amount| index(&sides, amount)).collect();
        meter.expect(2 * cells)?;
        let mut greens_left = MOST_WORK / (1 + 3 * offsets.len() as u64);
        for cell in 0..cells as usize {
            if !red[cell] {
                let Some(left) = greens_left.checked_sub(1) else { return Ok(None) };
                greens_left = left;
                meter.spend(3 * offsets.len() as u64)?;
                let fits = |amount: &[u64]| amount.iter().zip(at.iter()).all(|(taken, number)| taken <= number);
                if play == Play::Misere && !amounts().any(fits) {
                    red.insert(cell);
                } else {
                    let is_inside = |amount: &[u64]| {
                        amount.iter().zip(at.iter()).zip(&sides).all(|((taken, number), side)| taken + number < *side)
                    };
                    amounts()
                        .zip(&offsets)
                        .filter(|(amount, _)| is_inside(amount))
                        .for_each(|(_, offset)| red.insert(cell + offset));
                }
            }
            meter.spend(2)?;
            for (number, &side) in at.iter_mut().zip(&sides).rev() {
                *number = (*number + 1) & (side - 1);
                if *number > 0 {
                    break;
                }
            }
        }
        Ok(Some(Self { sides, red, gave_up_at: None, _claim: claim }))
    }
}
