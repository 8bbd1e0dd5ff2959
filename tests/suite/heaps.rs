//! The commands that tabulate and compare games.

use crate::command_line::run;
use serde_json::json;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

#[test]
fn period_tells_what_is_proved_from_what_only_shows() {
    for (text, period, start, saltus, proved) in [
        ("takeaway(2,4,7)", json!(3), json!(8), json!(0), true),
        ("octal(.137)", json!(34), json!(52), json!(0), true),
        ("lasker", json!(4), json!(1), json!(4), false),
        ("takeaway(squares)", json!(null), json!(null), json!(null), false),
    ] {
        let found = &run(&["period", "--json", text, "--to", "1000"], b"").objects()[0];
        assert_eq!(
            [&found["period"], &found["start"], &found["saltus"], &found["proved"]],
            [&period, &start, &saltus, &proved.into()]
        );
    }
}

#[test]
fn tables_are_csv_for_heaps_lattices_and_sums() {
    let table = |arguments: &[&str]| run(&[&["table"], arguments].concat(), b"").out.replace('\n', " ");
    assert_eq!(
        table(&["takeaway", "(1,3,4)", "--from", "3", "--to", "5", "--value"]),
        "n,outcome,grundy 3,N,1 4,N,2 5,N,3 "
    );
    assert_eq!(table(&["misere kayles", "--to", "24", "--only", "P"]), "n,outcome 1,P 4,P 9,P 12,P 20,P ");
    assert_eq!(table(&["misere nim", "--to", "1", "--value"]), "n,outcome,grundy 0,N, 1,P, ");
    assert_eq!(table(&["wythoff", "--to", "3", "--only", "p"]), "x,y,outcome 0,0,P 1,2,P 2,1,P ");
    assert_eq!(table(&["chomp 2x2 + nim", "--to", "9", "--only", "P"]), "n,outcome 2,P ");
    let totals = run(&["table", "grundy", "--to", "1000", "--value", "--summary"], b"").objects();
    assert_eq!(totals, [json!({ "cells": 1001, "p_count": 41, "grundy_sum": 5803, "grundy_max": 28 })]);
}

#[test]
fn an_endless_table_ends_quietly_when_its_reader_does() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nochance"));
    command.args(["table", "kayles", "--to", "1000000000000000000"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().nth(1).unwrap().unwrap(), "0,P");
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn compare_tells_equal_games_from_confused_ones() {
    assert_eq!(run(&["compare", "kayles 5 + dawson 3", "nim 6"], b"").out, "=\n");
    assert_eq!(run(&["compare", "nim 1", "nim 2"], b"").out, "||\n");
}

#[test]
fn a_request_that_makes_no_sense_is_refused_with_its_cause() {
    for (arguments, status, cause) in [
        (&["solve", "octal(0.78) 5"][..], 2, "column 10: an octal digit is at most 7"),
        (&["solve", "octal(0.00) 5"], 2, "allows no move"),
        (&["solve", "moore(0) 5"], 2, "at least 1 heap"),
        (&["table", "takeaway(0,1)", "--to", "5"], 2, "must take at least 1"),
        (&["table", "chomp", "--to", "5"], 2, "has no table"),
        (&["table", "nim", "--from", "6", "--to", "5"], 2, "is above"),
        (&["period", "wythoff"], 2, "on a lattice"),
        (&["compare", "misere nim 1", "nim 1"], 2, "Misère play has no values"),
        (&["solve", "grundy 1000000000000"], 3, "work limit"),
    ] {
        let ran = run(arguments, b"");
        assert!(ran.status == status && ran.err.contains(cause) && ran.out.is_empty(), "{arguments:?}: {}", ran.err);
    }
}
