//! Why a search visits one cell next and not another. It goes by the record of the search and by
//! its kind of frontier, so it holds for any search.

use crate::maze::{Direction, Pos};
use crate::picture::Coordinates;

use crate::search::{
    Action, Cost, Description, FrontierKind, Moment, Priority, Replay, Search, Ties, Time,
};
use crate::words::{list, sentences};

/// Why a cell is not the next to be visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// It is a wall.
    Wall,
    /// It has the mark of a visit.
    Visited,
    /// The search first sets out from one of its ends.
    SetsOut,
    /// It is not in the frontier, where a cell must wait before its visit.
    NotWaiting,
    /// It waits with a greater priority than the least.
    Outranked {
        /// What the search ranks by.
        by: Priority,
        /// The cell's own.
        own: Cost,
        /// The least.
        least: Cost,
    },
    /// It shares the least priority with a cell that goes first.
    Tied(Priority, Cost, Ties),
    /// It waits under a cell that was pushed later.
    Buried,
    /// It is a neighbour of the right cell, but another move comes first.
    LaterMove {
        /// The cell that the search goes on from.
        from: Pos,
        /// The move to the cell.
        way: Direction,
    },
    /// The search has been that way from this cell, and has come back.
    TriedBefore(Pos),
    /// It is the neighbour of a cell whose turn comes later.
    LaterTurn {
        /// The cell whose turn it is.
        first: Pos,
        /// The cell that it is a neighbour of.
        later: Pos,
    },
    /// It lies by the search from the other end, whose turn it is not.
    OtherSide,
    /// No waiting cell is its neighbour.
    OutOfReach,
    /// The recursion goes no deeper than this cell, which is at the depth limit.
    AtLimit(Pos),
    /// The recursion goes no deeper than this cell, which ends a route.
    RouteEnds(Pos),
    /// It is no neighbour of this cell, which the search stands on.
    NotBeside(Pos),
    /// It is no neighbour of this cell, which a recursion backs out to.
    BacksOutTo(Pos),
    /// A walker would take its hand off the wall.
    LeavesWall,
}

/// Where to look for the next visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// At the ends that the search sets out from.
    SetsOut,
    /// At the waiting cells with this priority.
    Least(Priority, Cost, Ties),
    /// At the top of the stack.
    Top,
    /// Among the neighbours of this cell, in the move order.
    Beside(Pos),
    /// Along the wall from this cell.
    AlongWall(Pos),
}

/// The visit that follows a tick, and what leads up to it.
pub(super) struct NextVisit<'a> {
    now: Moment<'a>,
    pub cell: Pos,
    /// The neighbour that the search moves from on the way to the visit, if it does.
    from: Option<Pos>,
    sets_out: bool,
    meets_limit: bool,
}

impl<'a> NextVisit<'a> {
    pub fn after(replay: &'a Replay, tick: usize) -> Option<Self> {
        let cell = replay.cell_at(tick.checked_add(1)?).filter(|_| tick < replay.last_tick())?;
        let mut next =
            Self { now: replay.at(tick), cell, from: None, sets_out: false, meets_limit: false };
        let times = (1..=replay.lines_after(tick)).map(|lines| Time { tick, lines });
        for line in times.filter_map(|time| replay.at(time).line()) {
            next.meets_limit |= line.action == Action::AtLimit;
            next.sets_out |= line.action == Action::VisitStart;
            if matches!(line.action, Action::Call | Action::Visit) && line.toward.is_some() {
                next.from.get_or_insert(line.cell);
            }
            if matches!(line.action, Action::Visit | Action::VisitStart) {
                break;
            }
        }
        Some(next)
    }

    /// Whether a cell waits first, and is visited when it is taken.
    fn visits_on_taking(&self) -> bool {
        self.now.description().line_of(Action::Add).is_some()
    }

    /// The move that leads from `from` to `to`, if the search may make it.
    fn way(&self, from: Pos, to: Pos) -> Option<Direction> {
        let run = self.now.run();
        let is_legal = |&way: &_| run.search().diagonal.step(run.problem().maze(), from, way);
        Direction::between(from, to).filter(|way| is_legal(way).is_some())
    }

