use crate::support::*;

fn check(maze: &str, flags: &str, answer: impl Into<Vec<u8>>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("maze.txt"), maze).unwrap();
    run_in(&folder, &format!("check maze.txt - {flags}"), answer)
}

#[test]
fn the_status_tells_right_from_wrong_from_unreadable() {
    let right = check(TWO_LANES, "", "YES\n8\nDDRRRRDD\n");
    assert_eq!(
        (right.status, &*right.out),
        (0, "Right. The moves are a shortest route, of 8 steps.\n")
    );
    let wrong = check(TWO_LANES, "", "DR");
    assert_eq!(wrong.status, 1);
    assert_eq!(
        wrong.out,
        "Wrong. Move 2, right from row 1, col 0, hits the wall at row 1, col 1.\n"
    );
    let unreadable = check(TWO_LANES, "", "8\nRRQRDDDD");
    assert!(
        unreadable.status == 2 && unreadable.err.contains("line 2: \"RRQRDDDD\""),
        "{unreadable:?}"
    );
}

#[test]
fn a_slip_names_the_flags_that_accept_it() {
    let (maze, answer) = ("S..\n##T\n", "2 3\n1 3\n1 2\n1 1\n");
    let ran = check(maze, "--column-first", answer);
    let advice = "add --one-based --route-backwards and leave out --column-first.\n";
    assert!(ran.status == 1 && ran.out.ends_with(advice), "{ran:?}");
    assert_eq!(check(maze, "--one-based --route-backwards", answer).status, 0);
}

#[test]
fn what_solve_prints_is_right() {
    for form in ["steps", "route", "moves", "distances"] {
        for flags in ["", "--from 4,0 --to 0,4", "--diagonal always"] {
            let answer = run(&format!("solve - --print {form} {flags}"), TWO_LANES).out;
            assert_eq!(check(TWO_LANES, flags, answer).status, 0, "{form} {flags}");
        }
    }
}

#[test]
fn an_answer_redirected_by_powershell_is_read() {
    let bytes: Vec<u8> = "\u{feff}8\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(check(TWO_LANES, "", bytes).status, 0);
}

#[test]
fn a_label_in_another_encoding_does_no_harm() {
    for label in ["最短路径长度为", "最少步数：", "答案是"] {
        let label = encoding_rs::GBK.encode(label).0;
        let status =
            |number: &str| check(TWO_LANES, "", [&label, number.as_bytes()].concat()).status;
        assert_eq!((status("8"), status("9")), (0, 1));
    }
    let ran = check("S#T\n", "", encoding_rs::GBK.encode("无解").0);
    assert!(ran.status == 2 && ran.err.contains("UTF-8"), "{ran:?}");
}

#[test]
fn an_end_that_a_flag_puts_on_a_wall_has_no_route() {
    assert_eq!(check(TWO_LANES, "--from 1,1", "-1").status, 0);
    assert!(check(TWO_LANES, "--to 1,1", "2").out.contains("the goal is on a wall"));
}

#[test]
fn a_script_gets_the_verdict_as_json() {
    let json = |answer| {
        let ran = check(TWO_LANES, "--json", answer);
        (ran.status, serde_json::from_str::<serde_json::Value>(&ran.out).unwrap())
    };
    let [right, wrong, unreadable] = ["8", "DR", "eight"].map(json);
    assert_eq!((right.0, &right.1["right"]), (0, &true.into()));
    assert_eq!((wrong.0, wrong.1["first_mistake"].to_string()), (1, "[1,1]".into()));
    assert_eq!((unreadable.0, &unreadable.1["verdict"]), (2, &"unreadable".into()));
}

#[test]
fn mistakes_in_the_command_say_what_to_do() {
    assert!(run("check - -", TWO_LANES).err.contains("cannot both be standard input"));
    assert!(run("check - RRDD", TWO_LANES).err.contains("pipe it in"));
    assert!(check("S.#\n..#\n", "", "3").err.contains("--to ROW,COL"));
}

#[test]
fn the_flags_that_name_a_visit_order_give_that_order() {
    let order = |flags: &str| run(&format!("solve - --print order {flags}"), TWO_LANES).out;
    for algorithm in ["bfs", "dfs-push", "backtrack", "astar --estimate euclidean", "dfs --all"] {
        let cells = order(&format!("--order DLUR --algo {algorithm}"));
        let ran = check(TWO_LANES, "--expect order", cells.clone());
        let flags = ran.out.split_once("That search is ").unwrap_or_else(|| panic!("{ran:?}")).1;
        assert_eq!((ran.status, order(flags)), (0, cells), "{flags}");
    }
}
