//! Each kind of file, as people really save it, gives the answers of the clean one.

use crate::command_line::run;
use nochance::internal::network::file;
use std::path::Path;

const LESSON: &str = r#"format = 1
title = "Misère"

[[scene]] # the first
title = "Don't take “all”, then"
game = ["chomp 3x4", "hackenbush -3/8"]
notes = """
Two lines."""
steps = [{ play = "4,2,2", caption = "So" }, { conjecture = 'n - 1 == 0', game = "takeaway(1,3) 9" }]

[[scene]]
game = "misère nim 3,4"
"#;
const RULES: &str = "# Misère? No.\nposition n\nparam k = -2\nto n - 2 * j for j in 1..-k\ntake 1 if n > 3\n";
const COLUMNS: &str = "a b -1.5\nb \"c é\" 2\n\"c é\" d 1\na d 1\n";
const CSV: &str = "source,target\na,b\nb,\"c é\"\n\"c é\",d\na,d\n";
const CHAINS: &str = "a -> b -> \"c é\"\n\"c é\"->d\nd - e\n";
const DOT: &str = "digraph G {\n  a -> b [label=\"x\"];\n  b->\"c é\" -> d\n}\n";
const UNDIRECTED: &str = "graph {\n  a -- b -- \"c é\"\n}\n";
const LIST: &str = "# for Tuesday\nmisère nim 3, 4\n\"chomp 3x4\"\nhackenbush -3/8\ngraph(\"c é\"->d) d\n";

/// As a word processor sets them: opening after a space or a sign, and closing otherwise.
fn curled(text: &str, straight: char, [open, close]: [char; 2]) -> String {
    let befores = [' '].into_iter().chain(text.chars());
    let curl = |(before, letter): (char, char)| match letter == straight {
        true if " \n([,=>".contains(before) => open,
        true => close,
        false => letter,
    };
    befores.zip(text.chars()).map(curl).collect()
}

/// The spaces inside a quoted name are the name's own.
fn respaced(text: &str, space: &str) -> String {
    text.replace(' ', space).replace(&format!("c{space}é"), "c é")
}

fn typings(text: &str) -> Vec<String> {
    let typeset = |text: &str| curled(text, '"', ['“', '”']).replace('-', "−").replace("3x4", "3×4").replace('*', "×");
    vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n"),
        respaced(text, "\u{a0}"),
        respaced(text, "\u{202f}"),
        curled(text, '"', ['“', '”']),
        curled(text, '"', ['„', '“']),
        curled(text, '\'', ['‘', '’']),
        text.replace("--", "—").replace("->", "→").replace(" - ", " – "),
        text.replace(" -- ", "—").replace("->", "—>").replace(" - ", "—"),
        respaced(&typeset(text), "\u{a0}").replace('\n', "\r\n"),
    ]
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    vec![text.into(), marked.clone().into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]
}

#[test]
fn every_form_of_every_file_gives_the_same_answers() {
    let (folder, mut forms) = (tempfile::tempdir().unwrap(), 0);
    let solve = |text: &str, path: &Path| {
        let input = if text == "-" { std::fs::read(path).unwrap() } else { Vec::new() };
        let ran = run(&["solve", "--json", "--value", &text.replace("FILE", path.to_str().unwrap())], &input);
        (ran.status, ran.out, ran.err)
    };
    for (name, clean, game) in [
        ("a.toml", LESSON, "FILE"),
        ("my rules (1).rule", RULES, "rule(FILE) 11"),
        ("a.txt", COLUMNS, "graph(FILE) b"),
        ("edges (2).csv", CSV, "graph(FILE) b"),
        ("b.txt", CHAINS, "graph(FILE) \"c é\""),
        ("a.dot", DOT, "graph(FILE) a"),
        ("b.dot", UNDIRECTED, "catmouse(FILE) a,\"c é\""),
        ("games.txt", LIST, "FILE"),
        ("input", LIST, "-"),
    ] {
        let path = folder.path().join(name);
        std::fs::write(&path, clean).unwrap();
        let expected = solve(game, &path);
        assert_eq!((expected.0, expected.2.as_str()), (0, ""), "{name}");
        let all: std::collections::BTreeSet<_> = typings(clean).iter().flat_map(|text| encodings(text)).collect();
        for bytes in all {
            std::fs::write(&path, &bytes).unwrap();
            assert_eq!(solve(game, &path), expected, "{name}: {}", String::from_utf8_lossy(&bytes));
            forms += 1;
        }
    }
    println!("{forms} forms");
}

#[test]
fn curly_quotes_inside_what_a_lesson_says_stay_curly() {
    let lesson = "[[scene]]\ntitle = “He said “no”, then “yes” #3”\nnotes = \"It’s 3 − 1\" # “so”\n";
    let scene = &nochance::internal::lesson::file::Lesson::parse(lesson).unwrap().scenes[0];
    assert_eq!((scene.title.as_str(), scene.notes.as_str()), ("He said “no”, then “yes” #3", "It’s 3 − 1"));
}

#[test]
fn an_edge_list_that_is_all_one_line_or_far_too_wide_is_refused() {
    for (text, limit) in [("a,".repeat(10_000_001), "20 MB"), (("0,".repeat(1001) + "1\n").repeat(3), "1000 columns")] {
        assert!(file::read(&text, "csv").is_err_and(|error| error.past_limit && error.cause.contains(limit)));
    }
}

#[test]
fn an_edge_list_from_a_word_processor_is_read_as_meant_or_refused() {
    for text in [
        "•\ta → b\n•\tb → c",
        "1.\ta -> b\n2.\tb -> c",
        "a ⇒ b\u{b}b⟶c",
        "a: b\nb: c",
        "0,−1\n-1,-2",
        "a café\ncafe\u{301} c",
    ] {
        let network = file::read(text, "txt").unwrap();
        assert_eq!((network.count(), network.edges()), (3, &[[0, 1], [1, 2]][..]), "{text}");
    }
    for text in ["a → b\nb↔c", "a,b,c\nb,c,d", "a<b\nb ≤ c"] {
        assert!(file::read(text, "txt").is_err(), "{text}");
    }
}

#[test]
fn a_space_in_the_thousands_is_refused_and_empty_columns_are_not() {
    let ran = run(&["solve", "--json", "-"], "takeaway 1\u{202f}234\nnim 1 000\n\"nim 3,4\",\nnim 1 234;\n".as_bytes());
    let games: Vec<_> =
        ran.objects().iter().map(|line| line["game"].as_str().unwrap_or("refused").to_owned()).collect();
    assert_eq!(games, ["refused", "refused", "nim 3,4", "nim 1,234"]);
}
