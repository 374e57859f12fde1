use eframe::egui::{Rect, Ui, Vec2};

use crate::app::derived::SMALL_MAZE;
use crate::maze::{Area, Pos, Size};
use crate::picture::{Projection, Spot, Stage, Tiling, View, WallStyle};

/// The side of a cell at 100%, in points.
const NATURAL_CELL: f64 = 30.0;
const LARGEST_CELL: f64 = 240.0;
/// Fitting a tiny maze does not blow its cells up past this, but in a presentation.
const LARGEST_FITTED_CELL: f64 = 96.0;
/// Textures reach this many pixels past the view, so that a short pan needs no new one.
const TEXTURE_GRAIN: usize = 32;
const ZOOM_STEP: f64 = 1.25;

/// What part of the maze both panes show.
#[derive(Default)]
pub struct Camera {
    /// `None` fits the whole maze, whatever the window's size.
    framing: Option<Framing>,
    room: Option<Room>,
}

#[derive(Clone, Copy)]
struct Framing {
    centre: Spot,
    /// A cell's side in points, before it is rounded to whole pixels.
    zoom: f64,
}

/// What the view was last shown in.
#[derive(Clone, Copy)]
struct Room {
    /// The size of all the panes, and of the part of one that shows cells.
    stage: Vec2,
    points: Vec2,
    pixels_per_point: f64,
    largest_texture: usize,
    largest_fitted_cell: f64,
    maze: Size,
    walls: WallStyle,
}

impl Room {
    fn fit(self) -> Framing {
        let (rows, cols) = (self.maze.rows() as f64, self.maze.cols() as f64);
        let zoom = (f64::from(self.points.x) / cols).min(f64::from(self.points.y) / rows);
        Framing {
            centre: Spot { x: cols / 2.0, y: rows / 2.0 },
            zoom: zoom.min(self.largest_fitted_cell),
        }
    }

    /// Cells of a whole number of pixels are all alike, so they show no seams and no moiré.
    fn cell(self, zoom: f64) -> f64 {
        let pixels = zoom * self.pixels_per_point;
        if pixels >= 1.0 { pixels.floor() / self.pixels_per_point } else { zoom }
    }

    /// The texture that covers the view: a pixel to a cell, or from far away to a block of cells.
    fn tiling(self, visible: Area, cell: f64) -> Tiling {
        let cells_a_pixel = (1.0 / (cell * self.pixels_per_point) - 1e-6).ceil().max(1.0) as usize;
        let mut block = cells_a_pixel.next_power_of_two();
        loop {
            let grain = TEXTURE_GRAIN * block;
            let grown = |span: std::ops::Range<usize>| {
                span.start / grain * grain..span.end.next_multiple_of(grain)
            };
            let around =
                Area::new(grown(visible.rows()), grown(visible.cols())).intersect(self.maze.area());
            let whole = (self.maze.cells() <= SMALL_MAZE).then_some(self.maze.area());
            let mut tilings = whole.into_iter().chain([around]).map(|area| Tiling { area, block });
            match tilings.find(|tiling| tiling.width().max(tiling.height()) <= self.largest_texture)
            {
                Some(tiling) => return tiling,
                None => block *= 2,
            }
        }
    }
}

impl Camera {
    /// Takes note of where the maze is about to be shown.
    pub(super) fn show_in(&mut self, ui: &Ui, stage: &Stage, view: &View) {
        let (maze, is_enlarged) = (view.maze.size(), view.is_enlarged);
        if self.room.is_some_and(|room| room.maze != maze) {
            self.fit();
        }
        let viewport = stage.viewports().next().unwrap_or(Rect::ZERO);
        self.room = Some(Room {
            stage: stage.room.size(),
            points: viewport.size().max(Vec2::splat(8.0)),
            pixels_per_point: ui.pixels_per_point().into(),
            largest_texture: ui.input(|input| input.max_texture_side),
            largest_fitted_cell: if is_enlarged { LARGEST_CELL } else { LARGEST_FITTED_CELL },
            maze,
            walls: view.walls,
        });
    }

    /// The size that the panes last had between them.
    pub fn stage_size(&self) -> Option<Vec2> {
        self.room.map(|room| room.stage)
    }

    /// How each pane of `stage` shows the maze.
    pub fn places(&self, stage: &Stage) -> Vec<Projection> {
        let Some(room) = self.room else { return Vec::new() };
        let Framing { centre, zoom } = self.framing.unwrap_or(room.fit());
        let place = |viewport| {
            let mut place = Projection::new(
                viewport,
                room.maze,
                centre,
                room.cell(zoom),
                room.pixels_per_point,
            )
            .with_walls(room.walls);
            place.tiling = room.tiling(place.visible(), room.cell(zoom));
            place
        };
        stage.viewports().map(place).collect()
    }

