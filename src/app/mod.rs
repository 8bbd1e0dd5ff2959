//! The desktop window: its panels, dialogs and commands.

mod areas;
mod background;
mod banner;
mod bars;
mod board_area;
mod bottom_bar;
mod caption_card;
mod commands;

mod export;
mod figure_view;
mod files;
mod frame;
mod game_line;
mod game_list;
mod help;
mod history;
mod key_pointer;
mod keys;
mod launch;
mod lesson;

mod opponent;
mod path_prompt;
mod play_row;
mod preferences;
mod present;
mod rule_editor;
mod side_panel;
mod slide_view;
mod stepper;
mod sum_panel;
mod toolbar;
mod top_bar;
mod turn_row;
mod welcome;

use crate::lesson::Workspace;
use crate::lesson::file::Lesson;
use crate::lesson::step::MOST_GAMES;
use crate::session::GameState;
use crate::solver::{Answers, Budget, Game};
use crate::widgets::{self, style};
use banner::Banner;
use egui::{Context, Ui};
use export::ExportDialog;
use figure_view::FigureView;
use frame::{FrameContext, SessionPointing};
use game_line::GameLine;
pub use launch::{alert, launch};
use std::path::PathBuf;
use welcome::Welcome;

/// What the window opens on.
#[derive(Default)]
pub struct LaunchOptions {
    pub game: Option<Game>,
    pub lesson: Option<(Lesson, PathBuf)>,
    pub rule_file: Option<PathBuf>,
    pub present: bool,
    pub budget: Budget,
    /// Where work is autosaved. Without it, none is.
    pub state_folder: Option<PathBuf>,
    /// Whether to ask the desktop to keep the screen on while presenting.
    pub keeps_screen_awake: bool,
    pub is_first_launch: bool,
}

pub struct App {
    workspace: Workspace,
    answers: Answers,
    pointed: SessionPointing,
    /// The board of each session on show.
    boards: [FigureView; MOST_GAMES],
    table: FigureView,
    game_line: GameLine,
    banner: Banner,
    export: ExportDialog,
    files: files::Files,
    stepper: stepper::Stepper,
    lessons: lesson::Lessons,
    presentation: present::Presentation,
    help: Option<help::HelpPage>,
    /// Whether the first things to try are pointed out.
    welcome: Welcome,
}

impl App {
    pub fn new(context: &Context, opening: LaunchOptions) -> Self {
        style::install(context);
        let waker = context.clone();
        let mut app = Self {
            workspace: Workspace::new("wythoff"),
            answers: Answers::in_background(opening.budget, move || waker.request_repaint()),
            pointed: SessionPointing::default(),
            boards: Default::default(),
            table: FigureView::default(),
            game_line: GameLine::default(),
            banner: Banner::default(),
            export: ExportDialog::default(),
            files: files::Files::default(),
            stepper: stepper::Stepper::default(),
            lessons: lesson::Lessons::default(),
            presentation: present::Presentation::default(),
            help: None,
            welcome: if opening.is_first_launch { Welcome::Due } else { Welcome::Over },
        };
        app.presentation.keeps_screen_awake = opening.keeps_screen_awake;
        app.restore_and_open(context, opening);
        app
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// The state of the first session on show. On a scene without a game, it is that of the current game.
    pub fn game_state(&self) -> &GameState {
        self.workspace.live_sessions().first().map_or(self.workspace.game_state(), |session| session.game_state())
    }

    /// The first board, as it was last drawn.
    pub fn board(&self) -> &crate::kit::InteractiveFigure {
        self.boards[0].picture()
    }

    /// Applies an action to the first session on show, as a widget would.
    pub fn act(&mut self, action: crate::session::Action) {
        self.with_session(0, |session| session.apply(action));
    }

    /// The first session on show, as its board was last drawn.
    pub fn renderer(&self) -> Option<crate::session::Renderer<'_>> {
        FrameContext::new(&self.workspace, &self.answers, &self.pointed, self.presentation.presenting).renderer_at(0)
    }

