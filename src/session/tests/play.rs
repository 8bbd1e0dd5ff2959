//! Stages, undo and the computer, without a window.

use crate::catalog::{self, entries};
use crate::kit::Level;
use crate::session::{Action, Computer, GameSession, GameState, Player, Skill, last_blunder};
use crate::solver::Game;
use crate::solver::{Answer, Answers, Budget, Outcome, Play, Solver};
use crate::testing::game;
use std::sync::Arc;

fn moving_to(state: &GameState, position: &str) -> Action {
    Action::Play(catalog::typed_move(state.game(), position).unwrap())
}

#[test]
fn two_perfect_players_take_exactly_as_long_as_best_play_lasts() {
    let (mut random, plain) = (fastrand::Rng::with_seed(4), Solver::plain());
    let perfect = Computer { skill: Skill::Perfect, seat: Player::First };
    for (entry, play) in (0..10).flat_map(|_| entries()).zip([Play::Normal, Play::Misere].into_iter().cycle()) {
        let start = Game::of(entry.notation.sample(&mut random), Play::Normal).with_play_if_allowed(play);
        let expected = plain.remoteness(&start, &mut plain.meter(Budget::default(), Arc::default())).unwrap();
        let (mut state, answers) = (GameState::new(start, Vec::new()), Answers::waiting(Budget::default()));
        while state.shown() < 200
            && let Some(chosen) = perfect.choice(&state, &answers)
        {
            state.apply(Action::Play(chosen));
        }
        if expected.ends().is_none() {
            assert_eq!((state.shown(), state.winner()), (200, None));
            continue;
        }
        let winner = if expected.outcome == Outcome::Next { Player::First } else { Player::Second };
        assert_eq!((state.shown() as u64, state.winner()), (expected.moves, Some(winner)));
    }
}

#[test]
fn the_perfect_computer_still_wins_where_the_length_of_play_is_out_of_reach() {
    let state = GameState::new(game("nim 1000000000000,999999999999,7"), Vec::new());
    let chosen = Computer { skill: Skill::Perfect, seat: Player::First }
        .choice(&state, &Answers::waiting(Budget::default()))
        .unwrap();
    let left: crate::Game = catalog::text(&state.game().after(&chosen)).parse().unwrap();
    assert_eq!(left.grundy_value(Budget::default()), Ok(Some(0)));
}

#[test]
fn the_easy_computer_can_be_beaten_from_a_lost_position() {
    let answers = Answers::waiting(Budget::default());
    let mut state = GameState::new(game("takeaway 20"), Vec::new());
    state.apply(Action::SetOpponent(Some(Computer { skill: Skill::Easy, seat: Player::Second })));
    let wins = (0..10).filter(|_| {
        state.apply(Action::PlayAgain);
        while state.winner().is_none() {
            let skill = if state.awaits_computer() { Skill::Easy } else { Skill::Perfect };
            state.apply(Action::Play(Computer { skill, seat: state.to_move() }.choice(&state, &answers).unwrap()));
        }
        state.winner() == Some(Player::First)
    });
    assert!(wins.count() >= 7);
}

#[test]
fn the_last_slip_is_the_move_that_lost_the_game() {
    let (mut state, answers) = (GameState::new(game("wythoff 7,10"), Vec::new()), Answers::waiting(Budget::default()));
    for position in ["7,8", "5,6", "2,6", "2,1", "1,1", "0,0"] {
        state.apply(moving_to(&state, position));
    }
    assert_eq!(last_blunder(&state, state.visible(&answers)), Answer::Done(Some(2)));
    state.apply(Action::SetLevel(Level::Hide));
    assert_eq!(last_blunder(&state, state.visible(&answers)), Answer::Hidden);
}

#[test]
fn undo_never_uncovers_the_answers() {
    let mut session = GameSession::new(GameState::new(game("nim 3,4"), Vec::new()));
    session.apply(moving_to(session.game_state(), "3,3"));
    session.apply(Action::SetLevel(Level::Hide));
    session.undo();
    assert_eq!((session.game_state().game(), session.game_state().level()), (&game("nim 3,4"), Level::Hide));
}

#[test]
fn a_typed_move_must_be_legal() {
    assert_eq!(catalog::typed_move(&game("takeaway 16"), "11"), Err(catalog::MoveError::Illegal("11".into())));
    assert!(catalog::typed_move(&game("hackenbush 0-1 1-2"), "Cut 1-2").is_ok());
    assert!(catalog::typed_move(&game("misere takeaway(1,5) 16"), "11").is_ok());
}