    pub fn fit(&mut self) {
        self.framing = None;
    }

    /// The zoom as a percentage of cells that are comfortable to read.
    pub fn percent(&self) -> f64 {
        self.room
            .map_or(1.0, |room| room.cell(self.framing.unwrap_or(room.fit()).zoom) / NATURAL_CELL)
            * 100.0
    }

    /// Zooms by `factor` about the point that lies `from_middle` off the middle of a pane.
    pub fn zoom(&mut self, factor: f64, from_middle: Vec2) {
        self.reframe(|room, Framing { centre, zoom }| {
            let new_zoom =
                (zoom * factor).clamp(room.fit().zoom.min(NATURAL_CELL) / 2.0, LARGEST_CELL);
            let shift = 1.0 / room.cell(zoom) - 1.0 / room.cell(new_zoom);
            let (x, y) = (f64::from(from_middle.x) * shift, f64::from(from_middle.y) * shift);
            Framing { centre: Spot { x: centre.x + x, y: centre.y + y }, zoom: new_zoom }
        });
    }

    /// Zooms in, or for negative `steps` out, always far enough to be seen.
    pub fn zoom_steps(&mut self, steps: f64, from_middle: Vec2) {
        let before = self.percent();
        for _ in 0..4 {
            if self.percent() == before {
                self.zoom(ZOOM_STEP.powf(steps), from_middle);
            }
        }
    }

    /// Whether the whole maze is kept in view.
    pub fn is_fitted(&self) -> bool {
        self.framing.is_none()
    }

    /// Moves the maze by `points` on screen.
    pub fn pan(&mut self, points: Vec2) {
        // A click is a drag of no length, and must not turn fitting off.
        if points == Vec2::ZERO {
            return;
        }
        self.reframe(|room, Framing { centre, zoom }| {
            let (x, y) =
                (f64::from(points.x) / room.cell(zoom), f64::from(points.y) / room.cell(zoom));
            Framing { centre: Spot { x: centre.x - x, y: centre.y - y }, zoom }
        });
    }

    pub(super) fn centre_on(&mut self, centre: Spot) {
        self.reframe(|_, framing| Framing { centre, ..framing });
    }

    /// Pans just enough to bring `pos` into view.
    pub fn reveal(&mut self, pos: Pos) {
        let (Some(room), Some(framing)) = (self.room, &mut self.framing) else { return };
        let cell = room.cell(framing.zoom);
        let nudged = |centre: f64, at: usize, points: f32| {
            let reach = (f64::from(points) / 2.0 / cell - 1.0).max(0.0);
            centre.clamp(at as f64 + 0.5 - reach, at as f64 + 0.5 + reach)
        };
        framing.centre = Spot {
            x: nudged(framing.centre.x, pos.col, room.points.x),
            y: nudged(framing.centre.y, pos.row, room.points.y),
        };
    }

    /// Shows `pos` large enough to read, unless the whole maze already is.
    pub fn focus(&mut self, pos: Pos) {
        if self.framing.is_some() || self.percent() < 55.0 {
            self.reframe(|room, framing| {
                let zoom = framing.zoom.max(NATURAL_CELL);
                // Near an edge, the maze fills the pane rather than the cell being in its middle.
                let centred = |at: usize, side: usize, points: f32| {
                    let half = (f64::from(points) / room.cell(zoom)).min(side as f64) / 2.0;
                    (at as f64 + 0.5).clamp(half, side as f64 - half)
                };
                let x = centred(pos.col, room.maze.cols(), room.points.x);
                Framing {
                    centre: Spot { x, y: centred(pos.row, room.maze.rows(), room.points.y) },
                    zoom,
                }
            });
        }
    }

    fn reframe(&mut self, change: impl FnOnce(Room, Framing) -> Framing) {
        let Some(room) = self.room else { return };
        let Framing { centre, zoom } = change(room, self.framing.unwrap_or(room.fit()));
        // Some of the maze always stays in view.
        let within = |at: f64, side: usize, points: f32| {
            let slack = f64::from(points) * 0.35 / zoom;
            at.clamp(-slack, side as f64 + slack)
        };
        let centre = Spot {
            x: within(centre.x, room.maze.cols(), room.points.x),
            y: within(centre.y, room.maze.rows(), room.points.y),
        };
        self.framing = Some(Framing { centre, zoom });
    }
}
