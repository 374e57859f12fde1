//! What a reader finds in a file, and what a person can tell it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::picture::Overlay;
use crate::maze::Size;
use crate::words::Phrase;

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// A wall.
    Wall,
    /// Plain floor.
    Open,
    /// A start.
    Start,
    /// A goal.
    Goal,
    /// Floor that costs as much as its digit. Any other symbol costs 1.
    Cost,
}

impl Role {
    /// Every role.
    pub const ALL: [Self; 5] = [Self::Wall, Self::Open, Self::Start, Self::Goal, Self::Cost];

    /// Its name in a menu.
    pub fn label(self) -> Phrase {
        match self {
            Self::Wall => phrase!(role.wall),
            Self::Open => phrase!(role.floor),
            Self::Start => phrase!(role.start),
            Self::Goal => phrase!(role.goal),
            Self::Cost => phrase!(role.cost),
        }
    }
}

/// The number of the first row and column in a file's coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    /// The top left cell is 0, 0
    Zero = 0,
    /// The top left cell is 1, 1
    One = 1,
}

impl Base {
    /// Both bases.
    pub const ALL: [Self; 2] = [Self::Zero, Self::One];
}

/// Which number comes first in a file's coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axes {
    /// Row, column.
    RowFirst,
    /// x, y.
    ColumnFirst,
}

impl Axes {
    /// Both orders.
    pub const ALL: [Self; 2] = [Self::RowFirst, Self::ColumnFirst];

    /// Its name in a menu.
    pub fn label(self) -> Phrase {
        match self {
            Self::RowFirst => phrase!(axes_order.row_first),
            Self::ColumnFirst => phrase!(axes_order.column_first),
        }
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::RowFirst => Self::ColumnFirst,
            Self::ColumnFirst => Self::RowFirst,
        }
    }
}

/// What the four bits of a room's number mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    /// The value of the bit for the top, the right, the bottom and the left side.
    pub sides: [u8; 4],
    /// Whether a bit that is set is a wall, and not a passage.
    pub mark_walls: bool,
}

/// Answers that override what the reader would work out. The default leaves everything to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// Roles by [`Symbol::text`].
    pub roles: BTreeMap<String, Role>,
    /// The grid has a number for each room, whose bits mean this.
    pub bits: Option<Bits>,
    /// The base of the coordinates that the text gives.
    pub base: Option<Base>,
    /// The order of the coordinates that the text gives.
    pub axes: Option<Axes>,
    /// The only lines of a text to read, from 1.
    pub lines: Option<RangeInclusive<usize>>,
    /// Which of several mazes to read, from 0.
    pub case: Option<usize>,
    /// Grids that only blank lines part are one maze.
    pub join: bool,
    /// Only markers are ends: coordinates are passed over, and no ends are guessed.
    pub no_ends: bool,
    /// A picture's walls are light and its floor is dark.
    pub invert: bool,
    /// Every pixel of a picture is a cell, whatever grid the picture seems to have.
    pub pixels: bool,
    /// How many cells a picture shows, or how many rooms if its walls are thin.
    pub grid: Option<Size>,
    /// The x and y of the maze's corners in a picture, clockwise from the top left.
    pub corners: Option<[[i32; 2]; 4]>,
    /// The red, green and blue of a picture's walls.
    pub wall_color: Option<[u8; 3]>,
}

/// What there is to choose in a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Survey {
    /// Whether the maze lacks something that the file says. The description tells what.
    pub leaves_out: bool,
    /// The symbols of the grid, the commonest first. RON files and pictures have none.
    pub symbols: Vec<Symbol>,
    /// How many mazes the file holds.
    pub cases: usize,
    /// The base in use, if the text gives coordinates.
    pub base: Option<Base>,
    /// The order in use, if the text gives coordinates and that is settled.
    pub axes: Option<Axes>,
    /// The lines of a text that hold the grid, from 1.
    pub lines: Option<RangeInclusive<usize>>,
    /// Where the maze lies in a picture.
    pub overlay: Option<Overlay>,
    /// Whether the maze rests on something that the file does not say. The description tells what.
    pub has_guess: bool,
    /// Whether the file draws thin walls between rooms, so that the maze is best shown that way.
    pub has_thin_walls: bool,
}

/// One symbol of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// The symbol. An empty field is a space.
    pub text: String,
    /// How many cells hold it.
    pub count: usize,
    /// What it stands for, unless that is in doubt.
    pub role: Option<Role>,
}

impl Symbol {
    /// The symbol as a message names it.
    pub fn name(&self) -> String {
        name_of(&self.text)
    }
}

pub(super) fn name_of(symbol: &str) -> String {
    const LONGEST: usize = 16;
    if symbol == " " {
        return say!(symbol_space).to_owned();
    }
    let shown: String = symbol.chars().take(LONGEST).flat_map(char::escape_debug).collect();
    format!("'{shown}{}'", if symbol.chars().nth(LONGEST).is_some() { "…" } else { "" })
}
