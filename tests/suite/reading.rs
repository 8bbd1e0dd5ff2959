//! Files and rules are read as they were meant, or refused: never as something else.

use crate::command_line::run;
use crate::game;
use nochance::internal::catalog;
use nochance::internal::language::Program;
use nochance::internal::lesson::file::Lesson;
use nochance::internal::network::file;
use nochance::internal::network::notation::{self, Sign};
use nochance::internal::solver::Solver;
use nochance::{Budget, Outcome};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn read(contents: &str) -> Result<String, String> {
    file::read(contents, "txt").map(|network| notation::write(&network, Sign::Arrow)).map_err(|error| error.to_string())
}

#[test]
fn titles_headings_and_brackets_are_read() {
    for contents in [
        "My game,\n\nfrom,to\nx,y\ny,z",
        "Exported on Monday, by hand\nEdge,Edge\nsource,target\nx,y\ny,z",
        "State,Next state\nx,y\ny,z",
        "Next state\tState\ny\tx\nz\ty",
        "Position,Move 1,Move 2\nx,y,\ny,z,\nz,,",
        "State,Move,Next state\nx,take 1,y\ny,take 1,z",
        "{\"x\": {\"y\": {}}, \"y\": {\"z\": {}}}",
        "```csv\nx,y\ny,z\n```",
        "{'x': ['y'], 'y': ['z'],}",
        "(x,y), (y,z),",
        "[{\"from\": \"x\", \"to\": \"y\"}, {\"from\": \"y\", \"to\": \"z\"}]",
        "{\n \"directed\": true,\n \"nodes\": [{\"id\": \"x\"}, {\"id\": \"y\"}, {\"id\": \"z\"}],\n \"edges\": [{\"source\": \"x\", \"target\": \"y\"}, {\"source\": \"y\", \"target\": \"z\"}]\n}",
        "digraph { x; y -> x [dir=back]; { edge [style=invis]; z -> x } y -> z; h [style=invis] }",
        "graph { edge [dir=forward]; x -- y -- z }",
    ] {
        assert_eq!(read(contents).as_deref(), Ok("x->y y->z"), "{contents:?}");
    }
    for contents in
        ["Source,Target,Type\nx,y,Undirected", "digraph { x -> y [dir=both] }", "digraph { x -> y [dir=none] }"]
    {
        assert_eq!(read(contents).as_deref(), Ok("x->y y->x"), "{contents:?}");
    }
    assert_eq!(read("(1,2), (2,3), (3,4)").as_deref(), Ok("1->2 2->3 3->4"));
    assert_eq!(
        read("digraph { node_1 [label=go]; node_2 [label=stop]; node_1 -> node_2 }").as_deref(),
        Ok("node_1->node_2")
    );
}

#[test]
fn what_is_ambiguous_is_refused_with_what_it_looks_like() {
    for (contents, cause) in [
        ("before,after\nx,y\ny,z", "may be a heading or an edge"),
        ("from,to\n", "no edge under it"),
        ("from,to,weight\nname,name,kg\nx,y,1\ny,z,2", "second row of the heading"),
        ("from,to\nStart,x\nstart,y", "one node or two"),
        ("Moves\nx,y\ny,z", "may be a title"),
        ("Game\nx->y", "may be a title"),
        ("4 3\n1 2\n2 3\n3 4", "counts of nodes and edges"),
        ("4\n1 2\n2 3\n3 4", "counts of nodes and edges"),
        ("[[1,2],[0,2],[0,1]]", "lists of neighbours"),
        ("1 2 3\n2 4 5", "lists of neighbours"),
        ("Position,Moves\n2,\"1 0\"\n1,0", "a list of nodes"),
        ("position,grundy\n1,1\n2,0", "where a move leads"),
        ("year,sales\n2001,5\n2002,7", "may be a heading"),
        ("Position,Reached from\n1,2\n0,1", "where a move leads"),
        ("from,to\n2,1\n1,N/A", "no move"),
        ("2: 1\n1: none", "no move"),
        ("From,To,\n2,1,0\n1,0,", "more columns"),
        ("from,to\n2,1.0\n1,0.0", "one node or two"),
        ("x,y\ny,z\nfrom,to\nz,w", "heading among"),
        ("Start: b\na: b\nb: c", "name the start"),
        ("{\"name\": [\"x\"], \"age\": [3]}", "columns of data"),
        ("{'a': ['b'], 'a': ['c'], 'b': []}", "given twice"),
        ("from,to\na,#1\n#1,b", "name of a node"),
        ("graph [\n node [ id 0 ]\n]", "GML"),
        ("| a | b |\n| b | c |", "Markdown"),
        ("Dear class, the game is on Monday.", "prose"),
        ("name: nim\nversion: 3", "settings"),
        ("{\"nodes\": [{\"id\": 1}], \"links\": [{\"source\": 0, \"target\": 1}]}", "listed nodes"),
    ] {
        assert!(read(contents).is_err_and(|error| error.contains(cause)), "{contents:?}: {:?}", read(contents));
    }
    assert_eq!(read("from,to\nstart,end\nx,y").as_deref(), Ok("start->end x->y"));
    assert_eq!(read("a b\nc d\nu v\nw x").as_deref(), Ok("a->b c->d u->v w->x"));
    assert_eq!(read("# before,after\nx,y\ny,z").as_deref(), Ok("x->y y->z"));
    assert_eq!(read("from,to\nbefore,after\nx,y").as_deref(), Ok("before->after x->y"));
}

