//! Chooses between values and a search for the winner, and refuses at once a poset that is too wide for values.

use super::components::ComponentValues;
use super::{Poset, Remaining};
use crate::network::Node;
use crate::solver::{FastPath, Meter, Nimber, Outcome, Play, Rules, Search, Shortcut, Side};

/// A level this wide has more subsets than the usual budget can value.
const WIDE: u32 = 27;
const FEW: usize = 14;
/// The steps that a wide poset gets in which to find a quick win.
const STEPS_FOR_A_WIDE_POSET: u64 = 1_000_000_000;
/// The least that it costs to value one position.
const STEPS_A_POSITION: u64 = 200;

pub struct PosetSolving {
    rules: Poset,
    /// Each element's length of longest chain below it.
    levels: Vec<usize>,
    values: Option<ComponentValues>,
    outcomes: Search<Poset, Outcome>,
}

impl PosetSolving {
    pub fn new(rules: &Poset) -> Self {
        let (arrows, mut levels) = (rules.network.arrows(), vec![0; rules.network.count()]);
        for &lower in rules.order.top_first.iter().rev() {
            for &upper in arrows.from(lower) {
                levels[upper as usize] = levels[upper as usize].max(levels[lower as usize] + 1);
            }
        }
        Self { rules: rules.clone(), levels, values: ComponentValues::new(&rules.order), outcomes: Search::default() }
    }

    /// The most elements of one level that hang together through the levels below. Each subset of them gives another
    /// connected position, and a value needs all those. 0 if no level is wide.
    fn width(&self, at: &Remaining) -> u32 {
        let mut counts = vec![0; self.levels.len()];
        at.ones().for_each(|element| counts[self.levels[element]] += 1);
        let wide_levels = (1..counts.len()).filter(|&level| counts[level] >= WIDE);
        let width_of = |level: usize| {
            let mut below = at.clone();
            at.ones().filter(|&element| self.levels[element] >= level).for_each(|element| below.remove(element));
            let is_above = |group: &Remaining, element: usize| {
                group.ones().any(|lower| self.rules.order.from_here_up[lower][element])
            };
            let own = || at.ones().filter(|&element| self.levels[element] == level);
            let groups = self.rules.components(&below);
            groups.iter().map(|group| own().filter(|&element| is_above(group, element)).count() as u32).max()
        };
        wide_levels.filter_map(width_of).max().unwrap_or(0)
    }
}

impl FastPath<Poset> for PosetSolving {
    fn outcome(&mut self, at: &Remaining, meter: &mut Meter) -> Shortcut<Outcome> {
        if self.strategy_move(at, Side::Left, meter)?.is_some() {
            return Ok(Some(Outcome::Next));
        } else if self.width(at) >= WIDE {
            let search = |meter: &mut Meter| self.outcomes.label(&self.rules, Play::Normal, at, meter);
            if let Some(outcome) = meter.within(STEPS_FOR_A_WIDE_POSET, search)? {
                return Ok(Some(outcome));
            }
        }
        Ok(self.value(at, meter)?.map(|value| Outcome::green_if(value.0 == 0)))
    }

    /// In a wide poset, a move that leaves a green position with few elements.
    fn strategy_move(&mut self, at: &Remaining, _: Side, meter: &mut Meter) -> Shortcut<Node> {
        for element in
            if self.width(at) >= WIDE { at.ones().map(|element| element as Node).collect() } else { Vec::new() }
        {
            let left = self.rules.after(at, &element);
            if left.count_ones(..) <= FEW && self.outcomes.label(&self.rules, Play::Normal, &left, meter)?.is_green() {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }

    fn value(&mut self, at: &Remaining, meter: &mut Meter) -> Shortcut<Nimber> {
        meter.expect(STEPS_A_POSITION << self.width(at).min(50))?;
        self.values.as_mut().map(|values| values.value(at, meter)).transpose()
    }
}
