use std::io::Write;

use super::input::Input;
use super::search_args::SearchArgs;
use super::solve::or_minus_one;
use super::{Out, Status, meter, terminal};
use crate::search::{Algorithm, Outcome, Run, Search, Verdict};

const EXAMPLES: &str = "\
Examples:
  mazewright compare maze.ron
  mazewright compare maze.ron --setup
  mazewright compare maze.ron --algo dijkstra,astar,greedy --diagonal no-corners";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The searches, separated by commas [default: bfs,dfs]
    #[arg(long, value_enum, ignore_case = true, value_delimiter = ',', help_heading = "Search")]
    algo: Vec<Algorithm>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        let maze = self.input.load()?;
        let setup = self.search.setup(&maze)?;
        let searches =
            self.search.searches(&self.algo, setup.as_ref(), &[Algorithm::Bfs, Algorithm::Dfs])?;
        let problem = self.search.problem(maze, &searches)?;
        let solve = |search: &Search| {
            meter::watch(say!(cli_working.searching), |it| search.solve(&problem, it))
        };
        let runs = searches.iter().map(solve).collect::<Result<Vec<_>, _>>()?;
        let runs: Vec<&Run> = runs.iter().collect();
        let verdicts = meter::watch(say!(cli_working.searching), |it| Verdict::on_each(&runs, it))?;
        let headings = [
            say!(cli_compare.search),
            say!(cli_compare.steps),
            say!(cli_compare.cost),
            say!(cli_compare.visited),
            say!(cli_compare.peak),
            "",
        ];
        let mut rows = vec![headings.map(str::to_owned)];
        rows.extend(runs.iter().zip(verdicts).map(|(run, verdict)| {
            [
                run.description().short_name.to_string(),
                or_minus_one(run.steps()),
                or_minus_one(run.cost()),
                run.visited().to_string(),
                run.peak_frontier().to_string(),
                remark(run, verdict),
            ]
        }));
        terminal::write_table(out, &rows, 1..5)?;
        out.flush()?;
        let status =
            Status::of_searches(runs.iter().map(|it| (it.search().algorithm, it.outcome())))?;
        if let Some(Outcome::Missing(end)) = runs.first().map(|run| run.outcome()) {
            terminal::say(say!(cli_compare.covered, end));
        }
        Ok(status)
    }
}

fn remark(run: &Run, verdict: Option<Verdict>) -> String {
    let verdict = match (verdict, run.outcome()) {
        (Some(verdict), _) => format!("{verdict:#}"),
        (None, Outcome::NoRoute | Outcome::NoneFound) => say!(cli_compare.no_route).into(),
        (None, Outcome::Missing(end)) => say!(cli_compare.no_end, end),
        (None, Outcome::Route { .. } | Outcome::GaveUp) => String::new(),
    };
    match run.routes() {
        Some(routes @ 2..) => say!(cli_compare.of_routes, verdict, routes),
        _ => verdict,
    }
}
