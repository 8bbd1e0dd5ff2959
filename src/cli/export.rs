//! `nochance export`, which saves a figure, a table or a lesson's slides to a file.

use super::choices;
use super::failure::Failure;
use super::input::{Input, open_lesson};
use super::progress;
use crate::catalog::graphs;
use crate::export::Handout;
use crate::export::{self, AspectRatio, Format, Subject, TableKind, check_exportable, poster};
use crate::export::{PaperSize, Poster};
use crate::figure::{Size, Theme, png};
use crate::kit::lattice::Viewport;
use crate::kit::{Intent, ViewState, lattice};
use crate::kit::{Level, ViewKind};
use crate::lesson::Slide;
use crate::lesson::file::{Lesson, VIEWS};
use crate::lesson::step::{ColourStep, Step};
use crate::session::Action;
use crate::session::GameState;
use crate::solver::Region;
use crate::solver::{Answers, Budget};
use crate::text::{LARGEST, counted, files};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct ExportArgs {
    /// Game text, a graph or rule file, or a lesson file
    #[arg(required = true, allow_negative_numbers = true, value_name = "GAME | LESSON")]
    game: Vec<String>,
    /// The file to write: .svg, .png, .pdf, .tex, .xlsx or .csv for a table, or .dot for the graph
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, value_enum, default_value = "light")]
    theme: FigureTheme,
    /// The board alone, without heading, table and legend
    #[arg(long)]
    bare: bool,
    /// The room for the board, in points [default: 860x620]
    #[arg(long, value_name = "WxH", value_parser = board_size)]
    size: Option<Size>,
    /// A heading in place of the verdict
    #[arg(long, value_name = "TEXT", conflicts_with = "bare")]
    title: Option<String>,
    /// Fill a sheet of this size
    #[arg(long, value_parser = choices::poster_paper(), ignore_case = true, conflicts_with = "size")]
    paper: Option<PaperSize>,
    /// Leave out the token and its moves
    #[arg(long)]
    no_token: bool,
    /// The width of a PNG
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(i64::from(*png::SIDES.start())..))]
    width: Option<u32>,
    /// TeX to \input, rather than a whole document
    #[arg(long)]
    fragment: bool,
    /// A table in place of the figure, as .xlsx, .csv or .tex
    #[arg(long, value_parser = choices::listing())]
    table: Option<TableKind>,
    /// One scene of a lesson, counted from 1, in place of the whole deck
    #[arg(long, value_name = "N", help_heading = "Lessons")]
    scene: Option<usize>,
    /// The scene after this many clicks [default: all]
    #[arg(long, value_name = "N", help_heading = "Lessons")]
    click: Option<usize>,
    /// The shape of a slide
    #[arg(long, value_parser = choices::shape(), default_value = "16:9", help_heading = "Lessons")]
    shape: AspectRatio,
    /// Each scene's last slide, six to a page, in place of the deck
    #[arg(long, help_heading = "Lessons", conflicts_with_all = ["scene", "click", "bare", "title", "no_token", "table", "fragment"])]
    handout: bool,
    /// Put the presenter's notes into a Beamer deck or a handout
    #[arg(long, help_heading = "Lessons")]
    notes: bool,
    #[command(flatten, next_help_heading = "What is shown")]
    shown: DisplayArgs,
}

#[derive(clap::Args)]
struct DisplayArgs {
    /// How much of the answer [default: outcome, or as the scene has it]
    #[arg(long, value_enum)]
    show: Option<ShowLevel>,
    /// The colouring after this many steps
    #[arg(long, value_name = "N")]
    step: Option<u64>,
    /// Which picture of the game
    #[arg(long, value_parser = views())]
    view: Option<ViewKind>,
    /// An explanation to draw, perhaps with its stage, as in "binary 2"; may be repeated
    #[arg(long, value_name = "NAME")]
    overlay: Vec<String>,
    /// The part of a lattice: its side in cells, or both sides as in 940x700, perhaps after its bottom left corner
    #[arg(long, value_name = "[X,Y,]CELLS", value_parser = window)]
    window: Option<ViewState>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ShowLevel {
    Hide,
    Outcome,
    Values,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FigureTheme {
    Light,
    Dark,
    /// Black and white, told apart by shape
    Print,
}

impl From<FigureTheme> for Theme {
    fn from(colours: FigureTheme) -> Self {
        [Self::Light, Self::Dark, Self::Print][colours as usize]
    }
}

fn views() -> impl TypedValueParser<Value = ViewKind> {
    let named = |name: String| {
        VIEWS.iter().find(|(known, _)| *known == name).map(|&(_, view_kind)| view_kind).unwrap_or_default()
    };
    PossibleValuesParser::new(VIEWS.map(|(name, _)| name)).map(named)
}

fn board_size(text: &str) -> Result<Size, String> {
    let side = |side: &str| side.trim().parse::<u32>().ok().filter(|side| (200..=3000).contains(side)).map(f64::from);
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)));
    size.ok_or("write a width and a height from 200 to 3000, as in 860x620".into())
}

