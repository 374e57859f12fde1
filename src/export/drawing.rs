use emath::Vec2;

use crate::picture::{Canvas, Color};

type Paint<'a> = dyn Fn(&mut dyn Canvas) + 'a;

/// Something that any format can draw: one picture, or one page.
pub(super) struct Drawing<'a> {
    pub size: Vec2,
    pub paper: Color,
    /// The pixels in each unit of its lengths.
    pub pixels: f32,
    /// The printer's points in each unit, if it has a size on paper.
    pub points: Option<f32>,
    pub paint: Box<Paint<'a>>,
}

impl Drawing<'_> {
    /// Its width and height in pixels.
    pub fn extent(&self) -> [usize; 2] {
        [self.size.x, self.size.y].map(|side| ((side * self.pixels).round() as usize).max(1))
    }
}
