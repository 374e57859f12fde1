//! The command line: arguments and printing.

mod allocator;
mod analyze;
mod check;
mod compare;
mod completions;
mod convert;
mod drawing;
mod generate;
mod input;
mod meter;
mod output;
mod picture_file;
mod print_args;
mod render;
mod rule_args;
mod scenario;
mod search_args;
mod solve;
mod stress;
mod terminal;
mod text_file;
mod values;

pub use allocator::Allocator;

use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Parser, Subcommand, ValueHint};

use crate::words::{Language, io_error};

const EXAMPLES: &str = "\
Examples:
  mazewright                             Open the window on an example
  mazewright maze.ron                    Open a maze in the window
  mazewright one.ron two.ron             Open several, as tabs
  mazewright solve maze.txt              Solve it with BFS and draw the route
  mazewright compare maze.txt            Compare BFS with DFS

Exit status: 0 route found or answer right, 1 no route or answer wrong, 2 error.";

/// Where a subcommand writes its results.
type Out = BufWriter<StdoutLock<'static>>;

/// Draw a maze, and compare the searches that solve it.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Cli {
    /// Mazes, or folders of them, to open in the window
    #[arg(value_hint = ValueHint::AnyPath)]
    files: Vec<PathBuf>,
    /// The language of the window, of exports and of verdicts: en, zh-Hans or zh-Hant
    #[arg(long, global = true, value_name = "LANGUAGE")]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run one search
    Solve(solve::Args),
    /// Compare searches in a table
    Compare(compare::Args),
    /// Write a maze in another format
    Convert(convert::Args),
    /// Count a maze's routes, dead ends, loops and pockets, and rate its difficulty
    Analyze(analyze::Args),
    /// Check the answer of your own solver
    Check(check::Args),
    /// Find a small maze that your own solver gets wrong
    Stress(stress::Args),
    /// Draw a picture or an animation, or print puzzles with their keys
    Render(render::Args),
    /// Make a maze, or a set of them
    Generate(generate::Args),
    /// Print a script that completes mazewright's arguments in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// How a subcommand that ran to its end came out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    /// A route was found, there was no goal to find, or an answer was right.
    Yes = 0,
    /// There is no route, or an answer was wrong.
    No = 1,
}

impl Cli {
    /// Reads the program's arguments. On a mistake, `--help` or `--version` it prints and exits.
    pub fn from_args() -> Self {
        let parsed = Self::try_parse();
        // `slove maze.txt` passes for two files. Where no file is allowed, the error suggests the
        // command that was meant.
        let may_be_typo =
            parsed.as_ref().map_or_else(clap::Error::use_stderr, |it| it.files.len() > 1);
        let begins_with_file = std::env::args_os()
            .nth(1)
            .is_some_and(|it| Path::new(&it).exists() || Path::new(&it).extension().is_some());
        let as_command = || Command::augment_subcommands(clap::Command::new("mazewright"));
        if may_be_typo
            && !begins_with_file
            && let Err(typo) = as_command().try_get_matches()
            && typo.kind() == ErrorKind::InvalidSubcommand
        {
            typo.exit()
        }
        parsed.unwrap_or_else(|error| error.exit())
    }

    /// Runs the subcommand, or else `open_window` with the files that were named.
    pub fn run(
        self,
        open_window: impl FnOnce(Vec<PathBuf>, Option<Language>) -> Result<(), String>,
    ) -> ExitCode {
        self.lang.unwrap_or_default().make_current();
        let result = match self.command {
            Some(command) => command.run(),
            None => {
                open_window(self.files, self.lang).map(|()| Status::Yes).map_err(anyhow::Error::msg)
            }
        };
        match result {
            Ok(status) => ExitCode::from(status as u8),
            Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
            Err(error) => {
                terminal::say(say!(cli_error, cause = with_causes(&error)));
                ExitCode::from(2)
            }
        }
    }
}

impl Command {
    fn run(self) -> anyhow::Result<Status> {
        allocator::exit_when_full();
        let out = &mut BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let status = match self {
            Self::Solve(args) => args.run(out),
            Self::Compare(args) => args.run(out),
            Self::Convert(args) => args.run(out),
            Self::Analyze(args) => args.run(out),
            Self::Check(args) => args.run(out),
            Self::Stress(args) => args.run(out),
            Self::Render(args) => args.run(out),
            Self::Generate(args) => args.run(out),
            Self::Completions { shell } => completions::run(out, shell),
        }?;
        out.flush()?;
        Ok(status)
    }
}

/// Such as `maze.txt: line 3: ...`.
fn with_causes(error: &anyhow::Error) -> String {
    let said = error.chain().map(|it| it.downcast_ref().map_or_else(|| it.to_string(), io_error));
    said.reduce(|context, cause| say!(cli_error.because, context, cause)).unwrap_or_default()
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
