//! Which moves a search may make, and in what order it tries them.

use std::fmt;
use std::str::FromStr;

use crate::maze::{Direction, Maze, Pos};

/// The four straight moves in the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct MoveOrder([Direction; 4]);

/// Text that is not the four letters of a [`MoveOrder`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!(search_bad_order))]
pub struct BadMoveOrder;

impl MoveOrder {
    /// All 24 orders.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..256_usize).filter_map(|code| {
            Self::new([6, 4, 2, 0].map(|at| Direction::STRAIGHT[code >> at & 3]))
        })
    }

    fn new(moves: [Direction; 4]) -> Option<Self> {
        Direction::STRAIGHT.iter().all(|each| moves.contains(each)).then_some(Self(moves))
    }

    /// The moves, the first tried first.
    pub fn directions(self) -> [Direction; 4] {
        self.0
    }

    /// This order with `direction` tried at `place` (0 to 3), and the others closed up around it.
    pub fn with_move_at(self, direction: Direction, place: usize) -> Self {
        let mut moves: Vec<_> = self.0.into_iter().filter(|&other| other != direction).collect();
        moves.insert(place.min(3), direction);
        moves.try_into().ok().and_then(Self::new).unwrap_or(self)
    }
}

impl Default for MoveOrder {
    fn default() -> Self {
        Self(Direction::STRAIGHT)
    }
}

impl fmt::Display for MoveOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| f.write_str(direction.letters()))
    }
}

impl FromStr for MoveOrder {
    type Err = BadMoveOrder;

    fn from_str(text: &str) -> Result<Self, BadMoveOrder> {
        Self::all().find(|order| order.to_string().eq_ignore_ascii_case(text)).ok_or(BadMoveOrder)
    }
}

impl TryFrom<String> for MoveOrder {
    type Error = BadMoveOrder;

    fn try_from(text: String) -> Result<Self, BadMoveOrder> {
        text.parse()
    }
}

impl From<MoveOrder> for String {
    fn from(order: MoveOrder) -> Self {
        order.to_string()
    }
}

/// Which diagonal moves are allowed. They are tried after the straight ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Diagonal {
    /// Up, right, down and left only
    #[default]
    Never,
    /// Diagonals too, where both cells beside the move are open
    NoCorners,
    /// Diagonals too, even between two walls
    Always,
}

impl Diagonal {
    /// Where `direction` leads from `from`, if that is a legal move under this rule.
    pub fn step(self, maze: &Maze, from: Pos, direction: Direction) -> Option<Pos> {
        let to = maze.size().step(from, direction).filter(|&to| maze.is_open(to))?;
        let beside = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
        let allowed = match self {
            Self::Never => !direction.is_diagonal(),
            Self::NoCorners => beside.into_iter().all(|pos| maze.is_open(pos)),
            Self::Always => true,
        };
        allowed.then_some(to)
    }
}
