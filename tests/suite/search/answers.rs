use mazewright::maze::{Cell, Direction, End, Maze, Pos, Size};
use mazewright::progress::{Cancelled, Progress};
use mazewright::search::{
    Algorithm, Cost, Diagonal, Estimate, MoveOrder, Outcome, Problem, Replay, Search, Solution,
};
use rand::RngExt;

use super::cases::*;
use super::model::{Model, units};
use crate::support::*;

const BEST_FIRST: [Algorithm; 3] = [Algorithm::Dijkstra, Algorithm::Astar, Algorithm::Greedy];

fn dfs_rldu() -> Search {
    Search { order: "RLDU".parse().unwrap(), ..Search::new(Algorithm::Dfs) }
}

/// A plain run and a solution are compiled apart, so both are checked.
fn assert_solves_as_model(problem: &Problem, search: Search) {
    let (progress, case) = (&Progress::default(), case(search, problem));
    let solution = Solution::new(search, problem, progress).unwrap();
    let (plain, model) = (search.solve(problem, progress).unwrap(), Model::run(problem, search));
    let cells = || problem.maze().size().area().positions();
    assert_eq!(plain.order().collect::<Vec<_>>(), model.order, "{case}");
    for run in [&plain, solution.run()] {
        assert_eq!(run.route().collect::<Vec<_>>(), model.route, "{case}");
        assert_eq!((run.visited(), run.peak_frontier()), (model.order.len(), model.peak), "{case}");
        let routes = (search.algorithm == Algorithm::Backtrack).then_some(model.routes);
        assert_eq!(run.routes(), routes, "{case}");
        for pos in cells() {
            let way = model.tree.get(&pos);
            assert_eq!(run.has_visited(pos), way.is_some(), "{pos:?}, {case}");
            assert_eq!(run.parent(pos), way.and_then(|it| it.parent), "{pos:?}, {case}");
        }
    }
    let is_informed = matches!(search.algorithm, Algorithm::Astar | Algorithm::Greedy);
    for pos in cells() {
        let number = model.tree.get(&pos).map(|it| it.number);
        assert_eq!(solution.number(pos).map(units), number, "{pos:?}, {case}");
        let estimate = is_informed.then(|| model.estimate(pos));
        assert_eq!(solution.estimate(pos).map(units), estimate, "{pos:?}, {case}");
    }
    let largest = units(solution.largest_number());
    assert!(model.tree.values().all(|it| it.number <= largest), "{case}");
    let waiting = solution.end().frontier(usize::MAX);
    let waiting: Vec<_> = waiting.iter().map(|it| (it.pos, it.priority.map(units))).collect();
    let expected: Vec<_> = model.frontier.iter().map(|it| (it.pos, it.priority)).collect();
    assert_eq!(waiting, expected, "{case}");
}

