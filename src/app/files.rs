//! Opening, saving, dropping and pasting files: lessons, rules and graphs.

use super::App;
use super::background::BackgroundTask;
use super::commands::Command;
use super::frame::FrameContext;
use super::lesson::Replacement;
use super::path_prompt::{PathPrompt, PathPurpose, PromptReply, usual_folder};
use crate::catalog::{self, graphs, rule_files};
use crate::kit::{FileKind, PartState};
use crate::kit::{Intent, StateChange};
use crate::language::LONGEST_FILE;
use crate::network::{self, Network};
use crate::session::Action;
use crate::solver::Game;
use crate::text::{abridged, capitalised, files};
use egui::{Context, Event, Ui};
use std::path::{Path, PathBuf};

/// A graph with more nodes and edges than this keeps its file's name. A smaller one is written out in the game text.
const MOST_WRITTEN_OUT: usize = 2000;

pub enum FileCommand {
    Ask(PathPurpose, FileKind),
    Open(FileKind, PathBuf),
    Save(FileKind, PathBuf),
    Cancel,
    /// A graph or game text, pasted on a board that is a graph.
    Paste(String),
    GraphRead(Result<Network, String>),
}

#[derive(Default)]
pub struct Files {
    prompt: Option<(PathPrompt, FileKind)>,
    reading_graph: BackgroundTask<Result<Network, String>>,
    /// The rule file last opened or saved.
    last_rules: Option<PathBuf>,
}

fn kind_of(path: &Path) -> FileKind {
    if files::extension_of(path) == "rule" {
        FileKind::Rules
    } else if network::file::has_usual_extension(path) {
        FileKind::Graph
    } else {
        FileKind::Lesson
    }
}

/// The dialog's title and its note.
fn wording(purpose: PathPurpose, kind: FileKind) -> (&'static str, &'static str) {
    const LESSON: &str = "A lesson is a .toml file.";
    const RULES: &str = "A rule file is plain text, and its name ends in .rule.";
    match (purpose, kind) {
        (PathPurpose::Open, FileKind::Lesson) => ("Open a lesson", LESSON),
        (PathPurpose::Save, FileKind::Lesson) => ("Save the lesson as", LESSON),
        (PathPurpose::Open, FileKind::Rules) => ("Open rules", RULES),
        (PathPurpose::Save, FileKind::Rules) => ("Save the rules", RULES),
        (PathPurpose::Open, FileKind::Graph) => (
            "Open a graph",
            // Wayland tells a window of no dropped file.
            if std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty()) {
                "DOT, graph6, JSON, or a list of edges such as a CSV file. A graph can also be pasted."
            } else {
                "DOT, graph6, JSON, or a list of edges such as a CSV file. A graph can also be pasted, or dropped on the window."
            },
        ),
        (PathPurpose::Save, FileKind::Graph) => {
            ("Save the graph as DOT", "Its points and edges, for Graphviz and other programs.")
        }
    }
}

impl Files {
    pub fn is_asking(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn is_reading(&self) -> bool {
        self.reading_graph.is_running()
    }

    pub fn close_prompt(&mut self) {
        self.prompt = None;
    }

    /// Shows the dialog, if one is open, and takes what is dropped or pasted.
    pub fn show(&mut self, ui: &Ui, frame: &mut FrameContext) {
        // A file that is dropped beside an open dialog for saving must not close it.
        let is_saving = self.prompt.as_ref().is_some_and(|(prompt, _)| prompt.purpose() == PathPurpose::Save);
        if !is_saving
            && let Some(path) = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            frame.command(FileCommand::Open(kind_of(&path), path));
        }
        let pasted = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        if let Some(text) = ui.input(|input| input.events.iter().find_map(pasted))
            && frame.game_state().game().lone_part().and_then(catalog::network).is_some()
            && !frame.renderer.presenting
            && !ui.ctx().text_edit_focused()
        {
            frame.command(FileCommand::Paste(text));
        }
        if let Some(read) = self.reading_graph.finished() {
            frame.command(FileCommand::GraphRead(read.unwrap_or(Err("the graph could not be read".into()))));
        }
        let Some((prompt, kind)) = &mut self.prompt else { return };
        let (title, note) = wording(prompt.purpose(), *kind);
        match prompt.show(ui, title, if self.reading_graph.is_running() { "Reading…" } else { note }, |_, _| {}) {
            Some(PromptReply::Chosen(path)) if prompt.purpose() == PathPurpose::Open => {
                frame.command(FileCommand::Open(*kind, path))
            }
            Some(PromptReply::Chosen(path)) => frame.command(FileCommand::Save(*kind, path)),
            Some(PromptReply::Cancelled) => frame.command(FileCommand::Cancel),
            None => {}
        }
    }
}

impl App {
    pub(super) fn run_file_command(&mut self, context: &Context, command: FileCommand) {
        if let Err(cause) = self.try_file_command(context, command) {
            self.fail(&cause);
        }
    }

    /// Reports an error in the file dialog if one is open, and otherwise in the banner.
    pub(super) fn fail(&mut self, cause: &str) {
        match &mut self.files.prompt {
            Some((prompt, _)) => prompt.fail(cause),
            None => self.banner.tell(format!("{}.", capitalised(cause))),
        }
    }

