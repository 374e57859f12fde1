//! Random mazes for the readers to get back, and a tally of how that goes.

use mazewright::file::{Hints, ReadError, Reading};
use mazewright::maze::{Cell, Direction, Maze, Pos, Size};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::*;

/// A maze of `sides` rooms with one route between any two, and no ends.
pub fn rooms(random: &mut Random, sides: std::ops::RangeInclusive<usize>) -> Maze {
    let [rows, cols] = [(); 2].map(|()| random.random_range(sides.clone()) * 2 + 1);
    let size = Size::new(rows, cols).unwrap();
    let (mut maze, mut trail) = (Maze::filled(size, Cell::WALL), vec![Pos::new(1, 1)]);
    while let Some(&room) = trail.last() {
        maze.set(room, Cell::FLOOR);
        let step = |way| size.step(room, way).and_then(|door| Some([door, size.step(door, way)?]));
        let fresh = Direction::STRAIGHT
            .into_iter()
            .filter_map(step)
            .filter(|[_, next]| !maze.is_open(*next));
        match fresh.collect::<Vec<_>>().choose(random) {
            Some(&[door, next]) => {
                maze.set(door, Cell::FLOOR);
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
    maze
}

/// Scattered walls with floor in two corners, and no ends.
pub fn field(random: &mut Random, sides: std::ops::RangeInclusive<usize>) -> Maze {
    let [rows, cols] = [(); 2].map(|()| random.random_range(sides.clone()));
    let (size, walls) = (Size::new(rows, cols).unwrap(), random.random_range(0.15..0.33));
    let mut maze = Maze::from_rows(size, |_, cells| {
        cells.fill_with(|| if random.random_bool(walls) { Cell::WALL } else { Cell::FLOOR });
    });
    maze.set(Pos::new(0, 1), Cell::WALL);
    for pos in [Pos::default(), Pos::new(1, 0), size.last()] {
        maze.set(pos, Cell::FLOOR);
    }
    maze
}

/// `maze` with a start and a goal on two of its open cells that are `fitting`.
pub fn with_ends(random: &mut Random, mut maze: Maze, fitting: impl Fn(Pos) -> bool) -> Maze {
    let cells = maze.size().area().positions().filter(|&pos| maze.is_open(pos) && fitting(pos));
    let cells: Vec<Pos> = cells.collect();
    cells
        .sample(random, 2)
        .zip([Cell::START, Cell::GOAL])
        .for_each(|(&pos, end)| maze.set(pos, end));
    maze
}

pub fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    *choices.choose(random).unwrap()
}

/// Whether `got` is `wanted`, give or take guessed ends where that has none.
fn is_same(got: &Maze, wanted: &Maze) -> bool {
    let has_ends = wanted.to_string().contains('S');
    got == wanted || !has_ends && got.to_string().replace(['S', 'T'], ".") == wanted.to_string()
}

#[derive(Debug, Default)]
pub struct Tally {
    opened: usize,
    /// Asked about, with the maze among the answers.
    asked: usize,
    refused: usize,
}

impl Tally {
    /// Counts how `read` fares, and panics if it gives another maze.
    pub fn add(
        &mut self,
        wanted: &Maze,
        shown: &str,
        read: impl Fn(&Hints) -> Result<Reading, ReadError>,
    ) {
        fn leads_to(
            wanted: &Maze,
            hints: &Hints,
            read: &dyn Fn(&Hints) -> Result<Reading, ReadError>,
        ) -> bool {
            match read(hints) {
                Ok(reading) => is_same(&reading.maze, wanted),
                Err(ReadError::Doubt(doubt)) => {
                    doubt.candidates.iter().any(|one| leads_to(wanted, &one.hints, read))
                }
                Err(_) => false,
            }
        }
        match read(&Hints::default()) {
            Ok(Reading { maze, description, .. }) => {
                assert!(
                    is_same(&maze, wanted),
                    "{shown}\ngave ({description})\n{maze}for\n{wanted}"
                );
                self.opened += 1;
            }
            Err(_) if leads_to(wanted, &Hints::default(), &read) => self.asked += 1,
            Err(_) => self.refused += 1,
        }
    }

    /// At least `unaided` in 100 must open at once, and 95 with an answer.
    #[track_caller]
    pub fn expect(&self, unaided: usize) {
        let all = self.opened + self.asked + self.refused;
        assert!(self.opened * 100 >= all * unaided && self.refused * 20 <= all, "{self:?}");
    }
}
