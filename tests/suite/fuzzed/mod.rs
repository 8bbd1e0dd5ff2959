//! Text that a fuzzer found to trip a parser.

mod checks;

#[test]
fn game_text() {
    [""].into_iter().for_each(checks::game_text);
    [""].into_iter().for_each(checks::sprouts);
    [""].into_iter().for_each(checks::rules);
    [""].into_iter().for_each(checks::edge_list);
    [""].into_iter().for_each(checks::dot);
    [""].into_iter().for_each(checks::graph6);
    [""].into_iter().for_each(checks::lesson);
}
