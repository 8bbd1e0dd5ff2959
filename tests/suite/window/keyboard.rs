//! The window without a mouse.

use super::Window;
use egui::{Key, Modifiers, Pos2, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use std::collections::HashSet;

impl Window {
    /// Returns where the keys' pointer is then.
    fn steer(&mut self, from: Pos2, to: Pos2) -> Pos2 {
        let steps = ((to - from) / 10.0).round();
        for (count, keys) in [(steps.x, [Key::ArrowLeft, Key::ArrowRight]), (steps.y, [Key::ArrowUp, Key::ArrowDown])] {
            (0..count.abs() as usize).for_each(|_| self.0.key_press(keys[usize::from(count > 0.0)]));
        }
        self.0.run_steps(2);
        from + steps * 10.0
    }

    fn point_by_keys(&mut self, at: &str) -> Pos2 {
        self.key(Key::K);
        self.steer(self.0.ctx.content_rect().center(), self.place_of(at))
    }
}

#[test]
fn tab_reaches_every_control_of_every_panel() {
    let mut window = Window::sized("takeaway 9", vec2(1024.0, 768.0));
    for _ in 0..window.0.state().workspace().session_count() {
        window.key(Key::E);
        let is_control = |role| [Role::Button, Role::Slider, Role::TextInput, Role::MultilineTextInput].contains(&role);
        let nodes = window.0.root().children_recursive().map(|node| node.accesskit_node());
        let mut unreached: HashSet<_> = nodes
            .filter(|node| is_control(node.role()) && !node.is_disabled())
            .filter_map(|node| node.label())
            .collect();
        for _ in 0..600 {
            window.0.key_press(Key::Tab);
            window.0.step();
            let focused = window.0.root().children_recursive().find(|node| node.is_focused());
            focused.and_then(|node| node.accesskit_node().label()).map(|name| unreached.remove(&name));
            if unreached.is_empty() {
                break;
            }
        }
        assert_eq!(unreached, HashSet::new(), "{}", window.text());
        window.key(Key::Escape);
        window.press(Modifiers::COMMAND, Key::ArrowDown);
    }
    assert_eq!(window.text(), "takeaway 9");
}

#[test]
fn the_keys_pointer_drags_and_esc_calls_the_drag_off() {
    for (last_key, left) in [(Key::Space, "chomp 2x3"), (Key::Escape, "chomp 3x4")] {
        let mut window = Window::on("chomp 3x4");
        let cell = window.0.get_by_label("Bite row 2, column 3").rect().size();
        window.key(Key::E);
        let corner = window.point_by_keys("Drag the corner to resize the bar");
        window.key(Key::Space);
        window.steer(corner, corner - cell * 0.8);
        window.key(last_key);
        assert_eq!(window.text(), left);
    }
}

#[test]
fn the_keys_pointer_clicks_asks_why_and_zooms() {
    let mut window = Window::on("wythoff 7,10");
    window.point_by_keys("Take 3 of each");
    window.key(Key::W);
    assert!(window.shows("Why green?"));
    window.key(Key::Enter);
    assert_eq!(window.text(), "wythoff 4,7");
    window.key(Key::Escape);
    window.point_by_keys("Token");
    window.key(Key::Minus);
    assert!(window.0.state().game_state().part_states()[0].view.viewport.is_some());
}

#[test]
fn a_resize_ends_a_drag_where_it_has_come_to() {
    let mut window = Window::on("chomp 3x4");
    let cell = window.0.get_by_label("Bite row 2, column 3").rect().size();
    window.key(Key::E);
    let corner = window.place_of("Drag the corner to resize the bar");
    window.hold(corner, corner - cell * 0.8);
    window.0.set_size(vec2(1024.0, 768.0));
    window.point_at(corner + cell);
    window.button(corner + cell, false);
    window.settle();
    assert_eq!(window.text(), "chomp 2x3");
}

#[test]
fn esc_in_a_drag_does_not_end_the_open_lesson() {
    let mut window = Window::on("sprouts 2");
    window.key(Key::F5);
    let middle = window.0.ctx.content_rect().center();
    window.hold(middle, middle + vec2(40.0, 0.0));
    window.0.key_press(Key::Escape);
    window.0.run_steps(2);
    assert!(window.0.state().is_presenting());
}

#[test]
fn a_choice_by_keyboard_closes_its_menu() {
    let mut window = Window::on("nim 3,5");
    for name in ["Examples", "Twins"] {
        window.0.get_by_label(name).focus();
        window.settle();
        window.key(Key::Enter);
    }
    assert!(window.text() == "nim 4,4" && window.0.query_by_label("Marienbad").is_none());
}
