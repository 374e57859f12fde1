//! The reading flags, and `convert`.

use std::fs;

use mazewright::generate::Recipe;
use mazewright::maze::{Pos, Size};
use mazewright::progress::Progress;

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
        ("93\n86", "--wall-bits 1,2,4,8", "#####\n#...#\n#.#.#\n#...#\n#.###\n"),
        ("93\n86", "--cost 3689", "S3\n8T\n"),
        ("3 3\n1 1 2 2\n...\n...\n...", "--base 1", "S..\n.T.\n...\n"),
        ("1 2\nST\n1 3\nS.T", "--case 2", "S.T\n"),
        ("..\n#.\n\n.#\n..", "--join", "S.\n#.\n.#\n.T\n"),
        ("1 3\n.#.\n0 0 0 1", "--no-ends", ".#.\n"),
        ("2 3\n...\n.#.\n0 0 2 1", "--axes col,row", "S..\n.#T\n"),
        ("2\n1 3 -4\n3 5 -9\n#S.###\n#..T.#\n######", "--lines 4-6", "#S.###\n#..T.#\n######\n"),
    ] {
        let refused = run("convert - -", text);
        assert_eq!((refused.status, refused.out.as_str()), (2, ""), "{text:?}");
        assert!(refused.err.contains(flags.split(' ').next().unwrap()), "{refused:?}");
        let settled = run(&format!("convert - - {flags}"), text);
        assert_eq!(settled.out, expected, "{settled:?}");
    }
}

#[test]
fn the_flags_that_a_refusal_suggests_work_as_they_stand() {
    let blob = "P1 7 6 0000000 0111110 0101010 0111010 0000010 0000000";
    for (text, lead) in
        [("#P.#\n#?.E", "perhaps "), ("7 7\n#S..#\n#.#T#", "with "), (blob, "with ")]
    {
        let refused = run("convert - -", text).err;
        let flags = refused.rsplit(lead).next().unwrap().split([',']).next().unwrap();
        let flags = flags.split(" or ").next().unwrap().replace('\'', "");
        assert_eq!(run(&format!("convert - - {flags}"), text).status, 0, "{refused}");
    }
}

#[test]
fn a_guess_is_stated_even_when_no_terminal_listens() {
    assert!(
        run("solve - --print steps", "0 1\n0 0")
            .err
            .contains("wall '1', floor '0'; start at the top left")
    );
    assert!(run("solve - --print steps", "S,#,T\n,,").err.contains("empty rows and columns"));
    assert_eq!(run("solve - --print steps", "S#\n.T").err, "");
}

#[test]
fn our_own_worksheets_are_read_back() {
    let folder = tempfile::tempdir().unwrap();
    for (kind, picture) in [("caves", "a.png"), ("backtracker", "b.png"), ("prim", "c.svg")] {
        let maze =
            run(&format!("generate --kind {kind} --size 31x41 --seed 3 --format text"), "").out;
        assert_eq!(
            run_in(
                &folder,
                &format!("render - {picture} --style print --pages puzzle"),
                maze.clone()
            )
            .status,
            0
        );
        let back = run_in(&folder, &format!("convert {picture} -"), "");
        assert_eq!(
            back.out.replace(['S', 'T'], "."),
            maze.replace(['S', 'T'], "."),
            "{kind}: {}",
            back.err
        );
    }
}

#[test]
fn a_dark_page_is_no_part_of_the_outer_wall() {
    let folder = tempfile::tempdir().unwrap();
    let maze = run("generate --kind caves --size 21x25 --seed 5 --format text", "").out;
    let rows: Vec<&[u8]> = maze.lines().map(str::as_bytes).collect();
    let cell = |at: u32| (at as usize).wrapping_sub(40) / 16;
    let color = |x, y| {
        image::Rgb(match rows.get(cell(y)).and_then(|row| row.get(cell(x))) {
            None => [26_u8, 32, 41],
            Some(b'#') => [9, 12, 17],
            Some(_) => [57, 66, 79],
        })
    };
    image::RgbImage::from_fn(480, 416, color).save(folder.path().join("a.png")).unwrap();
    let back = run_in(&folder, "convert a.png - --wall-color 090c11", "");
    assert_eq!(back.out.replace(['S', 'T'], "."), maze.replace(['S', 'T'], "."), "{}", back.err);
}

#[test]
fn an_answer_key_is_read_back_through_its_route() {
    let folder = tempfile::tempdir().unwrap();
    let maze = run("generate --kind caves --size 33x17 --seed 1 --format text", "").out;
    assert_eq!(run_in(&folder, "render - a.png --style print --pages key", maze.clone()).status, 0);
    let back = run_in(&folder, "convert a.png -", "");
    assert_eq!(back.out.replace(['S', 'T'], "."), maze.replace(['S', 'T'], "."), "{}", back.err);
}

#[test]
fn flags_that_cannot_be_met_are_refused() {
    assert!(run("solve - --case 2", "S.T").err.contains("there is no maze 2: the file has 1"));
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

#[test]
fn a_picture_of_part_of_a_maze_keeps_the_gaps_in_its_border() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("part.png");
    let mut opened = 0;
    for seed in 0..8 {
        let recipe = Recipe { size: Size::new(101, 101).unwrap(), seed, ..Recipe::default() };
        let whole = recipe.generate(&Progress::default()).unwrap();
        let is_open = |row, col| whole.is_open(Pos::new(row, col));
        // Walls of one pixel between rooms of seven.
        let line = |pixel: u32| (pixel / 8 * 2 + u32::from(!pixel.is_multiple_of(8))) as usize;
        let shade = |x, y| image::Luma([if is_open(line(y), line(x)) { 255_u8 } else { 0 }]);
        image::GrayImage::from_fn(241, 241, shade).save(&path).unwrap();
        let mut convert = std::process::Command::new(env!("CARGO_BIN_EXE_mazewright"));
        let output = convert.arg("convert").arg(&path).arg("-").output().unwrap();
        // A question is a fair answer too.
        if output.status.code() == Some(2) {
            continue;
        }
        opened += 1;
        let text = String::from_utf8(output.stdout).unwrap();
        assert_eq!(text.lines().count(), 61, "seed {seed}");
        for (row, cells) in text.lines().enumerate() {
            let open: Vec<_> = cells.chars().map(|cell| cell != '#').collect();
            let drawn: Vec<_> = (0..61).map(|col| is_open(row, col)).collect();
            assert_eq!(open, drawn, "seed {seed}, row {row}");
        }
    }
    assert!(opened > 0);
}
