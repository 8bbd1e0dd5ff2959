//! Answers from a mirror strategy before any search, and finds the mirror to explain.

use super::rules::BoardGame;
use super::solving::GridSolving;
use crate::engines::pictures::Changes;
use crate::engines::pictures::mirror::{Flaw, Mirrors, Symmetry};
use crate::language::pictures::Grid;
use crate::solver::questions::Question;
use crate::solver::{FastPath, Meter, Nimber, Outcome, Play, Rules, Shortcut, Side, Solver, Stop};
use rustc_hash::FxHashMap;

/// Only this many moves are tried as the one that makes the board symmetric.
const MOST_OPENINGS: usize = 5000;
/// A board with more cells than this is seldom within reach of a search.
pub const MOST_CELLS_SEARCHED: usize = 42;

/// The fast path of normal play.
pub struct MirrorFirst {
    rules: BoardGame,
    mirrors: FxHashMap<[usize; 2], Option<Mirrors>>,
    search: GridSolving<BoardGame>,
}

fn laid_out(rules: &BoardGame, at: &Grid, meter: &mut Meter) -> Result<Option<Mirrors>, Stop> {
    let mirrors =
        rules.may_have_a_mirror().then(|| Mirrors::new(rules.pictures(), [at.height(), at.width()])).flatten();
    meter.spend(mirrors.as_ref().map_or(0, Mirrors::steps_to_lay_out))?;
    Ok(mirrors)
}

/// The symmetry by which the second player wins.
fn winning(mirrors: &Mirrors, at: &Grid, meter: &mut Meter) -> Shortcut<Symmetry> {
    meter.spend(100 + at.cells().len() as u64 + mirrors.keeping(at).count() as u64 * mirrors.steps_for_a_flaw())?;
    Ok(mirrors.winning(at).map(|mirror| mirror.symmetry))
}

/// A move after which its maker wins by a mirror.
fn opening(
    rules: &BoardGame,
    mirrors: &Mirrors,
    at: &Grid,
    mover: Side,
    meter: &mut Meter,
) -> Shortcut<(Changes, Symmetry)> {
    for chosen in rules.own_moves(at, mover).take(if mirrors.has_any() { MOST_OPENINGS } else { 0 }) {
        meter.spend(500)?;
        if let Some(symmetry) = winning(mirrors, &rules.after(at, &chosen), meter)? {
            return Ok(Some((chosen, symmetry)));
        }
    }
    Ok(None)
}

impl MirrorFirst {
    pub fn new(rules: &BoardGame) -> Self {
        Self { rules: rules.clone(), mirrors: FxHashMap::default(), search: GridSolving::new(rules, Play::Normal) }
    }

    fn with_mirrors<T>(
        &mut self,
        at: &Grid,
        meter: &mut Meter,
        ask: impl FnOnce(&BoardGame, &Mirrors, &mut Meter) -> Shortcut<T>,
    ) -> Shortcut<T> {
        let size = [at.height(), at.width()];
        if !self.mirrors.contains_key(&size) {
            self.mirrors.insert(size, laid_out(&self.rules, at, meter)?);
        }
        self.mirrors[&size].as_ref().map_or(Ok(None), |mirrors| ask(&self.rules, mirrors, meter))
    }

    fn is_mirrored(&mut self, at: &Grid, meter: &mut Meter) -> Result<bool, Stop> {
        Ok(self.with_mirrors(at, meter, |_, mirrors, meter| winning(mirrors, at, meter))?.is_some())
    }
}

impl FastPath<BoardGame> for MirrorFirst {
    fn outcome(&mut self, at: &Grid, meter: &mut Meter) -> Shortcut<Outcome> {
        self.outcome_in_turn(at, Side::Left, meter)
    }

    fn outcome_in_turn(&mut self, at: &Grid, mover: Side, meter: &mut Meter) -> Shortcut<Outcome> {
        if self.is_mirrored(at, meter)? {
            Ok(Some(Outcome::Previous))
        } else if at.cells().len() > MOST_CELLS_SEARCHED / 2 && self.strategy_move(at, mover, meter)?.is_some() {
            Ok(Some(Outcome::Next))
        } else {
            self.search.outcome_in_turn(at, mover, meter)
        }
    }

    fn value(&mut self, at: &Grid, meter: &mut Meter) -> Shortcut<Nimber> {
        if self.is_mirrored(at, meter)? { Ok(Some(Nimber(0))) } else { self.search.value(at, meter) }
    }

    fn strategy_move(&mut self, at: &Grid, mover: Side, meter: &mut Meter) -> Shortcut<Changes> {
        let found = self.with_mirrors(at, meter, |rules, mirrors, meter| opening(rules, mirrors, at, mover, meter))?;
        Ok(found.map(|(chosen, _)| chosen))
    }
}

/// What comes of trying to copy the opponent.
pub enum MirrorReport {
    SecondWins(Symmetry),
    /// This move leaves a board on which its maker can copy.
    FirstWins(Changes, Symmetry),
    Fails(Symmetry, Flaw),
    /// The rules have a mirror, but the position has none.
    PositionDiffers,
    RulesDiffer,
}

/// Asks for the mirror strategy of a position in normal play, with this side to move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MirrorOf(pub BoardGame, pub Grid, pub Side);

impl Question for MirrorOf {
    type Answer = MirrorReport;

    fn answer(&self, _: &Solver, meter: &mut Meter) -> Result<MirrorReport, Stop> {
        let Self(rules, at, mover) = self;
        let Some(mirrors) = laid_out(rules, at, meter)?.filter(Mirrors::has_any) else {
            return Ok(MirrorReport::RulesDiffer);
        };
        if let Some(symmetry) = winning(&mirrors, at, meter)? {
            return Ok(MirrorReport::SecondWins(symmetry));
        } else if let Some((chosen, symmetry)) = opening(rules, &mirrors, at, *mover, meter)? {
            return Ok(MirrorReport::FirstWins(chosen, symmetry));
        }
        let flawed = mirrors.keeping(at).find_map(|mirror| Some((mirror.symmetry, mirrors.flaw(at, mirror)?)));
        Ok(flawed.map_or(MirrorReport::PositionDiffers, |(symmetry, flaw)| MirrorReport::Fails(symmetry, flaw)))
    }
}
