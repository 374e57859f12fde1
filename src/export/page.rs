//! A sheet of paper in the print style. Lengths here are printers' points, 72 to the inch.

use emath::{Align, Pos2, Rect, Vec2, pos2, vec2};

use super::drawing::Drawing;
use super::plan::{BLACK, Frame, GREY, Plan, WHITE};
use super::{ExportError, Length, Options, Pages, Paper, PrintOptions, wrap};
use crate::maze::{Maze, Size};
use crate::picture::font::one_line;
use crate::picture::{Canvas, Type};

/// The pixels to a point of a page that becomes a file: 216 to the inch.
const FINE: f32 = 3.0;

const MARGIN: f32 = 46.0;
/// The share of its shorter side that a small page gives to each margin.
const MARGIN_SHARE: f32 = 0.085;
const HEADING_HEIGHT: f32 = 58.0;
const GUTTER: f32 = 26.0;
/// The room around a bare maze, for the marks that stand outside it.
const BARE_MARGIN: f32 = 16.0;
/// The area within the margins of A4, for which the sizes of text and marks are given.
const USUAL_AREA: f32 = 377_400.0;
/// A quarter of a millimetre. A printer blurs smaller cells.
const SMALLEST_CELL: f32 = 0.71;
/// The smallest cell in which the digit of a cost can be read.
const SMALLEST_COSTED_CELL: f32 = 4.0;
/// The smallest cell of a maze that shares its page.
const SMALLEST_SHARING_CELL: f32 = 1.9;

impl Paper {
    /// Fails if the cells of `maze` would be too small to print on this paper.
    pub fn check_holds(self, maze: &Maze) -> Result<(), ExportError> {
        Page::plain(self).check_holds(maze.size(), maze.has_costs())
    }

    /// Fails if it is narrower than A4 or lower than Letter, for which exams are laid out.
    pub(super) fn check_holds_exam(self) -> Result<(), ExportError> {
        let [width, height] = self.sides();
        let holds = width >= Self::A4.sides()[0] && height >= Self::Letter.sides()[1];
        holds.then_some(()).ok_or(ExportError::PaperTooSmallForExam)
    }
}

/// A maze as it is printed once.
pub(super) struct Entry<'a> {
    pub plan: &'a Plan,
    pub heading: String,
    pub remark: String,
    pub is_key: bool,
    pub line_weight: Option<Length>,
}

impl<'a> Entry<'a> {
    pub fn puzzle(plan: &'a Plan, heading: String, print: &PrintOptions) -> Self {
        let remark = print.instruction.as_deref().map_or_else(|| plan.task(), one_line);
        Self { plan, heading, remark, is_key: false, line_weight: print.line_weight }
    }

    pub fn key(plan: &'a Plan, heading: String, print: &PrintOptions) -> Self {
        let remark = plan.answer.clone();
        Self { plan, heading, remark, is_key: true, line_weight: print.line_weight }
    }

    /// The pages of a worksheet: those of the puzzle and its key that `options` ask for.
    pub fn of_worksheet(plan: &'a Plan, options: &Options) -> Vec<Self> {
        let (asked, print) = (options.title.as_deref(), &options.print);
        let title = asked.map_or_else(|| print.title_of(plan.problem.maze()), one_line);
        let key = Self::key(plan, titled(say!(export_key), &title), print);
        let heading = if title.is_empty() && asked.is_none() {
            say!(export_untitled).to_owned()
        } else {
            title
        };
        let puzzle = Self::puzzle(plan, heading, print);
        match options.pages {
            Pages::Both => vec![puzzle, key],
            Pages::Puzzle => vec![puzzle],
            Pages::Key => vec![key],
        }
    }

    /// Draws its words at the top of `room`, and its maze with a share `sink` of the rest above it.
    pub fn draw(&self, canvas: &mut dyn Canvas, room: Rect, sink: f32) {
        let (zoom, mut top) = (zoom(room.size()), room.top());
        let mut write = |text: &str, style: Type, height: f32| {
            let at = pos2(room.left(), top + 0.4 * style.size);
            canvas.words(text, at, Align::Min, style, room.width());
            top += height * zoom;
        };
        if !self.heading.is_empty() {
            write(&self.heading, Type::bold(21.0 * zoom, BLACK), 27.0);
        }
        let style = Type::regular(11.0 * zoom, GREY);
        wrap::paragraphs(&self.remark, style, room.width())
            .iter()
            .for_each(|line| write(line, style, 15.0));
        // A mark may stand above the maze.
        let room = room.with_min_y((top + 16.0 * zoom).min(room.bottom() - 1.0));
        let frame = Frame { room, sink, point: zoom, line_weight: self.line_weight };
        self.plan.draw(canvas, frame, self.is_key);
    }
}

