//! Answers for a caller that asks again every frame and must never wait.
//!
//! A question is first tried on the calling thread with a small allowance, so that a small answer shows in the same
//! frame. Longer work goes to a worker thread. An answer that is no longer asked for is dropped.

use super::questions::Question;
use super::{Budget, Erased, Meter, Solver, Stop, Watch};
use rustc_hash::FxHashMap;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// The steps that one question may take on the calling thread.
const INLINE_STEPS_PER_QUESTION: u64 = 2_500_000;
/// The steps that all the questions of a frame together may take on the calling thread.
const INLINE_STEPS_PER_FRAME: u64 = 3_500_000;
/// The memory limit for a question that has a work limit of its own.
const BEST_EFFORT_BYTES: u64 = 48 << 20;
const MOST_WORKERS: usize = 4;

/// The state of a question's answer in this frame.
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

/// The progress of the running question that has done the most work.
pub struct Progress {
    pub running_for: Duration,
    pub fraction: Option<f32>,
}

type JobResult = Result<Arc<dyn Any + Send + Sync>, Stop>;

type Work = Box<dyn Fn(&Solver, &mut Meter) -> JobResult + Send>;

/// A question with a limit of its own may be refused only because longer work has not yet built its tables. So it gets
/// one more try after that work.
#[derive(PartialEq)]
enum Retry {
    NotNeeded,
    AfterLongerWork,
    Due,
    /// This is the second try. The refusal stands until it ends, or the questions that depend on it would start again.
    After(Stop),
}

/// A question that has been started, with its result once it has one. Dropping it cancels the work.
struct Job {
    result: Arc<OnceLock<JobResult>>,
    watch: Arc<Watch>,
    started: Instant,
    asked_in_frame: u64,
    /// Whether it may use the whole budget, so that the user should hear of its progress or refusal.
    has_full_budget: bool,
    retry: Retry,
}

