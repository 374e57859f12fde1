use mazewright::file::{read, write_ron};
use mazewright::lesson::{Exercise, Setup};
use mazewright::maze::Maze;
use mazewright::picture::{Coordinates, Layers, Side};
use mazewright::search::Algorithm;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::search::cases::random_settings;
use crate::support::*;

fn saved(maze: &Maze) -> String {
    let mut bytes = Vec::new();
    write_ron(&mut bytes, maze).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn opened(text: &str) -> Maze {
    let reading = read(text.as_bytes(), &Default::default(), &Default::default()).unwrap();
    assert!(reading.is_native, "{}", reading.description);
    reading.maze
}

fn file(setup: &str) -> String {
    let rows = r#"["....", "S#..", ".T.."]"#;
    format!("Maze(version: 1, setup: {setup}, rows: {rows})")
}

#[test]
fn any_setup_comes_back_from_its_file_with_either_line_ending() {
    let random = &mut seeded(1);
    for algorithm in Algorithm::ALL.repeat(8) {
        let search = random_settings(random, algorithm);
        let setup = Setup {
            algorithms: [algorithm, *Algorithm::ALL.choose(random).unwrap()],
            alone: Side::BOTH.get(random.random_range(0..3)).copied(),
            order: search.order,
            right_order: random.random_bool(0.5).then(|| random_settings(random, algorithm).order),
            diagonal: search.diagonal,
            reverse: search.reverse,
            stop_at_goal: !search.cover_all,
            estimate: search.estimate,
            weight: search.weight,
            layers: Layers { parents: random.random(), ..Layers::NONE },
            coordinates: Coordinates::all().choose(random),
            tick: random.random_bool(0.5).then(|| random.random_range(0..99)),
            practice: random.random_bool(0.5).then_some(Exercise::Walk),
            ..Setup::default()
        };
        let mut maze = random_maze(random, 4);
        (maze.setup, maze.notes) = (setup.text(), "\"Why?\"\n".repeat(random.random_range(0..2)));
        let text = saved(&maze);
        for text in [text.replace('\n', "\r\n"), text] {
            assert_eq!(opened(&text), maze);
            assert_eq!(Setup::of(&opened(&text)), Ok(Some(setup)));
        }
    }
}

#[test]
fn a_setup_that_cannot_be_used_is_named_and_is_saved_again_as_it_was() {
    let cases = [
        (r#"(searches: ("bsf", "dfs"))"#, "\"bsf\" is not known here: choose from bfs, "),
        ("(colour: 3)", "colour"),
        (r#"(order: "UUDD")"#, "a move order is"),
        ("(weight: -1.0)", "a weight is"),
        ("7", "line 1 of the setup"),
    ];
    for (setup, cause) in cases {
        assert!(saved(&opened(&file(setup))).contains(&format!("setup: {setup},\n")));
        assert_eq!(run("solve - --print steps", file(setup)).out, "2\n");
        let ran = run("solve - --setup", file(setup));
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn the_command_line_uses_a_setup_only_when_asked_and_flags_override_it() {
    let file = file(r#"(searches: ("dfs", "astar"), order: "DRUL", reverse: true, weight: 2)"#);
    let printed = |args: &str| run(args, file.clone()).out;
    for (with_setup, spelled_out) in [
        ("", "--algo dfs --order DRUL --reverse"),
        ("--order RULD", "--algo dfs --order RULD --reverse"),
        ("--reverse=false --algo bfs", "--order DRUL"),
        ("--algo astar --all", "--algo astar --order DRUL --reverse --weight 2 --all"),
    ] {
        let got = printed(&format!("solve - --print order --setup {with_setup}"));
        assert_eq!(got, printed(&format!("solve - --print order {spelled_out}")), "{with_setup}");
        assert_ne!(got, printed("solve - --print order"));
    }
    let spelled_out = printed("compare - --algo dfs,astar --order DRUL --reverse --weight 2");
    assert!(spelled_out.contains("A*") && printed("compare - --setup") == spelled_out);
    assert!(run("solve - --setup", COURTYARD).err.contains("the maze has none"));
}

#[test]
fn a_picture_shows_the_view_of_the_setup() {
    let file = file(r#"(searches: ("wall", "astar"), alone: Right, tick: 2, pseudocode: true)"#);
    let drawn = |flags: &str| run(&format!("render - - --format svg {flags}"), file.clone()).out;
    let picture = drawn("--setup");
    assert!(["A*", "2 visited", "take the least"].iter().all(|part| picture.contains(part)));
    assert!(drawn("--setup --tick 1").contains("1 visited") && !drawn("").contains("A*"));
}
