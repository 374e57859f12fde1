//! How a problem writes its mazes.

use super::legend::Legend;
use super::{Case, Placement, Promises, Shape};
use crate::file::Format;
use crate::maze::{End, Pos, Size};

/// How a problem writes its mazes: lines of numbers, a grid, and more lines of numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) batch: Batch,
    pub(super) before: Vec<Vec<Field>>,
    /// Without one, the walls are listed by their rows and columns.
    pub(super) grid: Option<(Legend, Spacing)>,
    pub(super) after: Vec<Vec<Field>>,
    pub(super) numbering: Numbering,
    /// The shape of the sample, where no line states a size.
    pub(super) guessed_shape: Option<Shape>,
}

/// How many mazes one input holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Batch {
    One,
    /// The first line says.
    Counted,
    /// They go on to the end, or to this line.
    Until(Option<String>),
}

/// What one number outside the grid stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Rows,
    Cols,
    /// The rows and the columns too.
    Side,
    Walls,
    /// The first or the second of an end's two numbers.
    End(End, usize),
}

/// How a cell is written as two numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Numbering {
    pub base: usize,
    pub column_first: bool,
}

/// What stands around the cells of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Spacing {
    pub open: String,
    pub between_cells: String,
    pub between_rows: String,
    pub close: String,
}

impl Field {
    pub const ENDS: [Self; 4] = [
        Self::End(End::Start, 0),
        Self::End(End::Start, 1),
        Self::End(End::Goal, 0),
        Self::End(End::Goal, 1),
    ];
}

impl Numbering {
    fn numbers(self, pos: Pos) -> [usize; 2] {
        let pair = if self.column_first { [pos.col, pos.row] } else { [pos.row, pos.col] };
        pair.map(|number| number + self.base)
    }

    pub fn cell(self, pair: [usize; 2], size: Size) -> Option<Pos> {
        let [row, col] = if self.column_first { [pair[1], pair[0]] } else { pair };
        let pos = Pos::new(row.checked_sub(self.base)?, col.checked_sub(self.base)?);
        size.contains(pos).then_some(pos)
    }
}

impl Spacing {
    /// A line for each row.
    pub fn lines(between_cells: &str) -> Self {
        Self::new(["", between_cells, "\n", ""])
    }

    pub fn new(parts: [&str; 4]) -> Self {
        let [open, between_cells, between_rows, close] = parts.map(str::to_owned);
        Self { open, between_cells, between_rows, close }
    }
}

impl Layout {
    /// The layout of `format`, if that is text which a contest solver could read.
    pub fn of(format: Format) -> Option<Self> {
        let own = Legend { highest_cost: 9, ..Legend::new("#", ".", Some(["S", "T"])) };
        let (size, lines) = (vec![vec![Field::Rows, Field::Cols]], Spacing::lines(""));
        let (before, legend, spacing) = match format {
            Format::Text => (Vec::new(), own, lines),
            Format::Csv => (Vec::new(), own, Spacing::lines(",")),
            Format::Json => (Vec::new(), own, Spacing::new(["[\n  \"", "", "\",\n  \"", "\"\n]"])),
            Format::Contest => (size, own, lines),
            Format::ContestAb => (size, Legend::new("#", ".", Some(["A", "B"])), lines),
            Format::ContestStars => (size, Legend::new("*", ".", Some(["S", "T"])), lines),
            Format::Matrix => (size, Legend::new("1", "0", None), Spacing::lines(" ")),
            Format::Ron | Format::Map | Format::Png => return None,
        };
        Some(Self {
            batch: Batch::One,
            before,
            grid: Some((legend, spacing)),
            after: Vec::from_iter((format == Format::ContestStars).then(|| Field::ENDS.to_vec())),
            numbering: Numbering::default(),
            guessed_shape: None,
        })
    }

    /// Whether one input holds several mazes.
    pub fn is_batch(&self) -> bool {
        self.batch != Batch::One
    }

    pub(super) fn legend(&self) -> Option<&Legend> {
        self.grid.as_ref().map(|(legend, _)| legend)
    }

    pub(super) fn highest_cost(&self) -> u8 {
        self.legend().map_or(1, |legend| legend.highest_cost)
    }

    pub(super) fn has(&self, field: Field) -> bool {
        self.before.iter().chain(&self.after).flatten().any(|&each| each == field)
    }

    /// What is true of every maze that it can write.
    pub(super) fn promises(&self) -> Promises {
        let free = if self.has(Field::Side) { Shape::Square } else { Shape::Any };
        let ends = match self.legend() {
            Some(Legend { markers: Some(_), .. }) => Placement::Marked,
            _ if self.has(Field::ENDS[0]) => Placement::Numbered,
            _ => Placement::Corners,
        };
        Promises {
            shape: self.guessed_shape.unwrap_or(free),
            is_shape_guessed: self.guessed_shape.is_some(),
            longest_side: Promises::USUAL_SIDE,
            ends,
            has_border: false,
            has_walls: self.legend().is_none_or(|legend| legend.wall.is_some()),
            highest_cost: self.highest_cost(),
            route: None,
            has_open_ends: true,
            has_ends_apart: true,
        }
    }

    /// The input that holds `cases`. There is one, unless this [is a batch](Self::is_batch).
    pub fn write(&self, cases: &[&Case]) -> String {
        let mazes: String = cases.iter().map(|case| self.write_one(case)).collect();
        match &self.batch {
            Batch::One | Batch::Until(None) => mazes,
            Batch::Counted => format!("{}\n{mazes}", cases.len()),
            Batch::Until(Some(last)) => format!("{mazes}{last}\n"),
        }
    }

    fn write_one(&self, case: &Case) -> String {
        let walls = || case.size().area().positions().filter(|&pos| !case.maze.is_open(pos));
        let line = |numbers: &[usize]| {
            numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" ") + "\n"
        };
        let number = |field: &Field| match *field {
            Field::Rows | Field::Side => case.size().rows(),
            Field::Cols => case.size().cols(),
            Field::Walls => walls().count(),
            Field::End(end, which) => self.numbering.numbers(case.ends[end as usize])[which],
        };
        let lines = |lines: &[Vec<Field>]| -> String {
            lines
                .iter()
                .map(|fields| line(&fields.iter().map(number).collect::<Vec<_>>()))
                .collect()
        };
        let body = match &self.grid {
            None => walls().map(|pos| line(&self.numbering.numbers(pos))).collect(),
            Some((legend, Spacing { open, between_cells, between_rows, close })) => {
                let row = |row| {
                    let cells =
                        (0..case.size().cols()).map(|col| legend.symbol(case, Pos::new(row, col)));
                    cells.collect::<Vec<_>>().join(between_cells)
                };
                let rows: Vec<String> = (0..case.size().rows()).map(row).collect();
                format!("{open}{}{close}\n", rows.join(between_rows))
            }
        };
        lines(&self.before) + &body + &lines(&self.after)
    }
}
