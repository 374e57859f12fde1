//! Seeded problems and settings.

use mazewright::maze::{Cell, End, Maze};
use mazewright::search::{Algorithm, Diagonal, Estimate, MoveOrder, Problem, Search};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::support::*;

pub const DIAGONALS: [Diagonal; 3] = [Diagonal::Never, Diagonal::NoCorners, Diagonal::Always];

pub fn random_settings(random: &mut Random, algorithm: Algorithm) -> Search {
    let weights = ["1", "1", "1", "1", "0", "0.5", "0.707", "0.708", "1.001", "2.5", "100"];
    Search {
        algorithm,
        order: MoveOrder::all().choose(random).unwrap(),
        diagonal: *DIAGONALS.choose(random).unwrap(),
        reverse: random.random_bool(0.3),
        cover_all: random.random_bool(0.3),
        estimate: Estimate::ALL.get(random.random_range(0..4)).copied(),
        weight: weights.choose(random).unwrap().parse().unwrap(),
    }
}

/// A maze with costs half of the time, now and then with a dozen goals or with a goal on a start.
/// For a search that tries every path it has few cells.
pub fn random_problem(random: &mut Random, search: Search, longest_side: usize) -> Problem {
    let tries_every_path = search.algorithm.description().takes_marks_back();
    let most_cells = if search.diagonal == Diagonal::Never { 12 } else { 6 };
    let open_cells =
        |maze: &Maze| maze.size().area().positions().filter(|&pos| maze.is_open(pos)).count();
    let mut maze = loop {
        let maze = random_maze(random, longest_side);
        let cells = open_cells(&maze);
        if !tries_every_path || (most_cells / 2..=most_cells).contains(&cells) {
            break maze;
        }
    };
    if random.random_bool(0.5) {
        maze = with_costs(random, maze);
    }
    if !tries_every_path && random.random_bool(0.15) {
        let end = if search.reverse { Cell::START } else { Cell::GOAL };
        (0..14).for_each(|_| maze.set(random_pos(random, maze.size()), end));
    }
    let problem = Problem::new(maze);
    match problem.ends(End::Start).choose(random) {
        Some(&start) if random.random_bool(0.1) => problem.with_end(End::Goal, start).unwrap(),
        _ => problem,
    }
}

/// What a failed test prints.
pub fn case(search: Search, problem: &Problem) -> String {
    let [starts, goals] = End::BOTH.map(|end| problem.ends(end));
    format!("{search:?}\nfrom {starts:?} to {goals:?}\n{}", problem.maze())
}
