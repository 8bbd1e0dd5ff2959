//! Overlays that explain why the multiples of m + 1 are green when 1 to m may be taken.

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

/// Returns m + 1 if the game is normal play of Takeaway alone, with the amounts 1 to m.
pub fn period(view: &View<Takeaway>) -> Option<u64> {
    let (first, last) = view.rules.0.single_run()?;
    (first == 1 && view.game.play == Play::Normal && view.game.parts.len() == 1).then_some(last + 1)
}

pub fn explain(view: &View<Takeaway>, overlay: Overlay, stage: u64) -> Explanation {
    let Some(period) = period(view) else {
        return Explanation::only("This argument is for normal play where every amount from 1 to some m may be taken.");
    };
    if overlay == Overlay::Answer {
        return Explanation::only(format!(
            "Answer a take of k with {period} − k. Each round then takes {period}, from one multiple to the next, down to 0."
        ));
    }
    Explanation::staged(
        stage,
        [
            format!("The green heaps are the multiples of {period}: one more than the largest take."),
            format!("From a multiple of {period}, every move misses the next one down."),
            format!("From any other heap, some move hits a multiple of {period}: take the remainder."),
        ],
    )
}

pub fn draw(view: &View<Takeaway>, line: &NumberLine, figure: &mut Figure) {
    let Some(period) = period(view) else { return };
    let multiples: Vec<u64> = line.heaps.clone().filter(|heap| heap % period == 0).collect();
    let stage = view.visible.overlay(Overlay::Multiples);
    if stage > 0 {
        for &heap in &multiples {
            figure.rect(square(line.centre(heap), line.cell + 2.0), line.cell, Ink::Green.stroke(2.0));
        }
    }
    if let Some(&top) = multiples.last()
        && top > 0
    {
        for heap in (top - period + 1).max(line.heaps.start)..top {
            match stage {
                0 | 1 => {}
                2 => line.draw_arrow(figure, top, heap, Ink::Red.stroke(1.8)),
                _ => line.draw_arrow(figure, heap, top - period, Ink::Green.stroke(1.8)),
            }
        }
    }
    if view.visible.overlay(Overlay::Answer) == 0 {
        return;
    }
    for (round, &top) in multiples.iter().rev().filter(|&&top| top > 0).enumerate() {
        // Each round shows a different take, because any take can be answered.
        let taken = 1 + (round as u64 * 2 + 1) % (period - 1);
        for (from, count, ink) in [(top, taken, Ink::Red), (top - taken, period - taken, Ink::Green)] {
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
