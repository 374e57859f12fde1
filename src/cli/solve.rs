use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::ensure;
use clap::builder::ArgPredicate::IsPresent;

use super::input::Input;
use super::search_args::SearchArgs;
use super::{Out, Status, drawing, meter, scenario, terminal};
use crate::lesson::title_of;
use crate::maze::Pos;
use crate::memory;
use crate::search::{
    self, Algorithm, Cost, Guarantee, Measure, Outcome, Problem, Replay, Run, Search, Solution,
    Verdict,
};

const EXAMPLES: &str = "\
Examples:
  mazewright solve maze.ron
  mazewright solve maze.txt --algo dfs --order RLDU --print route
  mazewright solve maze.txt --algo dfs-stack --print trace
  mazewright solve maze.txt --algo backtrack --print routes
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
    #[arg(conflicts_with_all = ["print", "from", "to", "setup"])]
    scen: Option<PathBuf>,
    /// Which search [default: bfs]
    #[arg(long, value_enum, ignore_case = true, help_heading = "Search")]
    algo: Option<Algorithm>,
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
    /// How many routes there are (needs --algo backtrack)
    Routes,
    /// Each cell taken, the cells added, and the queue or stack after that
    Trace,
    /// The route as letters, such as UULL
    Moves,
    /// Every cell's number, -1 where it cannot be reached (implies --all)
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
    #[serde(skip_serializing_if = "Option::is_none")]
    routes: Option<usize>,
    search_ms: f64,
    route: Vec<[u32; 2]>,
}

impl Args {
    pub fn run(self, out: &mut Out) -> anyhow::Result<Status> {
        let maze = self.input.load()?;
        let setup = self.search.setup(&maze)?;
        let searches =
            self.search.searches(self.algo.as_slice(), setup.as_ref(), &[Algorithm::Bfs])?;
        let search = searches.first().copied().unwrap_or_default();
        ensure!(
            self.print != Print::Routes
                || search.algorithm.description().guarantee == Guarantee::EveryRoute,
            "--print routes needs a search that counts them: add --algo backtrack"
        );

        if let Some(path) = &self.scen {
            return scenario::run(out, path, maze, search);
        }
        let problem = self.search.problem(maze, &[search])?;
        let mut print = |write: fn(&mut Out, &Run, Duration) -> io::Result<()>| {
            let (run, took) = meter::watch(say!(cli_working.searching), |progress| {
                let began = Instant::now();
                search.solve(&problem, progress).map(|run| (run, began.elapsed()))
            })?;
            let status = Status::of_run(&run)?;
            write(out, &run, took)?;
            Ok(status)
        };
        match self.print {
            Print::Summary => print(|out, run, _| write_summary(out, run)),
            Print::Steps => print(|out, run, _| writeln!(out, "{}", or_minus_one(run.steps()))),
            Print::Cost => print(|out, run, _| writeln!(out, "{}", or_minus_one(run.cost()))),
            Print::Routes => print(|out, run, _| writeln!(out, "{}", or_minus_one(run.routes()))),
            Print::Route => print(|out, run, _| search::write_cells(out, run.route())),
            Print::Order => print(|out, run, _| search::write_cells(out, run.order())),
            Print::Moves => print(|out, run, _| search::write_moves(out, run)),
            Print::Grid => print(|out, run, _| drawing::write_grid(out, run)),
            Print::Json => print(write_json),
            Print::Distances => {
                let solution = solution(Search { cover_all: true, ..search }, &problem)?;
                search::write_numbers(out, &solution)?;
                Status::of_run(solution.run())
            }
            Print::Trace => write_trace(out, solution(search, &problem)?),
        }
    }
}

fn solution(search: Search, problem: &Problem) -> anyhow::Result<Solution> {
    let solution =
        meter::watch(say!(cli_working.searching), |it| Solution::new(search, problem, it))?;
    Status::of_run(solution.run()).and(Ok(solution))
}

fn write_trace(out: &mut Out, solution: Solution) -> anyhow::Result<Status> {
    ensure!(
        !solution.is_abridged(),
        say!(cli_solve.long_trace, visits = solution.run().visited(), most = Solution::MOST_TICKS)
    );
    memory::ensure(Replay::bytes_needed(&solution))?;
    let replay = meter::watch(say!(cli_working.recording), |it| Replay::new(solution.into(), it))?;
    search::write_trace(out, &replay, |Pos { row, col }| format!("({row},{col})"))?;
    Status::of_run(replay.run())
}

pub(super) fn or_minus_one(number: Option<impl ToString>) -> String {
    number.map_or("-1".to_owned(), |number| number.to_string())
}

fn write_summary(out: &mut Out, run: &Run) -> io::Result<()> {
    let maze = run.problem().maze();
    match terminal::printable(&title_of(maze)).replace('\n', " ") {
        title if title.is_empty() => writeln!(out, "{}", maze.size())?,
        title => writeln!(out, "{}", say!(cli_remarked, text = title, remark = maze.size()))?,
    }
    writeln!(out, "{}", result(run))?;
    let cell = |Pos { row, col }| say!(coordinates_cell, row, col);
    if let (Some(start), Some(goal)) = (run.route().next(), run.route().next_back()) {
        writeln!(out, "{}", say!(cli_solve.ends, start = cell(start), goal = cell(goal)))?;
    }
    if let Some(routes) = run.routes() {
        writeln!(out, "{}", say!(cli_solve.routes, routes))?;
    }
    let (visited, peak) = (run.visited(), run.peak_frontier());
    let effort = match run.description().frontier.name() {
        Some(frontier) => say!(cli_solve.visited_and_peak, visited, frontier, peak),
        None => say!(cli_solve.visited, visited),
    };
    writeln!(out, "{effort}")?;
    let width = terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0);
    if maze.size().cols() <= usize::from(width) && maze.size().rows() <= MOST_DRAWN_ROWS {
        writeln!(out)?;
        drawing::write_grid(out, run)?;
        writeln!(out, "\n{}", say!(cli_solve.key))?;
    }
    Ok(())
}

/// Such as `Breadth-first, order URDL: 5 steps (shortest)`.
fn result(run: &Run) -> String {
    let (description, order) = (run.description(), run.search().order);
    let (search, outcome) = (description.title, format!("{:#}", run.outcome()));
    let is_of_interest = |&cost: &Cost| {
        description.number == Measure::Cost || Some(cost) != run.steps().map(Cost::whole)
    };
    let text = match run.cost().filter(is_of_interest) {
        Some(cost) => say!(cli_solve.with_cost, search, order, outcome, cost),
        None => say!(cli_solve, search, order, outcome),
    };
    let remark = match (Verdict::unaided(run), run.outcome()) {
        (Some(verdict), _) => format!("{verdict:#}"),
        (None, Outcome::Route { .. }) => say!(cli_solve.some_route).into(),
        (None, Outcome::NoneFound) => say!(cli_solve.can_miss).into(),
        (None, Outcome::NoRoute | Outcome::GaveUp | Outcome::Missing(_)) => return text,
    };
    say!(cli_remarked, text, remark)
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
        routes: run.routes(),
        search_ms: took.as_nanos() as f64 / 1e6,
        route: run.route().map(|pos| [pos.row as u32, pos.col as u32]).collect(),
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}
