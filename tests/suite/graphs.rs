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

fn read(contents: &str) -> String {
    file::read(contents, "txt").map_or_else(|error| error.to_string(), |network| notation::write(&network, Sign::Arrow))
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
fn the_divisors_of_two_primes_are_chomp() {
    let value = |text: &str| text.parse::<nochance::Game>().unwrap().grundy_value(Budget::default());
    assert_eq!(value(&format!("divisors {}", 8 * 729)), value("chomp 4x7"));
}

#[test]
fn edge_lists_read_the_same_however_they_were_saved() {
    for contents in [
        "a b\nb c\n",
        "# made by hand\r\na\tb\r\n\r\nb\tc # the last\r\n",
        "source,target,weight\na,b,1.5\nb,c,2\n",
        "sep=;\nVon;Nach\na;b\nb;c",
        ",source,target\n0,a,b\n1,b,c\n",
        "\"\",\"from\",\"to\"\n\"1\",\"a\",\"b\"\n\"2\",\"b\",\"c\"\n",
        "Target,Source\nb,a\nc,b\n",
        "a b {}\nb c {'weight': 3, 'note': 'x; y'}\n",
        "a b 0.5\nb c 2\n",
        "\"from\" \"to\"\n\"1\" \"a\" \"b\"\n\"2\" \"b\" \"c\"\n",
        "a b 1,5\nb c 2,5\n",
        "# c,\"x\na,b\nb,c",
        "[[a, b], [b, c]]",
        "(a, b)\n(b, c)",
        "digraph { 0 [name=a]; 1 [name=b]; 2 [name=c]; 0 -> 1 -> 2 }",
        "a, b\nb, c\n,\n",
        "[('a', 'b', None), ('b', 'c', None)]",
        "a -> b\nb -> c;\n",
        "a->b->c",
        "/* x */ strict DiGraph \"g\" { rankdir=LR; node [shape=box] a:n -> {b} [label=<<b>x</b>>]; subgraph s { \"b\" -> c }\n\"\\n\"; }",
        "digraph {\n node_0 [label=\"a\"];\n node_1 [label=\"b\"];\n node_2 [label=\"c\"];\n node_0 -> node_1; node_1 -> node_2;\n}",
    ] {
        assert_eq!(read(contents), "a->b b->c", "{contents:?}");
    }
}

#[test]
fn odd_names_stay_whole() {
    for (contents, expected) in [
        ("from,to\nNew York,Jean-Luc\n\"a, b\",東京\n", r#""New York"->"Jean-Luc" "a, b"->東京"#),
        ("Jean-Luc Mary-Ann\nMary-Ann Jean-Luc\n", r#""Jean-Luc"->"Mary-Ann" "Mary-Ann"->"Jean-Luc""#),
        ("(0, 0) (0, 1) {}\n", r#""(0, 0)"->"(0, 1)""#),
        ("start end\nend start\n", "start->end end->start"),
        ("# left right\n1 2\n-1 2\n", r#"1->2 "-1"->2"#),
        ("graph { Zoë -- Ελένη }", "Zoë->Ελένη Ελένη->Zoë"),
        ("from,to\nRoom #1,Room #2\n\"#e\",f", r##""Room #1"->"Room #2" "#e"->f"##),
        ("u1 v1\nu2 v2", "u1->v1 u2->v2"),
        ("Paris - Nord,Lyon\nLyon,Nice", r#""Paris - Nord"->Lyon Lyon->Nice"#),
        ("1-1 1-2\n1-2 1-3\n1-4", r#""1-1"->"1-2" "1-2"->"1-3" "1-4""#),
        ("(0, 0),(0, 1)\n(0, 1),(0, 0)", r#""(0, 0)"->"(0, 1)" "(0, 1)"->"(0, 0)""#),
        ("a-b\nc\n", "a->b b->a c"),
    ] {
        assert_eq!(read(contents), expected);
    }
}

#[test]
fn a_mistake_in_a_file_gets_its_line_and_cause() {
    for (contents, message) in [
        ("digraph {\n a -> b\n b -> ;\n}", "line 3: expected a name, found `;`"),
        ("digraph {\n a -> \"b\n}", "line 2: this quote is never closed"),
        ("a b\n\nb c d\n", "line 3: `d` is a third name"),
        ("a b 2\nb c\n", "line 2: this line has 2 columns"),
        ("a,b\n\n\n,c\nc,d", "line 4: the first name"),
        ("a->b\nb->\n", "line 2: a name is missing"),
        ("New York -> Boston", "line 1: `New` is joined to nothing"),
        ("0 1 0\n0 0 1\n0 0 0", "line 1: this looks like an adjacency matrix"),
        ("a\nb", "no line has two names"),
        ("# nothing\n", "it holds no node"),
    ] {
        assert!(read(contents).starts_with(message), "{contents:?}: {}", read(contents));
    }
    assert!(read(&format!("digraph {}", "{".repeat(100_000))).contains("deep"));
}

#[test]
fn graph6_gives_the_petersen_graph() {
    let network = file::read(">>graph6<<IheA@GUAo\n", "g6").unwrap();
    assert_eq!((network.count(), network.arrows().from(0)), (10, &[1, 4, 5][..]));
    assert!(file::read("IheA@GUA", "g6").unwrap_err().cause.contains("8 letters"));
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
