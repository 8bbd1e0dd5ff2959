//! Rule files as games: opening and saving their text, and leaving out their names or comments.

use crate::games::rule::{self, RuleGame};
use crate::kit::PartState;
use crate::solver::{Game, Part, Play};

pub use crate::games::rule::{read_file, source_in};

/// The game that the text defines, at its usual start. Text with a mistake is kept as a draft, over the simplest rules.
pub fn open(text: &str) -> (Game, PartState) {
    let (rules, draft) = match RuleGame::new(text, None, &[]) {
        Ok(rules) => (rules, None),
        Err(_) => (rule::placeholder_rules(), Some(text.into())),
    };
    let start = rules.usual_start();
    (Game::of(Part::new(rules, start), Play::Normal), PartState::of(rule::State { draft }))
}

/// The same rules at their usual start, if the game is a rule file's.
pub fn at_usual_start(game: &Game) -> Option<Game> {
    let (rules, _) = game.lone_part()?.get::<RuleGame>()?;
    Some(game.with_part(0, Part::new(rules.clone(), rules.usual_start())))
}

/// The draft if it has a mistake, or else the rules with each parameter at its slider's value.
pub fn text_to_save(part: &Part, state: &PartState) -> Option<String> {
    let (rules, _) = part.get::<RuleGame>()?;
    Some(state.board.get::<rule::State>().draft.clone().unwrap_or_else(|| rules.source_as_set()))
}

/// The part with its rule file embedded, or `None` if it names none.
pub(super) fn without_file(part: &Part) -> Option<Part> {
    let (rules, at) = part.get::<RuleGame>()?;
    Some(Part::new(rules.without_file()?, *at))
}

/// The part without the comments in its rules, or `None` if it has none.
pub(super) fn without_comments(part: &Part) -> Option<Part> {
    let (rules, at) = part.get::<RuleGame>()?;
    Some(Part::new(rules.without_comments()?, *at))
}
