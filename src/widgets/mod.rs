//! The window's controls, each with a name for screen readers.

pub mod animation;
pub mod fields;
pub mod icons;
mod layout;
pub mod paint;
pub mod placement;
pub mod style;
pub mod textures;

pub use layout::{RightRow, dialog, menu, menu_of, popover, within};
pub use placement::Placement;

use crate::figure::{Figure, Ink, Point, TextStyle};
use egui::{Align, Align2, Layout, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use icons::Icon;
use paint::paint_small;
use style::{CONTROL_HEIGHT, colour, font};

pub fn label(ui: &mut Ui, text: impl Into<String>, style: TextStyle) -> Response {
    ui.label(RichText::new(text).font(font(style.size as f32, style.face)).color(colour(ui, style.ink)))
}

/// A label in the quiet colour, for advice and for saying why something is missing.
pub fn note(ui: &mut Ui, text: &str) {
    label(ui, text, TextStyle::body().inked(Ink::Quiet));
}

/// A label broken into lines as figures break them, so that a size chosen by [`TextStyle::wrap`] fits.
pub fn paragraph(ui: &mut Ui, text: &str, style: TextStyle) {
    let lines = style.wrap(text, ui.available_width().into()).join("\n");
    ui.scope(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        label(ui, lines, style).accessible_name(text);
    });
}

/// A teacher's text, with its formulas set.
pub fn prose(ui: &mut Ui, text: &str, style: TextStyle) {
    let (prose, mut figure) = (crate::figure::Prose::read(text), Figure::default());
    let height = figure.prose(placement::to_point(ui.cursor().min), ui.available_width().into(), &prose, style);
    let (_, response) = ui.allocate_exact_size(vec2(ui.available_width(), height as f32), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &prose));
    paint_small(ui, &figure);
}

/// Writes one line in a rectangle, cut to fit.
pub fn write(ui: &Ui, rect: Rect, text: &str, style: TextStyle) {
    let (anchor, at) = match style.align {
        crate::figure::Align::Left => (Align2::LEFT_CENTER, rect.left_center()),
        crate::figure::Align::Centre => (Align2::CENTER_CENTER, rect.center()),
        crate::figure::Align::Right => (Align2::RIGHT_CENTER, rect.right_center()),
    };
    ui.painter().text(
        at,
        anchor,
        style.elide(text, rect.width().into()),
        font(style.size as f32, style.face),
        colour(ui, style.ink),
    );
}

/// Writes quiet advice in a rectangle, on two smaller lines if it does not fit on one.
pub fn write_wrapped(ui: &Ui, rect: Rect, text: &str) {
    let width = f64::from(rect.width().max(1.0));
    let style =
        if TextStyle::body().width(text) <= width { TextStyle::body().inked(Ink::Quiet) } else { TextStyle::quiet() };
    let mut lines = style.wrap(text, width);
    if lines.len() > 2 {
        // The first sentence is the one that matters most.
        lines = style.wrap(text.split_inclusive(". ").next().unwrap_or(text), width);
    }
    for (row, line) in lines.iter().enumerate().take(if lines.len() > 2 { 0 } else { 2 }) {
        write(ui, rect.translate(vec2(0.0, (row as f32 - (lines.len() - 1) as f32 / 2.0) * 16.0)), line, style);
    }
}

/// Paints the rounded, outlined background of a card or a button.
pub fn card_background(ui: &Ui, rect: Rect, fill: Ink, edge: Ink) {
    ui.painter().rect(rect, 8.0, colour(ui, fill), Stroke::new(1.0, colour(ui, edge)), StrokeKind::Inside);
}

/// Draws a small figure about a point.
pub fn picture(ui: &Ui, centre: egui::Pos2, draw: impl FnOnce(&mut Figure, Point)) {
    let mut figure = Figure::default();
    draw(&mut figure, Point::new(centre.x.into(), centre.y.into()));
    paint_small(ui, &figure);
}

/// Makes a rectangle a button with this name. `selected` is given for one that can be on or off.
pub fn pressable(ui: &Ui, rect: Rect, id: egui::Id, name: &str, selected: Option<bool>) -> Response {
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(egui::CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo { selected, ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), name) });
    show_focus(ui, &response);
    response
}

/// Draws the focus ring, with a gap so that it shows round an indigo button too.
fn show_focus(ui: &Ui, response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.expand(1.5),
            9.0,
            Stroke::new(2.0, colour(ui, Ink::Indigo)),
            StrokeKind::Outside,
        );
    }
}

