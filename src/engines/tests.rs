//! Tables at the sizes where they work in words, in rounds and on several cores, against the definitions.

use crate::catalog;
use crate::solver::grid::Grid;
use crate::solver::questions::{GreensOf, Question, WinningMoves};
use crate::solver::values::ValueOf;
use crate::solver::{Region, Solver, Totals};
use crate::testing::game;
use crate::testing::meter;
use crate::{Budget, Outcome};
use std::ops::Range;

fn grid(text: &str, dimensions: usize) -> Grid {
    Grid::new(&catalog::read_table(text).unwrap().game, 0, dimensions)
}

/// The values, or else 0 for green and 1 for red, in lexicographic order.
fn cells(text: &str, ranges: &[Range<u64>], values: bool, solver: &Solver) -> Vec<u64> {
    let grid = grid(text, ranges.len());
    let cells =
        Grid::runs(ranges).flat_map(|run| grid.cells(&run, values, |_| Ok(true), solver, &mut meter()).unwrap());
    cells
        .flatten()
        .map(|cell| cell.value.map_or(u64::from(cell.outcome != Outcome::Previous), |value| value.0))
        .collect()
}

fn heaps(text: &str, end: u64, values: bool) -> Vec<u64> {
    cells(text, std::slice::from_ref(&(0..end)), values, &Solver::default())
}

#[test]
fn subtraction_tables_are_the_mex_of_their_options() {
    let squares: Vec<usize> = (1..400).map(|root| root * root).collect();
    for (text, amounts, end) in [
        ("takeaway(squares)", squares, 140_000),
        ("takeaway(1..300,1000)", (1..=300).chain([1000]).collect(), 6000),
        ("takeaway(primes)", (2..20_000).filter(|&n| primal_check::miller_rabin(n as u64)).collect(), 20_000),
        ("takeaway(2030..2070,4096,9000)", (2030..=2070).chain([4096, 9000]).collect(), 150_000),
        ("takeaway(63,64,65,128,2047,2048)", vec![63, 64, 65, 128, 2047, 2048], 150_000),
        ("takeaway(1..32,40)", (1..=32).chain([40]).collect(), 500),
        ("takeaway(3,31,32,33,150000)", vec![3, 31, 32, 33, 150_000], 400_000),
    ] {
        let mut values: Vec<u64> = Vec::new();
        for heap in 0..end {
            let mut seen = [false; 400];
            amounts
                .iter()
                .take_while(|&&amount| amount <= heap)
                .for_each(|amount| seen[values[heap - amount] as usize] = true);
            values.push(seen.iter().position(|seen| !seen).unwrap() as u64);
        }
        assert!(heaps(text, end as u64, true) == values, "{text}");
        assert!(heaps(text, end as u64, false).into_iter().eq(values.iter().map(|&value| value.min(1))), "{text}");

        let mut misere: Vec<u64> = Vec::new();
        for heap in 0..end {
            let mut options = amounts.iter().take_while(|&&amount| amount <= heap).map(|amount| misere[heap - amount]);
            misere.push(u64::from(heap < amounts[0] || options.any(|option| option == 0)));
        }
        assert!(heaps(&format!("misere {text}"), end as u64, false) == misere, "misere {text}");
    }
}

#[test]
fn rows_of_bits_agree_with_plain_search_across_words() {
    for offsets in [
        "step 1,0; step 63,0; step 5,1",
        "step 64,0; step 70,0; ray 0,1",
        "ray 3,0; step 65,2",
        "ray 70,0; ray 1,1; step 2,0",
    ] {
        for play in ["", "misere"] {
            let [fast, plain] = [Solver::default(), Solver::plain()]
                .map(|solver| cells(&format!("{play} lattice({offsets})"), &[0..260, 0..5], false, &solver));
            assert!(fast == plain, "{play} {offsets}");
        }
    }
}

