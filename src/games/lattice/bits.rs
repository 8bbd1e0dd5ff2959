//! The green points of a rectangle at the origin, a bit each, found a row at a time.

use super::Offset;
use crate::games::wythoff::Piles;
use crate::solver::{Claim, Meter, Play, Region, Stop};

#[derive(Default)]
pub struct Bits {
    /// The width is a whole number of words.
    pub size: Piles,
    words: Vec<u64>,
    _claim: Claim,
}

/// `to |= from << by`.
fn or_shifted(to: &mut [u64], from: &[u64], by: u64) {
    let (Some(to), bits) = (to.get_mut((by / 64) as usize..).filter(|to| !to.is_empty()), by % 64) else { return };
    to[0] |= from[0] << bits;
    for ((to, low), high) in to[1..].iter_mut().zip(from).zip(&from[1..]) {
        *to |= high << bits | low >> 1 >> (63 - bits);
    }
}

fn set(row: &mut [u64], x: usize) {
    if let Some(word) = row.get_mut(x / 64) {
        *word |= 1 << (x % 64);
    }
}

fn fill(row: &mut [u64], columns: std::ops::Range<usize>, is_set: bool) {
    let end = columns.end.min(64 * row.len());
    for (word, bits) in row[..end.div_ceil(64)].iter_mut().enumerate().skip(columns.start / 64) {
        let mask =
            u64::MAX << columns.start.saturating_sub(64 * word) & u64::MAX >> (64 * word + 64).saturating_sub(end);
        *bits = if is_set { *bits | mask } else { *bits & !mask };
    }
}

impl Bits {
    fn blank(size: Piles, steps_a_word: u64, meter: &mut Meter) -> Result<Self, Stop> {
        let words = (size[0] / 64).saturating_mul(size[1]);
        let claim = meter.claim(words.saturating_mul(8))?;
        meter.expect(words.saturating_mul(steps_a_word))?;
        Ok(Self { size, words: vec![0; words as usize], _claim: claim })
    }

    pub fn by_formula(size: Piles, is_green: impl Fn(Piles) -> bool, meter: &mut Meter) -> Result<Self, Stop> {
        const STEPS_A_CELL: u64 = 60;
        let mut bits = Self::blank(size, 64 * STEPS_A_CELL, meter)?;
        for (y, row) in (0..).zip(bits.words.chunks_exact_mut(size[0] as usize / 64)) {
            meter.spend(size[0] * STEPS_A_CELL)?;
            (0..size[0]).filter(|&x| is_green([x, y])).for_each(|x| set(row, x as usize));
        }
        Ok(bits)
    }

