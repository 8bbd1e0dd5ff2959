//! Rule files as games: opening and saving their text, and leaving out their names or comments.

use crate::games::rule::{self, RuleGame};
use crate::kit::PartState;
use crate::solver::{Game, Part, Play};

pub use crate::games::rule::{read_file, source_in};

/// The game that the text states, at its usual start. Text with a mistake is kept to be mended.
pub fn open(text: &str) -> (Game, PartState) {
    let (rules, draft) = match RuleGame::new(text, None, &[]) {
        Ok(rules) => (rules, None),
        Err(_) => (rule::simplest(), Some(text.into())),
    };
    let start = rules.usual_start();
    (Game::of(Part::new(rules, start), Play::Normal), PartState::of(rule::State { draft }))
}

/// The same rules at their usual start, if the game is a rule file's.
pub fn at_usual_start(game: &Game) -> Option<Game> {
    let (rules, _) = game.lone_part()?.get::<RuleGame>()?;
    Some(game.with_part(0, Part::new(rules.clone(), rules.usual_start())))
}

/// The text as it was last typed, or if that has no mistake, with each param where its slider stands.
pub fn text_to_save(part: &Part, state: &PartState) -> Option<String> {
    let (rules, _) = part.get::<RuleGame>()?;
    Some(state.board.get::<rule::State>().draft.clone().unwrap_or_else(|| rules.source_as_set()))
}

/// `None` unless the part names a rule file.
pub(super) fn without_file(part: &Part) -> Option<Part> {
    let (rules, at) = part.get::<RuleGame>()?;
    Some(Part::new(rules.without_file()?, *at))
}

/// `None` unless the part's game text holds comments.
pub(super) fn without_comments(part: &Part) -> Option<Part> {
    let (rules, at) = part.get::<RuleGame>()?;
    Some(Part::new(rules.without_comments()?, *at))
}
