//! The legend, and a word on the marks and the gestures.

use super::Frame;
use super::host::{paint_small, to_figure};
use super::top_bar::NO_MISERE_VALUES;
use crate::boards::{Level, Sketch, legend};
use crate::catalog::kind_of;
use crate::figure::{Figure, Ink, Point, Type};
use egui::{Rect, Role, Sense, Ui, WidgetInfo, vec2};

pub fn show(ui: &mut Ui, area: Rect, board: &Sketch, frame: &Frame) {
    let (stage, rect) = (frame.stage(), to_figure(area.shrink2(vec2(18.0, 0.0))));
    let mut figure = Figure::default();
    let left = legend::draw(&mut figure, rect, board, frame.showing.move_word()) + 40.0;
    let (marks, gestures) = match &stage.game().parts[..] {
        [part] => (kind_of(part).marks(), kind_of(part).gestures(stage.mode())),
        _ => ("A tick marks a move that wins the whole sum.", "Move on any one board."),
    };
    let marks = match frame.insight().level() {
        Level::Hide => "Choose Outcome to see the colours.",
        level if level < stage.level() => NO_MISERE_VALUES,
        _ => marks,
    };
    let (width, quiet) = (rect.x1 - left, Type::body().inked(Ink::Quiet));
    let mut lines: Vec<_> = quiet.wrap(gestures, width.max(1.0)).into_iter().map(|line| (line, quiet)).collect();
    if lines.len() == 1 && Type::body().width(marks) <= width {
        lines.insert(0, (marks.into(), Type::body()));
    }
    if lines.len() <= 2 {
        figure.line(
            [Point::new(left - 20.0, rect.y0 + 12.0), Point::new(left - 20.0, rect.y1 - 12.0)],
            Ink::Line.stroke(1.0),
        );
        let top = rect.center().y - (lines.len() - 1) as f64 * 12.0;
        for (row, (line, style)) in lines.into_iter().enumerate() {
            figure.text((left, top + row as f64 * 24.0), line, style);
        }
    }
    paint_small(ui, &figure);
    let spoken =
        || format!("{} {}. {} {}. {marks} {gestures}", legend::GREEN.0, legend::GREEN.1, legend::RED.0, legend::RED.1);
    ui.interact(area, egui::Id::unique("legend"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken()));
}
