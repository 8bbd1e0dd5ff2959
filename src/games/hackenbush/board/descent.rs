//! The end of the collapse: from the nim-sum of a plain drawing, back up its branches to the winning cut.

use crate::games::hackenbush::rules::adjacency::Adjacency;
use crate::games::hackenbush::rules::{Cut, GROUND, Hackenbush};
use crate::kit::{Notation, View};
use crate::solver::Nimber;
use crate::text::{abridged, listed};
use itertools::Itertools;

/// One step on the way to the cut.
pub struct Descent {
    pub text: String,
    /// The lowest edge of the branch that it is about.
    pub edge: usize,
    pub is_last: bool,
}

/// Empty where no cut wins, or the values are not known yet.
pub fn steps(view: &View<Hackenbush>) -> Vec<Descent> {
    let is_forest = Adjacency::of(view.at.edges()).numbers.len() > view.at.edges().len();
    if is_forest { through_forest(view) } else { straight_to_the_cut(view) }.unwrap_or_default()
}

/// The edges of a fused cycle are not those of the drawing, so only the cut itself can be shown.
fn straight_to_the_cut(view: &View<Hackenbush>) -> Option<Vec<Descent>> {
    let visible = view.visible.revealing();
    let &cut: &Cut = visible.winning_moves(view.game).done()?.first()?.within.get()?;
    let (value, words) = (visible.grundy(view.game)?.0, view.rules.move_text(view.at, &cut));
    let text = format!("So the drawing is worth {value}, and must become 0: {words}.");
    Some(vec![Descent { text, edge: cut.0, is_last: true }])
}

fn through_forest(view: &View<Hackenbush>) -> Option<Vec<Descent>> {
    let (edges, values) = (view.at.edges(), view.visible.revealing().piece_values(view.part())?);
    let stems_at = (0..edges.len()).into_group_map_by(|&edge| edges[edge].ends[0]);
    let (mut point, mut wanted, mut steps) = (GROUND, 0, Vec::new());
    loop {
        let stems = stems_at.get(&point)?;
        let total = stems.iter().map(|&stem| values[stem]).sum::<Nimber>().0;
        // As in Nim, some branch can shrink by just what the total must change by.
        let needed = |stem: usize| values[stem].0 ^ total ^ wanted;
        let mut stem = stems.iter().copied().find(|&stem| needed(stem) < values[stem].0)?;
        let (value, mut needed) = (values[stem].0, needed(stem));
        let terms = abridged(&listed(stems.iter().map(|&stem| values[stem].0), "and"), 40);
        let mut text = match (point, stems.len()) {
            (GROUND, 1) => format!("So the tree is worth {value}, and must become 0"),
            (GROUND, _) => {
                format!("The trees' values {terms} add to {total} as a nim-sum, so this {value} must become {needed}")
            }
            _ => format!(
                "What stands on point {point} must go from {total} to {wanted}. It is the nim-sum of {terms}, so this {value} must become {needed}"
            ),
        };
        let edge = stem;
        // Each edge of a stalk counts 1, so the way up it needs no step of its own.
        while needed > 0
            && let [next] = stems_at.get(&edges[stem].ends[1])?[..]
        {
            stem = next;
            needed -= 1;
        }
        if needed == 0 {
            text += &format!(": {}.", view.rules.move_text(view.at, &Cut(stem)));
            steps.push(Descent { text, edge, is_last: true });
            return Some(steps);
        }
        steps.push(Descent { text: text + ". Each edge below its fork counts 1.", edge, is_last: false });
        point = edges[stem].ends[1];
        wanted = needed - 1;
    }
}
