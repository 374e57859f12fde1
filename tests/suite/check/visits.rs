//! Naming the search behind a list of visited cells.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use mazewright::check::*;
use mazewright::maze::{Direction, End, Maze, Pos};
use mazewright::search::{Algorithm, Diagonal, MoveOrder, Problem, Search};
use rand::RngExt;

use super::judge::{plainly, told, under};
use crate::support::*;

const FIELD: &str = "..... .S.#. ..... .#..T";

fn rules() -> Rules {
    Rules { expect: Part::Order.into(), ..Rules::default() }
}

fn lines(cells: &[Pos]) -> String {
    cells.iter().map(|pos| format!("{pos}\n")).collect()
}

fn judged(rows: &str, cells: &[Pos]) -> Judgement {
    under(rows, &rules(), &lines(cells)).unwrap()
}

fn order_of(algorithm: Algorithm, order: &str) -> Vec<Pos> {
    let search = Search { algorithm, order: order.parse().unwrap(), ..Search::default() };
    search.run(&maze(FIELD)).order().collect()
}

#[test]
fn the_order_of_any_search_is_right_and_the_search_that_is_named_gives_it() {
    let (random, orders) = (&mut seeded(4), MoveOrder::all().collect::<Vec<_>>());
    for algorithm in Algorithm::ALL.into_iter().cycle().take(240) {
        let maze = random_maze(random, 4);
        let search = Search {
            algorithm,
            order: orders[random.random_range(0..24)],
            diagonal: if maze.size().cells() < 10 { Diagonal::Always } else { Diagonal::Never },
            reverse: random.random_bool(0.2),
            cover_all: random.random_bool(0.2),
            ..Search::default()
        };
        let cells: Vec<Pos> = search.run(&maze).order().collect();
        if cells.is_empty() || maze.ends(End::Start).next().is_none() {
            continue;
        }
        let (question, diagonal) = (Problem::new(maze.clone()).into(), search.diagonal);
        let judged = judge_without_hints(&question, &Rules { diagonal, ..rules() }, &lines(&cells));
        let judgement = judged.unwrap();
        assert!(judgement.is_right, "{search:?} {maze:?} {}", told(&judgement));
        let named = judgement.visits.unwrap().search;
        assert!(named.run(&maze).order().eq(cells), "{search:?} {named:?} {maze:?}");
    }
}

#[test]
fn a_list_is_read_as_programs_print_it() {
    let cells = order_of(Algorithm::DfsPush, "DLUR");
    let each = |line: fn(usize, Pos) -> String| -> String {
        cells.iter().enumerate().map(|(number, &pos)| line(number, pos)).collect()
    };
    for answer in [
        each(|_, pos| format!("Visiting ({pos})\n")),
        each(|_, pos| format!("visit {} {}\n", pos.row, pos.col)),
        each(|number, pos| format!("Step {number}: visit ({pos}), dist = 3\n")),
        each(|_, pos| format!("访问 ({pos})\n")),
        format!("Visited: [{}]\nFound the goal at (3, 4)", each(|_, pos| format!("({pos}), "))),
        format!("Visit order:\n{}", lines(&cells[1..])),
    ] {
        let told = told(&plainly(FIELD, &answer));
        assert!(told.contains("This is DFS that marks on push, order DLUR."), "{answer}{told}");
    }
    let both = format!("Visited:\n{}Path: (1,1) (1,2) (2,2) (2,3) (2,4) (3,4)\n5", lines(&cells));
    let judgement = plainly(FIELD, &both);
    assert!(judgement.is_right && judgement.parts.iter().count() == 3, "{}", told(&judgement));
}

#[test]
fn cells_with_no_label_are_a_route_until_they_are_declared_to_be_visits() {
    let judgement = plainly(FIELD, &lines(&order_of(Algorithm::Bfs, "URDL")));
    assert!(!judgement.is_right);
    assert_eq!(judgement.slips, [Slip { changes: vec![Change::Expect(Part::Order)] }]);
}

#[test]
fn what_is_odd_is_named_at_its_tick() {
    let bfs = order_of(Algorithm::Bfs, "DLUR");
    let with = |place: usize, pos| [&bfs[..place], &[pos], &bfs[place..]].concat();
    let without = [&bfs[..6], &bfs[7..]].concat();
    for (cells, tick, oddity) in [
        (with(7, bfs[2]), 8, "visits row 1, col 0 again, as it did at tick 3"),
        (with(8, Pos::new(1, 3)), 9, "row 1, col 3, which is a wall"),
        (with(5, Pos::new(3, 3)), 6, "jumps to row 3, col 3"),
        (with(9, Pos::new(0, 5)), 10, "(0, 5), which is outside the grid"),
        (without, 7, "skips row 2, col 2, and never visits it"),
        (bfs[..9].to_vec(), 10, "There it stops"),
    ] {
        let judgement = judged(FIELD, &cells);
        let (told, nearest) = (told(&judgement), "The nearest is BFS in order DLUR");
        assert!(told.contains(oddity) && told.contains(nearest), "{told}");
        assert_eq!(judgement.visits.unwrap().parting.unwrap().tick, tick, "{told}");
    }
}

