use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::input::Input;
use super::search_args::{RouteArgs, require};
use super::{Out, Status, meter, terminal, text_file};
use crate::check::{Convention, Conventions, JudgeError, Slip, judge};

const EXAMPLES: &str = "\
Examples:
  mazewright check maze.txt answer.txt
  ./solver < maze.txt | mazewright check maze.txt - --one-based
  echo RRDD | mazewright check maze.ron -";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// A file with what the solver printed, or - for standard input: a number of steps, YES or NO,
    /// moves, cells, or a table of distances
    #[arg(value_hint = clap::ValueHint::FilePath, help_heading = None::<&str>)]
    answer: PathBuf,
    #[command(flatten)]
    route: RouteArgs,
    #[command(flatten)]
    conventions: ConventionArgs,
}

/// The flags that say how a solver writes its answers.
#[derive(clap::Args)]
#[command(next_help_heading = "Conventions of the answer")]
pub(super) struct ConventionArgs {
    /// Lengths and tables count cells, so they are one more than the steps
    #[arg(long)]
    counts_cells: bool,
    /// Rows and columns are numbered from 1
    #[arg(long)]
    one_based: bool,
    /// A cell gives its column first, and a table has a line for each column
    #[arg(long)]
    column_first: bool,
    /// A route is printed from the goal back to the start
    #[arg(long)]
    route_backwards: bool,
    /// A table holds distances from the goal
    #[arg(long)]
    table_from_goal: bool,
}

impl ConventionArgs {
    pub fn declared(&self) -> Conventions {
        let Self { counts_cells, one_based, column_first, route_backwards, table_from_goal } =
            *self;
        Conventions { counts_cells, one_based, column_first, route_backwards, table_from_goal }
    }

    /// The explanation of `slip`, and how to change the flags so that it is accepted.
    pub fn advice(&self, slip: &Slip) -> String {
        let changed = Convention::ALL
            .into_iter()
            .filter(|&each| slip.conventions.has(each) != self.declared().has(each));
        let changes: Vec<String> = changed
            .map(|each| {
                let verb = if slip.conventions.has(each) { "add" } else { "leave out" };
                format!("{verb} {}", flag(each))
            })
            .collect();
        format!("{} If that is meant, {}.", slip.explanation, changes.join(" and "))
    }
}

fn flag(convention: Convention) -> &'static str {
    match convention {
        Convention::CountsCells => "--counts-cells",
        Convention::OneBased => "--one-based",
        Convention::ColumnFirst => "--column-first",
        Convention::RouteBackwards => "--route-backwards",
        Convention::TableFromGoal => "--table-from-goal",
    }
}

impl Args {
    pub fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        let is_piped = self.answer.as_os_str() == "-";
        ensure!(
            !is_piped || self.input.file.as_os_str() != "-",
            "the maze and the answer cannot both be standard input"
        );
        let problem = self.route.problem(self.input.load()?)?;
        let source =
            if is_piped { "standard input".into() } else { self.answer.display().to_string() };
        ensure!(
            is_piped || self.answer.exists(),
            "{source}: no such file; to give the answer itself, pipe it in and name -"
        );
        let answer = text_file::read(&self.answer).with_context(|| source.clone())?;
        let (diagonal, conventions) = (self.route.diagonal, self.conventions.declared());
        let judged = meter::watch("Checking", |progress| {
            judge(&problem, diagonal, conventions, &answer, progress)
        });
        if let Err(JudgeError::Missing(end)) = judged {
            require(&problem, end)?;
        }
        let judgement = judged.context(source)?;
        let verdict = if judgement.is_right { "Right" } else { "Wrong" };
        writeln!(out, "{verdict}. {}", judgement.explanation)?;
        for slip in &judgement.slips {
            writeln!(out, "{}", self.conventions.advice(slip))?;
        }
        if problem.maze().has_costs() {
            terminal::say("The maze has costs, but answers are judged by steps alone.");
        }
        Ok(if judgement.is_right { Status::Yes } else { Status::No })
    }
}
