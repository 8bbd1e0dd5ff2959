//! A game as the rest of the program holds it: a sum of parts.

use super::{Erased, Meter, Moves, Outcome, Part, Play, Rules, Side, Stop};

/// One or more parts, of which each move is made in exactly one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub play: Play,
    pub parts: Vec<Part>,
    /// Who is to move. It matters, and changes, only while the players have different moves.
    pub turn: Side,
}

/// A move of [`Rules::Move`] in one part of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub part: usize,
    pub within: Erased,
}

impl Game {
    pub fn of(part: Part, play: Play) -> Self {
        Self::of_parts(vec![part], play)
    }

    pub fn of_parts(parts: Vec<Part>, play: Play) -> Self {
        Self { play, parts, turn: Side::Left }
    }

    /// Whether the players have different moves.
    pub fn is_partizan(&self) -> bool {
        self.parts.iter().any(|part| part.inner.is_partizan())
    }

    pub fn with_turn(&self, turn: Side) -> Self {
        Self { turn: if self.is_partizan() { turn } else { Side::Left }, ..self.clone() }
    }

    /// The only side that may make this move, if not either.
    pub fn owner(&self, chosen: &Move) -> Option<Side> {
        self.parts[chosen.part].inner.owner(&chosen.within)
    }

    /// The only part of a game that is no sum.
    pub fn lone_part(&self) -> Option<&Part> {
        self.parts.first().filter(|_| self.parts.len() == 1)
    }

    /// Equal only for moves that leave the same position.
    pub fn move_key(&self, chosen: &Move) -> (&Part, Option<Erased>) {
        let part = &self.parts[chosen.part];
        (part, part.inner.move_key(&chosen.within))
    }

    /// The moves of the player whose turn it is.
    pub fn moves(&self) -> Moves<Move> {
        let (moves, game) = (Sum.moves(&self.parts), self.clone());
        if self.is_partizan() {
            Box::new(moves.filter(move |chosen| game.turn.may_make(game.owner(chosen))))
        } else {
            moves
        }
    }

    pub fn may_cycle(&self) -> bool {
        Sum.may_cycle(&self.parts)
    }

    /// Whether finding every winning move costs far more than finding one.
    pub fn winning_moves_are_costly(&self) -> bool {
        self.parts.iter().any(|part| part.inner.winning_moves_are_costly())
    }

