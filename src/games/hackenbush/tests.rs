//! Hackenbush with cycles and colours, and the values of partizan games.

use crate::catalog;
use crate::games::hackenbush::rules::{Edge, Hackenbush, Position};
use crate::session::{Action, GameState};
use crate::solver::questions::{Comparison, PieceValues, Question, Verdict, WinningMoves};
use crate::solver::values::{OptionValues, ValueOf};
use crate::solver::{Budget, Game, Outcome, Play};
use crate::solver::{Part, Side, Solver};
use crate::testing::game;
use crate::testing::said;
use proptest::prelude::*;
use std::cmp::Ordering;

#[test]
fn a_forest_collapses_to_a_stalk_of_its_value() {
    let mut state = GameState::hidden(game("hackenbush 0-1 1-2 1-3 3-4 0-5 5-6"));
    let mut at = |stages| {
        state.apply(Action::SetOverlays(vec![("collapse", stages)]));
        said(&state)
    };
    assert_eq!(at(2), ": At point 1, stalks of 1 and 2 become one of 3 edges.");
    assert_eq!(at(3), ": On the ground, stalks of 4 and 2 become one of 6 edges.");
}

fn ask<Q: Question>(solver: &Solver, question: Q) -> Q::Answer {
    question.answer(solver, &mut solver.meter(Budget::default(), Default::default())).unwrap()
}

fn value(text: &str) -> String {
    ask(&Solver::default(), ValueOf(game(text))).unwrap().name().into()
}

fn alone(position: &Position) -> Game {
    Game::of(Part::new(Hackenbush, position.clone()), Play::Normal)
}

/// A tree with up to `most_extra` further edges, in the colours from this range of plain, blue and red.
fn drawings(most_points: usize, most_extra: usize, colours: std::ops::Range<usize>) -> impl Strategy<Value = Position> {
    let edge = || (0u32..99, 0u32..99, colours.clone());
    (prop::collection::vec(edge(), 0..=most_points), prop::collection::vec(edge(), 0..=most_extra)).prop_map(
        |(tree, extra)| {
            let (points, owner) =
                (tree.len() as u32 + 1, |colour: usize| [None, Some(Side::Left), Some(Side::Right)][colour]);
            let tree = (1..)
                .zip(tree)
                .map(|(point, (below, _, colour))| Edge { ends: [below % point, point], owner: owner(colour) });
            let extra =
                extra.into_iter().map(|(a, b, colour)| Edge { ends: [a % points, b % points], owner: owner(colour) });
            Position::standing(&tree.chain(extra).collect::<Vec<_>>()).0
        },
    )
}