fn around(maze: &Maze, pos: Pos) -> impl Iterator<Item = Pos> {
    Direction::STRAIGHT.into_iter().filter_map(move |it| Diagonal::Never.step(maze, pos, it))
}

#[test]
fn a_stack_that_is_printed_as_it_is_popped_is_recognised() {
    let rows = "...... ..S... ...... ###.## T.....";
    let (maze, start) = (maze(rows), Pos::new(1, 2));
    let (mut stack, mut seen, mut cells) = (vec![start], HashSet::from([start]), Vec::new());
    while let Some(pos) = stack.pop() {
        cells.push(pos);
        stack.extend(around(&maze, pos).filter(|&to| seen.insert(to)));
    }
    let told = told(&judged(rows, &cells));
    assert!(told.contains("marks on push, order URDL") && told.contains("as it pops"), "{told}");
}

#[test]
fn a_bfs_that_marks_too_late_is_nearest_to_bfs() {
    let maze = maze(FIELD);
    let (mut cells, mut next) = (vec![Pos::new(1, 1)], 0);
    while cells[next] != Pos::new(3, 4) {
        let fresh: Vec<Pos> =
            around(&maze, cells[next]).filter(|to| !cells[..next].contains(to)).collect();
        cells.extend(fresh);
        next += 1;
    }
    let told = told(&judged(FIELD, &cells[..=next]));
    assert!(told.contains("nearest is BFS") && told.contains("again, as it did"), "{told}");
}

#[test]
fn a_recursion_that_only_returns_at_the_goal_is_still_dfs() {
    fn enter(maze: &Maze, pos: Pos, cells: &mut Vec<Pos>) {
        cells.push(pos);
        for to in around(maze, pos).filter(|_| maze.get(pos).unwrap().end() != Some(End::Goal)) {
            if !cells.contains(&to) {
                enter(maze, to, cells);
            }
        }
    }
    let (rows, mut cells) = ("S.T.. ..#.. .....", Vec::new());
    enter(&maze(rows), Pos::new(0, 0), &mut cells);
    let said = told(&judged(rows, &cells));
    assert_eq!(said, "This is DFS, order URDL. It continues past the goal, but not through it.");
    cells.pop();
    assert!(!judged(rows, &cells).is_right);
}

/// Best-first search on a heap of tuples, which breaks ties by position.
fn with_heap(rows: &str, weight: usize) -> Vec<Pos> {
    let maze = maze(rows);
    let [start, goal] = End::BOTH.map(|end| maze.ends(end).next().unwrap());
    let estimate = |pos: Pos| weight * (pos.row.abs_diff(goal.row) + pos.col.abs_diff(goal.col));
    let (mut heap, mut costs) = (BinaryHeap::from([Reverse((0, start, 0))]), HashMap::new());
    let mut cells = Vec::new();
    while let Some(Reverse((_, pos, cost))) = heap.pop().filter(|_| cells.last() != Some(&goal)) {
        if costs.insert(pos, cost).is_none() {
            cells.push(pos);
            for to in around(&maze, pos) {
                let cost = cost + usize::from(maze.get(to).unwrap().cost());
                heap.push(Reverse((cost + estimate(to), to, cost)));
            }
        }
    }
    cells
}

#[test]
fn a_best_first_search_may_break_ties_in_its_own_way() {
    let (plain, costly) = ("...... .S..#. ....#. .####. .....T", "...3.. .S2... ...3.. .9...T");
    for (rows, weight, name) in [(plain, 1, "This is A*."), (costly, 0, "This is Dijkstra.")] {
        let mut cells = with_heap(rows, weight);
        let judgement = judged(rows, &cells);
        assert!(judgement.is_right && told(&judgement).contains(name), "{}", told(&judgement));
        cells.swap(1, 9);
        assert!(!judged(rows, &cells).is_right);
    }
    let cells = lines(&with_heap(plain, 0));
    let as_bfs = under(plain, &rules(), &cells).unwrap();
    assert!(!as_bfs.is_right && as_bfs.notes == [Note::MayBeDijkstra], "{}", told(&as_bfs));
    let cheapest = Rules { accept: Some(Accept::Cheapest), ..rules() };
    assert!(under(plain, &cheapest, &cells).unwrap().is_right);
}
