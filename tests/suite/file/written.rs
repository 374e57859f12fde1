//! Random mazes as other programs write them. Each comes back as itself or as a question.

use std::collections::VecDeque;

use mazewright::file::Format;
use mazewright::maze::{Cell, Direction, End, Maze, Pos};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::read_with;
use super::stock::*;
use crate::support::*;

/// Tries 200 mazes, each with its text, of which `unaided` in 100 must open without a question.
#[track_caller]
fn try_many(unaided: usize, make: impl Fn(&mut Random) -> (Maze, String)) {
    let (random, mut tally) = (&mut seeded(17), Tally::default());
    for _ in 0..200 {
        let (maze, text) = make(random);
        tally.add(&maze, &text, |hints| read_with(&text, hints));
    }
    tally.expect(unaided);
}

/// The rows of `maze`, with `symbols` for wall, floor, start and goal.
fn rows(maze: &Maze, symbols: [&str; 4], separator: &str) -> Vec<String> {
    let symbol = |cell: &Cell| symbols["#.ST".find(cell.symbol()).unwrap()];
    maze.rows().map(|row| row.iter().map(symbol).collect::<Vec<_>>().join(separator)).collect()
}

fn grid(maze: &Maze, symbols: [&str; 4], separator: &str) -> String {
    rows(maze, symbols, separator).join("\n") + "\n"
}

fn marked_field(random: &mut Random) -> Maze {
    let maze = field(random, 3..=9);
    with_ends(random, maze, |_| true)
}

fn is_wall(maze: &Maze, row: usize, col: usize) -> bool {
    maze.get(Pos::new(row, col)).is_some_and(Cell::is_wall)
}

#[test]
fn a_sheet_with_empty_floor_keeps_its_empty_rows_and_columns() {
    try_many(100, |random| {
        let maze = marked_field(random);
        let text = grid(
            &maze,
            [pick(random, &["#", "1", "x"]), "", "S", "T"],
            pick(random, &[",", ";", "\t"]),
        );
        (maze, text)
    });
}

#[test]
fn the_wall_digit_and_the_base_are_settled_together() {
    try_many(50, |random| {
        let maze = if random.random() { field(random, 3..=7) } else { rooms(random, 2..=5) };
        let maze = with_ends(random, maze, |_| true);
        let mut text = Vec::new();
        Format::Matrix.write(&mut text, &maze).unwrap();
        (maze, String::from_utf8(text).unwrap())
    });
}

#[test]
fn a_ring_with_rooms_in_it_is_the_wall_whatever_its_symbol() {
    try_many(100, |random| {
        let maze = rooms(random, 3..=9);
        let maze = with_ends(random, maze, |pos| pos.row % 2 == pos.col % 2);
        let [wall, floor, separator] = pick(
            random,
            &[
                ["1", "0", " "],
                ["0", "1", ""],
                ["1", " ", ""],
                ["0", " ", ""],
                ["x", ".", ""],
                ["w", "c", ""],
                ["+", " ", ""],
            ],
        );
        let size = format!("{} {}\n", maze.size().rows(), maze.size().cols());
        let text = pick(random, &["", &size]).to_owned()
            + &grid(&maze, [wall, floor, "S", pick(random, &["E", "F"])], separator);
        (maze, text)
    });
}

#[test]
fn underscores_and_bars_are_thin_walls() {
    try_many(95, |random| {
        let (maze, width) = (rooms(random, 3..=12), random.random_range(1..=3));
        let part = |row: usize, col: usize| match col % 2 {
            0 if row > 0 && is_wall(&maze, row - 1, col) => "|".to_owned(),
            0 => " ".to_owned(),
            _ => if is_wall(&maze, row, col) { "_" } else { " " }.repeat(width),
        };
        let line =
            |row| (0..maze.size().cols()).map(|col| part(row, col)).collect::<String>() + "\n";
        let text = (0..maze.size().rows()).step_by(2).map(line).collect();
        (maze, text)
    });
}

#[test]
fn box_drawing_characters_are_thin_walls() {
    try_many(100, |random| {
        let (maze, width, step) =
            (rooms(random, 3..=12), random.random_range(1..=3), random.random_range(1..=2));
        let part = |row: usize, col: usize| match (row % 2, col % 2) {
            (0, 0) => {
                let around = [
                    (row.wrapping_sub(1), col),
                    (row, col + 1),
                    (row + 1, col),
                    (row, col.wrapping_sub(1)),
                ];
                let arms = around
                    .iter()
                    .rev()
                    .fold(0, |arms, &(row, col)| arms * 2 + usize::from(is_wall(&maze, row, col)));
                " ╵╶└╷│┌├╴┘─┴┐┤┬┼".chars().skip(arms).take(1).collect()
            }
            (_, 0) => if is_wall(&maze, row, col) { "│" } else { " " }.to_owned(),
            _ => if is_wall(&maze, row, col) { "─" } else { " " }.repeat(width),
        };
        let line =
            |row| (0..maze.size().cols()).map(|col| part(row, col)).collect::<String>() + "\n";
        let text = (0..maze.size().rows()).step_by(step).map(line).collect();
        (maze, text)
    });
}

fn wall_bits(random: &mut Random, sides: std::ops::RangeInclusive<usize>) -> (Maze, String) {
    let (maze, mut bits, marks_walls) =
        (rooms(random, sides), [1, 2, 4, 8], random.random::<bool>());
    bits.shuffle(random);
    let number = |room: Pos| -> u32 {
        let sides = Direction::STRAIGHT.map(|side| maze.size().step(room, side).unwrap());
        sides
            .into_iter()
            .zip(bits)
            .filter(|&(side, _)| maze.is_open(side) != marks_walls)
            .map(|(_, bit)| bit)
            .sum()
    };
    let separator = pick(random, &["", " ", ","]);
    let cell = |room| {
        if separator.is_empty() { format!("{:X}", number(room)) } else { number(room).to_string() }
    };
    let line = |row| {
        Vec::from_iter((1..maze.size().cols()).step_by(2).map(|col| cell(Pos::new(row, col))))
            .join(separator)
            + "\n"
    };
    let text = (1..maze.size().rows()).step_by(2).map(line).collect();
    (maze, text)
}