/// `name`, and then `title` if there is one.
pub(super) fn titled(name: &str, title: &str) -> String {
    if title.is_empty() { name.to_owned() } else { format!("{name} · {title}") }
}

/// What the sizes of text and marks are multiplied by in a room of `size`.
pub(super) fn zoom(size: Vec2) -> f32 {
    (size.x * size.y / USUAL_AREA).abs().powf(0.25).max(0.5)
}

#[derive(Clone, Copy)]
pub(super) struct Page {
    pub paper: Paper,
    /// The room for the mazes and their headings.
    pub body: Rect,
}

impl Page {
    /// A page with even margins.
    pub fn plain(paper: Paper) -> Self {
        let margin = MARGIN.min(MARGIN_SHARE * paper.points().min_elem());
        Self { paper, body: Rect::from_min_size(Pos2::ZERO, paper.points()).shrink(margin) }
    }

    /// Fails if the cells of such a maze would be too small to print.
    pub fn check_holds(self, size: Size, has_costs: bool) -> Result<(), ExportError> {
        let smallest = if has_costs { SMALLEST_COSTED_CELL } else { SMALLEST_CELL };
        let [rows, cols] = capacity(self.body.size(), smallest);
        if size.rows() > rows || size.cols() > cols {
            return Err(ExportError::TooLargeToPrint { size, paper: self.paper, rows, cols });
        }
        Ok(())
    }

    /// Whether `maze` can be read on a page that holds `count` mazes.
    pub fn can_share(self, maze: &Maze, count: usize) -> bool {
        let smallest = if maze.has_costs() { SMALLEST_COSTED_CELL } else { SMALLEST_SHARING_CELL };
        let [rows, cols] = capacity(self.room(0, count).size(), smallest);
        maze.size().rows() <= rows && maze.size().cols() <= cols
    }

    /// The room of one of `count` mazes, which go row by row.
    pub fn room(self, place: usize, count: usize) -> Rect {
        let (few, many) = (count.isqrt(), count.div_ceil(count.isqrt()));
        let [cols, rows] = if self.body.aspect_ratio() > 1.0 { [many, few] } else { [few, many] };
        let gutter = Vec2::splat(GUTTER * zoom(self.body.size()));
        let pitch = (self.body.size() + gutter) / vec2(cols as f32, rows as f32);
        let corner = self.body.min + pitch * vec2((place % cols) as f32, (place / cols) as f32);
        Rect::from_min_size(corner, pitch - gutter)
    }

    /// A page for each of `entries`, side by side.
    pub fn of(self, entries: Vec<Entry<'_>>) -> Drawing<'_> {
        let size = self.paper.points();
        drawing(size * vec2(entries.len() as f32, 1.0), move |canvas| {
            for (column, entry) in entries.iter().enumerate() {
                entry.draw(canvas, self.body.translate(vec2(column as f32 * size.x, 0.0)), 0.3);
            }
        })
    }

    /// The mazes of `entries` side by side, as large as on this page, with nothing around them.
    pub fn bare(self, entries: Vec<Entry<'_>>) -> Drawing<'_> {
        let point = zoom(self.body.size());
        let size =
            entries.first().map_or(Vec2::ZERO, |it| it.plan.size_in(self.body.size(), point));
        let margin = Vec2::splat(BARE_MARGIN * point.max(1.0));
        let pitch = size + 2.0 * margin;
        drawing(pitch * vec2(entries.len() as f32, 1.0), move |canvas| {
            for (column, entry) in entries.iter().enumerate() {
                let room = Rect::from_min_size(pos2(column as f32 * pitch.x, 0.0) + margin, size);
                let frame = Frame { room, sink: 0.0, point, line_weight: entry.line_weight };
                entry.plan.draw(canvas, frame, entry.is_key);
            }
        })
    }
}

/// The most rows and columns that a room holds under its heading, with cells of this size.
fn capacity(room: Vec2, cell: f32) -> [usize; 2] {
    [room.y - HEADING_HEIGHT * zoom(room).min(1.0), room.x].map(|length| (length / cell) as usize)
}

/// White paper of `size`.
pub(super) fn drawing<'a>(size: Vec2, paint: impl Fn(&mut dyn Canvas) + 'a) -> Drawing<'a> {
    Drawing { size, paper: WHITE, pixels: FINE, points: Some(1.0), paint: Box::new(paint) }
}
