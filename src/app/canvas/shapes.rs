//! The canvas that hands the painter's shapes to egui.

use eframe::egui::{self, Align, Align2, Color32, Painter, Rect, Stroke, StrokeKind};

use super::textures::Textures;
use crate::app::look::{bold, color, regular};
use crate::maze::Pos;
use crate::picture::font::Weight;
use crate::picture::{
    Canvas, Meaning, Palette, Pen, Projection, Segment, Shape, Side, Tiles, Trail,
};

/// A part of the picture that the pointer or a screen reader can find.
pub struct Hotspot {
    pub rect: Rect,
    pub kind: Kind,
}

/// A [`Meaning`] that owns its text.
pub enum Kind {
    Words { text: String, is_cut_short: bool },
    Title(Side),
    Entry { side: Side, pos: Pos, place: usize },
    Code { text: String, is_lit: bool },
}

pub struct EguiCanvas<'a> {
    whole: &'a Painter,
    painter: Painter,
    textures: Option<&'a mut Textures>,
    pub hotspots: Vec<Hotspot>,
}

impl<'a> EguiCanvas<'a> {
    /// A canvas for shapes alone.
    pub fn new(painter: &'a Painter) -> Self {
        Self { whole: painter, painter: painter.clone(), textures: None, hotspots: Vec::new() }
    }

    /// A canvas for whole views.
    pub fn with_textures(painter: &'a Painter, textures: &'a mut Textures) -> Self {
        Self { textures: Some(textures), ..Self::new(painter) }
    }

    fn block(&self, rect: Rect, radius: f32, fill: Color32) {
        // egui's corners have whole radii, which would make small discs lumpy.
        if (rect.size() - egui::Vec2::splat(2.0 * radius)).length() < 0.01 {
            self.painter.circle_filled(rect.center(), radius, fill);
        } else {
            self.painter.rect_filled(rect, radius, fill);
        }
    }

    fn line(&self, ends: [egui::Pos2; 2], Pen { width, color: ink }: Pen) {
        if (ends[0].x == ends[1].x || ends[0].y == ends[1].y) && width >= 3.0 {
            return self.block(
                Rect::from_two_pos(ends[0], ends[1]).expand(width / 2.0),
                width / 2.0,
                color(ink),
            );
        }
        self.painter.line_segment(ends, Stroke::new(width, color(ink)));
        for end in ends.into_iter().filter(|_| width >= 2.0) {
            self.painter.circle_filled(end, width / 2.0, color(ink));
        }
    }
}

impl Canvas for EguiCanvas<'_> {
    fn draw(&mut self, shape: Shape) {
        match shape {
            Shape::Blocks { rects, radius, fill } => {
                rects.iter().for_each(|&rect| self.block(rect, radius, color(fill)))
            }
            Shape::Frame { rect, radius, pen } => {
                let stroke = Stroke::new(pen.width, color(pen.color));
                self.painter.rect_stroke(rect, radius, stroke, StrokeKind::Middle);
            }
            Shape::Polygon { corners, fill } => {
                self.painter.add(egui::Shape::convex_polygon(
                    corners.to_vec(),
                    color(fill),
                    Stroke::NONE,
                ));
            }
            Shape::Lines { lines, pen } => lines.iter().for_each(|&ends| self.line(ends, pen)),
            Shape::Text { text, at, align, style } => {
                let font = if style.weight == Weight::Bold { bold } else { regular };
                self.painter.text(
                    at,
                    Align2([align, Align::Center]),
                    text,
                    font(style.size),
                    color(style.color),
                );
            }
        }
    }

    fn tiles(
        &mut self,
        pane: usize,
        layers: &[Tiles],
        palette: &'static Palette,
        place: Projection,
    ) {
        self.painter.rect_filled(place.rect(place.visible()), 0, color(palette.floor));
        if let Some(textures) = &mut self.textures {
            textures.paint(&self.painter, pane, layers, palette, place);
        }
    }

    fn follow(&mut self, pane: usize, trail: &Trail, place: Projection) -> Vec<Segment> {
        let ctx = self.painter.ctx();
        self.textures.as_mut().map(|it| it.follow(ctx, pane, trail, place)).unwrap_or_default()
    }

    fn clip(&mut self, bounds: Rect) {
        self.painter = self.whole.with_clip_rect(bounds);
    }

    fn explain(&mut self, rect: Rect, meaning: Meaning) {
        let kind = match meaning {
            Meaning::Words(text, is_cut_short) => {
                Kind::Words { text: text.to_owned(), is_cut_short }
            }
            Meaning::Title(side) => Kind::Title(side),
            Meaning::Entry(side, pos, place) => Kind::Entry { side, pos, place },
            Meaning::Code(text, is_lit) => Kind::Code { text: text.to_owned(), is_lit },
        };
        self.hotspots.push(Hotspot { rect, kind });
    }
}
