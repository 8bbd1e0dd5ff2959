//! The fuzzers' checks, on the text that has tripped a parser and on a sample for each of the others.

mod checks;

#[test]
fn a_name_with_an_em_dash_reads_back() {
    assert!(checks::edge_list("a \"—3\""));
}

#[test]
fn a_node_called_backslash_n_is_not_lost_from_dot() {
    assert!(checks::edge_list("a \\n"));
    assert!(checks::dot(r#"digraph { a -> "\\n"; "\n"; }"#));
}

#[test]
fn the_checks_hold_of_usual_text() {
    assert!(checks::game_text("misere wythoff 7,10 + nim 3"));
    assert!(checks::sprouts("0.AB.}0.AB.}]!"));
    assert!(checks::rules("position n\ntake 1\nn % 2 == 0"));
    assert!(
        checks::rule_file("board 3x3\nmove .. -> XX straight")
            && checks::rule_file("numbers 1..4\nreplace a, b with a + b")
    );
    assert!(checks::claim("n % 10 in {0, 5}") && checks::claim("n xor 3 < 7"));
    assert!(checks::graph6("DQc"));
    assert!(checks::lesson("[[scene]]\ngame = “nim 3”"));
}
