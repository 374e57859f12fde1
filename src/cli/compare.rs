use std::io::Write;

use super::input::Input;
use super::search_args::{SearchArgs, require_end};
use super::solve::or_minus_one;
use super::{Out, Status, meter, terminal};
use crate::search::{Algorithm, Outcome, Run, Search, Verdict};

const EXAMPLES: &str = "\
Examples:
  mazewright compare maze.ron
  mazewright compare maze.ron --setup
  mazewright compare maze.ron --algo dijkstra,astar,greedy --diagonal no-corners";

const HEADINGS: [&str; 5] = ["Search", "Steps", "Cost", "Cells visited", "Largest frontier"];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The searches, parted by commas [default: bfs,dfs]
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',', help_heading = "Search")]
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
        let maze = self.input.load()?;
        let setup = self.search.setup(&maze)?;
        let searches =
            self.search.searches(&self.algo, setup.as_ref(), &[Algorithm::Bfs, Algorithm::Dfs])?;
        let problem = self.search.problem(maze, &searches)?;
        let solve = |search: &Search| meter::watch("Searching", |it| search.solve(&problem, it));
        let runs = searches.iter().map(solve).collect::<Result<Vec<_>, _>>()?;
        let runs: Vec<&Run> = runs.iter().collect();
        let verdicts = meter::watch("Searching", |it| Verdict::on_each(&runs, it))?;
        let mut rows = vec![Row { columns: HEADINGS.map(str::to_owned), remark: String::new() }];
        for (run, verdict) in runs.iter().zip(&verdicts) {
            let remark = verdict
                .map_or(format!("{:#}", run.outcome()).to_lowercase(), |it| format!("{it:#}"));
            rows.push(Row {
                columns: [
                    run.description().short_name.to_string(),
                    or_minus_one(run.steps()),
                    or_minus_one(run.cost()),
                    run.visited().to_string(),
                    run.peak_frontier().to_string(),
                ],
                remark: match run.routes() {
                    Some(routes @ 2..) => format!("{remark} of {routes} routes"),
                    _ => remark,
                },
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
        out.flush()?;
        runs.iter().try_for_each(|run| require_end(run))?;
        if let Some(Outcome::Missing(end)) = runs.first().map(|run| run.outcome()) {
            terminal::say(format_args!(
                "The maze has no {end}, so each search covered all it could reach."
            ));
        }
        let is_yes = |run: &&Run| Status::from(run.outcome()) == Status::Yes;
        Ok(if runs.iter().any(is_yes) { Status::Yes } else { Status::No })
    }
}