#[test]
fn a_reader_says_what_it_read() {
    let network = file::read("Moves,\nfrom,to\nw,x\nx,y\ny,z", "csv").unwrap();
    assert_eq!(
        network.report(),
        Some("4 nodes and 3 arrows; skipped the title from line 1; skipped the heading on line 2")
    );
}

#[test]
fn other_encodings_and_rtf_are_refused_and_a_file_alone_is_a_game() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |name: &str, bytes: &[u8]| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        run(&["solve", "--json", folder.path().join(name).to_str().unwrap()], b"")
    };
    for (name, bytes, cause) in [
        ("a.csv", &b"a,b\n\xea\xee\xf2,a\n"[..], "line 2 is not UTF-8"),
        ("a.rule", b"position n\r# caf\xe9\ntake 1", "line 2 is not UTF-8"),
        ("a.toml", b"[[scene]]\ntitle = 'Mis\xe8re'", "line 2 is not UTF-8"),
        ("games.txt", b"nim 1\nmis\xe8re nim 1\n", "line 2: this is not UTF-8"),
        ("b.toml", b"{\\rtf1\\ansi [[scene]]}", "RTF"),
    ] {
        let ran = solve(name, bytes);
        assert!(ran.status == 2 && ran.err.contains(cause), "{name}: {}", ran.err);
    }
    for (name, bytes) in
        [("a.dot", &b"digraph { a -> b -> c }"[..]), ("a.txt", b"a b\nb c"), ("a.rule", b"position n\ntake 1")]
    {
        assert_eq!(solve(name, bytes).objects()[0]["outcome"], "P", "{name}");
    }
}

fn rule(lines: &str, heap: u64) -> nochance::internal::solver::Game {
    game(&format!("rule(text \"position n\\n{lines}\") {heap}"))
}

fn options(lines: &str, heap: u64) -> BTreeSet<u64> {
    let from = rule(lines, heap);
    from.moves().map(|chosen| catalog::position_text(&from.after(&chosen)).parse().unwrap()).collect()
}

#[test]
fn an_open_range_gives_the_moves_of_a_long_closed_one() {
    for amount in [
        "(k - 3)^2 + 1",
        "k²",
        "(3 * k * k - k) / 2",
        "abs(k - 20) + 1",
        "2^k - k",
        "k - k / 2",
        "k xor 5",
        "floor(k * phi)",
        "floor(phi^k)",
        "floor(k * sqrt(2)) - k",
        "max(30 - k, k)",
        "isqrt(k * 40)",
    ] {
        let last = if amount.contains("^k") { 30 } else { 300 };
        for heap in [0, 4, 9, 50] {
            let [open, closed] =
                [String::new(), last.to_string()].map(|end| options(&format!("take {amount} for k in 0..{end}"), heap));
            assert_eq!(open, closed, "{amount} at {heap}");
        }
    }
    assert_eq!(options("take j for i in 1.. for j in max(9 - i, i)..9", 5), BTreeSet::from([0]));
}

#[test]
fn a_range_that_never_runs_out_or_runs_backwards_is_a_mistake() {
    let cause =
        |line: &str| Program::read(&format!("position n\nparam p = 0\n{line}"), &[]).err().map(|mistake| mistake.cause);
    for line in ["take k % 3 for k in 0..", "take n - k for k in 0..", "take 100 / k for k in 1.."] {
        assert!(cause(line).is_some_and(|cause| cause.contains("cannot be shown to grow")), "{line}");
    }
    assert!(cause("take k for k in 3..1").unwrap().contains("`1..3`"));
    assert_eq!(cause("take k for k in 1..p"), None);
}

#[test]
fn only_a_line_that_is_a_pass_may_change_nothing() {
    for (lines, passes) in [
        ("take n / 2", false),
        ("take k for k in 0..1", false),
        ("param p = 0\\ntake p", false),
        ("to n * 2", false),
        ("take 0", true),
        ("to n if n < 5", true),
    ] {
        assert_eq!(options(lines, 0).contains(&0), passes, "{lines}");
    }
}

#[test]
fn a_caret_that_was_meant_as_xor_is_noticed() {
    let ran = |guess| run(&["conjecture", "lattice(ray 1,0; ray 0,1)", "--p-if", guess, "--to", "99"], b"");
    let said = ran("x ^ y == 0");
    assert!((said.out + &said.err).contains("`x xor y == 0`"));
    let said = ran("x ^ y == 1");
    assert!(!(said.out + &said.err).contains("xor"));
}

