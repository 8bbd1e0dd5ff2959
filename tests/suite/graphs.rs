//! Games on graphs, and the files that graphs come in.

use crate::command_line::run;
use crate::game;
use nochance::internal::catalog::{self, graphs};
use nochance::internal::lesson::file::Lesson;
use nochance::internal::network::notation::{self, Sign};
use nochance::internal::network::{Network, dot, file};
use nochance::{Budget, Outcome};
use proptest::prelude::*;
use serde_json::{Value, json};

fn solved(text: &str) -> Value {
    run(&["solve", "--json", "--value", text], b"").objects().remove(0)
}

#[test]
fn the_triangle_lets_the_cat_win_in_ten_moves() {
    for (text, winner, moves) in [
        ("catmouse", "cat", json!(10)),
        ("catmouse(6x4; limit 9)", "mouse", json!(10)),
        ("catmouse(6x4; plain)", "mouse", json!(null)),
        ("catmouse(a-b b-c) b,c,mouse", "cat", json!(0)),
        // With no edge, an animal stays where it is.
        ("catmouse(a-b c) a,c", "mouse", json!(null)),
        ("catmouse(a-b b-a b-b) a,b,mouse", "cat", json!(1)),
    ] {
        let found = solved(text);
        assert_eq!(
            (&found["winner"], &found["cat_moves"], &found["grundy"]),
            (&winner.into(), &moves, &Value::Null),
            "{text}"
        );
    }
}

#[test]
fn a_cycle_is_a_draw_only_where_neither_player_will_leave_it() {
    for (text, outcome) in [
        ("graph(a->b b->a a->c c->d) a", "D"),
        ("graph(a->b b->a b->c) a", "P"),
        ("misere graph(a->b b->a b->c) a", "D"),
        ("graph(a->b b->a b->c) b + nim 1", "P"),
    ] {
        assert_eq!((&solved(text)["outcome"], &solved(text)["value"]), (&outcome.into(), &Value::Null), "{text}");
    }
}

#[test]
fn wrong_names_and_cycles_are_named() {
    for (text, cause) in [
        ("poset(x<a a<b b<c c<a)", "a < b < c < a is a cycle"),
        ("graph(start->middle) midle", "the nearest name is `middle`"),
        ("divisors(30) 7", "no divisor above 1 is called `7`"),
        ("catmouse + nim 1", "neither summed nor played misère"),
    ] {
        assert!(catalog::read(text).unwrap_err().cause.contains(cause), "{text}");
    }
}

#[test]
fn a_lesson_finds_a_graph_beside_it_and_keeps_it_once_the_file_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("my game.csv"), "from,to\na,b\nb,c\n").unwrap();
    std::fs::write(folder.path().join("l.toml"), "[[scene]]\ngame = 'graph(my game.csv) b' # mine\n").unwrap();
    let saved = Lesson::open(&folder.path().join("l.toml")).unwrap().text();
    drop(folder);
    assert!(saved.contains("# mine"));
    assert_eq!(*Lesson::parse(&saved).unwrap().scenes[0].slide(0).states[0].game(), game("graph(a->b b->c) b"));
}

#[test]
fn any_game_has_the_outcome_of_its_own_graph() {
    let outcome = |text: String| text.parse::<nochance::Game>().unwrap().solve(Budget::default()).unwrap().outcome;
    for (text, expected) in [
        ("chomp 3x4", Outcome::Next),
        ("misere kayles 9", Outcome::Previous),
        ("catmouse(a-b b-c; limit 2) b,c,mouse", Outcome::Previous),
    ] {
        assert_eq!(outcome(catalog::text(&graphs::as_game_graph(&game(text)).unwrap())), expected, "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_names_survive_game_text_and_dot(
        names in prop::collection::btree_set("[a-cx0-2 \"\\\\.;+()<>“é東-]{0,5}|none|limit", 1..6),
        pairs in prop::collection::vec((0u32..6, 0u32..6), 0..8),
    ) {
        let count = names.len() as u32;
        let network = Network::new(names.into_iter().map(Into::into).collect(), pairs.iter().map(|(a, b)| [a % count, b % count]).collect());
        prop_assert_eq!(&file::read(&dot::write(&network, true), "dot").unwrap(), &network);
        for (name, sign, network) in [("graph", Sign::Arrow, network.clone()), ("catmouse", Sign::Line, network.undirected())] {
            let read = game(&format!("{name}({})", notation::write(&network, sign)));
            prop_assert_eq!(catalog::network(&read.parts[0]), Some(network));
            prop_assert_eq!(game(&catalog::text(&read)), read);
        }
    }

    #[test]
    fn no_file_causes_a_panic(contents in "(digraph \\{)?[ab1 \t\n,;\"'#{}()\\[\\]<>=:+\\\\/*“é~?-]{0,30}", extension in "dot|g6|csv|") {
        prop_assert!(file::read(&contents, &extension).map_or_else(|error| !error.cause.is_empty(), |network| network.count() > 0));
    }
}