#[test]
fn totals_are_those_of_the_cells() {
    for (text, dimensions, values) in [
        ("wythoff", 2, true),
        ("misere wythoff", 2, false),
        ("misere maharaja", 2, false),
        ("wythoff(3)", 2, false),
        ("lattice(step 1,0; step 2,3)", 2, false),
        ("rule(queen)", 2, true),
        ("misere rule(queen)", 2, false),
        (r#"rule(text "position x, y\ntake k + 2, k for k in 0..\ntake 0, 3\ntake 70, 1\nmisere")"#, 2, false),
        ("takeaway(2,5,7)", 1, true),
        ("takeaway(4,9,12)", 1, false),
        ("takeaway(primes)", 1, true),
    ] {
        for range in
            [0..2, 0..128, 3..190, 65..131].map(|range| range.start..range.end * if dimensions == 1 { 37 } else { 1 })
        {
            let ranges = vec![range; dimensions];
            let totals = grid(text, dimensions).totals(&ranges, values, &Solver::default(), &mut meter()).unwrap();
            let each = Totals::of_values(&cells(text, &ranges, values, &Solver::default()));
            assert_eq!(totals, Some(if values { each } else { Totals::of_greens(each.greens) }), "{text} {ranges:?}");
        }
    }
}

#[test]
fn a_table_that_grew_in_any_order_is_the_table_made_at_once() {
    let (grown, whole, mut random) = (Solver::default(), Solver::default(), fastrand::Rng::with_seed(3));
    whole.grundy(&game("wythoff 1500,1500"), &mut meter()).unwrap();
    for reach in (1..150).map(|step| 10 * step) {
        let narrow = if reach % 400 < 200 { reach } else { 40 };
        let point = game(&format!("wythoff {},{}", random.u64(..narrow), random.u64(..reach)));
        assert_eq!(grown.grundy(&point, &mut meter()), whole.grundy(&point, &mut meter()));
    }
}

#[test]
fn growing_a_table_costs_only_what_is_new() {
    for [small, large] in [
        ["wythoff 1500,1500", "wythoff 1600,1600"],
        ["takeaway(squares) 100000", "takeaway(squares) 110000"],
        ["chomp 3x60", "chomp 3x62"],
    ] {
        let solver = Solver::default();
        let [first, second] = [small, large].map(|text| {
            let mut meter = meter();
            solver.grundy(&game(text), &mut meter).unwrap();
            meter.spent()
        });
        assert!(2 * second < first, "{large}: {second} after {first}");
    }
}

#[test]
fn a_board_that_grew_in_any_order_has_the_answers_of_a_new_one() {
    let mut random = fastrand::Rng::with_seed(5);
    for (rules, most) in [
        ("chomp", [8, 12]),
        ("misere chomp", [6, 9]),
        ("chomp", [3, 700]),
        ("misere chomp", [3, 300]),
        ("maharaja", [200, 200]),
    ] {
        let (grown, mut sides) = (Solver::default(), [2, 3]);
        while sides != most {
            let axis = random.usize(..2);
            sides[axis] = most[axis].min(sides[axis] + 1 + most[axis] / 12);
            let [one, other] = sides;
            let text = match rules {
                "maharaja" => format!("maharaja {one},{other}"),
                _ if random.bool() => format!("{rules} {one}x{other}"),
                _ => format!("{rules} {other},{}", vec![(other - 1).to_string(); one - 1].join(",")),
            };
            let answers = |solver: &Solver| {
                let value = (most[1] < 250 && one < 8 || rules == "maharaja")
                    .then(|| solver.grundy(&game(&text), &mut meter()));
                (WinningMoves(game(&text)).answer(solver, &mut meter()), value)
            };
            assert_eq!(answers(&grown), answers(&Solver::default()), "{text}");
        }
    }
}

#[test]
fn a_grown_lattice_of_a_formula_is_the_one_made_at_once() {
    let grown = Solver::default();
    for [across, up] in [[250, 250], [500, 250], [500, 700]] {
        let greens =
            |solver| GreensOf(game("euclid 0,0"), Region::exact(0..across, 0..up)).answer(solver, &mut meter());
        assert_eq!(greens(&grown), greens(&Solver::default()));
    }
}

#[test]
fn answers_do_not_depend_on_the_number_of_threads() {
    let answers = |threads: usize| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let chase = Solver::default().remoteness(&game("catmouse(40x36)"), &mut meter());
            let boards = ["domineering 6x6", "cram 5x5", "misere domineering 4x6", "clobber 3x5"];
            let boards = boards.map(|text| Solver::default().winning_moves(&game(text), 100, &mut meter()).unwrap());
            let value = Solver::default().grundy(&game("cram 4x7"), &mut meter());
            let holes = game("domineering #...../....../..#.../....../.....#");
            let form = ValueOf(holes).answer(&Solver::default(), &mut meter()).unwrap();
            (
                chase,
                boards,
                value,
                form,
                cells("maharaja", &[0..700, 0..700], true, &Solver::default()),
                heaps("takeaway(squares)", 60_000, true),
                heaps("takeaway(squares)", 900_000, false),
            )
        })
    };
    assert!(answers(1) == answers(5));
}

