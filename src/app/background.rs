//! Work on another thread, which wakes the window when it ends.

use egui::Context;
use std::sync::mpsc::{self, Receiver, TryRecvError};

pub struct BackgroundTask<T>(Option<Receiver<T>>);

impl<T> Default for BackgroundTask<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> BackgroundTask<T> {
    pub fn start(context: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let context = context.clone();
        std::thread::spawn(move || {
            if sender.send(work()).is_ok() {
                context.request_repaint();
            }
        });
        Self(Some(receiver))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Returns `Some` once, when the work has ended. The inner value is `None` if the thread panicked.
    pub fn finished(&mut self) -> Option<Option<T>> {
        match self.0.as_ref()?.try_recv() {
            Err(TryRecvError::Empty) => None,
            ended => {
                self.0 = None;
                Some(ended.ok())
            }
        }
    }
}
