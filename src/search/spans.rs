//! Which cells a table holds, and where, if it has only a stretch of each line of the [`Layout`].

use std::ops::{Index, IndexMut, Range};

use super::board::{Layout, WALL};

/// The columns of one line that a table holds, in consecutive slots.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    first_column: u32,
    len: u32,
    first_slot: u32,
}

impl Span {
    #[inline(always)]
    pub fn new(columns: Range<usize>, first_slot: usize) -> Self {
        let len = columns.len() as u32;
        Self { first_column: columns.start as u32, len, first_slot: first_slot as u32 }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub fn columns(self) -> Range<usize> {
        self.first_column as usize..self.first_column as usize + self.len as usize
    }

    #[inline(always)]
    pub fn slots(self) -> Range<usize> {
        self.first_slot as usize..self.first_slot as usize + self.len as usize
    }

    /// Whether it holds `column` and the columns on both sides.
    #[inline(always)]
    pub fn surrounds(self, column: usize) -> bool {
        u64::from((column as u32 - 1).wrapping_sub(self.first_column)) + 2 < u64::from(self.len)
    }

    /// The slot of a column that it holds.
    #[inline(always)]
    pub fn slot(self, column: usize) -> usize {
        (column as u32 - self.first_column + self.first_slot) as usize
    }
}

/// A [`Span`] for each line.
pub(super) struct Spans {
    layout: Layout,
    lines: Vec<Span>,
}

impl Spans {
    pub fn new(layout: Layout) -> Self {
        Self { layout, lines: vec![Span::default(); layout.lines()] }
    }

    /// The spans of `line` and of the lines above and below it.
    #[inline(always)]
    pub fn around(&self, line: usize) -> &[Span] {
        &self.lines[line - 1..][..3]
    }

    /// The state of the cell at `index`, which is that of a wall if `states` does not hold it.
    #[inline(always)]
    pub fn state(&self, states: &[u8], index: usize) -> u8 {
        let (line, column) = self.layout.line_and_column(index);
        let span = self.lines[line];
        if span.columns().contains(&column) { states[span.slot(column)] } else { WALL }
    }

    /// Copies each value of `part` to its cell's index in `whole`.
    pub fn copy_out<T: Copy>(&self, part: &[T], whole: &mut [T]) {
        for (line, span) in self.lines.iter().enumerate() {
            whole[line * self.layout.stride()..][span.columns()]
                .copy_from_slice(&part[span.slots()]);
        }
    }
}

impl Index<usize> for Spans {
    type Output = Span;

    #[inline(always)]
    fn index(&self, line: usize) -> &Span {
        &self.lines[line]
    }
}

impl IndexMut<usize> for Spans {
    #[inline(always)]
    fn index_mut(&mut self, line: usize) -> &mut Span {
        &mut self.lines[line]
    }
}
