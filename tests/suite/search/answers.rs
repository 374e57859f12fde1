use mazewright::maze::{Cell, Direction, End, Maze, Pos, Size};
use mazewright::progress::{Cancelled, Progress};
use mazewright::search::{Algorithm, Diagonal, MoveOrder, Outcome, Problem, Search};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::model::Model;
use crate::support::*;

const MODELLED: [Algorithm; 5] =
    [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Dijkstra, Algorithm::Astar, Algorithm::Greedy];

pub fn random_search(random: &mut Random) -> Search {
    Search {
        algorithm: *MODELLED.choose(random).unwrap(),
        order: MoveOrder::all().choose(random).unwrap(),
        diagonal: *[Diagonal::Never, Diagonal::NoCorners, Diagonal::Always].choose(random).unwrap(),
        reverse: random.random_bool(0.3),
        cover_all: random.random_bool(0.3),
        ..Search::default()
    }
}

fn dfs_rldu() -> Search {
    Search { order: "RLDU".parse().unwrap(), ..Search::new(Algorithm::Dfs) }
}

fn assert_matches_model(maze: &Maze, search: Search) {
    let (run, model) = (search.run(maze), Model::run(maze, search));
    assert_eq!(run.order().collect::<Vec<_>>(), model.order, "{search:?}\n{maze}");
    assert_eq!(run.route().collect::<Vec<_>>(), model.route(), "{search:?}\n{maze}");
    let origins = if search.algorithm.description().priority().is_some() {
        maze.ends(search.origin()).count()
    } else {
        0
    };
    let peak = model.frontiers.iter().map(Vec::len).fold(origins, usize::max);
    assert_eq!(run.peak_frontier(), peak, "{search:?}\n{maze}");
}

#[test]
fn both_searches_take_eleven_steps_out_of_the_courtyard() {
    assert_eq!(Search::default().run(&maze(COURTYARD)).steps(), Some(11));
    assert_eq!(dfs_rldu().run(&maze(COURTYARD)).steps(), Some(11));
}

#[test]
fn dfs_reports_its_route_and_not_the_last_depth_it_tried() {
    assert_eq!(dfs_rldu().run(&maze("ST. ... ...")).steps(), Some(1));
    assert_eq!(dfs_rldu().run(&maze("S.# .#. #.T")).outcome(), Outcome::NoRoute);
}

#[test]
fn bfs_and_dfs_match_the_textbook_in_all_24_orders() {
    assert_eq!(MoveOrder::all().count(), 24);
    let random = &mut seeded(1);
    for _ in 0..60 {
        let maze = random_maze(random, 12);
        for order in MoveOrder::all() {
            for algorithm in [Algorithm::Bfs, Algorithm::Dfs] {
                assert_matches_model(&maze, Search { order, ..Search::new(algorithm) });
            }
        }
    }
}

#[test]
fn every_search_matches_the_textbook_under_any_settings() {
    let random = &mut seeded(2);
    for round in 0..2500 {
        let mut maze = random_maze(random, 11);
        if round % 2 == 0 {
            maze = with_costs(random, maze);
        }
        // Many goals take another way to the estimate.
        for _ in 0..if round % 7 == 0 { 12 } else { 0 } {
            maze.set(random_pos(random, maze.size()), Cell::GOAL);
        }
        assert_matches_model(&maze, random_search(random));
    }
}

#[test]
fn wide_mazes_match_the_textbook() {
    let random = &mut seeded(3);
    for cols in [510, 511, 512, 575, 576, 1023] {
        let mut maze = Maze::blank(Size::new(3, cols).unwrap());
        for _ in 0..40 {
            maze.set(Pos::new(1, random.random_range(0..cols)), Cell::WALL);
        }
        assert_matches_model(&maze, random_search(random));
    }
}

#[test]
fn high_costs_and_starts_far_apart_match_the_textbook() {
    let random = &mut seeded(5);
    for _ in 0..40 {
        let mut maze = with_costs(random, Maze::blank(Size::new(4, 400).unwrap()));
        for end in [Cell::START, Cell::START, Cell::GOAL] {
            maze.set(random_pos(random, maze.size()), end);
        }
        assert_matches_model(&maze, Search { cover_all: true, ..random_search(random) });
    }
}

