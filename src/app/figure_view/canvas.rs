//! Pan and zoom, by `egui_plot`.
//!
//! The plot's bounds are set anew each frame to the canvas's own rectangle. Where the plot moves them
//! to is then relative to what is on screen, and as exact at 10^18 as at the origin.

use crate::app::frame::FrameContext;
use crate::figure::Rect;
use crate::kit::{Canvas, Intent};
use crate::session::Action;
use crate::widgets::placement::to_pos;
use crate::widgets::{self, Placement, icons};
use egui::{Align, Layout, Response, Sense, Ui, Vec2, vec2};
use egui_plot::{Plot, PlotBounds, PlotPoint};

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
        .allow_drag(may_pan)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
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
                let pointer = area.clamp(pointer);
                plot.translate_bounds(vec2(-wheel.x, 0.0));
                plot.zoom_bounds(Vec2::splat(pinch * (wheel.y / 160.0).exp()), PlotPoint::new(pointer.x, -pointer.y));
            }
        })
    });
    let ([left, bottom], [right, top]) = (shown.transform.bounds().min(), shown.transform.bounds().max());
    let wanted = Rect::new(left, -top, right, -bottom);
    if wanted.origin().distance(rect.origin()) + (wanted.width() - rect.width()).abs() > 0.01 && wanted.is_finite() {
        frame.act(Action::Board(canvas.part, Intent::Look((canvas.zoomed_to)(placement.0.inverse() * wanted))));
    }
    shown.response.accessible_name("Pan and zoom")
}

pub fn buttons(ui: &mut Ui, index: usize, canvas: &Canvas, frame: &mut FrameContext) {
    let end = to_pos(canvas.buttons_at);
    let row = egui::Rect::from_min_max(end - vec2(80.0, 12.0), end + vec2(0.0, 12.0));
    let zoomed = |factor: f64| {
        (canvas.zoomed_to)(Rect::from_center_size(
            canvas.focus + (canvas.rect.center() - canvas.focus) * factor,
            canvas.rect.size() * factor,
        ))
    };
    widgets::within(ui, ("zoom", index), row, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let out = widgets::icon_button(ui, icons::minus, "Zoom out", 24.0).clicked().then(|| zoomed(2.0));
        let closer = widgets::icon_button(ui, icons::plus, "Zoom in", 24.0).clicked().then(|| zoomed(0.5));
        let fit = widgets::icon_button(ui, icons::fit, "Fit the game in view", 24.0)
            .clicked()
            .then(|| canvas.refitted.clone());
        if let Some(drawing) = out.or(closer).or(fit) {
            frame.act(Action::Board(canvas.part, Intent::Look(drawing)));
        }
    });
}