fn window(text: &str) -> Result<ViewState, String> {
    let number = |number: &str| number.trim().parse().ok().filter(|&number| number <= LARGEST);
    let read = || {
        let (corner, size) = text.rsplit_once(',').unwrap_or(("0,0", text));
        let [x, y] = corner.split(',').collect_array()?.map(number);
        let (x, y) = (x?, y?);
        Some(match size.split_once(['x', 'X', '×']) {
            Some(sides) => {
                let [across, up] = <[&str; 2]>::from(sides)
                    .map(|side| number(side).filter(|side| (1..=Viewport::MOST_CELLS).contains(side)));
                lattice::showing(&ViewState::default(), &Region::exact(x..x + across?, y..y + up?))
            }
            None => ViewState {
                viewport: Some(Viewport { corner: [x, y], ..Viewport::from_origin(number(size)? as f64) }),
                ..ViewState::default()
            },
        })
    };
    read().ok_or("write a number of cells or two sides, perhaps after a corner, as in 30, 940x700 or 100,160,30".into())
}

impl DisplayArgs {
    fn step(&self) -> Step {
        Step {
            show: self.show.map(|show| [Level::Hide, Level::Outcome, Level::Values][show as usize]),
            colour: self.step.map(ColourStep::Steps),
            view: self.view,
            overlays: Some(self.overlay.clone()).filter(|overlays| !overlays.is_empty()),
            window: self.window.as_ref().map(|view| view.viewport),
            ..Step::default()
        }
    }
}

pub fn save(export: &export::Export, path: &Path, budget: Budget) -> Result<(), Failure> {
    let remarks = progress::with_progress(|watch| {
        let mut answers = Answers::watched(budget, watch);
        export.save(path, &mut answers).and_then(|()| export.remarks(&answers))
    })?;
    Ok(remarks.iter().try_for_each(|remark| writeln!(std::io::stderr(), "nochance: {remark}"))?)
}

impl ExportArgs {
    pub fn run(&self, budget: Budget) -> Result<(), Failure> {
        self.check_output_is_not_input()?;
        if ["dot", "gv"].contains(&files::extension_of(&self.output).as_str()) {
            let dot = graphs::as_dot(&Input::of(&self.game).game()?).map_err(Failure::TooLarge)?;
            let unwritable = |cause| export::ExportError::Unwritable(self.output.clone(), cause);
            return Ok(files::write_atomically(&self.output, dot.as_bytes()).map_err(unwritable)?);
        }
        let format = Format::of(&self.output, Format::ALL)
            .map_err(|error| Failure::Request(format!("{error}, or in .dot for the graph")))?;
        self.check_flags(format)?;
        let subject = self.subject(format)?;
        if self.notes && !self.handout && !(format == Format::Tex && matches!(subject, Subject::Deck { .. })) {
            return Err(Failure::Request("--notes is for a whole lesson, as a .tex file or with --handout".into()));
        }
        save(
            &export::Export { subject, theme: self.theme.into(), pixels_wide: self.width, is_fragment: self.fragment },
            &self.output,
            budget,
        )
    }

    /// Refuses to overwrite the game's own file, which can happen because `.csv` and `.dot` are both read and written.
    fn check_output_is_not_input(&self) -> Result<(), Failure> {
        let Ok(output) = self.output.canonicalize() else { return Ok(()) };
        let text = self.game.join(" ");
        let is_output =
            |word: &str| Path::new(word.trim().trim_matches('"')).canonicalize().is_ok_and(|named| named == output);
        if text.split(['(', ')', ';']).chain([&*text]).any(is_output) {
            return Err(Failure::Request(format!(
                "the game is read from `{}`: write to another file",
                self.output.display()
            )));
        }
        Ok(())
    }

    fn is_poster(&self) -> bool {
        self.title.is_some() || self.paper.is_some() || self.no_token
    }