    fn try_file_command(&mut self, context: &Context, command: FileCommand) -> Result<(), String> {
        match command {
            FileCommand::Ask(purpose, kind) => self.ask_for_path(purpose, kind),
            FileCommand::Cancel => {
                self.files.prompt = None;
                self.files.reading_graph = BackgroundTask::default();
                self.lessons.stop_waiting();
            }
            FileCommand::Open(FileKind::Lesson, path) => self.ask_then_replace(context, Replacement::File(path)),
            FileCommand::Save(FileKind::Lesson, path) => self.save_lesson(context, Some(path)),
            FileCommand::Open(FileKind::Rules, path) => {
                let (game, state) = self.read_rules(path)?;
                self.workspace.turn_to(catalog::family_of(&game.parts[0]));
                if state.board.has_mistake() {
                    // The rules that are on the board stay behind the text, until it is mended.
                    self.act(Action::Board(0, Intent::Arrange(StateChange { view: None, board: Some(state.board) })));
                    return Ok(());
                }
                self.act(Action::SetUp(game.with_play_if_allowed(self.game_state().game().play), vec![state]));
            }
            FileCommand::Save(FileKind::Rules, path) => {
                let text = self
                    .game_state()
                    .parts_with_states()
                    .find_map(|(part, state)| rule_files::text_to_save(part, state));
                self.write(&path, &text.ok_or("there are no rules on the board")?)?;
                self.files.last_rules = Some(path);
            }
            FileCommand::Open(FileKind::Graph, path) => {
                self.files.reading_graph = BackgroundTask::start(context, move || read_graph(&path))
            }
            FileCommand::Save(FileKind::Graph, path) => {
                self.write(&path, &graphs::as_dot(self.game_state().game())?)?
            }
            FileCommand::Paste(text) if is_game_text(&text) => {
                let game = catalog::read(&text).map_err(|error| format!("in what was pasted: {}", error.cause))?;
                self.run_command(context, 0, Command::Open(game));
            }
            FileCommand::Paste(text) => {
                let read =
                    move || network::file::read(&text, "").map_err(|error| format!("in what was pasted: {error}"));
                self.files.reading_graph = BackgroundTask::start(context, read);
            }
            FileCommand::GraphRead(network) => {
                let game = graphs::game_on(self.game_state().game(), network?)?;
                self.files.prompt = None;
                self.run_command(context, 0, Command::Open(game));
            }
        }
        Ok(())
    }

    pub(super) fn ask_for_path(&mut self, purpose: PathPurpose, kind: FileKind) {
        let (folder, name, extensions): (_, _, &[&str]) = match kind {
            FileKind::Lesson => (self.lesson_folder(), self.workspace.lesson_file_name(), &["toml"]),
            FileKind::Rules => (usual_folder(), "my-game".into(), &["rule"]),
            FileKind::Graph => {
                (usual_folder(), "graph".into(), &["dot", "gv", "g6", "json", "adjlist", "csv", "tsv", "txt"])
            }
        };
        let prompt = match (purpose, kind, &self.files.last_rules) {
            (_, FileKind::Rules, Some(last)) => PathPrompt::new(purpose, last),
            (PathPurpose::Open, ..) => PathPrompt::new(purpose, &folder.join("")),
            (PathPurpose::Save, ..) => PathPrompt::for_new_file(&folder, &name, extensions[0]),
        };
        self.files.prompt = Some((prompt.listing(extensions), kind));
    }

    /// A file with a mistake opens too, so that the user can mend it in the editor.
    pub(super) fn read_rules(&mut self, path: PathBuf) -> Result<(Game, PartState), String> {
        let text =
            rule_files::read_file(&path).map_err(|error| format!("cannot read `{}`: {error}", path.display()))?;
        if text.len() > LONGEST_FILE {
            return Err(format!("rules can be at most {} kB long", LONGEST_FILE / 1000));
        }
        self.files.prompt = None;
        self.files.last_rules = Some(path);
        Ok(rule_files::open(&text))
    }

    fn write(&mut self, path: &Path, text: &str) -> Result<(), String> {
        files::write_atomically(path, text.as_bytes()).map_err(|error| format!("cannot save: {error}"))?;
        self.files.prompt = None;
        self.banner.tell(format!("Saved {}", path.display()));
        Ok(())
    }
}

fn read_graph(path: &Path) -> Result<Network, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let network = network::file::open(path).map_err(|error| format!("in `{}`: {error}", abridged(&name, 40)))?;
    let is_large = network.count() + network.edges().len() > MOST_WRITTEN_OUT;
    Ok(if is_large { network.in_file(&path.to_string_lossy(), path) } else { network })
}

/// Whether the text is one line that starts with a game's name. One typo is allowed, so that a misspelt game is not
/// read as a list of edges.
fn is_game_text(text: &str) -> bool {
    let word =
        text.trim_start().split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default().to_lowercase();
    let mut names = catalog::entries().flat_map(|entry| entry.names.iter().copied()).chain(["misere"]);
    let is_named =
        !text.contains('{') && names.any(|name| strsim::levenshtein(&word, name) <= usize::from(word.len() > 3));
    text.trim().lines().count() == 1 && (is_named || catalog::is_game_text(text))
}
