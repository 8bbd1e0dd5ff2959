//! Keeps an engine, with its tables, for each set of rules, and lends it to one question at a time.

use super::engine::Engine;
use super::{Erased, Meter, Play, Rules, Solver, Stop};
use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;

/// How many sets of rules keep their tables.
const ENGINES_KEPT: usize = 16;
/// Each wait for an engine is a millisecond.
const WAITS_BEFORE_GOING_ALONE: u32 = 50;
const STEPS_ALONE: u64 = 500_000_000;
/// Cancelled work gives its tables up if it has added more bytes than this.
const BYTES_KEPT_AFTER_CANCEL: u64 = 32 << 20;

type AnyEngine = Box<dyn Any + Send>;
type Entries = Vec<(Erased, Arc<Mutex<AnyEngine>>)>;
type Work<'a> = &'a mut dyn FnMut(&mut (dyn Any + Send), &mut Meter) -> Result<(), Stop>;

/// The engines, with the most recently used last.
#[derive(Default)]
pub(super) struct EngineCache(Mutex<Entries>);

/// Erases the types of `work` while `lend` runs it, so that lending is compiled once.
fn answer_of<E: 'static, T>(
    work: impl Fn(&mut E, &mut Meter) -> Result<T, Stop>,
    lend: impl FnOnce(Work) -> Result<(), Stop>,
) -> Result<T, Stop> {
    let mut answer = None;
    lend(&mut |engine, meter| {
        answer = Some(work(engine.downcast_mut().ok_or(Stop::Failed)?, meter)?);
        Ok(())
    })?;
    answer.ok_or(Stop::Failed)
}

impl Solver {
    fn cache(&self) -> MutexGuard<'_, Entries> {
        self.engines.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `work` with the cached engine for `key` locked.
    pub(super) fn with_cached<E: Send + 'static, T>(
        &self,
        key: Erased,
        fresh: impl Fn() -> E,
        meter: &mut Meter,
        work: impl Fn(&mut E, &mut Meter) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        answer_of(work, |work| self.lend(key, &|| Box::new(fresh()), meter, work))
    }

    pub(super) fn with_engine<R: Rules, T>(
        &self,
        rules: &R,
        play: Play,
        meter: &mut Meter,
        work: impl Fn(&mut Engine<R>, &mut Meter) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        answer_of(work, |work| self.lend_engine(rules, play, meter, work))
    }

    /// This is compiled once for each game, and not for each question too.
    #[inline(never)]
    fn lend_engine<R: Rules>(&self, rules: &R, play: Play, meter: &mut Meter, work: Work) -> Result<(), Stop> {
        let fresh = || Box::new(Engine::new(rules, play, self.is_plain())) as AnyEngine;
        self.lend(Erased::new((rules.clone(), play)), &fresh, meter, work)
    }

    /// If memory runs out, this may free old tables and try again.
    fn lend(&self, key: Erased, fresh: &dyn Fn() -> AnyEngine, meter: &mut Meter, work: Work) -> Result<(), Stop> {
        let shared = self.engine(key, fresh);
        let mut waits = 0;
        let mut engine = loop {
            match shared.try_lock() {
                Ok(engine) => break engine,
                Err(TryLockError::Poisoned(broken)) => {
                    let mut engine = broken.into_inner();
                    *engine = fresh();
                    shared.clear_poison();
                    break engine;
                }
                // A worker holds this engine, and the UI thread must not wait. An empty engine still gives closed-form
                // answers.
                Err(TryLockError::WouldBlock) if !meter.may_block => return work(&mut *fresh(), meter),
                Err(TryLockError::WouldBlock) => {
                    meter.check()?;
                    waits += 1;
                    // Another question is taking long, so a short one is answered from tables of its own.
                    if waits == WAITS_BEFORE_GOING_ALONE
                        && let Ok(Some(())) = meter.within(STEPS_ALONE, |meter| work(&mut *fresh(), meter))
                    {
                        return Ok(());
                    }
                    std::thread::sleep(Duration::from_millis(1));
                }
            }
        };
        let claimed_before = self.claimed_bytes();
        match work(&mut **engine, meter) {
            Err(Stop::Memory(limit))
                if meter.may_block && claimed_before > limit / 16 && meter.latest_claim.get() <= limit =>
            {
                // The work may fit once the tables that nobody is using are freed.
                let old = std::mem::take(&mut *self.cache());
                let in_use = old.into_iter().filter(|(_, engine)| Arc::strong_count(engine) > 1).collect::<Entries>();
                self.cache().extend(in_use);
                *engine = fresh();
                work(&mut **engine, meter)
            }
            Err(Stop::Cancelled) if self.claimed_bytes() > claimed_before + BYTES_KEPT_AFTER_CANCEL => {
                *engine = fresh();
                Err(Stop::Cancelled)
            }
            result => result,
        }
    }

    fn engine(&self, key: Erased, fresh: &dyn Fn() -> AnyEngine) -> Arc<Mutex<AnyEngine>> {
        let mut cache = self.cache();
        let kept = cache.iter().position(|(known, _)| *known == key).map(|index| cache.remove(index).1);
        let engine = kept.unwrap_or_else(|| Arc::new(Mutex::new(fresh())));
        cache.push((key, engine.clone()));
        if cache.len() > ENGINES_KEPT {
            // Freeing a large table takes longer than a frame.
            let oldest = cache.remove(0);
            drop(std::thread::Builder::new().spawn(move || drop(oldest)));
        }
        engine
    }
}
