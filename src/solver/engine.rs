//! Solves positions under one set of rules, by the game's fast path where that answers and otherwise by search.

use super::backward::Backward;
use super::search::{LOOKUP_STEPS, unless_cyclic};
use super::{
    FastPath, Genus, Height, Meter, MoveSource, Nimber, Outcome, Play, Region, Remoteness, Rules, RulesExt, Search,
    Shortcut, Side, Stop,
};
use rustc_hash::FxHashSet;
use std::ops::BitXor;

/// Steps charged for reading one cell of a table.
const CELL_STEPS: u64 = 6;

pub struct Engine<R: Rules> {
    rules: R,
    play: Play,

    is_plain: bool,
    fast: Option<Box<dyn FastPath<R>>>,
    outcomes: Search<R, Outcome>,
    values: Search<R, Nimber>,
    genera: Search<R, Genus>,
    lengths: Search<R, Remoteness>,
    heights: Search<R, Height>,
    cyclic: Backward<R>,
}

impl<R: Rules> Engine<R> {
    /// With `is_plain`, the engine uses no fast path and never splits a position into components.
    pub fn new(rules: &R, play: Play, is_plain: bool) -> Self {
        let splits = !is_plain && play == Play::Normal;
        Self {
            rules: rules.clone(),
            play,
            is_plain,
            fast: if is_plain { None } else { rules.fast_path(play) },
            outcomes: Search::default(),
            values: if splits { Search::splitting(BitXor::bitxor) } else { Search::default() },
            genera: Search::splitting(Genus::plus),
            lengths: Search::default(),
            heights: if splits { Search::splitting(|one, other| Height(one.0 + other.0)) } else { Search::default() },
            cyclic: Backward::default(),
        }
    }

    fn shortcut<T>(&mut self, ask: impl FnOnce(&mut dyn FastPath<R>) -> Shortcut<T>) -> Shortcut<T> {
        self.fast.as_mut().map_or(Ok(None), |fast| ask(fast.as_mut()))
    }

    /// Whether play from here is known to allow a cycle. A game that only guesses at its cycles is searched first,
    /// since the search may never meet one.
    fn foresees_cycle(&self, at: &R::Position) -> bool {
        let properties = self.rules.properties();
        !properties.may_never_end && properties.may_cycle(at)
    }

    pub fn outcome(&mut self, at: &R::Position, meter: &mut Meter) -> Result<Outcome, Stop> {
        match self.shortcut(|fast| fast.outcome(at, meter))? {
            Some(outcome) => Ok(outcome),
            None if self.foresees_cycle(at) => Ok(self.remoteness(at, meter)?.outcome),
            None if let Some(known) = self.cyclic.known(&self.rules, at) => Ok(known.outcome),
            None if !self.is_plain
                && self.play == Play::Normal
                && (self.rules.properties().falls_apart || self.rules.components(at).len() > 1)
                && let Some(value) = unless_cyclic(self.value(at, meter))? =>
            {
                Ok(Outcome::green_if(value == Nimber(0)))
            }
            None if let Some(outcome) = self.outcome_if_tame(at, meter)? => Ok(outcome),
            None if let Some(outcome) = unless_cyclic(self.outcomes.label(&self.rules, self.play, at, meter))? => {
                Ok(outcome)
            }
            None => Ok(self.cyclic.label(&self.rules, self.play, at, meter)?.outcome),
        }
    }

    /// The misère outcome of a position that has several components, if all are tame.
    fn outcome_if_tame(&mut self, at: &R::Position, meter: &mut Meter) -> Shortcut<Outcome> {
        if self.is_plain || self.play == Play::Normal || self.rules.components(at).len() < 2 {
            return Ok(None);
        }
        Ok(unless_cyclic(self.genus(at, meter))?.and_then(Genus::outcome))
    }

    /// The position must be impartial, and decided by its last move.
    pub fn genus(&mut self, at: &R::Position, meter: &mut Meter) -> Result<Genus, Stop> {
        match self.shortcut(|fast| fast.genus(at, meter))? {
            Some(genus) => Ok(genus),
            None => self.genera.label(&self.rules, Play::Misere, at, meter),
        }
    }

    pub fn outcome_in_turn(&mut self, at: &R::Position, mover: Side, meter: &mut Meter) -> Shortcut<Outcome> {
        self.shortcut(|fast| fast.outcome_in_turn(at, mover, meter))
    }

    pub fn value(&mut self, at: &R::Position, meter: &mut Meter) -> Result<Nimber, Stop> {
        match self.shortcut(|fast| fast.value(at, meter))? {
            Some(value) => Ok(value),
            None if self.foresees_cycle(at) => Err(Stop::Cycle),
            None => self.values.label(&self.rules, self.play, at, meter),
        }
    }

    pub fn remoteness(&mut self, at: &R::Position, meter: &mut Meter) -> Result<Remoteness, Stop> {
        match self.shortcut(|fast| fast.remoteness(at, meter))? {
            Some(remoteness) => Ok(remoteness),
            None if !self.rules.properties().may_cycle(at)
                && let Some(remoteness) = unless_cyclic(self.lengths.label(&self.rules, self.play, at, meter))? =>
            {
                Ok(remoteness)
            }
            None => self.cyclic.label(&self.rules, self.play, at, meter),
        }
    }

