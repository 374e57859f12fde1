//! Tells of a failure, and saves its maze.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::program::MOST_OUTPUT_MIB;
use super::trial::{Cause, Failure};
use crate::check::JudgeError;
use crate::cli::terminal;
use crate::file::{self, Existing};
use crate::maze::Maze;
use crate::search::{self, Diagonal, Search};

const MOST_QUOTED_LINES: usize = 60;
const MOST_QUOTED_COLUMNS: usize = 200;

/// What went wrong, in a sentence or two.
pub(super) fn sentence(cause: &Cause, time_limit: Duration) -> String {
    match cause {
        Cause::Wrong(judgement) => format!("Wrong. {}", judgement.explanation),
        Cause::Unreadable(JudgeError::Empty) => "The program printed no answer.".into(),
        Cause::Unreadable(error) => format!("The output is not an answer: {error}."),
        Cause::Crash(status) => format!("The program crashed ({status})."),
        Cause::Hang => format!("The program was still running after {time_limit:?}."),
        Cause::Flood => format!("The program printed more than {MOST_OUTPUT_MIB} MiB."),
    }
}

/// Writes the input and both answers.
pub(super) fn write_evidence(
    out: &mut impl Write,
    failure: &Failure,
    diagonal: Diagonal,
) -> io::Result<()> {
    quote(out, "Input", &failure.input)?;
    quote(out, "Your output", &failure.execution.output)?;
    if !failure.execution.errors.is_empty() {
        quote(out, "Your standard error", &failure.execution.errors)?;
    }
    let mut right = Vec::new();
    let run = Search { diagonal, ..Search::default() }.run(&failure.maze);
    write!(right, "{}{}", run.outcome(), if run.steps().is_some() { ": " } else { "" })?;
    search::write_moves(&mut right, &run)?;
    quote(out, "A right answer", &String::from_utf8_lossy(&right))
}

fn quote(out: &mut impl Write, heading: &str, text: &str) -> io::Result<()> {
    writeln!(out, "\n{heading}:{}", if text.is_empty() { " none" } else { "" })?;
    let mut lines = text.lines();
    for line in lines.by_ref().take(MOST_QUOTED_LINES) {
        let shown: String = line.chars().take(MOST_QUOTED_COLUMNS).collect();
        let cut = if shown.len() < line.len() { "…" } else { "" };
        writeln!(out, "  {}{cut}", terminal::printable(&shown.replace('\t', " ")))?;
    }
    match lines.count() {
        0 => Ok(()),
        more => writeln!(out, "  … and {more} more"),
    }
}

/// Saves `maze` at `wish`, or under the first such name with a number that no file has.
pub(super) fn save(maze: &Maze, wish: &Path) -> io::Result<PathBuf> {
    let (mut path, mut number) = (wish.to_owned(), 1_u64);
    loop {
        match file::save_atomically(&path, Existing::Keep, |out| file::write_ron(out, maze)) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            result => return result.map(|()| path),
        }
        let mut name = wish.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}.ron"));
        path = wish.with_file_name(name);
    }
}
