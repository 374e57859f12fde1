//! A search's results as text, the same on the command line and on the clipboard.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::{Cost, Diagonal, FrontierKind, Measure, Replay, Run, Solution, TraceRow, Waiting};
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
pub fn write_numbers(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    let (run, size) = (solution.run(), solution.run().problem().maze().size());
    let fractional =
        run.description().number == Measure::Cost && run.search().diagonal != Diagonal::Never;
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
    spell(Some(solution.largest_number()), &mut text);
    let has_gaps = size.area().positions().any(|pos| !run.has_visited(pos));
    let width = text.len().max(if has_gaps { 2 } else { 1 });
    let mut line = vec![0; size.cols() * (width + 1)];
    for row in 0..size.rows() {
        line.fill(b' ');
        for (col, slot) in line.chunks_exact_mut(width + 1).enumerate() {
            spell(solution.number(Pos::new(row, col)), &mut text);
            slot[width - text.len()..width].copy_from_slice(text.as_bytes());
        }
        out.write_all(&line[..line.len() - 1])?;
        writeln!(out)?;
    }
    Ok(())
}

impl TraceRow<'_> {
    /// The cell taken, the cells added, and those that wait after that, the next to leave first. A
    /// cell that has a priority is followed by it.
    pub fn columns(&self, name: impl Fn(Pos) -> String) -> [Vec<String>; 3] {
        let entry = |cell: &Waiting| match (self.after.description().priority(), cell.priority) {
            (Some(kind), Some(priority)) => {
                format!("{} {}={priority:.2}", name(cell.pos), kind.letter())
            }
            _ => name(cell.pos),
        };
        [
            self.taken.into_iter().map(&name).collect(),
            self.added.iter().map(entry).collect(),
            self.after.frontier(usize::MAX).iter().map(entry).collect(),
        ]
    }
}

/// Writes the table that an exam asks for, with tabs between its columns: each cell taken, the cells
/// added, and the queue or stack after that, the next to leave first.
pub fn write_trace(
    out: &mut impl Write,
    replay: &Replay,
    name: impl Fn(Pos) -> String,
) -> io::Result<()> {
    // Scripts read these headings, so they are the same in every language.
    let frontier = match replay.run().description().frontier {
        FrontierKind::Queue => "queue",
        FrontierKind::Stack | FrontierKind::Calls(_) => "stack",
        FrontierKind::Priority(..) => "frontier",
        FrontierKind::Absent => "waiting",
    };
    let list = |cells: Vec<String>| if cells.is_empty() { "-".to_owned() } else { cells.join(" ") };
    writeln!(out, "step\ttaken\tadded\t{frontier}")?;
    for (step, row) in replay.trace().enumerate() {
        let [taken, added, after] = row.columns(&name).map(list);
        writeln!(out, "{step}\t{taken}\t{added}\t{after}")?;
    }
    Ok(())
}
