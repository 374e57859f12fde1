use crate::maze::Pos;

/// How cells are named everywhere in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Coordinates {
    /// `x, y` rather than `row, col`.
    pub x_first: bool,
    /// Count from 1 rather than 0.
    pub from_one: bool,
}

impl Coordinates {
    pub const ALL: [Self; 4] = [
        Self { x_first: false, from_one: false },
        Self { x_first: false, from_one: true },
        Self { x_first: true, from_one: false },
        Self { x_first: true, from_one: true },
    ];

    pub fn base(self) -> usize {
        self.from_one.into()
    }

    /// Puts what belongs to the row and to the column in the order in which they are written.
    pub fn ordered<T>(self, row: T, col: T) -> [T; 2] {
        if self.x_first { [col, row] } else { [row, col] }
    }

    pub fn row_name(self) -> &'static str {
        if self.x_first { "y" } else { "row" }
    }

    pub fn col_name(self) -> &'static str {
        if self.x_first { "x" } else { "col" }
    }

    /// `row, col` or `x, y`.
    pub fn axes(self) -> String {
        self.ordered(self.row_name(), self.col_name()).join(", ")
    }

    /// Such as `row, col from 0`.
    pub fn name(self) -> String {
        format!("{} from {}", self.axes(), self.base())
    }

    /// The two numbers of `pos` as they are written.
    pub fn numbers(self, pos: Pos) -> [usize; 2] {
        self.ordered(pos.row + self.base(), pos.col + self.base())
    }

    /// Such as `5, 11`.
    pub fn short(self, pos: Pos) -> String {
        let [first, second] = self.numbers(pos);
        format!("{first}, {second}")
    }

    /// Such as `row 5, col 11`.
    pub fn labelled(self, pos: Pos) -> String {
        let ([first, second], names) =
            (self.numbers(pos), self.ordered(self.row_name(), self.col_name()));
        format!("{} {first}, {} {second}", names[0], names[1])
    }
}
