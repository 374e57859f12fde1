use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::Context;

use crate::file;
use crate::maze::Maze;

/// The maze that a subcommand reads.
#[derive(clap::Args)]
pub(super) struct Input {
    /// The maze, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pub file: PathBuf,
}

impl Input {
    pub fn load(&self) -> anyhow::Result<Maze> {
        let reading = if self.file.as_os_str() == "-" {
            let mut bytes = Vec::new();
            io::stdin().read_to_end(&mut bytes)?;
            file::read(&bytes).context("standard input")?
        } else {
            file::read_path(&self.file).with_context(|| self.file.display().to_string())?
        };
        Ok(reading.maze)
    }
}
