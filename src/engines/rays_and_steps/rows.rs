//! Finds the green points under any offsets, one row of bits at a time. Only rows that a move can reach are kept.

use super::{Offset, Piles};
use crate::solver::{Meter, Play, Region, Stop};
use std::ops::Range;

/// The green points of one row, a bit each.
#[derive(Clone)]
pub struct BitRow {
    pub words: Vec<u64>,
    /// The words outside this are 0.
    pub span: Range<usize>,
}

/// `to |= from << by`.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn or_shifted(to: &mut [u64], from: &[u64], by: u64) {
    let Some(to) = to.get_mut((by / 64) as usize..).filter(|to| !to.is_empty()) else { return };
    let bits = by % 64;
    to[0] |= from[0] << bits;
    for ((to, low), high) in to[1..].iter_mut().zip(from).zip(&from[1..]) {
        *to |= high << bits | low >> 1 >> (63 - bits);
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn count(words: &[u64]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}

pub fn set(row: &mut [u64], x: usize) {
    if let Some(word) = row.get_mut(x / 64) {
        *word |= 1 << (x % 64);
    }
}

pub fn fill(row: &mut [u64], columns: Range<usize>, is_set: bool) {
    let end = columns.end.min(64 * row.len());
    for (word, bits) in row[..end.div_ceil(64)].iter_mut().enumerate().skip(columns.start / 64) {
        let mask =
            u64::MAX << columns.start.saturating_sub(64 * word) & u64::MAX >> (64 * word + 64).saturating_sub(end);
        *bits = if is_set { *bits | mask } else { *bits & !mask };
    }
}

impl BitRow {
    fn add_to(&self, to: &mut [u64], shift: u64) {
        if !self.span.is_empty() {
            let end = self.words.len().min(self.span.end + 1);
            or_shifted(&mut to[self.span.start..], &self.words[self.span.start..end], shift);
        }
    }

    fn greens_before(&self, x: u64) -> u64 {
        let (whole, bits) = ((x / 64) as usize, x % 64);
        let part = self.words.get(whole).map_or(0, |word| (word & !(u64::MAX << bits)).count_ones());
        count(&self.words[self.span.start.min(whole)..self.span.end.min(whole)]) + u64::from(part)
    }
}

/// The moves that stay within a row.
struct HorizontalMoves {
    /// A table indexed by the red cells of a byte. It gives the byte's green cells, and the later cells that they turn
    /// red.
    near: Option<Box<[(u8, u64); 256]>>,
    /// The length of every ray and of every step of 64 or more, and whether it is a ray.
    far: Vec<(usize, bool)>,
    /// Whether a move can take any amount within a row, so that each row has at most one green cell.
    has_one_green: bool,
}

impl HorizontalMoves {
    fn of(offsets: &[Offset]) -> Self {
        let horizontal = offsets.iter().filter(|offset| offset.first[1] == 0);
        let moves: Vec<_> =
            horizontal.map(|offset| (offset.first[0] as usize, matches!(offset.then, Some([_, 0])))).collect();
        let lengths = moves.iter().flat_map(|&(length, is_ray)| (length..64).step_by(if is_ray { length } else { 64 }));
        let reach = lengths.fold(0u128, |reach, length| reach | 1 << length);
        let settled = |red: usize| {
            let red =
                (0..8).fold(red as u128, |red, cell| if red >> cell & 1 == 0 { red | reach << cell } else { red });
            (!red as u8, (red >> 8) as u64)
        };
        Self {
            near: (reach != 0).then(|| Box::new(std::array::from_fn(settled))),
            has_one_green: moves.contains(&(1, true)),
            far: moves.into_iter().filter(|&(length, is_ray)| is_ray || length >= 64).collect(),
        }
    }

    /// Goes along a row: a cell that is not yet red is green, and turns red those that reach it. Returns the work.
    fn settle(&self, red: &mut [u64], row: &mut BitRow) -> u64 {
        row.words[row.span.clone()].fill(0);
        let first = red.iter().position(|&word| word != u64::MAX).unwrap_or(red.len());
        row.span = first..if self.has_one_green { red.len().min(first + 1) } else { red.len() };
        let (mut carried, mut steps) = (0, 0);
        for word in row.span.clone() {
            let known = red[word] | std::mem::take(&mut carried);
            let mut greens = match &self.near {
                _ if self.has_one_green => !known & known.wrapping_add(1),
                Some(near) if known != u64::MAX => {
                    steps += 20;
                    let byte = |known: u8| {
                        let (greens, onwards) = near[usize::from(known | carried as u8)];
                        carried = carried >> 8 | onwards;
                        greens
                    };
                    u64::from_le_bytes(known.to_le_bytes().map(byte))
                }
                _ => !known,
            };
            row.words[word] = greens;
            while greens != 0 && !self.far.is_empty() && !self.has_one_green {
                let x = 64 * word + greens.trailing_zeros() as usize;
                greens &= greens - 1;
                for &(length, is_ray) in &self.far {
                    let end = if is_ray { 64 * red.len() } else { x + length + 1 };
                    (x + length..end).step_by(length).for_each(|x| set(red, x));
                    steps += 2 * (end - x) / length;
                }
            }
        }
        steps as u64
    }
}

/// Counts the green points row by row, without keeping a table. Every offset must fit below the region's far corner.
pub fn count_greens(region: &Region, offsets: &[Offset], play: Play, meter: &mut Meter) -> Result<u64, Stop> {
    let mut greens = 0;
    each_row([region.x.end.next_multiple_of(64), region.y.end], offsets, play, meter, |y, row| {
        if region.y.contains(&(y as u64)) {
            greens += row.greens_before(region.x.end) - row.greens_before(region.x.start);
        }
    })?;
    Ok(greens)
}

/// Passes each row to `take`, from the bottom up. Every offset must fit in `size`, whose width is a multiple of 64.
/// An offset that repeats along a row must be a plain ray.
pub fn each_row(
    size: Piles,
    offsets: &[Offset],
    play: Play,
    meter: &mut Meter,
    mut take: impl FnMut(usize, &BitRow),
) -> Result<(), Stop> {
    let (width, rays) = (size[0] / 64, offsets.iter().filter(|offset| offset.then.is_some()).count() as u64);
    let row_steps = 40 * offsets.len() as u64 + width.saturating_mul(2 + rays + offsets.len() as u64 / 2) / 2;
    meter.expect(size[1].saturating_mul(row_steps))?;
    // An offset that repeats keeps, for its last few rows, the cells from which it reaches green.
    let rows_kept = |offset: &Offset| offset.then.map_or(0, |[_, up]| up);
    let depth = 1 + offsets.iter().map(|offset| offset.first[1]).max().unwrap_or(0);
    let rows = offsets.iter().map(rows_kept).fold(depth + 2, u64::saturating_add);
    let _claim = meter.claim(rows.saturating_mul(8 * width + 48))?;
    let blank = vec![0u64; width as usize];
    let depth = depth as usize;
    let horizontal = HorizontalMoves::of(offsets);
    let mut shadows: Vec<_> = offsets.iter().map(|offset| vec![blank.clone(); rows_kept(offset) as usize]).collect();
    let (mut red, mut spare) = (blank.clone(), blank.clone());
    let mut recent = vec![BitRow { words: blank, span: 0..0 }; depth];
    for y in 0..size[1] as usize {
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
                .map(|source| &recent[source % depth]);
            let Some([across, up @ (1..)]) = offset.then else {
                if let Some(source) = source {
                    source.add_to(&mut red, offset.first[0]);
                }
                continue;
            };
            let shadow = &mut shadows[y % up as usize];
            if across > 0 {
                spare.fill(0);
                or_shifted(&mut spare, shadow, across);
                std::mem::swap(shadow, &mut spare);
            }
            if let Some(source) = source {
                source.add_to(shadow, offset.first[0]);
            }
            or_shifted(&mut red, shadow, 0);
        }
        let row = &mut recent[y % depth];
        meter.spend(row_steps + horizontal.settle(&mut red, row))?;
        for (offset, shadows) in offsets.iter().zip(&mut shadows) {
            if let ([across, 0], Some([_, up @ (1..)])) = (offset.first, offset.then) {
                row.add_to(&mut shadows[y % up as usize], across);
            }
        }
        take(y, row);
    }
    Ok(())
}
