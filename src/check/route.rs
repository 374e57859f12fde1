//! Follows somebody's route through the maze.

use super::{Conventions, Fault};
use crate::maze::{Direction, End, Maze, Pos};
use crate::progress::{Cancelled, Progress};
use crate::search::{Diagonal, Run};

/// A route as it was given, from its start on.
pub(super) struct Walk {
    /// Its cells, through walls too, up to where it leaves the grid.
    pub cells: Vec<Pos>,
    /// The first thing that keeps it from being a route from a start to a goal.
    pub fault: Option<Fault>,
}

pub(super) struct Walker<'a> {
    /// A search for the right answer, which also holds the problem and the rule for diagonals.
    pub run: &'a Run,
    pub conventions: Conventions,
}

impl Walker<'_> {
    fn maze(&self) -> &Maze {
        self.run.problem().maze()
    }

    fn is(&self, end: End, pos: Pos) -> bool {
        self.run.problem().ends(end).binary_search(&pos).is_ok()
    }

    pub fn follow_moves(
        &self,
        moves: &[Direction],
        progress: &Progress,
    ) -> Result<Walk, Cancelled> {
        if !self.conventions.route_backwards {
            return self.best_walk(moves.iter().copied(), progress);
        }
        // Either the letters were collected from the goal and never turned round, or they are the
        // moves of someone who walks from the goal.
        let unturned = self.best_walk(moves.iter().rev().copied(), progress)?;
        if unturned.fault.is_none() {
            return Ok(unturned);
        }
        let homeward = self.best_walk(moves.iter().rev().map(|&step| opposite(step)), progress)?;
        Ok(if homeward.cells.len() > unturned.cells.len() || homeward.fault.is_none() {
            homeward
        } else {
            unturned
        })
    }

    /// Moves do not say which start they leave, so each from which they add up to a goal is tried.
    fn best_walk(
        &self,
        moves: impl Iterator<Item = Direction> + Clone,
        progress: &Progress,
    ) -> Result<Walk, Cancelled> {
        let down: isize = moves.clone().map(Direction::down).sum();
        let right: isize = moves.clone().map(Direction::right).sum();
        let starts = self.run.problem().ends(End::Start);
        let mut likeliest = None;
        for &start in starts {
            let end =
                Pos::new(start.row.wrapping_add_signed(down), start.col.wrapping_add_signed(right));
            if self.is(End::Goal, end) {
                progress.check()?;
                let legal = |at, step| self.run.search().diagonal.step(self.maze(), at, step);
                if moves.clone().try_fold(start, legal).is_some() {
                    likeliest = Some(start);
                    break;
                }
                likeliest.get_or_insert(start);
            }
        }
        let start = likeliest.or(self.run.route().next()).or(starts.first().copied());
        Ok(self.walk_from(start.unwrap_or_default(), moves))
    }

    fn walk_from(&self, start: Pos, moves: impl Iterator<Item = Direction>) -> Walk {
        let (mut walk, mut at) = (Walk { cells: vec![start], fault: None }, start);
        for step in moves {
            let Some(to) = self.maze().size().step(at, step) else {
                let sentence = format!("{} leaves the grid.", self.name_move(&walk, at, step));
                walk.fault.get_or_insert(Fault { sentence, at: Some(at) });
                break;
            };
            self.advance(&mut walk, at, to);
            at = to;
        }
        self.finish(walk)
    }

    pub fn follow_cells(&self, entries: &[i64]) -> Walk {
        let pairs = entries.as_chunks::<2>().0;
        let mut walk = Walk { cells: Vec::with_capacity(pairs.len() + 1), fault: None };
        for number in 0..pairs.len() {
            let place =
                if self.conventions.route_backwards { pairs.len() - 1 - number } else { number };
            let (pair, last) = (pairs[place], walk.cells.last().copied());
            let cell = self.conventions.cell(pair).filter(|&pos| self.maze().size().contains(pos));
            let Some(to) = cell else {
                let sentence = format!(
                    "Cell {} of the list, ({}, {}), is outside the grid, which is {}.",
                    place + 1,
                    pair[0],
                    pair[1],
                    self.maze().size()
                );
                walk.fault.get_or_insert(Fault { sentence, at: last });
                break;
            };
            match last {
                Some(from) => self.advance(&mut walk, from, to),
                None => self.begin(&mut walk, to),
            }
        }
        self.finish(walk)
    }

    /// A list may leave out the start, so a first cell next to one is the first move.
    fn begin(&self, walk: &mut Walk, first: Pos) {
        let diagonal = self.run.search().diagonal;
        let mut around =
            Direction::all().filter_map(|step| diagonal.step(self.maze(), first, step));
        if self.is(End::Start, first) {
            walk.cells.push(first);
        } else if let Some(start) = around.find(|&pos| self.is(End::Start, pos)) {
            walk.cells.push(start);
            self.advance(walk, start, first);
        } else {
            walk.cells.push(first);
            walk.fault = Some(self.misses("begins", first, End::Start));
        }
    }

    fn advance(&self, walk: &mut Walk, from: Pos, to: Pos) {
        if walk.fault.is_none() {
            walk.fault =
                self.objection(walk, from, to).map(|sentence| Fault { sentence, at: Some(to) });
        }
        walk.cells.push(to);
    }

    fn objection(&self, walk: &Walk, from: Pos, to: Pos) -> Option<String> {
        let (diagonal, spell) = (self.run.search().diagonal, |pos| self.conventions.spell(pos));
        let Some(step) = Direction::between(from, to) else {
            return Some(if from == to {
                format!("The route lists {} twice in a row.", spell(to))
            } else {
                format!("Move {} jumps from {} to {}.", walk.cells.len(), spell(from), spell(to))
            });
        };
        if diagonal.step(self.maze(), from, step).is_some() {
            return None;
        }
        let harm = if !self.maze().is_open(to) {
            format!("hits the wall at {}", spell(to))
        } else if diagonal == Diagonal::Never {
            "is diagonal, and diagonal moves are not allowed".to_owned()
        } else {
            "cuts the corner of a wall".to_owned()
        };
        Some(format!("{} {harm}.", self.name_move(walk, from, step)))
    }

    fn name_move(&self, walk: &Walk, from: Pos, step: Direction) -> String {
        format!("Move {}, {} from {},", walk.cells.len(), step.name(), self.conventions.spell(from))
    }

    fn finish(&self, mut walk: Walk) -> Walk {
        if let Some(&last) = walk.cells.last().filter(|&&last| !self.is(End::Goal, last)) {
            walk.fault.get_or_insert_with(|| self.misses("ends", last, End::Goal));
        }
        walk
    }

    fn misses(&self, verb: &str, pos: Pos, end: End) -> Fault {
        let wanted = match self.run.problem().ends(end) {
            [only] => format!("but the {end} is at {}", self.conventions.spell(*only)),
            _ => format!("which is no {end}"),
        };
        let sentence = format!("The route {verb} at {}, {wanted}.", self.conventions.spell(pos));
        Fault { sentence, at: Some(pos) }
    }
}

fn opposite(step: Direction) -> Direction {
    let undoes = |other: &Direction| (other.down(), other.right()) == (-step.down(), -step.right());
    Direction::all().find(undoes).unwrap_or(step)
}
