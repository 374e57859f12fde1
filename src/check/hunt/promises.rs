use super::Case;
use crate::maze::{Cell, Pos, Size};
use crate::search::Diagonal;

/// What a solver may assume of every maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Promises {
    /// Which sizes there are.
    pub shape: Shape,
    /// Whether the shape is only that of a sample, and the layout could hold any other.
    pub is_shape_guessed: bool,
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
    /// Neither end is on a wall.
    pub has_open_ends: bool,
    /// The start is not the goal.
    pub has_ends_apart: bool,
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

/// A kind of maze that a problem may well rule out, and that is tried only on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    /// The start or the goal is a wall, so there is no route.
    EndsOnWalls,
    /// The start is the goal, as in a grid of one cell, so the route has no steps.
    SameEnds,
    /// There is no wall all round, though the sample has one.
    OpenEdges,
    /// The size is any, though the sample states none.
    OtherSizes,
}

impl Extra {
    /// Every kind.
    pub const ALL: [Self; 4] =
        [Self::EndsOnWalls, Self::SameEnds, Self::OpenEdges, Self::OtherSizes];

    /// Its name in a flag.
    pub fn name(self) -> &'static str {
        match self {
            Self::EndsOnWalls => "ends-on-walls",
            Self::SameEnds => "same-ends",
            Self::OpenEdges => "open-edges",
            Self::OtherSizes => "other-sizes",
        }
    }

    /// What such a maze has.
    pub fn description(self) -> &'static str {
        match self {
            Self::EndsOnWalls => say!(stress_kind.ends_on_walls),
            Self::SameEnds => say!(stress_kind.same_ends),
            Self::OpenEdges => say!(stress_kind.open_edges),
            Self::OtherSizes => say!(stress_kind.other_sizes),
        }
    }
}

impl Promises {
    /// The longest side of a hunt, unless the user or the sample wants another.
    pub const USUAL_SIDE: usize = 40;
    /// The same where routes are counted, inside any border. An open grid of this side has 8,512.
    pub const SIDE_FOR_COUNTING: usize = 5;

    /// Whether mazes with `extra` are tried.
    pub fn allows(&self, extra: Extra) -> bool {
        match extra {
            Extra::EndsOnWalls => !self.has_open_ends,
            Extra::SameEnds => !self.has_ends_apart,
            Extra::OpenEdges => !self.has_border,
            Extra::OtherSizes => self.shape == Shape::Any,
        }
    }

    /// Whether the layout can write a maze with `extra` at all.
    pub fn can_allow(&self, extra: Extra) -> bool {
        let is_fixed = matches!(self.shape, Shape::Fixed(_));
        self.allows(extra)
            || match (extra, self.ends) {
                (Extra::EndsOnWalls | Extra::SameEnds, Placement::Marked) => false,
                (Extra::EndsOnWalls, _) => self.has_walls,
                (Extra::SameEnds, ends) => ends == Placement::Numbered || !is_fixed,
                (Extra::OpenEdges, ends) => ends != Placement::Corners,
                (Extra::OtherSizes, _) => self.is_shape_guessed,
            }
    }

    /// Lets mazes have these `extras`, as far as the layout can write them.
    pub fn allow(&mut self, extras: &[Extra]) {
        // A grid of one cell needs other sizes first.
        for extra in Extra::ALL.into_iter().rev().filter(|extra| extras.contains(extra)) {
            match extra {
                _ if !self.can_allow(extra) => {}
                Extra::EndsOnWalls => self.has_open_ends = false,
                Extra::SameEnds => self.has_ends_apart = false,
                Extra::OpenEdges => self.has_border = false,
                Extra::OtherSizes => self.shape = Shape::Any,
            }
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
        if self.has_open_ends {
            inside = inside.opened();
        }
        if self.ends == Placement::Marked {
            inside.ends.into_iter().for_each(|pos| inside.maze.set(pos, Cell::FLOOR));
        }
        let is_kept = self.least_holding(size) == Some(size)
            && !(self.has_ends_apart && inside.has_same_ends())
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