    /// Each offset must fit in the rectangle. One that repeats keeps, for its last few rows, the cells from which it reaches green.
    pub fn of_offsets(size: Piles, offsets: &[Offset], play: Play, meter: &mut Meter) -> Result<Self, Stop> {
        let (mut bits, width) = (Self::blank(size, 2 + 2 * offsets.len() as u64, meter)?, size[0] as usize / 64);
        let rows_kept = |offset: &Offset| offset.then.map_or(0, |[_, up]| up as usize);
        let _claim = meter.claim(offsets.iter().map(|offset| 8 * width as u64 * rows_kept(offset) as u64).sum())?;
        let mut shadows: Vec<Vec<u64>> = offsets.iter().map(|offset| vec![0; width * rows_kept(offset)]).collect();
        let level = offsets.iter().filter(|offset| offset.first[1] == 0);
        let (rays, steps): (Vec<&Offset>, Vec<&Offset>) = level.partition(|offset| matches!(offset.then, Some([_, 0])));
        let [rays, steps] =
            [rays, steps].map(|offsets| offsets.iter().map(|offset| offset.first[0] as usize).collect::<Vec<_>>());
        let (mut red, mut shadow) = (vec![0u64; width], vec![0u64; width]);
        for y in 0..size[1] as usize {
            let (below, row) = bits.words[..(y + 1) * width].split_at_mut(y * width);
            red.fill(0);
            if play == Play::Misere {
                let first_with_a_move =
                    offsets.iter().filter(|offset| offset.first[1] <= y as u64).map(|offset| offset.first[0]).min();
                fill(&mut red, 0..first_with_a_move.unwrap_or(size[0]) as usize, true);
            }
            for (offset, shadows) in offsets.iter().zip(&mut shadows) {
                let source = y
                    .checked_sub(offset.first[1] as usize)
                    .filter(|&source| source < y)
                    .map(|source| &below[source * width..][..width]);
                let Some([across, up @ (1..)]) = offset.then else {
                    source.into_iter().for_each(|source| or_shifted(&mut red, source, offset.first[0]));
                    continue;
                };
                let kept = &mut shadows[y % up as usize * width..][..width];
                shadow.fill(0);
                or_shifted(&mut shadow, kept, across);
                source.into_iter().for_each(|source| or_shifted(&mut shadow, source, offset.first[0]));
                kept.copy_from_slice(&shadow);
                or_shifted(&mut red, &shadow, 0);
            }
            let greens = settle(row, &mut red, &steps, &rays);
            for (offset, shadows) in offsets.iter().zip(&mut shadows) {
                if let ([across, 0], Some([_, up @ (1..)])) = (offset.first, offset.then) {
                    or_shifted(&mut shadows[y % up as usize * width..][..width], row, across);
                }
            }
            meter.spend(width as u64 * (2 + 2 * offsets.len() as u64) + 2 * greens + 20)?;
        }
        Ok(bits)
    }

    #[inline]
    pub fn is_green(&self, [x, y]: Piles) -> bool {
        self.words[((y * self.size[0] + x) / 64) as usize] >> (x % 64) & 1 == 1
    }

    /// The first green point of each block.
    pub fn greens(&self, region: &Region, meter: &mut Meter) -> Result<Vec<Piles>, Stop> {
        let (first_word, stride) = (region.x.start / 64, region.stride);
        let (origin, width) = (64 * first_word, (region.x.end.div_ceil(64) - first_word) as usize);
        let (mut greens, mut open, mut claim) = (Vec::new(), vec![0u64; width], meter.claim(0)?);
        for bottom in region.y.clone().step_by(stride as usize) {
            let (found, rows) = (greens.len(), bottom..(bottom + stride).min(region.y.end));
            fill(&mut open, (region.x.start - origin) as usize..(region.x.end - origin) as usize, true);
            for y in rows.clone() {
                let row = &self.words[(y * self.size[0] / 64 + first_word) as usize..][..width];
                for (word, &green) in row.iter().enumerate().filter(|(_, green)| **green != 0) {
                    while green & open[word] != 0 {
                        let x = origin + 64 * word as u64 + u64::from((green & open[word]).trailing_zeros());
                        let block = (x - (x - region.x.start) % stride - origin) as usize;
                        fill(&mut open, block..block + stride as usize, false);
                        greens.push([x, y]);
                    }
                }
            }
            let new = (greens.len() - found) as u64;
            meter.spend((rows.end - rows.start) * (4 + width as u64) + 10 * new)?;
            meter.grow(&mut claim, 32 * new)?;
        }
        Ok(greens)
    }
}

/// Goes along a row: a cell that is not yet red is green, and turns red those that reach it within the row.
/// Returns about how many cells were touched.
fn settle(row: &mut [u64], red: &mut [u64], steps: &[usize], rays: &[usize]) -> u64 {
    let mut touched = 0;
    for word in 0..row.len() {
        if steps.is_empty() && rays.is_empty() {
            row[word] = !red[word];
        }
        while let open @ 1.. = !(red[word] | row[word]) {
            let x = 64 * word + open.trailing_zeros() as usize;
            row[word] |= open & open.wrapping_neg();
            steps.iter().for_each(|step| set(red, x + step));
            touched += 1 + steps.len();
            for &ray in rays {
                if ray == 1 {
                    return touched as u64;
                }
                (x + ray..64 * row.len()).step_by(ray).for_each(|x| set(red, x));
                touched += 64 * row.len() / ray;
            }
        }
    }
    touched as u64
}
