//! The tools above a drawing, and the hint that goes with each.

use super::{GraphEditor, Layout, Tool};
use crate::figure::{Ink, Point, Rect, TextStyle};
use crate::kit::{Area, DrawContext, Intent, InteractiveFigure, Mode};
use std::rc::Rc;

const HEIGHT: f64 = 28.0;
/// The zoom buttons take this much of the row.
const ZOOM_WIDTH: f64 = 88.0;
const COLOURS: [(&str, Ink); 3] = [("Plain", Ink::Bark), ("Blue", Ink::Blue), ("Red", Ink::Crimson)];

struct Button {
    name: &'static str,
    swatch: Option<Ink>,
    is_chosen: bool,
    /// The layout with this tool in hand, or `None` for the button that clears the drawing.
    picks: Option<Layout>,
    starts_group: bool,
}

impl GraphEditor {
    fn buttons(&self) -> Vec<Button> {
        let layout = self.sheet.layout();
        let holding = |tool, colour| Some(Layout { tool, colour, selected: Default::default(), ..layout.clone() });
        let tools = [(Tool::Move, "Move"), (Tool::Draw, "Draw"), (Tool::Erase, "Erase"), (Tool::Select, "Select")];
        let (tool_count, colour_count) = if self.sheet.has_ground { (4, 3) } else { (3, 0) };
        let tools = tools.into_iter().take(tool_count).map(|(tool, name)| Button {
            name,
            swatch: None,
            is_chosen: layout.tool == tool,
            picks: holding(tool, layout.colour),
            starts_group: false,
        });
        let colours = (0..colour_count).zip(COLOURS).map(|(colour, (name, ink))| Button {
            name,
            swatch: Some(ink),
            is_chosen: layout.tool == Tool::Draw && layout.colour == colour,
            picks: holding(Tool::Draw, colour),
            starts_group: colour == 0,
        });
        let clear = Button { name: "Clear", swatch: None, is_chosen: false, picks: None, starts_group: true };
        tools.chain(colours).chain([clear]).collect()
    }

    fn hint(&self) -> &'static str {
        match (self.sheet.layout().tool, self.sheet.has_ground) {
            (Tool::Move, true) => "Drag a branch onto a point or the ground. Shift moves one point, or bends.",
            (Tool::Move, false) => "Drag a point to move it, or an edge to bend it.",
            (Tool::Draw, true) => "Drag from the ground or a point to draw. Click an edge to paint it.",
            (Tool::Draw, false) => "Click to add a point. Drag from a point to join it to another.",
            (Tool::Erase, _) => "Click an edge or a point to delete it.",
            (Tool::Select, _) => "Drag a box, or click an edge. The Delete key removes what is selected.",
        }
    }

    /// Lays the tools along a row, and on into further rows if it is narrow. Outside Edit, one button leads to them.
    pub(super) fn add_toolbar(self: &Rc<Self>, context: &DrawContext, row: Rect, picture: &mut InteractiveFigure) {
        let is_alone = context.game.parts.len() == 1;
        let buttons = match context.mode {
            Mode::Edit => self.buttons(),
            Mode::Play if self.sheet.has_ground && is_alone && !context.presenting => {
                let picks = Some(Layout { tool: Tool::Draw, ..self.sheet.layout().clone() });
                vec![Button { name: "Draw your own", swatch: None, is_chosen: false, picks, starts_group: false }]
            }
            _ => return,
        };
        if context.mode == Mode::Edit && is_alone {
            picture.hint = Some(self.hint());
        }
        let (mut corner, mut end) = (Point::new(row.x0, row.center().y - HEIGHT / 2.0), row.x1 - ZOOM_WIDTH);
        for Button { name, swatch, is_chosen, picks, starts_group } in buttons {
            let indent = if swatch.is_some() { 16.0 } else { 0.0 };
            let width = TextStyle::body().bold().width(name).ceil() + 14.0 + indent;
            corner.x += if starts_group { 10.0 } else { 0.0 };
            if corner.x + width > end {
                corner = Point::new(row.x0, corner.y + HEIGHT + 3.0);
                end = row.x1;
            }
            let (rect, id) = (Rect::from_origin_size(corner, (width, HEIGHT)), picture.id(("tool", name)));
            corner.x += width + 3.0;
            let edge = if is_chosen || context.pointing.target == Some(id) { Ink::Indigo } else { Ink::Line };
            let style = if is_chosen { TextStyle::body().bold().inked(Ink::Indigo) } else { TextStyle::body() };
            picture.controls.rect(rect, 8.0, if is_chosen { Ink::IndigoTint } else { Ink::Card }.edged(edge, 1.0));
            picture.controls.text(rect.center() + (indent / 2.0, 0.0), name, style.centred());
            if let Some(ink) = swatch {
                picture.controls.line([(9.0, 20.0), (16.0, 8.0)].map(|offset| rect.origin() + offset), ink.stroke(4.0));
            }
            let editor = self.clone();
            picture.raised_target(id, Area::Rect(rect), name).click(move |_| match &picks {
                Some(layout) => Some(Intent::PickTool(editor.sheet.storing(layout.clone()))),
                None => editor.cleared(),
            });
        }
    }
}
