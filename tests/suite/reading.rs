//! Files and rules are read as they were meant, or refused: never as something else.

use crate::command_line::run;
use nochance::internal::lesson::file::Lesson;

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

#[test]
fn a_caret_that_was_meant_as_xor_is_noticed() {
    let ran = |guess| run(&["conjecture", "lattice(ray 1,0; ray 0,1)", "--p-if", guess, "--to", "99"], b"");
    let said = ran("x ^ y == 0");
    assert!((said.out + &said.err).contains("`x xor y == 0`"));
    let said = ran("x ^ y == 1");
    assert!(!(said.out + &said.err).contains("xor"));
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

#[test]
fn a_label_still_names_its_node_when_another_node_is_invisible() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.dot");
    let dot = "digraph { x [label=X, style=invis]; a [label=Start]; b [label=End]; a -> b }";
    std::fs::write(&path, dot).unwrap();
    let solved = run(&["solve", "--json", &format!("graph({:?}) End", path.to_str().unwrap())], b"");
    assert_eq!(solved.objects()[0]["outcome"], "P", "{}", solved.err);
}
