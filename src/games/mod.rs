//! A module a game: its rules, its text and its fast path.

pub mod breaking;
pub mod chomp;
pub mod fibonacci;
pub mod hackenbush;
pub mod heaps;
pub mod moore;
pub mod nim;
pub mod takeaway;
pub mod text;
pub mod wythoff;

use crate::solver::Rules;
use text::{Reader, TextError};

/// How a game is written and spoken of.
pub trait Notation: Rules {
    /// The names it answers to, the usual one first.
    const NAMES: &'static [&'static str];

    /// The names of the coordinates of its table, if it has one.
    const AXES: &'static [&'static str] = &[];

    /// Reads all that follows one of its names, up to a `+` or the end.
    fn read(name: &str, reader: &mut Reader) -> Result<(Self, Self::Position), TextError>;

    /// The name it is printed with.
    fn name(&self) -> &'static str {
        Self::NAMES[0]
    }

    /// What is printed between the name and the position, brackets included.
    fn options_text(&self) -> String {
        String::new()
    }

    fn position_text(&self, at: &Self::Position) -> String;

    /// A position as a sentence names it.
    fn position_name(&self, at: &Self::Position) -> String {
        self.position_text(at)
    }

    /// A move in words, to follow "The player to move wins:".
    fn move_text(&self, at: &Self::Position, chosen: &Self::Move) -> String;

    /// How the game is played, in a few lines, leaving out who wins at the end.
    fn how_to_play(&self) -> String;

    /// A game small enough for plain search, for the conformance test.
    fn sample(random: &mut fastrand::Rng) -> (Self, Self::Position);
}
