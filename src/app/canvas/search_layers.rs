use eframe::egui::{Color32, Painter};

use super::cells::Labels;
use super::layer::{Layer, Request, pace_for};
use super::projection::Projection;
use super::ribbon::{BAND_FROM, Cover, Path, Ribbon};
use crate::app::derived::HUGE_MAZE;
use crate::app::tab::Page;
use crate::app::workspace::Workspace;
use crate::picture::{Layers, Palette, Raster, Scene, Side};
use crate::search::{Time, Track};

/// How much of an outdated result still shows while the new one is worked out.
const STALE: Color32 = Color32::from_rgba_premultiplied(80, 80, 80, 80);

/// A [`Scene`] that owns its searches, so that it can go to another thread.
#[derive(Clone, PartialEq)]
struct Visits {
    solution: Track,
    against: Option<Track>,
    tick: Time,
    side: Side,
    layers: Layers,
    palette: Palette,
}

/// The colours and paths of one search.
#[derive(Default)]
pub struct SearchLayers {
    visits: Layer<Visits>,
    route: Ribbon<Path>,
    to_pointer: Ribbon<Path>,
}

impl SearchLayers {
    pub fn paint_visits(
        &mut self,
        painter: &Painter,
        projection: Projection,
        workspace: &Workspace,
        scene: Option<Scene>,
    ) {
        if workspace.tab.page != Page::Solver {
            return self.visits.clear();
        }
        let solution = scene.and_then(|scene| workspace.tab.solver.track(scene.side));
        if let Some((scene, solution)) = scene.zip(solution) {
            let Scene { side, layers, .. } = scene;
            let input = Visits {
                solution: solution.clone(),
                against: scene.against.and(workspace.tab.solver.track(side.other()).cloned()),
                tick: workspace.tab.timeline.time(),
                palette: *scene.palette,
                side,
                layers,
            };
            let tiling = projection.tiling();
            let draw = |visits: &Visits, tiling| {
                let &Visits { tick, side, layers, ref palette, .. } = visits;
                let against = visits.against.as_ref().and_then(|other| other.at(tick));
                Raster::visits(
                    &Scene {
                        moment: visits
                            .solution
                            .at(tick)
                            .unwrap_or(visits.solution.solution().end()),
                        against,
                        side,
                        layers,
                        palette,
                    },
                    tiling,
                )
            };
            self.visits.follow(
                painter.ctx(),
                Request { input, tiling },
                pace_for(tiling.area.cells(), projection.size),
                draw,
            );
        }
        let Some(shown) = self.visits.shown().map(|shown| &shown.input.solution) else { return };
        let is_burden = projection.size.cells() > HUGE_MAZE && solution.is_none();
        if is_burden || shown.run().problem().maze().size() != projection.size {
            return self.visits.clear();
        }
        let tint = if solution.is_some_and(|it| it.is_same_search(shown)) {
            Color32::WHITE
        } else {
            STALE
        };
        self.visits.paint(painter, |area| projection.rect(area), tint);
    }

    /// Paints the route, and the path to the cell pointed at. Gives the cells under the route.
    pub fn paint_paths(
        &mut self,
        painter: &Painter,
        projection: Projection,
        workspace: &Workspace,
        scene: Option<Scene>,
        labels: Labels,
    ) -> Cover {
        let Some((scene, solution)) =
            scene.and_then(|scene| Some((scene, workspace.tab.solver.track(scene.side)?)))
        else {
            self.route.clear();
            self.to_pointer.clear();
            return Cover::default();
        };
        let path = |end| Path { track: solution.clone(), time: workspace.tab.timeline.time(), end };
        let pointed = workspace.tab.inspected().filter(|&pos| scene.moment.is_visited(pos));
        let accent = scene.hue().accent;
        let width = scene
            .nested_width()
            .map_or_else(|| labels.ribbon_width(projection), |share| share * projection.cell());
        if let Some(end) = pointed {
            let trail = if projection.cell() < BAND_FROM {
                scene.palette.ink
            } else {
                scene.hue().far.toward(accent, 0.3)
            };
            let wider = (width + projection.cell() * 0.2).min(projection.cell());
            self.to_pointer.paint(painter, projection, path(Some(end)), trail, wider);
        }
        if scene.layers.route {
            self.route.paint(painter, projection, path(None), accent, width)
        } else {
            Cover::default()
        }
    }
}
