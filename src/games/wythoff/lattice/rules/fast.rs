//! Solves the lattice games by formula where there is one, and otherwise by tables that grow as needed.

use super::{LatticeGame, QUEEN, theory};
use crate::engines::rays_and_steps::bits::GreenBitmap;
use crate::engines::rays_and_steps::values::ValueGrid;
use crate::engines::rays_and_steps::{Offset, PileTake, Piles, rows, size_to_cover};
use crate::solver::{FastPath, Meter, Nimber, Outcome, Play, Region, Rules, Shortcut, Stop, Totals};

/// A formula colours a region of up to this many cells without a table.
pub const FEW_CELLS: u64 = 40_000;

pub struct LatticeTables {
    rules: LatticeGame,
    play: Play,
    bits: GreenBitmap,
    values: ValueGrid,
}

impl LatticeTables {
    pub fn new(rules: LatticeGame, play: Play) -> Self {
        Self { rules, play, bits: GreenBitmap::default(), values: ValueGrid::default() }
    }

    /// Returns whether the point is green, or `None` if these rules have no formula.
    #[inline]
    fn by_formula(&self, at: Piles) -> Option<bool> {
        match self.rules {
            LatticeGame::Euclid => Some(theory::euclid_value(at, self.play) == 0),
            LatticeGame::Wide(width @ 1..) if self.play == Play::Normal => Some(theory::is_green_when_wide(width, at)),
            _ => None,
        }
    }

    /// Lists the steps and rays that fit in a table of this size. A wide diagonal becomes a bundle of parallel rays.
    fn offsets(&self, size: Piles, meter: &mut Meter) -> Result<Vec<Offset>, Stop> {
        let LatticeGame::Wide(width @ 1..) = &self.rules else {
            return Ok(self
                .rules
                .offsets()
                .unwrap_or_default()
                .iter()
                .copied()
                .filter(|own| own.fits_in(size))
                .collect());
        };
        let [across, up] = size.map(|side| side.min(*width));
        meter.expect((across + up).saturating_mul(size[0].saturating_mul(size[1]) / 64))?;
        let beside = (1..across).map(|gap| [gap, 0]).chain((1..up).map(|gap| [0, gap]));
        Ok(QUEEN.into_iter().chain(beside.map(|first| Offset { first, then: Some([1, 1]) })).collect())
    }

    fn bits(&mut self, corner: Piles, meter: &mut Meter) -> Result<&GreenBitmap, Stop> {
        if let Some(size) = size_to_cover(self.bits.size, corner) {
            self.bits = match self.rules {
                LatticeGame::Euclid => {
                    GreenBitmap::by_formula(size, &self.bits, |at| self.by_formula(at) == Some(true), meter)?
                }
                _ => GreenBitmap::of_offsets(size, &self.offsets(size, meter)?, self.play, meter)?,
            };
        }
        Ok(&self.bits)
    }

    fn legal_moves_to(&self, at: &Piles, targets: impl Iterator<Item = Piles>, most: usize) -> Vec<PileTake> {
        targets.filter_map(|to| self.rules.move_between(at, &to)).take(most).collect()
    }
}

impl FastPath<LatticeGame> for LatticeTables {
    fn outcome(&mut self, &at: &Piles, meter: &mut Meter) -> Shortcut<Outcome> {
        Ok(Some(Outcome::green_if(match self.by_formula(at) {
            Some(is_green) => meter.spend(100).map(|()| is_green)?,
            None => self.bits(at, meter)?.is_green(at),
        })))
    }

    #[inline]
    fn value(&mut self, &at: &Piles, meter: &mut Meter) -> Shortcut<Nimber> {
        if self.rules == LatticeGame::Euclid {
            return meter.spend(60).map(|()| Some(Nimber(theory::euclid_value(at, Play::Normal))));
        } else if let Some(size) = size_to_cover(self.values.size, at).map(ValueGrid::in_whole_tiles) {
            self.values = ValueGrid::of_offsets(size, &self.offsets(size, meter)?, &self.values, meter)?;
        }
        Ok(Some(self.values.get(at)))
    }

    fn winning_moves(&mut self, at: &Piles, most: usize, _: &mut Meter) -> Shortcut<Vec<PileTake>> {
        Ok(self.by_formula(*at).map(|_| match self.rules {
            LatticeGame::Wide(width) => self.legal_moves_to(at, theory::greens_near(width, *at), most),
            _ => self.legal_moves_to(
                at,
                theory::euclid_candidates(*at, 0).filter(|&to| self.by_formula(to) == Some(true)),
                most,
            ),
        }))
    }

    fn moves_to_value(&mut self, at: &Piles, target: Nimber, most: usize, _: &mut Meter) -> Shortcut<Vec<PileTake>> {
        let reaching =
            theory::euclid_candidates(*at, target.0).filter(|&to| theory::euclid_value(to, Play::Normal) == target.0);
        Ok((self.rules == LatticeGame::Euclid).then(|| self.legal_moves_to(at, reaching, most)))
    }

    fn totals(&mut self, region: &Region, with_values: bool, meter: &mut Meter) -> Shortcut<Totals> {
        // A formula is better than a very wide diagonal, and for a small square far out.
        let is_costly = matches!(self.rules, LatticeGame::Wide(2000..)) || region.x.start > region.x.end / 2;
        if with_values && self.rules != LatticeGame::Euclid && region.block_count() > 0 {
            self.value(&[region.x.end - 1, region.y.end - 1], meter)?;
            return meter.spend(region.block_count() / 2).map(|()| Some(self.values.totals(region)));
        } else if with_values || self.rules == LatticeGame::Euclid || is_costly && self.by_formula([0, 0]).is_some() {
            return Ok(None);
        }
        let offsets = self.offsets([region.x.end, region.y.end], meter)?;
        Ok(Some(Totals::of_greens(rows::count_greens(region, &offsets, self.play, meter)?)))
    }

    fn greens(&mut self, region: &Region, meter: &mut Meter) -> Shortcut<Vec<Piles>> {
        let cells = Region { stride: 1, ..region.clone() }.block_count();
        if cells == 0 || cells <= FEW_CELLS && self.by_formula([0, 0]).is_some() {
            return Ok(None);
        }
        self.bits([region.x.end - 1, region.y.end - 1], meter)?.greens(region, meter).map(Some)
    }
}
