//! Cat and Mouse, game graphs and posets.

use super::Window;
use egui::{Event, Key, Pos2, vec2};

/// A place on the rim of a point, for the radius that small diagrams have.
fn rim(window: &Window, name: &str) -> Pos2 {
    window.place_of(&format!("Draw from {name}")) + vec2(-30.0, 0.0)
}

#[test]
fn the_cat_is_played_against_the_computer_and_loses_its_win_with_the_triangle() {
    let mut window = Window::sized("catmouse", vec2(1280.0, 1000.0));
    assert!(window.shows("The cat wins") && window.shows("The cat needs 10 moves"));
    window.click("Extra corner point");
    assert!(window.shows("The mouse wins") && window.shows("∞"));
    window.click("Extra corner point");
    window.play_the_computer();
    window.drag(window.place_of("The cat (on the board)"), window.place_of("Cat to r1c2"));
    assert!(window.text().starts_with("catmouse(6x4; limit 14) r1c2,") && window.shows("made 1 of its 15 moves"));
    assert_eq!(window.0.state().game_state().shown(), 2);
}

#[test]
fn either_animal_is_dragged_anywhere_in_edit_and_a_deleted_edge_stays_deleted() {
    let mut window = Window::on("catmouse(a-b b-c c-d d-a) a,c");
    window.click("Edit");
    window.drag(window.place_of("The mouse (on the board)"), window.place_of("Draw from d"));
    window.click("Erase");
    window.click("Delete the line from d to a");
    assert_eq!(window.text(), "catmouse(a-b b-c c-d) a,d");
    assert!(window.shows("The cat wins"));
}

#[test]
fn a_graph_is_drawn_with_the_mouse_and_recoloured_at_each_edit() {
    let mut window = Window::on("graph(a->b) a");
    window.click("Edit");
    window.drag(rim(&window, "b"), window.place_of("Start from b") + vec2(0.0, 150.0));
    assert!(window.text() == "graph(a->b b->c) a" && window.shows("every move leaves red"));
    window.drag(rim(&window, "c"), window.place_of("Start from a"));
    assert!(window.text() == "graph(a->b b->c c->a) a" && window.shows("Neither player can force a win"));
    window.point_at(window.place_of("Start from b"));
    window.key(Key::Delete);
    window.click("Start from c");
    window.click("Play");
    window.click("Move to a");
    assert!(window.text() == "graph(a c c->a) a" && window.shows("Player A wins!"));
}

#[test]
fn draws_are_coloured_last() {
    let mut window = Window::on("graph(a->b b->a b->c c->d) a");
    window.click("Colour step by step");
    (0..2).for_each(|_| window.key(Key::PageDown));
    assert!(window.shows("Red rule"));
    window.key(Key::PageDown);
    assert!(window.shows("Neither rule can colour a and b"));
}

#[test]
fn a_pasted_graph_takes_the_board_unless_it_has_a_mistake() {
    let mut window = Window::on("graph(a) a");
    for (pasted, game) in [("x\ty\ny\tz", "graph(x->y y->z) x"), ("digraph {\n p -> }", "graph(x->y y->z) x")] {
        window.0.event(Event::Paste(pasted.into()));
        window.settle();
        assert_eq!(window.text(), game);
    }
    assert!(window.shows("line 2: expected a name"));
}

#[test]
fn a_games_graph_is_sent_to_be_edited_saved_and_opened_again() {
    let (mut window, folder) = (Window::on("takeaway(1,2) 3"), tempfile::tempdir().unwrap());
    let path = folder.path().join("g.dot").display().to_string();
    ["View ▾", "Graph of all positions", "Edit this graph", "The drawing ▾", "Save as DOT…"]
        .into_iter()
        .for_each(|name| window.click(name));
    window.type_in("File", &path);
    window.type_in("Game text", "poset(a)");
    window.click_all(["The drawing ▾", "Open a graph…"]);
    window.type_in("File", &path);
    assert_eq!(window.text(), "poset(3<2 3<1 2<1 2<0 1<0)");
}

#[test]
fn an_element_goes_with_all_above_it_and_no_cycle_can_be_drawn() {
    let mut window = Window::on("divisors 12");
    window.click("Take 3");
    assert_eq!(window.text(), "divisors(12) 2,4");
    window.type_in("Game text", "poset(a<b)");
    window.click("Edit");
    window.click("Move");
    window.drag(window.place_of("Drag b"), window.place_of("Drag a") + vec2(150.0, 60.0));
    window.click("Draw");
    window.drag(rim(&window, "b"), window.place_of("Draw from a"));
    assert!(window.text() == "poset(a<b)" && window.shows("a < b < a is a cycle"));
}

#[test]
fn clear_leaves_the_least_game_and_a_click_with_draw_deletes_nothing() {
    for (text, edge, cleared) in [
        ("graph(a->b b->c) a", "Drag the arrow from a to b", "graph(a) a"),
        ("poset(a<b a<c)", "Drag the line from a to b", "poset(a) a"),
    ] {
        let mut window = Window::on(text);
        window.click_all(["Edit", edge]);
        assert_eq!(window.text(), text);
        window.click("Clear");
        assert_eq!(window.text(), cleared);
    }
}
