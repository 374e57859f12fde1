//! A maze in its own symbols, one row a line.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Maze, Pos, Size, SizeError};

/// Why some rows of text are not a maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    /// The grid is empty or past the limits.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A row is not as long as the others.
    #[error("{}", say!(maze_ragged_row, found, expected))]
    Ragged {
        /// The row, from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the others.
        expected: usize,
    },
    /// A symbol stands for no cell.
    #[error("{}", say!(maze_unknown_symbol, symbol = format!("{symbol:?}")))]
    Symbol {
        /// Where it stands.
        pos: Pos,
        /// The symbol.
        symbol: char,
    },
}

impl Maze {
    /// Reads rows of exactly `#`, `.`, `S`, `T` and `2` to `9`.
    pub fn from_lines(lines: &[impl AsRef<str>]) -> Result<Self, GridError> {
        // The median, so that a damaged first row is the one that gets the blame.
        let mut widths: Vec<usize> = lines.iter().map(|line| line.as_ref().len()).collect();
        widths.sort_unstable();
        let size = Size::new(lines.len(), widths.get(lines.len() / 2).copied().unwrap_or(0))?;
        Self::try_from_rows(size, |row, cells| read_row(row, lines[row].as_ref(), cells))
    }
}

fn read_row(row: usize, line: &str, cells: &mut [Cell]) -> Result<(), GridError> {
    let mut sound = line.len() == cells.len();
    for (cell, symbol) in cells.iter_mut().zip(line.bytes()) {
        let read = Cell::from_symbol(symbol);
        sound &= read.is_some();
        *cell = read.unwrap_or(Cell::WALL);
    }
    if sound {
        return Ok(());
    }
    let unknown = |symbol: char| u8::try_from(symbol).ok().and_then(Cell::from_symbol).is_none();
    Err(match line.chars().enumerate().find(|&(_, symbol)| unknown(symbol)) {
        Some((col, symbol)) => GridError::Symbol { pos: Pos::new(row, col), symbol },
        None => GridError::Ragged { row, found: line.len(), expected: cells.len() },
    })
}

/// Reads rows with white space between them, such as `"S.# ..T"`.
impl FromStr for Maze {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        Self::from_lines(&text.split_whitespace().collect::<Vec<_>>())
    }
}

/// Writes each row and a line feed.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(f, "{}", Cell::text(row)))
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Maze {:?} {:?}\n{self}", self.title, self.notes)
    }
}
