use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::maze::Pos;

/// How a program writes its answers. The default is how Mazewright writes its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Conventions {
    /// Lengths and tables count cells, so they are one more than the steps.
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

/// Other conventions under which a wrong answer is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The conventions to declare so that the answer is accepted.
    pub conventions: Conventions,
    /// A sentence that says what differs.
    pub explanation: String,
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

    fn habit(self, followed: bool) -> &'static str {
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

    /// The conventions nearest to these that `accepts` takes, changing only the `relevant` ones.
    pub(super) fn slips<E>(
        self,
        relevant: &[Convention],
        mut accepts: impl FnMut(Self) -> Result<bool, E>,
    ) -> Result<Vec<Slip>, E> {
        let mut slips = Vec::new();
        for changes in 1..=relevant.len() as u32 {
            for chosen in (0_u32..1 << relevant.len()).filter(|set| set.count_ones() == changes) {
                let (mut conventions, mut habits) = (self, Vec::new());
                for (_, &each) in (0..).zip(relevant).filter(|(bit, _)| chosen >> bit & 1 == 1) {
                    *conventions.flag(each) ^= true;
                    habits.push(each.habit(conventions.has(each)));
                }
                if accepts(conventions)? {
                    let explanation = format!("It is right if it {}.", habits.join(" and "));
                    slips.push(Slip { conventions, explanation });
                }
            }
            if !slips.is_empty() {
                break;
            }
        }
        Ok(slips)
    }

    /// The cell that a printed pair of numbers means, unless it lies above or left of the grid.
    pub(super) fn cell(self, pair: [i64; 2]) -> Option<Pos> {
        let [first, second] =
            pair.map(|number| usize::try_from(number).ok()?.checked_sub(self.one_based.into()));
        let (row, col) = if self.column_first { (second, first) } else { (first, second) };
        Some(Pos::new(row?, col?))
    }

    /// `pos` in a sentence, numbered as the answer numbers it.
    pub(super) fn spell(self, pos: Pos) -> String {
        let base = usize::from(self.one_based);
        format!("row {}, col {}", pos.row + base, pos.col + base)
    }

    /// A sentence of a [`Judgement`](super::Judgement) made under these conventions, with each of
    /// its cells named by `name` instead.
    pub fn respell(self, sentence: &str, name: impl Fn(Pos) -> String) -> String {
        static SPELLED: LazyLock<Option<Regex>> =
            LazyLock::new(|| Regex::new(r"row ([0-9]+), col ([0-9]+)").ok());
        let rename = |found: &Captures| {
            let [row, col] = [1, 2].map(|group| {
                found[group].parse::<usize>().ok()?.checked_sub(self.one_based.into())
            });
            row.zip(col).map_or_else(|| found[0].to_owned(), |(row, col)| name(Pos::new(row, col)))
        };
        SPELLED
            .as_ref()
            .map_or(sentence.into(), |spelled| spelled.replace_all(sentence, rename))
            .into_owned()
    }

    /// The number that stands for a distance of `steps`.
    pub(super) fn length(self, steps: usize) -> i64 {
        steps as i64 + i64::from(self.counts_cells)
    }

    /// A length with its unit, such as `4 steps` or `5 cells`.
    pub(super) fn spell_length(self, length: i64) -> String {
        counted(length, if self.counts_cells { "cell" } else { "step" })
    }
}

pub(super) fn counted(count: i64, unit: &str) -> String {
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}
