//! The keys that a clicker sends, and what they do.

use super::{Presentation, keep_awake};
use crate::app::App;
use crate::app::frame::FrameContext;
use crate::kit::Level;
use crate::lesson::LessonPosition;
use crate::session::captions;
use crate::session::{Renderer, colouring};
use egui::{Context, Event, Key, Ui, ViewportCommand};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClickerCommand {
    Forward,
    Back,
    NextScene,
    PreviousScene,
    /// Undoes whatever was tried on the slide's boards.
    Restore,
    Blank,
    Present,
    Leave,
    PresentersWindow,
    RestartClock,
}

fn meaning(key: Key, presentation: &Presentation, is_typing: bool) -> Option<ClickerCommand> {
    // A text box keeps its keys only while the pointer is on the bar.
    let keys_are_free = presentation.presenting && !(is_typing && presentation.on_bar);
    Some(match key {
        Key::F5 => ClickerCommand::Present,
        Key::PageDown => ClickerCommand::Forward,
        Key::PageUp => ClickerCommand::Back,
        Key::ArrowDown if presentation.presenting => ClickerCommand::Forward,
        Key::ArrowUp if presentation.presenting => ClickerCommand::Back,
        Key::ArrowRight | Key::Space if keys_are_free => ClickerCommand::Forward,
        Key::ArrowLeft if keys_are_free => ClickerCommand::Back,
        Key::B | Key::Period if keys_are_free => ClickerCommand::Blank,
        Key::Escape if keys_are_free => ClickerCommand::Leave,
        Key::CloseBracket if !is_typing => ClickerCommand::NextScene,
        Key::OpenBracket if !is_typing => ClickerCommand::PreviousScene,
        Key::R if !is_typing => ClickerCommand::Restore,
        _ => return None,
    })
}

/// Takes the clicker's keys out of the input before any widget can see them. A held key counts once.
pub fn read_clicker(ui: &Ui, presentation: &Presentation, frame: &mut FrameContext) {
    let (is_typing, has_menu, mut clicks) =
        (ui.ctx().text_edit_focused(), egui::Popup::is_any_open(ui.ctx()), Vec::new());
    ui.input_mut(|input| {
        // Esc first cancels a drag or closes a menu, and only then ends the presentation.
        let is_dragging = input.pointer.primary_down() || input.pointer.primary_released();
        input.events.retain(|event| {
            let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else { return true };
            // A clicker sends the place of a key on a US keyboard, which another layout reads as another letter.
            let is_blank_button = presentation.presenting && matches!(physical_key, Some(Key::B | Key::Period));
            let key = if is_blank_button { &Key::Period } else { key };
            // Many keyboards type brackets with AltGr or Option.
            let is_bare = !modifiers.command && !modifiers.alt || matches!(key, Key::OpenBracket | Key::CloseBracket);
            let click = meaning(*key, presentation, is_typing)
                .filter(|&click| is_bare && !(click == ClickerCommand::Leave && (is_dragging || has_menu)));
            if !repeat {
                clicks.extend(click);
            }
            click.is_none()
        });
        if !clicks.is_empty() {
            input.events.retain(|event| !matches!(event, Event::Text(_)));
        }
    });
    if presentation.presenting && !clicks.is_empty() {
        ui.memory_mut(|memory| {
            memory.move_focus(egui::FocusDirection::None);
            if let Some(id) = memory.focused() {
                memory.surrender_focus(id);
            }
        });
    }
    clicks.into_iter().for_each(|click| frame.command(click));
}

impl App {
    pub(crate) fn run_clicker_command(&mut self, context: &Context, click: ClickerCommand) {
        self.game_line.forget_typing();
        self.presentation.mouse_moved_at = None;
        match click {
            ClickerCommand::Present => self.start_presenting(context),
            // Leaving would uncover the screen.
            ClickerCommand::Leave if self.presentation.blank => {}
            ClickerCommand::Leave => {
                self.presentation.presenting = false;
                self.presentation.awake = None;
                self.presentation.resume_at(self.workspace.game_state());
                context.send_viewport_cmd_to(egui::ViewportId::ROOT, ViewportCommand::Fullscreen(false));
            }
            ClickerCommand::PresentersWindow => self.presentation.presenters_window ^= true,
            ClickerCommand::RestartClock => self.presentation.began_at = Some(context.input(|input| input.time)),
            // On a blank screen, any other key only wakes it.
            _ if self.presentation.blank => self.presentation.blank = false,
            ClickerCommand::Blank => self.presentation.blank = true,
            _ if self.workspace.open_lesson_on_show().is_some() => self.click_in_lesson(click),
            ClickerCommand::Forward => {
                self.colour_the_game(|renderer| captions::step(renderer, true).or_else(|| colouring::forward(renderer)))
            }
            ClickerCommand::Back => {
                self.colour_the_game(|renderer| captions::step(renderer, false).or_else(|| colouring::back(renderer)))
            }
            ClickerCommand::NextScene | ClickerCommand::PreviousScene | ClickerCommand::Restore => {}
        }
    }

    fn click_in_lesson(&mut self, click: ClickerCommand) {
        let Some(open_lesson) = self.workspace.open_lesson_mut() else { return };
        let place = open_lesson.place();
        if let Some(board) = open_lesson.what_if_to_colour() {
            let renderer = Renderer::of(open_lesson.sessions()[board].game_state(), &self.answers, true);
            let step = match click {
                ClickerCommand::Forward => colouring::forward(renderer),
                ClickerCommand::Back => colouring::back(renderer),
                _ => None,
            };
            if let Some(step) = step {
                return open_lesson.sessions_mut()[board].apply(step);
            }
        }
        match click {
            ClickerCommand::Forward => open_lesson.forward(),
            ClickerCommand::Back => open_lesson.back(),
            ClickerCommand::NextScene => {
                open_lesson.go_to(open_lesson.next_scene().map_or(place, |scene| LessonPosition { scene, click: 0 }))
            }
            ClickerCommand::PreviousScene => open_lesson
                .go_to(LessonPosition { scene: place.scene.saturating_sub(usize::from(place.click == 0)), click: 0 }),
            _ => open_lesson.go_to(place),
        }
    }

    fn colour_the_game(&mut self, step: impl Fn(Renderer) -> Option<crate::session::Action>) {
        let renderer = Renderer::of(self.workspace.game_state(), &self.answers, self.presentation.presenting);
        if let Some(action) = step(renderer) {
            self.workspace.live_sessions_mut()[0].apply(action);
        }
    }

    pub(crate) fn start_presenting(&mut self, context: &Context) {
        if std::mem::replace(&mut self.presentation.presenting, true) {
            return;
        }
        self.lessons.keep_private();
        self.presentation.began_at.get_or_insert(context.input(|input| input.time));
        let state = self.workspace.game_state();
        let is_plainly_coloured = state.level() > Level::Hide && state.step().is_none() && state.overlays().is_empty();
        if self.workspace.open_lesson_on_show().is_some() {
            self.workspace.hide_all_answers();
        } else if is_plainly_coloured && self.presentation.left_at.as_ref() != Some(state) {
            self.colour_the_game(|renderer| Some(colouring::blank(renderer)));
        }
        self.presentation.awake = self.presentation.keeps_screen_awake.then(keep_awake);
        context.send_viewport_cmd_to(egui::ViewportId::ROOT, ViewportCommand::Fullscreen(true));
    }
}