#[test]
fn always_taking_the_first_winning_move_catches_the_mouse() {
    let (solver, mut now) = (Solver::default(), game("catmouse(6x4) r1c3,r4c6"));
    let meter = &mut solver.meter(Budget::default(), Default::default());
    for _ in 0..10 {
        assert_eq!(solver.outcome(&now, meter), Ok(Outcome::Next));
        now = now.after(&solver.winning_moves(&now, 1, meter).unwrap()[0]);
        now = solver.best_move(&now, meter).unwrap().map_or(now.clone(), |reply| now.after(&reply));
    }
    assert!(now.is_over());
}

#[test]
fn an_escape_in_a_formula_or_a_path_is_a_mistake_of_the_lesson() {
    let causes = |line: &str| {
        let problems = Lesson::parse(&format!("[[scene]]\ntitle = 't'\n{line}\n")).unwrap().problems();
        problems.into_iter().map(|problem| problem.cause).collect::<String>()
    };
    for line in [
        r#"caption = "$a \neq b$""#,
        r#"notes = "$\phi$""#,
        r#"line = "2 \times 3""#,
        r#"game = "graph(C:\new\two.dot)""#,
        r#"line = "See C:\Users\me""#,
    ] {
        assert!(causes(line).contains("single quotes"), "{line}: {}", causes(line));
    }
    for line in [r"caption = '$a \neq b$'", r#"caption = "$5\nor $6""#, r#"caption = "$a \\neq b$\nPlayer A:\ntake 3""#]
    {
        assert_eq!(causes(line), "", "{line}");
    }
}

fn any_json() -> impl Strategy<Value = Value> {
    let word = "[a-c]|source|target|nodes|links|id|name";
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        (0..4).prop_map(Value::from),
        word.prop_map(Value::from)
    ];
    leaf.prop_recursive(3, 24, 3, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::btree_map(word, inner, 0..4).prop_map(|map| json!(map)),
        ]
    })
}

/// The arrows that a value states, by a second and plainer reading.
fn stated(value: &Value) -> Vec<[String; 2]> {
    let name = |value: &Value| match value {
        Value::Array(items) => {
            format!("({})", items.iter().map(|item| item.to_string().replace('"', "")).collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string().replace('"', ""),
    };
    let edge = |edge: &Value| {
        if edge.is_array() { [name(&edge[0]), name(&edge[1])] } else { [name(&edge["source"]), name(&edge["target"])] }
    };
    match value.get("links").filter(|links| links.is_array()).unwrap_or(value) {
        Value::Array(edges) => edges.iter().map(edge).collect(),
        Value::Object(lists) => lists
            .iter()
            .flat_map(|(from, list)| {
                list.as_object()
                    .map_or_else(
                        || list.as_array().unwrap().iter().map(name).collect(),
                        |ends| ends.keys().cloned().collect::<Vec<_>>(),
                    )
                    .into_iter()
                    .map(move |to| [from.clone(), to])
            })
            .collect(),
        other => panic!("{other} states no graph"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: proptest::test_runner::RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn json_gives_the_arrows_that_it_states_or_is_refused(value in any_json(), is_indented: bool) {
        let text = if is_indented { format!("{value:#}") } else { value.to_string() };
        if let Ok(network) = file::read(&text, "txt") {
            let arrows = network.edges().iter().map(|ends| ends.map(|end| network.name(end).to_owned()));
            prop_assert_eq!(arrows.collect::<BTreeSet<_>>(), stated(&value).into_iter().collect());
        }
    }

    #[test]
    fn gml_is_refused(text in "(# made by hand\n)?(Creator \"yEd\"\n|Version 1\n)?graph[ \n]\\[\n( directed [01]\n)?( node[ \n]\\[[ \n]id [0-3][ \n]\\]\n){1,3}( edge \\[\nsource [0-3]\ntarget [0-3]\n\\]\n){0,3}\\]") {
        prop_assert!(file::read(&text, "txt").is_err());
    }

    #[test]
    fn prose_is_refused(
        text in "((Note: |So, |- )?((the|next|state|move|well-known|to|from|Left|wins|3|\\(see|it\\)|I'm),? ){1,8}(game|position|end)[.!?]\n{1,2}){1,4}",
    ) {
        prop_assert!(file::read(&text, "txt").is_err(), "{:?}", read(&text));
    }
}

#[test]
fn a_label_still_names_its_node_when_another_node_is_invisible() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.dot");
    let dot = "digraph { x [label=X, style=invis]; a [label=Start]; b [label=End]; a -> b }";
    std::fs::write(&path, dot).unwrap();
    let solved = run(&["solve", "--json", &format!("graph({:?}) End", path.to_str().unwrap())], b"");
    assert_eq!(solved.objects()[0]["outcome"], "P", "{}", solved.err);
}
