use crate::maze::{End, Pos};
use crate::search::Cost;
use crate::words::Phrase;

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
            Self::CountsCells => say!(convention_counts_cells),
            Self::OneBased => say!(convention_one_based),
            Self::ColumnFirst => say!(convention_column_first),
            Self::RouteBackwards => say!(convention_route_backwards),
            Self::TableFromGoal => say!(convention_table_from_goal),
        }
    }

    /// Such as "it counts cells rather than moves", of a program that follows it or does not.
    pub(super) fn clause(self, is_followed: bool) -> Phrase {
        let [on, off] = match self {
            Self::CountsCells => {
                [phrase!(convention_counts_cells.on), phrase!(convention_counts_cells.off)]
            }
            Self::OneBased => [phrase!(convention_one_based.on), phrase!(convention_one_based.off)],
            Self::ColumnFirst => {
                [phrase!(convention_column_first.on), phrase!(convention_column_first.off)]
            }
            Self::RouteBackwards => {
                [phrase!(convention_route_backwards.on), phrase!(convention_route_backwards.off)]
            }
            Self::TableFromGoal => {
                [phrase!(convention_table_from_goal.on), phrase!(convention_table_from_goal.off)]
            }
        };
        if is_followed { on } else { off }
    }

    /// The sentence that an answer follows it.
    pub(super) fn fact(self) -> &'static str {
        match self {
            Self::CountsCells => say!(convention_counts_cells.fact),
            Self::OneBased => say!(convention_one_based.fact),
            Self::ColumnFirst => say!(convention_column_first.fact),
            Self::RouteBackwards => say!(convention_route_backwards.fact),
            Self::TableFromGoal => say!(convention_table_from_goal.fact),
        }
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
        say!(coordinates_cell, row = pos.row + base, col = pos.col + base)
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
