//! A step: what one click of a lesson changes. Every game uses the same kinds of step.

use super::Slide;
use crate::catalog::{self, lone_entry};
use crate::figure::Prose;
use crate::kit::Guesses;
use crate::kit::OverlayKind;
use crate::kit::ViewState;
use crate::kit::explanation::CommonOverlay;
use crate::kit::lattice::Viewport;
use crate::kit::part_state::{Keys, from_keys};
use crate::kit::{Intent, Level, Mode, PartState, ViewKind};
use crate::session::Computer;
use crate::session::{Action, GameState};
use crate::solver::{Game, Side};
use crate::text::TextError;
use crate::text::{abridged, joined, nearest};
use itertools::Itertools;
use serde::Deserialize;
use serde::Serialize;

pub const MOST_GAMES: usize = 3;
const MOST_GUESSES: usize = 500;

/// How far a step takes the step-by-step colouring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ColourStep {
    Next,
    /// This many steps from a blank board.
    Steps(u64),
    All,
}

/// What a click changes. Its parts take effect in the order they stand here.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    /// Replaces the games on show. They start with their answers hidden.
    pub games: Option<Vec<String>>,
    /// Which game is meant, counted from 1.
    pub board: Option<usize>,
    /// Goes back to the position after this many moves.
    pub revisit: Option<usize>,
    /// Starts afresh from the position on the board, with this side to move.
    pub first: Option<Side>,
    /// Moves, each written as the position it leaves.
    pub play: Vec<String>,
    pub view: Option<ViewKind>,
    /// How the first parts of the game are arranged.
    pub drawing: Option<Vec<Keys>>,
    /// The part of a lattice to show. The inner `None` lets the board fit it.
    pub window: Option<Option<Viewport>>,
    /// The game whose colours to compare with, or the inner `None` to stop comparing.
    pub pin: Option<Option<String>>,
    /// A guess at the green positions, or the inner `None` to put it away.
    pub conjecture: Option<Option<String>>,
    pub show: Option<Level>,
    pub colour: Option<ColourStep>,
    pub guess: Option<bool>,
    /// Replaces the guesses on the board.
    pub guesses: Option<GuessLists>,
    /// The opponent from here on, or the inner `None` for two people.
    pub computer: Option<Option<Computer>>,
    /// Replaces the overlays on show. Each is a name, perhaps with a number of stages.
    pub overlays: Option<Vec<String>>,
    /// A move to preview, for this click only.
    pub point: Option<String>,
    /// A position to explain, for this click only.
    pub why: Option<String>,
    pub line: Option<String>,
    pub caption: Option<String>,
    /// Stands beside the caption in place of the name of a rule, for this click only.
    pub heading: Option<String>,
}

/// The positions that are guessed to have each colour.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GuessLists {
    green: Vec<String>,
    red: Vec<String>,
}

impl GuessLists {
    /// A position that its text would not give back is left out.
    fn of(state: &GameState) -> Self {
        let texts = |is_green: bool| {
            let text = |game: &Game| {
                Some(catalog::position_text(game))
                    .filter(|text| catalog::read_position(state.game(), text).as_ref() == Ok(game))
            };
            state.guesses().positions(is_green).filter_map(text).take(MOST_GUESSES).collect()
        };
        Self { green: texts(true), red: texts(false) }
    }

    fn read(&self, game: &Game) -> Result<Guesses, StepError> {
        if self.green.len().max(self.red.len()) > MOST_GUESSES {
            return Err(step_error("guesses", format!("at most {MOST_GUESSES} guesses of each colour can be kept")));
        }
        let all = self.green.iter().map(|text| (text, true)).chain(self.red.iter().map(|text| (text, false)));
        let read = |(text, is_green): (&String, bool)| Ok((catalog::read_position(game, text)?, is_green));
        all.map(read).collect::<Result<_, TextError>>().map_err(|error| step_error("guesses", error.cause))
    }
}

/// Why a step cannot be taken.
#[derive(Clone, Debug, PartialEq)]
pub struct StepError {
    pub key: &'static str,
    pub cause: String,
    pub past_limit: bool,
}

fn step_error(key: &'static str, cause: impl Into<String>) -> StepError {
    StepError { key, cause: cause.into(), past_limit: false }
}

