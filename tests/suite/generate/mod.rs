use std::collections::{HashMap, HashSet};

use mazewright::generate::{Ends, GenerateError, Kind, Recipe};
use mazewright::lesson::title_of;
use mazewright::maze::{Area, Cell, Direction, End, Maze, Pos, Size};
use mazewright::progress::{Cancelled, Progress};
use mazewright::search::{Problem, Replay, Search};
use mazewright::words::Language;

use crate::support::*;

mod shapes;

fn recipe(kind: Kind, rows: usize, cols: usize, seed: u64) -> Recipe {
    Recipe { kind, size: Size::new(rows, cols).unwrap(), seed, ..Recipe::default() }
}

fn made(recipe: Recipe) -> Maze {
    recipe.generate(&Progress::default()).unwrap()
}

fn floor(maze: &Maze) -> Vec<Pos> {
    maze.size().area().positions().filter(|&pos| maze.is_open(pos)).collect()
}

fn exits(maze: &Maze, pos: Pos) -> usize {
    let around = Direction::STRAIGHT.into_iter().filter_map(|way| maze.size().step(pos, way));
    around.filter(|&next| maze.is_open(next)).count()
}

/// The independent loops of a maze whose floor is one piece.
fn loops(maze: &Maze) -> usize {
    let floor = floor(maze);
    floor.iter().map(|&pos| exits(maze, pos)).sum::<usize>() / 2 + 1 - floor.len()
}

fn flood(maze: &Maze, from: Pos) -> Replay {
    let problem = Problem::new(maze.clone()).with_end(End::Start, from).unwrap();
    let search = Search { cover_all: true, ..Search::default() };
    search.solve(&problem, &Progress::default()).unwrap().into()
}

#[test]
fn every_size_is_one_piece_with_both_ends_and_perfect_without_loops() {
    let sizes = Area::new(1..13, 1..13).positions().skip(1).map(|pos| (pos.row, pos.col));
    for (seed, (rows, cols)) in (0..).zip(sizes.chain([(40, 61), (3, 400), (300, 8), (2, 90)])) {
        for (kind, ends) in Kind::ALL.into_iter().flat_map(|kind| Ends::ALL.map(|it| (kind, it))) {
            for percent in [0, 40] {
                let recipe = Recipe { ends, loops: percent, ..recipe(kind, rows, cols, seed) };
                let maze = made(recipe);
                assert_eq!(maze.size(), recipe.size);
                assert_eq!(End::BOTH.map(|end| maze.ends(end).count()), [1, 1], "{maze:?}");
                let floor = floor(&maze);
                assert_eq!(flood(&maze, floor[0]).last_tick(), floor.len(), "{maze:?}");
                if kind.is_perfect() && percent == 0 {
                    assert_eq!(loops(&maze), 0, "{maze:?}");
                }
            }
        }
    }
}

#[test]
fn an_even_size_has_a_single_outer_wall_with_two_gaps() {
    for kind in Kind::ALL {
        let maze = made(recipe(kind, 12, 18, 3));
        let inside = Area::new(1..11, 1..17);
        let gaps: Vec<_> = floor(&maze).into_iter().filter(|&pos| !inside.contains(pos)).collect();
        assert_eq!(gaps, [Pos::new(0, 1), Pos::new(11, 16)], "{maze:?}");
        assert!(maze.is_open(Pos::new(1, 1)) && maze.is_open(Pos::new(10, 16)), "{maze:?}");
    }
}

#[test]
fn a_seed_gives_the_same_maze_for_ever() {
    let fingerprint = |recipe| {
        let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        made(recipe).to_string().bytes().fold(0x811c_9dc5, fnv)
    };
    let plain = Kind::ALL.map(|kind| fingerprint(recipe(kind, 31, 41, 7)));
    let strips = Kind::ALL.map(|kind| {
        fingerprint(Recipe { loops: 30, ends: Ends::Farthest, ..recipe(kind, 12, 300, u64::MAX) })
    });
    assert_eq!(
        [plain, strips],
        [
            [1022956580, 107618234, 2751411918, 4103915656, 2398502446, 1864537874, 2781816495],
            [513015980, 1423780148, 3329715075, 988798338, 671504000, 2337274537, 1847738386]
        ]
    );
}

#[test]
fn the_farthest_ends_of_a_perfect_maze_are_the_farthest_of_all_pairs() {
    for (seed, kind) in (0..).zip(Kind::ALL).filter(|(_, kind)| kind.is_perfect()) {
        let maze = made(Recipe { ends: Ends::Farthest, ..recipe(kind, 13, 16, seed) });
        let longest =
            floor(&maze).into_iter().map(|pos| flood(&maze, pos).solution().largest_number()).max();
        assert_eq!(Search::default().run(&maze).cost(), longest);
    }
}

