//! What a picture is drawn on. Lengths are pixels, and shapes are SVG elements.

use crate::maze::{Pos, Size};
use crate::picture::{Color, Raster};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

/// Writes `x y`, as in the data of a path.
impl std::fmt::Display for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let short = |length: f32| (length * 100.0).round() / 100.0;
        write!(f, "{} {}", short(self.x), short(self.y))
    }
}

/// The size of a picture, in whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Extent {
    pub width: usize,
    pub height: usize,
}

/// Where the cells of a maze lie.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub corner: Point,
    pub cell: f32,
}

impl Grid {
    pub fn middle(self, pos: Pos) -> Point {
        self.corner.moved((pos.col as f32 + 0.5) * self.cell, (pos.row as f32 + 0.5) * self.cell)
    }

    /// The lines around and between the cells, as path data, each moved back by `nudge`.
    pub fn lines(self, size: Size, nudge: f32) -> impl Iterator<Item = String> {
        let Self { corner, cell } = self;
        let (width, height) = (size.cols() as f32 * cell, size.rows() as f32 * cell);
        let at = move |line: usize| (line as f32 * cell - nudge).max(nudge);
        let across = move |row| format!("M{}h{width}", corner.moved(0.0, at(row)));
        let down = move |col| format!("M{}v{height}", corner.moved(at(col), 0.0));
        (0..=size.rows()).map(across).chain((0..=size.cols()).map(down))
    }
}

/// How text is set.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Type {
    pub size: f32,
    pub color: Color,
    pub bold: bool,
}

/// Which part of a line of text stands at its position.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

impl Type {
    /// The width of a digit, as a share of the size.
    pub const DIGIT_WIDTH: f32 = 0.62;
    /// From the middle of a digit or a capital down to the baseline, as a share of the size.
    const HALF_HEIGHT: f32 = 0.364;

    pub const fn regular(size: f32, color: Color) -> Self {
        Self { size, color, bold: false }
    }

    pub const fn bold(size: f32, color: Color) -> Self {
        Self { size, color, bold: true }
    }

    /// One line of text, with the middle of its capitals at the height of `at`.
    pub fn text(self, text: &str, at: Point, anchor: Anchor) -> String {
        let anchor = ["start", "middle", "end"][anchor as usize];
        let weight = if self.bold { r#" font-weight="600""# } else { "" };
        let Self { size, color, .. } = self;
        let (x, y) = (at.x, at.y + size * Self::HALF_HEIGHT);
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        format!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{color}" text-anchor="{anchor}"{weight}>{text}</text>"#
        )
    }
}

/// Whatever is drawn later lies on top.
pub(super) trait Canvas {
    /// Opaque pixels, each `scale` wide, from a `corner` that lies on whole pixels.
    fn raster(&mut self, raster: &Raster, corner: Point, scale: usize);

    /// Any SVG elements.
    fn shapes(&mut self, svg: &str);

    /// A small symbol that is drawn often. It reaches no more than `radius` from the origin.
    fn stamp(&mut self, svg: &str, radius: f32, middle: Point);

    /// Digits, which are drawn often.
    fn number(&mut self, digits: &str, style: Type, middle: Point);

    /// Strokes lines or fills outlines that do not depend on each other. They go in batches,
    /// because the time to draw one path grows faster than its length.
    fn paths(&mut self, attributes: &str, parts: &mut dyn Iterator<Item = String>) {
        loop {
            let data: String = parts.take(2000).collect();
            if data.is_empty() {
                return;
            }
            self.shapes(&format!(r#"<path {attributes} d="{data}"/>"#));
        }
    }
}

/// The attributes of a line with round ends and corners.
pub(super) fn pen(color: Color, width: f32) -> String {
    format!(
        r#"fill="none" stroke="{color}" stroke-width="{width:.2}" stroke-linecap="round" stroke-linejoin="round""#
    )
}

/// A whole SVG document. `printed` is its size on paper, if that is fixed.
pub(super) fn document(extent: Extent, printed: Option<Point>, body: &str) -> String {
    let Extent { width, height } = extent;
    let size = match printed {
        Some(Point { x, y }) => format!(r#"width="{x:.2}pt" height="{y:.2}pt""#),
        None => format!(r#"width="{width}" height="{height}""#),
    };
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {size} viewBox="0 0 {width} {height}" font-family="Inter, Arial, sans-serif">
{body}</svg>
"#
    )
}
