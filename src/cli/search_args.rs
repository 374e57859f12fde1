use anyhow::{Context, bail, ensure};

use super::Status;
use crate::lesson::Setup;
use crate::maze::{End, Maze, Pos};
use crate::search::{
    Algorithm, Diagonal, Estimate, MoveOrder, Outcome, Problem, Run, Search, Weight,
};

/// The flags that say between which cells a route goes.
#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub(super) struct EndArgs {
    /// Start here instead of at the maze's start (from 0, row first)
    #[arg(long, value_name = "ROW,COL", value_parser = parse_pos)]
    from: Option<Pos>,
    /// End here instead of at the maze's goal (from 0, row first)
    #[arg(long, value_name = "ROW,COL", value_parser = parse_pos)]
    to: Option<Pos>,
}

/// The flags that say between which cells, and by which moves, a route goes.
#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub(super) struct RouteArgs {
    #[command(flatten)]
    ends: EndArgs,
    /// Which diagonal moves are allowed [default: never]
    #[arg(long, value_enum, value_name = "RULE")]
    diagonal: Option<Diagonal>,
}

/// The flags that say how to search.
#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub(super) struct SearchArgs {
    /// Take the defaults from the setup that is saved in the maze's file
    #[arg(long)]
    pub setup: bool,
    /// The order in which neighbours are tried: up, right, down, left [default: URDL]
    #[arg(long)]
    order: Option<MoveOrder>,
    /// Search from the goal to the start
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_name = "BOOL", hide_possible_values = true)]
    reverse: Option<bool>,
    /// Continue past the goal, to every cell that can be reached
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_name = "BOOL", hide_possible_values = true)]
    all: Option<bool>,
    /// How astar and greedy estimate the cost left [default: manhattan, or octile with diagonals]
    #[arg(long, value_enum, ignore_case = true, value_name = "KIND")]
    estimate: Option<Estimate>,
    /// What that estimate is multiplied by. Above 1, astar may miss the least cost [default: 1]
    #[arg(long, value_name = "W")]
    weight: Option<Weight>,
    #[command(flatten)]
    pub route: RouteArgs,
}

impl EndArgs {
    /// The maze with the ends that the flags name. Either end may be missing.
    pub fn problem(&self, maze: Maze) -> anyhow::Result<Problem> {
        let mut problem = Problem::new(maze);
        for (end, pos) in [(End::Start, self.from), (End::Goal, self.to)] {
            if let Some(pos) = pos {
                problem = problem.with_end(end, pos)?;
            }
        }
        Ok(problem)
    }
}

impl RouteArgs {
    pub fn diagonal(&self) -> Diagonal {
        self.diagonal.unwrap_or_default()
    }

    /// The start and the goal that the flags name.
    pub fn ends(&self) -> [Option<Pos>; 2] {
        [self.ends.from, self.ends.to]
    }

    pub fn problem(&self, maze: Maze) -> anyhow::Result<Problem> {
        self.ends.problem(maze)
    }
}

impl SearchArgs {
    /// The setup that `maze` carries, if `--setup` asks for it.
    pub fn setup(&self, maze: &Maze) -> anyhow::Result<Option<Setup>> {
        let read = || {
            Setup::of(maze)?.with_context(|| {
                say!(cli_no_setup, menu = say!(menu_maze), item = say!(menu_keep_setup))
            })
        };
        self.setup.then(read).transpose()
    }

    /// The searches to run: those `named` by `--algo`, else those that `setup` shows, else `usual`.
    pub fn searches(
        &self,
        named: &[Algorithm],
        setup: Option<&Setup>,
        usual: &[Algorithm],
    ) -> anyhow::Result<Vec<Search>> {
        let shown =
            setup.map_or_else(|| usual.iter().copied().map(Search::new).collect(), Setup::shown);
        let renamed = named.iter().enumerate().map(|(place, &algorithm)| Search {
            algorithm,
            ..shown.get(place).or(shown.first()).copied().unwrap_or_default()
        });
        let searches = if named.is_empty() { shown.clone() } else { renamed.collect() };
        self.check_use(&searches)?;
        Ok(searches.into_iter().map(|search| self.applied_to(search)).collect())
    }

    fn applied_to(&self, search: Search) -> Search {
        Search {
            algorithm: search.algorithm,
            order: self.order.unwrap_or(search.order),
            diagonal: self.route.diagonal.unwrap_or(search.diagonal),
            reverse: self.reverse.unwrap_or(search.reverse),
            cover_all: self.all.unwrap_or(search.cover_all),
            estimate: self.estimate.or(search.estimate),
            weight: self.weight.unwrap_or(search.weight),
        }
    }

    /// Fails if a flag would have no effect on any of `searches`.
    fn check_use(&self, searches: &[Search]) -> anyhow::Result<()> {
        let is_informed = searches.iter().any(|it| it.algorithm.description().is_informed());
        ensure!(
            is_informed || (self.estimate.is_none() && self.weight.is_none()),
            "--estimate and --weight need a search that uses an estimate, such as --algo astar"
        );
        Ok(())
    }

    /// The problem to search, which has the end that each search begins at.
    pub fn problem(&self, maze: Maze, searches: &[Search]) -> anyhow::Result<Problem> {
        let problem = self.route.problem(maze)?;
        searches.iter().try_for_each(|search| require(&problem, search.origin()))?;
        Ok(problem)
    }
}

/// Fails, naming the flag that helps, if `problem` lacks `end`.
pub(super) fn require(problem: &Problem, end: End) -> anyhow::Result<()> {
    if problem.ends(end).is_empty() {
        let flag = if end == End::Start { "--from" } else { "--to" };
        bail!(say!(cli_no_end, end, flag));
    }
    Ok(())
}

impl Status {
    /// No only if none of the searches found a route to a goal that is there. Fails if one gave up,
    /// since it then has no answer.
    pub(super) fn of_searches(
        searches: impl IntoIterator<Item = (Algorithm, Outcome)>,
    ) -> anyhow::Result<Self> {
        let mut status = None;
        for (algorithm, outcome) in searches {
            match outcome {
                Outcome::Route { .. } | Outcome::Missing(_) => status = Some(Self::Yes),
                Outcome::NoRoute | Outcome::NoneFound => status = status.or(Some(Self::No)),
                Outcome::GaveUp => {
                    let search = algorithm.description().flag;
                    bail!(say!(cli_gave_up, search, visits = Search::MOST_VISITS))
                }
            }
        }
        Ok(status.unwrap_or(Self::Yes))
    }

    pub(super) fn of_run(run: &Run) -> anyhow::Result<Self> {
        Self::of_searches([(run.search().algorithm, run.outcome())])
    }
}

fn parse_pos(text: &str) -> Result<Pos, &'static str> {
    let parsed = text
        .trim_matches(['(', ')', '[', ']'])
        .split_once(',')
        .and_then(|(row, col)| Some(Pos::new(row.trim().parse().ok()?, col.trim().parse().ok()?)));
    parsed.ok_or("a cell is two whole numbers from 0, row first, such as 3,12")
}
