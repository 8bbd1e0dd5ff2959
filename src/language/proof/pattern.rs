//! A proved claim, as the solver uses it to colour positions that are too far out for a table.

use super::Obstacle;
use super::automaton::{Automaton, Numeration};
use super::halves::Relations;
use super::sets::automata;
use crate::solver::{Meter, ProvedPattern, Stop};

pub struct Pattern {
    pub count: usize,
    pub numeration: Numeration,
    pub greens: Automaton,
    pub game: Relations,
}

impl ProvedPattern for Pattern {
    fn count(&self) -> usize {
        self.count
    }

    fn is_green(&self, numbers: &[u64]) -> bool {
        self.greens.holds(self.numeration, numbers)
    }

    fn green_options(&self, numbers: &[u64], most: usize, meter: &mut Meter) -> Result<Vec<Vec<u64>>, Stop> {
        let options = self.game.options(numbers, &self.greens, most, &mut automata(self.numeration, meter));
        options.map_err(|obstacle| if let Obstacle::Stopped(stop) = obstacle { stop } else { Stop::Failed })
    }
}