    /// Refuses flags that would otherwise be silently ignored.
    fn check_flags(&self, format: Format) -> Result<(), Failure> {
        let (is_table, is_hidden) =
            (self.table.is_some() || format.is_spreadsheet(), matches!(self.shown.show, Some(ShowLevel::Hide)));
        let clashes = [
            (self.width.is_some() && format != Format::Png, "--width is for a .png file"),
            (
                self.paper.is_some() && !self.handout && !matches!(format, Format::Pdf | Format::Png),
                "--paper is for a .pdf or .png file",
            ),
            (is_table && self.is_poster(), "--title, --paper and --no-token are for a figure"),
            (self.fragment && format != Format::Tex, "--fragment is for a .tex file"),
            (
                is_table && (is_hidden || self.shown.step.is_some()),
                "a table always holds the answers, so it takes no --show hide and no --step",
            ),
            (
                is_hidden && self.shown.step.is_some(),
                "--step shows answers, and --show hide hides them: give one of the two",
            ),
        ];
        clashes
            .into_iter()
            .find(|(clashes, _)| *clashes)
            .map_or(Ok(()), |(_, cause)| Err(Failure::Request(cause.into())))
    }

    fn subject(&self, format: Format) -> Result<Subject, Failure> {
        let (step, is_table) = (self.shown.step(), self.table.is_some() || format.is_spreadsheet());
        let input = Input::of(&self.game);
        let lesson = if let Input::Lesson(path) = &input { Some(open_lesson(path)?) } else { None };
        if self.handout {
            let lesson = lesson.filter(|_| step == Step::default() && Format::DOCUMENTS.contains(&format));
            let lesson = lesson
                .ok_or(Failure::Request("--handout is for a whole lesson as it is, to a .pdf or .tex file".into()))?;
            let paper =
                Some(self.paper.unwrap_or_default()).filter(|paper| matches!(paper, PaperSize::A4 | PaperSize::Letter));
            let paper = paper.ok_or(Failure::Request("a handout is on a4 or letter paper".into()))?;
            return Ok(Subject::Handout(Handout { lesson, paper, has_notes: self.notes }));
        }
        let wants_one = self.click.is_some()
            || self.bare
            || self.is_poster()
            || is_table
            || step != Step::default()
            || !Format::DOCUMENTS.contains(&format);
        let mut slide = match &lesson {
            Some(lesson) if self.scene.is_none() && !wants_one && !self.fragment => {
                return Ok(Subject::Deck { lesson: lesson.clone(), shape: self.shape, has_notes: self.notes });
            }
            Some(lesson) => self.slide_of(lesson)?,
            None if self.scene.or(self.click).is_some() => {
                return Err(Failure::Request("--scene and --click are for a lesson file".into()));
            }
            None => Slide { states: vec![GameState::new(input.game()?, Vec::new())], ..Slide::default() },
        };
        if step != Step::default() {
            step.apply(&mut slide).map_err(|error| Failure::Request(error.cause))?;
        }
        if let Some(extent) = self.shown.window.as_ref().and_then(|view| view.extent) {
            for state in &mut slide.states {
                let view = ViewState { extent: Some(extent), ..state.part_states()[0].view.clone() };
                state.apply(Action::Board(0, Intent::Look(view.into())));
            }
        }
        if lesson.is_some() && !self.bare && !self.is_poster() && !is_table {
            return Ok(Subject::Slide(slide, self.shape));
        }
        if slide.states.len() > 1 {
            return Err(Failure::Request(
                "this scene has several games: export it as a slide, or one game by its text".into(),
            ));
        }
        let state = slide.states.get(slide.focus).cloned().ok_or(Failure::Request("this scene has no game".into()))?;
        let board = self.size.unwrap_or(poster::USUAL_BOARD);
        Ok(if is_table {
            Subject::Table { state, board, listing: self.table }
        } else {
            Subject::Figure(Poster {
                state,
                board,
                is_bare: self.bare,
                title: self.title.clone(),
                paper: self.paper,
                hides_token: self.no_token,
            })
        })
    }

    fn slide_of(&self, lesson: &Lesson) -> Result<Slide, Failure> {
        check_exportable(lesson)?;
        let scenes = counted(lesson.scenes.len() as u64, "scene", "scenes");
        let number = self.scene.or((lesson.scenes.len() == 1).then_some(1));
        let number = number.ok_or_else(|| {
            Failure::Request(format!(
                "the lesson has {scenes}: choose one with --scene. The whole deck is a .pdf or .tex file, with each scene shown as the lesson has it"
            ))
        })?;
        let scene = lesson
            .scenes
            .get(number.wrapping_sub(1))
            .ok_or_else(|| Failure::Request(format!("there is no scene {number}: the lesson has {scenes}")))?;
        match self.click.unwrap_or(scene.steps.len()) {
            click if click <= scene.steps.len() => Ok(scene.slide(click)),
            _ => Err(Failure::Request(format!(
                "scene {number} has {}",
                counted(scene.steps.len() as u64, "click", "clicks")
            ))),
        }
    }
}
