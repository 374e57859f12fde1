//! What is written, and that it is read back.

use mazewright::file::{Base, Format, Hints, Role};
use mazewright::maze::{Cell, End, Maze};

use super::{read, read_with};
use crate::support::*;

pub fn written(format: Format, maze: &Maze) -> Vec<u8> {
    let mut bytes = Vec::new();
    format.write(&mut bytes, maze).unwrap();
    bytes
}

fn walls(maze: &Maze) -> Vec<Vec<bool>> {
    maze.rows().map(|row| row.iter().copied().map(Cell::is_wall).collect()).collect()
}

#[test]
fn each_text_format_writes_exactly_these_bytes() {
    for (format, expected) in [
        (Format::Text, ".S#\n3.T\n"),
        (Format::Contest, "2 3\n.S#\n3.T\n"),
        (Format::Matrix, "2 3\n0 0 1\n0 0 0\n0 1 1 2\n"),
        (Format::ContestAb, "2 3\n.A#\n..B\n"),
        (Format::ContestStars, "2 3\n.S*\n..T\n0 1 1 2\n"),
        (Format::Csv, ".,S,#\n3,.,T\n"),
        (Format::Json, "[\n  \".S#\",\n  \"3.T\"\n]\n"),
        (Format::Map, "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n"),
    ] {
        assert_eq!(String::from_utf8(written(format, &maze(".S# 3.T"))).unwrap(), expected);
    }
}

#[test]
fn a_format_says_what_it_drops() {
    let drops = |format: Format, text| {
        format.losses(&maze(text)).map_or(String::new(), |it| it.to_string())
    };
    assert_eq!(drops(Format::Map, "S3T"), "This format drops the costs, the start and the goal.");
    assert_eq!(drops(Format::Matrix, "SST"), "This format drops every start but the first.");
    assert!(drops(Format::Matrix, "... .S. ..T").contains("count from 0"));
    assert_eq!(drops(Format::Png, "S3T"), "");
}

#[test]
fn what_is_written_is_read_back_as_far_as_the_format_holds_it() {
    let (random, mut faults) = (&mut seeded(5), Vec::new());
    for round in 0..3000 {
        let plain = random_maze(random, [2, 4, 7, 20][round % 4]);
        // A lone digit is taken for a size line.
        let maze = if round % 3 == 0 && plain.size().cells() > 1 {
            with_costs(random, plain)
        } else {
            plain
        };
        let has_ends = End::BOTH.iter().any(|&end| maze.ends(end).next().is_some());
        for format in Format::ALL {
            let bytes = written(format, &maze);
            let is_sound = if format.losses(&maze).is_none() && has_ends {
                read(&bytes).is_ok_and(|reading| reading.maze == maze)
            } else {
                let roles = (format == Format::Matrix).then(|| ("1".to_owned(), Role::Wall));
                let roles = roles.into_iter().collect();
                let hints = Hints { roles, base: Some(Base::Zero), ..Hints::default() };
                read_with(&bytes, &hints).is_ok_and(|reading| walls(&reading.maze) == walls(&maze))
            };
            if !is_sound {
                let text = String::from_utf8_lossy(&bytes);
                faults.push(format!("{format:?} {text:?} gave {:?}", read(&bytes).map(|r| r.maze)));
            }
        }
    }
    faults.sort();
    faults.dedup();
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(25)].join("\n")
    );
}
