use crate::maze::Pos;

/// How cells are named, in the window and in its pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Coordinates {
    /// Which number comes first, and what the two are called.
    pub axes: Axes,
    /// Count from 1 rather than 0.
    pub from_one: bool,
}

/// What the two numbers of a cell are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axes {
    /// `row, col`.
    #[default]
    RowCol,
    /// `x, y`, where x goes across as in a graph.
    XAcross,
    /// `x, y`, where x is the row as in `maze[x][y]`.
    XDown,
}

/// The form in which settings keep [`Coordinates`].
#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
struct Stored {
    x_first: bool,
    x_is_row: bool,
    from_one: bool,
}

impl From<Stored> for Coordinates {
    fn from(Stored { x_first, x_is_row, from_one }: Stored) -> Self {
        let axes = match (x_first, x_is_row) {
            (false, _) => Axes::RowCol,
            (true, false) => Axes::XAcross,
            (true, true) => Axes::XDown,
        };
        Self { axes, from_one }
    }
}

impl From<Coordinates> for Stored {
    fn from(Coordinates { axes, from_one }: Coordinates) -> Self {
        Self { x_first: axes != Axes::RowCol, x_is_row: axes == Axes::XDown, from_one }
    }
}

impl Coordinates {
    /// Every way to name cells.
    pub fn all() -> impl Iterator<Item = Self> {
        let axes = [Axes::RowCol, Axes::XAcross, Axes::XDown].into_iter();
        axes.flat_map(|axes| [false, true].map(|from_one| Self { axes, from_one }))
    }

    /// The number of the first row and column.
    pub fn base(self) -> usize {
        self.from_one.into()
    }

    /// Puts what belongs to the row and to the column in the order in which they are written.
    pub fn ordered<T>(self, row: T, col: T) -> [T; 2] {
        if self.axes == Axes::XAcross { [col, row] } else { [row, col] }
    }

    /// What the row and the column are called.
    pub fn row_and_col(self) -> [&'static str; 2] {
        match self.axes {
            Axes::RowCol => [say!(coordinates_row), say!(coordinates_col)],
            Axes::XAcross => ["y", "x"],
            Axes::XDown => ["x", "y"],
        }
    }

    fn names(self) -> [&'static str; 2] {
        let [row, col] = self.row_and_col();
        self.ordered(row, col)
    }

    /// `row, col` or `x, y`.
    pub fn axes(self) -> String {
        self.names().join(", ")
    }

    /// Such as `row, col from 0`.
    pub fn name(self) -> String {
        match self.axes {
            Axes::XDown => say!(coordinates_name.x_down, base = self.base()),
            Axes::RowCol | Axes::XAcross => {
                say!(coordinates_name, axes = self.axes(), base = self.base())
            }
        }
    }

    /// The two numbers of `pos` as they are written.
    pub fn numbers(self, pos: Pos) -> [usize; 2] {
        self.ordered(pos.row + self.base(), pos.col + self.base())
    }

    /// Such as `5, 11`, for a cell that stands alone.
    pub fn short(self, pos: Pos) -> String {
        let [first, second] = self.numbers(pos);
        format!("{first}, {second}")
    }

    /// Such as `(5, 11)`, for a cell in a sentence.
    pub fn bracketed(self, pos: Pos) -> String {
        format!("({})", self.short(pos))
    }

    /// Such as `row 5, col 11`.
    pub fn labelled(self, pos: Pos) -> String {
        let [first, second] = self.numbers(pos);
        match self.axes {
            Axes::RowCol => say!(coordinates_cell, row = first, col = second),
            Axes::XAcross | Axes::XDown => format!("x {first}, y {second}"),
        }
    }
}
