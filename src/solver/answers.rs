//! Answers for a caller that asks again every frame and must never wait.
//!
//! A question is first tried on the spot with a small allowance, so that lecture-sized work shows in
//! the same frame. What outlasts it goes to a worker thread. An answer nobody asks for is dropped.

use super::questions::Question;
use super::{Budget, Erased, Meter, Solver, Stop, Watch};
use rustc_hash::FxHashMap;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// Steps that one question, and all of a frame's together, may take on the spot.
const ON_THE_SPOT: u64 = 2_500_000;
const PER_FRAME: u64 = 3_500_000;
/// The memory for a question that is not worth the whole budget.
const BYTES_IN_PASSING: u64 = 48 << 20;
const MOST_WORKERS: usize = 4;

/// What is known so far.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer<T> {
    /// The answer is not to be shown.
    Hidden,
    Pending,
    Done(T),
    Refused(Stop),
}

impl<T> Answer<T> {
    pub fn done(self) -> Option<T> {
        match self {
            Self::Done(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Answer<U> {
        match self {
            Self::Hidden => Answer::Hidden,
            Self::Pending => Answer::Pending,
            Self::Done(answer) => Answer::Done(change(answer)),
            Self::Refused(stop) => Answer::Refused(stop),
        }
    }
}

/// The longest-running piece of work.
pub struct Progress {
    pub running_for: Duration,
    pub fraction: Option<f32>,
}

type Finished = Result<Arc<dyn Any + Send + Sync>, Stop>;

struct Entry {
    result: Arc<OnceLock<Finished>>,
    watch: Arc<Watch>,
    started: Instant,
    asked_in_frame: u64,
    /// Whether it may use the whole budget, so that the user should hear of its progress or refusal.
    in_earnest: bool,
}

impl Entry {
    fn is_running(&self) -> bool {
        self.result.get().is_none()
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}

pub struct Answers {
    solver: Arc<Solver>,
    budget: Budget,
    /// Called when a worker finishes. Without it there are no workers, and asking waits.
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
    /// Watches all the work of waiting answers.
    watch: Option<Arc<Watch>>,
    entries: RefCell<FxHashMap<Erased, Entry>>,
    frame: u64,
    spent_in_frame: Cell<u64>,
    cancelled_until_frame: u64,
    /// The last frame in which a question went unanswered.
    pending_in_frame: Cell<Option<u64>>,
}

impl Answers {
    /// For commands and exports: every question is answered or refused before `ask` returns.
    pub fn waiting(budget: Budget) -> Self {
        Self {
            solver: Arc::default(),
            budget,
            wake: None,
            watch: None,
            entries: RefCell::default(),
            frame: 0,
            spent_in_frame: Cell::new(0),
            cancelled_until_frame: 0,
            pending_in_frame: Cell::new(None),
        }
    }

    pub fn in_background(budget: Budget, wake: impl Fn() + Send + Sync + 'static) -> Self {
        // It fails only where the pool has been made already.
        let _ = rayon::ThreadPoolBuilder::new().start_handler(|_| give_way()).build_global();
        Self { wake: Some(Arc::new(wake)), ..Self::waiting(budget) }
    }

    /// Waiting answers whose work can be followed, and called off, from another thread.
    pub fn watched(budget: Budget, watch: Arc<Watch>) -> Self {
        Self { watch: Some(watch), ..Self::waiting(budget) }
    }

    /// A way to make [`Self::watched`] answers on another thread, from the same tables.
    pub fn for_another_thread(&self, watch: Arc<Watch>) -> impl FnOnce() -> Self + Send + use<> {
        let (solver, budget) = (self.solver.clone(), self.budget);
        move || Self { solver, ..Self::watched(budget, watch) }
    }

    /// For waiting answers, which are never hidden or on their way.
    pub fn waited_for<Q: Question>(&self, question: Q) -> Result<Arc<Q::Answer>, Stop> {
        match self.ask(question) {
            Answer::Done(answer) => Ok(answer),
            Answer::Refused(stop) => Err(stop),
            Answer::Hidden | Answer::Pending => Err(Stop::Failed),
        }
    }

    pub fn ask<Q: Question>(&self, question: Q) -> Answer<Arc<Q::Answer>> {
        let answer = self.look_up(question);
        if matches!(answer, Answer::Pending) {
            self.pending_in_frame.set(Some(self.frame));
        }
        answer
    }

    fn look_up<Q: Question>(&self, question: Q) -> Answer<Arc<Q::Answer>> {
        let key = Erased::new(question.clone());
        let mut entries = self.entries.borrow_mut();
        if !entries.contains_key(&key) {
            let workers = entries.values().filter(|entry| entry.is_running()).count();
            let Some(entry) = self.start(question, workers) else { return Answer::Pending };
            entries.insert(key.clone(), entry);
        }
        let Some(entry) = entries.get_mut(&key) else { return Answer::Pending };
        entry.asked_in_frame = self.frame;
        match entry.result.get() {
            None => Answer::Pending,
            Some(Ok(answer)) => answer.clone().downcast().map_or(Answer::Refused(Stop::Failed), Answer::Done),
            Some(Err(stop)) => Answer::Refused(stop.clone()),
        }
    }

    /// `None` while every worker is busy.
    fn start<Q: Question>(&self, question: Q, workers: usize) -> Option<Entry> {
        let entry = Entry {
            result: Arc::default(),
            watch: Arc::default(),
            started: Instant::now(),
            asked_in_frame: self.frame,
            in_earnest: Q::WORTH == u64::MAX,
        };
        let budget = Budget { work: self.budget.work.min(Q::WORTH), ..self.budget };
        let mut meter = self.solver.meter(budget, self.watch.clone().unwrap_or_else(|| entry.watch.clone()));
        if !entry.in_earnest {
            meter.bytes_worth.set(BYTES_IN_PASSING);
        }
        let finished = match &self.wake {
            None => run(&question, &self.solver, &mut meter),
            Some(_) if let Some(finished) = self.try_on_the_spot(&question, budget) => finished,
            Some(_) if self.frame < self.cancelled_until_frame => Err(Stop::Cancelled),
            Some(_) if workers >= MOST_WORKERS => return None,
            Some(wake) => {
                let (solver, result, wake) = (self.solver.clone(), entry.result.clone(), wake.clone());
                let work = move || {
                    give_way();
                    let finished = run(&question, &solver, &mut meter);
                    result.get_or_init(|| finished);
                    wake();
                };
                match std::thread::Builder::new().name("solver".into()).spawn(work) {
                    Ok(_) => return Some(entry),
                    Err(_) => Err(Stop::Failed),
                }
            }
        };
        entry.result.get_or_init(|| finished);
        Some(entry)
    }

    fn try_on_the_spot(&self, question: &impl Question, budget: Budget) -> Option<Finished> {
        let work = PER_FRAME.saturating_sub(self.spent_in_frame.get()).min(ON_THE_SPOT).min(budget.work);
        let mut meter = self.solver.meter(Budget { work, ..budget }, Arc::default());
        meter.may_block = false;
        let finished = run(question, &self.solver, &mut meter);
        self.spent_in_frame.set(self.spent_in_frame.get() + meter.spent().min(work));
        (!matches!(finished, Err(Stop::Work(_) | Stop::Memory(_)))).then_some(finished)
    }

    /// Drops the answers, and calls off the work, that this frame and the last did not ask for.
    pub fn end_frame(&mut self) {
        let frame = self.frame;
        self.entries.get_mut().retain(|_, entry| entry.asked_in_frame + 1 >= frame);
        self.frame += 1;
        self.spent_in_frame.set(0);
    }

    /// For waiting answers: forgets those of the page before, and tells whoever is watching.
    pub fn turn_page(&mut self, done: usize, all: usize) -> Result<(), Stop> {
        self.entries.get_mut().clear();
        self.watch.as_ref().map_or(Ok(()), |watch| watch.turn_page(done, all))
    }

    /// Whether the last frame lacked an answer that is on its way, or a worker is still running.
    pub fn is_busy(&self) -> bool {
        self.pending_in_frame.get().is_some_and(|frame| frame + 1 >= self.frame)
            || self.entries.borrow().values().any(Entry::is_running)
    }

    pub fn progress(&self) -> Option<Progress> {
        let entries = self.entries.borrow();
        let running = entries.values().filter(|entry| entry.in_earnest && entry.is_running());
        let busiest = running.max_by_key(|entry| entry.watch.spent())?;
        Some(Progress { running_for: busiest.started.elapsed(), fraction: busiest.watch.fraction() })
    }

    /// Why something that is being asked for has no answer.
    pub fn refusal(&self) -> Option<Stop> {
        let entries = self.entries.borrow();
        let current = entries.values().filter(|entry| entry.in_earnest && entry.asked_in_frame + 1 >= self.frame);
        current.filter_map(|entry| entry.result.get()?.as_ref().err().cloned()).min_by_key(Stop::to_string)
    }

    /// Whether every question so far has its answer, even one that is not worth telling of.
    pub fn has_all(&self) -> bool {
        self.entries.borrow().values().all(|entry| matches!(entry.result.get(), Some(Ok(_))))
    }

    /// Calls off all work, and that which is waiting for a worker.
    pub fn cancel(&mut self) {
        for entry in self.entries.get_mut().values() {
            entry.watch.cancel();
            entry.result.get_or_init(|| Err(Stop::Cancelled));
        }
        self.cancelled_until_frame = self.frame + 2;
    }

    pub fn budget(&self) -> Budget {
        self.budget
    }

    /// Takes up again whatever was refused or cancelled.
    pub fn retry(&mut self, budget: Budget) {
        self.budget = budget;
        self.cancelled_until_frame = 0;
        self.entries.get_mut().retain(|_, entry| !matches!(entry.result.get(), Some(Err(_))));
    }
}

/// Lowers this thread's priority, so that solving on every core does not hold up a frame. Where that is not allowed, it goes on as it is.
fn give_way() {
    // Not so low that a video call on every core would starve it.
    const LOW: u8 = 35;
    if let Ok(low) = LOW.try_into() {
        let _ = thread_priority::set_current_thread_priority(thread_priority::ThreadPriority::Crossplatform(low));
    }
}

/// A panic costs this answer only.
fn run(question: &impl Question, solver: &Solver, meter: &mut Meter) -> Finished {
    let answer = catch_unwind(AssertUnwindSafe(|| question.answer(solver, meter))).unwrap_or(Err(Stop::Failed))?;
    Ok(Arc::new(answer))
}
