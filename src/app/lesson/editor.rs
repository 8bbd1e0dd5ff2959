//! The panel beside a scene: buttons to step through it and, on request, an editor for its notes and steps.

use super::reordering::List;
use super::reordering::dropped_on;
use super::{LessonCommand, Lessons};
use crate::app::frame::FrameContext;
use crate::app::present::ClickerCommand;
use crate::catalog;
use crate::figure::{Ink, TextStyle};
use crate::kit::Level;
use crate::lesson::file::{Scene, SceneEdit, Severity};
use crate::lesson::step::{ColourStep, MOST_GAMES, Step};
use crate::lesson::{LessonEdit, LessonPosition, OpenLesson};
use crate::text::{abridged, capitalised};
use crate::widgets::Segments;
use crate::widgets::icons::{self, Icon};
use crate::widgets::style::PADDING;
use crate::widgets::{self, fields};
use egui::{Align, Layout, Rect, ScrollArea, TextEdit, Ui, vec2};

const MOST_PROBLEMS_LISTED: usize = 6;
pub const SCENE_TITLE: &str = "Scene title";
const LINE: &str = "Line revealed";
const CAPTION: &str = "Caption at this click";

#[derive(Clone, Copy, PartialEq)]
enum ScenePage {
    Steps,
    Notes,
    Homework,
}

fn awaited_field() -> egui::Id {
    egui::Id::unique("field to focus")
}

/// Puts the cursor in a field when it is next shown, with all of its text selected.
pub fn focus(context: &egui::Context, name: &'static str) {
    let pass = context.cumulative_pass_nr();
    context.data_mut(|data| data.insert_temp(awaited_field(), (name, pass)));
}

pub fn show(ui: &mut Ui, area: Rect, open_lesson: &OpenLesson, lessons: &Lessons, frame: &mut FrameContext) {
    widgets::within(ui, "scene panel", area.shrink(1.0), Layout::top_down(Align::Min), |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            egui::Frame::NONE.inner_margin(vec2(PADDING - 1.0, 12.0)).show(ui, |ui| {
                ui.set_width(area.width() - 2.0 * PADDING);
                navigation(ui, open_lesson, lessons, frame);
                match open_lesson.scene() {
                    Some(scene) if lessons.shows_private => scene_editor(ui, open_lesson, scene, frame),
                    _ => advice(ui, frame),
                }
                ui.add_space(8.0);
                problems(ui, open_lesson);
            });
        });
    });
}

fn navigation(ui: &mut Ui, open_lesson: &OpenLesson, lessons: &Lessons, frame: &mut FrameContext) {
    if !lessons.shows_private {
        widgets::prose(ui, &abridged(open_lesson.title(), 120), TextStyle::new(20.0, Ink::Text).bold());
    } else if let Some(title) = field(ui, "Lesson title", open_lesson.title(), 1, "") {
        frame.command(LessonCommand::Edit(LessonEdit::Title(title)));
    }
    let (place, clicks) = (open_lesson.place(), open_lesson.scene().map_or(0, |scene| scene.steps.len()));
    widgets::named_row(ui, &format!("Scene {}, click {} of {clicks}", place.scene + 1, place.click), |ui| {
        for (icon, name, click) in [
            (icons::next as Icon, "Next click", ClickerCommand::Forward),
            (icons::previous, "Previous click", ClickerCommand::Back),
        ] {
            if widgets::icon_button(ui, icon, name, 32.0).clicked() {
                frame.command(click);
            }
        }
    });
    if widgets::button(ui, if lessons.shows_private { "Hide the notes and steps" } else { "Show the notes and steps" })
        .clicked()
    {
        frame.command(LessonCommand::ShowPrivate(!lessons.shows_private));
    }
    ui.add_space(6.0);
}

fn advice(ui: &mut Ui, frame: &mut FrameContext) {
    let text = "F5 presents from here. PageDown and PageUp go through the clicks, and B blanks the screen.\n\n\
        The board stays playable for a “what if”. R restores the scene.\n\n\
        Notes, steps and later scenes stay hidden until you ask, in case the room sees this screen.";
    widgets::note(ui, text);
    ui.add_space(6.0);
    if widgets::button(ui, "Presenter's window").clicked() {
        frame.command(ClickerCommand::PresentersWindow);
    }
}

