//! The table of cases that proves a pattern of remainders in a subtraction game, as a class would write it.

use super::automaton::{Automata, Automaton, Built};
use super::halves::Relations;
use crate::text::LARGEST;
use itertools::Itertools;

const MOST_CASES: u64 = 64;
const MOST_STEPS: usize = 12;
/// The cases must cover a line from this heap on, so that a class can check the heaps before it.
const LATEST_START: u64 = 100;

pub struct Cases {
    pub modulus: u64,
    /// The cases cover the heaps from this one on. The smaller ones are checked one by one.
    pub least: u64,
    /// What each move takes.
    pub steps: Vec<Vec<u64>>,
    pub rows: Vec<Case>,
}

/// The positions whose numbers leave these remainders.
pub struct Case {
    pub remainders: Vec<u64>,
    /// The step that leaves green, or `None` if the case is green itself.
    pub winning_step: Option<Vec<u64>>,
}

impl Cases {
    /// The remainders that a step leaves.
    pub fn after(&self, remainders: &[u64], step: &[u64]) -> Vec<u64> {
        remainders
            .iter()
            .zip(step)
            .map(|(own, taken)| (own + self.modulus - taken % self.modulus) % self.modulus)
            .collect()
    }

    /// `greens` must be the true greens of a game that takes the same amounts wherever there is enough. The answer is
    /// `None` if they are no pattern of remainders, or the table would be long.
    pub fn of(
        game: &Relations,
        greens: &Automaton,
        count: usize,
        is_misere: bool,
        automata: &mut Automata,
    ) -> Built<Option<Self>> {
        let (anywhere, numeration) = (automata.always(true)?, automata.numeration);
        let options = game.options(&vec![LARGEST; count], &anywhere, MOST_STEPS + 1, automata)?;
        let steps =
            options.iter().map(|left| left.iter().map(|left| LARGEST - left).collect_vec()).sorted().collect_vec();
        let largest = steps.iter().flatten().copied().max().unwrap_or(0);
        if !(1..=MOST_STEPS).contains(&steps.len()) || count > 1 && is_misere {
            return Ok(None);
        }
        let is_green = |numbers: &[u64]| greens.holds(numeration, numbers);
        let line = (0..LATEST_START + 3 * MOST_CASES).map(|heap| count == 1 && is_green(&[heap])).collect_vec();
        for modulus in (1..).take_while(|modulus: &u64| modulus.pow(count as u32) <= MOST_CASES) {
            let last_break = line.iter().zip(&line[modulus as usize..]).rposition(|(one, other)| one != other);
            let start = last_break.map_or(0, |last| last as u64 + 1);
            if start > LATEST_START || !automata.repeats(greens, start, modulus, count)? {
                continue;
            }
            let least = if start > 0 || is_misere { start + largest } else { 0 };
            if least > LATEST_START {
                return Ok(None);
            }
            let mut cases = Self { modulus, least, steps, rows: Vec::new() };
            let laps = start.next_multiple_of(modulus);
            let has_green = |remainders: &[u64]| is_green(&remainders.iter().map(|own| own + laps).collect_vec());
            for remainders in (0..count).map(|_| 0..modulus).multi_cartesian_product() {
                // A step that the least position of a case can make is open to all the others.
                let fits =
                    |step: &&Vec<u64>| least > 0 || step.iter().zip(&remainders).all(|(taken, own)| taken <= own);
                let winning_step =
                    cases.steps.iter().filter(fits).find(|step| has_green(&cases.after(&remainders, step)));
                if winning_step.is_none() != has_green(&remainders) {
                    return Ok(None);
                }
                cases.rows.push(Case { winning_step: winning_step.cloned(), remainders });
            }
            return Ok(Some(cases));
        }
        Ok(None)
    }
}
