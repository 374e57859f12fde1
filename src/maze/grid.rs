use std::convert::Infallible;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::{Cell, End, Pos, Size};

/// About how many cells an edit copies when the maze is shared with a clone.
const BAND_CELLS: usize = 1 << 16;

/// A grid of cells with a title and notes.
///
/// The cells lie flat, one byte each in reading order, cut into bands of whole rows that clones
/// share until one of them writes. So cloning a maze, and comparing it with an edited clone, cost
/// next to nothing at any size: previews, undo and background work all rest on that.
#[derive(Clone, PartialEq, Eq)]
pub struct Maze {
    size: Size,
    /// A band holds `1 << band_shift` rows; the last may hold fewer.
    band_shift: u32,
    bands: Vec<Arc<Band>>,
    /// A short name, or empty.
    pub title: String,
    /// Free text about the maze, or empty.
    pub notes: String,
    /// How it is to be shown, or empty: a RON value that `lesson::Setup` reads and writes.
    pub setup: String,
}

#[derive(Clone)]
struct Band {
    cells: Box<[Cell]>,
    /// Worked out on first use and forgotten on every write.
    survey: OnceLock<Survey>,
}

#[derive(Clone)]
struct Survey {
    /// Offsets of the starts and goals.
    ends: Vec<u32>,
    has_costs: bool,
}

impl PartialEq for Band {
    fn eq(&self, other: &Self) -> bool {
        Cell::symbols(&self.cells) == Cell::symbols(&other.cells)
    }
}

impl Eq for Band {}

impl Band {
    fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| {
            let [start, goal] = End::BOTH.map(|end| end.cell().symbol() as u8);
            let ends = memchr::memchr2_iter(start, goal, Cell::symbols(&self.cells));
            Survey {
                ends: ends.map(|offset| offset as u32).collect(),
                has_costs: self.cells.iter().fold(1, |most, cell| cell.cost().max(most)) > 1,
            }
        })
    }
}

impl Maze {
    /// Builds a maze from the top down. `fill` gets each row's number and its cells, all floor.
    pub fn try_from_rows<E>(
        size: Size,
        mut fill: impl FnMut(usize, &mut [Cell]) -> Result<(), E>,
    ) -> Result<Self, E> {
        let band_shift = (BAND_CELLS / size.cols()).ilog2();
        let band = |top: usize| {
            let rows = (size.rows() - top).min(1 << band_shift);
            let mut cells = vec![Cell::FLOOR; rows * size.cols()].into_boxed_slice();
            for (offset, row) in cells.chunks_exact_mut(size.cols()).enumerate() {
                fill(top + offset, row)?;
            }
            Ok(Arc::new(Band { cells, survey: OnceLock::new() }))
        };
        let bands =
            (0..size.rows()).step_by(1 << band_shift).map(band).collect::<Result<_, _>>()?;
        let [title, notes, setup] = Default::default();
        Ok(Self { size, band_shift, bands, title, notes, setup })
    }

    /// [`Self::try_from_rows`] for a `fill` that cannot fail.
    pub fn from_rows(size: Size, mut fill: impl FnMut(usize, &mut [Cell])) -> Self {
        let Ok(maze) = Self::try_from_rows::<Infallible>(size, |row, cells| {
            fill(row, cells);
            Ok(())
        });
        maze
    }

    /// A maze that holds `cell` everywhere.
    pub fn filled(size: Size, cell: Cell) -> Self {
        Self::from_rows(size, |_, cells| cells.fill(cell))
    }

    /// Open floor, with a start at the top left and a goal at the bottom right.
    pub fn blank(size: Size) -> Self {
        let mut maze = Self::from_rows(size, |_, _| {});
        maze.set(size.last(), Cell::GOAL);
        maze.set(Pos::default(), Cell::START);
        maze
    }

    /// This maze with the title, notes and setup of `other`.
    pub fn labelled_as(self, other: &Self) -> Self {
        let [title, notes, setup] = other.labels().map(str::to_owned);
        Self { title, notes, setup, ..self }
    }

    /// All that it holds beside its cells.
    pub fn labels(&self) -> [&str; 3] {
        [&self.title, &self.notes, &self.setup]
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell at `pos`, unless that is off the grid.
    pub fn get(&self, pos: Pos) -> Option<Cell> {
        self.size.contains(pos).then(|| self.row(pos.row)[pos.col])
    }

    /// Whether `pos` is on the grid and no wall.
    pub fn is_open(&self, pos: Pos) -> bool {
        self.get(pos).is_some_and(|cell| !cell.is_wall())
    }

    /// Writes one cell. A position off the grid is ignored.
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        if self.get(pos).is_some_and(|old| old != cell) {
            self.row_mut(pos.row)[pos.col] = cell;
        }
    }

    /// The cells of one row.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn row(&self, row: usize) -> &[Cell] {
        &self.bands[row >> self.band_shift].cells[self.span_in_band(row)]
    }

    /// The cells of one row, for writing.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn row_mut(&mut self, row: usize) -> &mut [Cell] {
        let span = self.span_in_band(row);
        let band = Arc::make_mut(&mut self.bands[row >> self.band_shift]);
        band.survey.take();
        &mut band.cells[span]
    }

    /// The rows from the top down.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[Cell]> + ExactSizeIterator {
        (0..self.size.rows()).map(|row| self.row(row))
    }

    /// The starts, or the goals, in reading order.
    pub fn ends(&self, end: End) -> impl Iterator<Item = Pos> {
        let cols = self.size.cols();
        self.bands.iter().enumerate().flat_map(move |(number, band)| {
            let top = number << self.band_shift;
            let offsets = band.survey().ends.iter().map(|&offset| offset as usize);
            offsets
                .filter(move |&offset| band.cells[offset] == end.cell())
                .map(move |offset| Pos::new(top + offset / cols, offset % cols))
        })
    }

    /// How many starts and goals there are between them.
    pub fn end_count(&self) -> usize {
        self.bands.iter().map(|band| band.survey().ends.len()).sum()
    }

    /// Whether any floor costs more than 1.
    pub fn has_costs(&self) -> bool {
        self.bands.iter().any(|band| band.survey().has_costs)
    }

    /// Whether both mazes hold the same grid, whatever their titles and notes.
    pub fn same_cells(&self, other: &Self) -> bool {
        self.size == other.size && self.bands == other.bands
    }

    /// The rows that differ from those of `other`; all of them if the sizes differ.
    pub fn changed_rows<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = usize> + 'a {
        let resized = self.size != other.size;
        (0..self.bands.len())
            .filter(move |&band| resized || !Arc::ptr_eq(&self.bands[band], &other.bands[band]))
            .flat_map(|band| {
                band << self.band_shift..((band + 1) << self.band_shift).min(self.size.rows())
            })
            .filter(move |&row| {
                resized || Cell::symbols(self.row(row)) != Cell::symbols(other.row(row))
            })
    }

    fn span_in_band(&self, row: usize) -> Range<usize> {
        let start = (row & ((1 << self.band_shift) - 1)) * self.size.cols();
        start..start + self.size.cols()
    }
}
