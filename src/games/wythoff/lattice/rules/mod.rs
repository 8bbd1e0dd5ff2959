//! The rules of other games on two piles: any rays and steps, Wythoff's game with a wider diagonal, and Euclid.

mod fast;
mod theory;

pub use fast::FEW_CELLS;

use crate::engines::rays_and_steps::{Offset, PileTake, Piles, as_rule_file, reach};
use crate::solver::memo::index_near_origin;
use crate::solver::{Coordinates, FastPath, MoveSource, Moves, Play, Properties, Rules, Side};
use std::sync::Arc;

pub const ROOK: [Offset; 2] = [Offset::ray([1, 0]), Offset::ray([0, 1])];
pub const QUEEN: [Offset; 3] = [ROOK[0], ROOK[1], Offset::ray([1, 1])];
pub const KING: [Offset; 3] = [Offset::step([1, 0]), Offset::step([0, 1]), Offset::step([1, 1])];
pub const KNIGHT: [Offset; 2] = [Offset::step([1, 2]), Offset::step([2, 1])];
const MAHARAJA: [Offset; 5] = [QUEEN[0], QUEEN[1], QUEEN[2], KNIGHT[0], KNIGHT[1]];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LatticeGame {
    /// The moves are any steps and rays that the user chose.
    Drawn(Arc<[Offset]>),
    Maharaja,
    /// A move may take from both piles if the two takes differ by less than this width. Width 1 is `Wythoff` instead.
    Wide(u64),
    Euclid,
}

impl LatticeGame {
    /// Returns the steps and rays, or `None` if the moves cannot be given as a fixed list of them.
    pub fn offsets(&self) -> Option<&[Offset]> {
        match self {
            Self::Drawn(offsets) => Some(offsets),
            Self::Maharaja => Some(&MAHARAJA),
            Self::Wide(0) => Some(&ROOK),
            Self::Wide(_) | Self::Euclid => None,
        }
    }

    pub fn as_rule_file(&self) -> String {
        match (self.offsets(), self) {
            (Some(offsets), _) => as_rule_file(offsets),
            (None, Self::Wide(width)) => {
                format!("{}take i, j for i in 1.. for j in 1..y if abs(i - j) < {width}", as_rule_file(&ROOK))
            }
            (None, _) => "position x, y\ntake k * y, 0 for k in 1..x\ntake 0, k * x for k in 1..y".into(),
        }
    }

    fn allows(&self, at: Piles, taken @ [across, up]: Piles) -> bool {
        match (self.offsets(), self) {
            (Some(offsets), _) => offsets.iter().any(|offset| offset.takes(taken)),
            (None, Self::Wide(width)) => taken != [0, 0] && (across == 0 || up == 0 || across.abs_diff(up) < *width),
            (None, _) => euclid_rays(at).any(|ray| Offset::ray(ray).takes(taken)),
        }
    }
}

/// Lists the rays of Euclid, in which a move takes a multiple of the smaller pile from the larger.
fn euclid_rays([x, y]: Piles) -> impl Iterator<Item = Piles> {
    [(x >= y && y > 0).then_some([y, 0]), (y >= x && x > 0).then_some([0, x])].into_iter().flatten()
}

fn moves_of(offsets: Arc<[Offset]>, at: Piles) -> Moves<PileTake> {
    let times = move |offset: &Offset| reach(at, offset.first).min(if offset.then.is_some() { u64::MAX } else { 1 });
    let (most, count) = (offsets.iter().map(times).max().unwrap_or(0), offsets.len());
    Box::new(itertools::iproduct!(1..=most, 0..count).filter_map(move |(steps, index)| {
        let taken = (steps <= times(&offsets[index])).then(|| PileTake::along(offsets[index].first, steps))?;
        (!offsets[..index].iter().any(|earlier| earlier.takes(taken.0))).then_some(taken)
    }))
}

impl Rules for LatticeGame {
    type Position = Piles;
    type Move = PileTake;

    fn moves(&self, &at: &Piles, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        match (self.offsets(), self) {
            (Some(offsets), _) => moves_of(offsets.into(), at),
            (None, &Self::Wide(width)) => {
                let from_both = move |across: u64| {
                    (across.saturating_sub(width - 1).max(1)..=(across + width - 1).min(at[1]))
                        .map(move |up| PileTake([across, up]))
                };
                let from_both = (1..=if at[1] == 0 { 0 } else { at[0].min(at[1] + width - 1) }).flat_map(from_both);
                Box::new(itertools::interleave(moves_of(ROOK.into(), at), from_both))
            }
            (None, _) => moves_of(euclid_rays(at).map(Offset::ray).collect(), at),
        }
    }

    fn after(&self, at: &Piles, taken: &PileTake) -> Piles {
        [at[0] - taken.0[0], at[1] - taken.0[1]]
    }

    fn move_between(&self, from: &Piles, to: &Piles) -> Option<PileTake> {
        Some([from[0].checked_sub(to[0])?, from[1].checked_sub(to[1])?])
            .filter(|&taken| self.allows(*from, taken))
            .map(PileTake)
    }

    #[inline]
    fn dense_index(&self, at: &Piles) -> Option<usize> {
        index_near_origin(at)
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties { coordinates: Some(self), ..Properties::default() }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(Box::new(fast::LatticeTables::new(self.clone(), play)))
    }
}

impl Coordinates<Self> for LatticeGame {
    fn at_point(&self, point: [u64; 2]) -> Option<Piles> {
        Some(point)
    }

    fn point_of(&self, at: &Piles) -> Option<[u64; 2]> {
        Some(*at)
    }

    fn numbers_of(&self, at: &Piles) -> Option<Vec<u64>> {
        Some(at.to_vec())
    }
}
