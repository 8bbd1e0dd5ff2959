//! A game on any directed graph: the players take turns to move one token along an arrow.

mod board;
pub mod rules;
mod text;

use crate::figure::{Ink, Pen};
use crate::kit::Group;
use crate::kit::{Entry, Preset, on_graph, tabulated};
use crate::solver::Part;
use fastrand::Rng;
use rules::GameGraph;

pub static ENTRY: Entry = Entry {
    title: "Game graph",
    names: &["graph"],
    group: Group::Own,
    text_help: "In brackets, the arrows or the name of a file. Then the point that the token is on.",
    examples: &["graph(a->b b->a) a"],
    presets,
    icon,
    gestures: |_| "Click the end of an arrow to move there. Points can be dragged.",
    marks: "Each point has the colour that the game has with the token on it.",
    task: "Colour each point as if the token stood on it. One that is neither colour is a draw.",
    tabulated: tabulated::<GameGraph>(),
    on_graph: on_graph::<GameGraph>(),
    nearby: Some(nearby),
    #[cfg(feature = "gui")]
    panel: |ui, context| crate::kit::controls::graph::buttons::<GameGraph>(ui, &crate::kit::View::new(context)?),
    ..Entry::of::<GameGraph>()
};

fn presets() -> Vec<Preset> {
    vec![
        Preset::new(
            "A way round",
            "graph(s->a s->b a->c b->c b->d c->e d->f f->d f->g e->g a->h g->t h->t e->h c->i i->c i->g) s",
        ),
        Preset::new("No cycle", "graph(a->b a->c a->d b->e c->e c->f d->f e->g f->g f->h g->h b->c) a"),
        Preset::new("A trap", "graph(a->b b->c c->a c->d d->e b->f) a"),
        Preset::new("One point", "graph(a) a"),
    ]
}

fn icon(pen: &mut Pen, ink: Ink) {
    pen.line(&[(0.32, -0.3), (-0.34, 0.0), (0.32, 0.3), (0.32, -0.3)], 0.07, ink);
    for centre in [(-0.34, 0.0), (0.32, -0.3), (0.32, 0.3)] {
        pen.disc(centre, 0.16, ink);
    }
}

/// The same graph, with the token elsewhere.
fn nearby(part: &Part, random: &mut Rng) -> Option<Part> {
    let (rules, _) = part.get::<GameGraph>()?;
    Some(Part::new(rules.clone(), random.u32(rules.network.nodes())))
}
