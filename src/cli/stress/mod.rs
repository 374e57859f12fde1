//! Hunts for a small maze that somebody's solver gets wrong.

mod advice;
mod family;
mod hunt;
mod launching;
mod program;
mod report;
mod signals;
mod trial;

use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use clap::builder::{RangedU64ValueParser, TypedValueParser};
use clap::{ValueEnum, ValueHint};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::rule_args::{RuleArgs, one_of};
use super::{Out, Status, terminal, text_file};
use crate::check::Accept;
use crate::check::hunt::{Extra, Layout, SampleError, Setup, learn};
use crate::file::Format;
use crate::search::Diagonal;
use advice::Adviser;
use hunt::{Failure, Hunt, Plan};
use program::Program;
use report::{Finding, Report};
use trial::Trial;

const EXAMPLES: &str = "\
Examples:
  mazewright stress -- ./solver
  mazewright stress --sample-in in.txt --sample-out out.txt -- python3 labyrinth.py
  mazewright stress --format matrix --solvable --counts-cells -- java Main

The program gets a maze on standard input and prints its answer, in any form that check reads.";

const SAMPLE: &str = "A problem's sample";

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
    /// The input format that the program reads
    #[arg(long, default_value = "contest", value_parser = layouts(), value_name = "NAME")]
    format: Format,
    /// The most rows, and the most columns, of a maze [default: 40, or 5 where routes are counted]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(2..=1000))]
    max_side: Option<usize>,
    /// Try only mazes that have a route
    #[arg(long)]
    solvable: bool,
    /// Try these kinds of maze too, which many problems do not have; separated by commas
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    #[arg(value_parser = one_of(&Extra::ALL, Extra::name))]
    also: Vec<Extra>,
    /// Which diagonal moves are allowed
    #[arg(long, value_enum, default_value_t, value_name = "RULE")]
    diagonal: Diagonal,
    /// How long one run may take
    #[arg(long, default_value = "2", value_parser = parse_seconds, value_name = "SECONDS")]
    time_limit: Duration,
    /// Where to save a failing maze; if the name is taken, a number is added
    #[arg(short, long, default_value = "failing-maze.ron", value_hint = ValueHint::FilePath)]
    out: PathBuf,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
    /// The solver and its arguments, run without a shell
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    #[arg(value_hint = ValueHint::CommandName)]
    command: Vec<OsString>,
    /// The sample's input, from which the layout of the mazes is learnt
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = SAMPLE)]
    #[arg(requires = "sample_out", conflicts_with = "format")]
    sample_in: Option<PathBuf>,
    /// The sample's output, from which the parts and conventions of the answer are learnt
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = SAMPLE)]
    #[arg(requires = "sample_in")]
    sample_out: Option<PathBuf>,
    /// Which way to read a sample that can be read in several [default: 1, the simplest]
    #[arg(long, value_name = "N", requires = "sample_in", help_heading = SAMPLE)]
    reading: Option<NonZeroUsize>,
    #[command(flatten)]
    rules: RuleArgs,
}

/// The formats that are text, hold both ends, and need no RON reader.
fn layouts() -> impl TypedValueParser<Value = Format> {
    let fits = |format: &&Format| Layout::of(**format).is_some();
    let names = Format::ALL.iter().filter(fits).filter_map(Format::to_possible_value);
    clap::builder::PossibleValuesParser::new(names).try_map(|name| Format::from_str(&name, false))
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|number| Duration::try_from_secs_f64(number).ok());
    seconds.filter(|limit| !limit.is_zero()).ok_or("give a number of seconds above 0, such as 0.5")
}

