//! The keyboard shortcuts: one table, read both by the window and by its help.

use super::commands::Command;
use super::frame::FrameContext;
use super::lesson::{LessonCommand, Replacement};
use super::{game_line, toolbar, top_bar};
use crate::app::files::FileCommand;
use crate::app::path_prompt::PathPurpose;
use crate::kit::{FileKind, Level, Mode};
use crate::session::Action;
use crate::solver::Play;
use crate::widgets::fields;
use egui::{Key, KeyboardShortcut, Modifiers, Ui};

pub struct Shortcut {
    pub keys: KeyboardShortcut,
    pub does: &'static str,
    run: fn(&Ui, &mut FrameContext),
}

const fn shortcut(modifiers: Modifiers, key: Key, does: &'static str, run: fn(&Ui, &mut FrameContext)) -> Shortcut {
    Shortcut { keys: KeyboardShortcut::new(modifiers, key), does, run }
}

const PLAIN: Modifiers = Modifiers::NONE;
const COMMAND: Modifiers = Modifiers::COMMAND;

/// A shortcut with Shift comes before its twin without, which would match it too.
pub const SHORTCUTS: &[Shortcut] = &[
    shortcut(PLAIN, Key::P, "Play", |_, frame| frame.act(Action::SetMode(Mode::Play))),
    shortcut(PLAIN, Key::E, "Edit", |_, frame| frame.act(Action::SetMode(Mode::Edit))),
    shortcut(PLAIN, Key::G, "Guess first", |_, frame| frame.act(Action::SetMode(Mode::Guess))),
    shortcut(PLAIN, Key::W, "Why this colour?", |_, frame| toolbar::ask_why(frame)),
    shortcut(PLAIN, Key::H, "Hide the answers", |_, frame| frame.act(Action::SetLevel(Level::Hide))),
    shortcut(PLAIN, Key::O, "Show outcomes", |_, frame| frame.act(Action::SetLevel(Level::Outcome))),
    shortcut(PLAIN, Key::V, "Show values", |_, frame| frame.act(Action::SetLevel(Level::Values))),
    shortcut(PLAIN, Key::M, "Misère or normal play", |_, frame| {
        frame.act(Action::SetPlay(if frame.game_state().game().play == Play::Normal {
            Play::Misere
        } else {
            Play::Normal
        }))
    }),
    shortcut(PLAIN, Key::I, "Give a hint", |_, frame| frame.act(Action::Hint)),
    shortcut(PLAIN, Key::N, "Restart", |_, frame| frame.act(Action::PlayAgain)),
    shortcut(PLAIN, Key::K, "Point with the keys", |_, frame| frame.command(Command::KeyPointer)),
    shortcut(COMMAND.plus(Modifiers::SHIFT), Key::Z, "Redo", redo),
    shortcut(COMMAND, Key::Y, "Redo", redo),
    shortcut(COMMAND, Key::Z, "Undo", undo),
    shortcut(COMMAND, Key::L, "Type game text", |ui, _| game_line::focus(ui.ctx())),
    shortcut(COMMAND, Key::E, "Export", |_, frame| frame.command(Command::Export)),
    shortcut(COMMAND, Key::O, "Open a lesson", |_, frame| {
        frame.command(FileCommand::Ask(PathPurpose::Open, FileKind::Lesson))
    }),
    shortcut(COMMAND, Key::S, "Save the lesson", |_, frame| frame.command(LessonCommand::Save)),
    shortcut(COMMAND, Key::D, "Dark or light theme", |_, frame| frame.command(Command::ToggleTheme)),
    shortcut(COMMAND, Key::Q, "Quit", |_, frame| frame.command(LessonCommand::Replace(Replacement::Quit))),
    shortcut(PLAIN, Key::F1, "Help", |_, frame| frame.command(Command::Help)),
];

fn undo(_: &Ui, frame: &mut FrameContext) {
    if let Some(command) = top_bar::undo(frame) {
        frame.command(command);
    }
}

fn redo(_: &Ui, frame: &mut FrameContext) {
    if let Some(command) = top_bar::redo(frame) {
        frame.command(command);
    }
}

const DIGITS: [Key; 10] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9, Key::Num0];

/// Runs the shortcuts that were pressed. While presenting, no key opens a dialog or switches games.
pub fn read(ui: &Ui, presenting: bool, frame: &mut FrameContext) {
    let typing = ui.ctx().text_edit_focused();
    let opens_dialog = |keys: &KeyboardShortcut| {
        keys.logical_key == Key::F1
            || keys.modifiers.command && matches!(keys.logical_key, Key::E | Key::O | Key::S | Key::L | Key::Q)
    };
    // A text field has its own use for letters, and unless it is empty for undo.
    let is_free = |keys: &KeyboardShortcut| {
        if opens_dialog(keys) {
            !presenting
        } else {
            !typing || keys.modifiers.command && fields::is_in_empty_entry(ui)
        }
    };
    for shortcut in SHORTCUTS.iter().filter(|shortcut| is_free(&shortcut.keys)) {
        if ui.input_mut(|input| input.consume_shortcut(&shortcut.keys)) {
            (shortcut.run)(ui, frame);
        }
    }
    if typing || presenting {
        return;
    }
    for (index, key) in DIGITS.into_iter().enumerate().take(frame.workspace.session_count()) {
        if ui.input_mut(|input| input.consume_key(PLAIN, key)) {
            frame.command(Command::TurnTo(index));
        }
    }
    let (current, count) = (frame.workspace.current(), frame.workspace.session_count());
    for (key, index) in [(Key::ArrowDown, current + 1), (Key::ArrowUp, current + count - 1)] {
        if ui.input_mut(|input| input.consume_key(COMMAND, key)) {
            frame.command(Command::TurnTo(index % count));
        }
    }
    if frame.workspace.open_lesson_on_show().is_none() {
        return;
    }
    for event in ui.input(|input| input.events.clone()) {
        match event {
            egui::Event::Copy => frame.command(LessonCommand::Copy),
            egui::Event::Paste(text) => frame.command(LessonCommand::Paste(text)),
            _ => {}
        }
    }
}
