//! Work on another thread, which wakes the window when it ends.

use egui::Context;
use std::sync::mpsc::{self, Receiver, TryRecvError};

pub struct Background<T>(Option<Receiver<T>>);

impl<T> Default for Background<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Background<T> {
    pub fn start(context: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let ((sender, receiver), context) = (mpsc::channel(), context.clone());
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

    /// Once the work has ended, its result; the inner `None` if it ended without one.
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
