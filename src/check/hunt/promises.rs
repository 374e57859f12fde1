use super::Case;
use crate::maze::{Cell, Pos, Size};
use crate::search::Diagonal;

/// What a solver may assume of every maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Promises {
    /// Which sizes there are.
    pub shape: Shape,
    /// The most rows and the most columns, unless the size is fixed.
    pub longest_side: usize,
    /// Where the ends are.
    pub ends: Placement,
    /// There is a wall all round.
    pub has_border: bool,
    /// There can be walls at all.
    pub has_walls: bool,
    /// The most that a cell costs.
    pub highest_cost: u8,
    /// There is a route, by moves that follow this rule.
    pub route: Option<Diagonal>,
    /// The traps that are set. No maze has any of the others.
    pub traps: Vec<Trap>,
}

/// Which sizes a layout can state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Any.
    Any,
    /// As many rows as columns.
    Square,
    /// This one alone.
    Fixed(Size),
}

/// How a layout says where the ends are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// By symbols in the grid.
    Marked,
    /// By their rows and columns.
    Numbered,
    /// It does not: they are the top left and the bottom right cell, inside any border.
    Corners,
}

/// A kind of maze that many problems rule out, and the others are known for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    /// The start or the goal is a wall, so there is no route.
    EndsOnWalls,
    /// The start is the goal, as in a grid of one cell, so the route has no steps.
    SameEnds,
}

impl Trap {
    /// Every trap.
    pub const ALL: [Self; 2] = [Self::EndsOnWalls, Self::SameEnds];

    /// Its name in a flag.
    pub fn name(self) -> &'static str {
        match self {
            Self::EndsOnWalls => "ends-on-walls",
            Self::SameEnds => "same-ends",
        }
    }

    /// What it is, in a sentence.
    pub fn description(self) -> &'static str {
        match self {
            Self::EndsOnWalls => "a start or goal on a wall",
            Self::SameEnds => "a start that is the goal, as in a 1×1 grid",
        }
    }

    /// Whether `case` has it.
    pub fn is_in(self, case: &Case) -> bool {
        match self {
            Self::EndsOnWalls => case.ends.iter().any(|&pos| !case.maze.is_open(pos)),
            Self::SameEnds => case.ends[0] == case.ends[1],
        }
    }
}

impl Promises {
    /// The longest side of a hunt, unless the user or the sample wants another.
    pub const USUAL_SIDE: usize = 40;
    /// The same where routes are counted, inside any border. An open grid of this side has 8,512.
    pub const SIDE_FOR_COUNTING: usize = 5;

    /// Whether a maze with `trap` can be written at all.
    pub fn can_set(&self, trap: Trap) -> bool {
        match (trap, self.ends) {
            (_, Placement::Marked) => false,
            (Trap::EndsOnWalls, _) => self.has_walls,
            (Trap::SameEnds, Placement::Numbered) => true,
            (Trap::SameEnds, Placement::Corners) => !matches!(self.shape, Shape::Fixed(_)),
        }
    }

    /// The rows, and the columns, that the border takes.
    pub fn border(&self) -> usize {
        2 * usize::from(self.has_border)
    }

    /// The size of the largest maze, inside any border.
    pub(super) fn largest(&self) -> Option<Size> {
        let [rows, cols] = match self.shape {
            Shape::Fixed(size) => [size.rows(), size.cols()],
            Shape::Any | Shape::Square => [self.longest_side; 2],
        };
        Size::new(rows.checked_sub(self.border())?, cols.checked_sub(self.border())?).ok()
    }

    /// The smallest size inside the border that is allowed and holds `size`.
    pub(super) fn least_holding(&self, size: Size) -> Option<Size> {
        let (largest, side) = (self.largest()?, size.rows().max(size.cols()));
        let least = match self.shape {
            Shape::Any => size,
            Shape::Square => Size::new(side, side).ok()?,
            Shape::Fixed(_) => largest,
        };
        (least.contains(size.last()) && largest.contains(least.last())).then_some(least)
    }

    /// `inside` with its ends where they are promised and its border round it, if it then keeps
    /// every promise.
    pub(super) fn complete(&self, mut inside: Case) -> Option<Case> {
        let size = inside.size();
        if self.ends == Placement::Corners && inside.ends != [Pos::default(), size.last()] {
            inside = Case { ends: [Pos::default(), size.last()], ..inside }.opened();
        }
        if !self.traps.contains(&Trap::EndsOnWalls) {
            inside = inside.opened();
        }
        if self.ends == Placement::Marked {
            inside.ends.into_iter().for_each(|pos| inside.maze.set(pos, Cell::FLOOR));
        }
        let is_kept = self.least_holding(size) == Some(size)
            && (self.traps.contains(&Trap::SameEnds) || !Trap::SameEnds.is_in(&inside))
            && self.route.is_none_or(|diagonal| inside.has_route(diagonal));
        if !is_kept || !self.has_border {
            return is_kept.then_some(inside);
        }
        let whole = Size::new(size.rows() + 2, size.cols() + 2).ok()?;
        let inward = |pos: Pos| Some(Pos::new(pos.row.checked_sub(1)?, pos.col.checked_sub(1)?));
        Some(inside.redrawn(whole, inward, |pos| Pos::new(pos.row + 1, pos.col + 1)))
    }

    /// `case` without its border.
    pub(super) fn inside(&self, case: &Case) -> Option<Case> {
        let (size, rim) = (case.size(), usize::from(self.has_border));
        let [rows, cols] = [size.rows(), size.cols()].map(|side| side.saturating_sub(2 * rim));
        Some(case.redrawn(
            Size::new(rows, cols).ok()?,
            |pos| Some(Pos::new(pos.row + rim, pos.col + rim)),
            |pos| Pos::new(pos.row.saturating_sub(rim), pos.col.saturating_sub(rim)),
        ))
    }
}
