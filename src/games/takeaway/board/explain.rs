//! Why the multiples of m + 1 are green when 1 to m may be taken.

use crate::figure::{Figure, Ink, TextStyle, square};
use crate::games::takeaway::rules::Takeaway;
use crate::kit::number_line::NumberLine;
use crate::kit::{Explanation, View, overlays};
use crate::solver::Play;

overlays! {
    pub enum Overlay {
        Multiples = "multiples", "Why the multiples are green";
        Answer = "answer", "Answering every take";
    }
}

/// m + 1, where the argument applies.
fn lap(view: &View<Takeaway>) -> Option<u64> {
    let (first, last) = view.rules.0.single_run()?;
    (first == 1 && view.game.play == Play::Normal && view.game.parts.len() == 1).then_some(last + 1)
}

pub fn explain(view: &View<Takeaway>, overlay: Overlay, stage: u64) -> Explanation {
    let Some(lap) = lap(view) else {
        return Explanation::only("This argument is for normal play where every amount from 1 to some m may be taken.");
    };
    if overlay == Overlay::Answer {
        return Explanation::only(format!(
            "Answer a take of k with {lap} − k. Each round then takes {lap}, from one multiple to the next, down to 0."
        ));
    }
    Explanation::staged(
        stage,
        [
            format!("The green heaps are the multiples of {lap}: one more than the largest take."),
            format!("From a multiple of {lap}, every move misses the next one down."),
            format!("From any other heap, some move hits a multiple of {lap}: take the remainder."),
        ],
    )
}

pub fn draw(view: &View<Takeaway>, line: &NumberLine, figure: &mut Figure) {
    let Some(lap) = lap(view) else { return };
    let multiples: Vec<u64> = line.heaps.clone().filter(|heap| heap % lap == 0).collect();
    let (stage, top) = (view.visible.overlay(Overlay::Multiples), multiples.last().copied().filter(|&top| top > 0));
    for &heap in multiples.iter().filter(|_| stage > 0) {
        figure.rect(square(line.centre(heap), line.cell + 2.0), line.cell, Ink::Green.stroke(2.0));
    }
    let between =
        top.into_iter().flat_map(|top| ((top - lap + 1).max(line.heaps.start)..top).map(move |heap| (top, heap)));
    for (top, heap) in between {
        match stage {
            0 | 1 => {}
            2 => line.draw_arrow(figure, top, heap, Ink::Red.stroke(1.8)),
            _ => line.draw_arrow(figure, heap, top - lap, Ink::Green.stroke(1.8)),
        }
    }
    for (round, &top) in
        multiples.iter().rev().filter(|&&top| top > 0 && view.visible.overlay(Overlay::Answer) > 0).enumerate()
    {
        // A different take each round, to show that any will do.
        let taken = 1 + (round as u64 * 2 + 1) % (lap - 1);
        for (from, count, ink) in [(top, taken, Ink::Red), (top - taken, lap - taken, Ink::Green)] {
            if let Some(arch) = line.arch(from, from - count) {
                figure.text(
                    arch[arch.len() / 2] - (0.0, 9.0),
                    count.to_string(),
                    TextStyle::body().bold().inked(ink).centred(),
                );
                figure.arrow(arch, ink.stroke(1.8));
            }
        }
    }
}