#[test]
fn starts_side_by_side_stay_starts_however_far_the_goal() {
    for cols in (20..300).step_by(7) {
        let mut maze = Maze::blank(Size::new(2, cols).unwrap());
        maze.set(Pos::new(0, 1), Cell::START);
        for diagonal in [Diagonal::Never, Diagonal::Always] {
            assert_matches_model(
                &maze,
                Search { diagonal, cover_all: true, ..Search::new(Algorithm::Astar) },
            );
        }
    }
}

#[test]
fn a_crowded_frontier_with_diagonals_matches_the_textbook() {
    let random = &mut seeded(8);
    for round in 0..24 {
        let mut maze = Maze::filled(Size::new(32, 32).unwrap(), Cell::FLOOR);
        if round % 2 == 0 {
            maze = with_costs(random, maze);
        }
        let goals = [1, 3, 12][round % 3];
        for (cell, count) in [(Cell::WALL, 100), (Cell::START, 4), (Cell::GOAL, goals)] {
            (0..count).for_each(|_| maze.set(random_pos(random, maze.size()), cell));
        }
        let algorithm = if round < 6 { Algorithm::Dijkstra } else { Algorithm::Astar };
        let search = Search { algorithm, cover_all: true, ..random_search(random) };
        assert_matches_model(&maze, Search { diagonal: Diagonal::NoCorners, ..search });
    }
}

#[test]
fn a_greedy_search_with_a_long_frontier_matches_the_textbook() {
    let random = &mut seeded(6);
    let mut maze = Maze::blank(Size::new(30, 30).unwrap());
    for _ in 0..30 {
        maze.set(random_pos(random, maze.size()), Cell::GOAL);
    }
    let greedy = Search { cover_all: true, ..Search::new(Algorithm::Greedy) };
    assert_matches_model(&maze, Search { diagonal: Diagonal::Always, ..greedy });
}

#[test]
fn dijkstra_and_astar_find_the_costs_of_the_pathfinding_crate() {
    const UNIT: f64 = 1e9;
    let random = &mut seeded(4);
    for _ in 0..400 {
        let plain = random_maze(random, 30);
        let (maze, settings) = (with_costs(random, plain), random_search(random));
        // `None` is a node that leads to every start at no cost.
        let successors = |node: &Option<Pos>| -> Vec<(Option<Pos>, u64)> {
            let Some(from) = *node else {
                return maze.ends(End::Start).map(|start| (Some(start), 0)).collect();
            };
            let edge = |way: Direction| {
                let to = settings.diagonal.step(&maze, from, way)?;
                let length = if way.is_diagonal() { 2_f64.sqrt() } else { 1.0 };
                Some((Some(to), (length * f64::from(maze.get(to)?.cost()) * UNIT) as u64))
            };
            Direction::all().filter_map(edge).collect()
        };
        let is_goal =
            |node: &Option<Pos>| node.is_some_and(|pos| maze.get(pos) == Some(Cell::GOAL));
        let expected = pathfinding::prelude::dijkstra(&None, successors, is_goal)
            .map_or(-1.0, |(_, cost)| cost as f64 / UNIT);
        for algorithm in [Algorithm::Dijkstra, Algorithm::Astar] {
            let found = Search { algorithm, ..settings }
                .run(&maze)
                .cost()
                .map_or(-1.0, |cost| cost.value());
            assert!(
                (found - expected).abs() < 1e-5,
                "{algorithm:?}: {found}, not {expected}\n{maze}"
            );
        }
    }
}

#[test]
fn a_corridor_of_half_a_million_cells_overflows_no_stack() {
    let maze = corridor(1001);
    for algorithm in Algorithm::ALL.into_iter().filter(|&it| it != Algorithm::Deepening) {
        assert_eq!(Search::new(algorithm).run(&maze).steps(), Some(501 * 1001 + 499));
    }
}

#[test]
fn a_missing_end_is_named() {
    assert_eq!(Search::default().run(&maze("..T")).outcome(), Outcome::Missing(End::Start));
    let run = Search::default().run(&maze("S.#."));
    assert_eq!((run.outcome(), run.visited()), (Outcome::Missing(End::Goal), 2));
}

#[test]
fn every_search_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    for algorithm in Algorithm::ALL {
        let result = Search::new(algorithm).solve(&Problem::new(maze(COURTYARD)), &progress);
        assert_eq!(result.err(), Some(Cancelled));
    }
}
