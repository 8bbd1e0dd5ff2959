//! The rules of Wythoff's game: a move takes from one pile, or equally from both.

mod pairs;
mod values;

pub use pairs::golden;

use crate::engines::rays_and_steps::{Offset, PileTake, Piles, reach, values::ValueGrid};
use crate::solver::memo::index_near_origin;
use crate::solver::{
    Coordinates, FastPath, Genus, Height, Meter, MoveSource, Nimber, Outcome, Play, Properties, Region, Remoteness,
    Rules, Shortcut, Side, Totals,
};
use pairs::GreenPairs;
use values::ValueTable;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wythoff;

/// What one step along each of the three rays takes.
pub const RAYS: [[u64; 2]; 3] = [[1, 0], [0, 1], [1, 1]];

impl Rules for Wythoff {
    type Position = Piles;
    type Move = PileTake;

    fn moves(&self, &at: &Piles, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        let of_length = move |steps| {
            RAYS.into_iter().filter(move |&ray| steps <= reach(at, ray)).map(move |ray| PileTake::along(ray, steps))
        };
        (1..=at[0].max(at[1])).flat_map(of_length)
    }

    fn after(&self, at: &Piles, taken: &PileTake) -> Piles {
        [at[0] - taken.0[0], at[1] - taken.0[1]]
    }

    fn move_between(&self, from: &Piles, to: &Piles) -> Option<PileTake> {
        let (kittens, puppies) = (from[0].checked_sub(to[0])?, from[1].checked_sub(to[1])?);
        (from != to && (kittens == 0 || puppies == 0 || kittens == puppies)).then_some(PileTake([kittens, puppies]))
    }

    #[inline]
    fn dense_index(&self, at: &Piles) -> Option<usize> {
        index_near_origin(at)
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties { coordinates: Some(self), ..Properties::default() }
    }

    fn fast_path(&self, play: Play) -> Option<Box<dyn FastPath<Self>>> {
        Some(Box::new(WythoffTheory { pairs: GreenPairs(play), values: ValueTable::default() }))
    }
}

impl Coordinates<Self> for Wythoff {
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

struct WythoffTheory {
    pairs: GreenPairs,
    values: ValueTable,
}

impl FastPath<Wythoff> for WythoffTheory {
    fn outcome(&mut self, at: &Piles, _: &mut Meter) -> Shortcut<Outcome> {
        Ok(Some(Outcome::green_if(self.pairs.is_green(*at))))
    }

    #[inline]
    fn value(&mut self, at: &Piles, meter: &mut Meter) -> Shortcut<Nimber> {
        self.values.get(*at, meter).map(Some)
    }

    /// The game is tame, and its only fickle positions are the six whose colour misère play changes.
    fn genus(&mut self, &at: &Piles, meter: &mut Meter) -> Shortcut<Genus> {
        let is_fickle = GreenPairs(Play::Normal).is_green(at) != GreenPairs(Play::Misere).is_green(at);
        Ok(Some(Genus::Tame { value: self.values.get(at, meter)?, is_fickle }))
    }

    /// The pair of difference d lasts 2d moves: taking one from its larger pile leaves the winner
    /// no green but the pair before.
    fn remoteness(&mut self, &at: &Piles, meter: &mut Meter) -> Shortcut<Remoteness> {
        if self.pairs.0 == Play::Misere {
            return Ok(None);
        }
        meter.spend(150)?;
        let lasts = |[x, y]: Piles| 2 * x.abs_diff(y);
        Ok(Some(match self.pairs.in_reach(at).map(lasts).min() {
            Some(moves) => Remoteness { outcome: Outcome::Next, moves: moves + 1 },
            None => Remoteness { outcome: Outcome::Previous, moves: lasts(at) },
        }))
    }

    fn height(&mut self, at: &Piles, _: &mut Meter) -> Shortcut<Height> {
        Ok(Some(Height(at[0] + at[1])))
    }

    fn winning_moves(&mut self, at: &Piles, most: usize, _: &mut Meter) -> Shortcut<Vec<PileTake>> {
        Ok(Some(self.pairs.in_reach(*at).filter_map(|to| Wythoff.move_between(at, &to)).take(most).collect()))
    }

    fn cell_values(&mut self, region: &Region, meter: &mut Meter) -> Shortcut<Vec<Nimber>> {
        self.values.at_corners(region, meter).map(Some)
    }

    fn totals(&mut self, region: &Region, with_values: bool, meter: &mut Meter) -> Shortcut<Totals> {
        if !with_values {
            return Ok(Some(Totals::of_greens(self.pairs.count_in(region))));
        }
        let size = ValueGrid::in_whole_tiles([region.x.end, region.y.end]);
        let rays = [[1, 0], [0, 1], [1, 1]].map(Offset::ray);
        Ok(Some(ValueGrid::of_offsets(size, &rays, &ValueGrid::default(), meter)?.totals(region)))
    }

    fn greens(&mut self, region: &Region, meter: &mut Meter) -> Shortcut<Vec<Piles>> {
        self.pairs.in_region(region, meter).map(Some)
    }
}
