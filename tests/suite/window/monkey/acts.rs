//! What the monkey does.

use crate::window::Window;
use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, Role, TouchPhase, pos2, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use nochance::internal::catalog::{self, entries};
use nochance::internal::solver::{Game, Play};

const KEYS: &str = "P E E G W H O V V M I N R B K F1 F5 Escape Escape Escape PageDown PageDown PageUp ] [ Tab Enter Space Left Right Up Down Backspace Plus 1 2 3 4 5 6 7 8 9 0";
const WITH_COMMAND: [Key; 7] = [Key::Z, Key::Z, Key::Y, Key::A, Key::D, Key::ArrowUp, Key::ArrowDown];
const ODD_GAMES: [&str; 8] = [
    "wythoff 4000000000000000000,1",
    "takeaway(3,7) 4000000000000000000",
    "nim 0",
    "hackenbush none",
    "chomp 1x900",
    "nim 99999,3,70",
    "euclid 0,4000000000000000000",
    "sprouts 1",
];
const WORDS: [&str; 16] = [
    "0",
    "3",
    "12",
    "99999999999",
    "-1",
    ",",
    " + nim 2",
    "\ntake 2",
    "\nto n + 1",
    "n % 3 == 0",
    "x < y",
    "1/2",
    "{colour}",
    "\"",
    "é→",
    " / 0",
];
const SIZES: [[f32; 2]; 5] = [[1280.0, 800.0], [1280.0, 800.0], [1024.0, 768.0], [1920.0, 1080.0], [400.0, 300.0]];

pub struct Monkey {
    pub window: Window,
    pub events: u64,
    random: fastrand::Rng,
}

impl Monkey {
    pub fn new(window: Window, seed: u64) -> Self {
        Self { window, events: 0, random: fastrand::Rng::with_seed(seed) }
    }

