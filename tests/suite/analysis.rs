//! Every figure and layer against a count made by listing all routes.

use std::collections::BTreeSet;

use mazewright::analysis::{Analysis, Feature};
use mazewright::maze::{Cell, Direction, End, Maze, Pos, Size};
use mazewright::progress::{Cancelled, Progress};
use mazewright::search::{Diagonal, Outcome, Problem, Search};
use pathfinding::prelude::{bfs_reach, dijkstra};

use crate::support::*;

type Cells = BTreeSet<Pos>;

fn analyse(problem: &Problem) -> Analysis {
    Analysis::new(problem, &Progress::default()).unwrap()
}

fn open_field(rows: usize, cols: usize) -> Analysis {
    analyse(&Problem::new(Maze::blank(Size::new(rows, cols).unwrap())))
}

fn small_problems(seed: u64) -> impl Iterator<Item = Problem> {
    let mut random = seeded(seed);
    (0..1500).map(move |number| {
        let problem = Problem::new(random_maze(&mut random, 5));
        // Flags can put a goal on a start, which no marker can.
        let moved =
            problem.clone().with_end(End::Goal, random_pos(&mut random, problem.maze().size()));
        moved.ok().filter(|_| number % 5 == 0).unwrap_or(problem)
    })
}

fn exits(maze: &Maze, pos: Pos) -> Vec<Pos> {
    Direction::all().filter_map(|step| Diagonal::Never.step(maze, pos, step)).collect()
}

fn is_end(problem: &Problem, pos: Pos) -> bool {
    End::BOTH.iter().any(|&end| problem.ends(end).contains(&pos))
}

fn all_routes(problem: &Problem) -> Vec<Vec<Pos>> {
    let starts = problem.ends(End::Start);
    let mut begun: Vec<_> = starts.iter().map(|&start| vec![start]).collect();
    let mut routes = Vec::new();
    while let Some(route) = begun.pop() {
        let last = *route.last().unwrap();
        if problem.ends(End::Goal).contains(&last) {
            routes.push(route);
            continue;
        }
        for next in exits(problem.maze(), last) {
            if !route.contains(&next) && !starts.contains(&next) {
                begun.push([&route[..], &[next]].concat());
            }
        }
    }
    routes
}

fn floor(maze: &Maze) -> impl Iterator<Item = Pos> {
    maze.size().area().positions().filter(|&pos| maze.is_open(pos))
}

fn region(maze: &Maze, pos: Pos) -> Cells {
    bfs_reach(pos, |&pos| exits(maze, pos)).collect()
}

fn layer(problem: &Problem, analysis: &Analysis, feature: Feature) -> Cells {
    problem.maze().size().area().positions().filter(|&pos| analysis.has(feature, pos)).collect()
}

#[test]
fn the_figures_about_routes_match_a_list_of_all_routes() {
    for problem in small_problems(1) {
        let (maze, analysis) = (problem.maze(), analyse(&problem));
        let (figures, routes) = (analysis.figures(), all_routes(&problem));
        let fewest = routes.iter().map(Vec::len).min();
        let shortest: Vec<_> = routes.iter().filter(|route| Some(route.len()) == fewest).collect();
        assert_eq!(figures.steps(), fewest.map(|cells| cells - 1), "{problem:?}");
        assert_eq!(figures.shortest_routes.exact(), Some(shortest.len() as u64), "{problem:?}");
        assert_eq!(figures.unique, routes.len() == 1, "{problem:?}");

        let on_shortest: Cells = shortest.into_iter().flatten().copied().collect();
        assert_eq!(layer(&problem, &analysis, Feature::ShortestRoutes), on_shortest, "{problem:?}");
        assert_eq!(figures.shortest_route_cells, on_shortest.len());
        let mut on_all = on_shortest.clone();
        on_all.retain(|pos| routes.iter().all(|route| route.contains(pos)));
        assert_eq!(layer(&problem, &analysis, Feature::MustPass), on_all, "{problem:?}");
        assert_eq!(figures.must_pass_cells, on_all.len());

        let run = Search::default().solve(&problem, &Progress::default()).unwrap();
        let route: Vec<_> = run.route().collect();
        let (mut junctions, mut wrong_turns) = (0, 0);
        for step in 1..route.len() {
            let mut ways_on = exits(maze, route[step - 1]);
            ways_on.retain(|pos| !route[..step].contains(pos));
            junctions += usize::from(ways_on.len() > 1);
            wrong_turns += ways_on.iter().filter(|pos| !on_shortest.contains(pos)).count();
        }
        assert_eq!((figures.junctions, figures.wrong_turns), (junctions, wrong_turns), "{maze}");
        let reached: Cells =
            problem.ends(End::Start).iter().flat_map(|&start| region(maze, start)).collect();
        let decoys = reached.difference(&on_shortest).count();
        let difficulty = fewest.map(|cells| ((cells + wrong_turns * decoys) as f64).log2());
        assert_eq!(analysis.difficulty(), difficulty, "{problem:?}");
    }
}

