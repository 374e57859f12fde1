//! Solves contest problems for the tests of `stress`, which build it: `contest PROBLEM [FAULT]`.

use std::collections::VecDeque;

type Cell = (usize, usize);

struct Maze {
    /// What each cell costs to enter, or 0 for a wall.
    grid: Vec<Vec<usize>>,
    start: Cell,
    goal: Cell,
}

struct Input(VecDeque<String>);

impl Input {
    fn word(&mut self) -> String {
        self.0.pop_front().unwrap()
    }

    fn number(&mut self) -> usize {
        self.word().parse().unwrap()
    }

    fn pair(&mut self, base: usize) -> Cell {
        (self.number() - base, self.number() - base)
    }

    fn grid(&mut self, (rows, cols): Cell, wall: char, markers: [char; 2]) -> Maze {
        let mut symbols = Vec::new();
        while symbols.len() < rows * cols {
            symbols.extend(self.word().chars());
        }
        let cost = |&it: &char| if it == wall { 0 } else { it.to_digit(10).unwrap_or(1).max(1) };
        let row = |row: &[char]| row.iter().map(|symbol| cost(symbol) as usize).collect();
        let [start, goal] = markers.map(|marker| {
            symbols.iter().position(|&it| it == marker).map(|at| (at / cols, at % cols))
        });
        let (start, goal) = (start.unwrap_or((0, 0)), goal.unwrap_or((rows - 1, cols - 1)));
        Maze { grid: symbols.chunks(cols).map(row).collect(), start, goal }
    }

    fn maze(&mut self, problem: &str) -> Maze {
        let size = match problem {
            "bare" => (5, 5),
            "square" | "eight" => (self.number(), 0),
            _ => self.pair(0),
        };
        match problem {
            "labyrinth" => self.grid(size, '#', ['A', 'B']),
            "bare" | "first" => self.grid(size, '1', ['S', 'T']),
            "square" | "eight" => self.grid((size.0, size.0), '1', ['S', 'T']),
            "packed" => self.grid(size, '0', ['S', 'T']),
            "walled" => {
                let (start, goal) = (self.pair(1), self.pair(1));
                Maze { start, goal, ..self.grid(size, '#', ['S', 'T']) }
            }
            "listed" => {
                let (walls, start, goal) = (self.number(), self.pair(1), self.pair(1));
                let mut grid = vec![vec![1; size.1]; size.0];
                (0..walls).map(|_| self.pair(1)).for_each(|(row, col)| grid[row][col] = 0);
                Maze { grid, start, goal }
            }
            _ => self.grid(size, '#', ['S', 'T']),
        }
    }
}

struct Solver<'a> {
    problem: &'a str,
    fault: &'a str,
    maze: Maze,
}

/// The distance of each cell, the cell that it was reached from, and the order of the visits.
struct Tree {
    distance: Vec<Vec<Option<usize>>>,
    parent: Vec<Vec<Cell>>,
    order: Vec<Cell>,
}

