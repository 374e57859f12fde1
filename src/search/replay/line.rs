use super::tape::Taped;
use crate::maze::{Direction, Pos};
use crate::search::{Action, Outcome, Run};

/// One line of pseudocode, as it ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// What it did.
    pub action: Action,
    /// The cell that the search was busy with.
    pub cell: Pos,
    /// The way to the neighbour that it was about, if it was not about `cell` itself.
    pub toward: Option<Direction>,
}

/// Why a search passes over a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It would leave the grid.
    Edge,
    /// It is a wall.
    Wall,
    /// The move would cut the corner of a wall.
    Corner,
    /// It is visited, or marked.
    Visited,
    /// It is another start, and a way through that is no route.
    OtherStart,
}

impl Line {
    pub(super) fn of(event: Taped, run: &Run) -> Self {
        let cell = run.layout.pos(event.focus as usize);
        Self { action: event.action, cell, toward: run.moves.direction(event.way) }
    }

    /// The last line of `run`, unless it gave up or never set out.
    pub(super) fn last_of(run: &Run) -> Option<Self> {
        let pos = |index: u32| run.layout.pos(index as usize);
        let stop = run.tally.reached.filter(|_| run.tally.stopped_at_goal).map(pos);
        Some(match (stop, run.tally.met.map(pos)) {
            _ if run.visited() == 0 || run.outcome() == Outcome::GaveUp => {
                return None;
            }
            (Some(near), Some(far)) => {
                let [cell, met] = if run.tally.met_from_goal { [far, near] } else { [near, far] };
                Self { action: Action::Meet, cell, toward: Direction::between(cell, met) }
            }
            (Some(cell), None) => Self { action: Action::Goal, cell, toward: None },
            (None, _) => Self { action: Action::Exhausted, cell: Pos::default(), toward: None },
        })
    }

    /// The cell that it was about. That may lie just below or right of the grid; above or left of
    /// it there is none.
    pub fn subject(self) -> Option<Pos> {
        let (down, right) = self.toward.map_or((0, 0), |way| (way.down(), way.right()));
        let Pos { row, col } = self.cell;
        Some(Pos::new(row.checked_add_signed(down)?, col.checked_add_signed(right)?))
    }
}