/// Like [`pressable`], at the next place in the layout.
pub fn next_pressable(ui: &mut Ui, size: egui::Vec2, name: &str, selected: Option<bool>) -> Response {
    let (id, rect) = ui.allocate_space(size);
    pressable(ui, rect, id, name, selected)
}

fn width_of(text: &str) -> f32 {
    TextStyle::body().bold().width(text).ceil() as f32
}

fn text_button(ui: &mut Ui, text: &str, primary: bool) -> Response {
    let style = if primary { TextStyle::body().bold().inked(Ink::Board) } else { TextStyle::body() };
    let response = next_pressable(ui, vec2(style.width(text).ceil() as f32 + 26.0, CONTROL_HEIGHT), text, None);
    match (primary, response.hovered()) {
        (true, _) => card_background(ui, response.rect, Ink::Indigo, Ink::Indigo),
        (false, true) => card_background(ui, response.rect, Ink::IndigoTint, Ink::Indigo),
        (false, false) => card_background(ui, response.rect, Ink::Card, Ink::Line),
    }
    write(ui, response.rect, text, style.centred());
    response
}

pub fn button(ui: &mut Ui, text: &str) -> Response {
    text_button(ui, text, false)
}

/// The button for the thing to do next.
pub fn main_button(ui: &mut Ui, text: &str) -> Response {
    text_button(ui, text, true)
}

/// Adds a button, greyed out unless `enabled`, and returns whether it was clicked.
pub fn clicked_if_enabled(ui: &mut Ui, enabled: bool, add: impl FnOnce(&mut Ui) -> Response) -> bool {
    ui.add_enabled_ui(enabled, add).inner.clicked()
}

/// A button that stays pressed.
pub fn toggle(ui: &mut Ui, text: &str, on: bool) -> Response {
    tick(ui, vec2(width_of(text) + 20.0, CONTROL_HEIGHT), text, text, on)
}

/// A box that is ticked or not, showing `text` and called `name`.
pub fn tick(ui: &mut Ui, size: egui::Vec2, text: &str, name: &str, on: bool) -> Response {
    let response = next_pressable(ui, size, name, Some(on));
    let (fill, style) =
        if on { (Ink::Indigo, TextStyle::body().bold().inked(Ink::Board)) } else { (Ink::Card, TextStyle::body()) };
    card_background(ui, response.rect, fill, if on || response.hovered() { Ink::Indigo } else { Ink::Line });
    write(ui, response.rect, text, style.centred());
    response
}

/// A named row with a menu. Returns the index of a new choice.
pub fn choice(ui: &mut Ui, name: &str, options: &[&str], chosen: usize) -> Option<usize> {
    let opener = named_row(ui, name, |ui| button(ui, &format!("{} ▾", options[chosen])));
    let picked = menu_of(&opener, |ui| {
        ui.set_width(180.0);
        (0..options.len()).filter(|&index| list_row(ui, None, options[index], index == chosen).clicked()).last()
    });
    picked?.filter(|&index| index != chosen)
}

pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str, side: f32) -> Response {
    let response = next_pressable(ui, vec2(side, side), name, None).on_hover_text(name);
    if response.hovered() {
        card_background(ui, response.rect, Ink::IndigoTint, Ink::IndigoTint);
    }
    picture(ui, response.rect.center(), |figure, centre| icon(&mut figure.pen(centre, 18.0), Ink::Text));
    response
}

pub type RowIcon<'a> = Option<&'a dyn Fn(&mut crate::figure::Pen, Ink)>;

pub fn list_row(ui: &mut Ui, icon: RowIcon, text: &str, selected: bool) -> Response {
    row(ui, icon, text, selected, CONTROL_HEIGHT)
}

pub fn menu_row(ui: &mut Ui, text: &str) -> Response {
    row(ui, None, text, false, 28.0)
}

