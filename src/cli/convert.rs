use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::input::Input;
use super::{Out, Status, output, terminal};
use crate::file::Format;

const EXAMPLES: &str = "\
Examples:
  mazewright convert maze.png maze.ron
  mazewright convert maze.ron - --format matrix
  mazewright convert sample.txt second.csv --case 2";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The format to write [default: by the extension of OUT, or text for -]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Overwrite OUT even if it is in another format
    #[arg(long)]
    replace: bool,
    #[command(flatten)]
    input: Input,
    /// The file to write, or - for standard output
    #[arg(value_hint = clap::ValueHint::FilePath, help_heading = None::<&str>)]
    out: PathBuf,
}

impl Args {
    pub fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        let format = output::choose_format(&self.out, self.format)?;
        output::spare_sources(&self.out, [&self.input.file])?;
        if !self.replace {
            output::spare_other_formats(&self.out, format)?;
        }
        let reading = self.input.read()?;
        // A terminal has been told already.
        if reading.survey.leaves_out && !io::stderr().is_terminal() {
            terminal::say(&reading.description);
        }
        output::write_maze(out, &self.out, Some(format), &reading.maze)?;
        Ok(Status::Yes)
    }
}