impl Solver<'_> {
    fn around(&self, (row, col): Cell) -> Vec<Cell> {
        let mut steps = vec![(1, 0), (0, -1), (0, 1), (-1, 0)];
        match self.fault {
            "never-up" => steps.truncate(3),
            "other-order" => steps.reverse(),
            _ => {}
        }
        if self.problem == "eight" || self.fault == "diagonal" {
            steps.extend([(1, 1), (1, -1), (-1, 1), (-1, -1)]);
        }
        let is_seen = |&(row, col): &Cell| match self.fault {
            "row-39" => row != 39,
            "col-39" => col != 39,
            _ => true,
        };
        let cells = steps
            .into_iter()
            .map(|(down, right)| (row.wrapping_add_signed(down), col.wrapping_add_signed(right)));
        let is_open = |&(row, col): &Cell| match self.fault {
            "no-bounds" => self.maze.grid[row][col] > 0,
            _ => self.maze.grid.get(row).and_then(|it| it.get(col)).is_some_and(|&cost| cost > 0),
        };
        cells.filter(is_open).filter(is_seen).collect()
    }

    fn search(&self) -> Tree {
        let Maze { grid, start, .. } = &self.maze;
        let mut distance = vec![vec![None; grid[0].len()]; grid.len()];
        let mut parent = vec![vec![*start; grid[0].len()]; grid.len()];
        let (mut waiting, mut order) = (VecDeque::new(), Vec::new());
        if grid[start.0][start.1] > 0 || self.fault == "wall-start" {
            distance[start.0][start.1] = Some(0);
            waiting.push_back(*start);
            order.push(*start);
        }
        let is_stack = self.fault == "stack";
        while let Some(at) = if is_stack { waiting.pop_back() } else { waiting.pop_front() } {
            for (row, col) in self.around(at) {
                let step = if self.fault == "no-costs" { 1 } else { grid[row][col] };
                let far = distance[at.0][at.1].unwrap() + step;
                let improves = self.problem == "marsh" && self.fault != "no-improving";
                let is_full = match self.fault {
                    "gives-up" => far > 300,
                    "small-infinity" => far >= 1000,
                    "short-queue" => order.len() >= 1500,
                    _ => false,
                };
                if !is_full && distance[row][col].is_none_or(|old| improves && far < old) {
                    (distance[row][col], parent[row][col]) = (Some(far), at);
                    waiting.push_back((row, col));
                    order.push((row, col));
                }
                // A ring whose tail has caught up with its head looks empty.
                if self.fault == "short-ring" && waiting.len() == 64 {
                    waiting.clear();
                }
            }
        }
        Tree { distance, parent, order }
    }

    fn routes(&self, path: &mut Vec<Cell>) -> usize {
        let at = *path.last().unwrap();
        let mut count = usize::from(at == self.maze.goal);
        for next in self.around(at).into_iter().filter(|_| at != self.maze.goal) {
            if !path.contains(&next) {
                path.push(next);
                count += self.routes(path);
                // Left on the path, a cell stays marked.
                if self.fault != "keeps-marks" || next == self.maze.goal {
                    path.pop();
                }
            }
        }
        count
    }

    fn answer(&self) -> String {
        let (Tree { distance, parent, order }, goal) = (self.search(), self.maze.goal);
        let lines = |cells: &[Cell]| cells.iter().map(|(r, c)| format!("({r}, {c})\n")).collect();
        let mut route = vec![goal];
        while route[0] != self.maze.start {
            route.insert(0, parent[route[0].0][route[0].1]);
        }
        let letter = |two: &[Cell]| match (two[0].0 == two[1].0, two[0] < two[1]) {
            (true, is_forward) => ['L', 'R'][usize::from(is_forward)],
            (false, is_down) => ['U', 'D'][usize::from(is_down != (self.fault == "up-for-down"))],
        };
        let mut moves: String = route.windows(2).map(letter).collect();
        match self.fault {
            "backwards" => moves = moves.chars().rev().collect(),
            "no-long-route" if moves.len() >= 8 => moves.clear(),
            "no-short-route" if moves.len() < 8 => moves.clear(),
            "small-letters" => moves.make_ascii_lowercase(),
            "no-start" => _ = route.remove(0),
            _ => {}
        }
        let length = distance[goal.0][goal.1].map(|length| match self.fault {
            "byte" => length as u8 as usize,
            "one-less" => length.saturating_sub(1),
            _ => length,
        });
        let length = length.filter(|&length| length > 0 || self.fault != "zero-is-none");
        let shown = |distance: &Option<usize>| distance.unwrap_or(0).to_string() + " ";
        match (self.problem, length) {
            ("order", _) => lines(&order),
            ("listed", _) => self.routes(&mut vec![self.maze.start]).to_string(),
            ("table", _) => distance
                .iter()
                .map(|row| row.iter().map(shown).collect::<String>() + "\n")
                .collect(),
            _ if self.fault == "always-yes" => "YES".into(),
            (_, None) if self.fault == "zero-for-none" => "0".into(),
            ("labyrinth", None) => "NO".into(),
            ("batch", None) if self.fault != "other-words" => "oop!".into(),
            (_, None) => "-1".into(),
            ("labyrinth", Some(length)) if self.fault == "no-yes" => format!("{length}\n{moves}"),
            ("labyrinth", Some(length)) => format!("YES\n{length}\n{moves}"),
            ("bare", _) if self.fault == "no-space" => lines(&route).replace(' ', ""),
            ("bare", _) => lines(&route),
            ("first", _) => moves,
            ("square" | "eight" | "packed", Some(length)) => (length + 1).to_string(),
            (_, Some(length)) if self.fault == "label" => format!("Steps: {length}"),
            (_, Some(length)) => length.to_string(),
        }
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let (problem, fault) = (args[1].as_str(), args.get(2).map_or("", String::as_str));
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut input = Input(text.split_whitespace().map(str::to_owned).collect());
    let mut earlier: Vec<Vec<usize>> = Vec::new();
    for _ in 0..if problem == "batch" { input.number() } else { 1 } {
        let mut maze = input.maze(problem);
        if fault == "no-reset" && !earlier.is_empty() {
            maze.grid[0][0] = 0;
        }
        earlier.clone_from(&maze.grid);
        println!("{}", Solver { problem, fault, maze }.answer());
    }
}
