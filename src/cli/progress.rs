//! A progress line on a terminal, for work that takes long enough to need one.

use crate::solver::Watch;
use indicatif::ProgressBar;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

pub fn with_progress<T>(work: impl FnOnce(Arc<Watch>) -> T) -> T {
    let watch = Arc::<Watch>::default();
    if !io::stderr().is_terminal() {
        return work(watch);
    }
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let watched = watch.clone();
        scope.spawn(move || {
            let line = ProgressBar::new_spinner();
            while finished.recv_timeout(Duration::from_millis(300)) == Err(RecvTimeoutError::Timeout) {
                line.set_message(match watched.fraction() {
                    Some(done) => format!("working: {:.0}%", done * 100.0),
                    None => format!("solving: {:.1} billion steps", watched.spent() as f64 / 1e9),
                });
                line.tick();
            }
            line.finish_and_clear();
        });
        let _working = working;
        work(watch)
    })
}
