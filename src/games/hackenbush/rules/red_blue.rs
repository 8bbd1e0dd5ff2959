//! The value of a knot with no plain edge.
//!
//! It is a number, so it is enough to ask whether it is better than x for one side. One winning cut settles
//! that, which spares most subsets of the edges, and each answer is kept as a bound.

use super::cyclic_component::{CyclicComponent, EdgeSet, MOST_EDGES, members};
use crate::solver::values::Dyadic;
use crate::solver::{Claim, Meter, Side, Stop};
use rustc_hash::FxHashMap;
use std::cmp::Ordering;

/// A number in fixed point, as one side sees it: what is good for that side is positive.
type Fixed = i64;
const ONE: Fixed = 1 << MOST_EDGES;

pub struct RedBlue {
    component: CyclicComponent,
    /// For each edge, its number in the knot as it was given.
    given: Vec<usize>,
    owned: [EdgeSet; 2],
    /// For each side, the most that a group is known to be worth at least.
    floors: FxHashMap<EdgeSet, [Fixed; 2]>,
    claim: Claim,
}

impl RedBlue {
    /// High cuts are tried first, which settles a question far sooner.
    pub fn new(component: &CyclicComponent) -> Self {
        let (component, given) = component.outwards();
        Self {
            given,
            owned: Side::BOTH.map(|side| component.owned_by(side)),
            component,
            floors: FxHashMap::default(),
            claim: Claim::default(),
        }
    }

    /// After a cut, if one is given.
    pub fn value(&mut self, cut: Option<usize>, meter: &mut Meter) -> Result<Dyadic, Stop> {
        let groups: Vec<EdgeSet> = self.component.groups(self.standing(cut), 0).collect();
        let total =
            groups.into_iter().map(|group| self.exactly(Side::Left, group, meter)).sum::<Result<Fixed, Stop>>()?;
        Ok(Dyadic::new(total, MOST_EDGES as u64))
    }

    fn standing(&self, cut: Option<usize>) -> EdgeSet {
        let edge = self.given.iter().position(|&given| Some(given) == cut);
        edge.map_or(self.component.whole(), |edge| self.component.cut(self.component.whole(), edge, 0))
    }

    /// Whether a cut leaves a side more than `bound`, or with `or_equal` at least that. It is far less work than the value.
    pub fn cut_reaches(
        &mut self,
        cut: usize,
        side: Side,
        bound: &Dyadic,
        or_equal: bool,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        // The last place is kept for telling "more than" from "at least".
        let Some(bar) = bound
            .in_fixed_point(MOST_EDGES as u64 - 1)
            .filter(|bar| bar.unsigned_abs() <= ONE as u64 * 30)
            .map(|bar| 2 * bar)
        else {
            let (value, worse) =
                (self.value(Some(cut), meter)?, if side == Side::Left { Ordering::Less } else { Ordering::Greater });
            return Ok(if value == *bound { or_equal } else { value.cmp(bound) != worse });
        };
        let (standing, bar) = (self.standing(Some(cut)), if side == Side::Left { bar } else { -bar });
        if or_equal {
            Ok(!self.beats(side.other(), standing, -bar, meter)?)
        } else {
            self.beats(side, standing, bar, meter)
        }
    }

    /// Walks down the tree of numbers from 0: in whole steps until it first turns, and then in halving ones.
    fn exactly(&mut self, side: Side, group: EdgeSet, meter: &mut Meter) -> Result<Fixed, Stop> {
        if let Some(&[left, right]) = self.floors.get(&group).filter(|[left, right]| *left == -right) {
            return Ok([left, right][side as usize]);
        }
        let (mut guess, mut step, mut first_way) = (0, ONE, None);
        loop {
            let is_higher = self.group_beats(side, group, guess, meter)?;
            if !is_higher && !self.group_beats(side.other(), group, -guess, meter)? {
                return Ok(guess);
            }
            if step < ONE || *first_way.get_or_insert(is_higher) != is_higher {
                step /= 2;
            }
            guess += if is_higher { step } else { -step };
        }
    }

    /// Whether standing edges are worth more than `bar` to a side. All groups but the largest are valued exactly.
    fn beats(&mut self, side: Side, edges: EdgeSet, mut bar: Fixed, meter: &mut Meter) -> Result<bool, Stop> {
        let (mut rest, mut largest) = (edges, 0 as EdgeSet);
        while let Some(group) = { self.component.groups(rest, 0).next() } {
            rest ^= group;
            let smaller =
                if group.count_ones() > largest.count_ones() { std::mem::replace(&mut largest, group) } else { group };
            if smaller != 0 {
                bar -= self.exactly(side, smaller, meter)?;
            }
        }
        if largest == 0 { Ok(bar < 0) } else { self.group_beats(side, largest, bar, meter) }
    }

    fn group_beats(&mut self, side: Side, group: EdgeSet, bar: Fixed, meter: &mut Meter) -> Result<bool, Stop> {
        let (own, other) = (side as usize, side.other() as usize);
        meter.spend(70)?;
        let at_worst = [1, 0].map(|opponent| -ONE * Fixed::from((group & self.owned[opponent]).count_ones()));
        let floors = self.floors.get(&group).unwrap_or(&at_worst);
        if floors[own] > bar || -floors[other] <= bar {
            return Ok(floors[own] > bar);
        }
        meter.spend(25 * u64::from((group & self.owned[own]).count_ones()))?;
        let (mut options, mut count) = ([0; MOST_EDGES], 0);
        for edge in members(group & self.owned[own]) {
            let left = self.component.cut(group, edge, 0);
            // A cut that drops one of the cutter's own edges is never better than cutting that one.
            if (group ^ left) & self.owned[own] != 1 << edge {
                continue;
            }
            // Those that drop the most come first.
            let mut place = count;
            while place > 0 && EdgeSet::count_ones(options[place - 1]) > left.count_ones() {
                (options[place], place) = (options[place - 1], place - 1);
            }
            (options[place], count) = (left, count + 1);
        }
        let mut wins = false;
        for &left in &options[..count] {
            wins = wins || !self.beats(side.other(), left, -bar, meter)?;
        }
        // The side may also move in the bar itself, raising it to the next simpler number.
        let raise = if bar % ONE == 0 { (bar < 0).then_some(ONE) } else { Some(bar & -bar) };
        if let Some(raise) = raise.filter(|_| !wins) {
            wins = !self.group_beats(side.other(), group, -(bar + raise), meter)?;
        }
        if !self.floors.contains_key(&group) {
            meter.grow(&mut self.claim, 3 * size_of::<(EdgeSet, [Fixed; 2])>() as u64)?;
        }
        let (whose, floor) = if wins { (own, bar + 1) } else { (other, -bar) };
        let known = &mut self.floors.entry(group).or_insert(at_worst)[whose];
        *known = floor.max(*known);
        Ok(wins)
    }
}
