//! The searches as a textbook writes them. They share no code with the real ones, and can note all
//! that a timeline shows after each line of pseudocode.

mod searches;

use std::collections::{HashMap, HashSet, VecDeque};

use mazewright::maze::{Direction, Pos};
use mazewright::search::{Action, Cost, Diagonal, Estimate, Obstacle, Problem, Search};

/// A cost in the units in which the product promises exact ties.
pub type Units = u64;
pub const ONE: Units = 1 << 30;
const ROOT_TWO: Units = (std::f64::consts::SQRT_2 * ONE as f64 + 0.5) as Units;

pub fn units(cost: Cost) -> Units {
    (cost.value() * ONE as f64) as Units
}

/// A cell in the queue, stack or frontier, and the way by which it came there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub pos: Pos,
    pub parent: Option<Pos>,
    pub number: Units,
    pub priority: Option<Units>,
}

/// A search after one of its lines.
#[derive(Debug)]
pub struct State {
    pub action: Action,
    /// The cell that the line was about, unless it lies above or left of the grid.
    pub subject: Option<Pos>,
    pub obstacle: Option<Obstacle>,
    /// The cell that the search is busy with.
    pub current: Option<Pos>,
    pub frontier: Vec<Entry>,
    pub marks: HashMap<Pos, Units>,
    /// From its end back to where the search set out.
    pub path: Vec<Pos>,
}

pub struct Model<'a> {
    problem: &'a Problem,
    search: Search,
    starts: &'a [Pos],
    goals: HashSet<Pos>,
    takes_notes: bool,
    current: Option<Pos>,
    path: Vec<Pos>,
    /// The number of each cell that has a mark now.
    marks: HashMap<Pos, Units>,
    /// The next to leave is at the front.
    pub frontier: VecDeque<Entry>,
    /// The best way by which each cell was visited.
    pub tree: HashMap<Pos, Entry>,
    pub order: Vec<Pos>,
    pub route: Vec<Pos>,
    pub routes: usize,
    pub peak: usize,
    pub lines: Vec<State>,
    /// How many lines have run by each tick.
    pub ticks: Vec<usize>,
}

impl<'a> Model<'a> {
    /// The results alone.
    pub fn run(problem: &'a Problem, search: Search) -> Self {
        Self::new(problem, search, false)
    }

    /// The results and every line.
    pub fn with_lines(problem: &'a Problem, search: Search) -> Self {
        Self::new(problem, search, true)
    }

    fn new(problem: &'a Problem, search: Search, takes_notes: bool) -> Self {
        let mut model = Self {
            problem,
            search,
            starts: problem.ends(search.origin()),
            goals: problem.ends(search.target()).iter().copied().collect(),
            takes_notes,
            current: None,
            path: Vec::new(),
            marks: HashMap::new(),
            frontier: VecDeque::new(),
            tree: HashMap::new(),
            order: Vec::new(),
            route: Vec::new(),
            routes: 0,
            peak: 0,
            lines: Vec::new(),
            ticks: vec![0],
        };
        if !model.starts.is_empty() && model.search().is_continue() {
            model.note(Action::Exhausted, None);
        }
        model.ticks[model.order.len()] = model.lines.len();
        if search.reverse {
            model.route.reverse();
        }
        model
    }

    fn note(&mut self, action: Action, subject: Option<Pos>) {
        self.peak = self.peak.max(self.frontier.len());
        if self.takes_notes {
            self.lines.push(State {
                action,
                subject,
                obstacle: None,
                current: self.current,
                frontier: self.frontier.clone().into(),
                marks: self.marks.clone(),
                path: self.path.clone(),
            });
        }
        // A tick is a visit, with the cells that are added because of it.
        use Action::{Add, AddStart, Improve, Visit, VisitStart};
        if matches!(action, VisitStart | Visit | AddStart | Add | Improve) {
            self.ticks.resize(self.order.len() + 1, 0);
            self.ticks[self.order.len()] = self.lines.len();
        }
    }

    fn pass_over(&mut self, subject: Option<Pos>, obstacle: Obstacle) {
        self.note(Action::PassOver, subject);
        if let Some(line) = self.lines.last_mut() {
            line.obstacle = Some(obstacle);
        }
    }

    fn path_back(&self, pos: Option<Pos>) -> Vec<Pos> {
        std::iter::successors(pos, |pos| self.tree[pos].parent).collect()
    }

    /// Shows the path to `pos`, which only the notes need.
    fn show_path_to(&mut self, pos: Pos) {
        if self.takes_notes {
            self.path = self.path_back(Some(pos));
        }
    }

    fn moves(&self) -> Vec<Direction> {
        use Direction::{DownLeft, DownRight, UpLeft, UpRight};
        let mut moves = self.search.order.directions().to_vec();
        if self.search.diagonal != Diagonal::Never {
            moves.extend([UpRight, DownRight, DownLeft, UpLeft]);
        }
        moves
    }

    fn step(&self, from: Pos, way: Direction) -> Result<Pos, Obstacle> {
        let maze = self.problem.maze();
        let to = beside(from, way).filter(|&to| maze.size().contains(to)).ok_or(Obstacle::Edge)?;
        if !maze.is_open(to) {
            return Err(Obstacle::Wall);
        }
        let corners = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
        let cuts_corner = corners.iter().any(|&pos| !maze.is_open(pos));
        if cuts_corner && self.search.diagonal == Diagonal::NoCorners {
            return Err(Obstacle::Corner);
        }
        Ok(to)
    }

    fn cost_of_move(&self, from: Pos, to: Pos) -> Units {
        let entered = self.problem.maze().get(if self.search.reverse { from } else { to });
        let length = if from.row != to.row && from.col != to.col { ROOT_TWO } else { ONE };
        length * Units::from(entered.unwrap().cost())
    }

    pub fn estimate(&self, pos: Pos) -> Units {
        let usual = match self.search.diagonal {
            Diagonal::Never => Estimate::Manhattan,
            Diagonal::NoCorners | Diagonal::Always => Estimate::Octile,
        };
        let to = |goal: &Pos| {
            let rows = pos.row.abs_diff(goal.row) as Units;
            let cols = pos.col.abs_diff(goal.col) as Units;
            match self.search.estimate.unwrap_or(usual) {
                Estimate::Manhattan => (rows + cols) * ONE,
                Estimate::Octile => rows.min(cols) * ROOT_TWO + rows.abs_diff(cols) * ONE,
                Estimate::Euclidean => {
                    (((rows.pow(2) + cols.pow(2)) as f64).sqrt() * ONE as f64) as Units
                }
            }
        };
        let thousandths = (f64::from(self.search.weight) * 1000.0).round() as u128;
        (u128::from(self.goals.iter().map(to).min().unwrap_or(0)) * thousandths / 1000) as Units
    }
}

fn beside(pos: Pos, way: Direction) -> Option<Pos> {
    let row = pos.row.checked_add_signed(way.down())?;
    Some(Pos::new(row, pos.col.checked_add_signed(way.right())?))
}
