//! The part of a scene's panel that says what the scene asks on a worksheet.

use super::LessonCommand;
use super::editor::field;
use crate::app::export::ExportKind;
use crate::app::frame::FrameContext;
use crate::export::has_a_pattern;
use crate::lesson::file::{Scene, SceneEdit};
use crate::lesson::{ExerciseKind, Homework, MOST_SPACE};
use crate::widgets::{self, fields};
use egui::Ui;

const KINDS: [(&str, ExerciseKind); 6] = [
    ("Colour it, and who wins", ExerciseKind::Usual),
    ("Who wins, and how", ExerciseKind::WhoWins),
    ("Colour the board", ExerciseKind::Colour),
    ("Find the pattern", ExerciseKind::Pattern),
    ("Find the mistake", ExerciseKind::Mistake),
    ("Leave this scene out", ExerciseKind::LeftOut),
];

pub fn show(ui: &mut Ui, scene: &Scene, frame: &mut FrameContext) -> Option<SceneEdit> {
    let (mut homework, game) = (scene.homework.clone(), frame.session().map(|session| session.start()));
    let applies = |kind: ExerciseKind| match kind {
        ExerciseKind::Usual | ExerciseKind::LeftOut => true,
        ExerciseKind::Pattern => game.is_some_and(has_a_pattern),
        _ => game.is_some(),
    };
    let kinds = KINDS.into_iter().filter(|&(_, kind)| kind == homework.kind || applies(kind));
    let (names, kinds): (Vec<&str>, Vec<ExerciseKind>) = kinds
        .map(|(name, kind)| {
            (
                if (game.is_none() || !homework.question.is_empty()) && kind == ExerciseKind::Usual {
                    "Your own question"
                } else {
                    name
                },
                kind,
            )
        })
        .unzip();
    let chosen = kinds.iter().position(|&kind| kind == homework.kind).unwrap_or(0);
    homework.kind = widgets::choice(ui, "Asks", &names, chosen).map_or(homework.kind, |index| kinds[index]);
    if homework.kind != ExerciseKind::LeftOut {
        written(ui, &mut homework);
    }
    if widgets::button(ui, "See the worksheet…").clicked() {
        frame.command(LessonCommand::Export(ExportKind::Worksheet));
    }
    (homework != scene.homework).then_some(SceneEdit::Homework(homework))
}

fn written(ui: &mut Ui, homework: &mut Homework) {
    let hint = "In place of the usual ones. {position} is each student's own.";
    if let Some(question) = field(ui, "Your own question", &homework.question, 3, hint) {
        homework.question = question;
    }
    if !homework.question.is_empty()
        && let Some(answer) = field(ui, "Its answer", &homework.answer, 2, "For the key, as in: {verdict}.")
    {
        homework.answer = answer;
    }
    let is_long =
        !homework.question.is_empty() || matches!(homework.kind, ExerciseKind::Pattern | ExerciseKind::Mistake);
    let space = homework.space.unwrap_or(if is_long { Homework::LONG_ANSWER } else { 1 });
    homework.space = fields::stepper(ui, "Lines to write on", space, 0..=MOST_SPACE).or(homework.space);
}