#[test]
fn wall_bits_may_come_in_any_order_and_mark_walls_or_passages() {
    try_many(97, |random| wall_bits(random, 3..=12));
}

#[test]
fn a_few_rooms_of_wall_bits_are_never_taken_for_costs() {
    try_many(0, |random| wall_bits(random, 2..=3));
}

#[test]
fn a_table_of_distances_gives_its_maze_and_its_start() {
    try_many(100, |random| {
        let (mut maze, start) = (rooms(random, 2..=14), Pos::new(1, 3));
        let mut table = vec![vec![-1; maze.size().cols()]; maze.size().rows()];
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((pos, steps)) = queue.pop_front() {
            if maze.is_open(pos) && table[pos.row][pos.col] < 0 {
                table[pos.row][pos.col] = steps;
                queue.extend(
                    Direction::STRAIGHT.map(|way| (maze.size().step(pos, way).unwrap(), steps + 1)),
                );
            }
        }
        maze.set(start, Cell::START);
        let lines = table
            .iter()
            .map(|row| row.iter().map(|steps| format!("{steps:4}")).collect::<String>() + "\n");
        (maze, if random.random() { lines.collect() } else { format!("{table:?}") })
    });
}

/// A program that holds `maze` among other arrays.
fn program(random: &mut Random, maze: &Maze) -> String {
    let [listed, spaced] = [", ", " "].map(|separator| rows(maze, ["1", "0", "0", "0"], separator));
    match random.random_range(0..4) {
        0 => format!(
            "maze = [\n  [{}],\n]\nways = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n",
            listed.join("],\n  [")
        ),
        1 => format!(
            "int m[9][9] = {{\n{{{}}}}};\nvoid f() {{\n  int a[] = {{1, 0, -1}};\n  int b[] = {{0, 1, 0}};\n}}\n",
            listed.join("},\n{")
        ),
        2 => format!("M = [{}];\nimagesc(M);\n", spaced.join(pick(random, &["; ", ";\n", "\n"]))),
        _ => format!(
            "const grid = [[{}]];\nconst queue = [[0, 0, 0]];\nlet startTime = now();\n",
            listed.join("],[")
        ),
    }
}

#[test]
fn ends_that_a_program_names_are_never_passed_over() {
    try_many(40, |random| {
        let maze = marked_field(random);
        let [Pos { row: a, col: b }, Pos { row: c, col: d }] =
            End::BOTH.map(|end| maze.ends(end).next().unwrap());
        let namings = [
            format!("startPoint = new Point({a}, {b});\nendPoint = new Point({c}, {d});"),
            format!("int startRow = {a}, startCol = {b};\nint endRow = {c}, endCol = {d};"),
            format!("start = {{ x: {b}, y: {a} }}\ngoal = {{ x: {d}, y: {c} }}"),
            format!("START_POS = [{a}.0, {b}.0]\nGOAL_POS = [{c}.0, {d}.0]"),
            format!("source, target = ({a}, {b}), ({c}, {d})"),
            format!("int sx = {a}, sy = {b}, ex = {c}, ey = {d};"),
            format!("起点：({a},{b})\n终点：({c},{d})"),
        ];
        let text = program(random, &maze) + namings.choose(random).unwrap();
        (maze, text)
    });
}

#[test]
fn a_tutorial_page_opens_its_one_maze() {
    const SCRAPS: [&str; 10] = [
        "Breadth-first search\n====================\n",
        "1\n2\n3\n4\n5\n6\n",
        "Sample output:\n14\n",
        "- first\n- second\n\n* * *\n",
        "| Step | Queue |\n|---|---|\n| 1 | (0,0) |\n",
        "while (!q.empty()) {\n    if (ok(p)) {\n        n++;\n    }\n}\n",
        "/*\n * Finds a path.\n */\n",
        "...\n",
        "(0,0) -> (0,1) -> (1,1)\n",
        "print(path)\n# [(0, 0), (0, 1), (1, 1)]\n",
    ];
    try_many(80, |random| {
        let plain = field(random, 4..=9);
        let (maze, shown) = if random.random() {
            (plain.clone(), program(random, &plain))
        } else {
            let maze = with_ends(random, plain, |_| true);
            (maze.clone(), maze.to_string())
        };
        let [above, below] =
            [(); 2].map(|()| Vec::from_iter(SCRAPS.sample(random, 5).copied()).join("\n"));
        (maze, format!("{above}\nHere is the maze:\n{shown}\nHow it works:\n{below}"))
    });
}

#[test]
fn an_unknown_header_is_a_question_that_offers_the_lines_below_it() {
    try_many(0, |random| {
        let maze = rooms(random, 4..=9);
        let mut line = |_| {
            Vec::from_iter(
                (0..random.random_range(1..4)).map(|_| random.random_range(30..99).to_string()),
            )
            .join(" ")
                + "\n"
        };
        let header: String = (0..3).map(&mut line).collect();
        let [wall, floor, separator] = pick(
            random,
            &[["#", ".", ""], ["x", " ", ""], ["1", "0", ""], ["1", "0", " "], ["1", " ", ""]],
        );
        let text = header + &grid(&maze, [wall, floor, "S", "T"], separator);
        (maze, text)
    });
}
