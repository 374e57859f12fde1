//! What writing a file may and may not do to what is there.

use std::fs;

use tempfile::TempDir;

use crate::support::*;

const RON: &str = "Maze(version: 1, rows: [\"S.\", \"#T\"])";
const MAZE_FORMATS: [&str; 7] = ["ron", "text", "contest", "csv", "json", "map", "png"];

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    for name in ["a.ron", "b.ron", "c.ron"] {
        fs::write(folder.path().join(name), RON).unwrap();
    }
    folder
}

fn on_disk(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

/// Runs a line of `sh`, in which `$0` is the program.
#[cfg(unix)]
fn shell(folder: &TempDir, line: &str) -> std::process::Output {
    let mut command = std::process::Command::new("sh");
    command.args(["-c", line, env!("CARGO_BIN_EXE_mazewright")]).current_dir(folder);
    command.output().unwrap()
}

#[test]
fn a_forgotten_out_does_not_turn_a_maze_into_a_booklet() {
    let folder = folder();
    let ran = run_in(&folder, "render a.ron b.ron c.ron --format pdf", "");
    assert!(
        ran.status == 2 && ran.err.contains("c.ron") && ran.err.contains("--replace"),
        "{ran:?}"
    );
    assert_eq!(on_disk(&folder, "c.ron"), RON.as_bytes());
    assert_eq!(run_in(&folder, "render a.ron b.ron c.ron --format pdf --replace", "").status, 0);
    assert!(on_disk(&folder, "c.ron").starts_with(b"%PDF"));
}

#[test]
fn a_file_is_replaced_unasked_only_by_its_own_format() {
    let folder = folder();
    let mazes = MAZE_FORMATS.map(|format| (format, format!("convert a.ron out --format {format}")));
    let pictures = ["png", "svg", "pdf", "gif"];
    let pictures = pictures.map(|format| (format, format!("render a.ron out --format {format}")));
    let writers = [mazes.as_slice(), &pictures].concat();
    for (held, first) in &writers {
        fs::write(folder.path().join("out"), "").unwrap();
        assert_eq!(run_in(&folder, first, "").status, 0, "{first}");
        for (format, second) in &writers {
            let before = on_disk(&folder, "out");
            let ran = run_in(&folder, second, "");
            assert_eq!(
                ran.status,
                if format == held { 0 } else { 2 },
                "{first}; {second}: {ran:?}"
            );
            assert!(format == held || on_disk(&folder, "out") == before);
        }
    }
}

#[test]
fn every_command_spares_a_file_that_is_no_maze() {
    let folder = folder();
    for (name, command) in [
        ("notes.txt", "convert a.ron"),
        ("notes.ron", "generate -o"),
        ("notes.pdf", "generate --count 2 -o"),
        ("notes.svg", "render a.ron"),
    ] {
        let page = "<html>My notes: <svg></svg></html>";
        fs::write(folder.path().join(name), page).unwrap();
        assert_eq!(run_in(&folder, &format!("{command} {name}"), "").status, 2, "{command}");
        assert_eq!(on_disk(&folder, name), page.as_bytes());
        assert_eq!(run_in(&folder, &format!("{command} {name} --replace"), "").status, 0);
    }
}

#[test]
fn every_format_knows_what_it_wrote() {
    let random = &mut seeded(14);
    for _ in 0..200 {
        let plain = random_maze(random, 5);
        let maze = with_costs(random, plain);
        for format in mazewright::file::Format::ALL {
            let mut bytes = Vec::new();
            format.write(&mut bytes, &maze).unwrap();
            assert!(format.could_begin_with(&bytes), "{format:?}\n{maze}");
        }
    }
}

#[test]
fn convert_says_what_it_drops_to_a_script_too() {
    let ran = run("convert - - --format ron", "// mine\nMaze(version: 1, by: 1, rows: [\"ST\"])");
    assert!(ran.status == 0 && ran.err.contains("comments") && ran.err.contains("by"), "{ran:?}");
    assert_eq!(run("convert - - --format ron", RON).err, "");
}

#[cfg(unix)]
#[test]
fn an_open_stream_is_written_to_and_never_replaced() {
    let folder = folder();
    let script = r#"set -e
        { echo one; "$0" convert a.ron /dev/stdout --format text; echo two; } > log
        "$0" convert a.ron /dev/stdout --format text >> log
        "$0" convert a.ron /dev/stderr --format text 2>> log
        "$0" convert a.ron /dev/fd/3 --format text 3>> log"#;
    assert!(shell(&folder, script).status.success());
    let expected = format!("one\nS.\n#T\ntwo\n{}", "S.\n#T\n".repeat(3));
    assert_eq!(on_disk(&folder, "log"), expected.as_bytes());
}

#[cfg(unix)]
#[test]
fn the_file_being_read_is_spared_under_another_name_too() {
    let folder = folder();
    fs::hard_link(folder.path().join("a.ron"), folder.path().join("twin.ron")).unwrap();
    let ran = run_in(&folder, "convert a.ron twin.ron --replace", "");
    assert!(ran.status == 2 && ran.err.contains("being read"), "{ran:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_maze_too_large_for_memory_is_an_error() {
    let folder = folder();
    let ran = shell(&folder, r#"ulimit -v 200000; "$0" generate --size 16384 -o a.ron"#);
    assert_eq!(ran.status.code(), Some(2), "{ran:?}");
    assert!(String::from_utf8_lossy(&ran.stderr).contains("not enough memory"));
    assert_eq!(on_disk(&folder, "a.ron"), RON.as_bytes());
}

#[test]
fn zsh_looks_for_the_subcommand_in_the_first_word_and_offers_files_there() {
    let script = run("completions zsh", "").out;
    assert!(script.contains("case $line[1] in") && !script.contains("$line[2]"));
    assert!(script.contains("{_mazewright_commands; _files}") && script.contains("--algo"));
    assert!(script.contains("'*:paths"));
}
