//! All that is known under one set of rules: the fast path where it answers, else plain search.

use super::backward::Backward;
use super::search::{LOOKUP_STEPS, unless_cyclic};
use super::{FastPath, Height, Meter, Nimber, Outcome, Play, Region, Remoteness, Rules, Search, Shortcut, Stop};

/// Steps charged for reading one cell of a table.
const CELL_STEPS: u64 = 6;

pub struct Engine<R: Rules> {
    rules: R,
    play: Play,
    fast: Option<Box<dyn FastPath<R>>>,
    outcomes: Search<R, Outcome>,
    values: Search<R, Nimber>,
    lengths: Search<R, Remoteness>,
    heights: Search<R, Height>,
    cyclic: Backward<R>,
}

impl<R: Rules> Engine<R> {
    pub fn new(rules: &R, play: Play, use_fast_path: bool) -> Self {
        Self {
            rules: rules.clone(),
            play,
            fast: use_fast_path.then(|| rules.fast_path(play)).flatten(),
            outcomes: Search::default(),
            values: Search::default(),
            lengths: Search::default(),
            heights: Search::default(),
            cyclic: Backward::default(),
        }
    }

    fn shortcut<T>(&mut self, ask: impl FnOnce(&mut dyn FastPath<R>) -> Shortcut<T>) -> Shortcut<T> {
        self.fast.as_mut().map_or(Ok(None), |fast| ask(fast.as_mut()))
    }

    pub fn outcome(&mut self, at: &R::Position, meter: &mut Meter) -> Result<Outcome, Stop> {
        match self.shortcut(|fast| fast.outcome(at, meter))? {
            Some(outcome) => Ok(outcome),
            None if self.rules.may_cycle(at) => Ok(self.remoteness(at, meter)?.outcome),
            None if let Some(known) = self.cyclic.known(&self.rules, at) => Ok(known.outcome),
            None if let Some(outcome) = unless_cyclic(self.outcomes.label(&self.rules, self.play, at, meter))? => {
                Ok(outcome)
            }
            None => Ok(self.cyclic.label(&self.rules, self.play, at, meter)?.outcome),
        }
    }

    pub fn value(&mut self, at: &R::Position, meter: &mut Meter) -> Result<Nimber, Stop> {
        match self.shortcut(|fast| fast.value(at, meter))? {
            Some(value) => Ok(value),
            None if self.rules.may_cycle(at) => Err(Stop::CYCLE),
            None => self.values.label(&self.rules, self.play, at, meter),
        }
    }

    pub fn remoteness(&mut self, at: &R::Position, meter: &mut Meter) -> Result<Remoteness, Stop> {
        match self.shortcut(|fast| fast.remoteness(at, meter))? {
            Some(remoteness) => Ok(remoteness),
            None if !self.rules.may_cycle(at)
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
            None if !self.rules.may_cycle(at)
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
        // One move will do, whatever is wrong with the later ones.
        if most > 1 {
            self.rules.vet(at, meter)?;
        }
        let mut found = Vec::new();
        let steps = LOOKUP_STEPS + self.rules.weight(at);
        for chosen in self.rules.moves(at) {
            if found.len() == most {
                break;
            }
            meter.spend(steps)?;
            let option = self.rules.after(at, &chosen);
            if wanted(self, &option, meter)? {
                found.push(chosen);
            }
        }
        Ok(found)
    }

    pub fn piece_values(&mut self, at: &R::Position, meter: &mut Meter) -> Result<Vec<Nimber>, Stop> {
        match self.shortcut(|fast| fast.piece_values(at, meter))? {
            Some(values) => Ok(values),
            None => self.rules.pieces(at).iter().map(|piece| self.value(piece, meter)).collect(),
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

    /// A label for the first cell of each block. Empty for a game without a table.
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
        // From the far corner, so that a table is grown once.
        let [across, up] = region.blocks();
        for y in (0..up).rev().map(|row| region.y.start + row * region.stride) {
            meter.spend(across * CELL_STEPS)?;
            for x in (0..across).rev().map(|column| region.x.start + column * region.stride) {
                let Some(at) = self.rules.at_point([x, y]) else { return Ok(Vec::new()) };
                labels.push(label(self, &at, meter)?);
            }
        }
        labels.reverse();
        Ok(labels)
    }
}
