//! Opening the native window, or saying plainly why it cannot open.

use super::preferences::Preferences;
use super::{App, LaunchOptions};
use crate::figure::TextStyle;
use crate::widgets::{self, style};
use eframe::Renderer;
use etcetera::BaseStrategy;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

const LIBRARIES: &str = "sudo apt-get install libxcursor1 libxi6 libx11-xcb1 libxkbcommon-x11-0 libgl1 libegl1";

static STARTED: AtomicBool = AtomicBool::new(false);

/// The app in a native window. Unlike a bare [`App`], it keeps the user's preferences.
struct Desktop {
    app: App,
    preferences: Preferences,
}

impl eframe::App for Desktop {
    fn logic(&mut self, context: &egui::Context, frame: &mut eframe::Frame) {
        self.app.logic(context, frame);
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        if self.app.presentation.wants_a_screen() {
            self.app.presentation.other_screen = other_screen(frame, ui.ctx().pixels_per_point());
        }
        super::path_prompt::own_the_chooser(ui.ctx(), frame);
        self.app.show(ui);
        self.preferences.update(ui.ctx(), self.app.welcome != super::Welcome::Due);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.save_on_exit();
    }
}

/// The corner of a screen that the window is not on. Wayland tells it, but lets no window choose its place.
fn other_screen(frame: &eframe::Frame, pixels_per_point: f32) -> Option<egui::Pos2> {
    let window = frame.winit_window()?;
    let own = window.current_monitor()?.position();
    let corner = window.available_monitors().map(|screen| screen.position()).find(|&corner| corner != own)?;
    Some(egui::pos2(corner.x as f32, corner.y as f32) / pixels_per_point)
}

/// Runs until the window is closed. The error is a message for the user.
pub fn launch(opening: LaunchOptions) -> Result<(), String> {
    // A missing system library is a panic inside a dependency, and must not read like one.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if STARTED.load(Ordering::Relaxed) {
            usual_hook(panic);
        }
    }));
    let renderers = match std::env::var("NOCHANCE_RENDERER").as_deref() {
        Ok("wgpu") => [Renderer::Wgpu, Renderer::Glow],
        _ => [Renderer::Glow, Renderer::Wgpu],
    };
    let mut opening = Some(LaunchOptions { state_folder: state_folder(), keeps_screen_awake: true, ..opening });
    let mut causes = Vec::new();
    for renderer in renderers {
        let ran = panic::catch_unwind(AssertUnwindSafe(|| run(renderer, &mut opening)));
        causes.push(match (ran, STARTED.load(Ordering::Relaxed)) {
            (Ok(Ok(())), _) => return Ok(()),
            (Ok(Err(error)), true) => {
                return Err(format!("the window was lost: {error}. Your work comes back at the next start."));
            }
            (Err(panic), true) => panic::resume_unwind(panic),
            (Ok(Err(error)), false) => error.to_string(),
            (Err(panic), false) => panic.downcast_ref::<String>().cloned().unwrap_or_default(),
        });
    }
    Err(explain_failure(&causes.join("; ")))
}

/// Opens the window. It asks for no position, so that it never lands on a screen that has been unplugged.
fn run(renderer: Renderer, opening: &mut Option<LaunchOptions>) -> eframe::Result {
    let mut viewport = egui::ViewportBuilder::default().with_app_id("nochance").with_inner_size([1280.0, 800.0]);
    if let Ok(icon) = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")) {
        viewport = viewport.with_icon(icon);
    }
    let create = |creation: &eframe::CreationContext| {
        STARTED.store(true, Ordering::Relaxed);
        let (context, opening) = (&creation.egui_ctx, opening.take().unwrap_or_default());
        let file = opening.state_folder.as_ref().map(|folder| folder.join("preferences.toml"));
        let is_first_launch = file.as_ref().is_some_and(|file| !Preferences::has_welcomed(file));
        let app = App::new(context, LaunchOptions { is_first_launch, ..opening });
        Ok(Box::new(Desktop { app, preferences: Preferences::load(context, file) }) as Box<dyn eframe::App>)
    };
    let event_loop_builder = Some(Box::new(without_the_default_menu) as eframe::EventLoopBuilderHook);
    let options = eframe::NativeOptions { viewport, renderer, event_loop_builder, ..Default::default() };
    eframe::run_native("nochance", options, Box::new(create))
}

/// The Quit of macOS's default menu ends the process without asking. Without that menu, Cmd+Q reaches our own shortcut.
fn without_the_default_menu(_builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(_builder, false);
}

/// Shows why the program cannot start, for when nobody can read its standard error. It uses a window of its own if
/// `may_open_a_window`, and otherwise the system's dialog.
pub fn alert(message: &str, may_open_a_window: bool) {
    let (text, mut is_styled) = (crate::text::capitalised(message), false);
    let viewport = egui::ViewportBuilder::default().with_app_id("nochance").with_inner_size([560.0, 220.0]);
    let show = move |ui: &mut egui::Ui, _: &mut eframe::Frame| {
        egui::CentralPanel::default().show(ui, |ui| {
            if !std::mem::replace(&mut is_styled, true) {
                // The fonts are ready from the next frame on.
                style::install(ui.ctx());
                return ui.ctx().request_repaint();
            }
            ui.heading("nochance cannot start");
            egui::ScrollArea::vertical().max_height(120.0).show(ui, |ui| widgets::label(ui, &text, TextStyle::body()));
            if widgets::main_button(ui, "Close").clicked() {
                ui.ctx().send_viewport_cmd(egui::ViewportCommand::Close);
            }
        });
    };
    let own = || {
        eframe::run_ui_native(
            "nochance",
            eframe::NativeOptions { viewport, renderer: Renderer::Glow, ..Default::default() },
            show,
        )
        .is_ok()
    };
    if !may_open_a_window || !panic::catch_unwind(AssertUnwindSafe(own)).unwrap_or(false) {
        rfd::MessageDialog::new()
            .set_title("nochance")
            .set_level(rfd::MessageLevel::Error)
            .set_description(message)
            .show();
    }
}

fn state_folder() -> Option<PathBuf> {
    let usual = || {
        etcetera::choose_base_strategy()
            .ok()
            .map(|folders| folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("nochance"))
    };
    std::env::var_os("NOCHANCE_STATE").map(PathBuf::from).or_else(usual)
}

fn explain_failure(cause: &str) -> String {
    if !cfg!(target_os = "linux") {
        return format!(
            "the window cannot open: it needs OpenGL 2.0, Direct3D 12, Metal or Vulkan, so update the graphics driver ({cause})"
        );
    }
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let library = cause
        .split(|letter: char| !letter.is_alphanumeric() && !"-._".contains(letter))
        .find(|word| word.starts_with("lib") && word.contains(".so"));
    let reason = match library {
        _ if !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") => {
            "there is no display. Run it from a desktop, or connect with `ssh -X`".into()
        }
        Some(library) => format!("the system library {library} is missing"),
        None if cause.to_lowercase().contains("gl") => "neither OpenGL nor Vulkan is available".into(),
        None => "the display does not answer, or a system library is missing".into(),
    };
    format!("the window cannot open: {reason}.\nOn a bare Debian or Ubuntu it needs: {LIBRARIES}")
}
