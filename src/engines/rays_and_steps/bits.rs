//! A bitmap of the green points in a rectangle at the origin.

use super::rows::{BitRow, each_row, fill, set};
use super::{Offset, Piles};
use crate::solver::{Claim, Meter, Play, Region, Stop};

#[derive(Default)]
pub struct GreenBitmap {
    /// The width and height. The width is a multiple of 64.
    pub size: Piles,
    words: Vec<u64>,
    _claim: Claim,
}

impl GreenBitmap {
    fn blank(size: Piles, steps_a_word: u64, meter: &mut Meter) -> Result<Self, Stop> {
        let words = (size[0] / 64).saturating_mul(size[1]);
        let claim = meter.claim(words.saturating_mul(8))?;
        meter.expect(words.saturating_mul(steps_a_word))?;
        Ok(Self { size, words: vec![0; words as usize], _claim: claim })
    }

    /// Fills a bitmap from `is_green`, copying the points that `known` already has.
    pub fn by_formula(
        size: Piles,
        known: &Self,
        is_green: impl Fn(Piles) -> bool,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        const STEPS_A_CELL: u64 = 60;
        let mut bits = Self::blank(size, 64 * STEPS_A_CELL, meter)?;
        for (y, row) in (0..).zip(bits.words.chunks_exact_mut(size[0] as usize / 64)) {
            let first_new = if y < known.size[1] { known.size[0].min(size[0]) } else { 0 };
            let old = known.words.iter().skip((y * known.size[0] / 64) as usize).take(first_new as usize / 64);
            row.iter_mut().zip(old).for_each(|(word, old)| *word = *old);
            meter.spend((size[0] - first_new) * STEPS_A_CELL + first_new / 64)?;
            (first_new..size[0]).filter(|&x| is_green([x, y])).for_each(|x| set(row, x as usize));
        }
        Ok(bits)
    }

    pub fn of_offsets(size: Piles, offsets: &[Offset], play: Play, meter: &mut Meter) -> Result<Self, Stop> {
        let (mut bits, width) = (Self::blank(size, 2, meter)?, size[0] as usize / 64);
        let keep = |y: usize, row: &BitRow| {
            bits.words[y * width..][row.span.clone()].copy_from_slice(&row.words[row.span.clone()])
        };
        each_row(size, offsets, play, meter, keep)?;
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