    pub fn clue(&self) -> Clue {
        match (self.now.description().frontier, self.from) {
            (FrontierKind::Priority(by, ties), _) => {
                self.now.priority(self.cell).map_or(Clue::SetsOut, |it| Clue::Least(by, it, ties))
            }
            _ if self.sets_out => Clue::SetsOut,
            _ if self.visits_on_taking() => Clue::Top,
            (_, None) => Clue::SetsOut,
            (FrontierKind::Absent, Some(from)) => Clue::AlongWall(from),
            (FrontierKind::Queue | FrontierKind::Stack | FrontierKind::Calls(_), Some(from)) => {
                Clue::Beside(from)
            }
        }
    }

    /// Why `guess`, which is not the next cell, is not.
    pub fn mistake(&self, guess: Pos) -> Mistake {
        let (now, frontier) = (self.now, self.now.description().frontier);
        if !now.run().problem().maze().is_open(guess) {
            return Mistake::Wall;
        }
        // A walker remembers nothing, and a path that is backed out of loses its marks.
        let stays_marked = match self.from.filter(|_| now.description().takes_marks_back()) {
            Some(from) => now.visited_number(guess) <= now.visited_number(from),
            None => frontier != FrontierKind::Absent && !now.description().takes_marks_back(),
        };
        if now.is_visited(guess) && stays_marked {
            return Mistake::Visited;
        }
        match self.clue() {
            Clue::SetsOut => self.dead_end(guess).unwrap_or(Mistake::SetsOut),
            Clue::Least(..) | Clue::Top if !now.is_waiting(guess) => Mistake::NotWaiting,
            Clue::Least(by, least, ties) => match now.priority(guess) {
                Some(own) if own > least => Mistake::Outranked { by, own, least },
                _ => Mistake::Tied(by, least, ties),
            },
            Clue::Top => Mistake::Buried,
            Clue::AlongWall(from) if self.way(from, guess).is_some() => Mistake::LeavesWall,
            Clue::AlongWall(from) => Mistake::NotBeside(from),
            Clue::Beside(from) => match self.way(from, guess) {
                Some(way) if self.comes_later(from, way) => Mistake::LaterMove { from, way },
                Some(_) => Mistake::TriedBefore(from),
                None if !now.description().is_recursive() => self.out_of_turn(from, guess),
                None if now.path_end() == Some(from) => Mistake::NotBeside(from),
                None => self.dead_end(guess).unwrap_or(Mistake::BacksOutTo(from)),
            },
        }
    }

    fn comes_later(&self, from: Pos, way: Direction) -> bool {
        let straight = self.now.run().search().order.directions();
        let place = |way| straight.into_iter().chain(Direction::DIAGONAL).position(|it| it == way);
        place(way) > self.way(from, self.cell).and_then(place)
    }

    /// Why a recursion turns back although `guess` lies open before it.
    fn dead_end(&self, guess: Pos) -> Option<Mistake> {
        let (now, run) = (self.now, self.now.run());
        let top = now.path_end().filter(|_| now.description().takes_marks_back())?;
        self.way(top, guess).filter(|_| !now.is_visited(guess))?;
        if self.meets_limit {
            return Some(Mistake::AtLimit(top));
        }
        run.problem().ends(run.search().target()).contains(&top).then_some(Mistake::RouteEnds(top))
    }

    fn out_of_turn(&self, first: Pos, guess: Pos) -> Mistake {
        let (now, run) = (self.now, self.now.run());
        let origins = run.problem().ends(run.search().origin());
        let side = |pos| run.path_back(pos).last().map(|root| origins.binary_search(&root).is_ok());
        let waiting = now.frontier(usize::MAX).into_iter().map(|it| it.pos);
        let beside: Vec<_> = waiting.filter(|&pos| self.way(pos, guess).is_some()).collect();
        match beside.iter().find(|&&pos| side(pos) == side(first)) {
            Some(&later) => Mistake::LaterTurn { first, later },
            None if beside.is_empty() => Mistake::OutOfReach,
            None => Mistake::OtherSide,
        }
    }
}

impl Mistake {
    /// The cell that the reason turns on, if there is one beside the guess.
    pub fn cell(self) -> Option<Pos> {
        use Mistake::*;
        match self {
            LaterMove { from: pos, .. }
            | LaterTurn { first: pos, .. }
            | TriedBefore(pos)
            | AtLimit(pos)
            | RouteEnds(pos)
            | NotBeside(pos)
            | BacksOutTo(pos) => Some(pos),
            Wall
            | Visited
            | SetsOut
            | NotWaiting
            | Outranked { .. }
            | Tied(..)
            | Buried
            | OtherSide
            | OutOfReach
            | LeavesWall => None,
        }
    }

