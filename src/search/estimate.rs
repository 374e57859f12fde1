//! The estimate h: a guess at the cost from a cell to the nearest goal, which sees no walls.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::{Cost, Problem, Search};
use crate::maze::Pos;

/// With more goals than this, a table is faster than measuring to each.
const FEW_GOALS: usize = 8;

/// How the way to a goal is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Estimate {
    /// Rows plus columns.
    Manhattan,
    /// Diagonally as far as that helps, and then straight.
    Octile,
    /// In a straight line.
    Euclidean,
}

impl Estimate {
    /// Every estimate, the greatest first.
    pub const ALL: [Self; 3] = [Self::Manhattan, Self::Octile, Self::Euclidean];

    /// Its name in a list.
    pub fn name(self) -> &'static str {
        match self {
            Self::Manhattan => say!(estimate_manhattan),
            Self::Octile => say!(estimate_octile),
            Self::Euclidean => say!(estimate_euclidean),
        }
    }

    /// How it measures.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Manhattan => say!(estimate_manhattan.summary),
            Self::Octile => say!(estimate_octile.summary),
            Self::Euclidean => say!(estimate_euclidean.summary),
        }
    }

    #[inline(always)]
    fn over(self, rows: usize, cols: usize) -> Cost {
        match self {
            Self::Manhattan => Cost::whole(rows + cols),
            Self::Octile => Cost::DIAGONAL.times(rows.min(cols)) + Cost::whole(rows.abs_diff(cols)),
            Self::Euclidean => {
                Cost((((rows * rows + cols * cols) as f64).sqrt() * Cost::STRAIGHT.0 as f64) as u64)
            }
        }
    }
}

/// What the estimate is multiplied by: from 0 to 100, in thousandths.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "f64", into = "f64")]
pub struct Weight(u32);

/// A number that is no [`Weight`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!(search_bad_weight))]
pub struct BadWeight;

impl Weight {
    /// Leaves the estimate as it is.
    pub const ONE: Self = Self(1000);
    /// Just under 1/√2, which makes two straight moves cost no more than a diagonal.
    pub(super) const HALF_ROOT_TWO: Self = Self(707);
    /// The greatest weight.
    pub const MAX: f64 = 100.0;

    #[inline(always)]
    fn applied_to(self, cost: Cost) -> Cost {
        if self == Self::ONE { cost } else { Cost(cost.0 * u64::from(self.0) / 1000) }
    }
}

impl Default for Weight {
    fn default() -> Self {
        Self::ONE
    }
}

impl TryFrom<f64> for Weight {
    type Error = BadWeight;

    fn try_from(value: f64) -> Result<Self, BadWeight> {
        let thousandths = (value * 1000.0).round();
        let is_exact = (value * 1000.0 - thousandths).abs() < 1e-6;
        let fits = (0.0..=Self::MAX).contains(&value) && is_exact;
        fits.then_some(Self(thousandths as u32)).ok_or(BadWeight)
    }
}

impl From<Weight> for f64 {
    fn from(weight: Weight) -> Self {
        Self::from(weight.0) / 1000.0
    }
}

impl FromStr for Weight {
    type Err = BadWeight;

    fn from_str(text: &str) -> Result<Self, BadWeight> {
        text.parse::<f64>().map_err(|_| BadWeight)?.try_into()
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

/// Gives h for any cell.
pub(super) struct Estimator {
    estimate: Estimate,
    weight: Weight,
    goals: Goals,
}

enum Goals {
    One(Pos),
    Few(Vec<Pos>),
    Many(RowTables),
}

impl Estimator {
    /// For a search that has no use for an estimate, it is 0 everywhere.
    pub fn new(problem: &Problem, search: Search) -> Self {
        let is_informed = search.algorithm.description().is_informed();
        let goals = match if is_informed { problem.ends(search.target()) } else { &[] } {
            &[goal] => Goals::One(goal),
            goals if goals.len() <= FEW_GOALS => Goals::Few(goals.to_vec()),
            goals => Goals::Many(RowTables::new(problem, goals)),
        };
        Self { estimate: search.estimate_in_use(), weight: search.weight, goals }
    }

    #[inline(always)]
    pub fn at(&self, pos: Pos) -> Cost {
        let to =
            |goal: &Pos| self.estimate.over(pos.row.abs_diff(goal.row), pos.col.abs_diff(goal.col));
        self.weight.applied_to(match &self.goals {
            Goals::One(goal) => to(goal),
            Goals::Few(goals) => goals.iter().map(to).min().unwrap_or_default(),
            Goals::Many(tables) => tables.row(pos.row, self.estimate)[pos.col],
        })
    }
}

/// The estimates of each row, worked out when the row is first asked for.
struct RowTables {
    /// For each column that has goals, their rows in order.
    columns: BTreeMap<usize, Vec<usize>>,
    width: usize,
    rows: Vec<OnceLock<Vec<Cost>>>,
}

/// The nearest goal of one column.
struct Candidate {
    col: usize,
    rows_away: usize,
}

impl RowTables {
    fn new(problem: &Problem, goals: &[Pos]) -> Self {
        let (size, mut columns) = (problem.maze().size(), BTreeMap::<_, Vec<_>>::new());
        goals.iter().for_each(|goal| columns.entry(goal.col).or_default().push(goal.row));
        Self { columns, width: size.cols(), rows: vec![OnceLock::new(); size.rows()] }
    }

    fn row(&self, row: usize, estimate: Estimate) -> &[Cost] {
        self.rows[row].get_or_init(|| {
            let nearest = |(&col, rows): (&usize, &Vec<usize>)| {
                let above = rows.partition_point(|&other| other < row).saturating_sub(1);
                let rows_away = rows[above..].iter().take(2).map(|other| other.abs_diff(row)).min();
                Some(Candidate { col, rows_away: rows_away? })
            };
            let candidates: Vec<_> = self.columns.iter().filter_map(nearest).collect();
            let mut costs = vec![Cost::default(); self.width];
            fill_row(&mut costs, 0, &candidates, estimate);
            costs
        })
    }
}

/// The nearest goal of a cell further right never lies further left. So finding that of the middle
/// cell splits the candidates between the two halves.
fn fill_row(costs: &mut [Cost], first_col: usize, candidates: &[Candidate], estimate: Estimate) {
    let (left, rest) = costs.split_at_mut(costs.len() / 2);
    let (Some((middle, right)), col) = (rest.split_first_mut(), first_col + left.len()) else {
        return;
    };
    let to = |goal: &Candidate| estimate.over(goal.rows_away, goal.col.abs_diff(col));
    let Some((cost, nearest)) = candidates.iter().map(to).zip(0..).min() else { return };
    *middle = cost;
    fill_row(left, first_col, &candidates[..=nearest], estimate);
    fill_row(right, col + 1, &candidates[nearest..], estimate);
}
