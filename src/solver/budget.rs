//! Limits on memory and work, and the means to report progress and to cancel.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// How much one answer may cost before it is refused.
///
/// ```
/// use nochance::{Budget, Game, Stop};
///
/// let mut budget = Budget::default();
/// budget.memory = 1 << 20;
/// assert_eq!("chomp 14x15".parse::<Game>()?.solve(budget).err(), Some(Stop::Memory(1 << 20)));
/// # Ok::<(), nochance::TextError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Budget {
    /// Bytes that all tables together may hold. 2 GiB by default.
    pub memory: u64,
    /// Steps of work for one answer, each about a nanosecond. 20 billion by default.
    pub work: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self { memory: 2 << 30, work: 20_000_000_000 }
    }
}

/// Why there is no answer. It never stands for an outcome.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// The answer needs more than this many bytes.
    #[error("this needs more than the memory limit of {} MiB", .0 >> 20)]
    Memory(u64),
    /// The answer needs more than this many steps.
    #[error("this needs more than the work limit of {} billion steps", *.0 as f64 / 1e9)]
    Work(u64),
    /// The position is past a limit that no budget raises.
    #[error("{0}")]
    Limit(&'static str),
    /// A rule file or a condition goes wrong at some position, as by dividing by zero.
    #[error("{0}")]
    Mistake(Arc<str>),
    /// Play can come back to a position, so there is no value.
    #[error("there is no value where play can go round a cycle")]
    Cycle,
    /// The work was called off.
    #[error("solving was cancelled")]
    Cancelled,
    /// The solver met a fault of its own.
    #[error("the solver failed on this position, which is a bug in nochance")]
    Failed,
}

impl Stop {
    pub(crate) fn mistake(message: String) -> Self {
        Self::Mistake(message.into())
    }
}

/// Lets another thread follow the progress of a piece of work, and cancel it.
#[derive(Debug, Default)]
pub struct Watch {
    cancelled: AtomicBool,
    spent: AtomicU64,
    expected: AtomicU64,
    /// What the latest refusal was for.
    wanted_memory: AtomicU64,
    wanted_work: AtomicU64,
    /// For a job of many pages: how many are done, and how many there are.
    pages: [AtomicU64; 2],
}