impl Job {
    fn is_running(&self) -> bool {
        self.result.get().is_none()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}

/// A cache of answers, keyed by question, that starts the work for any it lacks.
pub struct Answers {
    solver: Arc<Solver>,
    budget: Budget,
    /// Called when a worker finishes. If it is `None` there are no workers, and `ask` blocks.
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
    /// Lets another thread follow and cancel the work when `ask` blocks.
    watch: Option<Arc<Watch>>,
    jobs: RefCell<FxHashMap<Erased, Job>>,
    frame: u64,
    spent_in_frame: Cell<u64>,
    cancelled_until_frame: u64,
    /// How many proved patterns the solver had at the end of the last frame.
    patterns_learnt: u64,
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
            jobs: RefCell::default(),
            frame: 0,
            spent_in_frame: Cell::new(0),
            cancelled_until_frame: 0,
            patterns_learnt: 0,
            pending_in_frame: Cell::new(None),
        }
    }

    /// Creates answers for the window: `ask` never blocks, and `wake` is called when a worker finishes.
    pub fn in_background(budget: Budget, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Some(Arc::new(wake)), ..Self::waiting(budget) }
    }

    /// Like [`Self::waiting`], but another thread can follow and cancel the work through `watch`.
    pub fn watched(budget: Budget, watch: Arc<Watch>) -> Self {
        Self { watch: Some(watch), ..Self::waiting(budget) }
    }

    /// Returns a closure that makes [`Self::watched`] answers on another thread, sharing this solver's tables.
    pub fn for_another_thread(&self, watch: Arc<Watch>) -> impl FnOnce() -> Self + Send + use<> {
        let (solver, budget) = (self.solver.clone(), self.budget);
        move || Self { solver, ..Self::watched(budget, watch) }
    }

    /// Like `ask`, for [`Self::waiting`] answers only, which are never hidden or pending.
    pub fn waited_for<Q: Question>(&self, question: Q) -> Result<Arc<Q::Answer>, Stop> {
        match self.ask(question) {
            Answer::Done(answer) => Ok(answer),
            Answer::Refused(stop) => Err(stop),
            Answer::Hidden | Answer::Pending => Err(Stop::Failed),
        }
    }

    pub fn ask<Q: Question>(&self, question: Q) -> Answer<Arc<Q::Answer>> {
        // The question's type is erased here, so that the rest is compiled once.
        let work = || -> Work {
            let question = question.clone();
            Box::new(move |solver, meter| Ok(Arc::new(question.answer(solver, meter)?)))
        };
        match self.look_up(Erased::new(question.clone()), Q::MOST_STEPS, &work) {
            None => {
                self.pending_in_frame.set(Some(self.frame));
                Answer::Pending
            }
            Some(Ok(answer)) => answer.downcast().map_or(Answer::Refused(Stop::Failed), Answer::Done),
            Some(Err(stop)) => Answer::Refused(stop),
        }
    }

    fn look_up(&self, key: Erased, most_steps: u64, work: &dyn Fn() -> Work) -> Option<JobResult> {
        let mut jobs = self.jobs.borrow_mut();
        if jobs.get(&key).is_none_or(|job| job.retry == Retry::Due) {
            let workers = jobs.values().filter(|job| job.is_running()).count();
            if let Some(mut job) = self.start(work(), most_steps, workers) {
                if let Some(Err(stop)) = jobs.get(&key).and_then(|first_try| first_try.result.get()) {
                    job.retry = Retry::After(stop.clone());
                }
                jobs.insert(key.clone(), job);
            }
        }
        let job = jobs.get_mut(&key)?;
        job.asked_in_frame = self.frame;
        match (job.result.get(), &job.retry) {
            (None, Retry::After(stop)) => Some(Err(stop.clone())),
            (result, _) => result.cloned(),
        }
    }

    /// Answers the question at once or hands it to a worker. Returns `None` if it needs a worker and all are busy.
    fn start(&self, question: Work, most_steps: u64, workers: usize) -> Option<Job> {
        let job = Job {
            result: Arc::default(),
            watch: Arc::default(),
            started: Instant::now(),
            asked_in_frame: self.frame,
            has_full_budget: most_steps == u64::MAX,
            retry: Retry::NotNeeded,
        };
        let budget = Budget { work: self.budget.work.min(most_steps), ..self.budget };
        let mut meter = self.solver.meter(budget, self.watch.clone().unwrap_or_else(|| job.watch.clone()));
        if !job.has_full_budget {
            meter.bytes_allowed.set(BEST_EFFORT_BYTES);
        }
        let finished = match &self.wake {
            None => run(&question, &self.solver, &mut meter),
            Some(_) if let Some(finished) = self.try_inline(&question, budget) => finished,
            Some(_) if self.frame < self.cancelled_until_frame => Err(Stop::Cancelled),
            Some(_) if workers >= MOST_WORKERS => return None,
            Some(wake) => {
                let (solver, result, wake) = (self.solver.clone(), job.result.clone(), wake.clone());
                let work = move || {
                    let finished = run(&question, &solver, &mut meter);
                    result.get_or_init(|| finished);
                    wake();
                };
                match std::thread::Builder::new().name("solver".into()).spawn(work) {
                    Ok(_) => return Some(job),
                    Err(_) => Err(Stop::Failed),
                }
            }
        };
        job.result.get_or_init(|| finished);
        Some(job)
    }

    /// Returns `None` if the question needs more work or memory than the calling thread may use.
    fn try_inline(&self, question: &Work, budget: Budget) -> Option<JobResult> {
        let work = INLINE_STEPS_PER_FRAME
            .saturating_sub(self.spent_in_frame.get())
            .min(INLINE_STEPS_PER_QUESTION)
            .min(budget.work);
        let mut meter = self.solver.meter(Budget { work, ..budget }, Arc::default());
        meter.may_block = false;
        let finished = run(question, &self.solver, &mut meter);
        self.spent_in_frame.set(self.spent_in_frame.get() + meter.spent().min(work));
        (!matches!(finished, Err(Stop::Work(_) | Stop::Memory(_)))).then_some(finished)
    }

    /// Drops the answers, and calls off the work, that this frame and the last did not ask for.
    pub fn end_frame(&mut self) {
        let frame = self.frame;
        self.jobs.get_mut().retain(|_, job| job.asked_in_frame + 1 >= frame);
        self.plan_retries();
        // What was past the budget, or is taking long, may follow from a pattern that has just been proved.
        let learnt = self.solver.patterns_learnt();
        if std::mem::replace(&mut self.patterns_learnt, learnt) != learnt {
            self.jobs.get_mut().retain(|_, job| matches!(job.result.get(), Some(Ok(_))));
            if let Some(wake) = &self.wake {
                wake();
            }
        }
        self.frame += 1;
        self.spent_in_frame.set(0);
    }

    fn plan_retries(&mut self) {
        let jobs = self.jobs.get_mut();
        let has_longer_work = jobs.values().any(|job| job.has_full_budget && job.is_running());
        for job in jobs.values_mut().filter(|job| !job.has_full_budget) {
            match (&job.retry, job.result.get(), &self.wake) {
                (Retry::NotNeeded, ..) if has_longer_work => job.retry = Retry::AfterLongerWork,
                (Retry::AfterLongerWork, Some(Err(Stop::Work(_))), Some(wake)) if !has_longer_work => {
                    job.retry = Retry::Due;
                    wake();
                }
                _ => {}
            }
        }
    }

    /// Between the pages of an export, drops the cached answers and reports progress. Fails if the job was cancelled.
    pub fn report_pages_done(&mut self, done: usize, all: usize) -> Result<(), Stop> {
        self.jobs.get_mut().clear();
        self.watch.as_ref().map_or(Ok(()), |watch| watch.report_pages_done(done, all))
    }

    /// Whether the last frame lacked an answer that is on its way, or a worker is still running.
    pub fn is_busy(&self) -> bool {
        self.pending_in_frame.get().is_some_and(|frame| frame + 1 >= self.frame)
            || self.jobs.borrow().values().any(Job::is_running)
    }

    pub fn progress(&self) -> Option<Progress> {
        let jobs = self.jobs.borrow();
        let running = jobs.values().filter(|job| job.has_full_budget && job.is_running());
        let busiest = running.max_by_key(|job| job.watch.spent())?;
        Some(Progress { running_for: busiest.started.elapsed(), fraction: busiest.watch.fraction() })
    }

    /// Why a current question was refused, if one was. Questions with a work limit of their own are ignored.
    pub fn refusal(&self) -> Option<Stop> {
        let jobs = self.jobs.borrow();
        let current = jobs.values().filter(|job| job.has_full_budget && job.asked_in_frame + 1 >= self.frame);
        current.filter_map(|job| job.result.get()?.as_ref().err().cloned()).min_by_key(Stop::to_string)
    }

    /// The least budget that the refused questions are known to need.
    pub fn least_needed(&self) -> Budget {
        let jobs = self.jobs.borrow();
        let refused = jobs
            .values()
            .filter(|job| job.asked_in_frame + 1 >= self.frame && matches!(job.result.get(), Some(Err(_))));
        let needs: Vec<Budget> = refused.filter(|job| job.has_full_budget).map(|job| job.watch.wanted()).collect();
        Budget {
            memory: needs.iter().map(|need| need.memory).max().unwrap_or(0),
            work: needs.iter().map(|need| need.work).max().unwrap_or(0),
        }
    }

    /// Whether every question so far was answered, including those with a work limit of their own.
    pub fn has_all(&self) -> bool {
        self.jobs.borrow().values().all(|job| matches!(job.result.get(), Some(Ok(_))))
    }

    /// Cancels all running work, and the questions that are waiting for a worker.
    pub fn cancel(&mut self) {
        for job in self.jobs.get_mut().values() {
            job.watch.cancel();
            job.result.get_or_init(|| Err(Stop::Cancelled));
        }
        self.cancelled_until_frame = self.frame + 2;
    }

    pub fn knows_a_pattern(&self, game: &super::Game) -> bool {
        self.solver.knows_a_pattern(game)
    }

    pub fn budget(&self) -> Budget {
        self.budget
    }

    /// Sets a new budget and forgets every refusal, so that those questions start again when next asked.
    pub fn retry(&mut self, budget: Budget) {
        self.budget = budget;
        self.cancelled_until_frame = 0;
        self.jobs.get_mut().retain(|_, job| !matches!(job.result.get(), Some(Err(_))));
    }
}

/// Answers a question. A panic becomes [`Stop::Failed`] for this answer alone.
fn run(question: &Work, solver: &Solver, meter: &mut Meter) -> JobResult {
    catch_unwind(AssertUnwindSafe(|| question(solver, meter))).unwrap_or(Err(Stop::Failed))
}
