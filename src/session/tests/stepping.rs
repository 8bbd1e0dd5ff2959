//! Colouring step by step, the game graph and the explanations, without a window.

use crate::catalog::{self, entries};
use crate::figure::Rect;
use crate::kit::position_graph::GraphLayoutQuestion;
use crate::kit::{Level, ViewKind};
use crate::session::{Action, GameState, Renderer, Topic, captions, colouring};
use crate::solver::graph::Census;
use crate::solver::{Answers, Budget, Game, Outcome, Play};
use crate::testing::game;
use crate::testing::said;
use crate::testing::shown;
use std::collections::HashSet;

#[test]
fn each_step_on_a_graph_colours_exactly_what_the_two_rules_allow() {
    let (mut random, answers) = (fastrand::Rng::with_seed(5), Answers::waiting(Budget::default()));
    for (entry, play) in (0..6).flat_map(|_| entries()).zip([Play::Normal, Play::Misere].into_iter().cycle()) {
        let start = Game::of(entry.notation.sample(&mut random), play);
        if start.why_not_summable().is_some() {
            continue;
        }
        let layout = answers.ask(GraphLayoutQuestion { start: start.clone(), opened: Vec::new() }).done().unwrap();
        let mut state = GameState::hidden(start);
        state.apply(Action::SetView(ViewKind::Graph));
        let mut known: Vec<Option<Outcome>> = vec![None; layout.games.len()];
        while layout.whole
            && let Some(step) = colouring::forward(Renderer::of(&state, &answers, true))
        {
            state.apply(step);
            let by_the_rules = layout.graph.nodes.iter().map(|node| {
                let options: Vec<_> = node.options.iter().map(|&option| known[option]).collect();
                match options.iter().all(|option| *option == Some(Outcome::Next)) {
                    _ if options.contains(&Some(Outcome::Previous)) || options.is_empty() && play == Play::Misere => {
                        Some(Outcome::Next)
                    }
                    all_red => all_red.then_some(Outcome::Previous),
                }
            });
            let next: Vec<_> = by_the_rules.collect();
            // Once the rules colour nothing more, the rest are draws.
            let stalled = next.iter().zip(&known).all(|(next, known)| next == known || *known == Some(Outcome::Draw));
            known = if stalled { next.iter().map(|outcome| outcome.or(Some(Outcome::Draw))).collect() } else { next };
            let told = state.visible(&answers).positions(&layout.games).unwrap().told;
            assert_eq!(
                told.iter().map(|told| told.map(|told| told.outcome)).collect::<Vec<_>>(),
                known,
                "{}",
                catalog::text(state.game())
            );
        }
        assert!(!layout.whole || known.iter().all(Option::is_some));
    }
}

#[test]
fn graphs_have_their_known_sizes_and_the_same_layout_every_time() {
    for (text, positions, moves) in
        [("chomp 2x3", 9, 21), ("chomp 3x4", 34, 176), ("chomp 4x7", 329, 4291), ("nim 2,2", 6, 9)]
    {
        let counts = Answers::waiting(Budget::default()).ask(Census(game(text))).done().unwrap();
        assert_eq!((counts.positions, counts.moves, counts.complete), (positions, moves, true));
        let [layout, again] = [(); 2].map(|()| {
            Answers::waiting(Budget::default())
                .ask(GraphLayoutQuestion { start: game(text), opened: Vec::new() })
                .done()
                .unwrap()
        });
        assert!(layout.whole && layout.places == again.places, "{text}");
        assert!(layout.graph.arrows().all(|(from, to)| layout.places[from].x < layout.places[to].x));
        assert_eq!(layout.places.iter().map(|place| format!("{place}")).collect::<HashSet<_>>().len(), positions);
    }
}

#[test]
fn the_caption_names_the_rule_and_what_it_coloured() {
    let mut state = GameState::hidden(game("wythoff 7,10"));
    state.apply(Action::SetStep(Some(5)));
    assert_eq!(said(&state), "Green rule: Every move from (3, 5) and (5, 3) lands on red, so they turn green.");
    state.apply(Action::SetStep(Some(6)));
    assert_eq!(said(&state), "Red rule: Whatever can move to the green (3, 5) or (5, 3) turns red.");
    let mut state = GameState::hidden(game("takeaway(1,3,4) 10"));
    state.apply(Action::SetLevel(Level::Values));
    state.apply(Action::SetStep(Some(7)));
    assert_eq!(said(&state), "Mex rule: Moves from 6 reach the values 0, 1 and 3. The least one missing is 2.");
}

#[test]
fn why_is_answered_only_for_what_is_coloured() {
    let mut state = GameState::hidden(game("takeaway 16"));
    state.apply(Action::SetStep(Some(4)));
    state.apply(Action::Why(Some(game("takeaway 7"))));
    assert_eq!(said(&state), "Why red?: From 7, “take 2” reaches the green 5.");
    state.apply(Action::Why(Some(game("takeaway 10"))));
    assert_eq!(shown(&state, |renderer| captions::on(Topic::Why, renderer)), None);
}

#[test]
fn every_overlay_says_something_and_draws_at_every_state_of_any_position() {
    let mut random = fastrand::Rng::with_seed(6);
    for entry in entries() {
        let samples: Vec<_> = (0..12)
            .map(|_| {
                Game::of(
                    entry.notation.sample(&mut random),
                    if random.u8(..4) == 0 { Play::Misere } else { Play::Normal },
                )
            })
            .collect();
        let answers = Answers::waiting(Budget::default());
        for (start, overlay) in (entry.presets)()
            .iter()
            .map(|preset| game(&preset.text))
            .chain(samples)
            .flat_map(|start| entry.overlays().iter().map(move |overlay| (start.clone(), overlay)))
        {
            let mut state = GameState::hidden(start);
            for stages in 1..=captions::explanation(Renderer::of(&state, &answers, true), overlay.name).stages + 1 {
                state.apply(Action::SetOverlays(vec![(overlay.name, stages)]));
                let renderer = Renderer::of(&state, &answers, true);
                let caption = captions::on(state.topic().unwrap(), renderer).unwrap();
                assert!(caption.text.len() > 10, "{} on {}", overlay.name, catalog::text(state.game()));
                assert!(!renderer.boards(Rect::new(0.0, 0.0, 437.0, 220.0)).figure.items.is_empty());
            }
        }
    }
}

#[test]
fn an_argument_for_normal_play_is_not_offered_under_misere_play() {
    for entry in entries() {
        let start = Game { play: Play::Misere, ..game(&(entry.presets)()[0].text) };
        for overlay in entry.overlays().iter().filter(|overlay| {
            !["path", "refused", "count", "slopes"].contains(&overlay.name) && start.why_not_summable().is_none()
        }) {
            let mut state = GameState::hidden(start.clone());
            state.apply(Action::SetOverlays(vec![(overlay.name, 1)]));
            assert!(said(&state).contains("normal play"), "{}", overlay.name);
        }
    }
}
