//! Heap games far beyond plain search, and the commands that tabulate them.

use crate::command_line::run;
use crate::game;
use nochance::internal::catalog;
use nochance::internal::engines::take_and_break::{Code, TakeAndBreak};
use nochance::internal::solver::questions::{CellValues, Question};
use nochance::internal::solver::table::{Periodicity, Table};
use nochance::internal::solver::{Budget, Outcome, Region, Solver};
use serde_json::json;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn answer<Q: Question>(question: Q) -> Q::Answer {
    let solver = Solver::default();
    question.answer(&solver, &mut solver.meter(Budget::default(), Default::default())).unwrap()
}

/// By the definition: the least value that no move leaves.
fn values_by_mex(rules: &TakeAndBreak, count: u64) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for size in 0..count {
        let mut seen = vec![false; 4096];
        for [left, right] in rules.breaks(0, size).map(|chosen| chosen.sides(size)) {
            seen[(values[left as usize] ^ values[right as usize]) as usize] = true;
        }
        values.push(seen.iter().position(|seen| !seen).unwrap() as u64);
    }
    values
}

#[test]
fn the_sparse_space_and_proved_periods_give_the_values_of_the_definition() {
    let mut random = fastrand::Rng::with_seed(4);
    let codes = (0..40).filter_map(|_| {
        Code::new(&[4 * u8::from(random.u8(..5) == 0), random.u8(..8), random.u8(..8), random.u8(..8)])
    });
    for rules in
        codes.map(TakeAndBreak::Octal).chain([TakeAndBreak::Grundy, TakeAndBreak::Lasker, TakeAndBreak::Kayles])
    {
        let values = answer(CellValues(rules.clone(), Region::exact(0..700, 0..1)));
        assert_eq!(values.iter().map(|value| value.0).collect::<Vec<_>>(), values_by_mex(&rules, 700), "{rules:?}");
    }
}

#[test]
fn winning_moves_in_long_rows_are_exactly_those_that_leave_green() {
    let solver = Solver::default();
    let meter = &mut solver.meter(Budget::default(), Default::default());
    solver.outcome(&game("kayles 9999 + dawson 9999"), meter).unwrap();
    for (name, other) in
        ["kayles", "dawson", "lasker"].into_iter().flat_map(|name| [0, 1, 5, 8, 77].map(|other| (name, other)))
    {
        for game in (400..408).map(|size| game(&format!("{name} {size},{other}"))) {
            let wins = |chosen: &_| solver.outcome(&game.after(chosen), meter) == Ok(Outcome::Previous);
            let mut expected: Vec<String> =
                game.moves().filter(wins).map(|chosen| catalog::move_text(&game, &chosen)).collect();
            let listed = solver.winning_moves(&game, usize::MAX, meter).unwrap();
            let mut listed: Vec<String> = listed.iter().map(|chosen| catalog::move_text(&game, chosen)).collect();
            expected.sort();
            listed.sort();
            assert_eq!(listed, expected, "{}", catalog::text(&game));
        }
    }
}

#[test]
fn heaps_of_a_quintillion_get_a_move_that_leaves_green() {
    for name in ["kayles", "dawson", "lasker", "fibonacci", "takeaway(2,5,7)", "moore(2) 5,999999999999,"] {
        let game: nochance::Game = format!("{name} 1000000000000000003").parse().unwrap();
        let left = &game.solve(Budget::default()).unwrap().winning_moves[0].to;
        assert_eq!(left.solve(Budget::default()).unwrap().outcome, Outcome::Previous, "{game}");
    }
}

#[test]
fn kayles_has_period_twelve_with_the_fourteen_published_exceptions() {
    let pattern = |to| answer(Periodicity { table: Table::of(&game("kayles 1"), 0).unwrap(), to, effort: u64::MAX });
    assert_eq!(pattern(500).exceptions, [0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57, 70]);
    // The theorem needs heaps up to 2 × 71 + 2 × 12 + 2 − 1.
    assert_eq!([pattern(166).proved, pattern(167).proved], [false, true]);
}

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
