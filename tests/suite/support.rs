//! Mazes and helpers that many tests share.

use mazewright::maze::{Cell, Maze, Pos, Size};
use rand::{RngExt, SeedableRng};

pub type Random = rand_pcg::Pcg64;

pub const COURTYARD: &str = ".....\n.#.#.\n.#S#.\n.###.\n...T#\n";
pub const TWO_LANES: &str = "S....\n.#.#.\n.....\n.###.\n...#T\n";

pub fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn random_pos(random: &mut Random, size: Size) -> Pos {
    Pos::new(random.random_range(0..size.rows()), random.random_range(0..size.cols()))
}

/// Random walls and up to three starts and goals; now and then none of either.
pub fn random_maze(random: &mut Random, longest_side: usize) -> Maze {
    let [rows, cols] = [(); 2].map(|()| random.random_range(1..=longest_side));
    let (size, walls) = (Size::new(rows, cols).unwrap(), random.random_range(0.0..0.45));
    let mut maze = Maze::from_rows(size, |_, cells| {
        cells.fill_with(|| if random.random_bool(walls) { Cell::WALL } else { Cell::FLOOR });
    });
    for end in [Cell::GOAL, Cell::START] {
        for _ in 0..[0, 1, 1, 1, 1, 1, 2, 3][random.random_range(0..8)] {
            maze.set(random_pos(random, size), end);
        }
    }
    maze
}

/// `maze` with random costs on about half of its floor.
pub fn with_costs(random: &mut Random, mut maze: Maze) -> Maze {
    for pos in maze.size().area().positions() {
        if maze.get(pos) == Some(Cell::FLOOR) && random.random_bool(0.5) {
            maze.set(pos, Cell::costing(random.random_range(2..=9)));
        }
    }
    maze
}

/// One corridor that winds through the whole of an odd-sided square.
pub fn corridor(side: usize) -> Maze {
    let mut maze = Maze::from_rows(Size::new(side, side).unwrap(), |row, cells| {
        if row % 2 == 1 {
            cells.fill(Cell::WALL);
            cells[if row % 4 == 1 { side - 1 } else { 0 }] = Cell::FLOOR;
        }
    });
    maze.set(Pos::new(0, 0), Cell::START);
    maze.set(Pos::new(side - 1, if side % 4 == 1 { side - 1 } else { 0 }), Cell::GOAL);
    maze
}

/// The built program, with no display to reach.
pub fn mazewright() -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_mazewright"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

/// What a run of the program gave.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Runs the program with `args`, parted by spaces, and `input` on its standard input.
pub fn run(args: &str, input: impl Into<Vec<u8>>) -> Ran {
    run_in(".", args, input)
}

/// [`run`] with `folder` as the working directory.
pub fn run_in(folder: impl AsRef<std::path::Path>, args: &str, input: impl Into<Vec<u8>>) -> Ran {
    let mut command = mazewright();
    command.current_dir(folder).args(args.split_whitespace());
    let output = command.write_stdin(input).output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}
