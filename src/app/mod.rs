//! The window. The only part of the program that knows egui.

mod banner;
mod board_area;
mod bottom_bar;
mod export_dialog;
mod game_line;
mod game_list;
mod help;
mod history;
mod host;
mod icons;
mod keys;
mod launch;
mod panels;
mod players;
mod side_panel;
mod style;
mod top_bar;
mod widgets;

pub use launch::launch;

use crate::boards::{Intent, Level, Pointing};
use crate::lesson::staging::Showing;
use crate::lesson::{Action, Stage, THINKING_TIME, Workspace, last_slip};
use crate::solver::{Answer, Answers, Budget, Game};
use banner::Banner;
use egui::{Context, Ui};
use export_dialog::ExportDialog;
use game_line::GameLine;
use host::Host;

/// What a widget asks of the window. Commands are carried out once the frame is drawn.
enum Command {
    Act(Action),
    /// What the drag in progress would do if it ended now.
    Drag(Option<Action>),
    EndDrag,
    Undo,
    Redo,
    TurnTo(usize),
    Open(Game),
    Review,
    Cancel,
    Retry(Budget),
    ToggleTheme,
    Export,
    Help,
}

/// What the widgets of one frame read, and where they leave what they ask for.
struct Frame<'a> {
    showing: Showing<'a>,
    workspace: &'a Workspace,
    commands: Vec<Command>,
    /// What is pointed at now; boards show it in the next frame.
    pointing: Pointing,
}

impl<'a> Frame<'a> {
    fn stage(&self) -> &'a Stage {
        self.showing.stage
    }

    fn insight(&self) -> crate::boards::Insight<'a> {
        self.showing.stage.insight(self.showing.answers)
    }

    fn act(&mut self, action: Action) {
        self.commands.push(Command::Act(action));
    }
}

pub struct App {
    workspace: Workspace,
    answers: Answers,
    pointing: Pointing,
    board: Host,
    table: Host,
    game_line: GameLine,
    banner: Banner,
    export: ExportDialog,
    help_open: bool,
    /// Whether "Where did I go wrong?" is waiting for answers.
    reviewing: bool,
    /// When the computer first had a move for this game.
    thinking: Option<(Game, f64)>,
}

impl App {
    pub fn new(context: &Context, game: Option<Game>, budget: Budget) -> Self {
        style::install(context);
        let waker = context.clone();
        Self {
            workspace: Workspace::new(game, "wythoff"),
            answers: Answers::in_background(budget, move || waker.request_repaint()),
            pointing: Pointing::default(),
            board: Host::default(),
            table: Host::default(),
            game_line: GameLine::default(),
            banner: Banner::default(),
            export: ExportDialog::default(),
            help_open: false,
            reviewing: false,
            thinking: None,
        }
    }

    pub fn stage(&self) -> &Stage {
        self.workspace.stage()
    }

    /// Whether any work is running behind the window.
    pub fn is_busy(&self) -> bool {
        self.answers.is_busy() || self.export.is_saving()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let desk = self.workspace.desk();
        let showing =
            Showing { stage: desk.stage(), start: desk.start(), pointing: &self.pointing, answers: &self.answers };
        let mut frame =
            Frame { showing, workspace: &self.workspace, commands: Vec::new(), pointing: Pointing::default() };
        if !self.help_open && !self.export.is_open() {
            keys::read(ui, &mut frame);
        }
        let areas = style::Areas::of(ui.max_rect());
        areas.paint(ui);
        top_bar::show(ui, &areas, &mut self.game_line, &mut frame);
        game_list::show(ui, areas.list, &mut frame);
        side_panel::show(ui, areas.side, &mut self.table, self.board.sketch().abridged, &mut frame);
        history::show(ui, areas.history, &mut frame);
        board_area::show(ui, areas.board, &mut self.board, &mut frame);
        bottom_bar::show(ui, areas.bottom, self.board.sketch(), &frame);
        self.banner.show(ui, areas.board, &mut frame);
        if let Some(notice) = self.export.show(ui, board_area::figure_size(areas.board), &frame) {
            self.banner.tell(notice);
        }
        help::show(ui, &mut self.help_open, frame.showing.answers.budget());

        let Frame { commands, pointing, .. } = frame;
        self.carry_out(ui.ctx(), commands, pointing);
        self.answers.end_frame();
    }

