//! Misère sums of impartial games.
//! Tame parts add much as Nim heaps do, and any others are searched as packed multisets.

mod components;
mod genus;

pub use components::ComponentSearch;
pub use genus::Genus;

use super::search::{LOOKUP_STEPS, unless_cyclic};
use super::{Erased, Game, Meter, Move, Nimber, Outcome, Play, Shortcut, Solver};
use itertools::Itertools;

impl Solver {
    /// Whether this is a misère sum that always ends, and that the last move alone decides.
    fn is_misere_sum(&self, game: &Game) -> bool {
        let has_own_ending = || game.has_winning_positions() || game.why_not_summable().is_some();
        game.play == Play::Misere
            && game.parts.len() > 1
            && !(self.is_plain() || game.is_partizan() || has_own_ending() || game.may_cycle())
    }

    /// The genus of each part, if this is a misère sum and all are tame.
    fn tame_parts(&self, game: &Game, meter: &mut Meter) -> Shortcut<Vec<Genus>> {
        let mut genera = Vec::new();
        for part in game.parts.iter().filter(|_| self.is_misere_sum(game)) {
            match unless_cyclic(part.inner.genus(self, meter))? {
                None | Some(Genus::Wild) => return Ok(None),
                Some(genus) => genera.push(genus),
            }
        }
        Ok(Some(genera).filter(|genera| !genera.is_empty()))
    }

    pub(super) fn outcome_if_tame(&self, game: &Game, meter: &mut Meter) -> Shortcut<Outcome> {
        Ok(self.tame_parts(game, meter)?.and_then(|genera| genera.into_iter().sum::<Genus>().outcome()))
    }

    pub(super) fn winning_moves_if_tame(&self, game: &Game, most: usize, meter: &mut Meter) -> Shortcut<Vec<Move>> {
        let Some(genera) = self.tame_parts(game, meter)? else { return Ok(None) };
        let mut found = Vec::new();
        for (index, part) in game.parts.iter().enumerate() {
            let others: Genus = genera[..index].iter().chain(&genera[index + 1..]).copied().sum();
            let Genus::Tame { value, is_fickle } = others else { return Ok(None) };
            // A green sum has the value 0, or 1 if all of it is fickle.
            for target in [value, value ^ Nimber(1)].into_iter().take(1 + usize::from(is_fickle)) {
                let mut wanted = most - found.len();
                // Some of the moves to a value may leave the wrong genus, so ask for more until enough are left.
                found.extend(loop {
                    let candidates = part.inner.moves_to_value(self, target, wanted, meter)?;
                    let (are_all, mut winning) = (candidates.len() < wanted, Vec::new());
                    for within in candidates {
                        meter.spend(4 * LOOKUP_STEPS + part.inner.weight())?;
                        let left = others.plus(part.inner.after(&within).inner.genus(self, meter)?);
                        winning.extend(
                            (left.outcome() == Some(Outcome::Previous)).then_some(Move { part: index, within }),
                        );
                    }
                    if are_all || winning.len() >= most - found.len() {
                        break winning;
                    }
                    wanted = wanted.saturating_mul(4);
                });
                found.truncate(most);
            }
        }
        Ok(Some(found))
    }

    /// Searches a misère sum whose parts fall into few enough different components.
    pub(super) fn outcome_by_components(&self, game: &Game, meter: &mut Meter) -> Shortcut<Outcome> {
        if !self.is_misere_sum(game) {
            return Ok(None);
        }
        let rules = game.parts.iter().map(|part| part.inner.rules()).unique().collect_vec();
        let search = |search: &mut ComponentSearch, meter: &mut Meter| search.outcome(&game.parts, meter);
        self.with_cached(Erased::new((rules, Play::Misere)), ComponentSearch::default, meter, search)
    }
}
