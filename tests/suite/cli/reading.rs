//! The reading flags, and `convert`.

use std::fs;

use crate::support::*;

#[test]
fn a_doubt_is_refused_with_the_flag_that_settles_it() {
    for (text, flags, expected) in [
        ("110\n011", "--wall 0", "S.#\n#.T\n"),
        ("S?T", "--floor ?", "S.T\n"),
        ("0 2 1\n1 3 0", "--start 2 --goal 3", ".S#\n#T.\n"),
        ("0 -1 0\n0 0 0", "--wall -1", "S#.\n..T\n"),
        ("0,255,0\n0,0,0", "--wall 255", "S#.\n..T\n"),
        ("0 5 1\n1 0 0", "--floor 0 --cost 5", "S5#\n#.T\n"),
        ("3 3\n1 1 2 2\n...\n...\n...", "--base 1", "S..\n.T.\n...\n"),
        ("1 2\nST\n1 3\nS.T", "--case 2", "S.T\n"),
        ("..\n#.\n\n.#\n..", "--join", "S.\n#.\n.#\n.T\n"),
        ("1 3\n.#.\n0 0 0 1", "--no-ends", ".#.\n"),
    ] {
        let refused = run("convert - -", text);
        assert_eq!((refused.status, refused.out.as_str()), (2, ""), "{text:?}");
        assert!(refused.err.contains(flags.split(' ').next().unwrap()), "{refused:?}");
        let settled = run(&format!("convert - - {flags}"), text);
        assert_eq!(settled.out, expected, "{settled:?}");
    }
}

#[test]
fn flags_that_cannot_be_met_are_refused() {
    assert!(run("solve - --case 2", "S.T").err.contains("there is no maze 2: the file holds 1"));
    assert!(run("solve - --wall . --floor .", "S.T").err.contains("--wall and --floor both name"));
}

#[test]
fn a_symbol_reaches_the_terminal_as_text() {
    assert!(run("solve -", "S\u{1b}T").err.contains(r"'\u{1b}'"));
}

#[test]
fn convert_goes_by_content_when_reading_and_by_extension_when_writing() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(&folder, "convert - a.png", COURTYARD).status, 0);
    fs::rename(folder.path().join("a.png"), folder.path().join("a.txt")).unwrap();
    assert_eq!(run_in(&folder, "convert a.txt -", "").out, COURTYARD);
    let to_map = run_in(&folder, "convert a.txt a.map", "");
    assert_eq!(to_map.err, "This format drops the start and the goal.\n");
    assert!(run_in(&folder, "convert a.map ./a.map", "").err.contains("the file being read"));
}