impl Step {
    pub fn apply(&self, slide: &mut Slide) -> Result<(), StepError> {
        if let Some(texts) = &self.games {
            slide.states =
                texts.iter().map(|text| read_game(text, "game").map(GameState::hidden)).collect::<Result<_, _>>()?;
        }
        slide.caption.clone_from(&self.caption);
        slide.heading.clone_from(&self.heading);
        slide.focus = self.board.map_or(0, |board| board - 1);
        let needs_game = *self
            != Self {
                games: self.games.clone(),
                line: self.line.clone(),
                caption: self.caption.clone(),
                heading: self.heading.clone(),
                ..Self::default()
            };
        if needs_game && slide.focus >= slide.states.len() {
            return Err(if slide.states.is_empty() {
                step_error("game", "this step needs a game, and the scene has none")
            } else {
                step_error("board", "the scene has fewer games than that")
            });
        }
        for (index, state) in slide.states.iter_mut().enumerate() {
            state.apply(Action::Point(None));
            state.apply(Action::Why(None));
            let is_focus = index == slide.focus;
            if is_focus {
                self.make_moves(state)?;
            }
            if is_focus || self.board.is_none() {
                self.change_the_view(state)?;
            }
            if is_focus {
                self.change_the_focus(state)?;
            }
        }
        slide.lines.extend(self.line.clone().map(|line| (line, slide.states.get(slide.focus).cloned())));
        Ok(())
    }

    fn make_moves(&self, state: &mut GameState) -> Result<(), StepError> {
        if let Some(moves) = self.revisit {
            if moves > state.moves().len() {
                return Err(step_error("revisit", format!("only {} moves have been played", state.moves().len())));
            }
            state.apply_scripted(Action::Revisit(moves));
        }
        if let Some(side) = self.first {
            state.apply_scripted(Action::SetFirst(side));
        }
        for position in &self.play {
            state.apply_scripted(Action::Play(legal_move(state.game(), position, "play")?));
        }
        Ok(())
    }

    fn change_the_view(&self, state: &mut GameState) -> Result<(), StepError> {
        if let Some(view_kind) = self.view {
            state.apply(Action::SetView(view_kind));
        }
        if let Some(viewport) = self.window {
            for part in 0..state.part_states().len() {
                let view = ViewState { viewport, extent: None, ..state.part_states()[part].view.clone() };
                state.apply(Action::Board(part, Intent::Look(view.into())));
            }
        }
        for (index, keys) in self.drawing.iter().flatten().enumerate() {
            let Some((part, present)) = state.parts_with_states().nth(index) else {
                return Err(step_error("drawing", "it has more tables than the game has parts"));
            };
            let wrong =
                |cause: String| step_error("drawing", format!("`drawing` is not as the program writes it: {cause}"));
            let mut view: ViewState = from_keys(keys).map_err(wrong)?;
            view.viewport = view.viewport.or(present.view.viewport);
            let board = catalog::entry_of(part).board.read_state(keys).map_err(wrong)?;
            state.apply(Action::Board(index, Intent::Look(PartState { view, board }.into())));
        }
        if let Some(text) = &self.pin {
            state.apply(Action::Pin(text.as_deref().map(|text| read_game(text, "pin")).transpose()?));
        }
        if let Some(guess) = &self.conjecture {
            state.apply(Action::Conjecture(guess.clone()));
        }
        if self.guess == Some(true) {
            state.apply(Action::SetMode(Mode::Guess));
        }
        if let Some(level) = self.show {
            state.apply(Action::SetLevel(level));
        }
        if let Some(colour) = self.colour {
            state.apply(Action::SetStep(match colour {
                ColourStep::Next => Some(state.step().unwrap_or(0) + 1),
                ColourStep::Steps(steps) => Some(steps),
                ColourStep::All => None,
            }));
        }
        if self.guess == Some(false) {
            state.apply(Action::SetMode(Mode::Play));
        }
        if let Some(overlays) = &self.overlays {
            let overlays =
                overlays.iter().map(|overlay| read_overlay(overlay, state.game())).collect::<Result<_, _>>()?;
            state.apply(Action::SetOverlays(overlays));
        }
        Ok(())
    }

    fn change_the_focus(&self, state: &mut GameState) -> Result<(), StepError> {
        if let Some(lists) = &self.guesses {
            *state = state.clone().with_guesses(lists.read(state.game())?);
        }
        if let Some(computer) = self.computer {
            *state = state.clone().against(computer);
        }
        if let Some(position) = &self.point {
            state.apply(Action::Point(Some(legal_move(state.game(), position, "point")?)));
        }
        if let Some(position) = &self.why {
            let game =
                catalog::read_position(state.game(), position).map_err(|error| step_error("why", error.cause))?;
            state.apply(Action::Why(Some(game)));
        }
        Ok(())
    }

