//! Which spots a winning line can be drawn from, or to.

use super::page::Page;
use super::paper::Paper;
use super::reading::Reading;
use crate::games::sprouts::rules::map::Map;
use crate::games::sprouts::rules::{Lands, Sprouts};
use crate::kit::View;
use crate::solver::questions::Question;
use crate::solver::{Answer, Game, Meter, Outcome, Part, Solver, Stop};
use itertools::Itertools;

/// Whether some line from a spot wins, perhaps only among those to another.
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
        let (reading, mut left) = (Reading::of(self.paper.clone()), Map::default());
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

/// While a line is drawn from a spot, whether ending on each other can win. Otherwise whether starting on it can.
///
/// They are asked one at a time, since each search helps the next.
pub fn of_spots(view: &View<Sprouts>, page: &Page, drawn_from: Option<usize>) -> Vec<(usize, bool)> {
    let (paper, outcome) = (page.paper(), view.visible.outcome(view.game).done());
    let pairs = match drawn_from {
        Some(from) => page.reading.ends_from(from).map(|(_, to)| (from, Some(to))).unique().collect_vec(),
        None if view.game.winning_moves_are_costly() => Vec::new(),
        None => (0..paper.spots.len())
            .filter(|&spot| page.reading.ends_from(spot).next().is_some())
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
