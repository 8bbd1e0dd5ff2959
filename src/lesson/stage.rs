//! The stage: one game with its history, its drawings and its players. Only an [`Action`] changes it.

use super::Computer;
use crate::boards::{Disclosure, Drawing, Insight, Intent, Level, Mode};
use crate::solver::{Answers, Game, Move, Play};

/// By who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    First,
    Second,
}

impl Player {
    /// Who moves after this many moves.
    pub fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::First } else { Self::Second }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(Move),
    /// A gesture on the board of the part at this index.
    Board(usize, Intent),
    /// Starts from another game, with drawings for as many of its parts as are given.
    SetUp(Game, Vec<Drawing>),
    /// Shows the position after this many moves. Later ones are kept until another is played.
    Revisit(usize),
    PlayAgain,
    /// Starts afresh against the computer, or goes on as two people.
    SetOpponent(Option<Computer>),
    SetMode(Mode),
    SetLevel(Level),
    Hint,
}

impl Action {
    /// Ways of looking are not worth an undo.
    pub fn is_undoable(&self) -> bool {
        !matches!(
            self,
            Self::Board(_, Intent::Look(_) | Intent::Inspect(_)) | Self::SetMode(_) | Self::SetLevel(_) | Self::Hint
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// The start, and the game after each move.
    line: Vec<Game>,
    moves: Vec<Move>,
    /// How many moves are played on the board.
    shown: usize,
    drawings: Vec<Drawing>,
    mode: Mode,
    disclosure: Disclosure,
    computer: Option<Computer>,
    /// Counts fresh starts, so that the easy computer varies its play.
    round: u64,
}

impl Stage {
    pub fn new(game: Game, mut drawings: Vec<Drawing>) -> Self {
        drawings.resize(game.parts.len(), Drawing::default());
        Self {
            line: vec![game],
            moves: Vec::new(),
            shown: 0,
            drawings,
            mode: Mode::Play,
            disclosure: Disclosure::default(),
            computer: None,
            round: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.line[self.shown]
    }

    pub fn line(&self) -> &[Game] {
        &self.line
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn drawings(&self) -> &[Drawing] {
        &self.drawings
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn level(&self) -> Level {
        self.disclosure.level
    }

    pub fn computer(&self) -> Option<Computer> {
        self.computer
    }

    pub(super) fn round(&self) -> u64 {
        self.round
    }

    pub fn insight<'a>(&'a self, answers: &'a Answers) -> Insight<'a> {
        Insight::new(answers, &self.disclosure, self.game().play)
    }

    pub fn to_move(&self) -> Player {
        Player::after(self.shown)
    }

    pub fn is_computer(&self, player: Player) -> bool {
        self.computer.is_some_and(|computer| computer.seat == player)
    }

    /// Whether a person may move now.
    pub fn is_playable(&self) -> bool {
        self.mode == Mode::Play && !self.is_computer(self.to_move())
    }

    /// The computer leaves a position that is only being looked back on alone.
    pub fn awaits_computer(&self) -> bool {
        self.mode == Mode::Play
            && self.is_computer(self.to_move())
            && self.shown == self.moves.len()
            && !self.game().is_over()
    }

    /// Who has won, once no move is left.
    pub fn winner(&self) -> Option<Player> {
        self.game().is_over().then(|| Player::after(self.shown + usize::from(self.game().play == Play::Normal)))
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Play(chosen) => {
                self.forget_after(self.shown);
                self.line.push(self.game().after(&chosen));
                self.moves.push(chosen);
                self.shown += 1;
            }
            Action::Board(part, Intent::Move(within)) => self.apply(Action::Play(Move { part, within })),
            Action::Board(index, Intent::Edit(part, drawing)) => {
                if part != self.game().parts[index] || self.mode != Mode::Edit {
                    self.start_from(self.game().with_part(index, part));
                }
                if let Some(drawing) = drawing {
                    self.drawings[index] = drawing;
                }
            }
            Action::Board(index, Intent::Arrange(drawing) | Intent::Look(drawing)) => self.drawings[index] = drawing,
            Action::Board(_, Intent::Inspect(_)) => {}
            Action::SetUp(game, mut drawings) => {
                drawings.resize(game.parts.len(), Drawing::default());
                self.drawings = drawings;
                self.start_from(game);
            }
            Action::Revisit(moves) => self.shown = moves.min(self.moves.len()),
            Action::PlayAgain => self.restart(),
            Action::SetOpponent(computer) => {
                // The position on the board is the one to play from, unless it is finished.
                if computer.is_some() && self.computer.is_none() && !self.game().is_over() {
                    self.start_from(self.game().clone());
                }
                self.computer = computer;
                if computer.is_some() {
                    self.restart();
                }
            }
            Action::SetMode(mode) => self.mode = mode,
            Action::SetLevel(level) => self.disclosure.level = level,
            Action::Hint => self.disclosure.hint_for = Some(self.game().clone()),
        }
    }

    fn start_from(&mut self, game: Game) {
        self.forget_after(0);
        self.line[0] = game;
    }

    fn restart(&mut self) {
        self.forget_after(0);
        self.mode = Mode::Play;
        if self.computer.is_some() {
            self.round += 1;
            self.disclosure.level = Level::Hide;
        }
    }

    fn forget_after(&mut self, moves: usize) {
        self.line.truncate(moves + 1);
        self.moves.truncate(moves);
        self.shown = moves;
        self.disclosure.hint_for = None;
    }
}
