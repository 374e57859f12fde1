use anyhow::{bail, ensure};

use super::Status;
use crate::maze::{End, Maze, Pos};
use crate::picture::captions::grouped;
use crate::search::{
    Algorithm, Diagonal, Estimate, MoveOrder, Outcome, Problem, Run, Search, Weight,
};

/// The flags that say between which cells a route goes.
#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub(super) struct EndArgs {
    /// Start here, whatever the maze marks (from 0, row first)
    #[arg(long, value_name = "ROW,COL", value_parser = parse_pos)]
    from: Option<Pos>,
    /// End here, whatever the maze marks (from 0, row first)
    #[arg(long, value_name = "ROW,COL", value_parser = parse_pos)]
    to: Option<Pos>,
}

/// The flags that say between which cells, and by which moves, a route goes.
#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub(super) struct RouteArgs {
    #[command(flatten)]
    ends: EndArgs,
    /// Which diagonal moves are allowed
    #[arg(long, value_enum, default_value_t, value_name = "RULE")]
    pub diagonal: Diagonal,
}

/// The flags that say how to search.
#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub(super) struct SearchArgs {
    /// The order in which neighbours are tried: up, right, down, left
    #[arg(long, default_value_t)]
    order: MoveOrder,
    /// Search from the goal to the start
    #[arg(long)]
    reverse: bool,
    /// Go on past the goal, to every cell within reach
    #[arg(long)]
    all: bool,
    /// How astar and greedy guess the cost left [default: manhattan, or octile with diagonals]
    #[arg(long, value_enum, ignore_case = true, value_name = "KIND")]
    estimate: Option<Estimate>,
    /// What that guess is multiplied by. Above 1, astar may miss the least cost [default: 1]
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
    /// The start and the goal that the flags name.
    pub fn ends(&self) -> [Option<Pos>; 2] {
        [self.ends.from, self.ends.to]
    }

    pub fn problem(&self, maze: Maze) -> anyhow::Result<Problem> {
        self.ends.problem(maze)
    }
}

impl SearchArgs {
    pub fn search(&self, algorithm: Algorithm) -> Search {
        Search {
            algorithm,
            order: self.order,
            diagonal: self.route.diagonal,
            reverse: self.reverse,
            cover_all: self.all,
            estimate: self.estimate,
            weight: self.weight.unwrap_or_default(),
        }
    }

    /// Fails if a flag would have no effect on any of `algorithms`.
    pub fn check_use(&self, algorithms: &[Algorithm]) -> anyhow::Result<()> {
        let is_informed = algorithms.iter().any(|it| it.description().is_informed());
        ensure!(
            is_informed || (self.estimate.is_none() && self.weight.is_none()),
            "--estimate and --weight need a search that guesses, such as --algo astar"
        );
        Ok(())
    }

    /// The problem to search, which has somewhere to set out from.
    pub fn problem(&self, maze: Maze) -> anyhow::Result<Problem> {
        let problem = self.route.problem(maze)?;
        require(&problem, self.search(Algorithm::default()).origin())?;
        Ok(problem)
    }
}

/// Fails, naming the flag that helps, if `problem` lacks `end`.
pub(super) fn require(problem: &Problem, end: End) -> anyhow::Result<()> {
    if problem.ends(end).is_empty() {
        let flag = if end == End::Start { "--from" } else { "--to" };
        bail!("the maze has no {end}: name one with {flag} ROW,COL");
    }
    Ok(())
}

/// Fails if the search gave up, since it then has no answer.
pub(super) fn require_end(run: &Run) -> anyhow::Result<()> {
    ensure!(
        run.outcome() != Outcome::GaveUp,
        gave_up(&format!("--algo {}", run.description().flag))
    );
    Ok(())
}

pub(super) fn gave_up(search: &str) -> String {
    let visits = grouped(Search::MOST_VISITS);
    format!("{search} gave up after {visits} visits: this maze has too many paths to try them all")
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Route { .. } | Outcome::Missing(_) => Self::Yes,
            Outcome::NoRoute | Outcome::NoneFound => Self::No,
            Outcome::GaveUp => Self::GaveUp,
        }
    }
}

fn parse_pos(text: &str) -> Result<Pos, &'static str> {
    let parsed = text
        .trim_matches(['(', ')', '[', ']'])
        .split_once(',')
        .and_then(|(row, col)| Some(Pos::new(row.trim().parse().ok()?, col.trim().parse().ok()?)));
    parsed.ok_or("a cell is two whole numbers from 0, row first, such as 3,12")
}
