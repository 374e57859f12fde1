//! A search that covers little of a large maze keeps other tables, and changes over if it grows.

use mazewright::maze::{Cell, Direction, Maze, Pos, Size};
use mazewright::search::{Algorithm, Cost, Diagonal, Replay, Search};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::answers::random_search;
use crate::support::*;

/// `small` with its top left at `corner`, in a maze that is otherwise solid wall.
fn walled_in(small: &Maze, corner: Pos, size: Size) -> Maze {
    let mut large = Maze::filled(size, Cell::WALL);
    for (row, cells) in small.rows().enumerate() {
        large.row_mut(corner.row + row)[corner.col..][..cells.len()].copy_from_slice(cells);
    }
    large
}

#[test]
fn a_search_is_the_same_wherever_in_a_large_maze_it_runs() {
    let random = &mut seeded(7);
    for round in 0..400 {
        let mut small = random_maze(random, if round % 3 == 0 { 130 } else { 30 });
        if round % 2 == 0 {
            small = with_costs(random, small);
        }
        let (rows, cols) = (small.size().rows(), small.size().cols());
        let shapes = [(365, 365), (135, 1023), (3000, cols.max(45)), (rows.max(3), 45_000)];
        let &(all_rows, all_cols) = shapes.choose(random).unwrap();
        // Two times in three it touches an edge.
        let [row, col] = [all_rows - rows, all_cols - cols]
            .map(|room| [0, room, random.random_range(0..=room)][random.random_range(0..3)]);
        let large = walled_in(&small, Pos::new(row, col), Size::new(all_rows, all_cols).unwrap());
        let moved = |pos: Pos| Pos::new(pos.row + row, pos.col + col);

        let algorithm = [Algorithm::Dijkstra, Algorithm::Astar, Algorithm::Greedy][round / 6 % 3];
        let search = Search { algorithm, ..random_search(random) };
        let (expected, run) = (search.run(&small), search.run(&large));
        let case = format!("{search:?} at {row}, {col} of {}\n{small}", large.size());
        assert!(run.order().eq(expected.order().map(moved)), "{case}");
        assert!(run.route().eq(expected.route().map(moved)), "{case}");
        assert_eq!(run.peak_frontier(), expected.peak_frontier(), "{case}");
        for pos in small.size().area().positions() {
            assert_eq!(run.has_visited(moved(pos)), expected.has_visited(pos), "{case}");
            assert_eq!(run.parent(moved(pos)), expected.parent(pos).map(moved), "{case}");
        }

        let tick = random.random_range(0..=run.visited());
        let [waiting, expected] =
            [run, expected].map(|run| Replay::from(run).at(tick).frontier(50));
        assert!(
            waiting.iter().map(|it| it.pos).eq(expected.iter().map(|it| moved(it.pos))),
            "tick {tick}, {case}"
        );
    }
}

#[test]
fn astar_walks_straight_across_open_floor() {
    let maze = Maze::blank(Size::new(1000, 1000).unwrap());
    let slant = Cost::of_move(Direction::DownRight, 1);
    let slanted = (0..999).fold(Cost::default(), |sum, _| sum + slant);
    for (diagonal, steps, cost) in
        [(Diagonal::Never, 1998, Cost::whole(1998)), (Diagonal::NoCorners, 999, slanted)]
    {
        let run = Search { diagonal, ..Search::new(Algorithm::Astar) }.run(&maze);
        assert_eq!((run.steps(), run.cost(), run.visited()), (Some(steps), Some(cost), steps + 1));
        assert!(!run.has_visited(Pos::new(300, 700)));
    }
}
