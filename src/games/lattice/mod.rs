//! Other games on two piles: any rays and steps, Wythoff's game with a wider diagonal, and Euclid.

mod bits;
mod fast;
mod rows;
mod text;
mod theory;
mod values;

pub use fast::FEW_CELLS;
pub use text::wide_diagonal;

use super::Notation;
use super::text::{Reader, TextError};
use super::wythoff::{Adopt, Piles, reach};
use crate::solver::{FastPath, Moves, Play, Rules};
use crate::words::{joined, listed};
use std::sync::Arc;

pub const MOST_OFFSETS: usize = 64;

/// Moves that take `first`, and then `then` any number of times more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offset {
    pub first: Piles,
    pub then: Option<Piles>,
}

impl Offset {
    pub const fn step(first: Piles) -> Self {
        Self { first, then: None }
    }

    pub const fn ray(first: Piles) -> Self {
        Self { first, then: Some(first) }
    }

    /// For a step or a ray.
    pub fn takes(self, taken: Piles) -> bool {
        let times = if self.then.is_some() { reach(taken, self.first) } else { 1 };
        times > 0 && Adopt::along(self.first, times).0 == taken
    }
}

pub const ROOK: [Offset; 2] = [Offset::ray([1, 0]), Offset::ray([0, 1])];
pub const QUEEN: [Offset; 3] = [ROOK[0], ROOK[1], Offset::ray([1, 1])];
pub const KING: [Offset; 3] = [Offset::step([1, 0]), Offset::step([0, 1]), Offset::step([1, 1])];
pub const KNIGHT: [Offset; 2] = [Offset::step([1, 2]), Offset::step([2, 1])];
const MAHARAJA: [Offset; 5] = [QUEEN[0], QUEEN[1], QUEEN[2], KNIGHT[0], KNIGHT[1]];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Lattice {
    /// Steps and rays.
    Drawn(Arc<[Offset]>),
    Maharaja,
    /// The takes from the two piles may differ by less than this, which is not 1.
    Wide(u64),
    Euclid,
}

impl Lattice {
    /// The steps and rays, if those are all its moves.
    pub fn offsets(&self) -> Option<&[Offset]> {
        match self {
            Self::Drawn(offsets) => Some(offsets),
            Self::Maharaja => Some(&MAHARAJA),
            Self::Wide(0) => Some(&ROOK),
            Self::Wide(_) | Self::Euclid => None,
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

/// The smaller pile, taken from the larger.
fn euclid_rays([x, y]: Piles) -> impl Iterator<Item = Piles> {
    [(x >= y).then_some([y, 0]), (y >= x).then_some([0, x])].into_iter().flatten().filter(move |_| x.min(y) > 0)
}

fn moves_of(offsets: Arc<[Offset]>, at: Piles) -> Moves<Adopt> {
    let times = move |offset: &Offset| reach(at, offset.first).min(if offset.then.is_some() { u64::MAX } else { 1 });
    let (most, count) = (offsets.iter().map(times).max().unwrap_or(0), offsets.len());
    Box::new(itertools::iproduct!(1..=most, 0..count).filter_map(move |(steps, index)| {
        let taken = (steps <= times(&offsets[index])).then(|| Adopt::along(offsets[index].first, steps))?;
        (!offsets[..index].iter().any(|earlier| earlier.takes(taken.0))).then_some(taken)
    }))
}

impl Rules for Lattice {
    type Position = Piles;
    type Move = Adopt;

    fn moves(&self, &at: &Piles) -> Moves<Adopt> {
        match (self.offsets(), self) {
            (Some(offsets), _) => moves_of(offsets.into(), at),
            (None, &Self::Wide(width)) => {
                let from_both = move |across: u64| {
                    (across.saturating_sub(width - 1).max(1)..=(across + width - 1).min(at[1]))
                        .map(move |up| Adopt([across, up]))
                };
                let from_both = (1..=if at[1] == 0 { 0 } else { at[0].min(at[1] + width - 1) }).flat_map(from_both);
                Box::new(itertools::interleave(moves_of(ROOK.into(), at), from_both))
            }
            (None, _) => moves_of(euclid_rays(at).map(Offset::ray).collect(), at),
        }
    }

    fn after(&self, at: &Piles, taken: &Adopt) -> Piles {
        [at[0] - taken.0[0], at[1] - taken.0[1]]
    }

    fn move_between(&self, from: &Piles, to: &Piles) -> Option<Adopt> {
        Some([from[0].checked_sub(to[0])?, from[1].checked_sub(to[1])?])
            .filter(|&taken| self.allows(*from, taken))
            .map(Adopt)
    }

    fn at_point(&self, point: [u64; 2]) -> Option<Piles> {
        Some(point)
    }

    fn point_of(&self, at: &Piles) -> Option<[u64; 2]> {
        Some(*at)
    }

    fn numbers_of(&self, at: &Piles) -> Option<Vec<u64>> {
        Some(at.to_vec())
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(Box::new(fast::Tables::new(self.clone(), play)))
    }
}

impl Notation for Lattice {
    const NAMES: &'static [&'static str] =
        &["lattice", "maharaja", "euclid", "wythoff", "puppies", "puppies and kittens", "wythoff nim", "maharaja nim"];
    const AXES: &'static [&'static str] = &["x", "y"];

    fn read(name: &str, reader: &mut Reader) -> Result<(Self, Piles), TextError> {
        text::read(name, reader)
    }

    fn name(&self) -> &'static str {
        Self::NAMES[match self {
            Self::Drawn(_) => 0,
            Self::Maharaja => 1,
            Self::Euclid => 2,
            Self::Wide(_) => 3,
        }]
    }

