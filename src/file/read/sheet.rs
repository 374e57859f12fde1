//! A grid of symbols that have no meaning yet.

use std::ops::ControlFlow;

use super::error::{Fault, ReadError};
use super::split::{BLANK, Split, canonical};
use crate::maze::{Pos, Size};
use crate::progress::Progress;

/// Stands in the table of single bytes for one that has not been met.
const UNMET: u8 = u8::MAX;

/// Rows of text, and how to cut them into cells.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    /// Slices of the source.
    pub lines: Vec<&'a str>,
    pub split: Split,
    /// Whether a blank is floor, so that short rows are padded.
    pub pads: bool,
}

impl Rows<'_> {
    /// The width of the grid. Without padding it is the median, so that the odd row gets the blame.
    pub fn width(&self) -> usize {
        const SAMPLE: usize = 9;
        let widths = self.lines.iter().map(|line| self.split.count(line));
        if self.pads {
            return widths.max().unwrap_or(0);
        }
        let mut widths: Vec<usize> = widths.take(SAMPLE).collect();
        widths.sort_unstable();
        widths.get(widths.len() / 2).copied().unwrap_or(0)
    }

    /// Whether it is a spreadsheet with nothing in its first or last row or column.
    pub fn has_empty_edge(&self) -> bool {
        let (Split::Delimited(delimiter), true) = (self.split, self.pads) else { return false };
        let delimiter = char::from(delimiter);
        let is_empty = |line: &&str| line.trim_matches([delimiter, ' ', '"']).is_empty();
        self.lines.first().into_iter().chain(self.lines.last()).any(is_empty)
            || self.lines.iter().all(|line| line.starts_with(delimiter))
            || self.lines.iter().all(|line| line.ends_with(delimiter))
    }
}

/// One symbol of a sheet.
pub(super) struct Entry<'a> {
    pub text: &'a str,
    /// Where the source first has it.
    pub first: &'a str,
    pub count: usize,
}

/// A grid of symbols, each held as its index in `entries`.
pub(super) struct Sheet<'a> {
    pub size: Size,
    pub entries: Vec<Entry<'a>>,
    indices: Vec<u8>,
    by_byte: [u8; 256],
}

impl<'a> Sheet<'a> {
    /// A sheet with no cells yet, to be filled in reading order by [`Self::push`].
    pub fn new(size: Size) -> Self {
        Self { size, entries: Vec::new(), indices: Vec::new(), by_byte: [UNMET; 256] }
    }

    /// Cuts `rows`, which are slices of `source`, into `cols` cells each.
    pub fn cut(
        source: &str,
        rows: &Rows<'a>,
        cols: usize,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        let mut sheet = Self::new(Size::new(rows.lines.len(), cols)?);
        sheet.indices.reserve_exact(sheet.size.cells().min(source.len()));
        for (number, &line) in rows.lines.iter().enumerate() {
            progress.report(number, rows.lines.len())?;
            let row_end = (number + 1) * cols;
            let is_whole = sheet.push_known_bytes(line, rows.split, cols)
                || rows.split.try_each(line, |cell| sheet.push_within(cell, row_end)).is_continue();
            if is_whole && rows.pads {
                while sheet.push_within(&line[line.len()..], row_end).is_continue() {}
            }
            if !is_whole || sheet.indices.len() != row_end {
                let found = rows.split.count(line);
                let cause = if found == cols || sheet.entries.len() == usize::from(UNMET) {
                    Fault::TooManySymbols
                } else {
                    Fault::RowLength { found, cols }
                };
                return Err(ReadError::at(source, line, cause));
            }
        }
        Ok(sheet.counted())
    }

