use super::Policy;
use crate::maze::{Pos, Size};
use crate::search::table::Table;
use crate::search::{Cost, Diagonal, Problem, Search};

/// With more targets than this, a table is faster than measuring to each.
const FEW_TARGETS: usize = 8;

/// The estimate h: what the nearest target would cost if all the maze were plain floor.
pub(in crate::search) enum Estimate {
    Measured { targets: Vec<Pos>, slant: Cost },
    Tabled { size: Size, costs: Table<Cost> },
}

impl Estimate {
    pub fn new(problem: &Problem, search: Search, policy: Policy) -> Self {
        let targets = if policy.counts_estimate { problem.ends(search.target()) } else { &[] };
        let slant = slant(search.diagonal != Diagonal::Never);
        if targets.len() <= FEW_TARGETS {
            return Self::Measured { targets: targets.to_vec(), slant };
        }
        let size = problem.maze().size();
        Self::Tabled { size, costs: distance_table(size, targets, slant) }
    }

    pub fn at(&self, pos: Pos) -> Cost {
        match self {
            Self::Measured { targets, slant } => {
                let to = |&target| Offset::between(pos, target).cost(*slant);
                targets.iter().map(to).min().unwrap_or_default()
            }
            Self::Tabled { size, costs } => costs[pos.row * size.cols() + pos.col],
        }
    }
}

/// The cost of going one row and one column on.
#[inline(always)]
pub(super) const fn slant(has_diagonals: bool) -> Cost {
    if has_diagonals { Cost::DIAGONAL } else { Cost::whole(2) }
}

/// The rows down and columns right from one cell to another.
#[derive(Clone, Copy)]
pub(super) struct Offset {
    pub down: isize,
    pub right: isize,
}

impl Offset {
    #[inline(always)]
    pub fn between(from: Pos, to: Pos) -> Self {
        Self {
            down: to.row as isize - from.row as isize,
            right: to.col as isize - from.col as isize,
        }
    }

    /// What the way costs over plain floor.
    #[inline(always)]
    pub const fn cost(self, slant: Cost) -> Cost {
        let (down, across) = (self.down.unsigned_abs(), self.right.unsigned_abs());
        let slants = if down < across { down } else { across };
        Cost(slant.times(slants).0 + Cost::whole(down.abs_diff(across)).0)
    }
}

/// With no walls in the way, a cheapest way from a target runs along its row first, and then down
/// or up. So one sweep in each of those directions gives every cell's exact distance.
fn distance_table(size: Size, targets: &[Pos], slant: Cost) -> Table<Cost> {
    let mut costs = Table::zeroed(size.cells());
    costs.fill(Cost::whole(2 * Size::MAX_SIDE));
    for in_one_row in targets.chunk_by(|a, b| a.row == b.row) {
        let row = &mut costs[in_one_row[0].row * size.cols()..][..size.cols()];
        in_one_row.iter().for_each(|target| row[target.col] = Cost::default());
        sweep(row.chunks_mut(1), slant);
        sweep(row.rchunks_mut(1), slant);
    }
    sweep(costs.chunks_mut(size.cols()), slant);
    sweep(costs.rchunks_mut(size.cols()), slant);
    costs
}

/// Lowers each cost to what it takes to come from the line before.
fn sweep<'a>(lines: impl Iterator<Item = &'a mut [Cost]>, slant: Cost) {
    let lower = |costs: &mut [Cost], from: &[Cost], length| {
        costs.iter_mut().zip(from).for_each(|(cost, &from)| *cost = (from + length).min(*cost));
    };
    lines.reduce(|before, line| {
        lower(line, before, Cost::STRAIGHT);
        lower(line, &before[1..], slant);
        lower(&mut line[1..], before, slant);
        line
    });
}
