//! The searches as a textbook writes them, noting their state at every visit.

use std::collections::{HashMap, VecDeque};

use mazewright::maze::{Direction, End, Maze, Pos};
use mazewright::search::{Algorithm, Cost, Diagonal, Search};

pub struct Model<'a> {
    maze: &'a Maze,
    search: Search,
    targets: Vec<Pos>,
    pub order: Vec<Pos>,
    pub parents: HashMap<Pos, Option<Pos>>,
    /// The queue, stack or frontier after each visit, the next to leave first.
    pub frontiers: Vec<Vec<Pos>>,
    pub last_frontier: Vec<Pos>,
    pub reached: Option<Pos>,
}

struct Waiting {
    pos: Pos,
    parent: Option<Pos>,
    cost: Cost,
}

impl<'a> Model<'a> {
    pub fn run(maze: &'a Maze, search: Search) -> Self {
        let mut model = Self {
            maze,
            search,
            targets: maze.ends(search.target()).collect(),
            order: Vec::new(),
            parents: HashMap::new(),
            frontiers: Vec::new(),
            last_frontier: Vec::new(),
            reached: None,
        };
        let origins: Vec<Pos> = maze.ends(search.origin()).collect();
        model.last_frontier = match search.algorithm {
            Algorithm::Bfs => model.bfs(&origins),
            Algorithm::Dfs => {
                let mut stack = Vec::new();
                _ = origins.into_iter().any(|origin| model.dfs(origin, &mut stack));
                stack
            }
            _ => model.best_first(&origins),
        };
        model
    }

    pub fn route(&self) -> Vec<Pos> {
        let mut route: Vec<_> =
            std::iter::successors(self.reached, |pos| self.parents[pos]).collect();
        if self.search.origin() == End::Start {
            route.reverse();
        }
        route
    }

    fn neighbours(&self, pos: Pos) -> Vec<(Direction, Pos)> {
        let directions = self.search.order.directions().into_iter().chain(Direction::DIAGONAL);
        directions
            .filter_map(|way| Some((way, self.search.diagonal.step(self.maze, pos, way)?)))
            .collect()
    }

    fn visit(&mut self, pos: Pos, parent: Option<Pos>) {
        self.order.push(pos);
        self.parents.insert(pos, parent);
    }

    fn stops_at(&mut self, pos: Pos) -> bool {
        let is_target = self.targets.contains(&pos);
        self.reached = self.reached.or(is_target.then_some(pos));
        is_target && !self.search.cover_all
    }

    fn bfs(&mut self, origins: &[Pos]) -> Vec<Pos> {
        let mut queue = VecDeque::new();
        let (mut from, mut next) = (None, origins.to_vec());
        loop {
            for pos in next {
                if !self.parents.contains_key(&pos) {
                    self.visit(pos, from);
                    queue.push_back(pos);
                    self.frontiers.push(queue.clone().into());
                }
            }
            from = queue.pop_front();
            match from {
                Some(pos) if !self.stops_at(pos) => {
                    next = self.neighbours(pos).into_iter().map(|(_, to)| to).collect();
                }
                _ => return queue.into(),
            }
        }
    }

    fn dfs(&mut self, pos: Pos, stack: &mut Vec<Pos>) -> bool {
        if self.parents.contains_key(&pos) {
            return false;
        }
        self.visit(pos, stack.first().copied());
        stack.insert(0, pos);
        self.frontiers.push(stack.clone());
        if self.stops_at(pos) || self.neighbours(pos).into_iter().any(|(_, to)| self.dfs(to, stack))
        {
            return true;
        }
        stack.remove(0);
        false
    }

    fn estimate(&self, pos: Pos) -> Cost {
        let slant = match self.search.diagonal {
            Diagonal::Never => Cost::whole(2),
            _ => Cost::of_move(Direction::UpRight, 1),
        };
        let to = |target: &Pos| {
            let (down, across) = (pos.row.abs_diff(target.row), pos.col.abs_diff(target.col));
            (0..down.min(across)).fold(Cost::whole(down.abs_diff(across)), |sum, _| sum + slant)
        };
        self.targets.iter().map(to).min().unwrap_or_default()
    }

    /// The waiting cells, which are kept oldest first, in the order in which they would leave.
    fn ranked(&self, waiting: &[Waiting]) -> Vec<Pos> {
        let mut ranked: Vec<&Waiting> = waiting.iter().collect();
        if self.search.algorithm != Algorithm::Dijkstra {
            ranked.reverse();
        }
        ranked.sort_by_cached_key(|cell| match self.search.algorithm {
            Algorithm::Dijkstra => cell.cost,
            Algorithm::Astar => cell.cost + self.estimate(cell.pos),
            _ => self.estimate(cell.pos),
        });
        ranked.into_iter().map(|cell| cell.pos).collect()
    }

    fn best_first(&mut self, origins: &[Pos]) -> Vec<Pos> {
        let mut waiting: Vec<_> = origins
            .iter()
            .map(|&pos| Waiting { pos, parent: None, cost: Cost::default() })
            .collect();
        while let Some(&pos) = self.ranked(&waiting).first() {
            let taken = waiting.remove(waiting.iter().position(|cell| cell.pos == pos).unwrap());
            self.visit(pos, taken.parent);
            if self.stops_at(pos) {
                break;
            }
            for (way, to) in self.neighbours(pos) {
                let entered = self.maze.get(if self.search.reverse { pos } else { to }).unwrap();
                let cost = taken.cost + Cost::of_move(way, entered.cost());
                if self.search.algorithm != Algorithm::Greedy {
                    waiting.retain(|cell| cell.pos != to || cell.cost <= cost);
                }
                if !self.parents.contains_key(&to) && waiting.iter().all(|cell| cell.pos != to) {
                    waiting.push(Waiting { pos: to, parent: Some(pos), cost });
                }
            }
            self.frontiers.push(self.ranked(&waiting));
        }
        self.ranked(&waiting)
    }
}
