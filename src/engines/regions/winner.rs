//! Finds who wins by trying the most promising move first. In normal play small regions count by their values, and a
//! region cancels its negative.

use super::table::{Known, REGION_LOOKUP_STEPS, RegionId, RegionTable};
use super::team::{Team, Visit};
use super::{Convention, Packed};
use crate::solver::values::{Form, Forms, NumberUpStar};
use crate::solver::{Meter, Outcome, Shortcut, Side, Stop, with_stack};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::cmp::Reverse;

/// A region of at most this size is replaced by its value.
const SMALL: u32 = 11;

/// The sum of some regions, in order, and of a value.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Node {
    regions: SmallVec<[RegionId; 4]>,
    rest: Form,
    mover: Side,
}

pub type Memo = FxHashMap<Node, Outcome>;
/// A [`Node`] as every thread knows it.
pub type NodeName<P> = (SmallVec<[(P, bool); 1]>, NumberUpStar, Side);

pub struct Search<'a, G: Packed> {
    pub table: &'a mut RegionTable<G>,
    pub convention: Convention,
    pub forms: &'a mut Forms,
    pub memo: &'a mut Memo,
    pub team: &'a mut Team<NodeName<G::Position>, Outcome>,
}

impl<G: Packed> Search<'_, G> {
    pub fn outcome(&mut self, at: &G::Position, mover: Side, meter: &mut Meter) -> Result<Outcome, Stop> {
        if let Some(ending) = self.table.game.ending(at) {
            return Ok(ending.outcome(mover));
        }
        self.table.growth.aim_at(None, meter);
        let nothing = Node { regions: SmallVec::new(), rest: self.forms.star(0, meter)?, mover };
        let node = self.node_with(nothing, at, false, 0, meter)?;
        self.outcome_of(node, 0, false, meter)?.ok_or(Stop::Failed)
    }

    /// Adds a position, or its negative, to a node.
    fn node_with(
        &mut self,
        mut node: Node,
        at: &G::Position,
        is_negated: bool,
        depth: u32,
        meter: &mut Meter,
    ) -> Result<Node, Stop> {
        for region in self.table.regions(at, meter)? {
            let id = self.table.id(&region, meter)?;
            let id = self.table.signed(id, is_negated);
            let has_a_short_name =
                matches!(self.table.known[id.index()], Known::Form(form) if self.forms.short_name(form).is_some());
            if !self.convention.has_values {
                node.regions.push(id);
            } else if has_a_short_name || self.table.game.size(&region) <= SMALL {
                let form = self.table.region_form(id, depth, false, self.forms, meter)?.ok_or(Stop::Failed)?;
                node.rest = self.forms.add(node.rest, form, meter)?;
            } else if let Some(place) = node.regions.iter().position(|&other| other == self.table.signed(id, true)) {
                node.regions.remove(place);
            } else {
                node.regions.push(id);
            }
        }
        node.regions.sort_unstable();
        Ok(node)
    }

    /// `None` if its value has no short name, since forms are numbered differently in each thread.
    fn name_of(&self, node: &Node) -> Option<NodeName<G::Position>> {
        let rest = self.forms.short_name(node.rest)?.clone();
        let mut regions: SmallVec<[_; 1]> = node.regions.iter().map(|&id| self.table.name(id)).collect();
        regions.sort_unstable();
        Some((regions, rest, node.mover))
    }

    /// With `may_put_off`, the answer is `None` if another thread is finding it.
    fn outcome_of(&mut self, node: Node, depth: u32, may_put_off: bool, meter: &mut Meter) -> Shortcut<Outcome> {
        meter.spend(2 * REGION_LOOKUP_STEPS)?;
        if let Some(&known) = self.memo.get(&node) {
            return Ok(Some(known));
        }
        let outcome = if node.regions.is_empty() && self.convention.has_values {
            let zero = self.forms.star(0, meter)?;
            Outcome::green_if(self.forms.is_as_good(node.mover.other(), node.rest, zero, meter)?)
        } else {
            let (name, before) = (if self.team.shares(depth) { self.name_of(&node) } else { None }, meter.spent());
            match self.team.visit(name.as_ref(), meter)? {
                Visit::Known(outcome) => return Ok(Some(outcome)),
                Visit::Busy if may_put_off => return Ok(None),
                _ => {}
            }
            let best = with_stack(|| self.best_option(&node, depth + 1, meter))?;
            let outcome = best.map_or(self.convention.when_stuck, Outcome::one_move_earlier);
            self.team.finish(depth, meter.spent() - before, name.map(|name| (name, outcome)));
            outcome
        };
        self.table.reserve(3 * size_of::<(Node, Outcome)>() as u64 + 4 * node.regions.len() as u64, meter)?;
        self.memo.insert(node, outcome);
        Ok(Some(outcome))
    }

    /// The outcome of the mover's best option, if there is one.
    fn best_option(&mut self, node: &Node, depth: u32, meter: &mut Meter) -> Result<Option<Outcome>, Stop> {
        let next = if self.convention.is_partizan { node.mover.other() } else { node.mover };
        let (mut best, mut later) = (None, Vec::new());
        let mut count = |option: Outcome| {
            if option != Outcome::Next || best.is_none() {
                best = Some(option);
            }
            option.is_green()
        };
        for (rank, (_, place, option)) in self.moves_in_order(node, depth, meter)?.into_iter().enumerate() {
            let outcome = match self.table.game.ending(&option) {
                Some(ending) => Some(ending.outcome(next)),
                None => {
                    let mut others = Node { mover: next, ..node.clone() };
                    let is_negated = others.regions.remove(place).is_negated();
                    let left = self.node_with(others, &option, is_negated, depth, meter)?;
                    let outcome = self.outcome_of(left.clone(), depth, rank > 0, meter)?;
                    later.extend(outcome.is_none().then_some(left));
                    outcome
                }
            };
            if outcome.is_some_and(&mut count) {
                return Ok(Some(Outcome::Previous));
            }
        }
        let rests = self.forms.options(node.rest, node.mover, meter)?.into_iter();
        for left in later.into_iter().chain(rests.map(|rest| Node { regions: node.regions.clone(), rest, mover: next }))
        {
            if self.outcome_of(left, depth, false, meter)?.is_some_and(&mut count) {
                break;
            }
        }
        Ok(best)
    }

    /// Each move as its promise, the place of its region and what it leaves there. A move is the more promising the
    /// more moves it takes from the opponent, and the fewer from the mover.
    fn moves_in_order(
        &mut self,
        node: &Node,
        depth: u32,
        meter: &mut Meter,
    ) -> Result<Vec<(i32, usize, G::Position)>, Stop> {
        let mut moves = Vec::new();
        let direction = if self.convention.when_stuck == Outcome::Next { -1 } else { 1 };
        for (place, &id) in node.regions.iter().enumerate() {
            let side = if id.is_negated() { node.mover.other() } else { node.mover };
            let options = self.table.options(id, side, depth, meter)?;
            let game = &self.table.game;
            meter.spend(options.len() as u64 * (game.steps()[0] + 10))?;
            let lead = |at: &G::Position| game.mobility(at, side) as i32 - game.mobility(at, side.other()) as i32;
            let before = lead(&self.table.position(id));
            let promise =
                |option: &G::Position| game.ending(option).map_or(direction * (lead(option) - before), |_| i32::MAX);
            moves.extend(options.into_iter().map(|option| (promise(&option), place, option)));
        }
        moves.sort_by_key(|&(promise, ..)| Reverse(promise));
        Ok(moves)
    }
}
