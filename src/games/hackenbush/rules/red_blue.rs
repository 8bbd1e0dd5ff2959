//! Values a cyclic component that has no plain edge.
//!
//! The value is a number, so it is enough to ask whether it is better than some bound for one side. One winning cut
//! settles that, which spares most subsets of the edges. Each answer is remembered.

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
    /// For each edge, its number in the component as it was given.
    given: Vec<usize>,
    owned: [EdgeSet; 2],
    /// For each group of edges, the best known lower bound on its value to each side.
    floors: FxHashMap<EdgeSet, [Fixed; 2]>,
    claim: Claim,
}

impl RedBlue {
    /// Renumbers the edges so that high cuts are tried first, which settles a question far sooner.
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

    /// The value of the component, or of what `cut` leaves of it.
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

    /// Whether a cut leaves a side more than `bound`, or with `or_equal` at least that.
    /// It is far less work than the value.
    pub fn cut_reaches(
        &mut self,
        cut: usize,
        side: Side,
        bound: &Dyadic,
        or_equal: bool,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        // The last place is kept for telling "more than" from "at least".
        let Some(threshold) = bound
            .in_fixed_point(MOST_EDGES as u64 - 1)
            .filter(|threshold| threshold.unsigned_abs() <= ONE as u64 * 30)
            .map(|threshold| 2 * threshold)
        else {
            let (value, worse) =
                (self.value(Some(cut), meter)?, if side == Side::Left { Ordering::Less } else { Ordering::Greater });
            return Ok(if value == *bound { or_equal } else { value.cmp(bound) != worse });
        };
        let (standing, threshold) = (self.standing(Some(cut)), if side == Side::Left { threshold } else { -threshold });
        if or_equal {
            Ok(!self.beats(side.other(), standing, -threshold, meter)?)
        } else {
            self.beats(side, standing, threshold, meter)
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

    /// Whether standing edges are worth more than `threshold` to a side. All groups but the largest are valued exactly.
    #[inline(always)]
    fn beats(&mut self, side: Side, edges: EdgeSet, mut threshold: Fixed, meter: &mut Meter) -> Result<bool, Stop> {
        let (mut rest, mut largest) = (edges, 0 as EdgeSet);
        while let Some(group) = { self.component.groups(rest, 0).next() } {
            rest ^= group;
            let smaller =
                if group.count_ones() > largest.count_ones() { std::mem::replace(&mut largest, group) } else { group };
            if smaller != 0 {
                threshold -= self.exactly(side, smaller, meter)?;
            }
        }
        if largest == 0 { Ok(threshold < 0) } else { self.group_beats(side, largest, threshold, meter) }
    }

    fn group_beats(&mut self, side: Side, group: EdgeSet, threshold: Fixed, meter: &mut Meter) -> Result<bool, Stop> {
        // Most of the work is counting and finding bits, for which newer processors have instructions.
        #[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
        fn search(
            solver: &mut RedBlue,
            side: Side,
            group: EdgeSet,
            threshold: Fixed,
            meter: &mut Meter,
        ) -> Result<bool, Stop> {
            solver.search_group(side, group, threshold, meter)
        }
        search(self, side, group, threshold, meter)
    }

    #[inline(always)]
    fn search_group(&mut self, side: Side, group: EdgeSet, threshold: Fixed, meter: &mut Meter) -> Result<bool, Stop> {
        let (own, other) = (side as usize, side.other() as usize);
        meter.spend(70)?;
        let at_worst = [1, 0].map(|opponent| -ONE * Fixed::from((group & self.owned[opponent]).count_ones()));
        let known = self.floors.get(&group);
        let (is_new, floors) = (known.is_none(), known.unwrap_or(&at_worst));
        if floors[own] > threshold || -floors[other] <= threshold {
            return Ok(floors[own] > threshold);
        }
        meter.spend(25 * u64::from((group & self.owned[own]).count_ones()))?;
        let (mut options, mut count) = ([0; MOST_EDGES], 0);
        for edge in members(group & self.owned[own]) {
            let left = self.component.cut(group, edge, 0);
            // A cut that drops one of the cutter's own edges is never better than cutting that one.
            if (group ^ left) & self.owned[own] != 1 << edge {
                continue;
            }
            // Options that drop the most edges are sorted to the front.
            let mut place = count;
            while place > 0 && EdgeSet::count_ones(options[place - 1]) > left.count_ones() {
                options[place] = options[place - 1];
                place -= 1;
            }
            options[place] = left;
            count += 1;
        }
        let mut wins = false;
        for &left in &options[..count] {
            wins = wins || !self.beats(side.other(), left, -threshold, meter)?;
        }
        // The side may also move in the threshold itself, raising it to the next simpler number.
        let raise = if threshold % ONE == 0 { (threshold < 0).then_some(ONE) } else { Some(threshold & -threshold) };
        if !wins && let Some(raise) = raise {
            wins = !self.group_beats(side.other(), group, -(threshold + raise), meter)?;
        }
        if is_new {
            meter.grow(&mut self.claim, 3 * size_of::<(EdgeSet, [Fixed; 2])>() as u64)?;
        }
        let (whose, floor) = if wins { (own, threshold + 1) } else { (other, -threshold) };
        let known = &mut self.floors.entry(group).or_insert(at_worst)[whose];
        *known = floor.max(*known);
        Ok(wins)
    }
}
