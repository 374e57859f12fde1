use crate::check::Question;
use crate::maze::{Cell, End, Maze, Pos, Size};
use crate::progress::Progress;
use crate::search::{Diagonal, Problem, Search};

/// One maze of a hunt. Its ends are kept beside it, so that they can share a cell or lie on walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// Walls, floor and costs, with no marks. The title says what the maze is for.
    pub maze: Maze,
    /// The start and the goal, both on the grid.
    pub ends: [Pos; 2],
}

impl Case {
    /// `maze` between its first start and its first goal, if it has both.
    pub(super) fn from_marked(mut maze: Maze) -> Option<Self> {
        let ends = [maze.ends(End::Start).next()?, maze.ends(End::Goal).next()?];
        ends.into_iter().for_each(|pos| maze.set(pos, Cell::FLOOR));
        Some(Self { maze, ends })
    }

    /// A maze of `size` that has a wall wherever `is_wall` says, from corner to corner.
    pub(super) fn drawn(size: Size, mut is_wall: impl FnMut(Pos) -> bool) -> Self {
        let maze = Maze::from_rows(size, |row, cells| {
            for (col, cell) in cells.iter_mut().enumerate() {
                *cell = if is_wall(Pos::new(row, col)) { Cell::WALL } else { Cell::FLOOR };
            }
        });
        Self { maze, ends: [Pos::default(), size.last()] }
    }

    /// A maze of `size` whose cells are those that `source` names, or walls where it names none.
    pub(super) fn redrawn(
        &self,
        size: Size,
        source: impl Fn(Pos) -> Option<Pos>,
        place_end: impl Fn(Pos) -> Pos,
    ) -> Self {
        let maze = Maze::from_rows(size, |row, cells| {
            for (col, cell) in cells.iter_mut().enumerate() {
                let old = source(Pos::new(row, col)).and_then(|pos| self.maze.get(pos));
                *cell = old.unwrap_or(Cell::WALL);
            }
        });
        Self { maze: maze.labelled_as(&self.maze), ends: self.ends.map(place_end) }
    }

    pub(super) fn titled(mut self, title: impl ToString) -> Self {
        self.maze.title = title.to_string();
        self
    }

    /// With floor under each end that is on a wall.
    pub(super) fn opened(mut self) -> Self {
        for pos in self.ends {
            if !self.maze.is_open(pos) {
                self.maze.set(pos, Cell::FLOOR);
            }
        }
        self
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.maze.size()
    }

    /// Whether the start or the goal is a wall.
    pub fn has_end_on_wall(&self) -> bool {
        self.ends.iter().any(|&pos| !self.maze.is_open(pos))
    }

    /// Whether the start is the goal.
    pub fn has_same_ends(&self) -> bool {
        self.ends[0] == self.ends[1]
    }

    /// What a solver is asked.
    pub fn question(&self) -> Question {
        let [start, goal] = self.ends.map(Some);
        Question::new(self.maze.clone(), start, goal)
            .unwrap_or_else(|_| Problem::new(self.maze.clone()).into())
    }

    /// Whether a route leads from the start to the goal.
    pub fn has_route(&self, diagonal: Diagonal) -> bool {
        let search = Search { diagonal, ..Search::default() };
        let solve = |progress: &_| search.solve(self.question().problem(), progress);
        Progress::unwatched(solve).steps().is_some()
    }

    /// The maze with its ends marked, as far as they are on floor and apart.
    pub fn marked(&self) -> Maze {
        let mut maze = self.maze.clone();
        for end in [End::Goal, End::Start] {
            if maze.is_open(self.ends[end as usize]) {
                maze.set(self.ends[end as usize], end.cell());
            }
        }
        maze
    }
}