    fn options_text(&self, _: &Piles) -> String {
        let written = |offset: &Offset| {
            format!("{} {}", if offset.then.is_some() { "ray" } else { "step" }, joined(offset.first, ","))
        };
        match self {
            Self::Drawn(offsets) => format!("({})", joined(offsets.iter().map(written), "; ")),
            Self::Wide(width) => format!("({width})"),
            Self::Maharaja | Self::Euclid => String::new(),
        }
    }

    fn position_text(&self, at: &Piles) -> String {
        joined(at, ",")
    }

    fn position_name(&self, at: &Piles) -> String {
        format!("({}, {})", at[0], at[1])
    }

    fn move_text(&self, _: &Piles, taken: &Adopt) -> String {
        match taken.0 {
            [across, 0] => format!("go {across} left"),
            [0, up] => format!("go {up} down"),
            [across, up] => format!("go {across} left, {up} down"),
        }
    }

    fn how_to_play(&self) -> String {
        let named = |offsets: &[Offset], are_rays: bool, words: &str| {
            let chosen = offsets
                .iter()
                .filter(|offset| offset.then.is_some() == are_rays)
                .map(|offset| self.position_name(&offset.first));
            Some(listed(chosen, "or")).filter(|list| !list.is_empty()).map(|list| format!("{words} {list}"))
        };
        match self {
            Self::Drawn(offsets) if offsets.is_empty() => "No move is allowed yet.".into(),
            Self::Drawn(offsets) => {
                let ways = [named(offsets, true, "any multiple of"), named(offsets, false, "just")];
                format!("Subtract {}.", joined(ways.into_iter().flatten(), "; or "))
            }
            Self::Maharaja => "Move towards the corner like a queen, or like a knight.".into(),
            Self::Wide(width) => {
                format!("Take from one pile, or from both, if the two takes differ by less than {width}.")
            }
            Self::Euclid => "Take a multiple of the smaller number from the larger, until one is 0.".into(),
        }
    }

    fn sample(random: &mut fastrand::Rng) -> (Self, Piles) {
        let offset = |random: &mut fastrand::Rng| {
            let first = Some([random.u64(0..4), random.u64(0..4)]).filter(|&first| first != [0, 0]).unwrap_or([1, 0]);
            if random.bool() { Offset::ray(first) } else { Offset::step(first) }
        };
        let rules = match random.u8(0..8) {
            0 => Self::Maharaja,
            1 => Self::Euclid,
            2 | 3 => Self::Wide([0, 2, 3, 6][random.usize(0..4)]),
            count => Self::Drawn(itertools::Itertools::unique((3..count).map(|_| offset(random))).collect()),
        };
        let largest = if random.bool() { 4 } else { 14 };
        (rules, [random.u64(0..=largest), random.u64(0..=largest)])
    }
}
