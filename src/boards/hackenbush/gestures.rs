//! Dragging points and trees, growing edges, and cutting or deleting them.

use super::layout::Garden;
use super::picture::{point_radius, spacing};
use crate::boards::{Area, Canvas, Drawing, Intent, Sketch, View};
use crate::figure::{Point, Rect, Vec2};
use crate::games::hackenbush::{Cut, Forest, Hackenbush};
use crate::solver::Part;
use std::rc::Rc;
use std::sync::Arc;

/// A shorter drag grows nothing, so one can be called off by going back.
const SHORTEST_EDGE: f64 = 24.0;

/// The forest as a gesture found it.
struct Editor {
    forest: Forest,
    garden: Garden,
}

impl Editor {
    fn move_point(&self, edge: usize, by: Vec2) -> Option<Intent> {
        let mut drawing = self.garden.drawing.clone();
        let place = self.garden.standing_place(self.garden.lines[edge].p1 + by);
        Arc::make_mut(&mut drawing.points).insert(self.forest.edges()[edge].tip, place);
        Some(Intent::Arrange(drawing))
    }

    /// Slides the tree that holds `edge` along the ground, keeping its foot in view.
    fn move_tree(&self, edge: usize, by: Vec2) -> Option<Intent> {
        let edges = self.forest.edges();
        let trunk = std::iter::successors(Some(edge), |&edge| edges[edge].parent()).last()?;
        let foot = self.garden.lines[trunk].p0;
        let shift = self.garden.standing_place(foot + by).x - self.garden.standing_place(foot).x;
        let mut drawing = self.garden.drawing.clone();
        *Arc::make_mut(&mut drawing.feet).get_mut(&edges[trunk].tip)? += shift;
        let points = Arc::make_mut(&mut drawing.points);
        for (edge, _) in edges.iter().zip(self.forest.branch(trunk)).filter(|(_, carried)| *carried) {
            points.get_mut(&edge.tip)?.x += shift;
        }
        Some(Intent::Arrange(drawing))
    }

    /// Grows an edge on the tip of `parent`, or on the ground below `from`.
    fn grow(&self, parent: Option<usize>, from: Point, to: Point) -> Option<Intent> {
        let foot = parent.map_or(Point::new(from.x, self.garden.sky.y1), |parent| self.garden.lines[parent].p1);
        let place = self.garden.standing_place(to);
        if self.garden.to_figure(place).distance(foot) < SHORTEST_EDGE {
            return None;
        }
        let (forest, mut drawing) = (self.forest.grown(parent), self.garden.drawing.clone());
        let tip = forest.edges().last()?.tip;
        Arc::make_mut(&mut drawing.points).insert(tip, place);
        if parent.is_none() {
            Arc::make_mut(&mut drawing.feet).insert(tip, self.garden.to_plane(foot).x);
        }
        Some(Intent::Edit(Part::new(Hackenbush, forest), Some(drawing)))
    }

    /// Grows an edge of the usual length, upwards into the freest space.
    fn sprout(&self, parent: Option<usize>, foot: Point) -> Option<Intent> {
        let tips = [0.0, -0.55, 0.55, -1.1, 1.1]
            .map(|lean: f64| foot + Vec2::new(lean.sin(), -lean.cos()) * self.garden.unit.max(SHORTEST_EDGE * 1.5));
        let room = |tip: &Point| {
            self.garden.lines.iter().map(|line| line.p1.distance(*tip)).fold(self.garden.unit * 0.6, f64::min)
        };
        self.grow(parent, foot, tips.into_iter().rev().max_by(|a, b| room(a).total_cmp(&room(b)))?)
    }

