//! Opening, pasting and saving graphs.

use super::background::Background;
use super::commands::Command;
use super::frame::Frame;
use super::path_prompt::{PathPrompt, Purpose, Reply, usual_folder};
use crate::catalog::{self, graphs, kind_of};
use crate::games::game_graph::rules::GameGraph;
use crate::kit::{Drawing, Intent};
use crate::network::{Network, file};
use crate::session::Action;
use crate::solver::{Game, Part, Play};
use crate::text::{abridged, capitalised, files};
use crate::widgets;
use egui::{Context, Ui};
use std::path::{Path, PathBuf};

pub enum GraphCommand {
    Ask(Purpose),
    Open(PathBuf),
    Paste(String),
    /// Turns to the panel of game graphs, with this game's graph on it.
    Edit,
}

#[derive(Default)]
pub struct GraphFiles {
    prompt: Option<(PathPrompt, Purpose)>,
    reading: Background<Result<Network, String>>,
}

fn is_on_a_graph(game: &Game) -> bool {
    game.lone_part().is_some_and(|part| kind_of(part).network(part).is_some())
}

/// The buttons of a panel whose game is played on a graph.
pub fn buttons(ui: &mut Ui, frame: &mut Frame) {
    if !is_on_a_graph(frame.game_state().game()) {
        return;
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (name, purpose) in [("Open…", Purpose::Open), ("Save as DOT…", Purpose::Save)] {
            if widgets::button(ui, name).clicked() {
                frame.command(Command::Graph(GraphCommand::Ask(purpose)));
            }
        }
        if widgets::button(ui, "Tidy").on_hover_text("Lay the graph out afresh.").clicked() {
            frame.act(Action::Board(
                0,
                Intent::Arrange(Drawing {
                    marks_second: frame.game_state().drawings()[0].marks_second,
                    ..Drawing::default()
                }),
            ));
        }
    });
}

impl GraphFiles {
    pub fn is_open(&self) -> bool {
        self.prompt.is_some()
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_running()
    }

    /// Returns the game to turn to, if there is one.
    pub fn obey(&mut self, context: &Context, command: GraphCommand, game: &Game) -> Result<Option<Game>, String> {
        let folder = usual_folder();
        match command {
            GraphCommand::Ask(Purpose::Open) => {
                self.prompt = Some((PathPrompt::new(Purpose::Open, &folder.join("")), Purpose::Open))
            }
            GraphCommand::Ask(Purpose::Save) => {
                self.prompt = Some((PathPrompt::for_new_file(&folder, "graph", "dot"), Purpose::Save))
            }
            GraphCommand::Open(path) => self.reading = Background::start(context, move || open(&path)),
            GraphCommand::Paste(text) => {
                let first_word =
                    text.trim_start().split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
                let is_a_name = |name: &&str| {
                    strsim::levenshtein(&first_word.to_lowercase(), name) <= usize::from(first_word.len() > 3)
                };
                let names = catalog::kinds().flat_map(|kind| kind.names().iter().copied()).chain(["misere"]);
                if !text.contains('{') && text.trim().lines().count() == 1 && { names }.any(|name| is_a_name(&name)) {
                    return catalog::read(&text)
                        .map(Some)
                        .map_err(|error| format!("in what was pasted: {}", error.cause));
                }
                self.reading = Background::start(context, move || {
                    file::read(&text, "").map_err(|error| format!("in what was pasted: {error}"))
                });
            }
            GraphCommand::Edit => return graphs::as_game_graph(game).map(Some),
        }
        Ok(None)
    }

    /// Also takes what is pasted. Returns news for the user.
    pub fn show(&mut self, ui: &Ui, frame: &mut Frame) -> Option<String> {
        let game = frame.game_state().game();
        let pasted = |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
        if is_on_a_graph(game)
            && frame.workspace.open_lesson_on_show().is_none()
            && !ui.ctx().text_edit_focused()
            && let Some(text) = ui.input(|input| input.events.iter().find_map(pasted))
        {
            frame.command(Command::Graph(GraphCommand::Paste(text)));
        }
        let mut problem = None;
        match self.reading.finished().map(|read| {
            read.unwrap_or(Err("the graph could not be read".into())).and_then(|network| on_graph(game, network))
        }) {
            Some(Ok(opened)) => {
                self.prompt = None;
                frame.command(Command::Open(opened));
            }
            Some(Err(cause)) => problem = Some(cause),
            None => {}
        }
        let Some((prompt, purpose)) = &mut self.prompt else {
            return problem.map(|cause| format!("{}.", capitalised(&cause)));
        };
        problem.into_iter().for_each(|cause| prompt.fail(&cause));
        let (title, note) = match purpose {
            Purpose::Open if self.reading.is_running() => ("Open a graph", "Reading…"),
            Purpose::Open => (
                "Open a graph",
                "DOT, graph6, JSON, or a list of edges such as a CSV file. A graph can also be pasted, or dropped on the window.",
            ),
            Purpose::Save => ("Save the graph as DOT", "Its points and edges, for Graphviz and other programs."),
        };
        match (prompt.show(ui, title, note, |_, _| {})?, *purpose) {
            (Reply::Cancelled, _) => *self = Self::default(),
            (Reply::Chosen(path), Purpose::Open) => frame.command(Command::Graph(GraphCommand::Open(path))),
            (Reply::Chosen(path), Purpose::Save) => {
                match graphs::as_dot(game).and_then(|dot| {
                    files::write_whole(&path, dot.as_bytes()).map_err(|error| format!("cannot save: {error}"))
                }) {
                    Ok(()) => return self.prompt.take().map(|_| format!("Saved {}", path.display())),
                    Err(cause) => prompt.fail(&cause),
                }
            }
        }
        None
    }
}

/// A small graph is written out in the game text, where it can be edited. A large one keeps its file's name.
fn open(path: &Path) -> Result<Network, String> {
    const MOST_WRITTEN_OUT: usize = 2000;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let network = file::open(path).map_err(|error| format!("in `{}`: {error}", abridged(&name, 40)))?;
    Ok(if network.count() + network.edges().len() > MOST_WRITTEN_OUT {
        network.in_file(&path.to_string_lossy(), path)
    } else {
        network
    })
}

/// The game on show on another graph, or failing that a token on it. A file is in normal play wherever it is opened.
fn on_graph(game: &Game, network: Network) -> Result<Game, String> {
    match game.lone_part().and_then(|part| kind_of(part).on_network(part, network.clone())) {
        Some(part) => Ok(Game::of(part?, Play::Normal)),
        None => Ok(Game::of(Part::new(GameGraph::new(network), 0), Play::Normal)),
    }
}
