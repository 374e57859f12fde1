use super::best_first::Policy;
use super::{Cost, Diagonal, Problem, Search};
use crate::maze::{Direction, Pos, Size};

/// With more targets than this, a table is faster than measuring to each.
const FEW_TARGETS: usize = 8;

/// The estimate h: what the nearest target would cost if all the maze were plain floor.
pub(super) enum Estimate {
    Measured {
        targets: Vec<Pos>,
        /// The cost of going one row and one column on.
        slant: Cost,
    },
    Tabled {
        size: Size,
        costs: Vec<Cost>,
    },
}

impl Estimate {
    pub fn new(problem: &Problem, search: Search, policy: Policy) -> Self {
        let targets = if policy.counts_estimate { problem.ends(search.target()) } else { &[] };
        let slant =
            if search.diagonal == Diagonal::Never { Cost::whole(2) } else { Cost::DIAGONAL };
        if targets.len() <= FEW_TARGETS {
            return Self::Measured { targets: targets.to_vec(), slant };
        }
        let size = problem.maze().size();
        Self::Tabled { size, costs: distance_table(size, targets, slant) }
    }

    #[inline(always)]
    pub fn at(&self, pos: Pos) -> Cost {
        match self {
            Self::Measured { targets, slant } => {
                let to = |target: &Pos| {
                    let (down, across) =
                        (pos.row.abs_diff(target.row), pos.col.abs_diff(target.col));
                    slant.times(down.min(across)) + Cost::whole(down.abs_diff(across))
                };
                match &targets[..] {
                    [only] => to(only),
                    several => several.iter().map(to).min().unwrap_or_default(),
                }
            }
            Self::Tabled { size, costs } => costs[pos.row * size.cols() + pos.col],
        }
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
