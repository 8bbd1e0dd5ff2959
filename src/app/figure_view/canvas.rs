//! Pan and zoom, by `egui_plot`.
//!
//! The plot's bounds are set anew each frame to the canvas's own rectangle. Where the plot moves them
//! to is then relative to what is on screen, and as exact at 10^18 as at the origin.

use crate::app::frame::FrameContext;
use crate::figure::Rect;
use crate::figure::{Point, TextStyle};
use crate::kit::controls::lattice::{read_point, read_range};
use crate::kit::{AxisRanges, StateChange};
use crate::kit::{Canvas, Intent};
use crate::session::Action;
use crate::text::{abridged, capitalised};
use crate::widgets::fields;
use crate::widgets::placement::to_point;
use crate::widgets::placement::to_pos;
use crate::widgets::{self, Placement, icons};
use egui::PointerButton;
use egui::{Align, Layout, Response, Sense, Ui, Vec2, vec2};
use egui_plot::{Plot, PlotBounds, PlotPoint};

/// The points of scrolling that zoom by a factor of e. One notch of a wheel is then about a tenth.
const WHEEL_TRAVEL: f32 = 400.0;
const BUTTON_FACTOR: f64 = 1.5;

pub fn pan_and_zoom(
    ui: &mut Ui,
    id: egui::Id,
    board: egui::Rect,
    placement: Placement,
    canvas: &Canvas,
    may_pan: bool,
    frame: &mut FrameContext,
) -> Response {
    let (rect, area) = (placement.0 * canvas.rect, placement.to_screen(canvas.rect));
    let bounds = PlotBounds::from_min_max([rect.x0, -rect.y1], [rect.x1, -rect.y0]);
    let is_shifted = ui.input(|input| input.modifiers.shift);
    let plot = Plot::new("canvas")
        .id(id)
        .width(area.width())
        .height(area.height())
        .min_size(Vec2::splat(1.0))
        .sense(Sense::CLICK | Sense::DRAG)
        .show_axes(false)
        .show_grid(false)
        .show_background(false)
        .show_x(false)
        .show_y(false)
        .allow_drag(may_pan && !is_shifted)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(may_pan)
        .boxed_zoom_pointer_button(if is_shifted { PointerButton::Primary } else { PointerButton::Secondary })
        .allow_double_click_reset(false);
    let (wheel, pinch, pointer) =
        ui.input(|input| (input.smooth_scroll_delta(), input.zoom_delta(), input.pointer.hover_pos()));
    // The axes count too: they widen as numbers grow, and must not slide the plot out from under the wheel.
    let with_axes = area.with_min_x(area.left() - 80.0).with_max_y(area.bottom() + 30.0).intersect(board);
    let is_over_plot = ui.rect_contains_pointer(with_axes);
    let shown = widgets::within(ui, id, area, Layout::top_down(Align::Min), |ui| {
        plot.show(ui, |plot| {
            plot.set_plot_bounds(bounds);
            if is_over_plot && let Some(pointer) = pointer {
                let centre =
                    if canvas.is_anchored { placement.0 * canvas.focus } else { to_point(area.clamp(pointer)) };
                plot.translate_bounds(vec2(-wheel.x, 0.0));
                plot.zoom_bounds(
                    Vec2::splat(pinch * (wheel.y / WHEEL_TRAVEL).exp()),
                    PlotPoint::new(centre.x, -centre.y),
                );
            }
            if plot.response().hovered() { plot.pointer_coordinate() } else { None }
        })
    });
    let ([left, bottom], [right, top]) = (shown.transform.bounds().min(), shown.transform.bounds().max());
    let wanted = Rect::new(left, -top, right, -bottom);
    if wanted.origin().distance(rect.origin()) + (wanted.width() - rect.width()).abs() > 0.01 && wanted.is_finite() {
        frame.act(Action::Board(canvas.part, Intent::Look((canvas.zoomed_to)(placement.0.inverse() * wanted))));
    }
    if let (Some(readout), Some(at), false) = (&canvas.readout, shown.inner, frame.renderer.presenting) {
        let end = to_pos(canvas.buttons_at) - vec2(buttons_width(canvas) + 8.0, 0.0);
        let row =
            egui::Rect::from_min_max(egui::pos2((area.left() + 90.0).min(end.x), end.y - 12.0), end + vec2(0.0, 12.0));
        let (words, style) = (readout(placement.0.inverse() * Point::new(at.x, -at.y)), TextStyle::quiet().right());
        // The tooltip gives the point too, so half of it is not worth showing.
        if style.width(&words) <= row.width().into() {
            widgets::write(ui, row, &words, style);
        }
    }
    shown.response.accessible_name("Pan and zoom")
}

fn buttons_width(canvas: &Canvas) -> f32 {
    if canvas.ranges.is_some() { 116.0 } else { 80.0 }
}

pub fn buttons(ui: &mut Ui, index: usize, canvas: &Canvas, frame: &mut FrameContext) {
    let end = to_pos(canvas.buttons_at);
    let row = egui::Rect::from_min_max(end - vec2(buttons_width(canvas), 12.0), end + vec2(0.0, 12.0));
    let zoomed = |factor: f64| {
        (canvas.zoomed_to)(Rect::from_center_size(
            canvas.focus + (canvas.rect.center() - canvas.focus) * factor,
            canvas.rect.size() * factor,
        ))
    };
    widgets::within(ui, ("zoom", index), row, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let out = widgets::icon_button(ui, icons::minus, "Zoom out", 24.0).clicked().then(|| zoomed(BUTTON_FACTOR));
        let closer =
            widgets::icon_button(ui, icons::plus, "Zoom in", 24.0).clicked().then(|| zoomed(1.0 / BUTTON_FACTOR));
        let mut fit = None;
        if let Some(ranges) = &canvas.ranges {
            widgets::popover(&widgets::link(ui, row, "Axes ▾"), &format!("axes {index}"), 290.0, |ui| {
                fit = axes(ui, ranges, &canvas.refitted)
            });
        } else if widgets::icon_button(ui, icons::fit, "Fit the game in view", 24.0).clicked() {
            fit = Some(canvas.refitted.clone());
        }
        if let Some(drawing) = out.or(closer).or(fit) {
            frame.act(Action::Board(canvas.part, Intent::Look(drawing)));
        }
    });
}

fn axes(ui: &mut Ui, ranges: &AxisRanges, refitted: &StateChange) -> Option<StateChange> {
    let both = fields::entry(ui, "Both axes", "as in 0..1999", |text| {
        read_range(text).and_then(|range| (ranges.set)([range.clone(), range]))
    });
    let [across, up] = [0, 1].map(|axis| {
        let (name, shown) = (capitalised(&abridged(&ranges.names[axis], 12)), &ranges.shown[axis]);
        ui.push_id(axis, |ui| {
            fields::entry(ui, &format!("{name} from"), &format!("{}..{}", shown.start, shown.end - 1), |text| {
                let mut wanted = ranges.shown.clone();
                wanted[axis] = read_range(text)?;
                (ranges.set)(wanted)
            })
        })
        .inner
    });
    let point = fields::entry(ui, "Go to", &ranges.names.join(", "), read_point).map(|point| (ranges.go_to)(point));
    let fit = widgets::button(ui, "Fit the game in view").clicked().then(|| refitted.clone());
    widgets::note(ui, "To zoom to a box, drag with Shift or with the right button.");
    both.or(across).or(up).or(point).or(fit)
}
