//! Costs, the kinds of route that are accepted, expected parts, and ends in odd places.

use mazewright::check::*;
use mazewright::maze::Pos;
use mazewright::progress::Progress;
use mazewright::search::{self, Algorithm, Diagonal, MoveOrder, Problem, Search};
use rand::RngExt;

use super::judge::{told, under};
use crate::support::*;

/// Two steps that cost 10, or four that cost 4.
const MARSH: &str = "S9T ...";

fn accepting(accept: Accept) -> Rules {
    Rules { accept: Some(accept), ..Rules::default() }
}

fn expecting(parts: &[Part]) -> Rules {
    Rules { expect: parts.iter().copied().collect(), ..Rules::default() }
}

fn assert_verdicts(rows: &str, rules: &Rules, verdicts: &[(&str, bool, &str)]) {
    for &(answer, is_right, words) in verdicts {
        let judgement = under(rows, rules, answer).unwrap_or_else(|it| panic!("{answer:?}: {it}"));
        let told = told(&judgement);
        assert!(judgement.is_right == is_right && told.contains(words), "{answer:?}: {told}");
    }
}

#[test]
fn with_costs_the_shortest_and_the_cheapest_are_right_and_the_verdict_says_which() {
    assert_verdicts(
        MARSH,
        &Rules::default(),
        &[
            ("DRRU", true, "a cheapest route, of 4 steps and cost 4"),
            ("RR", true, "a shortest route, of 2 steps and cost 10"),
            ("2", true, "the shortest route has 2 steps"),
            ("4", true, "the cheapest route has cost 4"),
            ("Cost: 4", true, "the cheapest route has cost 4"),
            ("最小代价为4", true, "the cheapest route has cost 4"),
            ("Cost: 2", false, "says cost 2, but the cheapest route has cost 4"),
            (
                "Cost: 10",
                false,
                "10 is what BFS in order URDL finds. That search does not always find the cheapest",
            ),
            ("3", false, "the shortest route has 2 steps and the cheapest has cost 4"),
            ("Steps: 2, Cost: 10", true, "a shortest route has cost 10"),
            ("4 steps, cost 4", true, "cheapest"),
            ("cost 10 in 2 steps", true, "shortest"),
            ("Steps: 2\nCost: 4", false, "no right route has that"),
            ("RR\nCost: 10", true, "shortest"),
            ("DRRU\nCost of the path: 5", false, "says cost 5"),
            ("DRUR", false, "too long"),
            ("0 1 2\n1 2 3", true, "the distance from the start"),
            ("0 9 4\n1 2 3", true, "the least cost from the start"),
        ],
    );
}

#[test]
fn each_choice_of_routes_takes_its_own() {
    assert_verdicts(MARSH, &accepting(Accept::Shortest), &[("DRRU", false, "2 steps too long")]);
    assert_verdicts(
        MARSH,
        &accepting(Accept::Cheapest),
        &[
            ("RR", false, "costs 6 too much: 10 where 4 will do. It first goes wrong with move 1"),
            ("2", false, "says cost 2"),
        ],
    );
    assert_verdicts(
        TWO_LANES,
        &accepting(Accept::Any),
        &[
            ("DDRRUURRDDDD", true, "a route, of 12 steps"),
            ("12\nDDRRUURRDDDD", true, "a route"),
            ("8\nDDRRUURRDDDD", false, "its own route has 12 steps"),
            ("RLRRRRDDDD", false, "Move 2 comes back to row 0, col 0"),
            ("7", false, "no right route has that"),
            ("11", false, "no right route has that"),
        ],
    );
    assert_eq!(under(TWO_LANES, &accepting(Accept::Any), "20").err(), Some(JudgeError::NeedsRoute));
    let first = Rules { order: "DLRU".parse().unwrap(), ..accepting(Accept::First) };
    assert_verdicts(
        TWO_LANES,
        &first,
        &[
            ("DDRRRRDD", true, "the first shortest route in order DLRU"),
            ("RRRRDDDD", false, "Move 1, right from row 0, col 0, should go down"),
        ],
    );
    assert_verdicts("S.T ..# S.T", &first, &[("RR", true, "first")]);
}