    /// The opening of a scene that looks as this state does.
    pub fn capturing(state: &GameState) -> Self {
        Self::capturing_as(catalog::standalone_text(&state.line()[0]), state)
    }

    /// Like [`Self::capturing`], with `text` as the game text of the starting position.
    pub fn capturing_as(text: String, state: &GameState) -> Self {
        let start = &state.line()[0];
        Self {
            games: Some(vec![text]),
            first: Some(start.turn).filter(|&side| side == Side::Right),
            ..Self::changes(&GameState::hidden(start.clone()), state)
        }
    }

    /// The step that leads from one state to the other.
    pub fn between(before: &GameState, after: &GameState) -> Self {
        if before.line()[0] == after.line()[0] { Self::changes(before, after) } else { Self::capturing(after) }
    }

    fn changes(before: &GameState, after: &GameState) -> Self {
        fn changed<T: PartialEq>(before: T, after: T) -> Option<T> {
            (before != after).then_some(after)
        }
        let shared = before.line().iter().zip(&after.line()[..=after.shown()]).take_while(|(a, b)| a == b).count() - 1;
        let [(old_window, old_drawing), (window, mut drawing)] = [before, after].map(window_and_drawing);
        let parts_differ = drawing.iter().any(|keys| keys.contains_key(WINDOW));
        let had_own_windows = old_drawing.iter().any(|keys| keys.contains_key(WINDOW));
        // Windows of single parts are cleared and then all stated again.
        // So is a typed size, which any new window clears.
        let is_sized = after.part_states().iter().any(|part| part.view.extent.is_some());
        let restates_windows =
            (parts_differ || had_own_windows) && old_drawing != drawing || is_sized && old_window != window;
        if !restates_windows {
            drawing.truncate(
                drawing.iter().zip(old_drawing).rposition(|(new, old)| *new != old).map_or(0, |last| last + 1),
            );
        }
        let overlay_text =
            |&(name, stages): &(&str, u64)| if stages == 1 { name.to_owned() } else { format!("{name} {stages}") };
        let guess = changed(before.mode() == Mode::Guess, after.mode() == Mode::Guess);
        // Starting to guess hides the answers, and hiding clears the colouring and the overlays. The step must restate
        // whatever should stay.
        let show = if guess == Some(true) { Some(after.level()) } else { changed(before.level(), after.level()) };
        let reset = guess == Some(true) || show == Some(Level::Hide);
        let step_before = if reset { None } else { before.step() };
        let colour = changed(step_before, after.step()).map(|step| match step {
            Some(steps) if !reset && steps == before.step().unwrap_or(0) + 1 => ColourStep::Next,
            Some(steps) => ColourStep::Steps(steps),
            None => ColourStep::All,
        });
        let restated = reset && !after.overlays().is_empty();
        Self {
            revisit: changed(before.shown(), shared),
            play: after.line()[shared + 1..=after.shown()].iter().map(catalog::position_text).collect(),
            view: changed(before.view_kind(), after.view_kind()),
            drawing: (!drawing.is_empty()).then_some(drawing),
            window: if restates_windows { Some(window) } else { changed(old_window, window) },
            pin: changed(before.pinned(), after.pinned()).map(|pinned| pinned.map(catalog::standalone_text)),
            conjecture: changed(before.conjecture(), after.conjecture()).map(|guess| guess.map(String::from)),
            show,
            colour,
            guess,
            guesses: (after.mode() == Mode::Guess && before.guesses() != after.guesses())
                .then(|| GuessLists::of(after)),
            computer: changed(before.computer(), after.computer()),

            overlays: (restated || before.overlays() != after.overlays())
                .then(|| after.overlays().iter().map(overlay_text).collect()),
            why: changed(before.why(), after.why())
                .flatten()
                .filter(|game| game.parts.len() == after.game().parts.len())
                .map(catalog::position_text),
            ..Self::default()
        }
    }

    /// Whether the step only pans, zooms, rearranges, guesses or retypes a conjecture.
    /// A recording merges runs of such steps.
    pub fn only_adjusts_view(&self) -> bool {
        *self
            == Self {
                conjecture: self.conjecture.clone(),
                guesses: self.guesses.clone(),
                window: self.window,
                drawing: self.drawing.clone(),
                ..Self::default()
            }
    }