impl Watch {
    pub(super) fn wanted(&self) -> Budget {
        Budget { memory: self.wanted_memory.load(Relaxed), work: self.wanted_work.load(Relaxed) }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Records that `done` of `all` pages are finished. Fails if the job has been cancelled.
    pub fn report_pages_done(&self, done: usize, all: usize) -> Result<(), Stop> {
        self.pages.iter().zip([done, all]).for_each(|(kept, count)| kept.store(count as u64, Relaxed));
        if self.cancelled.load(Relaxed) { Err(Stop::Cancelled) } else { Ok(()) }
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// The share done, where the work could be estimated.
    pub fn fraction(&self) -> Option<f32> {
        let (spent, expected) = match self.pages.each_ref().map(|count| count.load(Relaxed)) {
            [_, 0] => (self.spent(), self.expected.load(Relaxed)),
            [done, all] => (done, all),
        };
        (spent < expected).then(|| spent as f32 / expected as f32)
    }
}

/// Bytes counted against the budget for as long as this is kept. A table owns its claim.
#[derive(Debug, Default)]
pub struct Claim {
    bytes: u64,
    /// The solver's total of claimed bytes, from which these are subtracted on drop.
    claimed_bytes: Option<Arc<AtomicU64>>,
}

impl Claim {
    pub fn bytes(&self) -> u64 {
        self.bytes
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some(claimed_bytes) = &self.claimed_bytes {
            claimed_bytes.fetch_sub(self.bytes, Relaxed);
        }
    }
}

/// Charges one piece of work to the budget.
pub struct Meter {
    budget: Budget,
    watch: Arc<Watch>,
    claimed_bytes: Arc<AtomicU64>,
    spent: u64,
    next_check: u64,
    /// Whether this work may wait for tables that other work is using.
    pub(super) may_block: bool,
    /// The bytes that this work may still claim, if it has a tighter limit than the budget.
    pub(super) bytes_allowed: Cell<u64>,
    /// The size that the latest claim asked for.
    pub(super) latest_claim: Cell<u64>,
}

/// Work of fewer steps than this is not shared between cores.
pub const PARALLEL_THRESHOLD: u64 = 300_000;
/// The steps between checks of the cancel flag.
const STEPS_BETWEEN_CHECKS: u64 = 200_000;

impl Meter {
    pub(super) fn new(budget: Budget, watch: Arc<Watch>, claimed_bytes: Arc<AtomicU64>) -> Self {
        Self {
            budget,
            watch,
            claimed_bytes,
            spent: 0,
            next_check: 0,
            may_block: true,
            bytes_allowed: u64::MAX.into(),
            latest_claim: 0.into(),
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn steps_left(&self) -> u64 {
        self.budget.work.saturating_sub(self.spent)
    }

    pub(super) fn most_steps(&self) -> u64 {
        self.budget.work
    }

    /// Whether the work may take more threads, each with tables of its own. Work with a tight limit on memory may not.
    pub fn may_take_threads(&self) -> bool {
        self.may_block && self.bytes_allowed.get() > self.budget.memory
    }

    pub fn is_half_of_the_memory_claimed(&self) -> bool {
        self.claimed_bytes.load(Relaxed) > self.budget.memory / 2
    }

    /// A meter for a thread that works beside this one. It has as many steps left, and shares the memory.
    pub fn for_another_thread(&self, watch: Arc<Watch>) -> Self {
        Self { spent: self.spent, ..Self::new(self.budget, watch, self.claimed_bytes.clone()) }
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Stop> {
        self.spent = self.spent.saturating_add(steps);
        if self.spent < self.next_check { Ok(()) } else { self.check() }
    }

    /// Publishes progress, and fails if the work is cancelled or over budget.
    pub(super) fn check(&mut self) -> Result<(), Stop> {
        self.watch.spent.store(self.spent, Relaxed);
        if self.watch.cancelled.load(Relaxed) {
            return Err(Stop::Cancelled);
        }
        if self.spent > self.budget.work {
            return Err(Stop::Work(self.budget.work));
        }
        self.next_check = self.spent.saturating_add(STEPS_BETWEEN_CHECKS).min(self.budget.work);
        Ok(())
    }

    /// Gives `work` at most this many more steps. The answer is `None` if it needs more, and the budget still has them.
    pub fn within<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let (whole, share) = (self.budget.work, self.spent.saturating_add(steps));
        self.budget.work = whole.min(share);
        self.next_check = 0;
        let wanted = self.watch.wanted_work.load(Relaxed);
        let result = work(self);
        self.budget.work = whole;
        match result {
            Err(Stop::Work(_)) if share < whole => {
                self.watch.wanted_work.store(wanted, Relaxed);
                self.check().map(|()| None)
            }
            result => result.map(Some),
        }
    }

    /// Announces work before it starts: refuses at once what cannot fit, and scales the progress bar.
    pub fn expect(&mut self, steps: u64) -> Result<(), Stop> {
        let total = self.spent.saturating_add(steps);
        if total > self.budget.work {
            self.watch.wanted_work.store(total, Relaxed);
            return Err(Stop::Work(self.budget.work));
        }
        self.watch.expected.fetch_max(total, Relaxed);
        Ok(())
    }

    /// Scales the progress bar for work that may yet end sooner, and so is not refused.
    pub fn forecast(&self, steps: u64) {
        self.watch.expected.store(self.spent.saturating_add(steps).min(self.budget.work), Relaxed);
    }

    pub fn claim(&self, bytes: u64) -> Result<Claim, Stop> {
        let mut claim = Claim::default();
        self.grow(&mut claim, bytes)?;
        Ok(claim)
    }

    /// Adds bytes to a claim, or fails if they do not fit in the budget.
    pub fn grow(&self, claim: &mut Claim, bytes: u64) -> Result<(), Stop> {
        let limit = self.budget.memory;
        if bytes <= limit {
            self.bytes_allowed.set(self.bytes_allowed.get().checked_sub(bytes).ok_or(Stop::Work(self.budget.work))?);
        }
        self.latest_claim.set(claim.bytes.saturating_add(bytes));
        let fits = |claimed_bytes: u64| claimed_bytes.checked_add(bytes).filter(|&total| total <= limit);
        self.claimed_bytes.fetch_update(Relaxed, Relaxed, fits).map_err(|_| {
            self.watch.wanted_memory.store(self.latest_claim.get(), Relaxed);
            Stop::Memory(limit)
        })?;
        claim.claimed_bytes.get_or_insert_with(|| self.claimed_bytes.clone());
        claim.bytes += bytes;
        Ok(())
    }
}
