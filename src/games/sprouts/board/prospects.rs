//! Works out which spots a winning line can start or end on.

use super::paper::Paper;
use super::prepared::PreparedPaper;
use super::reading::PaperReading;
use crate::games::sprouts::rules::map::Map;
use crate::games::sprouts::rules::{Lands, Sprouts};
use crate::kit::View;
use crate::solver::questions::Question;
use crate::solver::{Answer, Game, Meter, Outcome, Part, Solver, Stop};
use itertools::Itertools;

/// Asks whether some line from the spot `from` wins. If `to` is given, the line must end there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct CanWin {
    game: Game,
    part: usize,
    paper: Paper,
    from: usize,
    to: Option<usize>,
}

impl Question for CanWin {
    type Answer = bool;

    fn answer(&self, solver: &Solver, meter: &mut Meter) -> Result<bool, Stop> {
        meter.spend(super::relax::cost(&self.paper))?;
        let (reading, mut left) = (PaperReading::of(self.paper.clone()), Map::default());
        let ends = reading.ends_from(self.from).filter(|&(_, other)| self.to.is_none_or(|to| to == other));
        for way in ends.flat_map(|(ends, _)| reading.chart.ways(ends)) {
            meter.spend(10_000)?;
            reading.chart.play(way, &mut left);
            let game = self.game.with_part(self.part, Part::new(Sprouts, Lands::of(&left)));
            if solver.outcome(&game.with_turn(self.game.turn.other()), meter)?.is_green() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// For each spot, whether a winning line can start on it or, if `drawn_from` is given, end on it.
///
/// The spots are asked about one at a time, since each search helps the next.
pub fn of_spots(view: &View<Sprouts>, prepared: &PreparedPaper, drawn_from: Option<usize>) -> Vec<(usize, bool)> {
    let (paper, outcome) = (prepared.paper(), view.visible.outcome(view.game).done());
    let pairs = match drawn_from {
        Some(from) => prepared.reading.ends_from(from).map(|(_, to)| (from, Some(to))).unique().collect_vec(),
        None if view.game.winning_moves_are_costly() => Vec::new(),
        None => (0..paper.spots.len())
            .filter(|&spot| prepared.reading.ends_from(spot).next().is_some())
            .map(|spot| (spot, None))
            .collect(),
    };
    let ask = |(from, to): (usize, Option<usize>)| {
        let question = || CanWin { game: view.game.clone(), part: view.index, paper: paper.clone(), from, to };
        let can_win = match outcome? {
            Outcome::Next => view.visible.about_moves(view.game, question),
            Outcome::Previous => Answer::Done(false.into()),
            _ => Answer::Hidden,
        };
        Some((to.unwrap_or(from), *can_win.done()?))
    };
    pairs.into_iter().map_while(ask).collect()
}
