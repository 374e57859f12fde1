//! A search's results as text, the same on the command line and on the clipboard.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::{Algorithm, Cost, Diagonal, Replay, Run, Search};
use crate::maze::Pos;

/// Writes `row col`, one cell a line.
pub fn write_cells(out: &mut impl Write, cells: impl Iterator<Item = Pos>) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    for pos in cells {
        for (number, after) in [(pos.row, b" "), (pos.col, b"\n")] {
            out.write_all(digits.format(number).as_bytes())?;
            out.write_all(after)?;
        }
    }
    Ok(())
}

/// Writes the route as one line of letters. Where diagonals are allowed, spaces part the moves.
pub fn write_moves(out: &mut impl Write, run: &Run) -> io::Result<()> {
    let spaced = run.search().diagonal != Diagonal::Never;
    for (number, step) in run.moves().enumerate() {
        if spaced && number > 0 {
            out.write_all(b" ")?;
        }
        out.write_all(step.letters().as_bytes())?;
    }
    writeln!(out)
}

/// Writes every cell's number as a right-aligned table, with -1 for cells that were not visited.
pub fn write_numbers(out: &mut impl Write, replay: &Replay) -> io::Result<()> {
    let search = replay.run().search();
    let size = replay.run().problem().maze().size();
    let fractional = search.algorithm.is_best_first() && search.diagonal != Diagonal::Never;
    let mut digits = itoa::Buffer::new();
    let mut spell = |number: Option<Cost>, text: &mut String| {
        text.clear();
        match number {
            None => text.push_str("-1"),
            Some(number) if fractional => _ = write!(text, "{:.5}", number.value()),
            Some(number) => text.push_str(digits.format(number.floor())),
        }
    };
    let mut text = String::new();
    spell(Some(replay.largest_number()), &mut text);
    let width = text.len().max(if replay.last_tick() < size.cells() { 2 } else { 1 });
    let mut line = vec![0; size.cols() * (width + 1)];
    for row in 0..size.rows() {
        line.fill(b' ');
        for (col, slot) in line.chunks_exact_mut(width + 1).enumerate() {
            spell(replay.visit(Pos::new(row, col)).map(|visit| visit.number), &mut text);
            slot[width - text.len()..width].copy_from_slice(text.as_bytes());
        }
        out.write_all(&line[..line.len() - 1])?;
        writeln!(out)?;
    }
    Ok(())
}

/// The BFS that a [`verdict`] on `searches` needs, if they need one and none of them is one.
pub fn yardstick(searches: &[Search]) -> Option<Search> {
    if searches.iter().any(|search| search.algorithm == Algorithm::Bfs) {
        return None;
    }
    let measured = searches.iter().find(|search| !search.algorithm.finds_least_cost())?;
    Some(Search { diagonal: measured.diagonal, ..Search::default() })
}

/// How good the route of `run` is, in a few exact words, such as "32 longer than the shortest".
///
/// `fewest_steps` is what BFS finds in the same maze. There is no verdict without a route.
pub fn verdict(run: &Run, fewest_steps: Option<usize>) -> Option<String> {
    let (search, steps) = (run.search(), run.steps()?);
    // "Shortest" is unambiguous only while every step costs the same.
    let uneven = search.moves_differ_in(run.problem().maze());
    if search.algorithm.finds_least_cost() {
        return Some("least cost".to_owned());
    }
    if search.algorithm == Algorithm::Bfs {
        return Some(if uneven { "fewest steps" } else { "shortest" }.to_owned());
    }
    Some(match (steps.saturating_sub(fewest_steps?), uneven) {
        (0, false) => "as short as the shortest".to_owned(),
        (0, true) => "as few steps as possible".to_owned(),
        (extra, false) => format!("{extra} longer than the shortest"),
        (extra, true) => format!("{extra} more than the fewest steps"),
    })
}
