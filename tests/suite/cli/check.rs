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
    let advice = "add --one-based and leave out --column-first and add --route-backwards.\n";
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
fn mistakes_in_the_command_say_what_to_do() {
    assert!(run("check - -", TWO_LANES).err.contains("cannot both be standard input"));
    assert!(run("check - RRDD", TWO_LANES).err.contains("pipe it in"));
    assert!(check("S.#\n..#\n", "", "3").err.contains("--to ROW,COL"));
}
