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

const NEW_SEARCHES: &str = "bfs-early,two-way,dfs-stack,dfs-push,backtrack,deepening,wall";
const OPEN: &str = "S..\n...\n..T\n";

#[test]
fn each_search_has_its_own_route_and_visits() {
    for (flag, moves, visits) in [
        ("bfs-early", "RRDD", 9),
        ("two-way", "RRDD", 9),
        ("dfs-stack", "DDRR", 5),
        ("dfs-push", "DDRR", 7),
        ("backtrack", "RRDD", 51),
        ("deepening", "RRDD", 31),
        ("wall", "DDRR", 5),
    ] {
        assert_eq!(printed(&format!("--algo {flag} --print moves"), OPEN).trim(), moves, "{flag}");
        let order = printed(&format!("--algo {flag} --print order"), OPEN);
        assert_eq!(order.lines().count(), visits, "{flag}");
        let json = printed(&format!("--algo {flag} --print json"), OPEN);
        assert!(json.contains(&format!(r#""algorithm":"{flag}","steps":4"#)), "{json}");
    }
}

#[test]
fn compare_says_what_each_search_is_sure_of() {
    let table = run(&format!("compare - --algo {NEW_SEARCHES}"), "S..\n.T.\n...\n").out;
    let remarks: Vec<_> = table.lines().skip(1).filter_map(|it| it.rsplit("  ").next()).collect();
    let expected = [
        "shortest",
        "shortest",
        "4 longer than the shortest",
        "as short as the shortest",
        "shortest of 8 routes",
        "shortest",
        "missed a route of 2 steps",
    ];
    assert_eq!(remarks, expected, "{table}");
}

#[test]
fn render_draws_every_search_at_its_end_and_on_its_way() {
    let mut pictures = std::collections::HashSet::new();
    for flag in NEW_SEARCHES.split(',') {
        for tick in ["", "--tick 3"] {
            let ran = run(&format!("render - - --format svg --algo {flag} {tick}"), OPEN);
            assert!(ran.status == 0 && ran.out.contains("</svg>"), "{flag}: {ran:?}");
            assert!(pictures.insert(ran.out), "{flag} {tick}");
        }
    }
}

#[test]
fn only_backtracking_counts_routes() {
    assert_eq!(printed("--algo backtrack --print routes", OPEN), "12\n");
    assert!(printed("--algo backtrack", OPEN).contains("Routes: 12\n"));
    let none = run("solve - --algo backtrack --print routes", "S#T\n");
    assert_eq!((none.status, none.out.as_str()), (1, "0\n"));
    let refused = run("solve - --print routes", OPEN);
    assert!(refused.status == 2 && refused.err.contains("--algo backtrack"), "{refused:?}");
}

#[test]
fn a_trace_is_the_table_of_an_exam() {
    let trace =
        |flag| printed(&format!("--algo {flag} --print trace"), "S.\n.T\n").replace('\t', "|");
    let bfs = "\
step|taken|added|queue
0|-|(0,0)|(0,0)
1|(0,0)|(0,1) (1,0)|(0,1) (1,0)
2|(0,1)|(1,1)|(1,0) (1,1)
3|(1,0)|-|(1,1)
4|(1,1)|-|-
";
    assert_eq!(trace("bfs"), bfs);
    let astar = "\
step|taken|added|frontier
0|-|(0,0) f=2|(0,0) f=2
1|(0,0)|(0,1) f=2 (1,0) f=2|(1,0) f=2 (0,1) f=2
2|(1,0)|(1,1) f=2|(1,1) f=2 (0,1) f=2
3|(1,1)|-|(0,1) f=2
";
    assert_eq!(trace("astar"), astar);
    let dfs = "\
step|taken|added|stack
0|-|(0,0)|(0,0)
1|-|(0,1)|(0,1) (0,0)
2|(0,1)|-|(0,0)
3|-|(1,0)|(1,0) (0,0)
";
    assert_eq!(printed("--algo dfs --print trace", "S.\nT#\n").replace('\t', "|"), dfs);
    for flag in NEW_SEARCHES.split(',') {
        let table = trace(flag);
        assert!(table.contains("(1,1)"), "{flag}\n{table}");
        assert!(table.lines().all(|line| line.split('|').count() == 4), "{flag}\n{table}");
    }
}

#[test]
fn the_estimate_and_its_weight_shape_an_informed_search() {
    let first_row = |flags| {
        let trace = printed(&format!("--algo astar --print trace {flags}"), "S...\n...T\n");
        trace.lines().nth(1).unwrap().rsplit('=').next().unwrap().to_owned()
    };
    let flags = ["", "--estimate octile", "--estimate Euclidean", "--weight 1.5", "--weight 0"];
    assert_eq!(flags.map(first_row), ["4", "3.41", "3.16", "6", "0"]);

    let marsh = "S3T\n...\n";
    assert!(printed("--algo astar", marsh).contains("cost 4 (least cost)"));
    assert!(!printed("--algo astar --weight 3", marsh).contains("least cost"));
    for (flags, cause) in [
        ("--weight 2", "--algo astar"),
        ("--algo dijkstra --estimate octile", "--algo astar"),
        ("--algo astar --weight=-1", "from 0 to 100"),
        ("--algo astar --weight NaN", "from 0 to 100"),
    ] {
        let ran = run(&format!("solve - {flags}"), marsh);
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn giving_up_is_an_error_and_never_no_route() {
    let open = format!(
        "S{}{}\n{}T\n",
        ".".repeat(19),
        "\n....................".repeat(18),
        ".".repeat(19)
    );
    for line in [
        "solve - --algo deepening --print steps",
        "compare - --algo bfs,backtrack",
        "render - - --format svg --algo backtrack",
    ] {
        let ran = run(line, open.as_str());
        assert!(
            ran.status == 2 && ran.err.contains("gave up after 50,000,000"),
            "{line}: {}",
            ran.err
        );
        assert!(!ran.out.starts_with("-1"));
    }
}

#[test]
fn a_wall_follower_that_misses_the_goal_says_that_it_can() {
    let ran = run("solve - --algo wall", "S..\n.T.\n...\n");
    assert!(ran.status == 1 && ran.out.contains("this search can miss one"), "{ran:?}");
}
