//! The state: one game with its history, its drawings and its players. Only an [`super::Action`] changes it.

mod changes;

use super::Action;
use super::Computer;
use crate::kit::OverlayKind;
use crate::kit::explanation::CommonOverlay;
use crate::kit::{Disclosure, Guesses, Intent, Level, Mode, PartState, ViewKind, VisibleAnswers};
use crate::solver::{Answers, Game, Move, Outcome, Part};

/// A player, identified by who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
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
pub struct GameState {
    /// The start, and the game after each move.
    line: Vec<Game>,
    moves: Vec<Move>,
    /// How many moves are played on the board.
    shown: usize,
    part_states: Vec<PartState>,
    mode: Mode,
    view_kind: ViewKind,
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

impl GameState {
    pub fn new(game: Game, mut part_states: Vec<PartState>) -> Self {
        part_states.resize(game.parts.len(), PartState::default());
        Self {
            line: vec![game],
            moves: Vec::new(),
            shown: 0,
            part_states,
            mode: Mode::Play,
            disclosure: Disclosure::default(),
            view_kind: ViewKind::Board,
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

    /// A new state with its answers hidden, as at the opening of a scene.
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

    pub fn part_states(&self) -> &[PartState] {
        &self.part_states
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

    /// How many steps of an overlay are on show, which is 0 if it is closed.
    pub fn overlay_stage(&self, name: &str) -> u64 {
        self.disclosure.overlay_stage(name)
    }

    /// The action that shows this many steps of an overlay, or with 0 closes it. The other overlays stay.
    pub fn showing_overlay(&self, name: &'static str, stage: u64) -> Action {
        let others = self.overlays().iter().copied().filter(|(other, _)| *other != name);
        Action::SetOverlays(others.chain((stage > 0).then_some((name, stage))).collect())
    }

    pub fn why(&self) -> Option<&Game> {
        self.disclosure.why.as_ref()
    }

    pub fn view_kind(&self) -> ViewKind {
        self.view_kind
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

    /// Whether the two have the same moves and opponent and reveal as much. Panning and asking why do not count.
    pub fn has_same_play_and_disclosure(&self, other: &Self) -> bool {
        let disclosed = |state: &Self| (state.level(), state.step(), state.computer, state.shown);
        self.line == other.line && disclosed(self) == disclosed(other)
    }

    /// Takes over another state's guesses, and goes on guessing if it was.
    pub fn take_guesses_from(&mut self, other: &Self) {
        self.guesses = other.guesses.clone();
        if other.mode == Mode::Guess {
            self.mode = Mode::Guess;
        }
    }

    pub fn with_guesses(self, guesses: Guesses) -> Self {
        Self { guesses, ..self }
    }

    /// Goes on with a game against the computer from the moves that have been played.
    pub fn against(self, computer: Option<Computer>) -> Self {
        Self { computer, ..self }
    }

    /// Each part on the board, with its drawing.
    pub fn parts_with_states(&self) -> impl Iterator<Item = (&Part, &PartState)> {
        self.game().parts.iter().zip(&self.part_states)
    }

    /// Whether anything was drawn or placed by hand.
    pub fn is_arranged(&self) -> bool {
        !self.has_same_setup(&Self::new(self.line[0].clone(), Vec::new()))
    }

    /// Whether the two were set up and drawn alike, whatever has been played, panned or shown since.
    pub fn has_same_setup(&self, other: &Self) -> bool {
        let is_alike = |(own, other): (&PartState, &PartState)| {
            own.board == other.board || own.board.refitted().keys() == other.board.refitted().keys()
        };
        self.line[0] == other.line[0] && self.part_states.iter().zip(&other.part_states).all(is_alike)
    }

    pub fn without_hint(self) -> Self {
        Self { disclosure: Disclosure { hint_for: None, ..self.disclosure }, ..self }
    }

    /// Copies another state's mode, view and level of disclosure.
    pub(super) fn take_view_from(&mut self, other: &Self) {
        self.mode = other.mode;
        self.view_kind = other.view_kind;
        self.topic = other.topic.filter(|&topic| topic != Topic::Why);
        self.pinned.clone_from(&other.pinned);
        self.conjecture.clone_from(&other.conjecture);
        self.disclosure = Disclosure { why: None, hint_for: None, ..other.disclosure.clone() };
        self.hide_a_new_position(other.game());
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
            | Intent::Why(_)
            | Intent::WhyNext(_)
            | Intent::Show(_)
            | Intent::ShowLine(_)
            | Intent::PickTool(_)
            | Intent::Start(_)
            | Intent::Refuse(_)
            | Intent::Open(_)
            | Intent::Save(_)
            | Intent::Launch(_)
            | Intent::Explain(_)
            | Intent::Copy(_)
            | Intent::Hint => None,
        }
    }

    pub fn computer(&self) -> Option<Computer> {
        self.computer
    }

    pub(super) fn round(&self) -> u64 {
        self.round
    }

    pub fn visible<'a>(&'a self, answers: &'a Answers) -> VisibleAnswers<'a> {
        self.visible_for(answers, self.game())
    }

    /// The answers about another game, revealed as far as this state's are.
    pub fn visible_for<'a>(&'a self, answers: &'a Answers, game: &Game) -> VisibleAnswers<'a> {
        VisibleAnswers::new(answers, &self.disclosure, game)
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

    /// Whether the computer should move now. It does not while an earlier position is being revisited.
    pub fn awaits_computer(&self) -> bool {
        self.mode == Mode::Play
            && self.is_computer(self.to_move())
            && self.shown == self.moves.len()
            && !self.game().is_over()
    }

    /// Who has won, once no move is left. A draw has no winner.
    pub fn winner(&self) -> Option<Player> {
        let outcome = self.game().outcome_at_end().filter(|&outcome| outcome != Outcome::Draw)?;
        Some(Player::after(self.shown + usize::from(outcome.is_green())))
    }
}

/// Whether an overlay may give answers away. The others only leave something out of the picture.
fn reveals_answers(overlay: &str) -> bool {
    ![CommonOverlay::NoToken.name(), CommonOverlay::NoMoves.name()].contains(&overlay)
}
