use std::ops::{Index, IndexMut};

use crate::maze::{Area, Cell, Maze, Pos};

/// The sides of an entry, numbered clockwise.
pub(super) const UP: usize = 0;
pub(super) const RIGHT: usize = 1;
pub(super) const DOWN: usize = 2;
pub(super) const LEFT: usize = 3;

/// A flat grid with a rim around it, so that every entry has four neighbours.
#[derive(Clone)]
pub(super) struct Table<T> {
    pub rows: usize,
    pub cols: usize,
    entries: Vec<T>,
}

impl<T: Copy> Table<T> {
    /// `fill` gets each row's number and its entries.
    pub fn new(rows: usize, cols: usize, rim: T, mut fill: impl FnMut(usize, &mut [T])) -> Self {
        let mut table = Self { rows, cols, entries: vec![rim; (rows + 2) * (cols + 2)] };
        (0..rows).for_each(|row| fill(row, table.row_mut(row)));
        table
    }

    /// An entry for each cell of `area`, counted from its corner.
    pub fn of_cells(maze: &Maze, area: Area, rim: T, entry: impl Fn(Cell) -> T) -> Self {
        Self::new(area.rows().len(), area.cols().len(), rim, |row, entries| {
            let cells = &maze.row(area.corner().row + row)[area.cols()];
            entries.iter_mut().zip(cells).for_each(|(slot, &cell)| *slot = entry(cell));
        })
    }

    /// All the entries, the rim's too.
    pub fn entries(&self) -> &[T] {
        &self.entries
    }

    pub fn row(&self, row: usize) -> &[T] {
        &self.entries[self.at(row, 0)..][..self.cols]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        let start = self.at(row, 0);
        &mut self.entries[start..][..self.cols]
    }

    /// The index of an entry.
    pub fn at(&self, row: usize, col: usize) -> usize {
        (row + 1) * (self.cols + 2) + col + 1
    }

    pub fn pos(&self, index: usize) -> Pos {
        Pos::new(index / (self.cols + 2) - 1, index % (self.cols + 2) - 1)
    }

    /// The indices inside the rim, in reading order.
    pub fn indices(&self) -> impl Iterator<Item = usize> + use<T> {
        let (first, cols) = (self.at(0, 0), self.cols);
        (0..self.rows).flat_map(move |row| (first + row * (cols + 2)..).take(cols))
    }

    /// The neighbours of `index`, by side.
    pub fn around(&self, index: usize) -> [usize; 4] {
        [index - self.cols - 2, index + 1, index + self.cols + 2, index - 1]
    }
}

impl<T> Index<usize> for Table<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.entries[index]
    }
}

impl<T> IndexMut<usize> for Table<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.entries[index]
    }
}
