use eframe::egui::{Color32, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::guides::paint_outline;
use super::paint_end;
use super::walls::Walls;
use crate::app::look::{Skin, color};
use crate::maze::{Area, End, Maze, Pos, Size};
use crate::picture::{Projection, Spot, Tiling};

/// The longer side, in points.
const SIDE: f32 = 104.0;
/// More ends than this would hide the maze. None is marked then, rather than some.
const MOST_ENDS: usize = 16;

/// The whole maze in a corner, with a frame around the part in view.
#[derive(Default)]
pub struct Minimap {
    walls: Walls,
}

impl Minimap {
    /// Paints the minimap if the maze does not fit, and gives its place.
    pub fn ui(&mut self, ui: &Ui, projection: Projection, maze: &Maze) -> Option<Rect> {
        let (size, viewport, skin) = (maze.size(), projection.viewport, Skin::of(ui));
        let side = SIDE.min(viewport.size().min_elem() * 0.3);
        if projection.shows_all() || side < 30.0 {
            return None;
        }
        let cells = vec2(size.cols() as f32, size.rows() as f32);
        let extent = (cells * side / cells.max_elem()).max(Vec2::splat(10.0));
        let rect = Rect::from_min_size(viewport.max - extent - Vec2::splat(10.0), extent);
        let place = |area: Area| {
            let at =
                |row: usize, col: usize| rect.lerp_inside(vec2(col as f32, row as f32) / cells);
            Rect::from_min_max(
                at(area.rows().start, area.cols().start),
                at(area.rows().end, area.cols().end),
            )
        };
        let painter = ui.painter_at(rect.expand(5.0));
        painter.rect(
            rect.expand(4.0),
            5,
            skin.card,
            Stroke::new(1.0, skin.faint),
            StrokeKind::Inside,
        );
        painter.rect_filled(rect, 0, color(skin.palette.floor));
        let block = ((2.0 * cells.max_elem() / SIDE).ceil() as usize).next_power_of_two();
        self.walls.follow(ui.ctx(), maze, Tiling { area: size.area(), block }, skin.palette);
        self.walls.paint(&painter, place, Color32::from_white_alpha(170));
        for end in End::BOTH {
            let middle = |pos: Pos| place(Area::spanning(pos, pos)).center();
            maze.ends(end)
                .take(if maze.end_count() <= MOST_ENDS { MOST_ENDS } else { 0 })
                .for_each(|pos| paint_end(&painter, middle(pos), 3.0, end, skin));
        }
        paint_outline(
            &painter,
            place(projection.visible()),
            1.5,
            skin.palette.hues[0].accent,
            skin,
        );
        Some(rect)
    }
}

/// The place in the maze that `at` points to on a minimap.
pub fn spot_at(minimap: Rect, size: Size, at: Pos2) -> Spot {
    let share = (minimap.clamp(at) - minimap.min) / minimap.size();
    Spot { x: f64::from(share.x) * size.cols() as f64, y: f64::from(share.y) * size.rows() as f64 }
}
