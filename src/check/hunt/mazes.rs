//! The mazes of a hunt: the sample's, small edge cases, random ones of growing size, and last the
//! largest.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{Case, Placement, Promises, Setup, Shape};
use crate::generate::{Ends, Kind, Recipe};
use crate::maze::{Cell, End, Pos, Size};
use crate::progress::Progress;
use crate::words::Phrase;

/// The first is plain enough for any solver, and has no two answers that look alike.
const EDGE_CASES: [(Phrase, &str); 19] = [
    (phrase!(stress_maze.plain), "S... .#.. ...T"),
    (phrase!(stress_maze.one_row), "S...T"),
    (phrase!(stress_maze.one_column), "S . . . T"),
    (phrase!(stress_maze.neighbours), "ST"),
    (phrase!(stress_maze.neighbours_in_field), "... .S. .T."),
    (phrase!(stress_maze.no_route), "S#. .#. .#T"),
    (phrase!(stress_maze.closed_start), "S#. #.. ..T"),
    (phrase!(stress_maze.closed_goal), "S.. ..# .#T"),
    (phrase!(stress_maze.blocked_row), "S#T"),
    (phrase!(stress_maze.field), "S.... ..... ..... ..... ....T"),
    (phrase!(stress_maze.field_backwards), "T... .... .... ...S"),
    (phrase!(stress_maze.corridor), "S...... ######. ....... .###### ......T"),
    (phrase!(stress_maze.spiral), "S.... ####. ..T#. .###. ....."),
    (phrase!(stress_maze.wide), "S..#... .#...#T"),
    (phrase!(stress_maze.tall), "S. .# .. #. .. .# .T"),
    (phrase!(stress_maze.other_corners), "...S .##. T..."),
    (phrase!(stress_maze.across_edge), "..#S T#.."),
    (phrase!(stress_maze.at_corner), "S# #T"),
    (phrase!(stress_maze.goes_up), "S#... .#.#. ...#T"),
];

/// How often a random maze is drawn again before the promises are taken to allow none.
const MOST_DRAWS: usize = 200;

impl Setup {
    /// At most `count` mazes, each titled with what it is. The largest are among them however few
    /// they are.
    pub fn mazes(&self, count: usize, seed: u64) -> impl Iterator<Item = Case> + use<> {
        let (promises, mut random) = (self.promises.clone(), Pcg64::seed_from_u64(seed));
        let mut complete = |cases: Vec<Case>| -> Vec<Case> {
            let costed =
                cases.into_iter().map(|case| with_costs(&promises, case, &mut random, 1.0));
            let mut cases: Vec<Case> = costed.filter_map(|case| promises.complete(case)).collect();
            cases.dedup_by(|a, b| a.ends == b.ends && a.maze.same_cells(&b.maze));
            cases
        };
        let mut first = [self.samples.clone(), complete(small(&promises))].concat();
        let mut last = complete(promises.largest().map(largest).unwrap_or_default());
        last.truncate(count.saturating_sub(1));
        first.truncate(count - last.len());
        let random_count = count - first.len() - last.len();
        let middle = (1..=random_count).filter_map(move |number| {
            // Most bugs show on small mazes, so the side grows slowly at first.
            let grown = (number as f64 / random_count as f64).powi(2);
            (0..MOST_DRAWS).find_map(|_| random_case(&promises, grown, &mut random))
        });
        first.into_iter().chain(middle).chain(last)
    }
}

/// The edge cases, each stretched to the nearest size that is allowed.
fn small(promises: &Promises) -> Vec<Case> {
    let read =
        |(title, rows): (Phrase, &str)| Some(Case::from_marked(rows.parse().ok()?)?.titled(title));
    let mut cases: Vec<Case> = EDGE_CASES.into_iter().filter_map(read).collect();
    let field =
        |side, title| Some(Case::drawn(Size::new(side, side).ok()?, |_| false).titled(title));
    if !promises.has_ends_apart {
        cases.extend(field(1, phrase!(stress_maze.one_cell)));
        let middle = [Pos::new(1, 1); 2];
        cases.extend(
            field(3, phrase!(stress_maze.same_ends)).map(|case| Case { ends: middle, ..case }),
        );
    }
    let stretch = |case: Case| {
        let (old, new) = (case.size(), promises.least_holding(case.size())?);
        let source = |pos: Pos| {
            Some(Pos::new(pos.row * old.rows() / new.rows(), pos.col * old.cols() / new.cols()))
        };
        let scaled = |at: usize, old: usize, new: usize| (at * new).div_ceil(old);
        let place = |pos: Pos| {
            Pos::new(
                scaled(pos.row, old.rows(), new.rows()),
                scaled(pos.col, old.cols(), new.cols()),
            )
        };
        Some(case.redrawn(new, source, place))
    };
    cases = cases.into_iter().filter_map(stretch).collect();
    if !promises.has_open_ends {
        let sizes = [2, 1].into_iter().filter_map(|side| Size::new(side, side).ok());
        for size in sizes.filter_map(|size| promises.least_holding(size)) {
            for (end, at) in End::BOTH.into_iter().zip([Pos::default(), size.last()]) {
                cases.push(
                    Case::drawn(size, |pos| pos == at).titled(say!(stress_maze.end_on_wall, end)),
                );
            }
        }
    }
    cases
}

