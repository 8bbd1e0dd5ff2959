//! The controls that are typed into.

use super::icons::{self, Icon};
use super::style::{CONTROL_HEIGHT, font};
use super::{card_background, icon_button, label, named_row, width_of, within};
use crate::figure::{Face, Ink, TextStyle};
use crate::text::capitalised;
use egui::text::CCursor;
use egui::text::CCursorRange;
use egui::{Align, Align2, Layout, Response, TextEdit, Ui, vec2};
use std::ops::RangeInclusive;

pub fn text_field<'t>(text: &'t mut String, id: egui::Id, width: f32) -> TextEdit<'t> {
    TextEdit::singleline(text)
        .id(id)
        .desired_width(width)
        .min_size(vec2(0.0, CONTROL_HEIGHT))
        .margin(egui::Margin::symmetric(10, 0))
        .align(Align2::LEFT_CENTER)
}

pub fn focus_with_all_selected(context: &egui::Context, field: egui::Id) {
    let mut state = TextEdit::load_state(context, field).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0usize), CCursor::new(1_000_000usize))));
    TextEdit::store_state(context, field, state);
    context.memory_mut(|memory| memory.request_focus(field));
}

pub fn submitted(response: &Response) -> bool {
    response.lost_focus() && response.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

/// The text of an [`entry`], and why it was refused.
type EntryState = (String, Option<String>);

fn entry_id(ui: &Ui, name: &str) -> egui::Id {
    ui.scope_id().with(name).with("field")
}

/// Gives the keyboard back to an [`entry`] that has just been taken.
pub fn stay_in_entry(ui: &Ui, name: &str) {
    ui.memory_mut(|memory| memory.request_focus(entry_id(ui, name)));
}

pub fn is_in_empty_entry(ui: &Ui) -> bool {
    let state = ui.memory(|memory| memory.focused()).and_then(|id| ui.data(|data| data.get_temp::<EntryState>(id)));
    state.is_some_and(|(text, _)| text.is_empty())
}

/// A field whose text is taken on Enter. It keeps the text, and shows the reason, when that is refused.
pub fn entry<T>(ui: &mut Ui, name: &str, hint: &str, read: impl FnOnce(&str) -> Result<T, String>) -> Option<T> {
    let width = ui.available_width() - width_of(name) - 4.0;
    let id = entry_id(ui, name);
    let (mut text, mut problem) = ui.data(|data| data.get_temp::<EntryState>(id)).unwrap_or_default();
    let response = named_row(ui, name, |ui| {
        ui.add(text_field(&mut text, id, width).hint_text(hint.to_owned())).accessible_name(name)
    });
    let mut taken = None;
    if response.changed() {
        problem = None;
    }
    if submitted(&response) && !text.trim().is_empty() {
        match read(&text) {
            Ok(value) => {
                taken = Some(value);
                problem = None;
                text.clear();
            }
            Err(cause) => {
                problem = Some(capitalised(&cause) + ".");
                response.request_focus();
            }
        }
    }
    if let Some(problem) = &problem {
        label(ui, problem, TextStyle::body().inked(Ink::Blunder));
    }
    ui.data_mut(|data| data.insert_temp(id, (text, problem)));
    taken
}

/// A labelled slider. Returns the new value when the user changes it.
pub fn slider(ui: &mut Ui, name: &str, mut value: i64, range: RangeInclusive<i64>) -> Option<i64> {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    let width = row.width();
    super::write(ui, row.with_max_x(row.left() + width * 0.42), &format!("{name} = {value}"), TextStyle::body());
    rail(ui, name, row.with_min_x(row.right() - width * 0.56), &mut value, range).then_some(value)
}

/// A slider without its label. Returns whether it changed the value.
pub fn rail<N: egui::emath::Numeric>(
    ui: &mut Ui,
    name: &str,
    rect: egui::Rect,
    value: &mut N,
    range: RangeInclusive<N>,
) -> bool {
    within(ui, ("slider", name), rect, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().slider_width = rect.width();
        ui.spacing_mut().slider_rail_height = 4.0;
        ui.visuals_mut().selection.bg_fill = super::style::colour(ui, Ink::Indigo);
        ui.visuals_mut().handle_shape = egui::style::HandleShape::Circle;
        let slider = egui::Slider::new(&mut *value, range.clone())
            .show_value(false)
            .trailing_fill(true)
            .clamping(egui::SliderClamping::Edits);
        let response = ui.add(slider).accessible_name(name);
        super::show_focus(ui, &response);
        // egui's slider misses a tap that begins and ends within one frame.
        let is_tapped = ui.input(|input| input.pointer.primary_pressed() && input.pointer.primary_clicked());
        let tap = match ui.input(|input| input.pointer.interact_pos()) {
            Some(tap) if is_tapped && response.contains_pointer() => tap,
            _ => return response.changed(),
        };
        let track = response.rect.x_range().shrink(response.rect.height() / 2.5);
        let share = f64::from(egui::remap_clamp(tap.x, track, 0.0..=1.0));
        *value = N::from_f64(egui::lerp(range.start().to_f64()..=range.end().to_f64(), share).round());
        true
    })
}

/// A whole number to step or type, which stays exact however large. Returns the new value when it changes.
pub fn stepper(ui: &mut Ui, name: &str, value: u64, range: RangeInclusive<u64>) -> Option<u64> {
    let id = ui.scope_id().with((name, "field"));
    let typing = ui.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id));
    let draft = if typing { ui.data(|data| data.get_temp::<String>(id)) } else { None };
    let mut text = draft.unwrap_or_else(|| value.to_string());
    let field_width = (width_of(&value.to_string()) + 16.0).clamp(48.0, 120.0);
    let changed = named_row(ui, name, |ui| {
        let (_, rect) = ui.allocate_space(vec2(field_width + 60.0, CONTROL_HEIGHT));
        card_background(ui, rect, Ink::Card, Ink::Line);
        within(ui, "stepper", rect.shrink2(vec2(2.0, 0.0)), Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let step = |ui: &mut Ui, icon: Icon, word: &str, to: Option<u64>| {
                let to = to.filter(|to| range.contains(to));
                let button =
                    ui.add_enabled_ui(to.is_some(), |ui| icon_button(ui, icon, &format!("{name}: {word}"), 28.0));
                if button.inner.clicked() { to } else { None }
            };
            let less = step(ui, icons::minus, "less", value.checked_sub(1));
            let field = text_field(&mut text, id, field_width)
                .frame(egui::Frame::NONE)
                .font(font(13.0, Face::Bold))
                .align(Align2::CENTER_CENTER);
            let response = ui.add(field).accessible_name(name);
            let typed = if response.lost_focus() { text.trim().parse::<u64>().ok() } else { None };
            let more = step(ui, icons::plus, "more", value.checked_add(1));
            less.or(more).or(typed.map(|typed| typed.clamp(*range.start(), *range.end())))
        })
    });
    ui.data_mut(|data| data.insert_temp(id, text));
    changed.filter(|&changed| changed != value)
}
