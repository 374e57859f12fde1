use std::io::Write;

use super::input::Input;
use super::search_args::SearchArgs;
use super::solve::or_minus_one;
use super::{Out, Status, meter, terminal};
use crate::search::{self, Algorithm, Outcome};

const EXAMPLES: &str = "\
Examples:
  mazewright compare maze.ron
  mazewright compare maze.ron --algo dijkstra,astar,greedy --diagonal no-corners";

const HEADINGS: [&str; 5] = ["Search", "Steps", "Cost", "Cells visited", "Largest frontier"];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The searches, parted by commas
    #[arg(
        long,
        value_enum,
        ignore_case = true,
        value_delimiter = ',',
        default_value = "bfs,dfs",
        help_heading = "Search"
    )]
    algo: Vec<Algorithm>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    search: SearchArgs,
}

struct Row {
    columns: [String; 5],
    remark: String,
}

impl Args {
    pub fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        let problem = self.search.problem(self.input.load()?)?;
        let solve = |algorithm| {
            meter::watch("Searching", |it| self.search.search(algorithm).solve(&problem, it))
        };
        let bfs = solve(Algorithm::Bfs)?;
        let mut rows = vec![Row { columns: HEADINGS.map(str::to_owned), remark: String::new() }];
        for &algorithm in &self.algo {
            let other = (algorithm != Algorithm::Bfs).then(|| solve(algorithm)).transpose()?;
            let run = other.as_ref().unwrap_or(&bfs);
            rows.push(Row {
                columns: [
                    algorithm.short_name().to_owned(),
                    or_minus_one(run.steps()),
                    or_minus_one(run.cost()),
                    run.visited().to_string(),
                    run.peak_frontier().to_string(),
                ],
                remark: search::verdict(run, bfs.steps())
                    .unwrap_or_else(|| run.outcome().to_string().to_lowercase()),
            });
        }
        let widths: [usize; 5] = std::array::from_fn(|at| {
            rows.iter().map(|row| row.columns[at].len()).max().unwrap_or(0)
        });
        for Row { columns, remark } in rows {
            let mut line = format!("{:<1$}", columns[0], widths[0]);
            for (figure, width) in columns.iter().zip(widths).skip(1) {
                line += &format!("  {figure:>width$}");
            }
            writeln!(out, "{}", format!("{line}  {remark}").trim_end())?;
        }
        if let Outcome::Missing(end) = bfs.outcome() {
            terminal::say(format_args!(
                "The maze has no {end}, so each search covered all it could reach."
            ));
        }
        Ok(bfs.outcome().into())
    }
}