/// The mazes that find a limit which is too low: an array, a queue, a type, a stand-in for infinity.
fn largest(size: Size) -> Vec<Case> {
    let (last, origin) = (size.last(), Pos::default());
    let drawn = |maze: Phrase, is_wall: &dyn Fn(Pos) -> bool| {
        Case::drawn(size, is_wall).titled(say!(stress_maze.largest, maze))
    };
    // Every other line is a wall, with a gap at one end and then at the other.
    let lanes = |across: usize, along: usize, last_across: usize, last_along: usize| {
        let gap = if across % 4 == 1 { last_along } else { 0 };
        across % 2 == 1 && across < last_across && along != gap
    };
    // Corridors that run aslant fill two thirds of the grid, where straight ones fill half.
    let stairs = |Pos { row, col }| {
        let is_gap = match (row + col) % 6 {
            2 => row == 0 || col == last.col,
            _ => col == 0 || row == last.row,
        };
        (row + col) % 3 == 2 && !is_gap
    };
    let field = drawn(phrase!(stress_maze.field), &|_| false);
    let middle = Pos::new(size.rows() / 2, size.cols() / 2);
    let mut cases = vec![
        drawn(phrase!(stress_maze.longest_snake), &stairs),
        field.clone(),
        drawn(phrase!(stress_maze.last_row), &|pos| pos.col > 0 && pos.row < last.row),
        drawn(phrase!(stress_maze.last_column), &|pos| pos.row > 0 && pos.col < last.col),
        drawn(phrase!(stress_maze.snake_of_rows), &|pos| {
            lanes(pos.row, pos.col, last.row, last.col)
        }),
        drawn(phrase!(stress_maze.snake_of_columns), &|pos| {
            lanes(pos.col, pos.row, last.col, last.row)
        }),
        drawn(phrase!(stress_maze.no_route), &|pos| {
            pos.row + 1 >= last.row && pos.col + 1 >= last.col
        }),
    ];
    cases = cases.into_iter().map(Case::opened).collect();
    let backwards = Case { ends: [last, origin], ..cases[0].clone() };
    cases.push(Case { ends: [middle, origin], ..field });
    cases.push(backwards);
    for (rows, cols) in [(1, size.cols()), (size.rows(), 1)] {
        let line = Size::new(rows, cols).ok().map(|size| Case::drawn(size, |_| false));
        cases.extend(
            line.map(|case| {
                case.titled(say!(stress_maze.largest, maze = say!(stress_maze.one_line)))
            }),
        );
    }
    cases
}

/// `grown` runs from 0 for the smallest size to 1 for the largest.
fn random_case(promises: &Promises, grown: f64, random: &mut Pcg64) -> Option<Case> {
    let largest = promises.largest()?;
    let side = (4 + (grown * largest.rows() as f64) as usize).min(largest.rows());
    let shortest = if grown == 1.0 { side } else { (side / 3).max(1) };
    let [rows, cols] = [(); 2].map(|()| random.random_range(shortest..=side));
    let size = match promises.shape {
        Shape::Any => Size::new(rows, cols).ok()?,
        Shape::Square => Size::new(rows, rows).ok()?,
        Shape::Fixed(_) => largest,
    };
    // A generated maze always has a route, so scattered walls supply the mazes without one.
    let is_scattered = random.random_bool(0.5);
    let mut case = if is_scattered {
        let share = random.random_range(0.0..0.45);
        Case::drawn(size, |_| random.random_bool(share))
    } else {
        generated(promises, size, random)?
    };
    if promises.ends != Placement::Corners && (is_scattered || random.random_bool(0.5)) {
        let mut anywhere = |side| random.random_range(0..side);
        case.ends = [(); 2].map(|()| Pos::new(anywhere(size.rows()), anywhere(size.cols())));
    }
    if random.random_bool(0.8) {
        case = case.opened();
    }
    let share = random.random_range(0.0..=1.0);
    let title = say!(stress_maze.random, size);
    promises.complete(with_costs(promises, case, random, share).titled(title))
}

fn generated(promises: &Promises, size: Size, random: &mut Pcg64) -> Option<Case> {
    let kind = Kind::ALL[random.random_range(0..Kind::ALL.len())];
    let loops = [0, 30, 100][random.random_range(0..3)];
    // The generators put a wall all round, which would shut in ends that are in the corners.
    let rim = usize::from(promises.ends == Placement::Corners || promises.has_border);
    let whole = Size::new(size.rows() + 2 * rim, size.cols() + 2 * rim).ok()?;
    let recipe = Recipe { kind, size: whole, seed: random.random(), loops, ends: Ends::Farthest };
    let case = Case::from_marked(recipe.generate(&Progress::default()).ok()?)?;
    let inward = |at: usize, last: usize| at.saturating_sub(rim).min(last);
    Some(case.redrawn(
        size,
        |pos| Some(Pos::new(pos.row + rim, pos.col + rim)),
        |pos| Pos::new(inward(pos.row, size.last().row), inward(pos.col, size.last().col)),
    ))
}

/// `case` with costs on `share` of its floor, if there are costs. Where there can be no walls,
/// they become the costliest floor.
fn with_costs(promises: &Promises, mut case: Case, random: &mut Pcg64, share: f64) -> Case {
    let highest = promises.highest_cost;
    for pos in case.size().area().positions().take_while(|_| highest > 1) {
        let is_open = case.maze.is_open(pos);
        if is_open && random.random_bool(share) {
            case.maze.set(pos, Cell::costing(random.random_range(2..=highest)));
        } else if !is_open && !promises.has_walls {
            case.maze.set(pos, Cell::costing(highest));
        }
    }
    case
}
