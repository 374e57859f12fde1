//! Hunts for a small maze that somebody's solver gets wrong.

mod cases;
mod family;
mod program;
mod report;
mod shrink;
mod trial;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{ValueEnum, ValueHint};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::check::ConventionArgs;
use super::{Out, Status, terminal};
use crate::check::Slip;
use crate::file::Format;
use crate::search::Diagonal;
use cases::Promises;
use program::Program;
use shrink::Shrunk;
use trial::{Cause, Failure, Trial};

const EXAMPLES: &str = "\
Examples:
  mazewright stress -- ./solver
  mazewright stress --format contest-ab --runs 1000 -- python3 labyrinth.py
  mazewright stress --format matrix --solvable --counts-cells -- java Main

The program gets one maze on standard input and prints its answer, in any form that check reads.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// How many mazes to try
    #[arg(long, default_value_t = 200, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=1_000_000_000))]
    runs: usize,
    /// Which random mazes to try
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// How the program wants its maze
    #[arg(long, default_value = "contest", value_parser = layouts(), value_name = "NAME")]
    format: Format,
    /// The most rows, and the most columns, of a maze
    #[arg(long, default_value_t = 40, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(2..=1000))]
    max_side: usize,
    /// Try only mazes that have a route
    #[arg(long)]
    solvable: bool,
    /// Which diagonal moves are allowed
    #[arg(long, value_enum, default_value_t, value_name = "RULE")]
    diagonal: Diagonal,
    /// How long one run may take
    #[arg(long, default_value = "2", value_parser = parse_seconds, value_name = "SECONDS")]
    time_limit: Duration,
    /// Where to save a failing maze; if the name is taken, a number is added
    #[arg(short, long, default_value = "failing-maze.ron", value_hint = ValueHint::FilePath)]
    out: PathBuf,
    /// The solver and its arguments, run without a shell
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    #[arg(value_hint = ValueHint::CommandName)]
    command: Vec<OsString>,
    #[command(flatten)]
    conventions: ConventionArgs,
}

/// The formats that are text, hold both ends, and need no RON reader.
fn layouts() -> impl TypedValueParser<Value = Format> {
    let fits = |format: &&Format| format.is_text() && !matches!(format, Format::Ron | Format::Map);
    let names = Format::ALL.iter().filter(fits).filter_map(Format::to_possible_value);
    PossibleValuesParser::new(names).try_map(|name| Format::from_str(&name, false))
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|number| Duration::try_from_secs_f64(number).ok());
    seconds.filter(|limit| !limit.is_zero()).ok_or("give a number of seconds above 0, such as 0.5")
}

impl Args {
    pub fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        ensure!(
            Format::from_path(&self.out) == Some(Format::Ron),
            "{}: a failing maze is saved as RON, so end the name in .ron",
            self.out.display()
        );
        let trial = Trial {
            program: Program::new(&self.command, self.time_limit)?,
            format: self.format,
            diagonal: self.diagonal,
            conventions: self.conventions.declared(),
        };
        let promises = Promises {
            // A matrix states its ends only if they are elsewhere, which few solvers would expect.
            ends_in_corners: self.format == Format::Matrix,
            route: self.solvable.then_some(self.diagonal),
            longest_side: self.max_side,
        };
        let bar = ProgressBar::new(self.runs as u64)
            .with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} {spinner} {wide_msg}")?)
            .with_finish(ProgressFinish::AndClear);
        for (number, maze) in (1..).zip(cases::mazes(promises, self.runs, self.seed)) {
            let title = maze.title.clone();
            bar.set_message(title.clone());
            if let Some(failure) = trial.failure(maze)? {
                let first_slips = slips(&failure).to_vec();
                let shrunk = shrink::shrink(&trial, promises, failure, &bar)?;
                drop(bar);
                let found = format!("Maze {number} of {} failed: {title}.", self.runs);
                self.report(out, &found, &shrunk, &first_slips)?;
                return Ok(Status::No);
            }
            bar.inc(1);
        }
        drop(bar);
        writeln!(out, "No failure. Mazes tried: {} (seed {}).", self.runs, self.seed)?;
        Ok(Status::Yes)
    }

    fn report(
        &self,
        out: &mut Out,
        found: &str,
        Shrunk { failure, is_finished }: &Shrunk,
        first_slips: &[Slip],
    ) -> anyhow::Result<()> {
        let sentence = report::sentence(&failure.cause, self.time_limit);
        let mut maze = failure.maze.clone();
        (maze.title, maze.notes) = ("A maze that your solver gets wrong".into(), sentence.clone());
        let saved = report::save(&maze, &self.out);
        let caveat = if *is_finished { "" } else { ", and shrinking was cut short" };
        writeln!(out, "{found}\nThe smallest failure found is {}{caveat}.", maze.size())?;
        report::write_evidence(out, failure, self.diagonal)?;
        writeln!(out, "\n{}", terminal::printable(&sentence))?;
        // On a tiny maze a slip can fit by chance, so it must explain the first failure too.
        for slip in slips(failure).iter().filter(|slip| first_slips.contains(slip)) {
            writeln!(out, "{}", self.conventions.advice(slip))?;
        }
        out.flush()?;
        let saved = saved.with_context(|| format!("cannot save {}", self.out.display()))?;
        Ok(writeln!(out, "Saved as {}", terminal::printable(&saved.display().to_string()))?)
    }
}

fn slips(failure: &Failure) -> &[Slip] {
    match &failure.cause {
        Cause::Wrong(judgement) => &judgement.slips,
        _ => &[],
    }
}
