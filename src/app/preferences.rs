//! The theme, the motion and the size of the controls, kept from one start to the next.

use crate::kit::part_state::{Keys, from_keys};
use crate::text::files;
use crate::widgets::style::{self, LEAST_ROOM};
use egui::{Context, ThemePreference, Vec2, vec2};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::path::PathBuf;

/// A larger window is assumed to be on a dense screen that reports no scale, and is zoomed in.
const LARGEST_UNZOOMED: Vec2 = vec2(1920.0, 1080.0);

const LEAST_CHOSEN_ZOOM: f32 = 0.7;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StoredPreferences {
    #[serde(rename = "dark")]
    is_dark: Option<bool>,
    #[serde(rename = "reduce-motion")]
    reduces_motion: bool,
    zoom: Option<f32>,
    /// Whether the things to try at first have been pointed out.
    welcomed: bool,
}

pub struct Preferences {
    file: Option<PathBuf>,
    choices: StoredPreferences,
    /// The zoom that `update` last set. If egui's zoom differs, the user has pressed Ctrl and + or −.
    zoom_set: f32,
}

impl StoredPreferences {
    fn read(file: &Path) -> Self {
        let text = files::read_text(file, 10_000).ok().flatten();
        let keys: Keys = text.and_then(|text| toml_edit::de::from_str(&text).ok()).unwrap_or_default();
        // A value of the wrong kind costs only its own key.
        let is_sound = |key: &(String, _)| from_keys::<Self>(&Keys::from_iter([key.clone()])).is_ok();
        from_keys(&keys.into_iter().filter(is_sound).collect()).unwrap_or_default()
    }
}

impl Preferences {
    pub fn has_welcomed(file: &Path) -> bool {
        StoredPreferences::read(file).welcomed
    }

    pub fn load(context: &Context, file: Option<PathBuf>) -> Self {
        let mut choices = file.as_deref().map(StoredPreferences::read).unwrap_or_default();
        choices.zoom.take_if(|zoom| !(0.2..=5.0).contains(zoom));
        if let Some(is_dark) = choices.is_dark {
            context.set_theme(egui::Theme::from_dark_mode(is_dark));
        }
        style::set_motion(context, !choices.reduces_motion);
        Self { file, choices, zoom_set: context.zoom_factor() }
    }

    /// Saves the user's choices when they change, and zooms so that everything fits the window.
    pub fn update(&mut self, context: &Context, welcomed: bool) {
        let (zoom, theme) = (context.zoom_factor(), context.options(|options| options.theme_preference));
        let room = (context.viewport_rect().size() * zoom).round();
        let is_reset = context.input_mut(|input| input.consume_shortcut(&egui::gui_zoom::kb_shortcuts::ZOOM_RESET));
        let kept = if is_reset { None } else { self.choices.zoom };
        let usual = kept.unwrap_or(in_steps((room / LARGEST_UNZOOMED).min_elem(), 4.0).max(1.0));
        let chosen = (zoom != self.zoom_set)
            .then(|| if zoom > self.zoom_set { zoom.max(usual) } else { zoom.max(LEAST_CHOSEN_ZOOM) });
        self.zoom_set = chosen.unwrap_or(usual).min(in_steps((room / LEAST_ROOM).min_elem(), 20.0)).max(0.2);
        context.set_zoom_factor(self.zoom_set);
        let choices = StoredPreferences {
            is_dark: (theme != ThemePreference::System).then_some(theme == ThemePreference::Dark),
            reduces_motion: !style::has_motion(context),
            zoom: chosen.or(kept),
            welcomed,
        };
        if choices != self.choices
            && let (Some(file), Ok(text)) = (&self.file, toml_edit::ser::to_string(&choices))
        {
            // If this write fails, the autosave fails too and tells the user.
            let _ = files::write_atomically(file, text.as_bytes());
        }
        self.choices = choices;
    }
}

/// Rounds a zoom down to a step. Every new zoom redraws the fonts, so a resize should pass through few.
fn in_steps(zoom: f32, steps_per_unit: f32) -> f32 {
    (zoom * steps_per_unit + 0.02).floor() / steps_per_unit
}