    fn carry_out(&mut self, context: &Context, commands: Vec<Command>, pointing: Pointing) {
        let drawn = self.stage().game().clone();
        let mut changed = !commands.is_empty();
        for command in commands {
            // A move is legal only in the game it was chosen in.
            let is_move = matches!(command, Command::Act(Action::Play(_) | Action::Board(_, Intent::Move(_))));
            let names_a_part = matches!(command, Command::Act(Action::Board(..)) | Command::Drag(_));
            if !((is_move || names_a_part && !self.workspace.desk().is_dragging()) && *self.stage().game() != drawn) {
                self.obey(context, command);
            }
        }
        changed |= self.review() | self.let_computer_move(context);
        let pointing = if *self.stage().game() == drawn { pointing } else { Pointing { intent: None, ..pointing } };
        if changed || pointing != self.pointing {
            context.request_repaint();
        }
        self.pointing = pointing;
    }

    fn obey(&mut self, context: &Context, command: Command) {
        if !matches!(command, Command::Drag(_) | Command::EndDrag) {
            self.board.let_go();
            self.banner.dismiss();
        }
        match command {
            Command::Act(action) => self.workspace.desk_mut().apply(action),
            Command::Drag(action) => self.workspace.desk_mut().drag(action),
            Command::EndDrag => self.workspace.desk_mut().end_drag(),
            Command::Undo => self.workspace.desk_mut().undo(),
            Command::Redo => self.workspace.desk_mut().redo(),
            Command::TurnTo(index) => self.workspace.turn_to(index),
            Command::Open(game) => self.workspace.open(game),
            Command::Review => {
                let level = self.stage().level().max(Level::Outcome);
                self.workspace.desk_mut().apply(Action::SetLevel(level));
                self.reviewing = true;
            }
            Command::Cancel => self.answers.cancel(),
            Command::Retry(budget) => self.answers.retry(budget),
            Command::ToggleTheme => style::toggle_theme(context),
            Command::Export => self.export.open(self.workspace.stage()),
            Command::Help => self.help_open = true,
        }
    }

    /// Goes back to the move that lost the game, once it is known. Returns whether anything changed.
    fn review(&mut self) -> bool {
        if !self.reviewing {
            return false;
        }
        match last_slip(self.stage(), self.stage().insight(&self.answers)) {
            Answer::Pending => return false,
            Answer::Done(Some(index)) => self.workspace.desk_mut().apply(Action::Revisit(index)),
            Answer::Done(None) => {
                self.banner.tell("Nowhere: you never had a winning move. Swap who starts, and try again.".into())
            }
            Answer::Hidden | Answer::Refused(_) => {}
        }
        self.reviewing = false;
        true
    }

    /// Returns whether the computer moved.
    fn let_computer_move(&mut self, context: &Context) -> bool {
        let stage = self.workspace.stage();
        let computer = stage.computer().filter(|_| stage.awaits_computer());
        let Some(chosen) = computer.and_then(|computer| computer.choice(stage, &self.answers)) else {
            self.thinking = None;
            return false;
        };
        let now = context.input(|input| input.time);
        self.thinking.take_if(|(game, _)| game != stage.game());
        let wait = self.thinking.get_or_insert_with(|| (stage.game().clone(), now)).1 + THINKING_TIME - now;
        if wait > 0.0 {
            context.request_repaint_after_secs(wait as f32);
            return false;
        }
        self.thinking = None;
        self.board.let_go();
        self.workspace.desk_mut().reply(chosen);
        true
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
