//! One game's state in an autosave, which is a scene of a lesson.

use crate::catalog::{self, rule_files};
use crate::kit::Intent;
use crate::lesson::file::Scene;
use crate::lesson::step::Step;
use crate::session::{Action, GameState};
use toml_edit::{DocumentMut, Table};

/// A graph with more game text than this is stored as the path of its file.
const MOST_EMBEDDED_BYTES: usize = 1_000_000;

pub fn write(state: &GameState) -> String {
    let text = catalog::stored_text(&state.line()[0], MOST_EMBEDDED_BYTES);
    Scene::source_of("", &Step::capturing_as(text, state), true)
}

/// The state as it would come back from an autosave.
pub fn as_stored(state: &GameState) -> Option<GameState> {
    read(&write(state))
}

pub fn read(source: &str) -> Option<GameState> {
    Scene::read(source.into()).slide(0).states.pop()
}

/// Recovers part of a state that cannot be read whole: its start and drawing, or its rules as a draft to correct.
pub fn read_in_part(source: &str) -> Option<GameState> {
    let mut document = source.parse::<DocumentMut>().ok()?;
    let scene: &mut Table = document.get_mut("scene")?.as_array_of_tables_mut()?.get_mut(0)?;
    let game = scene.get("game")?.as_str()?.to_owned();
    scene.retain(|key, _| ["game", "drawing", "steps"].contains(&key));
    let in_normal_play = || Some(GameState::hidden(catalog::read(game.strip_prefix("misere ")?).ok()?));
    let as_a_draft = || {
        let (rules, draft) = rule_files::open(&rule_files::source_in(&game)?);
        let mut state = GameState::hidden(rules);
        state.apply(Action::Board(0, Intent::Arrange(draft.into())));
        Some(state)
    };
    read(&document.to_string()).or_else(in_normal_play).or_else(as_a_draft)
}
