//! A solved maze as text.

use std::io::{self, Write};

use crate::maze::{Cell, End, Pos};
use crate::search::Run;

/// Writes the maze with `*` on the route and `o` on the other visited cells.
pub(super) fn write_grid(out: &mut impl Write, run: &Run) -> io::Result<()> {
    let problem = run.problem();
    let line_len = problem.maze().size().cols() + 1;
    let mut text = Vec::with_capacity(problem.maze().size().rows() * line_len);
    for row in problem.maze().rows() {
        // The ends that count are the problem's, which flags may have moved.
        let unmarked = |&cell: &Cell| if cell.is_end() { Cell::FLOOR } else { cell };
        text.extend(row.iter().map(|cell| unmarked(cell).symbol() as u8));
        text.push(b'\n');
    }
    let mut mark = |pos: Pos, symbol: char| text[pos.row * line_len + pos.col] = symbol as u8;
    run.order().for_each(|pos| mark(pos, 'o'));
    run.route().for_each(|pos| mark(pos, '*'));
    for end in End::BOTH {
        problem.ends(end).iter().for_each(|&pos| mark(pos, end.cell().symbol()));
    }
    out.write_all(&text)
}
