//! A module a game: its rules, its text and its fast path.

pub mod chomp;
pub mod hackenbush;
pub mod heaps;
pub mod nim;
pub mod takeaway;
pub mod text;
pub mod wythoff;

use crate::solver::Rules;
use text::{Reader, TextError};

/// How a game is written and spoken of.
pub trait Notation: Rules {
    /// The name it is printed with, then the others it answers to.
    const NAMES: &'static [&'static str];

    /// Reads all that follows the name, up to a `+` or the end.
    fn read(reader: &mut Reader) -> Result<(Self, Self::Position), TextError>;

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
