//! The Grundy values of a rectangle at the origin, under any offsets.

use super::{Offset, Piles};
use crate::solver::{Claim, Meter, Nimber, Stop};

#[derive(Default)]
pub struct ValueGrid {
    pub size: Piles,
    values: Vec<u32>,
    _claim: Claim,
}

/// A bit set of values.
#[derive(Clone, Default)]
struct ValueSet {
    words: Vec<u64>,
    /// The index of the first word that is not full.
    first_open: usize,
}

impl ValueSet {
    fn clear(&mut self) {
        self.words.clear();
        self.first_open = 0;
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.words.get(index).copied().unwrap_or(0)
    }

    /// Adds a value, and returns the number of bytes by which the set grew.
    #[inline]
    fn insert(&mut self, value: u32) -> u64 {
        let (word, room) = (value as usize / 64, self.words.capacity());
        if word >= self.words.len() {
            self.words.resize(word + 1, 0);
        }
        self.words[word] |= 1 << (value % 64);
        while self.word(self.first_open) == u64::MAX {
            self.first_open += 1;
        }
        8 * (self.words.capacity() - room) as u64
    }
}

impl ValueGrid {
    #[inline]
    pub fn get(&self, [x, y]: Piles) -> Nimber {
        Nimber(self.values[(y * self.size[0] + x) as usize].into())
    }

    #[inline]
    fn inside(&self, [x, y]: Piles) -> Option<u32> {
        (x < self.size[0] && y < self.size[1]).then(|| self.values[(y * self.size[0] + x) as usize])
    }

    /// Computes the values of a rectangle, in which every offset must fit. Each ray keeps a set of the values that it
    /// reaches along each of its lines. A line that leaves on the right passes its set on to be reused by the line that
    /// enters on the left. Values in `known` are copied instead of computed.
    pub fn of_offsets(size: Piles, offsets: &[Offset], known: &Self, meter: &mut Meter) -> Result<Self, Stop> {
        let (cells, steps_a_cell) =
            (size[0].saturating_mul(size[1]), 8 + offsets.len() as u64 * (6 + size[0].min(size[1]) / 256));
        let claim = meter.claim(cells.saturating_mul(4))?;
        meter.expect(cells.saturating_mul(steps_a_cell))?;
        let (width, mut values) = (size[0] as usize, Vec::<u32>::with_capacity(cells as usize));
        let rays: Vec<_> = offsets
            .iter()
            .filter_map(|offset| Some([offset.first, offset.then?].map(|pair| pair.map(|amount| amount as usize))))
            .collect();
        let steps: Vec<_> = offsets
            .iter()
            .filter(|offset| offset.then.is_none())
            .map(|offset| offset.first.map(|amount| amount as usize))
            .collect();
        let count = |&[_, [across, up]]: &[[usize; 2]; 2]| if up == 0 { across } else { up * width };
        let mut held = meter.claim(rays.iter().map(|ray| (count(ray) * size_of::<ValueSet>()) as u64).sum())?;
        let mut lines: Vec<Vec<ValueSet>> = rays.iter().map(|ray| vec![ValueSet::default(); count(ray)]).collect();
        let mut near = Vec::new();
        for y in 0..size[1] as usize {
            // For each ray: where this row's sets start, how many they are, and which is the present cell's.
            let place = |&[_, [across, up]]: &[[usize; 2]; 2]| match y.checked_div(up) {
                Some(laps) => (y % up * width, width, (width - laps * across % width) % width),
                None => (0, across, 0),
            };
            let (mut places, mut grown): (Vec<_>, _) = (rays.iter().map(place).collect(), 0);
            for x in 0..width {
                let reached =
                    |[across, up]: [usize; 2]| Some(values[y.checked_sub(up)? * width + x.checked_sub(across)?]);
                let mut word = 0;
                for ((&[first, then], lines), &(start, _, slot)) in rays.iter().zip(&mut lines).zip(&places) {
                    let seen = &mut lines[start + slot];
                    if x < then[0] {
                        seen.clear();
                    }
                    grown += reached(first).map_or(0, |value| seen.insert(value));
                    word = word.max(seen.first_open);
                }
                let value = known.inside([x as u64, y as u64]).unwrap_or_else(|| {
                    near.clear();
                    near.extend(steps.iter().filter_map(|&step| reached(step)));
                    loop {
                        let along = lines
                            .iter()
                            .zip(&places)
                            .fold(0, |all, (lines, &(start, _, slot))| all | lines[start + slot].word(word));
                        match near
                            .iter()
                            .filter(|&&value| value as usize / 64 == word)
                            .fold(along, |all, value| all | 1 << (value % 64))
                        {
                            u64::MAX => word += 1,
                            seen => break 64 * word as u32 + seen.trailing_ones(),
                        }
                    }
                });
                values.push(value);
                places.iter_mut().for_each(|(_, count, slot)| *slot = if *slot + 1 == *count { 0 } else { *slot + 1 });
            }
            meter.spend(size[0] * steps_a_cell + 50)?;
            meter.grow(&mut held, grown)?;
        }
        Ok(Self { size, values, _claim: claim })
    }
}
