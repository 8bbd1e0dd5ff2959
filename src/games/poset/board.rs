//! Draws a poset as its Hasse diagram.

use super::rules::Poset;
use crate::figure::{Ink, Mark, Motion, Rect};
use crate::kit::graph_editor::Layout;
use crate::kit::named_graph::{self, PlacementStyle};
use crate::kit::{Board, InteractiveFigure, View};
use crate::network::Node;

impl Board for Poset {
    type State = Layout;

    fn draw(view: &View<Self>, frame: Rect, picture: &mut InteractiveFigure) {
        let (poset, covers) = (&view.rules.network, &view.rules.order.covers);
        let Some(editor) = named_graph::editor(view, covers, PlacementStyle::Hasse, frame, picture) else { return };
        let (sheet, radius) = (&editor.sheet, editor.radius);
        let marks = view.marks_with_values(|| view.at.ones().map(|element| element as Node).collect(), picture);
        let remains = |element: Node| view.at[element as usize];
        let removed = view.previewed().map(|&element| &view.rules.order.from_here_up[element as usize]);
        let would_be_removed =
            |element: Node| remains(element) && removed.is_some_and(|removed| removed[element as usize]);
        let mark_centre = |element: Node| {
            sheet.place(element) + if radius < 9.0 { (0.0, 0.0) } else { (radius * 0.95, radius * 0.7) }
        };
        let ids: Vec<_> = poset.nodes().map(|element| picture.id(("element", poset.name(element)))).collect();
        picture.figure.clipped(frame, |figure| {
            for (&ends, wire) in covers.iter().zip(&sheet.wires) {
                let width = (radius * 0.09).clamp(0.6, 2.0);
                let stroke = match ends.map(remains) {
                    _ if ends.into_iter().all(would_be_removed) => Ink::Indigo.stroke(width + 1.2),
                    [true, true] => Ink::Quiet.stroke(width),
                    _ => Ink::Line.stroke(width),
                };
                // A line that was dragged upside down has to say which end is the greater.
                if wire.to.y < wire.from.y {
                    figure.line(wire.clear_by(radius), stroke)
                } else {
                    figure.arrow(wire.clear_by(radius + 2.0), stroke)
                }
            }
            for element in poset.nodes().filter(|&element| frame.inflate(radius, radius).contains(sheet.place(element)))
            {
                let (centre, name) = (sheet.place(element), poset.name(element));
                if !remains(element) {
                    figure.disc(centre, radius * 0.7, Ink::Board.edged(Ink::Line, 1.5));
                    continue;
                }
                figure.actor(ids[element as usize], Motion::Shrink, centre, |figure| {
                    if would_be_removed(element) {
                        figure.disc(centre, radius + 4.0, Ink::IndigoTint.edged(Ink::Indigo, 2.0));
                    }
                    if !named_graph::draw_node(figure, centre, radius, Mark::Unknown, name) {
                        named_graph::draw_name(figure, &editor, centre, name);
                    }
                });
                let size = if radius < 9.0 { 2.2 * radius } else { (radius * 1.1).min(22.0) };
                match marks.of(&element) {
                    Mark::Unknown => {}
                    Mark::Red if radius >= 9.0 => figure.mark(mark_centre(element), size * 0.8, Mark::Red),
                    mark @ Mark::Value { .. } if radius >= 9.0 => {
                        figure.mark(mark_centre(element) + (3.0, 2.0), size.max(Mark::NUMBERED_FROM), mark)
                    }
                    mark => figure.mark(mark_centre(element), size, mark),
                }
            }
            for (element, guess) in view.guessed_moves() {
                guess.draw(figure, mark_centre(element), 22.0);
            }
        });

        editor.add_background_targets(view, frame.y0, picture);
        editor.add_link_targets(view, picture, |_, _| {});
        editor.add_point_targets(view, picture, |element, target| {
            if remains(element) && !view.editing() {
                let choosing = view.choosing();
                target.click(move |_| choosing(&element)).name = view.move_name(&element);
            }
        });
    }

    fn is_square(_: &View<Self>) -> bool {
        true
    }

    fn carry_over(
        state: &Self::State,
        (from, _): (&Self, &Self::Position),
        (to, _): (&Self, &Self::Position),
    ) -> Option<Self::State> {
        named_graph::carry_over(state, &from.network, &to.network)
    }
}
