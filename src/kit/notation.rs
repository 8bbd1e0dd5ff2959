//! How a game is written and spoken of.

use crate::language::Axes;
use crate::network::Network;
use crate::solver::{Remoteness, Rules, Stop};
use crate::text::{Reader, TextError};

pub type Solving<'a, R> = &'a mut dyn FnMut(&<R as Rules>::Position) -> Result<Remoteness, Stop>;

/// How a game is written and spoken of.
pub trait Notation: Rules {
    /// The names it answers to, the usual one first.
    const NAMES: &'static [&'static str];

    /// The names of the coordinates of its table, if it has one.
    const AXES: &'static [&'static str] = &[];

    /// Whether the edges of its [`Self::network`] go one way.
    const IS_DIRECTED: bool = true;

    /// Where two games share a name: whether what follows it is meant for this one.
    fn answers_to(_options: &Reader) -> bool {
        true
    }

    fn axes(&self) -> Axes {
        Axes::named(Self::AXES)
    }

    /// The same rules in game text that names no file, where this does. A graph's file is seen to through [`Self::network`].
    fn without_files(&self) -> Option<Self> {
        None
    }

    /// The same rules in game text that has none of their author's comments, where this has some.
    fn without_comments(&self) -> Option<Self> {
        None
    }

    /// Reads all that follows one of its names, up to a `+` or the end.
    fn read(name: &str, reader: &mut Reader) -> Result<(Self, Self::Position), TextError>;

    /// The name it is printed with.
    fn name(&self) -> &'static str {
        Self::NAMES[0]
    }

    /// What is printed between the name and the position, brackets included.
    fn options_text(&self, _at: &Self::Position) -> String {
        String::new()
    }

    fn position_text(&self, at: &Self::Position) -> String;

    fn text(&self, at: &Self::Position) -> String {
        format!("{}{} {}", self.name(), self.options_text(at), self.position_text(at))
    }

    /// The graph that it is played on, if it is.
    fn network(&self) -> Option<&Network> {
        None
    }

    /// The game on another graph, if it is played on one. The position stays as far as it can.
    fn on_network(&self, _at: &Self::Position, _network: Network) -> Option<Result<(Self, Self::Position), String>> {
        None
    }

    /// Who is to move and who waits, where the players are not alike.
    fn sides(&self, _at: &Self::Position) -> Option<[&'static str; 2]> {
        None
    }

    /// Why a finished game was won, where that is not for want of a move.
    fn why_over(&self, _at: &Self::Position) -> Option<&'static str> {
        None
    }

    /// What else `solve` reports, by key, given a way to solve any position.
    fn facts(
        &self,
        _at: &Self::Position,
        _solve: Solving<Self>,
    ) -> Result<Vec<(&'static str, serde_json::Value)>, Stop> {
        Ok(Vec::new())
    }

    /// A position as a sentence names it.
    fn position_name(&self, at: &Self::Position) -> String {
        self.position_text(at)
    }

    /// A move in words, to follow "The player to move wins:".
    fn move_text(&self, at: &Self::Position, chosen: &Self::Move) -> String;

    /// How the game is played, in a few lines, leaving out who wins at the end.
    fn how_to_play(&self) -> String;

    /// For a reader who has no panel beside the words.
    fn rules_in_full(&self) -> String {
        self.how_to_play()
    }

    /// A game small enough for plain search, for the conformance test.
    fn sample(random: &mut fastrand::Rng) -> (Self, Self::Position);
}
