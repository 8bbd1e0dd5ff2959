//! Opening the native window, or saying plainly why it cannot open.

use super::{App, Opening};
use etcetera::BaseStrategy;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

const LIBRARIES: &str = "sudo apt-get install libxcursor1 libxi6 libx11-xcb1 libxkbcommon-x11-0 libgl1 libegl1";

static STARTED: AtomicBool = AtomicBool::new(false);

/// Runs until the window is closed. The error is a message for the user.
pub fn launch(opening: Opening) -> Result<(), String> {
    let opening = Opening { state_folder: state_folder(), keeps_screen_awake: true, ..opening };
    let mut viewport = egui::ViewportBuilder::default()
        .with_app_id("nochance")
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([900.0, 600.0]);
    if let Ok(icon) = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")) {
        viewport = viewport.with_icon(icon);
    }
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = move |creation: &eframe::CreationContext| {
        STARTED.store(true, Ordering::Relaxed);
        Ok(Box::new(App::new(&creation.egui_ctx, opening)) as Box<dyn eframe::App>)
    };
    // A missing system library is a panic inside a dependency, and must not read like one.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if STARTED.load(Ordering::Relaxed) {
            usual_hook(panic);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("nochance", options, Box::new(create)))) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error)) => Err(explain(&error.to_string())),
        Err(panic) if STARTED.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(panic) => Err(explain(panic.downcast_ref::<String>().map_or("", String::as_str))),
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

fn explain(cause: &str) -> String {
    if !cfg!(target_os = "linux") {
        return format!(
            "the window cannot open: it needs OpenGL 2.0 or later, so update the graphics driver ({cause})"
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
        None if cause.to_lowercase().contains("gl") => "OpenGL is not available".into(),
        None => "the display does not answer, or a system library is missing".into(),
    };
    format!("the window cannot open: {reason}.\nOn a bare Debian or Ubuntu it needs: {LIBRARIES}")
}