impl Args {
    pub fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        if Format::from_path(&self.out) != Some(Format::Ron) {
            return Err(
                anyhow!(say!(stress_error.extension)).context(self.out.display().to_string())
            );
        }
        let sample = self.sample()?;
        let readings = self.readings(sample.as_ref())?;
        let number = self.reading.map_or(1, NonZeroUsize::get);
        let setup = readings
            .get(number - 1)
            .with_context(|| say!(stress_error.reading, number, last = readings.len()))?;
        self.refuse_what_cannot_be_tried(setup)?;
        let mut program = Program::new(&self.command, self.time_limit)?;
        let facts = if sample.is_some() { setup.facts() } else { Vec::new() };
        if !self.json && sample.is_some() {
            let facts = terminal::printable(&facts.join("\n  "));
            writeln!(out, "{}\n  {facts}\n", say!(sample_learnt))?;
            out.flush()?;
        }
        let readings = if sample.is_some() { readings.as_slice() } else { &[] };
        let report = Report { facts, ..self.hunt(&mut program, setup, readings, sample.as_ref())? };
        let saved = report.save(&self.out).transpose();
        let path = saved.as_ref().ok().and_then(Option::as_deref);
        if self.json { report.write_json(out, path) } else { report.write_text(out, path) }?;
        out.flush()?;
        saved.with_context(|| say!(stress_error.save, file = self.out.display()))?;
        ensure!(!report.is_undecided(), say!(stress_error.undecided));
        Ok(if report.finding.is_none() { Status::Yes } else { Status::No })
    }

    fn sample(&self) -> anyhow::Result<Option<Sample>> {
        let read = |path: &Path| text_file::read(path).with_context(|| path.display().to_string());
        let Some((input, output)) = self.sample_in.as_ref().zip(self.sample_out.as_ref()) else {
            return Ok(None);
        };
        Ok(Some(Sample { input: read(input)?, output: read(output)? }))
    }

    /// The problems that the flags and the sample may stand for, the plainest first.
    fn readings(&self, sample: Option<&Sample>) -> anyhow::Result<Vec<Setup>> {
        let rules = self.rules.rules(self.diagonal);
        let mut setups = match sample {
            Some(Sample { input, output }) => {
                learn(input, output, &rules).map_err(|error| match error {
                    SampleError::Input => {
                        anyhow!(say!(sample_not_a_maze.use_format, cause = error))
                    }
                    _ => error.into(),
                })?
            }
            None => Vec::from_iter(Layout::of(self.format).map(|it| Setup::new(it, rules))),
        };
        for Setup { promises, rules, .. } in &mut setups {
            promises.route = self.solvable.then_some(rules.diagonal);
            promises.allow(&self.also);
        }
        Ok(setups)
    }

    /// A hunt that cannot set what it is asked to test would pass any program.
    fn refuse_what_cannot_be_tried(&self, setup: &Setup) -> anyhow::Result<()> {
        let Setup { promises, rules, .. } = setup;
        for &extra in &self.also {
            ensure!(
                promises.allows(extra),
                say!(stress_kind.impossible, kind = extra.description())
            );
        }
        ensure!(
            !(self.solvable && self.also.contains(&Extra::EndsOnWalls)),
            "no route leads from or to a wall: leave out --solvable or --also ends-on-walls"
        );
        ensure!(
            rules.accept != Some(Accept::Cheapest)
                || promises.highest_cost > 1
                || rules.diagonal != Diagonal::Never,
            say!(stress_error.no_costs)
        );
        ensure!(
            self.max_side.is_none_or(|side| side >= promises.border() + 2),
            say!(stress_error.side)
        );
        Ok(())
    }

    fn hunt(
        &self,
        program: &mut Program,
        stated: &Setup,
        readings: &[Setup],
        sample: Option<&Sample>,
    ) -> anyhow::Result<Report> {
        let plan = Plan { runs: self.runs, seed: self.seed, max_side: self.max_side };
        let bar = ProgressBar::new(self.runs as u64)
            .with_style(ProgressStyle::with_template("{bar:30} {pos}/{len} {spinner} {wide_msg}")?)
            .with_finish(ProgressFinish::AndClear);
        let mut hunt =
            Hunt::run(Trial { program, setup: stated.clone(), warm_up: None }, plan, &bar)?;
        if let Some(sample) = sample.filter(|_| hunt.failure.is_none()) {
            hunt.check_form(&sample.output)?;
        }
        let Hunt { mut trial, tally, failure, .. } = hunt;
        let shrink = |failure: &Failure| hunt::shrink(&mut trial, failure.attempt.clone(), &bar);
        let shrunk = failure.as_ref().map(shrink).transpose()?;
        let Trial { setup, warm_up, .. } = trial;
        let mut finding = None;
        if let Some((failure, shrunk)) = failure.zip(shrunk) {
            bar.set_message(say!(stress_advising));
            program.remember();
            let trial = Trial { program, setup: setup.clone(), warm_up };
            let adviser = Adviser {
                trial,
                stated,
                readings,
                plan,
                failure: &failure,
                shrunk: &shrunk.attempt,
            };
            let (number, title) = (failure.number, failure.attempt.case.maze.title.clone());
            finding = Some(Finding {
                number,
                title,
                advice: adviser.advice()?,
                shrunk,
                is_undecided: failure.is_excusable && sample.is_some(),
            });
        }
        let Self { runs, seed, time_limit, .. } = *self;
        Ok(Report { setup, facts: Vec::new(), runs, seed, tally, time_limit, finding })
    }
}

/// The two texts of a problem's sample.
struct Sample {
    input: String,
    output: String,
}
