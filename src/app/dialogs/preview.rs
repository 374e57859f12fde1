//! Small pictures in dialogs.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use eframe::egui::{
    Align, Align2, Color32, ColorImage, Layout, Pos2, Rect, ScrollArea, Sense, StrokeKind,
    TextureHandle, TextureOptions, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::frame::body_height;
use crate::app::canvas::paint_end;
use crate::app::look::{Line, Skin, color, image, problem, progress_bar, regular};
use crate::maze::{End, Maze, Pos, Size};
use crate::picture::{Palette, Raster, Tiling};

/// Ends that are closer than this share of the picture get one badge between them.
const BADGES_ACROSS: usize = 40;
/// The side of a cell, in points, from which there are grid lines.
const GRID_FROM: f32 = 12.0;
/// The width of the settings beside a preview.
const FORM: f32 = 270.0;
const CAPTION_LINE: f32 = 18.0;

/// Pixels that become a texture when first painted, so that another thread can make them.
pub struct Still {
    pixels: Arc<ColorImage>,
    filter: TextureOptions,
    texture: OnceLock<TextureHandle>,
}

impl Still {
    pub fn new(pixels: ColorImage, filter: TextureOptions) -> Self {
        Self { pixels: pixels.into(), filter, texture: OnceLock::new() }
    }

    /// The largest rectangle of its shape in the middle of `room`.
    pub fn fit(&self, room: Rect) -> Rect {
        let size = vec2(self.pixels.width() as f32, self.pixels.height() as f32);
        let mut scale = (room.size() / size).min_elem();
        if self.filter == TextureOptions::NEAREST && scale >= 2.0 {
            scale = scale.floor().min(36.0);
        }
        let size = (size * scale).max(Vec2::splat(1.0));
        Rect::from_min_size((room.center() - size / 2.0).round(), size)
    }

    pub fn paint(&self, ui: &Ui, rect: Rect) {
        let texture = self
            .texture
            .get_or_init(|| ui.ctx().load_texture("preview", self.pixels.clone(), self.filter));
        ui.painter().image(
            texture.id(),
            rect,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
    }
}

pub struct Thumbnail {
    walls: Still,
    size: Size,
    ends: Vec<(End, Pos)>,
}

impl Thumbnail {
    /// A picture of `maze` with at most `side` pixels along each side.
    pub fn new(maze: &Maze, side: usize, palette: &Palette) -> Self {
        let size = maze.size();
        let tiling =
            Tiling { area: size.area(), block: size.rows().max(size.cols()).div_ceil(side) };
        let filter = if size.rows().max(size.cols()) * 2 <= side {
            TextureOptions::NEAREST
        } else {
            TextureOptions::LINEAR
        };
        let pitch = size.rows().max(size.cols()).div_ceil(BADGES_ACROSS);
        let mut taken = HashSet::new();
        let ends = End::BOTH
            .into_iter()
            .flat_map(|end| maze.ends(end).map(move |pos| (end, pos)))
            .filter(|&(end, pos)| taken.insert((end, pos.row / pitch, pos.col / pitch)));
        Self {
            walls: Still::new(image(Raster::walls(maze, tiling, palette)), filter),
            size,
            ends: ends.collect(),
        }
    }

    pub fn paint(&self, ui: &Ui, room: Rect) {
        let (skin, rect) = (Skin::of(ui), self.walls.fit(room));
        ui.painter().rect(rect, 0, color(skin.palette.floor), skin.outline(), StrokeKind::Outside);
        self.walls.paint(ui, rect);
        let cell = rect.size() / vec2(self.size.cols() as f32, self.size.rows() as f32);
        if cell.x >= GRID_FROM {
            let (painter, line) = (ui.painter(), (1.0, skin.ink.gamma_multiply(0.09)));
            (1..self.size.rows()).for_each(|row| {
                _ = painter.hline(rect.x_range(), rect.top() + cell.y * row as f32, line)
            });
            (1..self.size.cols()).for_each(|col| {
                _ = painter.vline(rect.left() + cell.x * col as f32, rect.y_range(), line)
            });
        }
        for &(end, pos) in &self.ends {
            let middle = rect.min + cell * vec2(pos.col as f32 + 0.5, pos.row as f32 + 0.5);
            paint_end(ui.painter(), middle, (cell.x * 0.42).max(4.0), end, skin);
        }
    }
}

/// The room for a preview.
pub struct Well(Rect);

impl Well {
    /// Lays out `form` on the left, and the room for a preview of at most `height` on the right.
    pub fn beside(ui: &mut Ui, height: f32, form: impl FnOnce(&mut Ui)) -> Self {
        let (whole, _) = ui.allocate_exact_size(
            vec2(ui.available_width(), height.min(body_height(ui))),
            Sense::hover(),
        );
        let left =
            &mut ui.new_child(UiBuilder::new().max_rect(whole.with_max_x(whole.left() + FORM)));
        ScrollArea::vertical().auto_shrink(false).show(left, form);
        let well = whole.with_min_x((whole.left() + FORM + 12.0).min(whole.right()));
        ui.painter().rect_filled(well, 8, Skin::of(ui).well);
        Self(well)
    }

    pub fn picture(&self) -> Rect {
        self.picture_above(1)
    }

    /// The room for a picture that has `lines` of caption.
    pub fn picture_above(&self, lines: u8) -> Rect {
        let inner = self.0.shrink(12.0);
        inner.with_max_y(inner.bottom() - 2.0 - f32::from(lines) * CAPTION_LINE)
    }

    pub fn caption(&self, ui: &mut Ui, text: impl Into<String>) {
        self.caption_at(ui, 0, text);
    }

    /// A line of caption that has `lines_below` it.
    pub fn caption_at(&self, ui: &mut Ui, lines_below: u8, text: impl Into<String>) {
        let lift = 8.0 + f32::from(lines_below) * CAPTION_LINE;
        let line = Line::within(ui, text, regular(12.0), Skin::of(ui).faint, self.0.width() - 16.0);
        line.show(ui, Align2::CENTER_BOTTOM, self.0.center_bottom() - vec2(0.0, lift));
    }

    pub fn progress(&self, ui: &mut Ui, fraction: f32) {
        let rect = Rect::from_center_size(
            self.0.center_bottom() - vec2(0.0, 15.0),
            vec2(self.0.width() * 0.5, 6.0),
        );
        progress_bar(&mut ui.new_child(UiBuilder::new().max_rect(rect)), fraction);
    }

    pub fn problem(&self, ui: &mut Ui, cause: impl ToString) {
        let rect = self.0.shrink(20.0).with_min_y(self.0.center().y - 40.0);
        problem(
            &mut ui
                .new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center))),
            cause,
        );
    }
}
