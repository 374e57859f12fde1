//! A sheet of paper in the print style. Lengths here are printers' points, 72 to the inch.

use super::canvas::{Anchor, Canvas, Extent, Point, Type};
use super::fonts::Fonts;
use super::plan::{BLACK, Frame, GREY, Plan};
use super::{ExportError, Paper};
use crate::maze::{Maze, Size};
use crate::search::Diagonal;

/// The pixels to a point of a page that becomes a file: 216 to the inch.
pub(super) const FINE: f32 = 3.0;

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
    pub(super) fn points(self) -> Point {
        match self {
            Self::A4 => Point::new(595.28, 841.89),
            Self::Letter => Point::new(612.0, 792.0),
        }
    }

    /// The space inside the margins.
    fn body(self) -> Point {
        self.points().moved(-2.0 * MARGIN, -2.0 * MARGIN)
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
pub(super) struct Page<'a> {
    pub paper: Paper,
    pub fonts: &'a Fonts,
    /// The pixels in a point.
    pub scale: f32,
    /// How many pages lie to its left on the same canvas.
    pub column: usize,
}

impl Page<'_> {
    /// The size of a canvas with `count` pages side by side.
    pub fn extent(&self, count: usize) -> Extent {
        let Point { x, y } = self.paper.points();
        let pixels = |points: f32| ((points * self.scale).round() as usize).max(1);
        Extent { width: pixels(x * count as f32), height: pixels(y) }
    }

    pub fn draw_whole(&self, canvas: &mut dyn Canvas, entry: &Entry) {
        self.draw(canvas, entry, Point::new(MARGIN, MARGIN), self.paper.body(), 1.0);
    }

    /// Draws in one of the four quarters, counted in reading order.
    pub fn draw_quarter(&self, canvas: &mut dyn Canvas, entry: &Entry, quarter: usize) {
        let Point { x, y } = self.paper.body().moved(GUTTER, GUTTER);
        let (right, down) = ((quarter % 2) as f32 * x / 2.0, (quarter / 2) as f32 * y / 2.0);
        let room = Point::new(x / 2.0 - GUTTER, y / 2.0 - GUTTER);
        self.draw(canvas, entry, Point::new(MARGIN + right, MARGIN + down), room, 0.68);
    }

    pub fn draw_number(&self, canvas: &mut dyn Canvas, number: usize) {
        let Point { x, y } = self.paper.points();
        let at = self.pixel(Point::new(x / 2.0, y - 0.6 * MARGIN));
        let style = Type::regular(9.0 * self.scale, GREY);
        canvas.shapes(&style.text(&number.to_string(), at, Anchor::Middle));
    }

    fn draw(&self, canvas: &mut dyn Canvas, entry: &Entry, corner: Point, room: Point, zoom: f32) {
        let (point, top) = (self.scale * zoom, HEADING_HEIGHT * zoom);
        let lines = [
            (&entry.heading, Type::bold(21.0 * point, BLACK), 8.0),
            (&entry.remark, Type::regular(11.0 * point, GREY), 31.0),
        ];
        for (text, style, down) in lines {
            let at = self.pixel(corner.moved(0.0, down * zoom));
            canvas.shapes(&self.fonts.title(text, style, at, room.x * self.scale));
        }
        let frame = Frame {
            corner: self.pixel(corner.moved(0.0, top)),
            room: Point::new(room.x * self.scale, (room.y - top) * self.scale),
            sink: if zoom < 1.0 { 0.0 } else { 0.3 },
            point,
        };
        entry.plan.draw(canvas, frame, entry.is_key);
    }

    fn pixel(&self, at: Point) -> Point {
        let left = self.column as f32 * self.paper.points().x;
        Point::new((left + at.x) * self.scale, at.y * self.scale)
    }
}
