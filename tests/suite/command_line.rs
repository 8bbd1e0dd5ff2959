//! The binary, run with no display.

use serde_json::{Value, json};
use std::io::Write;
use std::process::{Command, Stdio};

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run(arguments: &[&str], input: &[u8]) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nochance"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

impl Ran {
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn solve_gives_the_promised_keys() {
    let expected = json!({
        "game": "nim 4,5,17", "outcome": "N", "more": false, "grundy": 16, "value": "*16", "left_stop": "0", "right_stop": "0", "mean": "0", "temperature": "0", "moves_in_best_play": 11, "moves_in_longest_game": 26,
        "winning_moves": [{ "move": "take 16 from heap 3", "to": "nim 4,5,1" }],
    });
    assert_eq!(run(&["solve", "--json", "--value", "nim", "4", "5", "17"], b"").objects(), [expected]);
    let misere = &run(&["solve", "--json", "--value", "--first", "misere nim 3,5,7"], b"").objects()[0];
    assert_eq!((&misere["grundy"], misere["winning_moves"].as_array().unwrap().len()), (&Value::Null, 1));
}

#[test]
fn solve_speaks_in_words() {
    assert!(run(&["solve", "wythoff 7,10"], b"").out.contains("Red (N). The player to move wins: take 3 of each."));
}

#[test]
fn a_bad_line_costs_that_line_and_sets_the_status() {
    let ran = run(&["solve", "--json", "-"], b"\xef\xbb\xbfnim 1\r\n\r\n# a note\nnim \xff\nchomp 40x50\nnim 2,2");
    let outcomes: Vec<_> =
        ran.objects().iter().map(|line| line["outcome"].as_str().unwrap_or("error").to_owned()).collect();
    assert_eq!((ran.status, outcomes.join(" ")), (3, "N error error P".into()));
    assert!(
        ran.err.contains("line 4: this is not UTF-8")
            && ran.err.contains("line 5: this needs more than the memory limit of 2048 MiB"),
        "{}",
        ran.err
    );
}

#[test]
fn wrong_text_is_shown_with_a_caret_and_a_suggestion() {
    let ran = run(&["solve", "chmop 4x7"], b"");
    assert_eq!(
        (ran.status, ran.err.as_str()),
        (2, "nochance: column 1: no game is called `chmop`\n  chmop 4x7\n  ^^^^^\n  try: chomp 4x7\n")
    );
}

#[cfg(all(target_os = "linux", feature = "gui"))]
#[test]
fn without_a_display_the_window_says_what_still_works() {
    let ran = run(&[], b"");
    assert!(
        ran.status == 1
            && ran.err.contains("no display")
            && ran.err.contains("`nochance solve`")
            && !ran.err.contains("panick"),
        "{}",
        ran.err
    );
}

#[test]
fn a_rule_file_of_any_kind_can_be_named_on_its_own() {
    let folder = tempfile::tempdir().unwrap();
    for (name, rules, command, told) in [
        ("board.rule", "board 1x2\nmove . -> X", &["solve"][..], "(P)"),
        ("list.rule", "numbers 1, 2\nreplace a, b with a + b", &["solve"], "(N)"),
        ("heap.rule", "position n\ntake 1", &["table", "--to", "2"], "2,P"),
        ("heap.rule", "position n\ntake 1", &["table", "--from", "10^3", "--to", "2^10"], "1024,P"),
    ] {
        let path = folder.path().join(name);
        std::fs::write(&path, rules).unwrap();
        let output =
            std::process::Command::new(env!("CARGO_BIN_EXE_nochance")).args(command).arg(path).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains(told), "{name}: {output:?}");
    }
}
