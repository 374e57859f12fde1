//! The `pathfinding` crate at its best: nodes are indices into a flat grid with a wall border,
//! and listing a node's neighbours allocates nothing.

use anyhow::Context;
use mazewright::maze::{Direction, End, Maze};
use mazewright::search::Diagonal;
use pathfinding::prelude::{astar, bfs, dijkstra};

const STRAIGHT: u64 = 1 << 30;
const SLANTED: u64 = 1_518_500_250;

pub struct Grid {
    /// What each cell costs to enter, and 0 for a wall.
    costs: Vec<u8>,
    stride: u32,
    start: u32,
    goal: u32,
}

impl Grid {
    pub fn new(maze: &Maze) -> anyhow::Result<Self> {
        let stride = maze.size().cols() + 2;
        let mut costs = vec![0; stride];
        for row in maze.rows() {
            let cells = row.iter().map(|cell| if cell.is_wall() { 0 } else { cell.cost() });
            costs.extend([0].into_iter().chain(cells).chain([0]));
        }
        costs.resize(costs.len() + stride, 0);
        let index = |end| {
            let pos = maze.ends(end).next().context("the maze lacks an end")?;
            anyhow::Ok(((pos.row + 1) * stride + pos.col + 1) as u32)
        };
        Ok(Self {
            costs,
            stride: stride as u32,
            start: index(End::Start)?,
            goal: index(End::Goal)?,
        })
    }

    pub fn fewest_steps(&self) -> Option<usize> {
        let next = |&at: &u32| self.straight(at).map(|(to, _)| to);
        bfs(&self.start, next, |&at| at == self.goal).map(|route| route.len() - 1)
    }

    pub fn least_cost(&self, diagonal: Diagonal, is_guided: bool) -> Option<f64> {
        let cost = match diagonal {
            Diagonal::Never => self.cheapest(is_guided, 2 * STRAIGHT, |&at| self.straight(at)),
            _ => self.cheapest(is_guided, SLANTED, |&at| self.straight(at).chain(self.slanted(at))),
        };
        cost.map(|cost| cost as f64 / STRAIGHT as f64)
    }

    fn cheapest<Edges: Iterator<Item = (u32, u64)>>(
        &self,
        is_guided: bool,
        slant: u64,
        next: impl Fn(&u32) -> Edges,
    ) -> Option<u64> {
        let (goal_row, goal_col) = (self.goal / self.stride, self.goal % self.stride);
        let estimate = |&at: &u32| {
            let (down, across) =
                ((at / self.stride).abs_diff(goal_row), (at % self.stride).abs_diff(goal_col));
            slant * u64::from(down.min(across)) + STRAIGHT * u64::from(down.abs_diff(across))
        };
        let is_goal = |&at: &u32| at == self.goal;
        let found = if is_guided {
            astar(&self.start, next, estimate, is_goal)
        } else {
            dijkstra(&self.start, next, is_goal)
        };
        found.map(|(_, cost)| cost)
    }

    fn moved(&self, at: u32, down: isize, right: isize) -> u32 {
        at.wrapping_add_signed((down * self.stride as isize + right) as i32)
    }

    fn edge(&self, to: u32, length: u64) -> Option<(u32, u64)> {
        let cost = self.costs[to as usize];
        (cost > 0).then_some((to, u64::from(cost) * length))
    }

    fn straight(&self, at: u32) -> impl Iterator<Item = (u32, u64)> {
        let around = Direction::STRAIGHT.map(|way| self.moved(at, way.down(), way.right()));
        around.into_iter().filter_map(|to| self.edge(to, STRAIGHT))
    }

    fn slanted(&self, at: u32) -> impl Iterator<Item = (u32, u64)> {
        Direction::DIAGONAL.into_iter().filter_map(move |way| {
            self.edge(self.moved(at, way.down(), 0), 0)?;
            self.edge(self.moved(at, 0, way.right()), 0)?;
            self.edge(self.moved(at, way.down(), way.right()), SLANTED)
        })
    }
}
