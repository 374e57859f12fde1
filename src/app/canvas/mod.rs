//! The maze on screen. Its cost follows the pixels in view, not the cells in the maze.

mod cells;
mod cursor;
mod guides;
mod layer;
mod minimap;
mod overlay;
mod pointer;
mod projection;
mod ribbon;
mod rulers;
mod search_layers;
mod view;
mod walls;

pub use cells::{paint_end, paint_mark};
pub use cursor::{CURSOR_KEYS, steer_cursor};
pub use overlay::Tint;
pub use pointer::{POINTER_GESTURES, Pointer, Surface};
pub use view::View;

use eframe::egui::{Color32, Rect, Role, Sense, Ui, WidgetInfo};

use self::guides::Guides;
use self::minimap::Minimap;
use self::overlay::{Overlay, OverlayLayers};
use self::search_layers::SearchLayers;
use self::walls::Walls;
use super::look::{Skin, color};
use super::workspace::Workspace;
use crate::picture::Side;

/// What is kept between frames to paint both panes.
#[derive(Default)]
pub struct Canvas {
    walls: Walls,
    searches: [SearchLayers; 2],
    overlays: [OverlayLayers; 2],
    guides: Guides,
    minimap: Minimap,
    /// Where the maze was last painted, for the pointer to act on.
    pub surfaces: Vec<Surface>,
}

impl Canvas {
    /// Paints the maze with the search on `side`, and rulers, into `rect`. Returns whether the
    /// cells are large enough for their numbers.
    pub fn ui(&mut self, ui: &mut Ui, rect: Rect, side: Side, workspace: &mut Workspace) -> bool {
        let size = workspace.tab.editor.maze().size();
        let viewport = rulers::inside(rect, size);
        if viewport.width() < 8.0 || viewport.height() < 8.0 {
            return false;
        }
        let projection = workspace.tab.view.project(ui, viewport, size);
        let workspace = &*workspace;
        let (maze, skin) = (workspace.tab.editor.maze(), Skin::of(ui));
        let painter = ui.painter_at(viewport);
        // Screen readers and tests find the maze by this name; `Pointer` reads the events.
        let response =
            ui.interact(projection.rect(size.area()), ui.scope_id().with(side), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Canvas, true, ["Left maze", "Right maze"][side])
        });

        painter.rect_filled(projection.rect(projection.visible()), 0, color(skin.palette.floor));
        let scene = workspace.scene(side, skin.palette);
        self.searches[side].paint_visits(&painter, projection, workspace, scene);
        let overlay = Overlay::of(workspace, side);
        self.overlays[side].paint_tints(&painter, projection, overlay.as_ref(), skin);
        cells::paint_grid(&painter, projection, skin);
        self.walls.follow(ui.ctx(), maze, projection.tiling(), skin.palette);
        self.walls.paint(&painter, |area| projection.rect(area), Color32::WHITE);
        self.guides.paint_washes(&painter, projection, workspace, skin);

        cells::paint_outlines(&painter, projection, scene);
        let labels = cells::Labels::fitting(projection, scene, workspace.presenting);
        let mut ribbon = ribbon::Cover::default();
        for shown in workspace.painted_on(side) {
            let scene = workspace.scene(shown, skin.palette);
            ribbon.add(
                self.searches[shown].paint_paths(&painter, projection, workspace, scene, labels),
            );
        }
        if let Some(overlay) = &overlay {
            self.overlays[side].paint_marks(&painter, projection, overlay, skin);
        }
        cells::paint_contents(&painter, projection, maze, scene, labels, &ribbon, skin);

        cells::paint_ends(&painter, projection, maze, skin);
        guides::paint_marks(&painter, projection, workspace, side, skin);
        rulers::paint(ui, rect, projection, workspace);

        let minimap = self.minimap.ui(ui, projection, maze);
        self.surfaces.push(Surface { side, projection, minimap });
        labels.are_legible()
    }
}
