//! Misère play: plain search, on positions packed into one number.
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
type Packed = u128;

/// The rules on packed positions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct PackedRules(Arc<Rows>);

#[derive(Debug, Default, PartialEq, Eq, Hash)]
struct Rows {
    /// The size that stands for each: 0 for a row with no move, and `single` for one that lasts one move.
    reduced: Vec<u8>,
    single: u8,
    /// The distinct pairs of reduced rows that each size can leave.
    options: Vec<Vec<[u8; 2]>>,
}

/// Each row's size and the place of its bit, ascending.
fn rows_of(mut packed: Packed) -> impl Iterator<Item = (u32, u32)> {
    (0..packed.count_ones()).map(move |index| {
        let place = packed.trailing_zeros();
        packed &= packed - 1;
        (place - index, place)
    })
}

fn without_bit(packed: Packed, place: u32) -> Packed {
    let below = (1 << place) - 1;
    packed & below | packed >> 1 & !below
}

impl Rows {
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
    fn with_row(&self, packed: Packed, reduced: u8) -> Packed {
        if reduced == 0 {
            return packed;
        }
        // No row is smaller than a single, so if there is one it comes first.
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
    type Position = Packed;
    /// The position that it leaves.
    type Move = Packed;

    fn moves(&self, &at: &Packed, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        let rows = self.0.clone();
        let distinct = rows_of(at).filter(move |&(_, place)| at >> (place + 1) & 1 == 0);
        distinct.flat_map(move |(size, place)| {
            let (rows, others) = (rows.clone(), without_bit(at, place));
            (0..rows.options[size as usize].len()).map(move |option| {
                rows.options[size as usize][option].into_iter().fold(others, |packed, row| rows.with_row(packed, row))
            })
        })
    }

    fn after(&self, _: &Packed, left: &Packed) -> Packed {
        *left
    }
}

pub struct Partitions {
    rules: PackedRules,
    search: Search<PackedRules, Outcome>,
    /// The least that a move which splits a row takes.
    least_split: Option<u64>,
}

impl Partitions {
    pub fn new(rules: &TakeAndBreak) -> Self {
        Self {
            rules: PackedRules(Arc::new(Rows::new(rules))),
            search: Search::default(),
            least_split: (0..=rules.most_taken(MOST_PINS)).find(|&taken| rules.splits(taken)),
        }
    }

    fn packed(&self, at: &Heaps) -> Option<Packed> {
        let rows = &self.rules.0;
        at.iter().try_fold(0, |packed, &size| {
            let reduced = *rows.reduced.get(size as usize)?;
            let pins = rows_of(packed).map(|(size, _)| size).sum::<u32>() + u32::from(reduced);
            (u64::from(pins) <= MOST_PINS).then(|| rows.with_row(packed, reduced))
        })
    }
}

impl FastPath<TakeAndBreak> for Partitions {
    fn outcome(&mut self, at: &Heaps, meter: &mut Meter) -> Shortcut<Outcome> {
        if let Some(least) = self.least_split {
            // Partitions grow as a power of the square root of the number of pieces that a row can fall into.
            meter.expect(1 << (3 * at.iter().max().map_or(0, |size| (size / least.max(1)).isqrt())).min(63))?;
        }
        self.packed(at).map(|packed| self.search.label(&self.rules, Play::Misere, &packed, meter)).transpose()
    }
}
