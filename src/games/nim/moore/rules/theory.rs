//! Moore's theorem: a position is green when every binary column of its heaps adds up to a multiple of k + 1.

use super::{Moore, Takes};
use crate::kit::heaps::{Heaps, Take};
use crate::solver::{Claim, FastPath, Meter, Nimber, Outcome, Play, Shortcut, Stop};
use itertools::Itertools;

pub struct MooresTheorem {
    pub most_heaps: u64,
    pub play: Play,
}

fn bits_of(heaps: &[u64]) -> u32 {
    heaps.iter().map(|heap| u64::BITS - heap.leading_zeros()).max().unwrap_or(0)
}

impl FastPath<Moore> for MooresTheorem {
    /// Misère play differs only when no heap is above 1. One more than a multiple of k + 1 is then green.
    fn outcome(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Outcome> {
        let bits = bits_of(at).max(1);
        meter.spend(u64::from(bits) * at.len() as u64)?;
        let wanted = u64::from(self.play == Play::Misere && bits == 1);
        let column = |bit: u32| at.iter().map(|heap| heap >> bit & 1).sum::<u64>();
        Ok(Some(Outcome::green_if((0..bits).all(|bit| column(bit) % (self.most_heaps + 1) == wanted))))
    }

    /// Values are known only when k is 1, which is Nim, and when one move can reach every smaller total.
    fn value(&mut self, at: &Heaps, _: &mut Meter) -> Shortcut<Nimber> {
        Ok(match self.most_heaps {
            1 => Some(at.iter().map(|&heap| Nimber(heap)).sum()),
            most if at.iter().filter(|&&heap| heap > 0).count() as u64 <= most => {
                at.iter().try_fold(0u64, |total, &heap| total.checked_add(heap)).map(Nimber)
            }
            _ => None,
        })
    }

    fn winning_moves(&mut self, at: &Heaps, most: usize, meter: &mut Meter) -> Shortcut<Vec<Takes>> {
        let mut search = WinningMoveSearch {
            from: at,
            most_heaps: self.most_heaps as usize,
            play: self.play,
            most,
            found: Vec::new(),
            claim: Claim::default(),
        };
        search.balance(bits_of(at).max(1), at.clone(), &[], meter)?;
        Ok(Some(search.found))
    }

    fn moves_to_value(&mut self, at: &Heaps, target: Nimber, most: usize, meter: &mut Meter) -> Shortcut<Vec<Takes>> {
        let Some(value) = self.value(at, meter)? else { return Ok(None) };
        if self.most_heaps == 1 {
            let lowered = at.iter().enumerate().map(|(heap, &size)| (heap, size, size ^ value.0 ^ target.0));
            let takes = lowered
                .filter(|&(_, size, left)| left < size)
                .map(|(heap, size, left)| Takes(vec![Take { heap, count: size - left }]));
            return Ok(Some(takes.take(most).collect()));
        }
        let Some(taken) = value.0.checked_sub(target.0).filter(|&taken| taken > 0) else { return Ok(Some(Vec::new())) };
        let (mut found, mut claim, mut counts) = (Vec::new(), meter.claim(0)?, vec![0; at.len()]);
        let mut refill = Some((at.len(), taken));
        // To list every way of sharing the take, fill the heaps from the first, then carry one to a later heap.
        while found.len() < most
            && let Some((end, mut rest)) = refill
        {
            meter.spend(100 + 10 * at.len() as u64)?;
            meter.grow(&mut claim, 48 + 16 * at.len() as u64)?;
            for heap in 0..end {
                counts[heap] = rest.min(at[heap]);
                rest -= counts[heap];
            }
            found.push(Takes(
                counts
                    .iter()
                    .enumerate()
                    .filter(|&(_, &count)| count > 0)
                    .map(|(heap, &count)| Take { heap, count })
                    .collect(),
            ));
            let first = counts.iter().position(|&count| count > 0).unwrap_or(0);
            refill = (first + 1..at.len()).find(|&heap| counts[heap] < at[heap]).map(|heap| {
                counts[heap] += 1;
                (heap, counts[..heap].iter().sum::<u64>() - 1)
            });
        }
        Ok(Some(found))
    }
}

struct WinningMoveSearch<'a> {
    from: &'a [u64],
    most_heaps: usize,
    play: Play,
    most: usize,
    found: Vec<Takes>,
    claim: Claim,
}

impl WinningMoveSearch<'_> {
    /// Finds every way to make the lowest `bits` columns add up to multiples of k + 1. A heap that is already `lowered`
    /// may have any digits there. Dead ends are rare, so little of this search is wasted.
    fn balance(&mut self, bits: u32, heaps: Heaps, lowered: &[usize], meter: &mut Meter) -> Result<(), Stop> {
        meter.spend(200 + 4 * heaps.len() as u64)?;
        let Some(bit) = bits.checked_sub(1) else {
            meter.grow(&mut self.claim, 48 + 16 * lowered.len() as u64)?;
            self.found.extend(Takes::between(self.from, &heaps).filter(|takes| !takes.0.is_empty()));
            return Ok(());
        };
        let ones: Vec<usize> = (0..heaps.len()).filter(|&heap| heaps[heap] >> bit & 1 == 1).collect();
        // Under misère play, if only the last column is left, it must be one more than a multiple.
        let over = usize::from(bit == 0 && self.play == Play::Misere && heaps.iter().all(|&heap| heap <= 1));
        for dropped in 0..=ones.len().min(self.most_heaps - lowered.len()) {
            let modulus = self.most_heaps + 1;
            let raised = (modulus + over - (ones.len() - dropped) % modulus) % modulus;
            for newly_lowered in ones.iter().copied().combinations(dropped).take_while(|_| raised <= lowered.len()) {
                for raised in lowered.iter().combinations(raised) {
                    if self.found.len() == self.most {
                        return Ok(());
                    }
                    let mut heaps = heaps.clone();
                    for &heap in &newly_lowered {
                        heaps[heap] &= u64::MAX << bit << 1;
                    }
                    for &heap in raised {
                        heaps[heap] |= 1 << bit;
                    }
                    self.balance(bit, heaps, &[lowered, &newly_lowered].concat(), meter)?;
                }
            }
        }
        Ok(())
    }
}