    pub fn is_presenting(&self) -> bool {
        self.presentation.presenting
    }

    /// Whether a solve, an export or the reading of a file is running in the background.
    pub fn is_busy(&self) -> bool {
        self.answers.is_busy() || self.export.is_busy() || self.files.is_reading()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        // A drag relies on the layout that it began with, so a resize cancels it.
        if widgets::has_changed(ui, "window", ui.max_rect()) {
            self.cancel_drag();
        }
        let mut frame = FrameContext::new(&self.workspace, &self.answers, &self.pointed, self.presentation.presenting);
        if self.help.is_none() && !self.export.is_open() && !self.files.is_asking() && !self.lessons.is_asking() {
            present::read_clicker(ui, &self.presentation, &mut frame);
            keys::read(ui, self.presentation.presenting, &mut frame);
        }
        if self.presentation.presenting {
            present::show(ui, &mut self.presentation, &mut self.boards, &mut self.game_line, &mut frame);
        } else {
            let areas = areas::Areas::of(
                ui.max_rect(),
                self.workspace.open_lesson().is_some(),
                self.workspace.open_lesson_on_show().is_some(),
            );
            areas.paint(ui);
            top_bar::show(ui, &areas, &mut self.game_line, &mut frame);
            game_list::show(ui, areas.list, &self.lessons, &mut frame);
            if let Some(open_lesson) = self.workspace.open_lesson_on_show() {
                lesson::show_scene(ui, &areas, open_lesson, &self.lessons, &mut self.boards, &mut frame);
            } else {
                let [board, ..] = &mut self.boards;
                // Tab follows this order.
                let has_scale = toolbar::show(ui, areas.toolbar, board.picture(), &mut frame);
                let rest = rule_editor::show(ui, areas.board, &mut frame);
                let rest = bars::show(ui, rest, board.picture(), &mut frame);
                board_area::show(ui, rest, board, &mut frame);
                turn_row::show(ui, areas.turn_row, board.picture().hint, &mut frame);
                side_panel::show(
                    ui,
                    areas.side,
                    &mut self.table,
                    board.picture().abridged,
                    &mut self.welcome,
                    &mut frame,
                );
                bottom_bar::show(ui, areas.bottom, board.picture(), has_scale, &self.stepper, &mut frame);
            }
            lesson::show_strip(ui, areas.strip, &self.lessons, &mut frame);
            // A notice covers the legend, unless the controls of a colouring are there.
            let is_free = areas.bottom.height() > 0.0 && frame.game_state().step().is_none();
            self.banner.show(
                ui,
                if is_free { bottom_bar::room_for_a_notice(areas.bottom) } else { areas.turn_row },
                self.lessons.offer(),
                &mut frame,
            );
            let notice =
                self.export.show(ui, board_area::figure_size(areas.board), self.boards[0].picture(), &mut frame);
            if let Some(notice) = notice.or_else(|| self.lessons.news()) {
                self.banner.tell(notice);
                ui.ctx().request_repaint();
            }

            help::show(ui, &mut self.help, &mut frame);
        }
        self.files.show(ui, &mut frame);
        self.lessons.set_window_title(ui, &frame);
        if !self.files.is_asking() {
            self.lessons.ask_about_changes(ui, &mut frame);
        }
        present::show_presenters_window(ui.ctx(), &self.presentation, &mut frame);
        slide_view::solve_ahead(&frame);
        if let Some(tip) = key_pointer::place(ui.ctx()) {
            present::draw_pointer(ui, tip, self.presentation.presenting);
        }

        let (commands, pointed) = frame.finish();
        self.run_commands(ui.ctx(), commands, pointed);
        self.answers.end_frame();
    }
}

impl eframe::App for App {
    /// Unlike `ui`, this is also called while the window is minimised.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.guard_closing(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