    /// Deleting keeps the rest where it is, since the drawing goes with it.
    fn delete(&self, edge: usize) -> Option<Intent> {
        let forest = self.forest.without_branch(edge);
        let standing: rustc_hash::FxHashSet<u32> = forest.edges().iter().map(|edge| edge.tip).collect();
        let mut drawing = self.garden.drawing.clone();
        Arc::make_mut(&mut drawing.points).retain(|point, _| standing.contains(point));
        Arc::make_mut(&mut drawing.feet).retain(|point, _| standing.contains(point));
        Some(Intent::Edit(Part::new(Hackenbush, forest), Some(drawing)))
    }
}

pub fn add(view: &View<Hackenbush>, garden: Garden, sketch: &mut Sketch) {
    let (sky, spacing, editing) = (garden.sky, spacing(&garden), view.editing());
    let editor = Rc::new(Editor { forest: view.at.clone(), garden });
    let (edges, lines) = (view.at.edges(), &editor.garden.lines);
    let viewer = editor.clone();
    sketch.canvases.push(Canvas {
        part: sketch.part,
        rect: sky,
        focus: Point::new(sky.center().x, if editor.garden.shows_ground() { sky.y1 } else { sky.center().y }),
        buttons_at: Point::new(sky.x1, sky.y0 + 11.0),
        refitted: Drawing::refitted(view.drawing),
        showing: Rc::new(move |rect| viewer.garden.showing(rect)),
    });

    if editing && editor.garden.shows_ground() {
        let (on_click, on_drag) = (editor.clone(), editor.clone());
        sketch
            .target(
                sketch.id("ground"),
                Area::Rect(Rect { y0: sky.y1 - 10.0, ..editor.garden.soil }),
                "Grow an edge from the ground",
            )
            .click(move |at| on_click.sprout(None, Point::new(at.x, sky.y1)))
            .drag(move |from, to| on_drag.grow(None, from, to));
    }
    for index in (0..edges.len()).filter(|&index| sky.contains(lines[index].midpoint())) {
        let (on_click, on_drag, choosing) = (editor.clone(), editor.clone(), view.choosing());
        let name = format!("{} {}", if editing { "Delete" } else { "Cut" }, edges[index]);
        sketch
            .target(
                sketch.id(edges[index].ends()),
                Area::Along(
                    crate::boards::editor::Wire {
                        from: lines[index].p0,
                        to: lines[index].p1,
                        middle: lines[index].midpoint(),
                    },
                    (spacing * 0.17).clamp(3.0, 15.0),
                ),
                name,
            )
            .click(move |_| if editing { on_click.delete(index) } else { choosing(&Cut(index)) })
            .drag(move |from, to| on_drag.move_tree(index, to - from));
    }
    let radius = point_radius(spacing) + 2.0;
    for (index, edge) in edges.iter().enumerate().filter(|_| spacing >= 18.0) {
        let (foot, tip) = (lines[index].p0, lines[index].p1);
        if edge.parent().is_none() && editor.garden.shows_ground() && sky.contains(foot - (0.0, 1.0)) {
            let (on_drag, area) = (editor.clone(), Area::Rect(Rect::from_center_size(foot + (0.0, 4.0), (34.0, 22.0))));
            sketch
                .target(sketch.id(("tree", edge.tip)), area, format!("Drag the tree on edge {edge}"))
                .drag(move |from, to| on_drag.move_tree(index, to - from));
        }
        if !sky.contains(tip) {
            continue;
        }
        if editing {
            let (on_click, on_drag) = (editor.clone(), editor.clone());
            sketch
                .target(
                    sketch.id(("rim", edge.tip)),
                    Area::Disc(tip, radius * 2.3),
                    format!("Grow an edge from point {}", edge.tip),
                )
                .click(move |_| on_click.sprout(Some(index), tip))
                .drag(move |from, to| on_drag.grow(Some(index), from, to));
        }
        let (on_drag, area) = (editor.clone(), Area::Disc(tip, if editing { radius } else { radius * 1.5 }));
        sketch
            .target(sketch.id(("point", edge.tip)), area, format!("Drag point {}", edge.tip))
            .drag(move |from, to| on_drag.move_point(index, to - from));
    }
}
