//! The right answers to one question, each worked out when it is first needed.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Accept, JudgeError, Measure, Question};
use crate::maze::{Direction, End, Maze, Pos};
use crate::progress::{Cancelled, Progress};
use crate::search::{Algorithm, Cost, Diagonal, MoveOrder, Run, Search, Solution};

/// How many pairs of a cell and a total [`Key::has_best_route`] may try.
const MOST_PARTIAL_ROUTES: usize = 1_000_000;

pub(super) struct Key<'a> {
    pub question: &'a Question,
    pub diagonal: Diagonal,
    pub progress: &'a Progress,
    /// By measure.
    best: [OnceCell<Run>; 2],
    /// By measure, then by the end that they are measured from.
    distances: [[OnceCell<Arc<Distances>>; 2]; 2],
    routes: OnceCell<Option<u64>>,
}

/// The least steps, or the least cost, between one end and every cell.
pub(super) struct Distances {
    pub maze: Maze,
    pub diagonal: Diagonal,
    pub measure: Measure,
    pub origin: End,
    /// The cells of the other end.
    pub targets: Vec<Pos>,
    numbers: Solution,
}

impl Distances {
    pub fn at(&self, pos: Pos) -> Option<Cost> {
        self.numbers.number(pos)
    }
}

impl Measure {
    fn algorithm(self) -> Algorithm {
        match self {
            Self::Steps => Algorithm::Bfs,
            Self::Cost => Algorithm::Dijkstra,
        }
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::Steps => Self::Cost,
            Self::Cost => Self::Steps,
        }
    }

    /// What the move between two cells that touch adds.
    pub(super) fn of_move(self, maze: &Maze, from: Pos, to: Pos) -> Cost {
        match (self, Direction::between(from, to).zip(maze.get(to))) {
            (Self::Cost, Some((step, cell))) => Cost::of_move(step, cell.cost()),
            (Self::Cost, None) | (Self::Steps, _) => Cost::whole(1),
        }
    }

    pub(super) fn of_route(self, maze: &Maze, route: &[Pos]) -> Cost {
        let moves = route.windows(2).map(|two| self.of_move(maze, two[0], two[1]));
        moves.fold(Cost::default(), |sum, each| sum + each)
    }

    pub(super) fn of_run(self, run: &Run) -> Option<Cost> {
        match self {
            Self::Steps => run.steps().map(Cost::whole),
            Self::Cost => run.cost(),
        }
    }
}

/// The cells that one legal move from `pos` leads to.
pub(super) fn neighbours(maze: &Maze, diagonal: Diagonal, pos: Pos) -> impl Iterator<Item = Pos> {
    Direction::all().filter_map(move |step| diagonal.step(maze, pos, step))
}

fn cached<T>(
    cell: &OnceCell<T>,
    make: impl FnOnce() -> Result<T, Cancelled>,
) -> Result<&T, Cancelled> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}

impl<'a> Key<'a> {
    pub fn new(question: &'a Question, diagonal: Diagonal, progress: &'a Progress) -> Self {
        let (best, distances, routes) = Default::default();
        Self { question, diagonal, progress, best, distances, routes }
    }

    pub fn maze(&self) -> &Maze {
        self.question.maze()
    }

    pub fn search(&self, algorithm: Algorithm) -> Search {
        Search { algorithm, diagonal: self.diagonal, ..Search::default() }
    }

    pub fn solve(&self, search: Search) -> Result<Run, Cancelled> {
        search.solve(self.question.problem(), self.progress)
    }

    /// Whether some moves cost more than others.
    pub fn is_uneven(&self) -> bool {
        self.search(Algorithm::Bfs).moves_differ_in(self.maze())
    }

    pub fn best(&self, measure: Measure) -> Result<&Run, Cancelled> {
        cached(&self.best[measure as usize], || self.solve(self.search(measure.algorithm())))
    }

    /// The least that a route has of `measure`, if there is a route.
    pub fn least(&self, measure: Measure) -> Result<Option<Cost>, Cancelled> {
        Ok(measure.of_run(self.best(measure)?))
    }

    pub fn has_route(&self) -> Result<bool, Cancelled> {
        Ok(self.best(Measure::Steps)?.steps().is_some())
    }

