//! The stage: one game with its history, its drawings and its players. Only an [`Action`] changes it.

use super::{Action, Computer};
use crate::boards::explanation::{NO_MOVES, NO_TOKEN};
use crate::boards::{Disclosure, Drawing, Guesses, Insight, Intent, Lens, Level, Mode};
use crate::solver::{Answers, Game, Move};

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

/// What was last done, and so what a caption is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Move,
    Verdict,
    Colouring,
    Overlay(&'static str),
    Why,
    Guesses,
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
    lens: Lens,
    disclosure: Disclosure,
    guesses: Guesses,
    /// The nodes opened in a graph too large to draw whole.
    opened: Vec<Game>,
    pointed: Option<Move>,
    pinned: Option<Game>,
    conjecture: Option<String>,
    topic: Option<Topic>,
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
            lens: Lens::Board,
            guesses: Guesses::default(),
            opened: Vec::new(),
            pointed: None,
            pinned: None,
            conjecture: None,
            topic: None,
            computer: None,
            round: 0,
        }
    }

    /// As a scene opens.
    pub fn hidden(game: Game) -> Self {
        Self { disclosure: Disclosure { level: Level::Hide, ..Disclosure::default() }, ..Self::new(game, Vec::new()) }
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

    pub fn step(&self) -> Option<u64> {
        self.disclosure.step
    }

    pub fn overlays(&self) -> &[(&'static str, u64)] {
        &self.disclosure.overlays
    }

    pub fn why(&self) -> Option<&Game> {
        self.disclosure.why.as_ref()
    }

    pub fn lens(&self) -> Lens {
        self.lens
    }

    pub fn guesses(&self) -> &Guesses {
        &self.guesses
    }

    pub fn opened(&self) -> &[Game] {
        &self.opened
    }

    pub fn pointed(&self) -> Option<&Move> {
        self.pointed.as_ref()
    }

    pub fn pinned(&self) -> Option<&Game> {
        self.pinned.as_ref()
    }

    pub fn conjecture(&self) -> Option<&str> {
        self.conjecture.as_deref()
    }

    pub fn topic(&self) -> Option<Topic> {
        self.topic
    }

    /// Whether the two differ in nothing but guessing.
    pub fn looks_like(&self, other: &Self) -> bool {
        *other == Self { guesses: other.guesses.clone(), mode: other.mode, topic: other.topic, ..self.clone() }
    }

    /// Whether the two have the same game and tell as much of it, however they are panned or asked about.
    pub fn tells_as(&self, other: &Self) -> bool {
        let told = |stage: &Self| (stage.level(), stage.step(), stage.computer, stage.shown);
        self.line == other.line && told(self) == told(other)
    }

    /// Takes over another stage's guesses, and goes on guessing if it was.
    pub(super) fn go_on_guessing(&mut self, other: &Self) {
        self.guesses = other.guesses.clone();
        if other.mode == Mode::Guess {
            self.mode = Mode::Guess;
        }
    }

    pub fn without_hint(self) -> Self {
        Self { disclosure: Disclosure { hint_for: None, ..self.disclosure }, ..self }
    }

    /// Takes over how another stage is looked at, and what it tells.
    pub(super) fn look_as(&mut self, other: &Self) {
        (self.mode, self.lens, self.topic) = (other.mode, other.lens, other.topic.filter(|&topic| topic != Topic::Why));
        self.pinned.clone_from(&other.pinned);
        self.conjecture.clone_from(&other.conjecture);
        self.disclosure = Disclosure { why: None, hint_for: None, ..other.disclosure.clone() };
    }

    /// The position that a gesture leads to or is about.
    pub fn position_meant(&self, part: usize, intent: &Intent) -> Option<Game> {
        match intent {
            Intent::Move(within) => Some(self.game().after(&Move { part, within: within.clone() })),
            Intent::Stroke(stroke) => self.position_meant(part, &Intent::Move(stroke.result.as_ref().ok()?.0.clone())),
            Intent::Edit(other, _) | Intent::Inspect(other) => Some(self.game().with_part(part, other.clone())),
            Intent::Walk { afresh, moves } => Some(
                moves
                    .iter()
                    .fold(self.line[if *afresh { 0 } else { self.shown }].clone(), |game, chosen| game.after(chosen)),
            ),
            Intent::Arrange(_)
            | Intent::Look(_)
            | Intent::Draft(_)
            | Intent::Remove
            | Intent::Refuse(_)
            | Intent::Hint => None,
        }
    }

    pub fn computer(&self) -> Option<Computer> {
        self.computer
    }

    pub(super) fn round(&self) -> u64 {
        self.round
    }

    pub fn insight<'a>(&'a self, answers: &'a Answers) -> Insight<'a> {
        self.insight_on(answers, self.game())
    }

    /// For another game, of which as much is told as of this.
    pub fn insight_on<'a>(&'a self, answers: &'a Answers, game: &Game) -> Insight<'a> {
        Insight::new(answers, &self.disclosure, game)
    }

    pub fn to_move(&self) -> Player {
        Player::after(self.shown)
    }

    pub fn is_computer(&self, player: Player) -> bool {
        self.computer.is_some_and(|computer| computer.seat == player)
    }

    /// Whether a person may choose a move now.
    pub fn is_playable(&self) -> bool {
        self.mode == Mode::Guess || self.mode == Mode::Play && !self.is_computer(self.to_move())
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
        self.game().outcome_at_end().map(|outcome| Player::after(self.shown + usize::from(outcome.is_green())))
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Play(chosen) => {
                self.forget_after(self.shown);
                self.drawings[chosen.part].slice.clear();
                self.line.push(self.game().after(&chosen));
                self.moves.push(chosen);
                self.shown += 1;
                self.topic = Some(Topic::Move);
            }
            Action::Board(part, intent) => self.follow(part, intent),
            Action::SetUp(game, mut drawings) => {
                drawings.resize(game.parts.len(), Drawing::default());
                self.drawings = drawings;
                self.start_from(game);
            }
            Action::Revisit(moves) => {
                (self.shown, self.pointed, self.topic) = (moves.min(self.moves.len()), None, None)
            }
            Action::PlayAgain => self.restart(),
            Action::SetPlay(_) if self.game().stands_alone().is_some() => {}
            Action::SetPlay(play) => {
                self.line.iter_mut().chain(&mut self.opened).for_each(|game| game.play = play);
                (self.guesses, self.disclosure.why, self.disclosure.hint_for) = Default::default();
            }
            Action::SetFirst(side) => self.start_from(self.game().with_turn(side)),
            Action::Pin(game) => self.pinned = game,
            Action::Conjecture(guess) => self.conjecture = guess,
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
            Action::SetMode(mode) => self.set_mode(mode),
            Action::SetLevel(level) => self.set_level(level),
            Action::SetStep(step) => {
                self.set_level(self.level().max(Level::Outcome));
                self.disclosure.step = step;
                self.topic = Some(if step.is_some() { Topic::Colouring } else { Topic::Verdict });
            }
            Action::SetLens(lens) => {
                if std::mem::replace(&mut self.lens, lens) == Lens::Sequence {
                    self.apply(Action::Why(None));
                }
            }
            Action::SetOverlays(overlays) => {
                // Setting the same overlays again is asking to hear of them again.
                let is_news = |overlay: &&(&str, u64)| {
                    tells(overlay.0) && (!self.overlays().contains(overlay) || overlays == self.overlays())
                };
                let added = overlays.iter().rfind(is_news);
                self.topic = added.map(|(name, _)| Topic::Overlay(name)).or(self.topic);
                self.disclosure.overlays = overlays;
            }
            Action::Why(game) => {
                self.topic = game.as_ref().map(|_| Topic::Why).or(self.topic.filter(|&topic| topic != Topic::Why));
                self.disclosure.why = game;
            }
            Action::Point(chosen) => self.pointed = chosen,
            Action::Hint => self.disclosure.hint_for = Some(self.game().clone()),
        }
    }

    /// Does what a gesture on a board asks.
    fn follow(&mut self, part: usize, intent: Intent) {
        match (self.position_meant(part, &intent), intent) {
            (Some(game), Intent::Move(_) | Intent::Inspect(_) | Intent::Walk { .. }) if self.mode == Mode::Guess => {
                self.guesses.cycle(game);
                self.topic = Some(Topic::Guesses);
            }
            (_, Intent::Move(within)) => self.apply(Action::Play(Move { part, within })),
            (_, Intent::Draft(within)) => self.pointed = within.map(|within| Move { part, within }),
            (_, Intent::Stroke(stroke)) => {
                if let Ok((within, drawing)) = stroke.result.clone() {
                    self.apply(Action::Play(Move { part, within }));
                    self.drawings[part] = drawing;
                }
            }
            (_, Intent::Hint) => self.apply(Action::Hint),
            (_, Intent::Refuse(_)) => {}
            (_, Intent::Remove) => {
                let mut game = self.game().clone();
                if game.parts.len() > 1 {
                    game.parts.remove(part);
                    self.drawings.remove(part);
                    self.start_from(game);
                }
            }
            (reached, Intent::Walk { afresh, moves }) => {
                if afresh {
                    self.forget_after(0);
                }
                moves.into_iter().for_each(|chosen| self.apply(Action::Play(chosen)));
                self.opened.retain(|opened| Some(opened) != reached.as_ref());
                self.opened.extend(reached);
            }
            (game, Intent::Edit(_, drawing)) => {
                // A drag that comes back to where it began must not end the game in play.
                if let Some(game) = game.filter(|game| game != self.game() || self.mode != Mode::Edit) {
                    self.start_from(game);
                }
                if let Some(drawing) = drawing {
                    self.drawings[part] = drawing;
                }
            }
            (_, Intent::Arrange(drawing) | Intent::Look(drawing)) => self.drawings[part] = drawing,
            // In the middle of a game, a click that misses a move must not take the moves off the board.
            (_, Intent::Inspect(_)) if self.step().is_none() && self.lens != Lens::Sequence => {
                self.apply(Action::Why(None))
            }
            (game, Intent::Inspect(_)) => {
                self.apply(Action::Why(game.filter(|game| self.level() > Level::Hide && self.why() != Some(game))))
            }
        }
    }

    fn set_mode(&mut self, mode: Mode) {
        if mode == Mode::Guess && self.mode != mode {
            if self.step().is_none() {
                self.set_level(Level::Hide);
            }
            self.topic = Some(Topic::Guesses);
        } else if mode != Mode::Guess && self.mode == Mode::Guess {
            (self.guesses, self.topic) = (Guesses::default(), None);
        }
        self.pointed.take_if(|_| mode != self.mode);
        self.mode = mode;
    }

    fn set_level(&mut self, level: Level) {
        self.disclosure.level = level;
        if level == Level::Hide {
            self.disclosure.overlays.retain(|(name, _)| !tells(name));
            (self.disclosure.step, self.disclosure.why, self.topic) = (None, None, None);
        } else if self.step().is_none() {
            self.topic = Some(Topic::Verdict);
        }
    }

    fn start_from(&mut self, game: Game) {
        self.forget_after(0);
        self.line[0] = game.with_turn(game.turn);
        (self.guesses, self.opened) = Default::default();
    }

    fn restart(&mut self) {
        self.forget_after(0);
        self.opened.clear();
        self.set_mode(Mode::Play);
        if self.computer.is_some() {
            self.round += 1;
            self.set_level(Level::Hide);
        }
    }

    fn forget_after(&mut self, moves: usize) {
        self.line.truncate(moves + 1);
        self.moves.truncate(moves);
        self.shown = moves;
        (self.disclosure.hint_for, self.disclosure.why, self.pointed) = (None, None, None);
        self.topic = self.topic.filter(|topic| !matches!(topic, Topic::Move | Topic::Why));
    }
}

/// Whether an overlay adds to the picture, rather than leaving something out.
fn tells(overlay: &str) -> bool {
    ![NO_TOKEN, NO_MOVES].contains(&overlay)
}
