//! What is kept between frames, so that a frame never waits for work that grows with the maze.

use eframe::egui::{Color32, Context, Painter};

use super::layer::{Layer, Request, pace_for};
use super::walls::Walls;
use crate::app::derived::{Derived, HUGE_MAZE};
use crate::maze::Area;
use crate::picture::{Palette, Projection, Segment, Tiles, Trail, segments};

/// How much of an outdated result still shows while the new one is worked out.
const STALE: Color32 = Color32::from_rgba_premultiplied(80, 80, 80, 80);
const COLORS: usize = Trail::SLOTS;
const ENDS: usize = COLORS + 1;

#[derive(Clone, PartialEq)]
struct Themed {
    tiles: Tiles,
    palette: &'static Palette,
}

#[derive(Clone, PartialEq)]
struct Stretch {
    trail: Trail,
    area: Area,
}

/// Each is dropped after a frame that has no use for it, since it may hold a large search.
#[derive(Default)]
struct Kept<T> {
    value: T,
    is_used: bool,
}

impl<T: Default> Kept<T> {
    fn get(&mut self) -> &mut T {
        self.is_used = true;
        &mut self.value
    }

    fn sweep(&mut self, clear: impl FnOnce(&mut T)) {
        if !std::mem::take(&mut self.is_used) {
            clear(&mut self.value);
        }
    }
}

#[derive(Default)]
struct PaneTextures {
    layers: [Kept<Layer<Themed>>; ENDS + 1],
    trails: [Kept<Derived<Stretch, Vec<Segment>>>; Trail::SLOTS],
}

#[derive(Default)]
pub struct Textures {
    walls: Walls,
    /// A walk is set beside two searches.
    panes: [PaneTextures; 3],
}

impl Textures {
    pub fn paint(
        &mut self,
        painter: &Painter,
        pane: usize,
        layers: &[Tiles],
        palette: &'static Palette,
        place: Projection,
    ) {
        for tiles in layers {
            let (slot, work) = match tiles {
                Tiles::Walls(maze) => {
                    self.walls.follow(painter.ctx(), maze, place.tiling, palette);
                    self.walls.paint_cells(painter, place);
                    continue;
                }
                Tiles::Visits(_) | Tiles::Tints(_) => (COLORS, 0),
                Tiles::Line(trail, ..) => (trail.slot(), trail.longest()),
                Tiles::Ends(maze, _) => (ENDS, maze.end_count()),
            };
            let layer = self.panes[pane].layers[slot].get();
            if *tiles != Tiles::Visits(None) {
                let request = Request {
                    input: Themed { tiles: tiles.clone(), palette },
                    tiling: place.tiling,
                };
                let pace = pace_for(work.max(place.tiling.area.cells()), place.size);
                layer.follow(painter.ctx(), request, pace, |it, tiling| {
                    it.tiles.raster(tiling, it.palette)
                });
            }
            match layer.shown().map(|shown| stand_in(&shown.input.tiles, tiles, place)) {
                Some(Some(tint)) => layer.paint_cells(painter, place, tint),
                Some(None) if *tiles == Tiles::Visits(None) => layer.clear(),
                Some(None) | None => {}
            }
        }
    }

    pub fn follow(
        &mut self,
        ctx: &Context,
        pane: usize,
        trail: &Trail,
        place: Projection,
    ) -> Vec<Segment> {
        let found = self.panes[pane].trails[trail.slot()].get();
        let stretch = Stretch { trail: trail.clone(), area: place.tiling.area };
        found.follow(ctx, stretch, pace_for(trail.longest(), place.size), |it, _| {
            Ok(segments(it.trail.cells(), it.area))
        });
        let last = found.last().filter(|last| trail.succeeds(&last.input.trail));
        last.map(|last| last.value.clone()).unwrap_or_default()
    }

    /// Drops what the last frame did not use.
    pub fn sweep(&mut self) {
        for pane in &mut self.panes {
            pane.layers.iter_mut().for_each(|layer| layer.sweep(Layer::clear));
            pane.trails.iter_mut().for_each(|trail| trail.sweep(Derived::clear));
        }
    }
}

/// The tint with which the texture of `shown` may stand in for that of `wanted`, if it may.
fn stand_in(shown: &Tiles, wanted: &Tiles, place: Projection) -> Option<Color32> {
    match (shown, wanted) {
        (Tiles::Visits(Some(old)), Tiles::Visits(new)) => match new {
            _ if old.maze().size() != place.size => None,
            Some(new) if new.track.is_same_search(&old.track) => Some(Color32::WHITE),
            None if place.size.cells() > HUGE_MAZE => None,
            Some(_) | None => Some(STALE),
        },
        (Tiles::Line(old, ..), Tiles::Line(new, ..)) => new.succeeds(old).then_some(Color32::WHITE),
        (Tiles::Ends(old, _), Tiles::Ends(new, _)) => {
            (old.size() == new.size()).then_some(Color32::WHITE)
        }
        _ => (shown == wanted).then_some(Color32::WHITE),
    }
}