    /// Why `search` does not visit `guess` next, in a sentence or two.
    pub fn sentence(self, guess: Pos, search: Search, coordinates: Coordinates) -> String {
        let (name, description) =
            (|pos| coordinates.bracketed(pos), search.algorithm.description());
        let (cell, frontier) = (name(guess), description.frontier.name().unwrap_or_default());
        match self {
            Self::Wall => say!(mistake.wall, cell),
            Self::Visited if description.takes_marks_back() => say!(mistake.marked, cell),
            Self::Visited => say!(mistake.visited, cell),
            Self::SetsOut => sentences([&say!(mistake.not_this, cell), sets_out(description)]),
            Self::NotWaiting => say!(mistake.not_waiting, cell, frontier),
            Self::Outranked { by, own, least } => {
                let (letter, [own, least]) = (by.letter(), [own, least].map(rounded));
                say!(mistake.outranked, cell, letter, own, least)
            }
            Self::Tied(by, least, Ties::OldestFirst) => {
                say!(mistake.tied_oldest, cell, letter = by.letter(), least = rounded(least))
            }
            Self::Tied(by, least, Ties::NewestFirst) => {
                say!(mistake.tied_newest, cell, letter = by.letter(), least = rounded(least))
            }
            Self::Buried => say!(mistake.buried, cell),
            Self::LaterMove { from, way } => {
                let (from, direction) = (name(from), way.name());
                say!(mistake.later_move, from, direction, moves = moves(search))
            }
            Self::TriedBefore(from) => say!(mistake.tried_before, from = name(from), cell),
            Self::LaterTurn { first, later } if description.frontier == FrontierKind::Queue => {
                say!(mistake.added_earlier, first = name(first), later = name(later), frontier)
            }
            Self::LaterTurn { first, later } => {
                say!(mistake.added_later, first = name(first), later = name(later), frontier)
            }
            Self::OtherSide => say!(mistake.other_side, cell),
            Self::OutOfReach => say!(mistake.out_of_reach, frontier, cell),
            Self::AtLimit(top) => say!(mistake.at_limit, top = name(top)),
            Self::RouteEnds(top) => say!(mistake.route_ends, top = name(top)),
            Self::NotBeside(from) => say!(mistake.not_beside, from = name(from), cell),
            Self::BacksOutTo(from) => say!(mistake.backtracks, from = name(from), cell),
            Self::LeavesWall => sentences([&say!(mistake.not_this, cell), say!(clue.hand)]),
        }
    }
}

fn rounded(cost: Cost) -> String {
    format!("{cost:.2}")
}

impl Clue {
    /// The cell to look at, if there is one.
    pub fn cell(self) -> Option<Pos> {
        match self {
            Self::Beside(pos) | Self::AlongWall(pos) => Some(pos),
            Self::SetsOut | Self::Least(..) | Self::Top => None,
        }
    }

    /// Where `search` goes next, in a sentence or two.
    pub fn sentence(self, search: Search, coordinates: Coordinates) -> String {
        match self {
            Self::SetsOut => sets_out(search.algorithm.description()).to_owned(),
            Self::Least(by, least, Ties::OldestFirst) => {
                say!(clue.least_oldest, letter = by.letter(), least = rounded(least))
            }
            Self::Least(by, least, Ties::NewestFirst) => {
                say!(clue.least_newest, letter = by.letter(), least = rounded(least))
            }
            Self::Top => say!(clue.top).to_owned(),
            Self::Beside(from) => {
                say!(clue.beside, from = coordinates.bracketed(from), moves = moves(search))
            }
            Self::AlongWall(from) => sentences([
                &say!(clue.walker_at, from = coordinates.bracketed(from)),
                say!(clue.hand),
            ]),
        }
    }
}

fn sets_out(description: &Description) -> &'static str {
    if description.line_of(Action::Deepen).is_some() {
        say!(clue.deepens)
    } else {
        say!(clue.origin)
    }
}

/// The move order in words.
pub fn moves(search: Search) -> String {
    let straight = list(search.order.directions().map(Direction::name));
    if search.diagonal == Default::default() {
        straight
    } else {
        say!(clue.with_diagonals, straight)
    }
}
