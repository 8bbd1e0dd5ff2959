//! `nochance` without a command, which opens the window.

use super::Cli;
use super::failure::Failure;
use super::input::Input;
use crate::app::{self, LaunchOptions};
use crate::lesson::file::Lesson;
use std::io::{IsTerminal, stderr, stdin, stdout};

/// On Windows the program opens no console of its own, so it joins that of whoever started it.
#[cfg(windows)]
pub fn lacks_a_console() -> bool {
    use windows_sys::Win32::System::Console as console;
    let streams = [console::STD_INPUT_HANDLE, console::STD_OUTPUT_HANDLE, console::STD_ERROR_HANDLE];
    // SAFETY: these may be called at any time, and the only handles that are set are the process's own.
    unsafe {
        let redirected = streams.map(|stream| console::GetStdHandle(stream));
        let has_joined = console::AttachConsole(console::ATTACH_PARENT_PROCESS) != 0;
        // Joining may point every stream at the console, even one that the prompt has sent to a file.
        for (stream, handle) in streams.into_iter().zip(redirected).filter(|(_, handle)| !handle.is_null()) {
            console::SetStdHandle(stream, handle);
        }
        !has_joined
    }
}

#[cfg(not(windows))]
pub fn lacks_a_console() -> bool {
    false
}

/// Whether standard error goes to neither a person nor a script, as after a start from an icon or a file manager.
fn is_started_from_a_desktop() -> bool {
    let is_set = |name| std::env::var_os(name).is_some();
    let has_desktop = cfg!(target_os = "macos") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    let has_terminal = stdin().is_terminal() || stdout().is_terminal() || stderr().is_terminal();
    has_desktop && !has_terminal && !is_stderr_a_pipe()
}

#[cfg(unix)]
fn is_stderr_a_pipe() -> bool {
    use std::os::unix::fs::FileTypeExt;
    std::fs::metadata("/dev/stderr").is_ok_and(|stderr| stderr.file_type().is_fifo())
}

#[cfg(not(unix))]
fn is_stderr_a_pipe() -> bool {
    true
}

pub(super) fn open(cli: &Cli, lacks_a_console: bool) -> Result<(), Failure> {
    let ran = opening(cli).and_then(|opening| app::launch(opening).map_err(Failure::NoWindow));
    ran.inspect_err(|failure| {
        if lacks_a_console || is_started_from_a_desktop() {
            app::alert(&failure.to_string(), !matches!(failure, Failure::NoWindow(_)));
        }
    })
}

fn opening(cli: &Cli) -> Result<LaunchOptions, Failure> {
    let mut opening = LaunchOptions { present: cli.present, budget: cli.limits.budget(), ..Default::default() };
    match Input::of(&cli.game) {
        _ if cli.game.is_empty() => {}
        // A rule file with a mistake opens too, to be mended.
        Input::Rules(path) => opening.rule_file = Some(path),
        Input::Lesson(path) => opening.lesson = Some((Lesson::open(&path)?, std::path::absolute(path)?)),
        game => opening.game = Some(game.game()?),
    }
    Ok(opening)
}
