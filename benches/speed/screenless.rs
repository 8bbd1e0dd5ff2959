//! The window, for benchmarks.

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, pos2, vec2};
use nochance::internal::app::{App, LaunchOptions};
use nochance::internal::catalog;

/// The window at 1920x1080, without a screen.
pub struct Window {
    context: Context,
    pub app: App,
    pub frames: u32,
}

pub const ON_THE_BOARD: Pos2 = pos2(1200.0, 300.0);

impl Window {
    pub fn opening(opening: LaunchOptions) -> Self {
        let context = Context::default();
        Self { app: App::new(&context, opening), context, frames: 0 }
    }

    pub fn new(text: &str, level: Key) -> Self {
        let mut window = Self::opening(LaunchOptions { game: catalog::read(text).ok(), ..LaunchOptions::default() });
        window.frame(key(level));
        window.frame(vec![Event::PointerMoved(ON_THE_BOARD)]);
        window.settle();
        window
    }

    pub fn settle(&mut self) {
        let until = self.frames + 30;
        while self.frames < until || self.app.is_busy() {
            self.frame(Vec::new());
        }
    }

    /// Lays out and tessellates one frame.
    pub fn frame(&mut self, events: Vec<Event>) -> usize {
        self.frames += 1;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        let input = RawInput { screen_rect, time: Some(f64::from(self.frames) / 60.0), events, ..RawInput::default() };
        let mut output = self.context.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        self.context.tessellate(output.shapes, output.pixels_per_point).len()
    }

    /// A frame in which the pointer has moved on, to and fro along a diagonal.
    pub fn stir(&mut self) -> usize {
        let along = (self.frames % 80).abs_diff(40) as f32 * 5.0;
        self.frame(vec![Event::PointerMoved(ON_THE_BOARD + vec2(-along, along))])
    }
}

pub fn key(key: Key) -> Vec<Event> {
    [true, false]
        .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE })
        .into()
}