fn problems(ui: &mut Ui, open_lesson: &OpenLesson) {
    let mut problems: Vec<_> = open_lesson.problems().iter().collect();
    problems.sort_by_key(|problem| {
        (problem.scene != Some(open_lesson.place().scene + 1), std::cmp::Reverse(problem.severity))
    });
    for problem in problems.iter().take(MOST_PROBLEMS_LISTED) {
        let ink = if problem.severity == Severity::Remark { Ink::Quiet } else { Ink::Blunder };
        widgets::label(ui, capitalised(&problem.to_string()), TextStyle::body().inked(ink));
    }
    if problems.len() > MOST_PROBLEMS_LISTED {
        widgets::label(ui, format!("And {} more.", problems.len() - MOST_PROBLEMS_LISTED), TextStyle::quiet());
    }
}

/// A named text box over a value held elsewhere. Returns the new text.
pub(super) fn field(ui: &mut Ui, name: &str, text: &str, rows: usize, hint: &str) -> Option<String> {
    let (mut text, id, width) = (text.to_owned(), ui.scope_id().with(name), ui.available_width());
    // The step that the field is for exists only from the next frame on.
    if let Some((awaited, pass)) = ui.data(|data| data.get_temp::<(&str, u64)>(awaited_field()))
        && awaited == name
        && pass < ui.ctx().cumulative_pass_nr()
    {
        ui.data_mut(|data| data.remove::<(&str, u64)>(awaited_field()));
        fields::focus_with_all_selected(ui.ctx(), id);
    }
    widgets::label(ui, name, TextStyle::quiet().bold());
    let field = match rows {
        1 => fields::text_field(&mut text, id, width),
        _ => TextEdit::multiline(&mut text)
            .id(id)
            .desired_width(width)
            .desired_rows(rows)
            .margin(egui::Margin::symmetric(10, 6)),
    };
    let response = ui.add(field.hint_text(hint.to_owned())).accessible_name(format!("Edit: {name}"));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.changed().then_some(text)
}

fn scene_editor(ui: &mut Ui, open_lesson: &OpenLesson, scene: &Scene, frame: &mut FrameContext) {
    let as_text_id = egui::Id::unique("scene as text");
    let mut as_text =
        scene.has_mistake() || ui.data(|data| data.get_temp(as_text_id)) == Some(open_lesson.place().scene);
    let mut edits = Vec::new();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let place = open_lesson.place().scene;
        for (name, to) in [
            ("Earlier", place.checked_sub(1)),
            ("Later", Some(place + 1).filter(|&to| to < open_lesson.lesson().scenes.len())),
        ] {
            if widgets::clicked_if_enabled(ui, to.is_some(), |ui| widgets::button(ui, name))
                && let Some(to) = to
            {
                frame.command(LessonCommand::Edit(LessonEdit::Move(place, to)));
            }
        }
        widgets::menu(ui, "This scene", |ui| {
            ui.set_width(250.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            for (name, command) in
                [("Copy the scene", LessonCommand::Copy), ("Delete the scene", LessonCommand::Edit(LessonEdit::Delete))]
            {
                if widgets::menu_row(ui, name).clicked() {
                    frame.command(command);
                }
            }
            let other = catalog::text(frame.workspace.game_state().game());
            let has_room = scene.opening.games.as_ref().map_or(0, Vec::len) < MOST_GAMES;
            if has_room && widgets::menu_row(ui, &format!("Put {} beside", abridged(&other, 20))).clicked() {
                edits.push(SceneEdit::AddGame(other));
            }
            as_text ^= widgets::menu_row(ui, if as_text { "Edit as a form" } else { "Edit as text" }).clicked();
        });
    });
    ui.data_mut(|data| data.insert_temp(as_text_id, if as_text { open_lesson.place().scene } else { usize::MAX }));
    if as_text {
        edits.extend(field(ui, "The scene as text", &scene.source, 8, "").map(SceneEdit::Source));
    } else {
        edits.extend(field(ui, SCENE_TITLE, &scene.title, 1, "").map(SceneEdit::Title));
        let (id, pages) = (
            egui::Id::unique("scene page"),
            [(ScenePage::Steps, "Steps"), (ScenePage::Notes, "Notes"), (ScenePage::Homework, "Homework")],
        );
        let page = ui.data(|data| data.get_temp(id)).unwrap_or(ScenePage::Steps);
        let page = Segments::new(&pages, page).show(ui, ui.available_width()).unwrap_or(page);
        ui.data_mut(|data| data.insert_temp(id, page));
        edits.extend(match page {
            ScenePage::Steps => steps(ui, open_lesson, scene, frame),
            ScenePage::Notes => field(ui, "Notes", &scene.notes, 8, "For you alone").map(SceneEdit::Notes),
            ScenePage::Homework => super::homework::show(ui, scene, frame),
        });
    }
    edits.into_iter().for_each(|edit| frame.command(LessonCommand::Edit(LessonEdit::Scene(edit))));
}

