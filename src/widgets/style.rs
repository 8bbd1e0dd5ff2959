//! The window's fonts, colours and proportions.

use crate::figure::{Face, Ink, Theme};
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Shadow, Stroke, TextStyle, Ui, vec2,
};
use std::sync::{Arc, LazyLock};

pub const CONTROL_HEIGHT: f32 = 32.0;
pub const PADDING: f32 = 16.0;
/// The least size of the layout, in points. A smaller window is zoomed out until it has this much.
pub const LEAST_ROOM: egui::Vec2 = vec2(1000.0, 600.0);

pub fn font(size: f32, face: Face) -> FontId {
    static NAMED: LazyLock<[FontFamily; Face::ALL.len()]> =
        LazyLock::new(|| Face::ALL.map(|face| FontFamily::Name(format!("{face:?}").into())));
    match face {
        Face::Regular => FontId::proportional(size),

        Face::Mono => FontId::monospace(size),
        _ => FontId::new(size, NAMED[face as usize].clone()),
    }
}

pub fn theme(context: &Context) -> Theme {
    if context.theme() == egui::Theme::Dark { Theme::Dark } else { Theme::Light }
}

pub fn toggle_theme(context: &Context) {
    context.set_theme(if theme(context) == Theme::Dark { egui::Theme::Light } else { egui::Theme::Dark });
}

pub fn colour_in(theme: Theme, ink: Ink) -> Color32 {
    let [red, green, blue] = theme.colour(ink);
    Color32::from_rgb(red, green, blue)
}

pub fn colour(ui: &Ui, ink: Ink) -> Color32 {
    colour_in(if ui.visuals().dark_mode { Theme::Dark } else { Theme::Light }, ink)
}

/// Whether things glide and fade, rather than jump.
pub fn has_motion(context: &Context) -> bool {
    context.global_style().animation_time > 0.0
}

pub fn set_motion(context: &Context, on: bool) {
    context.all_styles_mut(|style| style.animation_time = if on { 0.1 } else { 0.0 });
}

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for face in Face::ALL {
        fonts.font_data.insert(format!("{face:?}"), Arc::new(FontData::from_static(face.file())));
        let names = [format!("{face:?}"), format!("{:?}", Face::Regular)];
        fonts.families.insert(font(0.0, face).family, names.into_iter().chain(fallbacks.clone()).collect());
    }
    context.set_fonts(fonts);
    context.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    context.style_mut_of(egui::Theme::Light, |style| apply_theme(style, Theme::Light));
    context.style_mut_of(egui::Theme::Dark, |style| apply_theme(style, Theme::Dark));
    set_motion(context, true);
}

fn apply_theme(style: &mut egui::Style, theme: Theme) {
    let colour = |ink| colour_in(theme, ink);
    style.text_styles = [
        (TextStyle::Small, font(12.0, Face::Regular)),
        (TextStyle::Body, font(13.0, Face::Regular)),
        (TextStyle::Button, font(13.0, Face::Regular)),
        (TextStyle::Heading, font(20.0, Face::Bold)),
        (TextStyle::Monospace, font(15.0, Face::Mono)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(12.0, 6.0);
    style.spacing.extra_text_line_spacing = 3.0;
    style.spacing.menu_margin = 8.into();
    style.spacing.scroll = egui::style::ScrollStyle::thin();

    let visuals = &mut style.visuals;
    let shadow = Shadow {
        offset: [0, 4],
        blur: 16,
        spread: 0,
        color: Color32::from_black_alpha(if theme == Theme::Dark { 120 } else { 36 }),
    };
    (visuals.window_shadow, visuals.popup_shadow) = (shadow, shadow);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (CornerRadius::same(10), CornerRadius::same(10));
    (visuals.window_fill, visuals.panel_fill) = (colour(Ink::Card), colour(Ink::Panel));
    visuals.window_stroke = Stroke::new(1.0, colour(Ink::Line));
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (colour(Ink::Track), colour(Ink::Panel));
    visuals.text_edit_bg_color = Some(colour(Ink::Card));
    visuals.weak_text_color = Some(colour(Ink::Quiet));
    visuals.hyperlink_color = colour(Ink::Indigo);
    (visuals.warn_fg_color, visuals.error_fg_color) = (colour(Ink::Blunder), colour(Ink::Blunder));
    visuals.selection.bg_fill = colour(Ink::IndigoTint);
    visuals.selection.stroke = Stroke::new(1.5, colour(Ink::Indigo));
    visuals.text_cursor.stroke = Stroke::new(2.0, colour(Ink::Indigo));
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, Ink::Panel, Ink::Line),
        (&mut widgets.inactive, Ink::Line, Ink::Line),
        (&mut widgets.hovered, Ink::IndigoTint, Ink::Indigo),
        (&mut widgets.active, Ink::IndigoTint, Ink::Indigo),
        (&mut widgets.open, Ink::IndigoTint, Ink::Indigo),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (colour(fill), colour(fill));
        (state.bg_stroke, state.fg_stroke) = (Stroke::new(1.0, colour(edge)), Stroke::new(1.5, colour(Ink::Text)));
        state.corner_radius = CornerRadius::same(8);
        state.expansion = 0.0;
    }
}
