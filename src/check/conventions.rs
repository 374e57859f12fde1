use crate::maze::{End, Pos};
use crate::search::Cost;

/// How a program writes its answers. The default is how Mazewright writes its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Conventions {
    /// Lengths and tables count cells, so they are one more than the steps. Costs count the start.
    pub counts_cells: bool,
    /// Rows and columns are numbered from 1.
    pub one_based: bool,
    /// A cell gives its column first, and a table has a line for each column.
    pub column_first: bool,
    /// A route is printed from the goal back to the start.
    pub route_backwards: bool,
    /// A table holds distances from the goal.
    pub table_from_goal: bool,
}

/// One field of [`Conventions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is described at its field")]
pub enum Convention {
    CountsCells,
    OneBased,
    ColumnFirst,
    RouteBackwards,
    TableFromGoal,
}

impl Convention {
    /// Every convention.
    pub const ALL: [Self; 5] = [
        Self::CountsCells,
        Self::OneBased,
        Self::ColumnFirst,
        Self::RouteBackwards,
        Self::TableFromGoal,
    ];

    /// Its name beside a check box.
    pub fn label(self) -> &'static str {
        match self {
            Self::CountsCells => "Counts cells, not moves",
            Self::OneBased => "Rows and columns from 1",
            Self::ColumnFirst => "Column before row",
            Self::RouteBackwards => "Route from goal to start",
            Self::TableFromGoal => "Table measured from the goal",
        }
    }

    /// What a program does that follows it, or does not, as in "it …".
    pub fn habit(self, followed: bool) -> &'static str {
        let [without, with] = match self {
            Self::CountsCells => {
                ["counts moves rather than cells", "counts cells rather than moves"]
            }
            Self::OneBased => {
                ["numbers rows and columns from 0", "numbers rows and columns from 1"]
            }
            Self::ColumnFirst => ["puts the row first", "has rows and columns swapped"],
            Self::RouteBackwards => ["prints the route forwards", "prints the route backwards"],
            Self::TableFromGoal => ["measures from the start", "measures from the goal"],
        };
        if followed { with } else { without }
    }
}

impl Conventions {
    /// Whether `convention` is declared.
    pub fn has(mut self, convention: Convention) -> bool {
        *self.flag(convention)
    }

    /// The field for `convention`.
    pub fn flag(&mut self, convention: Convention) -> &mut bool {
        match convention {
            Convention::CountsCells => &mut self.counts_cells,
            Convention::OneBased => &mut self.one_based,
            Convention::ColumnFirst => &mut self.column_first,
            Convention::RouteBackwards => &mut self.route_backwards,
            Convention::TableFromGoal => &mut self.table_from_goal,
        }
    }

    /// The cell that a printed pair of numbers means, unless it lies above or left of the grid.
    pub(super) fn cell(self, pair: [f64; 2]) -> Option<Pos> {
        let [first, second] = pair
            .map(|number| usize::try_from(number as i64).ok()?.checked_sub(self.one_based.into()));
        let (row, col) = if self.column_first { (second, first) } else { (first, second) };
        Some(Pos::new(row?, col?))
    }

    /// `pos` in a sentence, numbered as the answer numbers it.
    pub fn spell(self, pos: Pos) -> String {
        let base = usize::from(self.one_based);
        format!("row {}, col {}", pos.row + base, pos.col + base)
    }

    /// What an answer adds to every total, where the first cell of a route costs `first_cell`.
    pub(super) fn head_start(self, first_cell: u8) -> Cost {
        Cost::whole(if self.counts_cells { first_cell.into() } else { 0 })
    }

    /// The end that a table is measured from.
    pub(super) fn table_origin(self) -> End {
        if self.table_from_goal { End::Goal } else { End::Start }
    }
}
