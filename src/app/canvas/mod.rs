//! The maze on screen. Its cost follows the pixels in view, not the cells in the maze.

mod camera;
mod cursor;
mod guides;
mod layer;
mod minimap;
mod pointer;
mod shapes;
mod textures;
mod walls;

pub use camera::Camera;
pub use cursor::{CURSOR_KEYS, steer_cursor};
pub use pointer::{POINTER_GESTURES, Pointer, Surface};
pub use shapes::{EguiCanvas, Hotspot, Kind};

use eframe::egui::{Painter, Pos2, Rect, Role, Sense, Ui, WidgetInfo};

use self::guides::Guides;
use self::minimap::Minimap;
use self::textures::Textures;
use super::look::Skin;
use super::tour::Stop;
use super::workspace::Workspace;
use crate::maze::End;
use crate::picture::symbols::{self, EndColors};
use crate::picture::{Side, Stage, View};

/// What is kept between frames to paint the panes.
#[derive(Default)]
pub struct Canvas {
    textures: Textures,
    guides: Guides,
    minimap: Minimap,
    /// Where the maze was last painted, for the pointer to act on.
    pub surfaces: Vec<Surface>,
}

impl Canvas {
    /// Paints `view` into `room`, with the guides of the editor over it.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        view: &View,
        workspace: &mut Workspace,
    ) -> Vec<Hotspot> {
        let (stage, skin) = (Stage::filling(view, room), Skin::of(ui));
        workspace.tab.view.show_in(ui, &stage, view);
        let places = workspace.tab.view.places(&stage);
        let mut canvas = EguiCanvas::with_textures(ui.painter(), &mut self.textures);
        stage.paint(&mut canvas, view, &places);
        let hotspots = canvas.hotspots;
        self.textures.sweep();
        let aimed = pointer::aimed(ui.ctx(), &places, workspace);

        for ((pane, side), &projection) in view.panes.iter().zip(Side::BOTH).zip(&places) {
            if projection.viewport.size().min_elem() < 8.0 {
                continue;
            }
            let side = pane.lanes().first().map_or(side, |lane| lane.side);
            // Screen readers and tests find the maze by this name; `Pointer` reads the events.
            let response =
                ui.interact(projection.outer(), ui.scope_id().with(side), Sense::hover());
            response.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Canvas,
                    true,
                    [say!(pane_left_maze), say!(pane_right_maze)][side],
                )
            });
            let shown = response.rect.intersect(projection.viewport);
            Stop::Draw.lies_at(ui, shown.with_max_y(shown.bottom() - 12.0));
            let painter = ui.painter_at(projection.viewport);
            self.guides.paint_washes(&painter, projection, aimed, workspace, skin);
            guides::paint_marks(&painter, projection, aimed, workspace, skin);
            let minimap = self.minimap.ui(ui, projection, &view.maze);
            self.surfaces.push(Surface { side, projection, minimap });
        }
        hotspots
    }
}

/// Paints a start's disc or a goal's diamond.
pub fn paint_end(painter: &Painter, middle: Pos2, radius: f32, end: End, skin: &Skin) {
    symbols::end(
        &mut EguiCanvas::new(painter),
        end,
        middle,
        radius / 0.42,
        EndColors::of(end, skin.palette),
    );
}
