use std::fmt;

/// What stands on one square. It is stored as its symbol in the maze file.
#[derive(Clone, Copy, PartialEq, Eq, Hash, bytemuck::NoUninit)]
#[repr(transparent)]
pub struct Cell(u8);

impl Cell {
    /// `#`: cannot be entered.
    pub const WALL: Self = Self(b'#');
    /// `.`: costs 1 to enter.
    pub const FLOOR: Self = Self(b'.');
    /// `S`: floor on which a route begins.
    pub const START: Self = Self(b'S');
    /// `T`: floor on which a route ends.
    pub const GOAL: Self = Self(b'T');

    /// Floor that costs `cost` to enter, held to the range 1 to 9.
    pub const fn costing(cost: u8) -> Self {
        match cost {
            0 | 1 => Self::FLOOR,
            2..=9 => Self(b'0' + cost),
            _ => Self(b'9'),
        }
    }

    /// The cell that a maze file writes as `symbol`.
    pub const fn from_symbol(symbol: u8) -> Option<Self> {
        // Plain `|` keeps this free of branches, so that whole rows are read with vector code.
        let known = (symbol == b'#')
            | (symbol == b'.')
            | (symbol.wrapping_sub(b'S') < 2)
            | (symbol.wrapping_sub(b'2') < 8);
        if known { Some(Self(symbol)) } else { None }
    }

    /// The cell's symbol in a maze file.
    pub const fn symbol(self) -> char {
        self.0 as char
    }

    /// The symbols of a run of cells, as ASCII.
    pub fn symbols(cells: &[Self]) -> &[u8] {
        bytemuck::cast_slice(cells)
    }

    /// The symbols of a run of cells, as text.
    pub fn text(cells: &[Self]) -> &str {
        str::from_utf8(Self::symbols(cells)).unwrap_or_default()
    }

    /// Whether this is a wall.
    pub const fn is_wall(self) -> bool {
        self.0 == Self::WALL.0
    }

    /// Whether this is a start or a goal.
    pub const fn is_end(self) -> bool {
        self.0 >= Self::START.0
    }

    /// What entering the cell costs: its digit, or else 1.
    pub const fn cost(self) -> u8 {
        if self.0.wrapping_sub(b'2') < 8 { self.0 - b'0' } else { 1 }
    }

    /// The end that this cell marks.
    pub const fn end(self) -> Option<End> {
        match self {
            Self::START => Some(End::Start),
            Self::GOAL => Some(End::Goal),
            _ => None,
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// One of the two ends of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    /// Where a route begins.
    Start,
    /// Where a route ends.
    Goal,
}

impl End {
    /// Both ends, the start first.
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    /// The cell that marks this end.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Start => Cell::START,
            Self::Goal => Cell::GOAL,
        }
    }

    /// The opposite end.
    pub const fn other(self) -> Self {
        match self {
            Self::Start => Self::Goal,
            Self::Goal => Self::Start,
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Start => say!(end_start),
            Self::Goal => say!(end_goal),
        })
    }
}
