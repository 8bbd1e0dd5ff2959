//! A window that needs no manual: few controls, each in its place, and nothing in the way.

use super::Window;
use egui::{Key, Modifiers, Rect, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use nochance::internal::app::LaunchOptions;
use nochance::internal::catalog::{FAMILIES, entries};
use nochance::internal::kit::Level;

const MOST_CONTROLS: usize = 25;

impl Window {
    /// The name and place of each control, but for the list of games, the board's own targets and the moves.
    fn controls(&self) -> Vec<(String, Rect)> {
        let app = self.0.state();
        let table = app.renderer().unwrap().table(app.board().frame).0;
        let is_content = |name: &str| {
            app.board().targets.iter().chain(&table.targets).any(|target| target.name == name)
                || FAMILIES.iter().any(|family| family[0].title == name)
                || ["Sum of games", "Lessons"].contains(&name)
                || name.starts_with("Winning: ")
        };
        let roles = [Role::Button, Role::Slider, Role::TextInput, Role::MultilineTextInput];
        let nodes = self.0.root().children_recursive().filter(|node| roles.contains(&node.accesskit_node().role()));
        nodes
            .filter_map(|node| Some((node.accesskit_node().label()?, node.rect())))
            .filter(|(name, _)| !is_content(name))
            .collect()
    }
}

#[test]
fn no_panel_opens_with_more_than_25_controls_and_all_are_in_sight() {
    let texts = entries().map(|entry| (entry.presets)().remove(0).text).chain(["nim 3 + kayles 7".into()]);
    for (text, size) in itertools::iproduct!(texts, [vec2(1280.0, 800.0), vec2(1024.0, 768.0)]) {
        let controls = Window::sized(&text, size).controls();
        let names: Vec<_> = controls.iter().map(|(name, _)| name).collect();
        assert!((15..=MOST_CONTROLS).contains(&names.len()), "{text} has {}: {names:?}", names.len());
        for (name, rect) in &controls {
            let floor = size.y - if ["Help", "Colour step by step"].contains(&&**name) { 0.0 } else { 64.0 };
            assert!(rect.bottom() <= floor && rect.right() <= size.x, "{text}: {name} is out of sight");
        }
    }
}

#[test]
fn the_list_has_room_for_two_more_games_on_a_small_screen() {
    let window = Window::sized("nim 3", vec2(1024.0, 768.0));
    let [last, lessons] = ["Sum of games", "Lessons"].map(|name| window.0.get_by_label(name).rect());
    assert!(last.bottom() + 3.0 * (last.height() + 2.0) < lessons.top());
    assert!(window.shows("Puppies and Kittens") && window.shows("Wythoff's game") && window.shows("Drawings"));
}

#[test]
fn tab_runs_from_left_to_right_along_every_row() {
    let mut window = Window::on("wythoff 7,10");
    window.click_all(["Take 3 of each", "Conjecture", "Compare", "Colour step by step"]);
    window.press(Modifiers::COMMAND, Key::L);
    let (controls, mut visited) = (window.controls(), Vec::<(String, Rect)>::new());
    for _ in 0..120 {
        let focused = window.0.root().children_recursive().find(|node| node.is_focused());
        let name = focused.and_then(|node| node.accesskit_node().label());
        visited.extend(controls.iter().find(|(own, _)| Some(own) == name.as_ref()).cloned());
        window.0.key_press(Key::Tab);
        window.0.step();
    }
    assert!(visited.len() >= controls.len() - 3);
    for pair in visited.windows(2).filter(|pair| (pair[0].1.center().y - pair[1].1.center().y).abs() < 4.0) {
        assert!(pair[0].1.left() <= pair[1].1.left(), "{} comes before {}", pair[0].0, pair[1].0);
    }
}

#[test]
fn hide_goes_back_when_guessing_or_the_computer_ends_unless_it_was_chosen() {
    let mut window = Window::on("nim 3,5,7");
    window.click_all(["Values", "Guess"]);
    assert_eq!(window.level(), Level::Hide);
    window.click("Play");
    assert_eq!(window.level(), Level::Values);
    window.click_all(["Opponent ▾", "Easy computer", "Computer"]);
    assert_eq!((window.level(), window.0.state().game_state().shown()), (Level::Hide, 1));
    window.click("Two people");
    assert_eq!(window.level(), Level::Values);
    window.click_all(["Hide", "Guess", "Play"]);
    assert_eq!(window.level(), Level::Hide);
    window.play_the_computer();
    window.click_all(["Outcome", "Guess", "Play"]);
    assert_eq!(window.level(), Level::Outcome);
}

#[test]
fn an_explanation_goes_below_the_moves_and_ends_with_its_rules() {
    let mut window = Window::on("takeaway 16");
    let winning = window.place_of("Winning: Take 1");
    window.click_all(["Explain ▾", "Answering every take"]);
    assert!(window.place_of("Winning: Take 1") == winning && window.place_of("Close").y > winning.y);
    window.click_all(["Change what may be taken…", "Allow taking 5"]);
    assert!(!window.shows("Answer a take") && window.0.query_by_label("Explain ▾").is_some());
    window.click("Allow taking 2");
    assert!(window.0.query_by_label("Explain ▾").is_none());
}

#[test]
fn where_play_can_go_round_each_winning_move_says_how_soon_it_wins() {
    let window = Window::on("graph(a->z a->b b->c c->z c->a) a");
    assert!(window.shows("wins in 1") && window.shows("wins in 3"));
}

#[test]
fn the_history_shows_whole_words_and_the_ending_stays_off_the_board() {
    let mut window = Window::sized("chomp 2x3", vec2(1200.0, 768.0));
    window.click_all([
        "Bite row 2, column 3",
        "Bite row 1, column 3",
        "Bite row 2, column 2",
        "Bite row 1, column 2",
        "Bite row 2, column 1",
    ]);
    let chips: Vec<String> = window.painted().into_iter().filter(|text| text.starts_with("5. A")).collect();
    assert!(
        !chips.is_empty()
            && chips.iter().all(|chip| "5. A: bite row 2, column 1 ".starts_with(chip.trim_end_matches('…')))
    );
    assert!(!window.0.get_by_label("The board").rect().contains(window.place_of("Play again")));
    window.click_all(["Moves ▾", "1. A: bite row 2, column 3"]);
    assert_eq!(window.text(), "chomp 3,2");
}

#[test]
fn the_help_has_examples_to_click_for_every_game() {
    assert!(entries().all(|entry| !entry.text_help.is_empty()));
    let mut window = Window::on("kayles 7");
    window.click_all(["Help", "dawson 10"]);
    assert_eq!(window.text(), "dawson 10");
    window.click_all(["Help", "Formulas and rule files", "rule(cutcake) 4,7"]);
    assert!(window.shows("left split h, k"));
}

#[test]
fn the_first_launch_points_out_three_things_until_it_is_thanked() {
    let mut window =
        Window::opening(LaunchOptions { is_first_launch: true, ..Default::default() }, vec2(1280.0, 800.0));
    assert!(window.shows("Three things to try") && !Window::on("").shows("Three things"));
    window.click("Got it");
    assert!(!window.shows("Three things"));
    let mut window =
        Window::opening(LaunchOptions { is_first_launch: true, ..Default::default() }, vec2(1280.0, 800.0));
    window.click("Cat and Mouse");
    assert!(!window.shows("Three things"));
}

#[test]
fn more_memory_is_offered_only_where_it_could_do() {
    let offer = |text: &str| {
        let mut budget = nochance::Budget::default();
        budget.memory = 1 << 20;
        let window = Window::opening(
            LaunchOptions { game: Some(crate::game(text)), budget, ..Default::default() },
            vec2(1280.0, 800.0),
        );
        assert!(window.shows("more than the memory limit"), "{text}");
        window.shows("Allow ")
    };
    assert!(offer("chomp 14x15") && !offer("chomp 25x30"));
}

#[test]
fn a_sum_takes_the_game_from_another_board() {
    let mut window = Window::on("nim 3 + nim 4");
    window.click_all(["Remove part 2", "Add a game ▾", "Chomp: chomp 4x7"]);
    assert_eq!(window.text(), "nim 3 + chomp 4x7");
}

#[test]
fn a_graph_too_large_for_steps_can_be_coloured_and_left() {
    let mut window = Window::on("sprouts 4");
    window.click("Colour step by step");
    assert!(window.shows("too many positions"));
    window.click_all(["Colour all", "Back to the board"]);
    assert!(window.shows("The player to move wins"));
}

#[test]
fn why_the_cat_wins_is_told_by_the_checkerboard() {
    let mut window = Window::on("catmouse");
    window.click("Why?");
    assert!(window.says_in_full("Going round the triangle"), "{:?}", window.painted());
}

#[test]
fn named_rules_keep_the_position_so_that_compare_finds_the_old_ones() {
    let mut window = Window::on("wythoff 7,10");
    window.click_all(["Add a move…", "Maharaja", "Compare"]);
    assert_eq!(window.text(), "maharaja 7,10");
    assert_eq!(window.0.state().game_state().pinned(), Some(&crate::game("wythoff 7,10")));
}

#[test]
fn typing_goes_on_after_enter_in_a_conjecture() {
    let mut window = Window::on("wythoff 7,10");
    window.click("Conjecture");
    window.type_in("Condition", "y = ");
    window.key(Key::Num2);
    assert_eq!(window.text(), "wythoff 7,10");
}

#[test]
fn a_conjecture_beside_the_rule_editor_has_room_to_be_typed_on_a_small_screen() {
    let mut window = Window::sized("rule(text \"position n = 20\\ntake 1, 4\")", vec2(1024.0, 768.0));
    window.click("Conjecture");
    let controls = window.controls();
    let rect_of = |name: &str| controls.iter().find(|(own, _)| own == name).unwrap().1;
    let field = rect_of("Condition");
    assert!(field.width() > 100.0 && !field.intersects(rect_of("Prove")), "{field:?}");
}
