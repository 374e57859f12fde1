//! Follows somebody's route through the maze, and holds it against the right ones.

use std::collections::HashSet;

use super::finding::{Fault, Flaw, Harm};
use super::key::{Key, neighbours};
use super::{Accept, Conventions, Measure};
use crate::maze::{Direction, End, Pos};
use crate::progress::Cancelled;
use crate::search::{Cost, Diagonal, MoveOrder};

/// A route as it was given, from its start on.
#[derive(Default)]
pub(super) struct Walk {
    /// Its cells, through walls too, up to where it leaves the grid.
    pub cells: Vec<Pos>,
    /// The first thing that keeps it from being a route from a start to a goal.
    pub flaw: Option<Flaw>,
}

pub(super) struct Walker<'a> {
    pub key: &'a Key<'a>,
    pub conventions: Conventions,
}

impl Walker<'_> {
    pub fn follow_moves(&self, moves: &[Direction]) -> Result<Walk, Cancelled> {
        if !self.conventions.route_backwards {
            return self.best_walk(moves.iter().copied());
        }
        // Either the letters were collected from the goal and never turned round, or they are the
        // moves of someone who walks from the goal.
        let unturned = self.best_walk(moves.iter().rev().copied())?;
        if unturned.flaw.is_none() {
            return Ok(unturned);
        }
        let homeward = self.best_walk(moves.iter().rev().map(|&step| mirrored(step, [-1, -1])))?;
        let is_better = homeward.cells.len() > unturned.cells.len() || homeward.flaw.is_none();
        Ok(if is_better { homeward } else { unturned })
    }

    /// Moves do not say which start they leave, so each from which they add up to a goal is tried.
    fn best_walk(&self, moves: impl Iterator<Item = Direction> + Clone) -> Result<Walk, Cancelled> {
        let (key, maze) = (self.key, self.key.maze());
        let down: isize = moves.clone().map(Direction::down).sum();
        let right: isize = moves.clone().map(Direction::right).sum();
        let starts = key.question.problem().ends(End::Start);
        let (mut cheapest, mut likeliest): (Option<(Cost, Walk)>, _) = (None, None);
        for &start in starts {
            let end =
                Pos::new(start.row.wrapping_add_signed(down), start.col.wrapping_add_signed(right));
            if !key.question.is(End::Goal, end) {
                continue;
            }
            key.progress.check()?;
            likeliest.get_or_insert(start);
            if moves.clone().try_fold(start, |at, step| key.diagonal.step(maze, at, step)).is_some()
            {
                let walk = self.walk_from(start, moves.clone());
                if !maze.has_costs() {
                    return Ok(walk);
                }
                let cost = Measure::Cost.of_route(maze, &walk.cells);
                cheapest = cheapest.filter(|(least, _)| *least <= cost).or(Some((cost, walk)));
            }
        }
        if let Some((_, walk)) = cheapest {
            return Ok(walk);
        }
        let nearest = key.best(Measure::Steps)?.route().next();
        let start = likeliest.or(nearest).or(starts.first().copied());
        Ok(self.walk_from(start.unwrap_or_default(), moves))
    }

    fn walk_from(&self, start: Pos, moves: impl Iterator<Item = Direction>) -> Walk {
        let (mut walk, mut from) = (Walk { cells: vec![start], flaw: None }, start);
        for step in moves {
            let Some(to) = self.key.maze().size().step(from, step) else {
                let number = walk.cells.len();
                walk.flaw.get_or_insert(Flaw::Move { number, from, step, harm: Harm::LeavesGrid });
                break;
            };
            self.advance(&mut walk, from, to);
            from = to;
        }
        self.finish(walk)
    }

    pub fn follow_cells(&self, entries: &[f64]) -> Walk {
        let (pairs, maze) = (entries.as_chunks::<2>().0, self.key.maze().size());
        let mut walk = Walk { cells: Vec::with_capacity(pairs.len() + 1), flaw: None };
        for number in 0..pairs.len() {
            let place =
                if self.conventions.route_backwards { pairs.len() - 1 - number } else { number };
            let (pair, after) = (pairs[place], walk.cells.last().copied());
            let Some(to) = self.conventions.cell(pair).filter(|&pos| maze.contains(pos)) else {
                walk.flaw.get_or_insert(Flaw::Outside { number: place + 1, pair, maze, after });
                break;
            };
            match after {
                Some(from) => self.advance(&mut walk, from, to),
                None => self.begin(&mut walk, to),
            }
        }
        self.finish(walk)
    }

    /// A list may leave out the start, so a first cell next to one is the first move.
    fn begin(&self, walk: &mut Walk, first: Pos) {
        let is_start = |pos: &Pos| self.key.question.is(End::Start, *pos);
        let beside = neighbours(self.key.maze(), self.key.diagonal, first).find(is_start);
        if let Some(start) = beside.filter(|_| !is_start(&first)) {
            walk.cells.push(start);
            self.advance(walk, start, first);
        } else {
            walk.cells.push(first);
            walk.flaw = (!is_start(&first)).then(|| self.misses(End::Start, first));
        }
    }

    fn advance(&self, walk: &mut Walk, from: Pos, to: Pos) {
        if walk.flaw.is_none() {
            walk.flaw = self.objection(walk.cells.len(), from, to);
        }
        walk.cells.push(to);
    }

    fn objection(&self, number: usize, from: Pos, to: Pos) -> Option<Flaw> {
        let (maze, diagonal) = (self.key.maze(), self.key.diagonal);
        let Some(step) = Direction::between(from, to) else {
            return Some(if from == to {
                Flaw::Repeat(to)
            } else {
                Flaw::Jump { number, from, to }
            });
        };
        let harm = if diagonal.step(maze, from, step).is_some() {
            return None;
        } else if !maze.is_open(to) {
            Harm::HitsWall(to)
        } else if diagonal == Diagonal::Never {
            Harm::Diagonal(to)
        } else {
            Harm::CutsCorner(to)
        };
        Some(Flaw::Move { number, from, step, harm })
    }

    fn finish(&self, mut walk: Walk) -> Walk {
        let last = walk.cells.last().copied();
        if let Some(last) = last.filter(|&last| !self.key.question.is(End::Goal, last)) {
            walk.flaw.get_or_insert_with(|| self.misses(End::Goal, last));
        }
        walk
    }

    fn misses(&self, end: End, at: Pos) -> Flaw {
        let wanted = <[Pos; 1]>::try_from(self.key.question.problem().ends(end)).ok();
        Flaw::Misses { end, at, wanted: wanted.map(|[only]| only) }
    }
}

