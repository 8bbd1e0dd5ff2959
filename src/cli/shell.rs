//! `nochance completions` and `nochance manual`.

use super::Cli;
use super::failure::Failure;
use clap::CommandFactory;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Completions {
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
pub struct Manual {
    /// The folder to write them to
    folder: PathBuf,
}

impl Completions {
    pub fn run(&self) -> Result<(), Failure> {
        // Straight to a closed pipe, the generator would panic.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "nochance", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

impl Manual {
    pub fn run(&self) -> Result<(), Failure> {
        std::fs::create_dir_all(&self.folder)?;
        Ok(clap_mangen::generate_to(Cli::command(), &self.folder)?)
    }
}
