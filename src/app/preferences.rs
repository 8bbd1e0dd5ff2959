//! The theme, the motion and the size of the controls, kept from one start to the next.

use crate::text::files;
use crate::widgets::style::{self, LEAST_ROOM};
use egui::{Context, ThemePreference, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// A window with more points than this is on a dense screen that does not say so.
const MOST_ROOM: Vec2 = vec2(1920.0, 1080.0);

const LEAST_CHOSEN: f32 = 0.7;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Choices {
    #[serde(rename = "dark")]
    is_dark: Option<bool>,
    #[serde(rename = "reduce-motion")]
    reduces_motion: bool,
    zoom: Option<f32>,
}

pub struct Preferences {
    file: Option<PathBuf>,
    choices: Choices,
    /// The zoom last set from here. Any other has been chosen by Ctrl and + or −.
    zoom_set: f32,
}

impl Preferences {
    pub fn take_up(context: &Context, file: Option<PathBuf>) -> Self {
        let text = file.as_ref().and_then(|file| files::read_text(file, 10_000).ok().flatten());
        let mut choices: Choices = text.and_then(|text| toml_edit::de::from_str(&text).ok()).unwrap_or_default();
        choices.zoom.take_if(|zoom| !(0.2..=5.0).contains(zoom));
        choices.is_dark.into_iter().for_each(|is_dark| context.set_theme(egui::Theme::from_dark_mode(is_dark)));
        style::set_motion(context, !choices.reduces_motion);
        Self { file, choices, zoom_set: context.zoom_factor() }
    }

    /// Notes what has been chosen, and zooms so that everything fits the window.
    pub fn follow(&mut self, context: &Context) {
        let (zoom, theme) = (context.zoom_factor(), context.options(|options| options.theme_preference));
        let room = (context.viewport_rect().size() * zoom).round();
        let is_reset = context.input_mut(|input| input.consume_shortcut(&egui::gui_zoom::kb_shortcuts::ZOOM_RESET));
        let kept = self.choices.zoom.filter(|_| !is_reset);
        let usual = kept.unwrap_or(in_steps((room / MOST_ROOM).min_elem(), 4.0).max(1.0));
        let chosen = (zoom != self.zoom_set)
            .then(|| if zoom > self.zoom_set { zoom.max(usual) } else { zoom.max(LEAST_CHOSEN) });
        self.zoom_set = chosen.unwrap_or(usual).min(in_steps((room / LEAST_ROOM).min_elem(), 20.0)).max(0.2);
        context.set_zoom_factor(self.zoom_set);
        let choices = Choices {
            is_dark: (theme != ThemePreference::System).then_some(theme == ThemePreference::Dark),
            reduces_motion: !style::has_motion(context),
            zoom: chosen.or(kept),
        };
        if choices != self.choices
            && let (Some(file), Ok(text)) = (&self.file, toml_edit::ser::to_string(&choices))
        {
            // Where this fails, so does the autosave, which says so.
            let _ = files::write_whole(file, text.as_bytes());
        }
        self.choices = choices;
    }
}

/// Each new zoom draws the fonts anew, so a resize passes through few.
fn in_steps(zoom: f32, steps_a_unit: f32) -> f32 {
    (zoom * steps_a_unit + 0.02).floor() / steps_a_unit
}
