//! Rule files as games: opening, editing and saving their text, and leaving out their names or comments.

use super::{entries, entry_of};
use crate::kit::rule_file::{RuleText, State};
use crate::kit::{Intent, PartState};
use crate::language::{RuleKind, wording};
use crate::solver::{Game, Part, Play};
use crate::text::TextError;

pub use crate::kit::rule_file::{read_file, source_in};

/// See [`crate::kit::DynFromRuleFile::of_text`].
fn of_text(text: &str, edited: Option<&Part>) -> Result<(Part, bool), TextError> {
    let kind = RuleKind::of(text);
    let game = entries().filter_map(|entry| entry.rule_file).find(|game| game.kind() == kind);
    game.expect("every kind of rule file has a game").of_text(text, edited)
}

pub fn mistake_in(text: &str) -> Option<TextError> {
    of_text(text, None).err()
}

/// The game that the text defines, at its usual start. Text with a mistake is kept as a draft, over the simplest rules.
pub fn open(text: &str) -> (Game, PartState) {
    let ((part, _), draft) = match of_text(text, None) {
        Ok(read) => (read, None),
        Err(_) => (of_text("position n", None).expect("these rules have no mistake"), Some(text.into())),
    };
    (Game::of(part, Play::Normal), PartState::of(State { draft }))
}

/// What editing a part's rules into this text comes to. Text with a mistake is kept as a draft, and the last valid
/// rules stay in force. The position and the view are kept if they still fit.
pub fn rewritten(part: &Part, text: String) -> Intent {
    match of_text(&text, Some(part)) {
        Ok((part, true)) => Intent::Edit(part, Some(State::default().into())),
        Ok((part, false)) => Intent::Edit(part, Some(PartState::default().into())),
        Err(_) => Intent::Arrange(State { draft: Some(text) }.into()),
    }
}

/// The rules of a part, if the user wrote them.
pub fn rule_text(part: &Part) -> Option<&RuleText> {
    entry_of(part).rule_file?.rule_text(part)
}

/// The same rules at their usual start, if the game is a rule file's.
pub fn at_usual_start(game: &Game) -> Option<Game> {
    let part = game.lone_part()?;
    Some(game.with_part(0, entry_of(part).rule_file?.at_usual_start(part)?))
}

/// The draft if it has a mistake, or else the rules with each parameter at its slider's value.
pub fn text_to_save(part: &Part, state: &PartState) -> Option<String> {
    let saved = entry_of(part).rule_file?.text_to_save(part)?;
    Some(state.board.get::<State>().draft.clone().unwrap_or(saved))
}

/// The part with its rule file embedded, or `None` if it names none.
pub(super) fn without_file(part: &Part) -> Option<Part> {
    let rules = rule_text(part).filter(|rules| rules.name.is_some())?;
    Some(of_text(&rules.text, Some(part)).ok()?.0)
}

/// The part without the comments in its rules, or `None` if they come from a file or have none.
pub(super) fn without_comments(part: &Part) -> Option<Part> {
    let rules = rule_text(part).filter(|rules| rules.name.is_none() && rules.text.contains('#'))?;
    Some(of_text(&wording::statements(&rules.text), Some(part)).ok()?.0)
}
