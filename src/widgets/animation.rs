//! Motion between one figure and the next, found by comparing their actors.

use crate::figure::{Actor, Figure, Group, Id, Item, Motion, Vec2};
use rustc_hash::FxHashMap;

/// More changes than this are a new picture rather than a move.
const MOST_ACTORS: usize = 1500;

/// How an actor is drawn at one moment.
#[derive(Clone, Copy)]
pub struct Pose {
    pub shift: Vec2,
    pub scale: f64,
    pub opacity: f64,
}

impl Pose {
    pub const AT_REST: Self = Self { shift: Vec2::ZERO, scale: 1.0, opacity: 1.0 };
}

#[derive(Default)]
pub struct Animation {
    /// The ids of the scene and of its state when the figure was last drawn.
    last_ids: Option<(Id, Id)>,
    started: f64,
    elapsed: f64,
    /// Where each actor starts, relative to its final place, or `None` for an actor that is new.
    arriving: FxHashMap<Id, Option<Vec2>>,
    leaving: Vec<(Actor, Figure)>,
}

fn seconds(motion: Motion) -> f64 {
    match motion {
        Motion::Appear => 0.15,
        Motion::Slide | Motion::Shrink => 0.22,
        Motion::Grow => 0.3,
        Motion::Fall => 0.4,
        Motion::Sweep => 0.5,
    }
}

fn collect_actors<'a>(figure: &'a Figure, actors: &mut FxHashMap<Id, (Actor, &'a Figure)>) {
    for item in &figure.items {
        match item {
            Item::Group(Group { actor: Some(actor), figure, .. }) => drop(actors.insert(actor.id, (*actor, figure))),
            Item::Group(group) => collect_actors(&group.figure, actors),
            _ => {}
        }
    }
}

impl Animation {
    /// Starts moving from `old` to `new` when the same scene has reached another state.
    pub fn follow(&mut self, ids: (Id, Id), old: &Figure, new: &Figure, now: f64, animated: bool) {
        let Some(last) = self.last_ids.replace(ids).filter(|&last| last != ids) else { return };
        self.finish();
        if !animated || last.0 != ids.0 {
            return;
        }
        let (mut before, mut after) = Default::default();
        collect_actors(old, &mut before);
        collect_actors(new, &mut after);
        for (id, (actor, _)) in after {
            match before.remove(&id) {
                Some((was, _)) if was.centre != actor.centre && actor.motion != Motion::Fall => {
                    self.arriving.insert(id, Some(was.centre - actor.centre))
                }
                None if matches!(actor.motion, Motion::Appear | Motion::Grow | Motion::Sweep) => {
                    self.arriving.insert(id, None)
                }
                _ => None,
            };
        }
        // A mark that is out of date goes at once: it must never be read as the new position's.
        let gone = before.into_values().filter(|(actor, _)| matches!(actor.motion, Motion::Shrink | Motion::Fall));
        self.leaving = gone.map(|(actor, figure)| (actor, figure.clone())).collect();
        self.started = now;
        if self.arriving.len() + self.leaving.len() > MOST_ACTORS {
            self.finish();
        }
    }

    fn finish(&mut self) {
        self.arriving.clear();
        self.leaving.clear();
    }

    /// Returns whether anything is still moving.
    pub fn advance(&mut self, now: f64, interrupted: bool) -> bool {
        self.elapsed = now - self.started;
        if interrupted || self.elapsed >= seconds(Motion::Sweep) {
            self.finish();
        }
        !(self.arriving.is_empty() && self.leaving.is_empty())
    }

    /// The share of a motion that is still to come, easing out.
    fn remaining(&self, motion: Motion) -> f64 {
        (1.0 - self.elapsed / seconds(motion)).max(0.0).powi(3)
    }

    pub fn pose(&self, actor: &Actor) -> Pose {
        match self.arriving.get(&actor.id) {
            Some(Some(from)) => Pose { shift: *from * self.remaining(Motion::Slide), ..Pose::AT_REST },
            Some(None) if actor.motion == Motion::Appear => {
                Pose { opacity: 1.0 - self.remaining(Motion::Appear), ..Pose::AT_REST }
            }
            Some(None) => Pose { scale: (1.0 - self.remaining(actor.motion)).max(0.01), ..Pose::AT_REST },
            None => Pose::AT_REST,
        }
    }

    pub fn leaving(&self) -> impl Iterator<Item = (&Actor, &Figure, Pose)> {
        self.leaving.iter().map(|(actor, figure)| {
            let pose = match actor.motion {
                Motion::Fall => {
                    let done = (self.elapsed / seconds(Motion::Fall)).min(1.0);
                    Pose { shift: Vec2::new(0.0, 110.0 * done * done), scale: 1.0, opacity: (1.0 - done) * 0.8 }
                }
                _ => Pose { scale: self.remaining(actor.motion), ..Pose::AT_REST },
            };
            (actor, figure, pose)
        })
    }
}
