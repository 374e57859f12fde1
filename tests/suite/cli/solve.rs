use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::support::*;

fn printed(flags: &str, maze: &str) -> String {
    let ran = run(&format!("solve - {flags}"), maze);
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.out
}

#[test]
fn a_reverse_search_counts_from_the_goal_and_its_route_reads_from_the_start() {
    assert_eq!(
        printed("--reverse --print distances", TWO_LANES),
        " 8  7  6  5  4\n 7 -1  5 -1  3\n 6  5  4  3  2\n 7 -1 -1 -1  1\n 8  9 10 -1  0\n"
    );
    assert_eq!(printed("--reverse --print moves", TWO_LANES), "RRRRDDDD\n");
}

#[test]
fn each_print_form_gives_its_own_output() {
    let maze = "S.3\n.#T\n";
    assert_eq!(printed("--print steps", maze), "3\n");
    assert_eq!(printed("--print cost", maze), "5\n");
    assert_eq!(printed("--print route", maze), "0 0\n0 1\n0 2\n1 2\n");
    assert_eq!(printed("--print order", maze), "0 0\n0 1\n1 0\n0 2\n1 2\n");
    assert_eq!(printed("--print grid", maze), "S**\no#T\n");
    assert!(
        printed("", maze).contains("Breadth-first, order URDL: 3 steps, cost 5 (fewest steps)")
    );
    let mut json: serde_json::Value = serde_json::from_str(&printed("--print json", maze)).unwrap();
    assert!(json["search_ms"].take().as_f64().unwrap() > 0.0);
    let expected = serde_json::json!({
        "rows": 2, "cols": 3, "algorithm": "bfs", "steps": 3, "cost": 5, "visited": 5,
        "peak_frontier": 2, "search_ms": null, "route": [[0, 0], [0, 1], [0, 2], [1, 2]],
    });
    assert_eq!(json, expected);
}

#[test]
fn diagonals_are_one_step_and_cost_root_two() {
    let maze = "S#.\n...\n..T\n";
    assert_eq!(printed("--diagonal always --print moves", maze), "DR DR\n");
    assert_eq!(printed("--diagonal no-corners --algo astar --print cost", maze), "3.41421\n");
}

#[test]
fn the_exit_status_tells_a_route_from_none_from_an_error() {
    let no_route = run("solve - --algo dfs --order RLDU --print steps", "S.#\n.#.\n#.T\n");
    assert_eq!((no_route.status, no_route.out.as_str()), (1, "-1\n"));
    assert_eq!(run("solve - --print steps", "S..\n.#.\n").status, 0);
    for (flags, cause) in
        [("--from 1,1", "wall"), ("--to 5,0", "outside"), ("--order UUDD", "once each")]
    {
        let ran = run(&format!("solve - {flags}"), COURTYARD);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
    }
    assert!(run("solve no-such.ron", "").err.contains("no-such.ron"));
}

#[test]
fn flags_move_the_ends() {
    assert_eq!(printed("--from 0,0 --to 0,0 --print steps", COURTYARD), "0\n");
    assert_eq!(printed("--to 0,2 --print moves", COURTYARD), "UU\n");
}

#[test]
fn compare_sets_the_searches_in_a_table() {
    let expected = "\
Search  Steps  Cost  Cells visited  Largest frontier
BFS         2     2              6                 2  shortest
DFS         8     8             10                 9  6 longer than the shortest
";
    assert_eq!(run("compare -", "....\nS#..\n.T..\n").out, expected);
}

#[test]
fn a_title_cannot_command_the_terminal() {
    let summary = printed("", r#"Maze(version: 1, title: "a\u{1b}[2Jb", rows: ["ST"])"#);
    assert!(summary.starts_with(r"a\u{1b}[2Jb"), "{summary}");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_mazewright"))
        .args(["solve", "-", "--print", "order"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(corridor(501).to_string().as_bytes()).unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn flags_are_read_as_people_write_them() {
    assert_eq!(printed("--algo BFS --from (0,1) --print steps", TWO_LANES), "7\n");
    assert!(printed("--algo A*", TWO_LANES).contains("A*, order URDL"));
    assert!(run("compare - --algo DFS,a*", TWO_LANES).out.contains("\nA* "));
    let generated = |flags| run(&format!("generate --seed 1 {flags}"), "").out;
    assert_eq!(generated("--kind Prim --loops 40%"), generated("--kind prim --loops 40"));
}

#[test]
fn a_mistyped_command_is_told_the_right_one() {
    for line in ["slove maze.txt", "slove - --print steps"] {
        let ran = run(line, "");
        assert!(ran.status == 2 && ran.err.contains("'solve'"), "{ran:?}");
    }
}
