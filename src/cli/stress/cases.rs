//! The mazes of a hunt: the edge cases, then random ones of growing size.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::generate::{Ends, Kind, Recipe};
use crate::maze::{Cell, End, Maze, Pos, Size};
use crate::progress::Progress;
use crate::search::{Diagonal, Search};

const EDGE_CASES: [(&str, &str); 18] = [
    ("one row", "S...T"),
    ("one column", "S . . . T"),
    ("neighbouring ends", "ST"),
    ("neighbouring ends in a field", "... .S. .T."),
    ("no route", "S#. .#. .#T"),
    ("a walled-in start", "S#. #.. ..T"),
    ("a walled-in goal", "S.. ..# .#T"),
    ("no route along one row", "S#T"),
    ("an open field", "S.... ..... ..... ..... ....T"),
    ("an open field, the goal first", "T... .... .... ...S"),
    ("a long corridor", "S...... ######. ....... .###### ......T"),
    ("a spiral", "S.... ####. ..T#. .###. ....."),
    ("wider than tall", "S..#... .#...#T"),
    ("taller than wide", "S. .# .. #. .. .# .T"),
    ("the other two corners", "...S .##. T..."),
    ("ends that touch across the edge", "..#S T#.."),
    ("ends that touch at a corner", "S# #T"),
    ("a wall all round", "##### #S..# #.#.# #..T# #####"),
];

/// What the solver may assume of every maze.
#[derive(Clone, Copy)]
pub(super) struct Promises {
    /// The start is at the top left and the goal at the bottom right.
    pub ends_in_corners: bool,
    /// There is a route, by moves that follow this rule.
    pub route: Option<Diagonal>,
    pub longest_side: usize,
}

impl Promises {
    /// `maze` with its ends where they are promised, if it then keeps every promise.
    pub fn fit(self, mut maze: Maze) -> Option<Maze> {
        let size = maze.size();
        if self.ends_in_corners {
            move_ends(&mut maze, [Pos::default(), size.last()]);
        }
        let is_solved = |diagonal| Search { diagonal, ..Search::default() }.run(&maze).steps();
        let fits = End::BOTH.iter().all(|&end| maze.ends(end).count() == 1)
            && size.rows().max(size.cols()) <= self.longest_side
            && self.route.is_none_or(|diagonal| is_solved(diagonal).is_some());
        fits.then_some(maze)
    }
}

pub(super) fn move_ends(maze: &mut Maze, places: [Pos; 2]) {
    let old: Vec<Pos> = End::BOTH.iter().flat_map(|&end| maze.ends(end)).collect();
    old.into_iter().for_each(|pos| maze.set(pos, Cell::FLOOR));
    End::BOTH.into_iter().zip(places).for_each(|(end, pos)| maze.set(pos, end.cell()));
}

/// `count` mazes, each titled with what it is.
pub(super) fn mazes(promises: Promises, count: usize, seed: u64) -> impl Iterator<Item = Maze> {
    let edge_cases = EDGE_CASES.into_iter().filter_map(move |(title, rows)| {
        let mut maze: Maze = rows.parse().ok()?;
        maze.title = title.to_owned();
        promises.fit(maze)
    });
    let mut random = Pcg64::seed_from_u64(seed);
    let random_count = count.saturating_sub(edge_cases.clone().count());
    let random_cases = (1..=random_count).map(move |number| {
        // Most bugs show on small mazes, so the side grows slowly at first.
        let grown = (number as f64 / random_count as f64).powi(2);
        let side = (4 + (grown * promises.longest_side as f64) as usize).min(promises.longest_side);
        // A limit that is too low shows only at the full size.
        let shortest = if number == random_count { side } else { side / 3 };
        loop {
            let sides = [(); 2].map(|()| random.random_range(shortest.max(1)..=side));
            if let Some(maze) = random_maze(&mut random, sides).and_then(|maze| promises.fit(maze))
            {
                break maze;
            }
        }
    });
    edge_cases.chain(random_cases).take(count)
}

fn random_maze(random: &mut Pcg64, [rows, cols]: [usize; 2]) -> Option<Maze> {
    let size = Size::new(rows, cols).ok()?;
    // A generated maze always has a route, so scattered walls supply the mazes without one.
    let is_scattered = random.random_bool(0.5);
    let mut maze = if is_scattered {
        let share = random.random_range(0.0..0.45);
        Maze::from_rows(size, |_, cells| {
            cells.fill_with(|| if random.random_bool(share) { Cell::WALL } else { Cell::FLOOR });
        })
    } else {
        let kind = Kind::ALL[random.random_range(0..Kind::ALL.len())];
        let loops = [0, 30, 100][random.random_range(0..3)];
        let recipe = Recipe { kind, size, seed: random.random(), loops, ends: Ends::Farthest };
        recipe.generate(&Progress::default()).ok()?
    };
    if is_scattered || random.random_bool(0.5) {
        let anywhere = |()| Pos::new(random.random_range(0..rows), random.random_range(0..cols));
        move_ends(&mut maze, [(); 2].map(anywhere));
    }
    maze.title = format!("random, {size}");
    Some(maze)
}
