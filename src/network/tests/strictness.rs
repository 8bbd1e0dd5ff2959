//! A graph file is read as it was meant, or refused.

use crate::network::file;
use crate::network::notation::{self, Sign};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn read(contents: &str) -> Result<String, String> {
    file::read(contents, "txt").map(|network| notation::write(&network, Sign::Arrow)).map_err(|error| error.to_string())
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
