//! The program: the command line, which also opens the window.

#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    nochance::internal::cli::run()
}
