use super::brush::{Brush, toggled};
use super::selection::{Floating, Placed};
use super::{Anchor, Change, Mirror, Point, Selection, Turn, fill, reshape};
use crate::maze::{Cell, Maze, Pos, Size, SizeError};
use crate::progress::{Cancelled, Progress};
use crate::words::Phrase;

/// An edit that is made in one go. On a large maze it can run on another thread.
#[derive(Clone, Debug)]
pub enum Operation {
    /// Flips or rotates the selection, or else the maze.
    Turn(Turn),
    /// Swaps walls and floor in the selection, or else the maze.
    Invert,
    /// Leaves only floor and the ends.
    Clear,
    /// Surrounds the maze with a ring of wall.
    AddBorder,
    /// Makes every start a goal and every goal a start.
    SwapEnds,
    /// Cuts the maze down, or adds floor around it.
    Resize {
        /// The new size.
        size: Size,
        /// Where the old cells stay.
        anchor: Anchor,
    },
    /// Keeps only the selection.
    Crop,
    /// Removes the selected cells.
    Delete,
    /// Puts `piece` on the maze as a floating selection.
    Paste {
        /// What is pasted.
        piece: Maze,
        /// Where its top left cell should go.
        corner: Pos,
    },
    /// Floods the region around `seed`: a wall with floor, and floor with wall.
    Fill {
        /// A cell of the region.
        seed: Pos,
        /// Flood with floor, whatever the region holds.
        erase: bool,
        /// Where else to paint.
        mirror: Mirror,
    },
    /// Sets the title and the notes.
    Describe {
        /// The new title.
        title: String,
        /// The new notes.
        notes: String,
    },
    /// Turns these walls into floor.
    RemoveWalls(Vec<Pos>),
}

/// The result of an edit, ready for [`super::Editor::commit`].
#[derive(Clone, Debug)]
pub struct Edit {
    /// What the Edit menu calls it.
    pub name: Phrase,
    /// The maze after it.
    pub maze: Maze,
    /// The selection after it.
    pub selection: Option<Selection>,
    /// How the maze after it stands to the maze before.
    pub change: Change,
}

/// Why an operation changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    /// It needs a selection.
    #[error("{}", say!(edit_no_selection))]
    NoSelection,
    /// The pasted or turned cells are taller or wider than the maze.
    #[error("{}", say!(edit_does_not_fit))]
    DoesNotFit,
    /// The maze would pass the limits.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// It was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Edit {
    /// An edit that leaves nothing selected.
    pub fn new(name: Phrase, maze: Maze) -> Self {
        Self { name, maze, selection: None, change: Change::Edited }
    }

    pub(super) fn placing(name: Phrase, Placed { maze, selection }: Placed) -> Self {
        Self { selection: Some(selection), ..Self::new(name, maze) }
    }
}

impl Operation {
    /// What the Edit menu calls it.
    pub fn name(&self) -> Phrase {
        match self {
            Self::Turn(Turn::FlipLeftRight | Turn::FlipTopBottom) => phrase!(edit_flip),
            Self::Turn(Turn::Clockwise | Turn::Anticlockwise) => phrase!(edit_rotate),
            Self::Invert => phrase!(menu_invert),
            Self::Clear => phrase!(menu_clear),
            Self::AddBorder => phrase!(menu_add_border),
            Self::SwapEnds => phrase!(menu_swap_ends),
            Self::Resize { .. } => phrase!(edit_resize),
            Self::Crop => phrase!(edit_crop),
            Self::Delete => phrase!(menu_delete),
            Self::Paste { .. } => phrase!(menu_paste),
            Self::Fill { .. } => phrase!(edit_fill),
            Self::Describe { .. } => phrase!(edit_notes),
            Self::RemoveWalls(_) => phrase!(edit_remove_walls),
        }
    }

    /// Works out what it makes of `maze` and `selection`.
    pub fn perform(
        self,
        maze: &Maze,
        selection: Option<&Selection>,
        progress: &Progress,
    ) -> Result<Edit, EditError> {
        let name = self.name();
        let place = |floating: Floating, corner| {
            floating
                .place(corner)
                .map(|placed| Edit::placing(name, placed))
                .ok_or(EditError::DoesNotFit)
        };
        let edited = match (self, selection) {
            (operation @ (Self::Turn(_) | Self::Invert), Some(selection)) => {
                let Floating { piece, below } = selection.lift(maze)?;
                let changed = operation.perform(&piece, None, progress)?.maze;
                let middle = Anchor { rows: super::Align::Middle, cols: super::Align::Middle };
                let (shift, corner) = (
                    middle.offset(changed.size(), piece.size()),
                    Point::from(selection.area().corner()),
                );
                let corner = Point { row: corner.row + shift.row, col: corner.col + shift.col };
                return place(Floating { piece: changed, below }, corner);
            }
            (Self::Paste { piece, corner }, _) => {
                return place(Floating { piece, below: maze.clone() }, corner.into());
            }
            (Self::Crop, Some(selection)) => selection.contents(maze)?.labelled_as(maze),
            (Self::Delete, Some(selection)) => selection.lift(maze)?.below,
            (Self::Crop | Self::Delete, None) => return Err(EditError::NoSelection),
            (Self::Turn(turn), None) => {
                let turned = reshape::turned(maze, turn, progress)?;
                return Ok(Edit { change: Change::Turned(turn), ..Edit::new(name, turned) });
            }
            (Self::Invert, None) => mapped(maze, progress, |cell| match cell {
                Cell::WALL => Cell::FLOOR,
                _ if cell.is_end() => cell,
                _ => Cell::WALL,
            })?,
            (Self::Clear, _) => {
                mapped(maze, progress, |cell| if cell.is_end() { cell } else { Cell::FLOOR })?
            }
            (Self::SwapEnds, _) => {
                mapped(maze, progress, |cell| cell.end().map_or(cell, |end| end.other().cell()))?
            }
            (Self::AddBorder, _) => {
                let size = Size::new(maze.size().rows() + 2, maze.size().cols() + 2)?;
                reshape::framed(maze, size, Point { row: 1, col: 1 }, Cell::WALL, progress)?
            }
            (Self::Resize { size, anchor }, _) => reshape::framed(
                maze,
                size,
                anchor.offset(maze.size(), size),
                Cell::FLOOR,
                progress,
            )?,
            (Self::Fill { seed, erase, mirror }, _) => {
                let ink = if erase { Cell::FLOOR } else { toggled(maze, Some(seed)) };
                fill::flood(
                    maze,
                    seed,
                    Brush { ink, size: 1, mirror, follows_edges: false },
                    progress,
                )?
            }
            (Self::Describe { title, notes }, _) => {
                let mut described = maze.clone();
                (described.title, described.notes) = (title, notes);
                described
            }
            (Self::RemoveWalls(walls), _) => {
                let mut opened = maze.clone();
                for pos in walls.into_iter().filter(|&pos| !maze.is_open(pos)) {
                    opened.set(pos, Cell::FLOOR);
                }
                opened
            }
        };
        Ok(Edit::new(name, edited))
    }
}

fn mapped(
    maze: &Maze,
    progress: &Progress,
    change: impl Fn(Cell) -> Cell,
) -> Result<Maze, Cancelled> {
    reshape::rebuilt(maze, maze.size(), progress, |row, cells| {
        for (cell, &old) in cells.iter_mut().zip(maze.row(row)) {
            *cell = change(old);
        }
    })
}