#[test]
fn what_each_search_finds_is_right_exactly_under_the_rules_that_it_meets() {
    let (random, orders) = (&mut seeded(21), MoveOrder::all().collect::<Vec<_>>());
    let mut verdicts = [0; 2];
    for _ in 0..400 {
        let plain = random_maze(random, 6);
        let problem = Problem::new(with_costs(random, plain));
        let diagonal = [Diagonal::Never, Diagonal::NoCorners][random.random_range(0..2)];
        let order = orders[random.random_range(0..24)];
        let run = |algorithm| {
            Search { algorithm, order, diagonal, ..Search::default() }.run(problem.maze())
        };
        let (shortest, cheapest) = (run(Algorithm::Bfs), run(Algorithm::Dijkstra));
        for algorithm in [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Astar, Algorithm::Greedy] {
            let run = run(algorithm);
            let (Some(steps), Some(cost)) = (run.steps(), run.cost()) else { continue };
            let mut cells = Vec::new();
            search::write_cells(&mut cells, run.route()).unwrap();
            let figures = format!("Steps: {steps}\nCost: {cost}\n");
            let whole = figures.clone() + &String::from_utf8(cells).unwrap();
            for (accept, is_right) in [
                (Accept::Shortest, run.steps() == shortest.steps()),
                (Accept::Cheapest, run.cost() == cheapest.cost()),
            ] {
                let rules = Rules { diagonal, expect: Part::Length.into(), ..accepting(accept) };
                for answer in [&whole, &figures] {
                    let judged = judge_without_hints(&problem.clone().into(), &rules, answer);
                    assert_eq!(
                        judged.unwrap().is_right,
                        is_right,
                        "{problem:?} {rules:?} {answer}"
                    );
                }
                verdicts[usize::from(is_right)] += 1;
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
}

#[test]
fn a_cost_with_diagonals_may_be_rounded() {
    let rules = Rules { diagonal: Diagonal::Always, ..Rules::default() };
    assert_verdicts(
        "S... ...T",
        &rules,
        &[
            ("Cost: 3.41421", true, "cost 3.41421"),
            ("3.414", true, "cheapest"),
            ("Cost: 3.4", true, "cheapest"),
            ("Cost: 3", true, "3 steps"),
            ("Cost: 3.5", false, "3.41421"),
        ],
    );
}

#[test]
fn expected_parts_are_required() {
    assert_verdicts(
        "S.T",
        &expecting(&[Part::YesNo, Part::Length, Part::Route]),
        &[
            ("YES\n2\nRR", true, "shortest"),
            ("YES", false, "leaves out the length and the route"),
            ("2\nRR", false, "leaves out yes or no"),
        ],
    );
    assert_verdicts("S#T", &expecting(&[Part::Length, Part::Route]), &[("-1", true, "no route")]);
    let both = expecting(&[Part::Length, Part::Cost]);
    assert_verdicts(
        "S3T .#.",
        &both,
        &[("2 4", true, "cost 4"), ("4\n2", true, "2 steps"), ("2\n5", false, "")],
    );
    let zero = Rules { no_route: Some("0".into()), ..Rules::default() };
    assert_verdicts("S#T", &zero, &[("0\n", true, "no route"), ("-1", false, "must be \"0\"")]);
    assert_verdicts("S.T", &zero, &[("0", false, "says that there is no route")]);
}

#[test]
fn the_routes_are_counted() {
    assert_verdicts(
        "S.. ... ..T",
        &expecting(&[Part::Routes]),
        &[("12", true, "there are 12 routes"), ("6", false, "says 6 routes, but there are 12")],
    );
    assert_verdicts(
        "S.. ... ..T",
        &Rules::default(),
        &[("Number of paths: 12", true, "12 routes"), ("共有12条路径", true, "12 routes")],
    );
    assert_verdicts(
        "S#T",
        &expecting(&[Part::Routes]),
        &[("0", true, "0 routes"), ("1", false, "")],
    );
}

#[test]
fn a_table_of_two_cells_is_no_cell() {
    assert_verdicts(
        "ST",
        &Rules::default(),
        &[("0 1", true, "Every entry"), ("(0, 1)", true, "cells")],
    );
    assert_verdicts(
        "TS",
        &Rules::default(),
        &[("1 0", true, "Every entry"), ("0 0", false, "should have 1")],
    );
}

#[test]
fn an_end_on_a_wall_has_no_route_and_one_cell_has_no_steps() {
    let verdict = |rows, start, answer| {
        let question = Question::new(maze(rows), start, None).unwrap();
        let judgement = judge(&question, &Rules::default(), answer, &Progress::default()).unwrap();
        (judgement.is_right, told(&judgement))
    };
    let corner = Some(Pos::new(0, 0));
    assert!(verdict("#.T S..", corner, "-1").0);
    for answer in ["2", "RR", "YES", "0 0\n0 1\n0 2"] {
        let (is_right, told) = verdict("#.T S..", corner, answer);
        assert!(!is_right && told.contains("the start is on a wall"), "{told}");
    }
    let right = [verdict(".", None, "0"), verdict(".", None, "(0, 0)"), verdict("#", None, "NO")];
    let wrong = [verdict(".", None, "1"), verdict(".", None, "-1"), verdict("#", None, "0")];
    assert!(right.iter().all(|it| it.0) && !wrong.iter().any(|it| it.0), "{right:?} {wrong:?}");
}

#[test]
fn a_wrong_length_or_route_is_traced_to_the_search_that_gives_it() {
    assert_verdicts(
        TWO_LANES,
        &Rules::default(),
        &[
            ("12", false, "does not always find the shortest route."),
            ("DDRRUURRDDDD", false, "This route is what DFS in order"),
            ("DDRRUURRDDDD", false, "It is right if any route is accepted."),
        ],
    );
    let told = told(&under("S . T", &Rules::default(), "UU").unwrap());
    assert!(told.contains("U and D swapped") && !told.contains("backwards"), "{told}");
}
