//! What the judge finds, as data. `wording` puts it into sentences.
#![expect(missing_docs, reason = "each is described by its sentence")]

use super::{Accept, Manner, Measure, Oddity, Parts};
use crate::maze::{Direction, End, Pos, Size};
use crate::search::{Cost, MoveOrder, Search};

/// Something in an answer that is right, or the first thing that is wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Right(Praise),
    Wrong(Fault),
}

/// What was checked and found right. It is told, so that a misread answer does not pass unnoticed.
#[derive(Clone, Debug, PartialEq)]
pub enum Praise {
    Route {
        is_moves: bool,
        accept: Accept,
        order: MoveOrder,
        steps: usize,
        cost: Option<Cost>,
    },
    Table {
        measure: Measure,
        origin: End,
        stops_early: bool,
    },
    Truth(Truth),
    HasRoute,
    Visits {
        search: Search,
        manner: Manner,
    },
    /// The visit order is that of a best-first search that breaks ties otherwise, first at `tick`.
    OtherTies {
        search: Search,
        tick: usize,
    },
}

/// The first thing that is wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The answer states something that is not so.
    False {
        said: Statement,
        truth: Truth,
    },
    /// The route is no route.
    Illegal {
        flaw: Flaw,
        maze_has_route: bool,
    },
    /// The route is legal, but has more of `measure` than it needs. `bad_move` counts from 1,
    /// and is 0 where the route leaves from the wrong start.
    Detour {
        measure: Measure,
        total: Cost,
        least: Cost,
        bad_move: usize,
        at: Pos,
    },
    NotFirst {
        order: MoveOrder,
        number: usize,
        from: Pos,
        taken: Direction,
        first: Direction,
    },
    TableShape {
        table: Size,
        maze: Size,
    },
    TableEntry(Box<WrongEntry>),
    /// The visit order is that of no search, and parts from the nearest at `tick`.
    Visits {
        nearest: Search,
        tick: usize,
        oddity: Oddity,
    },
    Lacks(Parts),
    /// There is no route, but the problem has other words for that.
    NoRouteWords(String),
}

/// What an answer says of the route as a whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statement {
    Total(Total<f64>),
    Routes(f64),
    HasRoute(bool),
}

/// A length or a cost, as the answer counts it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Total<T = Cost> {
    pub measure: Measure,
    pub counts_cells: bool,
    pub amount: T,
}

/// What is so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Truth {
    NoRoute,
    EndOnWall(End),
    /// The best route by the measure of the total has that total.
    Least(Total),
    /// One of the routes that are accepted has this total.
    OneRoute(Accept, Total),
    /// None of the routes that are accepted has what was said, and one has this.
    NoSuchRoute(Accept, Total),
    /// The route that the answer gives has this total.
    OwnRoute(Total),
    /// On a maze with costs, a route with either total is right.
    Either([Total; 2]),
    Routes(u64),
}

/// What keeps a list of moves or cells from being a route. `number` counts from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Move {
        number: usize,
        from: Pos,
        step: Direction,
        harm: Harm,
    },
    Jump {
        number: usize,
        from: Pos,
        to: Pos,
    },
    Repeat(Pos),
    Loop {
        number: usize,
        to: Pos,
    },
    Outside {
        number: usize,
        pair: [f64; 2],
        maze: Size,
        after: Option<Pos>,
    },
    /// It begins, or ends, at the wrong cell. `wanted` is the right one, if only one is.
    Misses {
        end: End,
        at: Pos,
        wanted: Option<Pos>,
    },
}

/// Why one move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    LeavesGrid,
    HitsWall(Pos),
    Diagonal(Pos),
    CutsCorner(Pos),
}

/// The wrong entry of a table that is nearest to the end that it is measured from.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongEntry {
    pub at: Pos,
    pub origin: End,
    /// How many are wrong in all.
    pub count: usize,
    pub printed: Option<f64>,
    pub expected: Option<Cost>,
    pub is_wall: bool,
    pub around: Vec<(Direction, Option<f64>)>,
}

impl Fault {
    /// Where it is, if it has a place in the maze.
    pub fn place(&self) -> Option<Pos> {
        match self {
            Self::Illegal { flaw, .. } => flaw.place(),
            Self::Detour { at, .. } | Self::NotFirst { from: at, .. } => Some(*at),
            Self::TableEntry(entry) => Some(entry.at),
            Self::Visits { oddity, .. } => oddity.place(),
            Self::False { .. }
            | Self::TableShape { .. }
            | Self::Lacks(_)
            | Self::NoRouteWords(_) => None,
        }
    }
}

impl Flaw {
    fn place(self) -> Option<Pos> {
        match self {
            Self::Move { from: at, harm: Harm::LeavesGrid, .. }
            | Self::Move {
                harm: Harm::HitsWall(at) | Harm::Diagonal(at) | Harm::CutsCorner(at),
                ..
            }
            | Self::Jump { to: at, .. }
            | Self::Repeat(at)
            | Self::Loop { to: at, .. }
            | Self::Misses { at, .. } => Some(at),
            Self::Outside { after, .. } => after,
        }
    }
}

impl Total<f64> {
    /// Whether this is `truth`. A cost with √2 in it may be rounded, and √2 itself to 1.414.
    pub(super) fn is(self, truth: Cost) -> bool {
        is_close(self.amount, truth)
    }
}

pub(super) fn is_close(printed: f64, truth: Cost) -> bool {
    let (truth, error) = (truth.value(), (printed - truth.value()).abs());
    if truth == truth as u64 as f64 {
        return error < 1e-6;
    }
    let is_rounded = |scale: f64| ((truth * scale).round() - printed * scale).abs() < 1e-6;
    printed.fract() != 0.0
        && (error <= (truth * 2e-4).min(0.05) || [10.0, 100.0, 1000.0].into_iter().any(is_rounded))
}
