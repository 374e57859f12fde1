use super::Policy;
use crate::maze::{Direction, Pos, Size};
use crate::search::{Cost, Diagonal, Problem, Search};

/// With more targets than this, a table is faster than measuring to each.
const FEW_TARGETS: usize = 8;

/// The estimate h: what the nearest target would cost if all the maze were plain floor.
pub(in crate::search) enum Estimate {
    Measured { targets: Vec<Pos>, slant: Cost },
    Tabled { size: Size, costs: Vec<Cost> },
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

/// With no walls in the way, one sweep down and one sweep up give every cell's exact distance.
fn distance_table(size: Size, targets: &[Pos], slant: Cost) -> Vec<Cost> {
    use Direction::*;
    let slot = |pos: Pos| pos.row * size.cols() + pos.col;
    let mut costs = vec![Cost::whole(2 * Size::MAX_SIDE); size.cells()];
    for &target in targets {
        costs[slot(target)] = Cost::default();
    }
    let mut relax = |pos: Pos, swept: [Direction; 4]| {
        for direction in swept {
            if let Some(other) = size.step(pos, direction) {
                let length = if direction.is_diagonal() { slant } else { Cost::STRAIGHT };
                costs[slot(pos)] = costs[slot(pos)].min(costs[slot(other)] + length);
            }
        }
    };
    size.area().positions().for_each(|pos| relax(pos, [Left, UpLeft, Up, UpRight]));
    for pos in size.area().positions() {
        let from_end = Pos::new(size.last().row - pos.row, size.last().col - pos.col);
        relax(from_end, [Right, DownRight, Down, DownLeft]);
    }
    costs
}
