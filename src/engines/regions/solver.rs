//! Puts each question to the method that suits it, and brings in the other cores when a search is long.

use super::table::RegionTable;
use super::team::{self, Job, Team};
use super::{BoardSolver, Convention, Packed, winner};
use crate::language::pictures::Grid;
use crate::solver::values::{Form, Forms};
use crate::solver::{Meter, Nimber, Outcome, Shortcut, Side, Stop};

pub fn solver_of(game: impl Packed, convention: Convention) -> Box<dyn BoardSolver> {
    Box::new(RegionSolver { own: Searcher::new(game, convention), others: Vec::new(), is_short_of_memory: false })
}

/// The tables of one thread.
struct Searcher<G: Packed> {
    table: RegionTable<G>,
    convention: Convention,
    /// The forms that `table` and `outcomes` refer to.
    forms: Forms,
    outcomes: winner::Memo,
    team: Team<winner::NodeName<G::Position>, Outcome>,
}

impl<G: Packed> Searcher<G> {
    fn new(game: G, convention: Convention) -> Self {
        let (table, forms) = (RegionTable::new(game), Forms::default());
        Self { table, convention, forms, outcomes: winner::Memo::default(), team: Team::default() }
    }

    fn new_member(&mut self) -> Self {
        let mut other = Self { team: self.team.new_member(), ..Self::new(self.table.game.clone(), self.convention) };
        other.table.team = self.table.team.new_member();
        other.table.form_team = self.table.form_team.new_member();
        other
    }

    fn outcome(&mut self, at: &G::Position, mover: Side, meter: &mut Meter) -> Result<Outcome, Stop> {
        let Self { table, convention, forms, outcomes, team } = self;
        winner::Search { table, convention: *convention, forms, memo: outcomes, team }.outcome(at, mover, meter)
    }

    fn outcome_by_value(&mut self, at: &G::Position, mover: Side, meter: &mut Meter) -> Result<Outcome, Stop> {
        let (form, zero) = (self.table.form(at, &mut self.forms, meter)?, self.forms.star(0, meter)?);
        self.forms.is_as_good(mover.other(), form, zero, meter).map(Outcome::green_if)
    }
}

struct RegionSolver<G: Packed> {
    own: Searcher<G>,
    /// Those of the other threads, once a search has been long.
    others: Vec<Searcher<G>>,
    is_short_of_memory: bool,
}

/// The steps of the first try at finding who wins.
const FIRST_TRY: u64 = 400_000;
/// A search that takes more steps than this goes on with every core.
const STEPS_ALONE: u64 = 10_000_000;
/// The same for canonical forms. Each thread has to build its own store of them, which pays only in longer work.
const FORM_STEPS_ALONE: u64 = 500_000_000;

impl<G: Packed> RegionSolver<G> {
    /// Does `work` on this thread, with the others doing the same if it takes more than `steps_alone`. If their tables
    /// leave too little memory, this thread goes on alone.
    fn search<T>(
        &mut self,
        steps_alone: u64,
        meter: &mut Meter,
        work: impl Fn(&mut Searcher<G>, &mut Meter) -> Result<T, Stop> + Sync,
    ) -> Result<T, Stop> {
        let Self { own, others, is_short_of_memory } = self;
        if *is_short_of_memory || !meter.may_take_threads() {
            return work(own, meter);
        } else if let Some(answer) = meter.within(steps_alone, |meter| work(own, meter))? {
            return Ok(answer);
        }
        others.resize_with(rayon::current_num_threads() - 1, || own.new_member());
        let work = &work;
        let jobs = others.iter_mut().map(|other| Box::new(move |meter: &mut Meter| drop(work(other, meter))) as Job);
        let mut answer = Err(Stop::Failed);
        team::work_beside(jobs.collect(), meter, &mut |meter| answer = work(own, meter));
        let has_run_out = matches!(answer, Err(Stop::Memory(_))) && !others.is_empty();
        // What follows a search, such as a sum or a thermograph, needs room too.
        if has_run_out || answer.is_ok() && meter.is_half_of_the_memory_claimed() {
            (*others, *is_short_of_memory) = (Vec::new(), has_run_out);
            (own.team, own.table.team, own.table.form_team) = Default::default();
        }
        if has_run_out { work(own, meter) } else { answer }
    }

    fn try_outcome(&mut self, at: &G::Position, mover: Side, steps: u64, meter: &mut Meter) -> Shortcut<Outcome> {
        let by_value = |searcher: &mut Searcher<G>, meter: &mut Meter| searcher.outcome_by_value(at, mover, meter);
        if self.own.convention.has_values
            && let Some(outcome) = meter.within(steps / 4, |meter| self.search(FORM_STEPS_ALONE, meter, by_value))?
        {
            return Ok(Some(outcome));
        }
        meter.within(steps, |meter| {
            self.search(STEPS_ALONE, meter, |searcher, meter| searcher.outcome(at, mover, meter))
        })
    }
}

impl<G: Packed> BoardSolver for RegionSolver<G> {
    /// Search is far cheaper than the value on an open board, and far dearer on a long thin one. So the two take turns,
    /// each with twice the steps that it had before, and neither forgets what it has found.
    fn outcome(&mut self, grid: &Grid, mover: Side, meter: &mut Meter) -> Result<Outcome, Stop> {
        let (at, convention) = (self.own.table.game.packed(grid), self.own.convention);
        if convention.has_values && !convention.is_partizan {
            return self.search(STEPS_ALONE, meter, |searcher, meter| {
                searcher.table.equals_heap(&at, 0, meter).map(Outcome::green_if)
            });
        }
        let mut steps = FIRST_TRY;
        loop {
            if let Some(outcome) = self.try_outcome(&at, mover, steps, meter)? {
                return Ok(outcome);
            }
            steps = steps.saturating_mul(2);
        }
    }

    fn nimber(&mut self, grid: &Grid, meter: &mut Meter) -> Result<Nimber, Stop> {
        let at = self.own.table.game.packed(grid);
        self.search(STEPS_ALONE, meter, |searcher, meter| searcher.table.nimber(&at, meter))
    }

    fn form(&mut self, grid: &Grid, forms: &mut Forms, meter: &mut Meter) -> Result<Form, Stop> {
        let at = self.own.table.game.packed(grid);
        // The caller's store is lent to this thread's searcher. The other threads keep their own.
        std::mem::swap(forms, &mut self.own.forms);
        let form = self
            .search(FORM_STEPS_ALONE, meter, |searcher, meter| searcher.table.form(&at, &mut searcher.forms, meter));
        std::mem::swap(forms, &mut self.own.forms);
        form
    }

    fn regions(&mut self, grid: &Grid) -> Vec<Vec<usize>> {
        let game = &mut self.own.table.game;
        game.regions(&game.packed(grid)).iter().map(|region| game.live_cells(region)).collect()
    }
}