    pub fn height(&mut self, at: &R::Position, meter: &mut Meter) -> Result<Height, Stop> {
        match self.shortcut(|fast| fast.height(at, meter))? {
            Some(height) => Ok(height),
            None if !self.foresees_cycle(at)
                && let Some(height) = unless_cyclic(self.heights.label(&self.rules, self.play, at, meter))? =>
            {
                Ok(height)
            }
            None => Ok(Height(Remoteness::ENDLESS)),
        }
    }

    pub fn winning_moves(&mut self, at: &R::Position, most: usize, meter: &mut Meter) -> Result<Vec<R::Move>, Stop> {
        if let Some(moves) = self.shortcut(|fast| fast.winning_moves(at, most, meter))? {
            return Ok(moves);
        }
        if self.outcome(at, meter)? != Outcome::Next {
            return Ok(Vec::new());
        }
        self.moves_where(at, most, meter, |engine, option, meter| Ok(engine.outcome(option, meter)?.is_green()))
    }

    pub fn strategy_move(&mut self, at: &R::Position, mover: Side, meter: &mut Meter) -> Shortcut<R::Move> {
        self.shortcut(|fast| fast.strategy_move(at, mover, meter))
    }

    pub fn best_move(&mut self, at: &R::Position, meter: &mut Meter) -> Shortcut<R::Move> {
        self.shortcut(|fast| fast.best_move(at, meter))
    }

    pub fn moves_to_value(
        &mut self,
        at: &R::Position,
        target: Nimber,
        most: usize,
        meter: &mut Meter,
    ) -> Result<Vec<R::Move>, Stop> {
        if let Some(moves) = self.shortcut(|fast| fast.moves_to_value(at, target, most, meter))? {
            return Ok(moves);
        }
        self.moves_where(at, most, meter, |engine, option, meter| Ok(engine.value(option, meter)? == target))
    }

    fn moves_where(
        &mut self,
        at: &R::Position,
        most: usize,
        meter: &mut Meter,
        wanted: impl Fn(&mut Self, &R::Position, &mut Meter) -> Result<bool, Stop>,
    ) -> Result<Vec<R::Move>, Stop> {
        let (mut moves, mut found, mut listed) = (self.rules.moves(at, None), Vec::new(), FxHashSet::default());
        let steps = LOOKUP_STEPS + self.rules.weight(at);
        while found.len() < most
            && let Some(chosen) = moves.next_metered(&self.rules, meter)?
        {
            meter.spend(steps)?;
            let option = self.rules.after(at, &chosen);
            if wanted(self, &option, meter)? && listed.insert(chosen.clone()) {
                found.push(chosen);
            }
        }
        Ok(found)
    }

    pub fn piece_values(&mut self, at: &R::Position, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        match self.shortcut(|fast| fast.piece_values(at, meter))? {
            Some(values) => Ok(values),
            None if self.rules.properties().hides_components => Ok(Vec::new()),
            None => self.rules.components(at).iter().map(|piece| self.value(piece, meter)).collect(),
        }
    }

    pub fn greens(&mut self, region: &Region, meter: &mut Meter) -> Result<Vec<[u64; 2]>, Stop> {
        if let Some(points) = self.shortcut(|fast| fast.greens(region, meter))? {
            return Ok(points);
        }
        let every_cell = Region { stride: 1, ..region.clone() };
        let outcomes = self.cells(&every_cell, meter, Self::outcome)?;
        let cells = every_cell.corners().zip(outcomes);
        Ok(cells.filter(|(_, outcome)| outcome.is_green()).map(|(point, _)| point).collect())
    }

    pub fn totals(&mut self, region: &Region, with_values: bool, meter: &mut Meter) -> Shortcut<super::Totals> {
        self.shortcut(|fast| fast.totals(region, with_values, meter))
    }

    pub fn cell_values(&mut self, region: &Region, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        match self.shortcut(|fast| fast.cell_values(region, meter))? {
            Some(values) => Ok(values),
            None => self.cells(region, meter, Self::value),
        }
    }

    /// Labels the first cell of each block. The result is empty for a game without a table.
    fn cells<L>(
        &mut self,
        region: &Region,
        meter: &mut Meter,
        label: impl Fn(&mut Self, &R::Position, &mut Meter) -> Result<L, Stop>,
    ) -> Result<Vec<L>, Stop> {
        let count = region.block_count();
        meter.expect(count.saturating_mul(CELL_STEPS))?;
        let _claim = meter.claim(count.saturating_mul(size_of::<L>() as u64))?;
        let mut labels = Vec::with_capacity(count as usize);
        // Starting at the far corner makes a fast path grow its table only once.
        let [across, up] = region.blocks();
        for y in (0..up).rev().map(|row| region.y.start + row * region.stride) {
            meter.spend(across * CELL_STEPS)?;
            for x in (0..across).rev().map(|column| region.x.start + column * region.stride) {
                let Some(at) = self.rules.at_point([x, y]) else {
                    return Ok(Vec::new());
                };
                labels.push(label(self, &at, meter)?);
            }
        }
        labels.reverse();
        Ok(labels)
    }
}
