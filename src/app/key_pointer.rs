//! A pointer that the keys move, so that every gesture of every board can be made without a mouse.

use egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, RawInput, TouchPhase, Vec2,
    vec2,
};

pub const ADVICE: &str = "The arrows move the pointer, finely with Shift. Enter clicks, Space holds and lets go, W asks why, + and − zoom, and Esc leaves.";

#[derive(Default)]
pub struct KeyPointer {
    at: Option<Pos2>,
    is_held: bool,
    /// The last key pressed, until it is released. egui marks repeats only after the input hook has run.
    down: Option<Key>,
}

/// Puts the pointer on the focused widget, or else in the middle of the window.
pub fn start(context: &Context) {
    let focused = context.memory(|memory| memory.focused());
    let area = focused.and_then(|id| context.read_response(id)).map_or(context.content_rect(), |widget| widget.rect);
    if let Some(id) = focused {
        context.memory_mut(|memory| memory.surrender_focus(id));
    }
    let pointer = context.plugin_or_default::<KeyPointer>();
    *pointer.lock() = KeyPointer { at: Some(area.center()), is_held: false, down: Some(Key::K) };
}

pub fn place(context: &Context) -> Option<Pos2> {
    context.with_plugin(|pointer: &mut KeyPointer| pointer.at)?
}

fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

fn wheel(turn: f32) -> Event {
    Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, turn),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    }
}

impl KeyPointer {
    /// The mouse events that a key stands for, or `None` for a key that keeps its own meaning.
    fn translate(&mut self, key: Key, step: f32, window: egui::Rect) -> Option<Vec<Event>> {
        let at = self.at?;
        let mut moved =
            |direction: Vec2| vec![Event::PointerMoved(*self.at.insert(window.clamp(at + direction * step)))];
        let click = |which| vec![Event::PointerMoved(at), button(at, which, true), button(at, which, false)];
        Some(match key {
            Key::ArrowLeft => moved(Vec2::LEFT),
            Key::ArrowRight => moved(Vec2::RIGHT),
            Key::ArrowUp => moved(Vec2::UP),
            Key::ArrowDown => moved(Vec2::DOWN),
            Key::Enter if !self.is_held => click(PointerButton::Primary),
            Key::W if !self.is_held => click(PointerButton::Secondary),
            Key::Space | Key::Enter => {
                self.is_held = !self.is_held;
                vec![Event::PointerMoved(at), button(at, PointerButton::Primary, self.is_held)]
            }
            Key::Plus | Key::Equals => vec![Event::PointerMoved(at), wheel(60.0)],
            Key::Minus => vec![Event::PointerMoved(at), wheel(-60.0)],
            Key::Escape | Key::K => self.leave(),
            _ => return None,
        })
    }

    /// Removes the pointer. A drag in progress is cancelled, as if by Esc.
    fn leave(&mut self) -> Vec<Event> {
        let escape = |pressed| Event::Key {
            key: Key::Escape,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        if let Some(at) = self.at.take()
            && std::mem::take(&mut self.is_held)
        {
            vec![escape(true), escape(false), button(at, PointerButton::Primary, false)]
        } else {
            vec![Event::PointerGone]
        }
    }
}

impl egui::Plugin for KeyPointer {
    fn debug_name(&self) -> &'static str {
        "key pointer"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        if self.at.is_none() || input.viewport_id != egui::ViewportId::ROOT {
            return;
        }
        let (is_typing, window) = (context.text_edit_focused(), input.screen_rect.unwrap_or(egui::Rect::EVERYTHING));
        for event in std::mem::take(&mut input.events) {
            let was_down = match event {
                Event::Key { key, pressed, .. } => std::mem::replace(&mut self.down, pressed.then_some(key)),
                _ => None,
            };
            match event {
                // A held Enter or Space must not click again and again.
                Event::Key { key: key @ (Key::Enter | Key::Space | Key::K), pressed: true, .. }
                    if was_down == Some(key) && !is_typing => {}
                Event::Key { key, pressed: true, modifiers, .. }
                    if !is_typing
                        && !modifiers.command
                        && let Some(events) = self.translate(key, if modifiers.shift { 2.0 } else { 10.0 }, window) =>
                {
                    input.events.extend(events)
                }
                Event::PointerMoved(_) | Event::PointerButton { .. } if self.at.is_some() => {
                    input.events.extend(self.leave().into_iter().chain([event]))
                }
                _ => input.events.push(event),
            }
        }
    }
}