impl Walk {
    /// What keeps it from being one of the routes that `accept` takes.
    pub fn fault(
        &self,
        key: &Key,
        accept: Accept,
        order: MoveOrder,
    ) -> Result<Option<Fault>, Cancelled> {
        if let Some(flaw) =
            self.flaw.or_else(|| self.first_loop().filter(|_| accept == Accept::Any))
        {
            return Ok(Some(Fault::Illegal { flaw, maze_has_route: key.has_route()? }));
        }
        Ok(match accept {
            Accept::Any => None,
            Accept::Shortest | Accept::Cheapest => self.detour(key, accept.measure())?,
            Accept::First => match self.detour(key, Measure::Steps)? {
                None => self.departure(&key.first_route(order)?, order),
                detour => detour,
            },
        })
    }

    fn first_loop(&self) -> Option<Flaw> {
        let mut seen = HashSet::new();
        let number = self.cells.iter().position(|&pos| !seen.insert(pos))?;
        Some(Flaw::Loop { number, to: self.cells[number] })
    }

    /// Where a legal route first fails to be part of a best one.
    fn detour(&self, key: &Key, measure: Measure) -> Result<Option<Fault>, Cancelled> {
        let (maze, cells) = (key.maze(), &self.cells);
        let total = measure.of_route(maze, cells);
        let Some(least) = key.least(measure)?.filter(|&least| least < total) else {
            return Ok(None);
        };
        let to_goal = key.distances(measure, End::Goal)?;
        let (mut bad_move, mut spent) = (0, Cost::default());
        while bad_move + 1 < cells.len()
            && to_goal.at(cells[bad_move]).is_some_and(|rest| spent + rest == least)
        {
            spent = spent + measure.of_move(maze, cells[bad_move], cells[bad_move + 1]);
            bad_move += 1;
        }
        Ok(Some(Fault::Detour { measure, total, least, bad_move, at: cells[bad_move] }))
    }

    /// The first move that differs from that of `first`.
    fn departure(&self, first: &[Pos], order: MoveOrder) -> Option<Fault> {
        let step = |two: &[Pos]| Direction::between(two[0], two[1]);
        (1..).zip(self.cells.windows(2).zip(first.windows(2))).find_map(|(number, (own, right))| {
            let (taken, first) = (step(own)?, step(right)?);
            (taken != first).then_some(Fault::NotFirst {
                order,
                number,
                from: own[0],
                taken,
                first,
            })
        })
    }
}

/// `step` with its change in row and its change in column multiplied by `signs`.
pub(super) fn mirrored(step: Direction, signs: [isize; 2]) -> Direction {
    let wanted = (step.down() * signs[0], step.right() * signs[1]);
    Direction::all().find(|other| (other.down(), other.right()) == wanted).unwrap_or(step)
}