#[test]
fn a_higher_setting_makes_more_loops_and_the_highest_leaves_no_dead_end() {
    for kind in Kind::ALL {
        let mazes = [0, 30, 100].map(|loops| made(Recipe { loops, ..recipe(kind, 61, 61, 5) }));
        assert!(mazes.each_ref().map(loops).is_sorted_by(|a, b| a < b), "{kind:?}");
        let is_dead_end = |&pos: &Pos| exits(&mazes[2], pos) == 1;
        let dead_ends = floor(&mazes[2]).into_iter().filter(is_dead_end).count();
        assert!(!kind.is_perfect() || dead_ends == 2, "only the two gaps: {:?}", mazes[2]);
    }
}

#[test]
fn wilson_makes_each_of_the_fifteen_mazes_of_six_rooms_equally_often() {
    let mut counts = HashMap::new();
    for seed in 0..6000 {
        *counts.entry(made(recipe(Kind::Wilson, 5, 7, seed)).to_string()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 15);
    assert!(counts.values().all(|count| (330..470).contains(count)), "{counts:?}");
}

#[test]
fn filling_keeps_the_outside_the_ends_and_every_connection() {
    let random = &mut seeded(1);
    for (seed, kind) in (0..1400).zip(Kind::ALL.into_iter().cycle()) {
        let old = random_maze(random, 16);
        let area = Area::spanning(random_pos(random, old.size()), random_pos(random, old.size()));
        let new = recipe(kind, 1, 1, seed).fill(&old, area, &Progress::default()).unwrap();
        let is_kept = |&pos: &Pos| !area.contains(pos) || old.get(pos).unwrap().is_end();
        let kept: HashSet<Pos> = old.size().area().positions().filter(is_kept).collect();
        assert!(kept.iter().all(|&pos| old.get(pos) == new.get(pos)), "{old:?}{new:?}");
        for start in old.ends(End::Start) {
            let (before, after) = (flood(&old, start), flood(&new, start));
            let mut reached = before.run().order().filter(|pos| kept.contains(pos));
            assert!(reached.all(|pos| after.run().has_visited(pos)), "{area:?}{old:?}{new:?}");
        }
    }
}

#[test]
fn a_filled_part_of_a_lattice_lines_up_with_it() {
    let old = made(recipe(Kind::Backtracker, 41, 41, 2));
    for shift in Area::new(0..2, 0..2).positions() {
        let area = Area::new(8 + shift.row..30, 6 + shift.col..33);
        let new = recipe(Kind::Prim, 1, 1, 9).fill(&old, area, &Progress::default()).unwrap();
        assert_ne!(new, old);
        for pos in area.positions().filter(|pos| pos.row % 2 == pos.col % 2) {
            assert_eq!(new.is_open(pos), pos.row % 2 == 1, "{pos} in {new:?}");
        }
    }
}

#[test]
fn a_part_filled_in_open_floor_has_a_door_on_each_side() {
    let old = Maze::filled(Size::new(15, 15).unwrap(), Cell::FLOOR);
    let (area, inside) = (Area::new(2..13, 2..13), Area::new(3..12, 3..12));
    let new = Recipe::default().fill(&old, area, &Progress::default()).unwrap();
    let doors = area.positions().filter(|&pos| !inside.contains(pos) && new.is_open(pos));
    assert_eq!(doors.count(), 4, "{new:?}");
}

#[test]
fn generating_can_be_cancelled_and_one_cell_is_refused() {
    let progress = Progress::default();
    assert_eq!(recipe(Kind::Prim, 1, 1, 0).generate(&progress), Err(GenerateError::OneCell));
    progress.cancel();
    for kind in Kind::ALL {
        assert!(recipe(kind, 401, 401, 0).generate(&progress) == Err(Cancelled.into()), "{kind:?}");
    }
}

#[test]
fn a_title_is_written_in_english_and_shown_in_any_language() {
    let chinese: Language = "zh-Hans".parse().unwrap();
    for kind in Kind::ALL {
        let make = || {
            Recipe { kind, seed: u64::MAX, ..Recipe::default() }
                .generate(&Progress::default())
                .unwrap()
        };
        let maze = chinese.during(make);
        assert_eq!(maze.title, format!("{kind:?}, seed {}", u64::MAX));
        assert_eq!(title_of(&maze), maze.title);
        assert!(chinese.during(|| title_of(&maze)).ends_with(&format!("，种子 {}", u64::MAX)));
    }
}
