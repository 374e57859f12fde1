use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::builder::ArgPredicate::IsPresent;

use super::input::Input;
use super::search_args::SearchArgs;
use super::{Out, Status, drawing, meter, scenario, terminal};
use crate::search::{self, Algorithm, Cost, Outcome, Run};

const EXAMPLES: &str = "\
Examples:
  mazewright solve maze.ron
  mazewright solve maze.txt --algo dfs --order RLDU --print route
  mazewright solve - --from 0,0 --to 4,7 --print steps < maze.txt
  mazewright solve arena.map --scen arena.map.scen";

/// The most rows that a summary draws. A terminal scrolls, so its own height is no limit.
const MOST_DRAWN_ROWS: usize = 60;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("algo", |arg| arg.default_value_if("scen", IsPresent, "astar")))]
#[command(mut_arg("diagonal", |arg| arg.default_value_if("scen", IsPresent, "no-corners")))]
pub(super) struct Args {
    /// What to print
    #[arg(long, value_enum, default_value_t, value_name = "FORM")]
    print: Print,
    /// Solve each problem of a Moving AI scenario file, and compare with its published length
    /// (the defaults become --algo astar --diagonal no-corners)
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["print", "from", "to"])]
    scen: Option<PathBuf>,
    /// Which search
    #[arg(long, value_enum, ignore_case = true, default_value_t, help_heading = "Search")]
    algo: Algorithm,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Print {
    /// A few lines for a person, and the solved maze if it fits
    #[default]
    Summary,
    /// The number of moves, or -1
    Steps,
    /// The cost of the route, or -1
    Cost,
    /// The route from start to goal, as `row col` lines
    Route,
    /// The visit order, as `row col` lines
    Order,
    /// The route as letters, such as UULL
    Moves,
    /// Every cell's number, -1 where out of reach (implies --all)
    Distances,
    /// The maze with * on the route and o on visited cells
    Grid,
    /// The figures and the route as JSON
    Json,
}

#[derive(serde::Serialize)]
struct Json {
    rows: usize,
    cols: usize,
    algorithm: Algorithm,
    steps: Option<usize>,
    cost: Option<serde_json::Number>,
    visited: usize,
    peak_frontier: usize,
    search_ms: f64,
    route: Vec<[u32; 2]>,
}

impl Args {
    pub fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        let (maze, mut search) = (self.input.load()?, self.search.search(self.algo));
        if let Some(path) = &self.scen {
            return scenario::run(out, path, maze, search);
        }
        let problem = self.search.problem(maze)?;
        search.cover_all |= self.print == Print::Distances;
        let (run, took) = meter::watch("Searching", |progress| {
            let began = Instant::now();
            search.solve(&problem, progress).map(|run| (run, began.elapsed()))
        })?;
        let outcome = run.outcome();
        match self.print {
            Print::Summary => write_summary(out, &run),
            Print::Steps => writeln!(out, "{}", or_minus_one(run.steps())),
            Print::Cost => writeln!(out, "{}", or_minus_one(run.cost())),
            Print::Route => search::write_cells(out, run.route()),
            Print::Order => search::write_cells(out, run.order()),
            Print::Moves => search::write_moves(out, &run),
            Print::Distances => search::write_numbers(out, &run.into()),
            Print::Grid => drawing::write_grid(out, &run),
            Print::Json => write_json(out, &run, took),
        }?;
        Ok(outcome.into())
    }
}

pub(super) fn or_minus_one(number: Option<impl ToString>) -> String {
    number.map_or("-1".to_owned(), |number| number.to_string())
}

fn write_summary(out: &mut Out, run: &Run) -> io::Result<()> {
    let (search, maze) = (run.search(), run.problem().maze());
    match maze.title.as_str() {
        "" => writeln!(out, "{}", maze.size())?,
        title => {
            writeln!(out, "{} ({})", terminal::printable(title).replace('\n', " "), maze.size())?
        }
    }
    write!(out, "{}, order {}: {}", search.algorithm.title(), search.order, run.outcome())?;
    let costed = |&cost: &Cost| {
        search.algorithm.is_best_first() || Some(cost) != run.steps().map(Cost::whole)
    };
    if let Some(cost) = run.cost().filter(costed) {
        write!(out, ", cost {cost}")?;
    }
    match (search::verdict(run, None), run.outcome()) {
        (Some(verdict), _) => writeln!(out, " ({verdict})")?,
        (None, Outcome::Route { .. }) => writeln!(out, " (a route, not always the shortest)")?,
        (None, _) => writeln!(out)?,
    }
    if let (Some(start), Some(goal)) = (run.route().next(), run.route().next_back()) {
        writeln!(
            out,
            "From row {}, col {} to row {}, col {}",
            start.row, start.col, goal.row, goal.col
        )?;
    }
    let frontier = search.algorithm.frontier_name();
    writeln!(out, "Cells visited: {}; largest {frontier}: {}", run.visited(), run.peak_frontier())?;
    let width = terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0);
    if maze.size().cols() <= usize::from(width) && maze.size().rows() <= MOST_DRAWN_ROWS {
        writeln!(out)?;
        drawing::write_grid(out, run)?;
        writeln!(out, "\n{}", drawing::KEY)?;
    }
    Ok(())
}

fn write_json(out: &mut Out, run: &Run, took: Duration) -> io::Result<()> {
    let size = run.problem().maze().size();
    let json = Json {
        rows: size.rows(),
        cols: size.cols(),
        algorithm: run.search().algorithm,
        steps: run.steps(),
        cost: run.cost().and_then(|cost| cost.to_string().parse().ok()),
        visited: run.visited(),
        peak_frontier: run.peak_frontier(),
        search_ms: took.as_nanos() as f64 / 1e6,
        route: run.route().map(|pos| [pos.row as u32, pos.col as u32]).collect(),
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}
