//! A sum of parts as a game of its own, so that what values cannot settle is searched like any other game.

use super::part::AnyMoveSource;
use super::{Game, Loopy, Move, MoveSource, Part, Play, Properties, Rules, Side, Stop};

/// The moves of each part in turn.
struct SumMoves {
    parts: Vec<Part>,
    side: Option<Side>,
    index: usize,
    current: Option<AnyMoveSource>,
}

impl SumMoves {
    fn new(parts: &[Part], side: Option<Side>) -> Self {
        Self { parts: parts.to_vec(), side, index: 0, current: None }
    }
}

impl<R: Rules<Move = Move>> MoveSource<R> for SumMoves {
    fn next_move(&mut self, _: &R, work: &mut u64) -> Result<Option<Move>, Stop> {
        while let Some(part) = self.parts.get(self.index) {
            if let Some(within) = self.current.get_or_insert_with(|| part.inner.moves(self.side))(work)? {
                return Ok(Some(Move { part: self.index, within }));
            }
            self.index += 1;
            self.current = None;
        }
        Ok(None)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum;

impl Rules for Sum {
    type Position = Vec<Part>;
    type Move = Move;

    fn moves(&self, parts: &Vec<Part>, side: Option<Side>) -> impl MoveSource<Self> + use<> {
        SumMoves::new(parts, side)
    }

    fn after(&self, parts: &Vec<Part>, chosen: &Move) -> Vec<Part> {
        let mut parts = parts.clone();
        parts[chosen.part] = parts[chosen.part].inner.after(&chosen.within);
        parts
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties { loopy: Some(self), ..Properties::default() }
    }

    /// A part that ends in its own way decides for the sum.
    fn ending(&self, parts: &Vec<Part>, play: Play) -> Play {
        parts.iter().map(|part| part.inner.ending(play)).find(|&own| own != play).unwrap_or(play)
    }

    fn key(&self, mut parts: Vec<Part>) -> Vec<Part> {
        for part in &mut parts {
            if let Some(key) = part.inner.key() {
                *part = key;
            }
        }
        parts.sort_unstable_by_key(|part| part.fingerprint);
        parts
    }

    fn weight(&self, parts: &Vec<Part>) -> u64 {
        parts.iter().map(|part| 96 + part.inner.weight()).sum()
    }
}

impl Loopy<Self> for Sum {
    fn may_cycle(&self, parts: &Vec<Part>) -> bool {
        parts.iter().any(|part| part.inner.may_cycle())
    }
}

/// A sum whose players have different moves. Its position says whose turn it is, so it is searched as an impartial game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PartizanSum;

impl Rules for PartizanSum {
    type Position = Game;
    type Move = Move;

    fn moves(&self, game: &Game, _: Option<Side>) -> impl MoveSource<Self> + use<> {
        SumMoves::new(&game.parts, Some(game.turn))
    }

    fn after(&self, game: &Game, chosen: &Move) -> Game {
        game.after(chosen)
    }

    fn properties(&self) -> Properties<'_, Self> {
        Properties { loopy: Some(self), ..Properties::default() }
    }

    fn ending(&self, game: &Game, play: Play) -> Play {
        Sum.ending(&game.parts, play)
    }

    fn key(&self, game: Game) -> Game {
        game.key()
    }

    fn weight(&self, game: &Game) -> u64 {
        game.weight()
    }
}

impl Loopy<Self> for PartizanSum {
    fn may_cycle(&self, game: &Game) -> bool {
        game.may_cycle()
    }
}
