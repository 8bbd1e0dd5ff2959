//! `nochance completions` and `nochance manual`, which generate shell completions and man pages.

use super::Cli;
use super::failure::Failure;
use clap::CommandFactory;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct CompletionsArgs {
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
pub struct ManualArgs {
    /// The folder to write them to
    folder: PathBuf,
}

impl CompletionsArgs {
    pub fn run(&self) -> Result<(), Failure> {
        // The script is buffered, because the generator would panic on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "nochance", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

impl ManualArgs {
    pub fn run(&self) -> Result<(), Failure> {
        std::fs::create_dir_all(&self.folder)?;
        Ok(clap_mangen::generate_to(Cli::command(), &self.folder)?)
    }
}
