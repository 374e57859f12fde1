//! What the painter asks of the window and of each file format: to draw plain shapes.

use emath::{Align, Pos2, Rect, Vec2};

use super::{Color, Palette, Projection, Segment, Side, Tiles, Trail, Type, segments};
use crate::maze::Pos;

/// The ink and the width of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    /// Its width.
    pub width: f32,
    /// Its ink.
    pub color: Color,
}

impl Pen {
    /// A pen of this width and ink.
    pub const fn new(width: f32, color: Color) -> Self {
        Self { width, color }
    }
}

/// Something to draw. What is drawn later lies on top.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the fields are described with their variants")]
pub enum Shape<'a> {
    /// Filled rectangles whose corners have `radius`. A square with half its side is a disc.
    Blocks { rects: &'a [Rect], radius: f32, fill: Color },
    /// A line along the edge of such a rectangle.
    Frame { rect: Rect, radius: f32, pen: Pen },
    /// A filled convex polygon.
    Polygon { corners: &'a [Pos2], fill: Color },
    /// Straight lines with round ends.
    Lines { lines: &'a [[Pos2; 2]], pen: Pen },
    /// One line of text. The middle of its capitals is at the height of `at`, and `align` says
    /// whether it begins there, is centred there or ends there.
    Text { text: &'a str, at: Pos2, align: Align, style: Type },
}

/// What a part of the picture means, for the pointer and for screen readers.
#[derive(Clone, Copy, Debug)]
pub enum Meaning<'a> {
    /// A line of text, and whether it is shown cut short.
    Words(&'a str, bool),
    /// The title of a search.
    Title(Side),
    /// A cell in a search's queue or stack, and its place there from 1.
    Entry(Side, Pos, usize),
    /// A line of pseudocode, and whether it is lit.
    Code(&'a str, bool),
}

/// Where a [`View`](super::View) is painted.
pub trait Canvas {
    /// Draws `shape`.
    fn draw(&mut self, shape: Shape);

    /// Draws the floor of the maze in the pane numbered `pane`, and `layers` over it.
    fn tiles(
        &mut self,
        pane: usize,
        layers: &[Tiles],
        palette: &'static Palette,
        place: Projection,
    );

    /// The straight stretches of `trail` that are in view. A long trail takes time to follow, so a
    /// window may answer with those of a moment ago.
    fn follow(&mut self, _pane: usize, trail: &Trail, place: Projection) -> Vec<Segment> {
        segments(trail.cells(), place.visible())
    }

    /// Keeps what is drawn from now on within `bounds`. A file of the whole maze has no need to.
    fn clip(&mut self, _bounds: Rect) {}

    /// Learns what `rect` means.
    fn explain(&mut self, _rect: Rect, _meaning: Meaning) {}
}

/// Short ways to draw the commonest shapes.
impl dyn Canvas + '_ {
    /// One filled rectangle.
    pub fn block(&mut self, rect: Rect, radius: f32, fill: Color) {
        self.draw(Shape::Blocks { rects: &[rect], radius, fill });
    }

    /// A filled circle.
    pub fn disc(&mut self, middle: Pos2, radius: f32, fill: Color) {
        self.block(Rect::from_center_size(middle, Vec2::splat(2.0 * radius)), radius, fill);
    }

    /// A line along the edge of `rect`.
    pub fn frame(&mut self, rect: Rect, radius: f32, pen: Pen) {
        self.draw(Shape::Frame { rect, radius, pen });
    }

    /// Text that is known to fit, and that says nothing by itself.
    pub fn text(&mut self, text: &str, at: Pos2, align: Align, style: Type) {
        self.draw(Shape::Text { text, at, align, style });
    }

    /// Words that are made to fit `width`. It gives the place that they take.
    pub fn words(&mut self, text: &str, at: Pos2, align: Align, style: Type, width: f32) -> Rect {
        let (shown, style) = style.fit(text, width);
        let size = Vec2::new(style.width(&shown), 1.3 * style.size);
        let rect = Rect::from_min_size(at - size * Vec2::new(align.to_factor(), 0.5), size);
        if !text.is_empty() {
            self.text(&shown, at, align, style);
            self.explain(rect, Meaning::Words(text, shown != text));
        }
        rect
    }
}