#[test]
fn octal_values_are_the_mex_of_every_split_once_rare_heaps_are_many() {
    for (text, digits) in [
        ("octal(0.6)", &[0, 6][..]),
        ("octal(0.376)", &[0, 3, 7, 6]),
        ("octal(0.644)", &[0, 6, 4, 4]),
        ("grundy", &[4]),
    ] {
        let mut values = vec![0];
        for heap in 1..7000usize {
            let mut seen = [false; 1024];
            for (rest, digit) in (0..=heap).rev().zip(digits) {
                seen[values[rest.min(heap - 1)]] |= digit & if rest == 0 { 1 } else { 2 } != 0;
                let splits = (1..=rest / 2).filter(|left| digit & 4 != 0 && (text != "grundy" || 2 * left != rest));
                splits.for_each(|left| seen[values[left] ^ values[rest - left]] = true);
            }
            values.push(seen.iter().position(|seen| !seen).unwrap());
        }
        assert!(heaps(text, 7000, true).into_iter().eq(values.into_iter().map(|value| value as u64)), "{text}");
    }
}

#[test]
fn work_that_was_refused_halfway_goes_on_to_the_same_answer() {
    for text in [
        "wythoff 700,650 + nim 1",
        "takeaway(squares) 300000",
        "misere takeaway(squares) 300000",
        "takeaway(squares) 40000 + nim 1",
        "octal(0.6) 9000",
        "chomp 8x10",
    ] {
        let (question, solver, mut budget) = (WinningMoves(game(text)), Solver::default(), Budget::default());
        budget.work = 10_000;
        let answer = loop {
            match question.answer(&solver, &mut solver.meter(budget, Default::default())) {
                Ok(answer) => break answer,
                Err(_) => budget.work += budget.work / 3,
            }
        };
        assert!(budget.work > 10_000 && Ok(answer) == question.answer(&Solver::default(), &mut meter()), "{text}");
    }
}

#[test]
fn values_across_tiles_are_the_mex_of_their_options() {
    use super::rays_and_steps::{Offset, values::ValueGrid};
    let (ray, step) = (Offset::ray, Offset::step);
    let beside = |first| Offset { first, then: Some([1, 1]) };
    for (size, offsets) in [
        ([384, 384], vec![ray([1, 0]), ray([0, 1]), ray([1, 1]), step([1, 3]), step([3, 1])]),
        ([384, 384], vec![ray([3, 1]), ray([1, 3]), ray([2, 0]), ray([0, 2]), step([140, 0]), step([0, 140])]),
        ([256, 256], vec![ray([1, 0]), ray([0, 1]), ray([1, 1]), beside([1, 0]), beside([0, 1])]),
        ([384, 256], vec![ray([1, 0]), ray([130, 1]), step([2, 0]), step([5, 129])]),
        ([128, 384], vec![step([1, 0]), step([1, 2])]),
    ] {
        let small = ValueGrid::of_offsets([128, 128], &offsets, &ValueGrid::default(), &mut meter()).unwrap();
        let grid = ValueGrid::of_offsets(size, &offsets, &small, &mut meter()).unwrap();
        for (x, y) in itertools::iproduct!(0..size[0], 0..size[1]) {
            let mut seen = vec![false; 1000];
            for offset in &offsets {
                let next = |&[a, b]: &[u64; 2]| offset.then.map(|[c, d]| [a + c, b + d]);
                for [a, b] in std::iter::successors(Some(offset.first), next).take_while(|&[a, b]| a <= x && b <= y) {
                    seen[grid.get([x - a, y - b]).0 as usize] = true;
                }
            }
            assert_eq!(Some(grid.get([x, y]).0 as usize), seen.iter().position(|seen| !seen), "{offsets:?} at {x},{y}");
        }
    }
}
