//! Hackenbush and partizan values on the command line.

use crate::command_line::run;
use serde_json::json;

#[test]
fn solve_says_whose_each_winning_move_is() {
    let found = run(&["solve", "--json", "--value", "hackenbush GB"], b"").objects().remove(0);
    let moves = ["L", "R"].map(|player| json!({ "move": "cut 0-1", "to": "hackenbush none", "player": player }));
    assert_eq!(
        (&found["outcome"], &found["grundy"], &found["winning_moves"]),
        (&json!("N"), &json!(null), &json!(moves))
    );
    assert_eq!(run(&["compare", "hackenbush GB", "hackenbush BRRRR"], b"").out, "<\n");
}

#[test]
fn what_cannot_be_read_or_valued_is_named() {
    let ring: String = (0..60).map(|point| format!(" {point}-{}B", (point + 1) % 60)).collect();
    for (text, status, cause) in [
        ("hackenbush 0-1B 2-2R".into(), 2, "edge 2-2R does not reach the ground"),
        ("hackenbush 0-1X".into(), 2, "`X` is no colour"),
        ("hackenbush 1/3".into(), 2, "a power of 2"),
        (format!("hackenbush{ring}"), 3, "at most 56 edges"),
        (format!("hackenbush G{}", "B".repeat(5000)), 3, "moves deep"),
    ] {
        let ran = run(&["solve", &text], b"");
        assert!(ran.status == status && ran.err.contains(cause), "{cause}: {}", ran.err);
    }
}
