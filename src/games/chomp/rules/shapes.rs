//! Numbering the bars that fit inside a given one, so that every bite lowers the number.

use super::Bar;
use crate::solver::{Claim, Label, Meter, Nimber, Outcome, Play, Remoteness, Stop};
use std::marker::PhantomData;

/// The shapes inside an outline in dictionary order of their row lengths. Number 0 is the empty one.
pub struct Shapes {
    /// Row lengths of the outline, turned so that there are no more rows than columns.
    pub outline: Vec<u32>,
    turned: bool,
    /// `worth[row][length]` is what a row of that length adds to a shape's number.
    pub worth: Vec<Vec<u64>>,
    _claim: Claim,
}

impl Shapes {
    pub fn inside(bar: &Bar, meter: &mut Meter) -> Result<Self, Stop> {
        let claim = meter.claim(8 * bar.squares() + 64 * u64::from(bar.height()))?;
        let turned = bar.height() > bar.width();
        let outline = if turned { bar.transposed().0 } else { bar.0.clone() };
        let mut worth: Vec<Vec<u64>> = Vec::new();
        for &longest in outline.iter().rev() {
            meter.spend(4 * u64::from(longest))?;
            let mut row = vec![0u64];
            for length in 0..=longest as usize {
                let ways_below = worth.last().map_or(1, |below| below[(length + 1).min(below.len() - 1)]);
                row.push(row[length].saturating_add(ways_below));
            }
            // No table can have less than a bit a shape, so a hopeless count ends here.
            drop(meter.claim(row[row.len() - 1] / 8)?);
            worth.push(row);
        }
        worth.reverse();
        Ok(Self { outline, turned, worth, _claim: claim })
    }

    pub fn count(&self) -> u64 {
        self.worth[0][self.outline[0] as usize + 1]
    }

    /// `None` for a bar that does not fit inside the outline.
    pub fn number(&self, bar: &Bar) -> Option<u64> {
        let turned = self.turned.then(|| bar.transposed());
        self.number_of_rows(turned.as_ref().unwrap_or(bar).rows())
    }

    /// The rows must be turned as the outline's are.
    fn number_of_rows(&self, rows: &[u32]) -> Option<u64> {
        let fits =
            rows.len() <= self.outline.len() && rows.iter().zip(&self.outline).all(|(row, longest)| row <= longest);
        fits.then(|| rows.iter().zip(&self.worth).map(|(&length, worth)| worth[length as usize]).sum())
    }

    /// Whether this is `wider` with its last columns cut off. Its shapes are then the first of `wider`, under the same numbers.
    pub fn is_start_of(&self, wider: &Self) -> bool {
        self.turned == wider.turned
            && wider.outline.iter().map(|&row| row.min(self.outline[0])).eq(self.outline.iter().copied())
    }

    /// Writes the row lengths of the shape with this number.
    pub fn spell(&self, mut number: u64, rows: &mut [u32]) {
        for (length, worth) in rows.iter_mut().zip(&self.worth) {
            let found = worth.partition_point(|&worth| worth <= number) - 1;
            number -= worth[found];
            *length = found as u32;
        }
    }
}

/// A label that fits in four bytes, as any does for a bar small enough to tabulate.
pub trait Packed: Label {
    fn pack(self) -> u32;
    fn unpack(packed: u32) -> Self;
}

impl Packed for Nimber {
    fn pack(self) -> u32 {
        self.0 as u32
    }

    fn unpack(packed: u32) -> Self {
        Self(packed.into())
    }
}

impl Packed for Remoteness {
    fn pack(self) -> u32 {
        (self.moves as u32) << 1 | u32::from(self.outcome.is_green())
    }

    fn unpack(packed: u32) -> Self {
        Self { outcome: Outcome::green_if(packed & 1 == 1), moves: (packed >> 1).into() }
    }
}

/// A label for every shape, each from the labels of all its bites.
pub struct Labelled<L> {
    shapes: Shapes,
    /// From shape 1 on.
    labels: Vec<u32>,
    label: PhantomData<L>,
    _claim: Claim,
}

impl<L: Packed> Labelled<L> {
    pub fn build(bar: &Bar, known: &[Self], play: Play, meter: &mut Meter) -> Result<Self, Stop> {
        const STEPS_TO_FIND: u64 = 40;
        let shapes = Shapes::inside(bar, meter)?;
        let known = known.iter().find(|known| known.shapes.turned == shapes.turned);
        let claim = meter.claim(shapes.count().saturating_mul(4))?;
        let steps_to_label = 2 * bar.squares();
        let new = shapes.count().saturating_sub(known.map_or(0, |known| known.shapes.count()));
        meter
            .expect(shapes.count().saturating_mul(STEPS_TO_FIND).saturating_add(new.saturating_mul(steps_to_label)))?;
        let mut labels = Vec::with_capacity(shapes.count() as usize);
        let (mut rows, mut tally) = (vec![0; shapes.outline.len()], L::Tally::default());
        for number in 1..shapes.count() {
            meter.spend(STEPS_TO_FIND)?;
            shapes.spell(number, &mut rows);
            let mut height = rows.partition_point(|&length| length > 0);
            if let Some(known) = known
                && let Some(old) = known.shapes.number_of_rows(&rows[..height])
            {
                labels.push(known.labels[old as usize - 1]);
                continue;
            }
            meter.spend(steps_to_label)?;
            for column in 0..rows[0] {
                height = rows[..height].partition_point(|&length| length > column);
                // Biting one row higher in a column eats one more row's end.
                let mut left = number;
                for row in (usize::from(column == 0)..height).rev() {
                    let worth = &shapes.worth[row];
                    left -= worth[rows[row] as usize] - worth[column as usize];
                    let _ = L::count(&mut tally, L::unpack(labels[left as usize - 1]));
                }
            }
            labels.push(L::conclude(&mut tally, play).pack());
        }
        Ok(Self { shapes, labels, label: PhantomData, _claim: claim })
    }

    pub fn get(&self, bar: &Bar) -> Option<L> {
        Some(L::unpack(self.labels[self.shapes.number(bar)? as usize - 1]))
    }
}
