//! A sheet of paper in the print style. Lengths here are printers' points, 72 to the inch.

use emath::{Align, Pos2, Rect, Vec2, pos2, vec2};

use super::drawing::Drawing;
use super::plan::{BLACK, Frame, GREY, Plan, WHITE};
use super::{ExportError, Paper};
use crate::maze::{Maze, Size};
use crate::picture::{Canvas, Type};
use crate::search::Diagonal;

/// The pixels to a point of a page that becomes a file: 216 to the inch.
const FINE: f32 = 3.0;

const MARGIN: f32 = 46.0;
const HEADING_HEIGHT: f32 = 58.0;
const GUTTER: f32 = 26.0;
/// A quarter of a millimetre. A printer blurs smaller cells.
const SMALLEST_CELL: f32 = 0.71;
/// The smallest cell in which the digit of a cost can be read.
const SMALLEST_COSTED_CELL: f32 = 4.0;
/// The smallest cell of a key that shares its page.
const SMALLEST_SHARING_CELL: f32 = 2.0;
const MOST_BOOKLET_CELLS: usize = 1 << 24;

impl Paper {
    pub(super) fn points(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.28, 841.89),
            Self::Letter => vec2(612.0, 792.0),
        }
    }

    /// The space inside the margins.
    fn body(self) -> Vec2 {
        self.points() - Vec2::splat(2.0 * MARGIN)
    }

    /// The most rows and columns that a page holds with cells of this size.
    fn capacity(self, cell: f32) -> [usize; 2] {
        [self.body().y - HEADING_HEIGHT, self.body().x].map(|length| (length / cell) as usize)
    }

    /// Fails if the cells of `maze` would be too small to print on this paper.
    pub fn check_holds(self, maze: &Maze) -> Result<(), ExportError> {
        let smallest = if maze.has_costs() { SMALLEST_COSTED_CELL } else { SMALLEST_CELL };
        self.check_cells(maze.size(), smallest)
    }

    /// Fails if mazes of these sizes make no booklet, which can be asked before they exist.
    pub fn check_holds_booklet(self, sizes: impl Iterator<Item = Size>) -> Result<(), ExportError> {
        let mut cells = 0;
        for size in sizes {
            self.check_cells(size, SMALLEST_CELL)?;
            cells += size.cells();
        }
        match cells {
            0 => Err(ExportError::NoMazes),
            1..=MOST_BOOKLET_CELLS => Ok(()),
            _ => Err(ExportError::BookletTooLarge { cells }),
        }
    }

    fn check_cells(self, size: Size, smallest: f32) -> Result<(), ExportError> {
        let [rows, cols] = self.capacity(smallest);
        if size.rows() > rows || size.cols() > cols {
            return Err(ExportError::TooLargeToPrint { size, paper: self, rows, cols });
        }
        Ok(())
    }

    /// Whether the key of `maze` can be read on a quarter of a page.
    pub(super) fn quarter_holds(self, maze: &Maze) -> bool {
        let [rows, cols] = self.capacity(2.0 * SMALLEST_SHARING_CELL);
        maze.size().rows() <= rows && maze.size().cols() <= cols
    }
}

/// A maze as it is printed once.
pub(super) struct Entry<'a> {
    pub plan: &'a Plan,
    pub heading: String,
    pub remark: String,
    pub is_key: bool,
}

impl Plan {
    /// What the solver is asked to do.
    pub(super) fn task(&self) -> String {
        let goal = if self.problem.maze().has_costs() {
            "Find the cheapest way from S to T. A step costs 1, or the number that it lands on."
        } else {
            "Find the way from S to T."
        };
        let moves = match self.diagonal {
            Diagonal::Never => "",
            Diagonal::NoCorners => " Diagonal steps are allowed, but not past a corner.",
            Diagonal::Always => " Diagonal steps are allowed.",
        };
        [goal, moves].concat()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Page {
    pub paper: Paper,
}

impl Page {
    /// A page for each of `entries`, side by side.
    pub fn of(self, entries: Vec<Entry<'_>>) -> Drawing<'_> {
        self.drawing(entries.len(), move |canvas| {
            for (column, entry) in entries.iter().enumerate() {
                let corner = pos2(column as f32 * self.paper.points().x + MARGIN, MARGIN);
                draw(canvas, entry, Rect::from_min_size(corner, self.paper.body()), 1.0);
            }
        })
    }

    /// One page of a booklet: one entry in full, or up to four in its quarters.
    pub fn numbered<'a>(
        self,
        number: usize,
        entries: &'a [Entry],
        is_quartered: bool,
    ) -> Drawing<'a> {
        self.drawing(1, move |canvas| {
            let (corner, body) = (Pos2::ZERO + Vec2::splat(MARGIN), self.paper.body());
            let pitch = (body + Vec2::splat(GUTTER)) / if is_quartered { 2.0 } else { 1.0 };
            for (place, entry) in entries.iter().enumerate() {
                let corner = corner + pitch * vec2((place % 2) as f32, (place / 2) as f32);
                let room = Rect::from_min_size(corner, pitch - Vec2::splat(GUTTER));
                draw(canvas, entry, room, if is_quartered { 0.68 } else { 1.0 });
            }
            let at = pos2(self.paper.points().x / 2.0, self.paper.points().y - 0.6 * MARGIN);
            canvas.text(&number.to_string(), at, Align::Center, Type::regular(9.0, GREY));
        })
    }

    fn drawing<'a>(self, pages: usize, paint: impl Fn(&mut dyn Canvas) + 'a) -> Drawing<'a> {
        let size = self.paper.points() * vec2(pages as f32, 1.0);
        Drawing { size, paper: WHITE, pixels: FINE, points: Some(1.0), paint: Box::new(paint) }
    }
}

fn draw(canvas: &mut dyn Canvas, entry: &Entry, room: Rect, zoom: f32) {
    let lines = [
        (&entry.heading, Type::bold(21.0 * zoom, BLACK), 8.0),
        (&entry.remark, Type::regular(11.0 * zoom, GREY), 31.0),
    ];
    for (text, style, down) in lines {
        canvas.words(text, room.min + vec2(0.0, down * zoom), Align::Min, style, room.width());
    }
    let room = room.with_min_y(room.top() + HEADING_HEIGHT * zoom);
    entry.plan.draw(
        canvas,
        Frame { room, sink: if zoom < 1.0 { 0.0 } else { 0.3 }, point: zoom },
        entry.is_key,
    );
}
