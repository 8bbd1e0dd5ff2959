//! Playing a picture's films, each once.

use crate::figure::Id;
use crate::kit::InteractiveFigure;
use std::collections::VecDeque;

/// A clip that comes back sooner than this, as one does after an undo or a stroke that is given up, is not played again.
const REMEMBERED: usize = 4;

#[derive(Default)]
pub struct ClipPlayer {
    started: VecDeque<(Id, f64)>,
}

impl ClipPlayer {
    /// Puts the present moment of each running clip into the figure. Returns whether there is one.
    pub fn play(&mut self, picture: &mut InteractiveFigure, now: f64, may_run: bool) -> bool {
        let (clips, mut is_running) = (std::mem::take(&mut picture.clips), false);
        for clip in clips.iter().rev() {
            let known =
                self.started.iter().position(|(id, _)| *id == clip.id).and_then(|index| self.started.remove(index));
            let started = if may_run { known.map_or(now, |(_, started)| started) } else { f64::MIN };
            self.started.push_front((clip.id, started));
            if now - started < clip.seconds {
                picture.figure.items.splice(clip.items.clone(), (clip.at)((now - started) / clip.seconds).items);
                is_running = true;
            }
        }
        self.started.truncate(REMEMBERED + clips.len());
        is_running
    }
}
