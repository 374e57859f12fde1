use crate::maze::{End, Maze, Pos, Size};

/// A maze and the ends to search between, which need not be the ones marked in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    maze: Maze,
    starts: Vec<Pos>,
    goals: Vec<Pos>,
}

/// Why a cell cannot be an end. An end is never moved to make it fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EndError {
    /// The cell is off the grid.
    #[error("{}", say!(search_end_outside, end = _0, row = _1.row, col = _1.col, size = _2))]
    Outside(End, Pos, Size),
    /// The cell is a wall.
    #[error("{}", say!(search_end_on_wall, end = _0, row = _1.row, col = _1.col))]
    OnWall(End, Pos),
}

impl Problem {
    /// The maze with its own starts and goals.
    pub fn new(maze: Maze) -> Self {
        let [starts, goals] = End::BOTH.map(|end| maze.ends(end).collect());
        Self { maze, starts, goals }
    }

    /// The same problem with `pos` as its only start, or its only goal.
    pub fn with_end(mut self, end: End, pos: Pos) -> Result<Self, EndError> {
        let cell = self.maze.get(pos).ok_or(EndError::Outside(end, pos, self.maze.size()))?;
        if cell.is_wall() {
            return Err(EndError::OnWall(end, pos));
        }
        match end {
            End::Start => self.starts = vec![pos],
            End::Goal => self.goals = vec![pos],
        }
        Ok(self)
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The starts, or the goals, in reading order.
    pub fn ends(&self, end: End) -> &[Pos] {
        match end {
            End::Start => &self.starts,
            End::Goal => &self.goals,
        }
    }
}
