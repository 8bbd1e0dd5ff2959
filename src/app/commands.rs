//! What widgets ask of the window, and doing it once the frame is drawn.

use super::files::FileCommand;
use super::frame::SeatedPointing;
use super::lesson::LessonCommand;
use super::path_prompt::Purpose;
use super::present::Clicker;
use super::{App, key_pointer};
use crate::catalog::graphs;
use crate::kit::{Intent, Pointing};
use crate::session::{Action, GameSession, Tick};
use crate::solver::{Budget, Game};
use crate::text::capitalised;
use crate::widgets::style;
use egui::Context;

pub enum Command {
    Act(Action),
    /// What the drag in progress would do if it ended now.
    Drag(Option<Action>),
    EndDrag,
    Undo,
    Redo,
    Review,
    TurnTo(usize),
    Open(Game),
    /// Sends the position to the sum, as one more part or, if `true`, as its only one.
    SendToSum(bool),
    /// Plays the colouring by itself, or stops it.
    AutoStep(bool),
    Speed(f64),
    Cancel,
    Retry(Budget),
    ToggleTheme,
    Export,
    Help,
    KeyPointer,
    Clicker(Clicker),
    Lesson(LessonCommand),
    File(FileCommand),
    /// Turns to the panel of game graphs, with this game's graph on it.
    EditAsGraph,
    Copy {
        text: String,
        news: String,
    },
}

impl From<LessonCommand> for Command {
    fn from(command: LessonCommand) -> Self {
        Self::Lesson(command)
    }
}

impl From<FileCommand> for Command {
    fn from(command: FileCommand) -> Self {
        Self::File(command)
    }
}

impl From<Clicker> for Command {
    fn from(click: Clicker) -> Self {
        Self::Clicker(click)
    }
}

impl App {
    /// What the sessions on show hold that a gesture or a pointing depends on.
    fn lines_on_show(&self) -> Vec<(Game, Game)> {
        self.workspace
            .live_sessions()
            .iter()
            .map(|session| (session.start().clone(), session.game_state().game().clone()))
            .collect()
    }

    pub(super) fn carry_out(&mut self, context: &Context, commands: Vec<(usize, Command)>, pointed: SeatedPointing) {
        let drawn = self.lines_on_show();
        let mut changed = !commands.is_empty();
        for (seat, command) in commands {
            // A gesture means something only in the game it was made in.
            let is_stale = match &command {
                Command::Act(Action::Play(_) | Action::Board(..)) => self.lines_on_show().get(seat) != drawn.get(seat),
                Command::Drag(_) => {
                    self.lines_on_show().get(seat).map(|(start, _)| start) != drawn.get(seat).map(|(start, _)| start)
                }
                _ => false,
            };
            if !is_stale {
                self.obey(context, seat, command);
            }
        }
        changed |= self.let_time_pass(context);
        let pointed =
            if self.lines_on_show() == drawn { pointed } else { (pointed.0, Pointing { intent: None, ..pointed.1 }) };
        if changed {
            self.workspace.record();
            self.autosave();
        }
        if changed || pointed != self.pointed {
            context.request_repaint();
        }
        self.pointed = pointed;
    }

    fn at_session(&mut self, seat: usize, work: impl FnOnce(&mut GameSession)) {
        self.workspace.live_sessions_mut().get_mut(seat).map(work);
    }

    pub(super) fn let_go(&mut self) {
        self.boards.iter_mut().for_each(super::host::Host::let_go);
        self.workspace.live_sessions_mut().iter_mut().for_each(GameSession::end_drag);
    }

    pub(super) fn obey(&mut self, context: &Context, seat: usize, command: Command) {
        if !matches!(command, Command::Drag(_) | Command::EndDrag) {
            self.let_go();
            self.banner.dismiss();
        }
        if !matches!(command, Command::Speed(_) | Command::Act(Action::Board(_, Intent::Look(_)))) {
            self.stepper.stop();
        }
        match command {
            Command::Act(Action::Board(_, Intent::Refuse(cause))) => self.banner.tell(cause),
            Command::Act(Action::Board(_, Intent::Stroke(stroke))) if let Err(cause) = stroke.result => {
                self.banner.tell(cause.into())
            }
            Command::Act(Action::Board(_, Intent::Open(kind))) => self.ask_for_path(Purpose::Open, kind),
            Command::Act(Action::Board(_, Intent::Save(kind))) => self.ask_for_path(Purpose::Save, kind),
            Command::Act(action) => self.at_session(seat, |session| session.apply(action)),
            Command::Drag(action) => self.at_session(seat, |session| session.drag(action)),
            Command::EndDrag => self.at_session(seat, GameSession::end_drag),
            Command::Undo => self.at_session(seat, GameSession::undo),
            Command::Redo => self.at_session(seat, GameSession::redo),
            Command::Review => self.at_session(seat, GameSession::review),
            Command::TurnTo(index) => self.workspace.turn_to(index),
            Command::Open(game) => {
                self.banner.tell_what_was_read(&game);
                if self.workspace.open_lesson_on_show().is_some() {
                    self.at_session(seat, |session| session.what_if(game));
                } else {
                    self.workspace.open(game);
                }
            }
            Command::SendToSum(afresh) => {
                if let Err(cause) = self.workspace.send_to_sum(afresh) {
                    self.banner.tell(format!(
                        "This game cannot be added to the sum. {}.",
                        capitalised(cause.trim_end_matches('.'))
                    ));
                }
            }
            Command::AutoStep(true) => self.stepper.start(context),
            Command::AutoStep(false) => {}
            Command::Speed(speed) => self.stepper.speed = speed,
            Command::Cancel => self.answers.cancel(),
            Command::Retry(budget) => self.answers.retry(budget),
            Command::ToggleTheme => style::toggle_theme(context),
            Command::Export => self.export.open(context, None, &self.workspace),
            Command::File(command) => self.obey_file(context, command),
            Command::EditAsGraph => match graphs::as_game_graph(self.game_state().game()) {
                Ok(game) => self.obey(context, seat, Command::Open(game)),
                Err(cause) => self.fail(&cause),
            },
            Command::Copy { text, news } => {
                context.copy_text(text);
                self.banner.tell(news);
            }
            Command::KeyPointer => {
                key_pointer::start(context);
                self.banner.tell(key_pointer::ADVICE.into());
            }
            Command::Help => self.help_open = true,
            Command::Clicker(click) => self.obey_clicker(context, click),
            Command::Lesson(command) => self.obey_lesson(context, command),
        }
    }

    /// The computer's turn, a review, and a colouring that plays by itself. Returns whether anything changed.
    fn let_time_pass(&mut self, context: &Context) -> bool {
        let now = context.input(|input| input.time);
        let mut changed = self.stepper.tick(context, &mut self.workspace, &self.answers);
        for session in self.workspace.live_sessions_mut() {
            match session.tick(&self.answers, now) {
                Tick::Idle => {}
                Tick::Wait(seconds) => context.request_repaint_after_secs(seconds as f32),
                Tick::Changed => {
                    self.boards.iter_mut().for_each(super::host::Host::let_go);
                    changed = true;
                }
                Tick::NoSlip => {
                    self.banner.tell("Nowhere: you never had a winning move. Swap who starts.".into());
                    changed = true;
                }
            }
        }
        changed
    }
}