fn assert_matches_model(maze: &Maze, search: Search) {
    assert_solves_as_model(&Problem::new(maze.clone()), search);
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
fn every_search_matches_the_textbook_in_all_24_orders() {
    assert_eq!(MoveOrder::all().count(), 24);
    let random = &mut seeded(1);
    for search in Algorithm::ALL.map(Search::new) {
        for _ in 0..12 {
            let problem = random_problem(random, search, 10);
            for order in MoveOrder::all() {
                assert_solves_as_model(&problem, Search { order, ..search });
            }
        }
    }
}

#[test]
fn every_search_matches_the_textbook_under_any_settings() {
    let random = &mut seeded(2);
    for algorithm in Algorithm::ALL {
        for _ in 0..500 {
            let search = random_settings(random, algorithm);
            assert_solves_as_model(&random_problem(random, search, 11), search);
        }
    }
}

#[test]
fn each_estimate_finds_the_nearest_of_many_goals() {
    let random = &mut seeded(9);
    for goals in [8, 9, 20, 90] {
        let mut maze = Maze::blank(Size::new(23, 41).unwrap());
        (0..goals).for_each(|_| maze.set(random_pos(random, maze.size()), Cell::GOAL));
        for estimate in Estimate::ALL.map(Some) {
            let search = random_settings(random, Algorithm::Astar);
            assert_matches_model(&maze, Search { estimate, reverse: false, ..search });
        }
    }
}

#[test]
fn the_greatest_weight_holds_on_the_longest_maze() {
    let maze = Maze::blank(Size::new(2, Size::MAX_SIDE).unwrap());
    let search = Search { weight: "100".parse().unwrap(), ..Search::new(Algorithm::Astar) };
    let solution = Solution::new(search, &Problem::new(maze), &Progress::default()).unwrap();
    let estimate = solution.estimate(Pos::new(0, 0)).unwrap();
    assert_eq!(estimate.value(), 100.0 * Size::MAX_SIDE as f64);
    assert_eq!(solution.run().visited(), Size::MAX_SIDE + 1);
}

#[test]
fn a_start_that_the_search_never_came_to_is_not_visited() {
    let problem = Problem::new(maze("S.S")).with_end(End::Goal, Pos::new(0, 0)).unwrap();
    for algorithm in Algorithm::ALL {
        assert_solves_as_model(&problem, Search::new(algorithm));
    }
}

#[test]
fn open_grids_have_the_known_numbers_of_routes() {
    for (side, routes) in [(3, 12), (4, 184), (5, 8_512), (6, 1_262_816)] {
        let open = Maze::blank(Size::new(side, side).unwrap());
        let run = Search::new(Algorithm::Backtrack).run(&open);
        assert_eq!((run.routes(), run.steps()), (Some(routes), Some(2 * side - 2)));
        assert!(side < 6 || run.visited() == 18_470_411);
    }
}

/// Queues and stacks report their progress, and tidy up, after each 50,000 cells.
#[test]
fn long_searches_match_the_textbook() {
    let random = &mut seeded(10);
    let mut maze = Maze::blank(Size::new(340, 340).unwrap());
    (0..3000).for_each(|_| maze.set(random_pos(random, maze.size()), Cell::WALL));
    assert!(Search::default().run(&maze).visited() > 110_000);
    for algorithm in [Algorithm::Bfs, Algorithm::BfsEarly, Algorithm::Dijkstra] {
        assert_matches_model(&maze, Search::new(algorithm));
    }
    let two_way = Search::new(Algorithm::TwoWay).run(&maze);
    assert_eq!(two_way.steps(), Search::default().run(&maze).steps());

    let replay = Replay::from(Search::default().run(&maze));
    let order: Vec<_> = replay.run().order().collect();
    for tick in [49_999, 50_001, 50_700, 100_500] {
        let parent = replay.run().parent(order[tick - 1]).unwrap();
        let queue = replay.at(tick).frontier(usize::MAX).into_iter().map(|it| it.pos);
        assert!(queue.eq(order[replay.first_visit(parent).unwrap()..tick].iter().copied()));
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
        for algorithm in [Algorithm::Bfs, Algorithm::DfsStack, Algorithm::Astar, Algorithm::Wall] {
            assert_matches_model(&maze, random_settings(random, algorithm));
        }
    }
}

#[test]
fn high_costs_and_starts_far_apart_match_the_textbook() {
    let random = &mut seeded(5);
    for algorithm in BEST_FIRST.repeat(8) {
        let mut maze = with_costs(random, Maze::blank(Size::new(4, 400).unwrap()));
        for end in [Cell::START, Cell::START, Cell::GOAL] {
            maze.set(random_pos(random, maze.size()), end);
        }
        assert_matches_model(
            &maze,
            Search { cover_all: true, ..random_settings(random, algorithm) },
        );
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
        let search = Search { cover_all: true, ..random_settings(random, algorithm) };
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
        let maze = with_costs(random, plain);
        let settings = random_settings(random, Algorithm::Dijkstra);
        let settings = Search { estimate: None, weight: Default::default(), ..settings };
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

#[test]
fn a_search_that_would_take_for_ever_can_be_cancelled_on_its_way() {
    let problem = Problem::new(Maze::blank(Size::new(30, 30).unwrap()));
    for algorithm in [Algorithm::Backtrack, Algorithm::Deepening] {
        let progress = Progress::default();
        std::thread::scope(|scope| {
            let search = scope.spawn(|| Search::new(algorithm).solve(&problem, &progress).err());
            while progress.fraction() == 0.0 && !search.is_finished() {
                std::thread::yield_now();
            }
            progress.cancel();
            assert_eq!(search.join().unwrap(), Some(Cancelled));
        });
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
