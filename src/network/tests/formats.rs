//! Graph files as other programs write them.

use crate::network::file;
use crate::network::notation::{self, Sign};

fn read(contents: &str) -> String {
    file::read(contents, "txt").map_or_else(|error| error.to_string(), |network| notation::write(&network, Sign::Arrow))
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
