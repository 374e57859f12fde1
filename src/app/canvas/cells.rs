//! What is painted cell by cell, once cells are large enough to hold anything.

use eframe::egui::{Align2, CornerRadius, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use super::projection::Projection;
use super::ribbon::Cover;
use crate::app::look::{Icon, Skin, bold, color, regular};
use crate::maze::{End, Maze, Pos};
use crate::picture::{Mark, Scene, Side};

/// The side of a cell, in points, from which it has a grid line, an outline and a mark.
pub const MARKS_FROM: f32 = 9.0;
const COSTS_FROM: f32 = 14.0;
const SMALLEST_FONT: f32 = 8.0;
/// A digit's width as a share of the font's size.
const DIGIT_WIDTH: f32 = 0.62;
/// From afar, no more starts or goals than this are marked.
const MOST_FAR_ENDS: usize = 200;

/// The size of the numbers in the cells.
#[derive(Clone, Copy)]
pub struct Labels {
    /// `None` if they would not be legible.
    font_size: Option<f32>,
    /// How many fit in a cell. A longer number gives way to a dot.
    characters: f32,
}

impl Labels {
    pub fn fitting(projection: Projection, scene: Option<Scene>, enlarged: bool) -> Self {
        let labelled =
            scene.filter(|scene| scene.layers.numbers != crate::picture::Numbers::Hidden);
        let characters = labelled.map_or(0, |scene| scene.longest_label()) as f32;
        let cell = projection.cell();
        let liked = (cell * if enlarged { 0.56 } else { 0.4 }).max(9.5).min(cell * 0.62);
        let room = cell * 0.82 / DIGIT_WIDTH;
        let size = (room / characters.max(1.0)).max(SMALLEST_FONT).min(liked).floor();
        let fit = (room / size).floor().min(characters);
        // A few short numbers among many that are left out would only distract.
        let is_legible = size >= SMALLEST_FONT && fit >= (characters - 1.0).max(1.0);
        Self { font_size: is_legible.then_some(size), characters: fit }
    }

    pub fn are_legible(self) -> bool {
        self.font_size.is_some()
    }

    /// The width of a route that has room for them.
    pub fn ribbon_width(self, projection: Projection) -> f32 {
        let text = self.font_size.map_or(0.0, |size| size * DIGIT_WIDTH * self.characters + 4.0);
        (projection.cell() * 0.6).max(text).min(projection.cell())
    }
}

pub fn paint_grid(painter: &Painter, projection: Projection, skin: &Skin) {
    let visible = projection.visible();
    let bounds = projection.rect(visible);
    let line = Stroke::new(1.0 / painter.pixels_per_point(), skin.ink.gamma_multiply(0.09));
    if projection.cell() >= MARKS_FROM {
        for row in visible.rows() {
            painter.hline(bounds.x_range(), projection.cell_rect(Pos::new(row, 0)).top(), line);
        }
        for col in visible.cols() {
            painter.vline(projection.cell_rect(Pos::new(0, col)).left(), bounds.y_range(), line);
        }
    }
    painter.rect_stroke(bounds, 0, Stroke::new(1.0, skin.border), StrokeKind::Outside);
}

/// Outlines the cells that wait their turn.
pub fn paint_outlines(painter: &Painter, projection: Projection, scene: Option<Scene>) {
    let Some(scene) = scene.filter(|_| projection.cell() >= MARKS_FROM) else { return };
    let cell = projection.cell();
    let stroke = Stroke::new((cell / 16.0).clamp(1.0, 3.5), color(scene.hue().accent));
    for pos in projection.visible().positions().filter(|&pos| scene.is_outlined(pos)) {
        painter.rect_stroke(
            projection.cell_rect(pos).shrink(cell / 24.0),
            cell / 6.0,
            stroke,
            StrokeKind::Inside,
        );
    }
}

/// Paints numbers, marks, parent arrows and the digits of terrain.
pub fn paint_contents(
    painter: &Painter,
    projection: Projection,
    maze: &Maze,
    scene: Option<Scene>,
    labels: Labels,
    ribbon: &Cover,
    skin: &Skin,
) {
    let cell = projection.cell();
    if cell < MARKS_FROM {
        return;
    }
    for pos in projection.visible().positions() {
        let Some(content) = maze.get(pos).filter(|content| !content.is_wall()) else { continue };
        let (rect, on_ribbon) = (projection.cell_rect(pos), ribbon.contains(pos));
        let ink = if on_ribbon { skin.on_accent } else { skin.ink };
        let arrow = scene.and_then(|scene| scene.arrow(pos));
        let mark = scene.and_then(|scene| match scene.mark(pos, labels.are_legible()) {
            Some(Mark::Label(text)) if text.len() as f32 > labels.characters + 0.5 => {
                scene.mark(pos, false)
            }
            mark => mark,
        });
        let has_label = matches!(mark, Some(Mark::Label(_)));
        match (mark, labels.font_size) {
            (Some(Mark::Label(text)), Some(size)) => {
                let font = if on_ribbon { bold(size) } else { regular(size) };
                painter.text(rect.center(), Align2::CENTER_CENTER, text, font, ink);
            }
            (Some(mark), _) if !on_ribbon && arrow.is_none() => {
                paint_mark(painter, rect.center(), cell, &mark, skin)
            }
            _ => {}
        }
        match arrow {
            Some(way) if has_label => {
                let edge =
                    rect.center() + vec2(way.right() as f32, way.down() as f32) * cell * 0.44;
                Icon::Chevron(way).paint(painter, edge, cell * 0.34, ink);
            }
            Some(way) => Icon::Arrow(way).paint(painter, rect.center(), cell * 0.55, ink),
            None => {}
        }
        if content.cost() > 1 && cell >= COSTS_FROM {
            // A tag of its own keeps the cost readable on any layer.
            let tag = Rect::from_min_size(
                rect.min,
                vec2(0.27, 0.33) * cell.max(if cell < 20.0 { 24.5 } else { 28.0 }),
            );
            let corners = CornerRadius { se: (cell / 10.0) as u8, ..Default::default() };
            painter.rect_filled(tag, corners, color(skin.palette.terrain));
            painter.text(
                tag.center(),
                Align2::CENTER_CENTER,
                content.symbol(),
                bold((tag.height() * 0.88).floor()),
                skin.on_accent,
            );
        }
    }
}

/// Paints a mark that is no label, in a cell of side `cell`.
pub fn paint_mark(painter: &Painter, middle: Pos2, cell: f32, mark: &Mark, skin: &Skin) {
    let ink = skin.ink.gamma_multiply(0.6);
    match mark {
        Mark::Dot => _ = painter.circle_filled(middle, (cell * 0.07).max(1.0), ink),
        Mark::Only(Side::Left) => {
            _ = painter.circle_stroke(middle, cell * 0.17, Stroke::new((cell / 20.0).max(1.0), ink))
        }
        Mark::Only(Side::Right) => Icon::Close.paint(painter, middle, cell * 0.52, ink),
        Mark::Label(_) => {}
    }
}

/// Paints the starts as discs and the goals as diamonds, never too small to see.
pub fn paint_ends(painter: &Painter, projection: Projection, maze: &Maze, skin: &Skin) {
    let (visible, radius) = (projection.visible(), (projection.cell() * 0.42).max(7.5));
    let is_in_view = |pos: &Pos| projection.viewport.expand(2.0).contains(projection.middle(*pos));
    // Far off, an end on the border is larger than its cell and may reach into the margin.
    let painter = painter
        .ctx()
        .layer_painter(painter.layer_id())
        .with_clip_rect(projection.viewport.expand(6.0));
    for end in End::BOTH {
        let shown: Vec<Pos> = if projection.cell() >= MARKS_FROM {
            visible.positions().filter(|&pos| maze.get(pos) == Some(end.cell())).collect()
        } else {
            maze.ends(end)
                .take(100 * MOST_FAR_ENDS)
                .filter(is_in_view)
                .take(MOST_FAR_ENDS)
                .collect()
        };
        for pos in shown {
            paint_end(&painter, projection.middle(pos), radius, end, skin);
        }
    }
}

pub fn paint_end(painter: &Painter, middle: Pos2, radius: f32, end: End, skin: &Skin) {
    let rim = Stroke::new((radius / 8.0).max(1.0), skin.card);
    match end {
        End::Start => _ = painter.circle(middle, radius, color(skin.palette.start), rim),
        End::Goal => {
            let corners = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)];
            let points = corners.map(|corner| middle + corner * radius * 1.26).to_vec();
            painter.add(Shape::convex_polygon(points, color(skin.palette.goal), rim));
        }
    }

    if radius >= 7.0 {
        painter.text(
            middle,
            Align2::CENTER_CENTER,
            end.cell().symbol(),
            bold((radius * 1.05).max(9.0).floor()),
            skin.on_accent,
        );
    }
}
