use crate::maze::{Maze, Pos};

/// Posts on even rows and columns and rooms on odd ones, but for one thick wall each way.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    /// The row that only repeats the wall above it, or else the number of rows.
    spare_row: usize,
    spare_col: usize,
}

impl Lattice {
    pub fn of(maze: &Maze) -> Option<Self> {
        let (rows, cols) = (maze.size().rows(), maze.size().cols());
        let is_wall = |row, col| !maze.is_open(Pos::new(row, col));
        let row_repeats = |row| (0..cols).all(|col| is_wall(row, col) == is_wall(row - 1, col));
        let col_repeats = |col| (0..rows).all(|row| is_wall(row, col) == is_wall(row, col - 1));
        let lattice = Self {
            spare_row: spare_line(rows, row_repeats)?,
            spare_col: spare_line(cols, col_repeats)?,
        };
        let fits = |pos: Pos| {
            let (place, wall) = (lattice.place(pos), is_wall(pos.row, pos.col));
            place.row % 2 != place.col % 2 || wall == place.row.is_multiple_of(2)
        };
        let last = lattice.place(maze.size().last());
        (last.row.min(last.col) >= 2
            && !maze.has_costs()
            && maze.size().area().positions().all(fits))
        .then_some(lattice)
    }

    /// Where `pos` lies once the thick walls are thin.
    pub fn place(self, pos: Pos) -> Pos {
        let close_up = |line: usize, spare| line - usize::from(line >= spare);
        Pos::new(close_up(pos.row, self.spare_row), close_up(pos.col, self.spare_col))
    }
}

/// The line that an even side has to spare: of those that repeat the one before, the middlemost.
fn spare_line(lines: usize, repeats: impl Fn(usize) -> bool) -> Option<usize> {
    if !lines.is_multiple_of(2) {
        return Some(lines);
    }
    let repeating = (1..lines).step_by(2).filter(|&line| repeats(line));
    repeating.min_by_key(|line| (2 * line).abs_diff(lines + 1))
}
