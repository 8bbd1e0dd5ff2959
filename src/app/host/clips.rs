//! Playing a sketch's films, each once.

use crate::figure::Id;
use crate::kit::Sketch;
use std::collections::VecDeque;

/// A film that comes back sooner than this, as one does after an undo or a stroke that is given up, is not played again.
const REMEMBERED: usize = 4;

#[derive(Default)]
pub struct Projector {
    started: VecDeque<(Id, f64)>,
}

impl Projector {
    /// Puts the present moment of each running film into the figure. Returns whether there is one.
    pub fn play(&mut self, sketch: &mut Sketch, now: f64, may_run: bool) -> bool {
        let (films, mut is_running) = (std::mem::take(&mut sketch.films), false);
        for film in films.iter().rev() {
            let known =
                self.started.iter().position(|(id, _)| *id == film.id).and_then(|index| self.started.remove(index));
            let started = if may_run { known.map_or(now, |(_, started)| started) } else { f64::MIN };
            self.started.push_front((film.id, started));
            if now - started < film.seconds {
                sketch.figure.items.splice(film.items.clone(), (film.at)((now - started) / film.seconds).items);
                is_running = true;
            }
        }
        self.started.truncate(REMEMBERED + films.len());
        is_running
    }
}