    /// As from a real mouse and keyboard, several events often come in one frame.
    fn send(&mut self, event: Event) {
        self.events += 1;
        let may_wait = matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. });
        self.window.0.input_mut().events.push(event);
        if !may_wait || self.random.u8(..4) == 0 {
            self.window.0.step();
        }
    }

    fn glide(&mut self, from: Pos2, to: Pos2) {
        self.events += 2;
        self.window.0.input_mut().events.extend([0.3, 0.7].map(|share| Event::PointerMoved(from.lerp(to, share))));
        self.send(Event::PointerMoved(to));
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        // Nothing here may write a file, or call up the system's dialog.
        let key = if self.is_asked_for_a_file() { Key::Escape } else { key };
        for pressed in [true, false] {
            self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
    }

    fn is_asked_for_a_file(&self) -> bool {
        ["Browse…", "Save"].iter().any(|name| self.window.0.query_all_by_label(name).next().is_some())
    }

    fn any_key(&mut self) {
        let name = self.random.choice(KEYS.split(' ').collect::<Vec<_>>()).unwrap();
        self.press(Modifiers::NONE, Key::from_name(name).unwrap());
    }

    fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.send(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }

    fn click(&mut self, at: Pos2, button: PointerButton) {
        self.send(Event::PointerMoved(at));
        [true, false].into_iter().for_each(|pressed| self.button(at, button, pressed));
    }

    /// Mostly on a widget with one of these roles.
    fn place(&mut self, roles: &[Role]) -> Pos2 {
        let nodes =
            self.window.0.root().children_recursive().filter(|node| roles.contains(&node.accesskit_node().role()));
        let (widgets, size) =
            (nodes.map(|node| node.rect().center()).collect::<Vec<_>>(), self.window.0.ctx.content_rect().size());
        let anywhere = pos2(self.random.f32() * size.x, self.random.f32() * size.y);
        self.random.choice(widgets).filter(|at| at.is_finite() && self.random.u8(..5) > 0).unwrap_or(anywhere)
    }

    fn place_on_the_board(&mut self) -> Pos2 {
        let target = self.random.choice(&self.window.0.state().board().targets).map(|target| target.area.bounds());
        let is_magnified =
            self.window.0.state().is_presenting() || self.window.0.state().workspace().open_lesson_on_show().is_some();
        match target.filter(|_| !is_magnified && self.random.u8(..6) > 0) {
            Some(area) => pos2(
                (area.x0 + self.random.f64() * area.width()) as f32,
                (area.y0 + self.random.f64() * area.height()) as f32,
            ),
            None => self.place(&[Role::GraphicsObject, Role::Slider]),
        }
    }

    fn resize(&mut self) {
        self.events += 1;
        self.window.0.set_size(self.random.choice(SIZES).unwrap().into());
        self.window.0.step();
    }

    fn drag(&mut self) {
        let (from, to) = (self.place_on_the_board(), self.place_on_the_board());
        self.send(Event::PointerMoved(from));
        self.button(from, PointerButton::Primary, true);
        let detour = vec2(self.random.f32() - 0.5, self.random.f32() - 0.5) * 160.0;
        let halfway = from.lerp(to, 0.5) + detour;
        self.glide(from, halfway);
        match self.random.u8(..16) {
            0..=2 => self.any_key(),
            3 => self.resize(),
            _ => {}
        }
        self.glide(halfway, to);
        self.button(to, PointerButton::Primary, false);
    }

    fn type_a_game(&mut self) {
        let random = &mut self.random;
        let parts = (0..random.usize(..3).max(1))
            .map(|_| random.choice(entries().collect::<Vec<_>>()).unwrap().notation.sample(random))
            .collect();
        let text = catalog::text(&Game::of_parts(parts, if random.u8(..4) == 0 { Play::Misere } else { Play::Normal }));
        let text = random.choice(ODD_GAMES).filter(|_| random.u8(..5) == 0).map_or(text, String::from);
        self.press(Modifiers::COMMAND, Key::L);
        self.send(Event::Text(text));
        self.press(Modifiers::NONE, Key::Enter);
    }

    fn type_in_a_field(&mut self) {
        let at = self.place(&[Role::TextInput, Role::MultilineTextInput]);
        self.click(at, PointerButton::Primary);
        let word = self.random.choice(WORDS).unwrap();
        self.send(Event::Paste(word.into()));
        self.press(Modifiers::NONE, Key::Enter);
    }

    pub fn act(&mut self) {
        let is_in_the_way =
            self.window.0.state().is_presenting() || self.window.0.query_all_by_label("Close").next().is_some();
        match self.random.u8(..40) {
            _ if self.is_asked_for_a_file() => self.press(Modifiers::NONE, Key::Escape),
            _ if is_in_the_way && self.random.u8(..6) == 0 => {
                [Key::PageDown, Key::Escape].into_iter().for_each(|key| self.press(Modifiers::NONE, key))
            }
            0..=7 => self.any_key(),
            8..=10 => {
                let key = self.random.choice(WITH_COMMAND).unwrap();
                self.press(Modifiers::COMMAND, key);
            }
            11 | 12 => {
                let (at, delta) = (self.place_on_the_board(), vec2(0.0, self.random.f32() * 1600.0 - 800.0));
                self.send(Event::PointerMoved(at));
                self.send(Event::MouseWheel {
                    unit: MouseWheelUnit::Point,
                    delta,
                    phase: TouchPhase::Move,
                    source: MouseWheelSource::Wheel,
                    modifiers: Modifiers::NONE,
                });
            }
            13..=18 => self.drag(),
            19 | 20 => self.type_a_game(),
            21 | 22 => self.type_in_a_field(),
            23 => self.resize(),
            choice @ 24..=29 => {
                let at = self.place_on_the_board();
                self.click(at, if choice == 24 { PointerButton::Secondary } else { PointerButton::Primary });
            }
            _ => {
                let at = self.place(&[Role::Button, Role::Slider]);
                self.click(at, PointerButton::Primary);
            }
        }
    }
}
