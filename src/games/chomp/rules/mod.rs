//! The rules of Chomp: a move eats a square and all below and right of it. The poison, top left, is never eaten.

mod fast;
mod numbering;
mod regrowth;
mod sieve;
mod three_rows;

use crate::solver::{Coordinates, FastPath, MoveSource, Play, Properties, Rules, Side};
use crate::text::LONGEST_LIST;

/// The most rows that a bar may have, and also the most columns.
pub const LONGEST_SIDE: u64 = LONGEST_LIST as u64;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chomp;

/// Row lengths from the top: at least one row, none empty, none longer than the one above.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bar(pub(in crate::games::chomp) Vec<u32>);

/// The square bitten, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bite {
    pub row: u32,
    pub column: u32,
}

impl Bar {
    pub fn rectangle(rows: u32, columns: u32) -> Self {
        Self(vec![columns.max(1); rows.max(1) as usize])
    }

    /// Calls `visit` with every bar that fits inside this one, until it fails.
    pub fn for_each_inside<E>(&self, mut visit: impl FnMut(&Self) -> Result<(), E>) -> Result<(), E> {
        let mut bar = self.clone();
        loop {
            visit(&bar)?;
            // The last row shrinks, and those below it grow back as far as they can.
            let last = bar.0.pop().unwrap_or(1) - 1;
            match last {
                0 if bar.0.is_empty() => return Ok(()),
                0 => {}
                _ => bar.0.extend(self.0[bar.0.len()..].iter().map(|&length| length.min(last))),
            }
        }
    }

    pub fn rows(&self) -> &[u32] {
        &self.0
    }

    pub fn height(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn width(&self) -> u32 {
        self.0[0]
    }

    pub fn row(&self, row: u32) -> u32 {
        self.0.get(row as usize).copied().unwrap_or(0)
    }

    pub fn squares(&self) -> u64 {
        self.0.iter().map(|&length| u64::from(length)).sum()
    }

    pub fn is_rectangle(&self) -> bool {
        self.0.last() == self.0.first()
    }

    /// Returns the bar at another size. Rows that reached the old right edge reach the new one, and new rows copy the
    /// last.
    pub fn resized(&self, rows: u32, columns: u32) -> Self {
        let length = |row: u32| match self.row(row.min(self.height() - 1)) {
            length if length == self.width() => columns.max(1),
            length => length.min(columns.max(1)),
        };
        Self((0..rows.max(1)).map(length).collect())
    }

    pub fn transposed(&self) -> Self {
        Self((0..self.width()).map(|column| self.0.partition_point(|&length| length > column) as u32).collect())
    }

    /// The nearest staircase in which `row` has this length: rows above grow, rows below shrink.
    pub fn with_row(&self, row: u32, length: u32) -> Self {
        let length = length.max(u32::from(row == 0));
        let adjusted = |other: u32| match other.cmp(&row) {
            std::cmp::Ordering::Less => self.row(other).max(length),
            std::cmp::Ordering::Equal => length,
            std::cmp::Ordering::Greater => self.row(other).min(length),
        };
        Self((0..self.height().max(row + 1)).map(adjusted).take_while(|&length| length > 0).collect())
    }

    fn bitten(&self, bite: Bite) -> Self {
        self.with_row(bite.row, bite.column)
    }
}

impl Rules for Chomp {
    type Position = Bar;
    type Move = Bite;

    fn moves(&self, at: &Bar, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        let bites_in_row = |(row, length): (usize, u32)| {
            (u32::from(row == 0)..length).rev().map(move |column| Bite { row: row as u32, column })
        };
        at.0.clone().into_iter().enumerate().rev().flat_map(bites_in_row)
    }

    fn after(&self, at: &Bar, bite: &Bite) -> Bar {
        at.bitten(*bite)
    }

    fn weight(&self, at: &Bar) -> u64 {
        16 + 8 * u64::from(at.height())
    }

    fn move_between(&self, from: &Bar, to: &Bar) -> Option<Bite> {
        let row = (0..from.height()).find(|&row| to.row(row) < from.row(row))?;
        Some(Bite { row, column: to.row(row) }).filter(|&bite| from.bitten(bite) == *to)
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties { coordinates: Some(self), ..Properties::default() }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(Box::new(fast::ChompTables::new(play)))
    }
}

impl Coordinates<Self> for Chomp {
    fn at_numbers(&self, rows: &[u64]) -> Option<Bar> {
        let is_a_bar = rows.first() > Some(&0) && rows.is_sorted_by(|above, below| above >= below);
        if !is_a_bar {
            return None;
        }
        rows.iter().filter(|&&row| row > 0).map(|&row| u32::try_from(row).ok()).collect::<Option<_>>().map(Bar)
    }

    /// A bar of at most three rows is described by the three lengths.
    fn numbers_of(&self, at: &Bar) -> Option<Vec<u64>> {
        (at.height() <= 3).then(|| (0..3).map(|row| at.row(row).into()).collect())
    }
}
