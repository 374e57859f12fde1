use std::collections::{HashMap, HashSet};

use crate::maze::{Direction, End, Maze, Pos};
use crate::search::Diagonal;

/// A person's own way through a maze, by straight moves from its first start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    maze: Maze,
    /// Each cell stood on, in order. It is never empty.
    trail: Vec<Pos>,
    /// The trail without its loops and dead ends.
    route: Vec<Pos>,
    /// For each cell stood on, its place in the order of first visits, from 1.
    order: HashMap<Pos, usize>,
    on_route: HashSet<Pos>,
}

impl Walk {
    /// Stands on the first start, if there is one.
    pub fn new(maze: Maze) -> Option<Self> {
        let start = maze.ends(End::Start).next()?;
        Some(Self {
            maze,
            trail: vec![start],
            route: vec![start],
            order: [(start, 1)].into(),
            on_route: [start].into(),
        })
    }

    /// The maze that is walked.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Where the walker stands.
    pub fn at(&self) -> Pos {
        self.trail.last().copied().unwrap_or_default()
    }

    /// Whether that is a goal, which ends the walk.
    pub fn has_arrived(&self) -> bool {
        self.maze.get(self.at()) == Some(End::Goal.cell())
    }

    /// Makes one move, and says whether it could be made.
    pub fn step(&mut self, way: Direction) -> bool {
        let to = Diagonal::Never.step(&self.maze, self.at(), way).filter(|_| !self.has_arrived());
        let Some(to) = to else { return false };
        let place = self.order.len() + 1;
        self.order.entry(to).or_insert(place);
        if self.on_route.insert(to) {
            self.route.push(to);
        }
        while let Some(left) = self.route.pop_if(|last| *last != to) {
            self.on_route.remove(&left);
        }
        self.trail.push(to);
        true
    }

    /// Walks in a straight line toward `pos`, as far as that is possible.
    pub fn go_toward(&mut self, pos: Pos) -> bool {
        let from = self.at();
        let (rows, cols) = (pos.row.cmp(&from.row) as isize, pos.col.cmp(&from.col) as isize);
        let way =
            Direction::STRAIGHT.into_iter().find(|it| (it.down(), it.right()) == (rows, cols));
        while self.at() != pos && way.is_some_and(|way| self.step(way)) {}
        self.at() != from
    }

    /// Each cell stood on, in order.
    pub fn trail(&self) -> &[Pos] {
        &self.trail
    }

    /// The way from the start to the walker, without the loops and dead ends that were walked.
    pub fn route(&self) -> &[Pos] {
        &self.route
    }

    /// How many different cells were stood on.
    pub fn visited(&self) -> usize {
        self.order.len()
    }

    /// Where `pos` stands in the order of first visits, from 1.
    pub fn place_in_order(&self, pos: Pos) -> Option<usize> {
        self.order.get(&pos).copied()
    }
}