#[test]
fn dead_ends_loops_and_pockets_match_a_plain_count() {
    for problem in small_problems(2) {
        let (maze, analysis) = (problem.maze(), analyse(&problem));
        let figures = analysis.figures();
        let dead_ends: Cells = floor(maze)
            .filter(|&pos| exits(maze, pos).len() == 1 && !is_end(&problem, pos))
            .collect();
        assert_eq!(layer(&problem, &analysis, Feature::DeadEnds), dead_ends, "{problem:?}");
        assert_eq!(
            (figures.dead_ends, figures.floor_cells),
            (dead_ends.len(), floor(maze).count())
        );

        // Lay the passages one by one: each that joins cells already joined closes a loop.
        let (mut laid, mut loops) = (BTreeSet::new(), 0);
        for from in floor(maze) {
            for to in exits(maze, from).into_iter().filter(|&to| to > from) {
                let joined = |&at: &Pos| -> Vec<Pos> {
                    exits(maze, at).into_iter().filter(|&to| laid.contains(&(at, to))).collect()
                };
                loops += usize::from(bfs_reach(from, joined).any(|pos| pos == to));
                laid.extend([(from, to), (to, from)]);
            }
        }
        assert_eq!(figures.loops, loops, "{maze}");

        let mut pockets: BTreeSet<Cells> = floor(maze).map(|pos| region(maze, pos)).collect();
        let starts = problem.ends(End::Start);
        let largest = pockets.iter().rev().max_by_key(|cells| cells.len()).cloned();
        pockets.retain(|cells| match starts {
            [] => Some(cells) != largest.as_ref(),
            _ => !starts.iter().any(|start| cells.contains(start)),
        });
        let sealed: Cells = pockets.iter().flatten().copied().collect();
        assert_eq!(layer(&problem, &analysis, Feature::Pockets), sealed, "{problem:?}");
        assert_eq!((figures.pockets, figures.pocket_cells), (pockets.len(), sealed.len()));
    }
}

#[test]
fn removing_the_named_walls_opens_a_route_and_no_fewer_would() {
    let (random, mut blocked) = (&mut seeded(3), 0);
    for _ in 0..1500 {
        let mut maze = random_maze(random, 14);
        let analysis = analyse(&Problem::new(maze.clone()));
        if analysis.figures().outcome != Outcome::NoRoute {
            assert_eq!(analysis.walls_to_remove(), []);
            continue;
        }
        blocked += 1;
        let through_walls = |&pos: &Pos| {
            let around = Direction::STRAIGHT.map(|step| maze.size().step(pos, step));
            around.into_iter().flatten().map(|to| (to, usize::from(!maze.is_open(to))))
        };
        let is_goal = |&pos: &Pos| maze.get(pos) == Some(Cell::GOAL);
        let walls_from = |start| dijkstra(&start, through_walls, is_goal).unwrap().1;
        let fewest = maze.ends(End::Start).map(walls_from).min();
        assert_eq!(Some(analysis.walls_to_remove().len()), fewest, "{maze}");
        analysis.walls_to_remove().iter().for_each(|&wall| maze.set(wall, Cell::FLOOR));
        assert!(Search::default().run(&maze).steps().is_some(), "{maze}");
    }
    assert!(blocked > 100);
}

#[test]
fn a_count_is_exact_while_it_fits_and_says_so_when_it_is_not() {
    // An open field has "rows + cols - 2 choose rows - 1" shortest routes.
    let routes = |rows, cols| open_field(rows, cols).figures().shortest_routes;
    assert_eq!(routes(34, 35).exact(), Some(14_226_520_737_620_288_370));
    assert_eq!(routes(35, 35).exact(), None);
    assert_eq!(routes(35, 35).to_string(), "about 2.85e19");
    assert_eq!(routes(101, 101).to_string(), "about 9.05e58");
    assert_eq!(routes(1001, 1001).to_string(), "about 2.05e600");
}

#[test]
fn a_long_corridor_needs_no_deep_stack() {
    let analysis = analyse(&Problem::new(corridor(701)));
    let figures = analysis.figures();
    assert!(figures.unique && figures.loops == 0);
    assert_eq!(figures.must_pass_cells, figures.floor_cells);
    assert!(!analysis.has(Feature::MustPass, Pos::new(701, 0)));
}

#[test]
fn an_analysis_can_be_cancelled_from_another_thread() {
    let progress = Progress::default();
    progress.cancel();
    let work = std::thread::spawn(move || Analysis::new(&Problem::new(corridor(5)), &progress));
    assert_eq!(work.join().unwrap().err(), Some(Cancelled));
}