    pub fn distances(&self, measure: Measure, origin: End) -> Result<&Arc<Distances>, Cancelled> {
        cached(&self.distances[measure as usize][origin as usize], || {
            let reverse = origin == End::Goal;
            let search = Search { reverse, cover_all: true, ..self.search(measure.algorithm()) };
            Ok(Arc::new(Distances {
                maze: self.maze().clone(),
                diagonal: self.diagonal,
                measure,
                origin,
                targets: self.question.problem().ends(origin.other()).to_vec(),
                numbers: Solution::new(search, self.question.problem(), self.progress)?,
            }))
        })
    }

    /// How many routes enter no cell twice, unless there are too many to count.
    pub fn routes(&self) -> Result<Option<u64>, Cancelled> {
        cached(&self.routes, || {
            // Without a route to find, backtracking would still try every path.
            if !self.has_route()? {
                return Ok(Some(0));
            }
            Ok(self.solve(self.search(Algorithm::Backtrack))?.routes().map(|count| count as u64))
        })
        .copied()
    }

    /// One of the routes that `accept` takes; empty if there is none.
    pub fn right_route(&self, accept: Accept, order: MoveOrder) -> Result<Vec<Pos>, Cancelled> {
        match accept {
            Accept::First => self.first_route(order),
            Accept::Shortest | Accept::Cheapest | Accept::Any => {
                Ok(self.best(accept.measure())?.route().collect())
            }
        }
    }

    /// The starts from which a best route leaves.
    fn best_starts(&self, measure: Measure) -> Result<Vec<Pos>, Cancelled> {
        let (to_goal, least) = (self.distances(measure, End::Goal)?, self.least(measure)?);
        let starts = self.question.problem().ends(End::Start).iter().copied();
        Ok(starts.filter(|&start| least.is_some() && to_goal.at(start) == least).collect())
    }

    /// The shortest route whose moves come first in `order`; empty if there is no route.
    pub fn first_route(&self, order: MoveOrder) -> Result<Vec<Pos>, Cancelled> {
        let to_goal = self.distances(Measure::Steps, End::Goal)?;
        let nearer = |from: Pos, step| {
            let to = self.diagonal.step(self.maze(), from, step)?;
            (to_goal.at(to) < to_goal.at(from)).then_some(to)
        };
        // With several starts, routes from more than one may share their first moves.
        let mut leaders: Vec<[Pos; 2]> =
            self.best_starts(Measure::Steps)?.into_iter().map(|start| [start; 2]).collect();
        let mut moves = Vec::new();
        let ranked = || order.directions().into_iter().chain(Direction::DIAGONAL);
        while let Some(step) =
            ranked().find(|&step| leaders.iter().any(|&[_, at]| nearer(at, step).is_some()))
        {
            leaders.retain_mut(|[_, at]| nearer(*at, step).map(|to| *at = to).is_some());
            moves.push(step);
        }
        let mut moves = moves.into_iter();
        let start = leaders.first().map(|&[start, _]| start);
        Ok(std::iter::successors(start, |&at| nearer(at, moves.next()?)).collect())
    }

    /// Whether a route that is best by `measure` has a total of the other measure that `fits`.
    pub fn has_best_route(
        &self,
        measure: Measure,
        fits: impl Fn(Cost) -> bool,
    ) -> Result<bool, JudgeError> {
        if measure.other().of_run(self.best(measure)?).is_some_and(&fits) {
            return Ok(true);
        }
        let (maze, to_goal) = (self.maze(), self.distances(measure, End::Goal)?);
        let starts = self.best_starts(measure)?.into_iter();
        let mut waiting: Vec<(Pos, Cost)> = starts.map(|start| (start, Cost::default())).collect();
        let mut seen = BTreeSet::new();
        while let Some((from, total)) = waiting.pop() {
            self.progress.check()?;
            if self.question.is(End::Goal, from) && fits(total) {
                return Ok(true);
            } else if seen.len() > MOST_PARTIAL_ROUTES {
                return Err(JudgeError::NeedsRoute);
            }
            for to in neighbours(maze, self.diagonal, from) {
                let rest = to_goal.at(to).map(|rest| rest + measure.of_move(maze, from, to));
                let next = (to, total + measure.other().of_move(maze, from, to));
                if rest == to_goal.at(from) && seen.insert(next) {
                    waiting.push(next);
                }
            }
        }
        Ok(false)
    }
}
