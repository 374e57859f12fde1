use crate::maze::{Cell, End, Maze, Pos};
use crate::search::{EndError, Problem};

/// What a solver is asked: a [`Problem`] whose ends may also lie on walls, as they can where a
/// file gives them by their numbers. No route leads from or to a wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    problem: Problem,
    /// The start and the goal, where they are on walls. The problem lacks those.
    walled: [Option<Pos>; 2],
}

impl Question {
    /// `maze` between its own ends, or between the `start` and the `goal` that are given.
    /// The only cell of a maze is both of its ends.
    pub fn new(mut maze: Maze, start: Option<Pos>, goal: Option<Pos>) -> Result<Self, EndError> {
        let only_cell = (maze.size().cells() == 1).then(Pos::default);
        let places = [start, goal].map(|place| place.or(only_cell));
        let walled = places.map(|place| place.filter(|&pos| maze.get(pos) == Some(Cell::WALL)));
        for end in End::BOTH.into_iter().filter(|&end| walled[end as usize].is_some()) {
            let marked: Vec<Pos> = maze.ends(end).collect();
            marked.into_iter().for_each(|pos| maze.set(pos, Cell::FLOOR));
        }
        let mut problem = Problem::new(maze);
        for (end, place) in End::BOTH.into_iter().zip(places) {
            if let Some(pos) = place.filter(|_| walled[end as usize].is_none()) {
                problem = problem.with_end(end, pos)?;
            }
        }
        Ok(Self { problem, walled })
    }

    /// The maze, with the ends that are not on walls.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The first end that is on a wall.
    pub fn end_on_wall(&self) -> Option<End> {
        End::BOTH.into_iter().find(|&end| self.walled[end as usize].is_some())
    }

    pub(super) fn maze(&self) -> &Maze {
        self.problem.maze()
    }

    pub(super) fn lacks(&self, end: End) -> bool {
        self.problem.ends(end).is_empty() && self.walled[end as usize].is_none()
    }

    pub(super) fn is(&self, end: End, pos: Pos) -> bool {
        self.problem.ends(end).binary_search(&pos).is_ok()
    }
}

impl From<Problem> for Question {
    fn from(problem: Problem) -> Self {
        Self { problem, walled: [None; 2] }
    }
}
