//! Plays each of a picture's clips once.

use crate::figure::Id;
use crate::kit::InteractiveFigure;
use std::collections::VecDeque;

/// This many past clips are remembered, so that one that returns after an undo or a cancelled stroke is not replayed.
const REMEMBERED: usize = 4;

#[derive(Default)]
pub struct ClipPlayer {
    started: VecDeque<(Id, f64)>,
}

impl ClipPlayer {
    /// Puts the present moment of each running clip into the figure. Returns whether there is one.
    pub fn play(&mut self, picture: &mut InteractiveFigure, now: f64, may_run: bool) -> bool {
        let clips = std::mem::take(&mut picture.clips);
        let mut is_running = false;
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