    /// Why the game can be neither a part of a sum nor played misère, if so.
    pub fn why_not_summable(&self) -> Option<&'static str> {
        self.parts.iter().find_map(|part| part.inner.why_not_summable())
    }

    /// Whether a part has positions that are won by whoever reaches them.
    pub fn has_winning_positions(&self) -> bool {
        self.parts.iter().any(|part| part.inner.has_winning_positions())
    }

    /// Why these parts cannot be played together under this rule for the end, if so.
    pub fn why_unplayable(&self) -> Option<&'static str> {
        match (self.parts.len() > 1, self.play) {
            (false, Play::Normal) => None,
            (true, Play::Misere) if self.has_winning_positions() => {
                Some("Rules with `wins if` cannot be part of a misère sum: it would not be clear who has won.")
            }
            _ => self.why_not_summable(),
        }
    }

    /// Whether some position from here may be a draw.
    pub fn may_draw(&self) -> bool {
        self.may_cycle() && self.parts.iter().all(|part| part.inner.endless() == Outcome::Draw)
    }

    /// Why the game has no value, if it has none.
    pub fn why_no_value(&self) -> Option<&'static str> {
        match self.play {
            _ if self.why_not_summable().is_some() => Some("This game has no values: it ends in its own way."),
            Play::Misere => Some("Misère play has no values: they do not decide who wins it."),
            Play::Normal => self.may_cycle().then_some("There is no value where play can go round a cycle."),
        }
    }

    /// Who has won, once no move is left.
    pub fn outcome_at_end(&self) -> Option<Outcome> {
        let play = Sum.play_at_end(&self.parts, self.play);
        self.is_over().then(|| Outcome::green_if(play == Play::Normal))
    }

    pub fn is_over(&self) -> bool {
        self.moves().next().is_none()
    }

    /// The game after one of its own legal moves.
    pub fn after(&self, chosen: &Move) -> Self {
        let game = Self::of_parts(Sum.after(&self.parts, chosen), self.play);
        if game.is_partizan() { Self { turn: self.turn.other(), ..game } } else { game }
    }

    pub fn with_part(&self, index: usize, part: Part) -> Self {
        let mut game = self.clone();
        game.parts[index] = part;
        game
    }

    /// This position under the rules and the play of another game, if it makes sense there.
    pub fn under(&self, other: &Self) -> Option<Self> {
        let pairs = (self.parts.len() == other.parts.len()).then(|| self.parts.iter().zip(&other.parts))?;
        let parts = pairs.map(|(own, other)| other.inner.moved_to(own)).collect::<Option<_>>()?;
        Some(Self { play: other.play, parts, turn: self.turn })
    }

    /// Equal for games that differ only in the order of their heaps and parts.
    pub fn key(&self) -> Self {
        Self { parts: Sum.key(self.parts.clone()), ..*self }
    }

    pub fn weight(&self) -> u64 {
        Sum.weight(&self.parts)
    }

    /// The legal move that leaves exactly `to`.
    pub fn move_to(&self, to: &Self) -> Option<Move> {
        if self.play != to.play || self.parts.len() != to.parts.len() {
            return None;
        }
        let changed: Vec<usize> = (0..self.parts.len()).filter(|&part| self.parts[part] != to.parts[part]).collect();
        // Where nothing changes, any part may have a move that passes.
        let mut candidates = (0..self.parts.len()).filter(|part| changed.iter().all(|changed| changed == part));
        let chosen =
            candidates.find_map(|part| Some(Move { part, within: self.parts[part].inner.move_to(&to.parts[part])? }));
        chosen.filter(|chosen| self.turn.may_make(self.owner(chosen)))
    }
}

/// A sum whose players have different moves, with whose turn it is, so that it is searched like any other game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turns;

impl Rules for Turns {
    type Position = Game;
    type Move = Move;

    fn moves(&self, game: &Game) -> Moves<Move> {
        game.moves()
    }

    fn vet(&self, game: &Game, meter: &mut Meter) -> Result<(), Stop> {
        Sum.vet(&game.parts, meter)
    }

    fn after(&self, game: &Game, chosen: &Move) -> Game {
        game.after(chosen)
    }

    fn may_cycle(&self, game: &Game) -> bool {
        game.may_cycle()
    }

    fn play_at_end(&self, game: &Game, play: Play) -> Play {
        Sum.play_at_end(&game.parts, play)
    }

    fn key(&self, game: Game) -> Game {
        game.key()
    }

    fn weight(&self, game: &Game) -> u64 {
        game.weight()
    }
}

/// The rules of a sum, so that what values cannot settle is searched like any other game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum;

impl Rules for Sum {
    type Position = Vec<Part>;
    type Move = Move;

    fn moves(&self, parts: &Vec<Part>) -> Moves<Move> {
        let numbered = parts.clone().into_iter().enumerate();
        Box::new(numbered.flat_map(|(part, at)| at.inner.moves().map(move |within| Move { part, within })))
    }

    fn vet(&self, parts: &Vec<Part>, meter: &mut Meter) -> Result<(), Stop> {
        parts.iter().try_for_each(|part| part.inner.vet(meter))
    }

    fn after(&self, parts: &Vec<Part>, chosen: &Move) -> Vec<Part> {
        let mut parts = parts.clone();
        parts[chosen.part] = parts[chosen.part].inner.after(&chosen.within);
        parts
    }

    fn may_cycle(&self, parts: &Vec<Part>) -> bool {
        parts.iter().any(|part| part.inner.may_cycle())
    }

    /// A part that ends in its own way decides for the sum.
    fn play_at_end(&self, parts: &Vec<Part>, play: Play) -> Play {
        parts.iter().map(|part| part.inner.play_at_end(play)).find(|&own| own != play).unwrap_or(play)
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
