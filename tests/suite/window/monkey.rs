//! Random clicks, drags, keys and text, which must never bring the window down.

use super::Window;
use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchPhase, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use nochance::internal::app::Opening;
use nochance::internal::catalog::{self, kinds};
use nochance::internal::solver::{Game, Play};

const KEYS: [Key; 22] = {
    use Key::*;
    [
        P,
        E,
        G,
        W,
        H,
        O,
        V,
        I,
        N,
        R,
        B,
        F5,
        Escape,
        Escape,
        PageDown,
        PageDown,
        PageUp,
        CloseBracket,
        Tab,
        Enter,
        Num2,
        Num5,
    ]
};
const ODD_GAMES: [&str; 6] = [
    "wythoff 4000000000000000000,1",
    "takeaway(3,7) 4000000000000000000",
    "nim 0",
    "hackenbush none",
    "chomp 1x900",
    "nim 99999,3,70",
];

/// `MONKEY_EVENTS` and `MONKEY_SEED` give a longer run, or another.
#[test]
fn random_use_never_panics() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(setting("MONKEY_SEED", 9));
    // A small budget, and waiting for every answer, make runs alike.
    let mut opening = Opening::default();
    (opening.budget.work, opening.budget.memory) = (40_000_000, 256 << 20);
    let mut window = Window::opening(opening, vec2(1280.0, 800.0));
    let mut games_seen = std::collections::HashSet::new();
    for _ in 0..setting("MONKEY_EVENTS", 1500) {
        // Nothing here may write a file, or call up the system's dialog.
        if window.0.query_by_label("Browse…").is_some() || window.0.query_by_label("Save").is_some() {
            window.0.key_press(Key::Escape);
            window.0.run_steps(2);
            continue;
        }
        let nodes =
            window.0.root().children_recursive().filter(|node| node.accesskit_node().role() == egui::Role::Button);
        let buttons: Vec<_> = nodes.map(|node| node.rect().center()).collect();
        let mut anywhere = || pos2(random.f32() * 1280.0, random.f32() * 800.0);
        let (elsewhere, to) = (anywhere(), anywhere());
        let at = random.choice(buttons).filter(|_| random.u8(..4) > 0).unwrap_or(elsewhere);
        window.0.event(Event::PointerMoved(at));
        let press = |pos, button, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        match random.u8(..16) {
            0..=2 => window.0.key_press(random.choice(KEYS).unwrap()),
            3 => window.0.key_press_modifiers(Modifiers::COMMAND, random.choice([Key::Z, Key::Y]).unwrap()),
            4 => [true, false]
                .into_iter()
                .for_each(|pressed| window.0.event(press(at, PointerButton::Secondary, pressed))),
            5 => window.0.event(Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta: vec2(0.0, random.f32() * 1600.0 - 800.0),
                phase: TouchPhase::Move,
                source: MouseWheelSource::Wheel,
                modifiers: Modifiers::NONE,
            }),
            6 | 7 => {
                window.hold(at, to);
                if random.u8(..4) == 0 {
                    window.0.key_press(random.choice(KEYS).unwrap());
                }
                window.button(to, false);
            }
            8 => {
                let parts = (0..random.usize(1..4).saturating_sub(1).max(1))
                    .map(|_| random.choice(kinds().collect::<Vec<_>>()).unwrap().sample(&mut random))
                    .collect();
                let text = catalog::text(&Game::of_parts(
                    parts,
                    if random.u8(..4) == 0 { Play::Misere } else { Play::Normal },
                ));
                window.0.key_press_modifiers(Modifiers::COMMAND, Key::L);
                window.0.run_steps(2);
                window.0.event(Event::Text(
                    random.choice(ODD_GAMES).filter(|_| random.u8(..5) == 0).map_or(text, String::from),
                ));
                window.0.key_press(Key::Enter);
            }
            _ => {
                [true, false].into_iter().for_each(|pressed| window.0.event(press(at, PointerButton::Primary, pressed)))
            }
        }
        window.0.run_steps(2);
        while window.0.state().is_busy() {
            window.0.step();
        }
        let game = window.0.state().stage().game();
        assert_eq!(catalog::read(&catalog::text(game)), Ok(game.with_turn(nochance::Side::Left)));
        games_seen.insert(game.clone());
    }
    assert!(games_seen.len() > 50, "the events reach the games");
}
