use super::Pos;

/// A move to one of the eight cells around.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
    UpRight,
    DownRight,
    DownLeft,
    UpLeft,
}

impl Direction {
    /// The straight moves, clockwise from up.
    pub const STRAIGHT: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
    /// The diagonal moves, clockwise from up-right.
    pub const DIAGONAL: [Self; 4] = [Self::UpRight, Self::DownRight, Self::DownLeft, Self::UpLeft];

    /// The straight moves, then the diagonal ones.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::STRAIGHT.into_iter().chain(Self::DIAGONAL)
    }

    /// The move that leads from one cell to the other, if they touch.
    pub fn between(from: Pos, to: Pos) -> Option<Self> {
        let down = to.row.wrapping_sub(from.row).cast_signed();
        let right = to.col.wrapping_sub(from.col).cast_signed();
        Self::all().find(|direction| direction.down() == down && direction.right() == right)
    }

    /// The move that is `eighths` of a full turn to the left of this one.
    pub fn turned_left(self, eighths: usize) -> Self {
        let is_diagonal = usize::from(self.is_diagonal());
        let clockwise = (self as usize % 4 * 2 + is_diagonal + 8 - eighths % 8) % 8;
        [Self::STRAIGHT, Self::DIAGONAL][clockwise % 2][clockwise / 2]
    }

    /// The move that undoes this one.
    pub fn opposite(self) -> Self {
        self.turned_left(4)
    }

    /// The change in row.
    pub const fn down(self) -> isize {
        match self {
            Self::Up | Self::UpRight | Self::UpLeft => -1,
            Self::Right | Self::Left => 0,
            Self::Down | Self::DownRight | Self::DownLeft => 1,
        }
    }

    /// The change in column.
    pub const fn right(self) -> isize {
        match self {
            Self::Left | Self::UpLeft | Self::DownLeft => -1,
            Self::Up | Self::Down => 0,
            Self::Right | Self::UpRight | Self::DownRight => 1,
        }
    }

    /// Whether it changes both row and column.
    pub const fn is_diagonal(self) -> bool {
        self as usize >= 4
    }

    /// Its spelling in a list of moves: `U`, `R`, `D`, `L`, `UR`, `DR`, `DL` or `UL`.
    pub const fn letters(self) -> &'static str {
        ["U", "R", "D", "L", "UR", "DR", "DL", "UL"][self as usize]
    }

    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => say!(direction.up),
            Self::Right => say!(direction.right),
            Self::Down => say!(direction.down),
            Self::Left => say!(direction.left),
            Self::UpRight => say!(direction.up_right),
            Self::DownRight => say!(direction.down_right),
            Self::DownLeft => say!(direction.down_left),
            Self::UpLeft => say!(direction.up_left),
        }
    }
}