    /// What it does, in a few words, for the list of steps.
    pub fn summary(&self) -> String {
        let parts = [
            self.games.as_ref().map(|games| joined(games, " | ")),
            self.revisit.map(|moves| format!("back to move {moves}")),
            self.first.map(|side| format!("{} starts", side.name())),
            (!self.play.is_empty()).then(|| format!("play {}", joined(&self.play, ", then "))),
            self.view.map(|view_kind| format!("view {view_kind:?}").to_lowercase()),
            (self.window.is_some() || self.drawing.is_some()).then(|| "change the view".into()),
            self.show.map(
                |level| if level == Level::Hide { "hide".into() } else { format!("show {level:?}").to_lowercase() },
            ),
            self.colour.map(|colour| match colour {
                ColourStep::Next => "colour one step".into(),
                ColourStep::Steps(steps) => format!("colour to step {steps}"),
                ColourStep::All => "colour all".into(),
            }),
            self.pin.as_ref().map(|game| game.as_ref().map_or("unpin".into(), |game| format!("pin {game}"))),
            self.conjecture
                .as_ref()
                .map(|guess| guess.as_ref().map_or("no conjecture".into(), |guess| format!("green if {guess}?"))),
            self.guess.map(|guess| if guess { "guess first" } else { "stop guessing" }.into()),
            self.guesses.as_ref().map(|_| "show guesses".into()),
            self.computer.map(|computer| if computer.is_some() { "play the computer" } else { "two people" }.into()),
            self.overlays.as_ref().map(|names| {
                if names.is_empty() { "no overlay".into() } else { format!("overlay {}", joined(names, ", ")) }
            }),
            self.point.as_ref().map(|position| format!("point at {position}")),
            self.why.as_ref().map(|position| format!("why {position}?")),
            self.line.as_ref().map(|line| format!("“{}”", Prose::read(line))),
        ];
        let words = joined(parts.into_iter().flatten(), "; ");
        if words.is_empty() { "caption".into() } else { abridged(&words, 80) }
    }
}

/// The key of a `drawing` that holds one part's view of its lattice.
const WINDOW: &str = "window";

/// The view that all parts share, if they do, and each part's other keys. Otherwise each part's view is among its keys.
fn window_and_drawing(state: &GameState) -> (Option<Viewport>, Vec<Keys>) {
    let mut drawing = state.part_states().iter().map(PartState::keys).collect_vec();
    let Ok(shared) = state.part_states().iter().map(|part| part.view.viewport).all_equal_value() else {
        return (None, drawing);
    };
    for keys in &mut drawing {
        keys.remove(WINDOW);
    }
    (shared.map(Viewport::rounded), drawing)
}

fn read_game(text: &str, key: &'static str) -> Result<Game, StepError> {
    catalog::read(text).map_err(|error| StepError {
        past_limit: error.past_limit,
        ..step_error(key, format!("in `{}`, {error}", abridged(text, 40)))
    })
}

fn legal_move(game: &Game, position: &str, key: &'static str) -> Result<crate::solver::Move, StepError> {
    catalog::typed_move(game, position)
        .map_err(|error| step_error(key, format!("from {}, {error}", catalog::position_name(game))))
}

fn read_overlay(text: &str, game: &Game) -> Result<(&'static str, u64), StepError> {
    let (name, stages) = text.trim().split_once(' ').unwrap_or((text.trim(), "1"));
    let own = lone_entry(game).map_or(&[][..], |entry| entry.overlays());
    let known =
        || own.iter().map(|overlay| overlay.name).chain(CommonOverlay::ALL.iter().map(|overlay| overlay.name()));
    let Some(name) = known().find(|known| known.eq_ignore_ascii_case(name)) else {
        let advice = nearest(name, known())
            .map_or_else(|| format!("it has {}", joined(known(), ", ")), |name| format!("try `{name}`"));
        return Err(step_error("overlay", format!("this game has no overlay `{}`: {advice}", abridged(name, 24))));
    };
    let stages = stages.trim().parse().ok().filter(|stages| (1..=1_000_000).contains(stages));
    Ok((name, stages.ok_or_else(|| step_error("overlay", format!("after `{name}` comes a number of stages, from 1")))?))
}