fn steps(ui: &mut Ui, open_lesson: &OpenLesson, scene: &Scene, frame: &mut FrameContext) -> Option<SceneEdit> {
    const ROW: f32 = 26.0;
    let place = open_lesson.place();
    let mut dragged = None;
    let moved = widgets::has_changed(ui, "step in view", place);
    ScrollArea::vertical()
        .id_salt("steps")
        .max_height(5.0 * ROW)
        .min_scrolled_height(5.0 * ROW)
        .auto_shrink(false)
        .animated(false)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (click, words) in ["Seen first".to_owned()]
                .into_iter()
                .chain((1..).zip(&scene.steps).map(|(click, step)| format!("{click}. {}", step.summary())))
                .enumerate()
            {
                let row = widgets::row(ui, None, &words, click == place.click, ROW);
                if moved && click == place.click {
                    row.scroll_to_me(None);
                }
                if let Some(index) = click.checked_sub(1) {
                    dragged = dropped_on(ui, &row, List::Steps, index)
                        .map(|from| SceneEdit::MoveStep(from, index))
                        .or(dragged.take());
                }
                if row.clicked() {
                    frame.command(LessonCommand::GoTo(LessonPosition { click, ..place }));
                }
            }
        });
    let index = place.click.checked_sub(1);
    let step = index.map_or(&scene.opening, |index| &scene.steps[index]);
    let reordered = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let added = widgets::menu(ui, "Add a step", |ui| new_step(ui, open_lesson)).flatten();
        let buttons = [
            (
                icons::up as Icon,
                "Move the step up",
                index.filter(|&index| index > 0).map(|index| SceneEdit::MoveStep(index, index - 1)),
            ),
            (
                icons::down,
                "Move the step down",
                index.filter(|index| index + 1 < scene.steps.len()).map(|index| SceneEdit::MoveStep(index, index + 1)),
            ),
            (icons::delete, "Delete the step", index.map(SceneEdit::DeleteStep)),
        ];
        let pressed = buttons.map(|(icon, name, edit)| {
            let clicked =
                widgets::clicked_if_enabled(ui, edit.is_some(), |ui| widgets::icon_button(ui, icon, name, 32.0));
            if clicked { edit } else { None }
        });
        pressed.into_iter().flatten().next().or(added.map(|step| SceneEdit::InsertStep(place.click, Box::new(step))))
    });
    let has_new_start = place.click == 0 && open_lesson.step_just_made().is_some();
    let opening = (has_new_start && widgets::main_button(ui, "Start the scene from this board").clicked())
        .then(|| SceneEdit::Opening(open_lesson.boards_as_opening().into()));
    let line =
        step.line.as_ref().and_then(|line| field(ui, LINE, line, 2, "")).map(|line| SceneEdit::Line(place.click, line));
    let hint = if open_lesson.sessions().is_empty() {
        "For lines that stay, choose Add a step"
    } else {
        "Left empty, it writes itself"
    };
    let caption = field(ui, CAPTION, step.caption.as_deref().unwrap_or_default(), 2, hint);
    widgets::label(
        ui,
        "$x^2$ is a formula, and **this** is bold. A dash or a number begins a list.",
        TextStyle::quiet(),
    );
    reordered.inner.or(dragged).or(opening).or(line).or(caption.map(|caption| SceneEdit::Caption(place.click, caption)))
}

fn new_step(ui: &mut Ui, open_lesson: &OpenLesson) -> Option<Step> {
    ui.set_width(230.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    let (scripted, plain) = (&open_lesson.slide().states, Step::default);
    let with_game = |step: Step| (!scripted.is_empty()).then_some(step);
    let offers = [
        ("What I just did on the board", open_lesson.step_just_made()),
        ("Apply a colouring rule", with_game(Step { colour: Some(ColourStep::Next), ..plain() })),
        ("Show the outcomes", with_game(Step { show: Some(Level::Outcome), ..plain() })),
        ("Show the values", with_game(Step { show: Some(Level::Values), ..plain() })),
        ("Show the game's rules", with_game(Step { caption: Some("{rules}".into()), ..plain() })),
        ("Reveal a line of text", Some(Step { line: Some("A line of text".into()), ..plain() })),
        ("Change the caption", Some(Step { caption: Some("A caption".into()), ..plain() })),
    ];
    let mut chosen = None;
    for (name, step) in offers {
        if step.is_some() && widgets::menu_row(ui, name).clicked() {
            chosen = step;
        }
    }
    match &chosen {
        Some(Step { line: Some(_), .. }) => focus(ui.ctx(), LINE),
        Some(Step { caption: Some(_), .. }) => focus(ui.ctx(), CAPTION),
        _ => {}
    }
    chosen
}
