//! Solves misère play by plain search, on positions that are packed into one number.
//!
//! Two reductions hold in any misère sum. A row with no move can be dropped, and so can a pair of rows
//! that each last exactly one move.

use crate::engines::take_and_break::TakeAndBreak;
use crate::kit::heaps::Heaps;
use crate::solver::{FastPath, Meter, MoveSource, Outcome, Play, Rules, Search, Shortcut, Side};
use std::sync::Arc;

/// A position with more pins than this does not fit, and is left to the search on lists.
const MOST_PINS: u64 = 126;

/// Rows in ascending order from the lowest bit: a 0 for each step up in size, and a 1 for each row.
type PackedRows = u128;

/// The rules on packed positions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct PackedRules(Arc<ReducedRows>);

#[derive(Debug, Default, PartialEq, Eq, Hash)]
struct ReducedRows {
    /// For each size, the size that replaces it: 0 for a row with no move, and `single` for a row that lasts one move.
    reduced: Vec<u8>,
    /// The smallest size that lasts exactly one move, or 0 if there is none.
    single: u8,
    /// The distinct pairs of reduced rows that each size can leave.
    options: Vec<Vec<[u8; 2]>>,
}

/// Lists each row's size and the place of its bit, smallest row first.
fn rows_of(mut packed: PackedRows) -> impl Iterator<Item = (u32, u32)> {
    (0..packed.count_ones()).map(move |index| {
        let place = packed.trailing_zeros();
        packed &= packed - 1;
        (place - index, place)
    })
}

fn without_bit(packed: PackedRows, place: u32) -> PackedRows {
    let below = (1 << place) - 1;
    packed & below | packed >> 1 & !below
}

impl ReducedRows {
    fn new(rules: &TakeAndBreak) -> Self {
        let mut rows = Self::default();
        for size in 0..=MOST_PINS {
            let reduced = |sides: [u64; 2]| {
                let [left, right] = sides.map(|side| rows.reduced[side as usize]);
                if left == right && left == rows.single { [0, 0] } else { [left.min(right), left.max(right)] }
            };
            let mut options: Vec<_> = rules.breaks(0, size).map(|chosen| reduced(chosen.sides(size))).collect();
            options.sort_unstable();
            options.dedup();
            let lasts_one_move = rules
                .breaks(0, size)
                .all(|chosen| chosen.sides(size).iter().all(|&side| rows.reduced[side as usize] == 0));
            if !options.is_empty() && lasts_one_move && rows.single == 0 {
                rows.single = size as u8;
            }
            rows.reduced.push(match options.len() {
                0 => 0,
                _ if lasts_one_move => rows.single,
                _ => size as u8,
            });
            rows.options.push(options);
        }
        rows
    }

    #[inline]
    fn with_row(&self, packed: PackedRows, reduced: u8) -> PackedRows {
        if reduced == 0 {
            return packed;
        }
        // Two singles cancel. No row is smaller than a single, so any that is there comes first.
        if reduced == self.single && packed.trailing_zeros() == u32::from(reduced) {
            return without_bit(packed, reduced.into());
        }
        let place =
            u32::from(reduced) + rows_of(packed).take_while(|&(size, _)| size < u32::from(reduced)).count() as u32;
        let below = (1 << place) - 1;
        packed & below | 1 << place | (packed & !below) << 1
    }
}

impl Rules for PackedRules {
    type Position = PackedRows;
    /// A move is given as the position that it leaves.
    type Move = PackedRows;

    fn moves(&self, &at: &PackedRows, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        let rows = self.0.clone();
        let distinct = rows_of(at).filter(move |&(_, place)| at >> (place + 1) & 1 == 0);
        distinct.flat_map(move |(size, place)| {
            let (rows, others) = (rows.clone(), without_bit(at, place));
            (0..rows.options[size as usize].len()).map(move |option| {
                rows.options[size as usize][option].into_iter().fold(others, |packed, row| rows.with_row(packed, row))
            })
        })
    }

    fn after(&self, _: &PackedRows, left: &PackedRows) -> PackedRows {
        *left
    }
}

pub struct MisereSearch {
    rules: PackedRules,
    search: Search<PackedRules, Outcome>,
    /// The fewest pins that a splitting move takes, if any move splits a row.
    least_split: Option<u64>,
}

impl MisereSearch {
    pub fn new(rules: &TakeAndBreak) -> Self {
        Self {
            rules: PackedRules(Arc::new(ReducedRows::new(rules))),
            search: Search::default(),
            least_split: (0..=rules.most_taken(MOST_PINS)).find(|&taken| rules.splits(taken)),
        }
    }

    fn packed(&self, at: &Heaps) -> Option<PackedRows> {
        let rows = &self.rules.0;
        at.iter().try_fold(0, |packed, &size| {
            let reduced = *rows.reduced.get(size as usize)?;
            let pins = rows_of(packed).map(|(size, _)| size).sum::<u32>() + u32::from(reduced);
            (u64::from(pins) <= MOST_PINS).then(|| rows.with_row(packed, reduced))
        })
    }
}

impl FastPath<TakeAndBreak> for MisereSearch {
    fn outcome(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Outcome> {
        if let Some(least) = self.least_split {
            // The positions are partitions, whose count is exponential in the square root of the number of pieces.
            meter.expect(1 << (3 * at.iter().max().map_or(0, |size| (size / least.max(1)).isqrt())).min(63))?;
        }
        self.packed(at).map(|packed| self.search.label(&self.rules, Play::Misere, &packed, meter)).transpose()
    }
}