/// A row of a list or a menu. A second line of its text is set smaller.
pub fn row(ui: &mut Ui, icon: RowIcon, text: &str, selected: bool, height: f32) -> Response {
    let (text, second_line) = text.split_once('\n').map_or((text, None), |(first, second)| (first, Some(second)));
    let response = next_pressable(ui, vec2(ui.available_width(), height), text, Some(selected));
    // A menu closes by itself only for the mouse.
    if response.clicked() && egui::containers::menu::is_in_menu(ui) && !text.ends_with('▸') {
        ui.close();
    }
    let (rect, ink) = (response.rect, if selected { Ink::Indigo } else { Ink::Text });
    if selected || response.hovered() {
        let fill = if selected { Ink::IndigoTint } else { Ink::Track };
        card_background(ui, rect, fill, fill);
    }
    if let Some(icon) = icon {
        picture(ui, rect.left_center() + vec2(20.0, 0.0), |figure, centre| {
            icon(&mut figure.pen(centre, 18.0), if selected { ink } else { Ink::Quiet })
        });
    }
    let words = rect.with_min_x(rect.left() + if icon.is_some() { 38.0 } else { 10.0 });
    let style = TextStyle::body().inked(ink).fitted(text, words.width().into());
    write(ui, words.translate(vec2(0.0, if second_line.is_some() { -7.0 } else { 0.0 })), text, style);
    if let Some(line) = second_line {
        write(ui, words.translate(vec2(0.0, 8.0)), line, TextStyle::quiet());
    }
    response
}

/// Indigo words that act as a button, at the right end of `row`.
pub fn link(ui: &Ui, row: Rect, text: &str) -> Response {
    let rect = row.with_min_x(row.right() - width_of(text) - 6.0);
    write(ui, rect, text, TextStyle::body().bold().inked(Ink::Indigo).right());
    pressable(ui, rect, ui.scope_id().with(text), text.trim_end_matches(" ▾"), None)
}

/// Whether a value differs from the one last given under this name.
pub fn has_changed<T: Clone + PartialEq + Send + Sync + 'static>(ui: &Ui, name: &str, value: T) -> bool {
    ui.data_mut(|data| data.get_temp_mut_or_default::<Option<T>>(egui::Id::unique(name)).replace(value.clone()))
        != Some(value)
}

/// One choice of a few, side by side.
pub struct Segments<'a, T> {
    pub options: &'a [(T, &'a str)],
    pub chosen: T,
    /// An option that cannot be chosen now, and why.
    pub disabled: Option<(T, &'a str)>,
}

impl<'a, T: Copy + PartialEq> Segments<'a, T> {
    pub fn new(options: &'a [(T, &'a str)], chosen: T) -> Self {
        Self { options, chosen, disabled: None }
    }

    /// Takes at least `least_width`. Returns the option that was clicked, unless it was already chosen.
    pub fn show(self, ui: &mut Ui, least_width: f32) -> Option<T> {
        let natural: f32 = self.options.iter().map(|(_, name)| width_of(name) + 20.0).sum::<f32>() + 6.0;
        let spare = (least_width - natural).max(0.0) / self.options.len() as f32;
        let (id, track) = ui.allocate_space(vec2(natural.max(least_width), CONTROL_HEIGHT));
        card_background(ui, track, Ink::Track, Ink::Track);
        let (mut left, mut picked) = (track.left() + 3.0, None);
        for &(option, name) in self.options {
            let rect = Rect::from_min_size(
                egui::pos2(left, track.top() + 3.0),
                vec2(width_of(name) + 20.0 + spare, CONTROL_HEIGHT - 6.0),
            );
            left = rect.right();
            let (chosen, why_disabled) =
                (option == self.chosen, self.disabled.filter(|(disabled, _)| *disabled == option).map(|(_, why)| why));
            if chosen {
                let fill = if ui.visuals().dark_mode { Ink::IndigoTint } else { Ink::Card };
                card_background(ui, rect, fill, if ui.visuals().dark_mode { fill } else { Ink::Line });
            }
            let response = pressable(ui, rect, id.with(name), name, Some(chosen));
            let style = match why_disabled {
                Some(_) => TextStyle::body().inked(Ink::Unknown),
                None if chosen => TextStyle::body().bold().inked(Ink::Indigo),
                None => TextStyle::body().inked(if response.hovered() { Ink::Text } else { Ink::Quiet }),
            };
            write(ui, rect, name, style.centred());
            match why_disabled {
                Some(why) => drop(response.on_hover_text(why)),
                None if response.clicked() && !chosen => picked = Some(option),
                None => {}
            }
        }
        picked
    }
}

/// A row with its name on the left and its controls on the right. Controls are added from right to left.
pub fn named_row<T>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> T) -> T {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    write(ui, rect, name, TextStyle::body());
    within(ui, name, rect, Layout::right_to_left(Align::Center), add)
}