/// The value, what each cut leaves, and each side's winning cuts.
fn all_of(position: &Position, solver: &Solver) -> impl PartialEq + std::fmt::Debug + use<> {
    let game = alone(position);
    let left = if game.is_partizan() { ask(solver, OptionValues(game.clone(), 0)) } else { Vec::new() };
    let mut left: Vec<_> = left
        .into_iter()
        .map(|left| (format!("{:?}", left.chosen), left.value.name().to_owned(), left.is_best))
        .collect();
    left.sort();
    let wins = [Side::Left, Side::Right].map(|side| {
        let moves = ask(solver, WinningMoves(game.with_turn(side)));
        moves.iter().map(|chosen| catalog::move_text(&game, chosen)).collect::<std::collections::BTreeSet<_>>()
    });
    (ask(solver, ValueOf(game)).unwrap(), left, wins)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: proptest::test_runner::RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn fusion_agrees_with_plain_search(position in drawings(7, 4, 0..1)) {
        prop_assert_eq!(all_of(&position, &Solver::default()), all_of(&position, &Solver::plain()));
    }

    #[test]
    fn each_branch_is_worth_what_it_would_be_on_the_ground(position in drawings(7, 3, 0..1)) {
        let values = ask(&Solver::default(), PieceValues(Part::new(Hackenbush, position.clone())));
        for (index, edge) in position.edges().iter().enumerate() {
            let (_, stands) = position.cut(index);
            let grounded = |fallen: &Edge| Edge::plain(fallen.ends.map(|end| if end == edge.ends[0] { 0 } else { end }));
            let fallen: Vec<Edge> = position.edges().iter().zip(stands).filter(|(_, stands)| !stands).map(|(edge, _)| grounded(edge)).collect();
            let branch = if fallen.len() == 1 { Position::stalk([None]) } else { Position::standing(&fallen).0 };
            prop_assert_eq!(values[index].to_string(), ask(&Solver::plain(), ValueOf(alone(&branch))).unwrap().name().to_owned());
        }
    }

    #[test]
    fn the_tree_rule_agrees_with_plain_search(position in drawings(9, 0, 1..3)) {
        prop_assert_eq!(all_of(&position, &Solver::default()), all_of(&position, &Solver::plain()));
    }

    #[test]
    fn bounds_on_red_blue_cycles_agree_with_plain_search(position in drawings(6, 4, 1..3)) {
        prop_assert_eq!(all_of(&position, &Solver::default()), all_of(&position, &Solver::plain()));
    }

    #[test]
    fn three_colours_agree_with_plain_search(position in drawings(6, 3, 0..3)) {
        prop_assert_eq!(all_of(&position, &Solver::default()), all_of(&position, &Solver::plain()));
    }

    #[test]
    fn a_drawing_and_its_copy_in_swapped_colours_make_zero(position in drawings(6, 3, 0..3)) {
        let both = Game::of_parts([position.negated(), position].map(|position| Part::new(Hackenbush, position)).into(), Play::Normal);
        prop_assert_eq!(ask(&Solver::default(), ValueOf(both)).unwrap().name().to_owned(), "0");
    }

    #[test]
    fn two_games_compare_as_playing_out_their_difference_shows(first in drawings(3, 2, 0..3), second in drawings(3, 1, 0..3)) {
        let difference = Game::of_parts([first.clone(), second.negated()].map(|position| Part::new(Hackenbush, position)).into(), Play::Normal);
        let played = match [Side::Left, Side::Right].map(|side| ask(&Solver::plain(), Verdict(difference.with_turn(side))) == Outcome::Next) {
            [true, true] => None,
            [left, right] => Some(left.cmp(&right)),
        };
        let solver = Solver::default();
        prop_assert_eq!(ask(&solver, Comparison(alone(&first), alone(&second))), played);
        let [first, second] = [first, second].map(|position| ask(&solver, ValueOf(alone(&position))).unwrap());
        prop_assert_eq!(first.name() == second.name(), played == Some(Ordering::Equal));
    }
}

#[test]
fn values_have_their_usual_names() {
    for (text, name) in [
        ("BRRB", "3/8"),
        ("-5/4", "-5/4"),
        ("0-1B 1-2R 0-3", "1/2*"),
        ("GB", "↑*"),
        ("GR", "↓*"),
        ("GB + nim 1", "↑"),
        ("GR + nim 2", "↓*3"),
        ("GB + hackenbush GB", "⇑"),
        ("GB + hackenbush GB + hackenbush GB + hackenbush R", "-1↑3*"),
        ("GBB", "{0,↑*|0}"),
        ("0-0 0-1 0-1 0-2 2-3", "*3"),
    ] {
        assert_eq!(value(&format!("hackenbush {text}")), name, "{text}");
    }
}

#[test]
fn a_stalk_of_a_hundred_thousand_edges_has_its_exact_value() {
    let text = format!("hackenbush B{}", "R".repeat(99_999));
    let denominator = value(&text).strip_prefix("1/").unwrap().to_owned();
    // 2^99999 has 30,103 digits, and ends in 8.
    assert_eq!((denominator.len(), denominator.ends_with('8')), (30_103, true));
    let solution = text.parse::<crate::Game>().unwrap().solve(Budget::default()).unwrap();
    assert_eq!((solution.outcome, solution.winning_moves.len()), (Outcome::Left, 1));
}
