//! What is painted over the maze to guide the user: previews, the selection and pointers.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke};

use super::layer::{Layer, Request};
use super::shapes::EguiCanvas;
use crate::app::derived::{Pace, SMALL_MAZE};
use crate::app::look::Skin;
use crate::app::workspace::Workspace;
use crate::edit::{Mirror, Operation, Tool};
use crate::maze::{Area, Maze, Pos};
use crate::picture::{Color, Pen, Projection, Raster, Tiling, symbols};
use crate::progress::Progress;

#[derive(Clone, PartialEq)]
struct Flood {
    maze: Maze,
    seed: Pos,
    mirror: Mirror,
    ink: Color,
}

#[derive(Default)]
pub struct Guides {
    flood: Layer<Flood>,
}

impl Guides {
    /// Tints the cells that a fill would change.
    pub fn paint_washes(
        &mut self,
        painter: &Painter,
        projection: Projection,
        aimed: Option<Pos>,
        workspace: &Workspace,
        skin: &Skin,
    ) {
        let (maze, toolbox) = (workspace.tab.editor.maze(), workspace.tab.editor.toolbox);
        let Some(seed) = aimed.filter(|_| {
            toolbox.tool == Tool::Fill
                && workspace.can_edit()
                && !workspace.tab.editor.is_mid_gesture()
        }) else {
            return self.flood.clear();
        };
        let input = Flood {
            maze: maze.clone(),
            seed,
            mirror: toolbox.mirror,
            ink: skin.palette.faint_ink.faded(0.6),
        };
        let pace = if maze.size().cells() <= SMALL_MAZE { Pace::Now } else { Pace::Rested };
        self.flood.follow(
            painter.ctx(),
            Request { input, tiling: projection.tiling },
            pace,
            draw_flood,
        );
        if self.flood.shown().is_some_and(|shown| shown.input.maze == *maze) {
            self.flood.paint_cells(painter, projection, Color32::WHITE);
        }
    }
}

fn draw_flood(&Flood { ref maze, seed, mirror, ink }: &Flood, tiling: Tiling) -> Raster {
    let filled =
        Operation::Fill { seed, erase: false, mirror }.perform(maze, None, &Progress::default());
    let after = filled.as_ref().map_or(maze, |edit| &edit.maze);
    let mut raster = Raster::clear(tiling);
    raster.plot(
        tiling.area.positions().filter(|&pos| maze.get(pos) != after.get(pos)),
        ink,
        ink,
        0,
    );
    raster
}

pub fn paint_outline(painter: &Painter, rect: Rect, width: f32, ink: Color, skin: &Skin) {
    symbols::outline(&mut EguiCanvas::new(painter), rect, Pen::new(width, ink), skin.palette.paper);
}

pub fn paint_marks(
    painter: &Painter,
    projection: Projection,
    aimed: Option<Pos>,
    workspace: &Workspace,
    skin: &Skin,
) {
    let editor = &workspace.tab.editor;
    let bounds = projection.rect(projection.size.area());
    let mirror =
        if editor.toolbox.tool.paints() { editor.toolbox.mirror } else { Mirror::default() };
    for (on, ends) in [
        (mirror.left_right, [bounds.center_top(), bounds.center_bottom()]),
        (mirror.top_bottom, [bounds.left_center(), bounds.right_center()]),
    ] {
        if on {
            paint_dashes(
                painter,
                &ends.map(|end| projection.viewport.expand(8.0).clamp(end)),
                skin,
            );
        }
    }
    if let Some(selection) = editor.selection() {
        let rect = projection.rect(selection.area()).intersect(projection.viewport.expand(8.0));
        painter.rect_filled(rect, 0, skin.accent.gamma_multiply(0.14));
        if rect.is_positive() {
            paint_dashes(
                painter,
                &[
                    rect.left_top(),
                    rect.right_top(),
                    rect.right_bottom(),
                    rect.left_bottom(),
                    rect.left_top(),
                ],
                skin,
            );
        }
    }
    let footprints = match (workspace.tab.listed, workspace.tab.pointed()) {
        (Some(pos), _) => vec![Area::spanning(pos, pos)],
        // An outline would cover the mark of the answer just given.
        (None, _) if workspace.tab.practice.is_some() => Vec::new(),
        (None, Some(pos)) if workspace.presenting => vec![Area::spanning(pos, pos)],
        (None, _) => aimed.map(|pos| editor.footprints(pos.into())).unwrap_or_default(),
    };
    for area in footprints {
        paint_outline(painter, projection.rect(area), 1.5, skin.palette.ink, skin);
    }
    if let Some(cursor) = workspace.tab.cursor {
        paint_outline(painter, projection.cell_rect(cursor), 3.0, skin.palette.goal, skin);
    }
}

fn paint_dashes(painter: &Painter, points: &[Pos2], skin: &Skin) {
    painter.line(points.to_vec(), Stroke::new(2.0, skin.card));
    painter.extend(Shape::dashed_line(points, Stroke::new(2.0, skin.accent), 6.0, 4.0));
}