    /// Adds a whole row at once, if it is single bytes that have all been met before.
    fn push_known_bytes(&mut self, line: &str, split: Split, cols: usize) -> bool {
        let (bytes, start, by_byte) = (line.as_bytes(), self.indices.len(), &self.by_byte);
        let index = |&byte: &u8| by_byte[usize::from(byte)];
        let gap = match split {
            Split::Spaced => Some(b' '),
            Split::Delimited(delimiter) => Some(delimiter),
            _ => None,
        };
        if split == Split::Packed && bytes.len() == cols {
            self.indices.extend(bytes.iter().map(index));
        } else if let (Some(gap), (pairs, [last])) = (gap, bytes.as_chunks::<2>())
            && pairs.len() + 1 == cols
        {
            let paired = |[cell, next]: &[u8; 2]| if *next == gap { index(cell) } else { UNMET };
            self.indices.extend(pairs.iter().map(paired).chain([index(last)]));
        } else {
            return false;
        }
        let is_known = !self.indices[start..].contains(&UNMET);
        if !is_known {
            self.indices.truncate(start);
        }
        is_known
    }

    #[inline]
    fn push_within(&mut self, cell: &'a str, row_end: usize) -> ControlFlow<()> {
        if self.indices.len() == row_end { ControlFlow::Break(()) } else { self.push(cell, cell) }
    }

    /// Adds a cell that the source has `at` some slice. Breaks if there are too many symbols.
    #[inline]
    pub fn push(&mut self, cell: &'a str, at: &'a str) -> ControlFlow<()> {
        let mut index = match cell.as_bytes() {
            &[byte] => self.by_byte[usize::from(byte)],
            [] => self.by_byte[usize::from(BLANK.as_bytes()[0])],
            _ => UNMET,
        };
        if index == UNMET {
            index = self.look_up(cell, at)?;
        }
        self.indices.push(index);
        ControlFlow::Continue(())
    }

    fn look_up(&mut self, cell: &'a str, at: &'a str) -> ControlFlow<(), u8> {
        let find = |text| self.entries.iter().position(|entry| entry.text == text);
        if let Some(index) = find(cell) {
            return ControlFlow::Continue(index as u8);
        }
        let text = canonical(cell);
        let index = find(text).unwrap_or(self.entries.len());
        if index == usize::from(UNMET) {
            return ControlFlow::Break(());
        }
        if index == self.entries.len() {
            self.entries.push(Entry { text, first: at, count: 0 });
        }
        if let &[byte] = text.as_bytes() {
            self.by_byte[usize::from(byte)] = index as u8;
        }
        ControlFlow::Continue(index as u8)
    }

    /// The finished sheet, with each symbol counted.
    pub fn counted(mut self) -> Self {
        // Four tallies, since one would wait on itself through a run of equal cells.
        let mut tallies = [[0_u32; 256]; 4];
        for four in self.indices.chunks(4) {
            for (tally, &index) in tallies.iter_mut().zip(four) {
                tally[usize::from(index)] += 1;
            }
        }
        for (index, entry) in self.entries.iter_mut().enumerate() {
            entry.count = tallies.iter().map(|tally| tally[index] as usize).sum();
        }
        self
    }

    /// The sheet of the cells in odd rows and columns.
    pub fn odd_cells(&self) -> Result<Self, ReadError> {
        let mut sheet = Self::new(Size::new(self.size.rows() / 2, self.size.cols() / 2)?);
        for Pos { row, col } in sheet.size.area().positions() {
            let entry = &self.entries[usize::from(self.row(row * 2 + 1)[col * 2 + 1])];
            _ = sheet.push(entry.text, entry.first);
        }
        Ok(sheet.counted())
    }

    /// The index of the symbol `text`, if the grid has it.
    pub fn find(&self, text: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.text == text)
    }

    /// The symbol at `pos`, which lies on the grid.
    pub fn symbol(&self, pos: Pos) -> &'a str {
        self.entries[usize::from(self.row(pos.row)[pos.col])].text
    }

    /// The indices of one row's symbols.
    pub fn row(&self, row: usize) -> &[u8] {
        &self.indices[row * self.size.cols()..][..self.size.cols()]
    }
}
