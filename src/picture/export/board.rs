//! The cells of one pane in the screen style.

use std::collections::HashSet;

use super::canvas::{Canvas, Grid, Type, pen};
use super::layout::{Layout, SMALLEST_MARKED_CELL};
use super::pixels::opaque;
use super::symbols::{self, EndColors};
use crate::maze::{Area, Direction, End, Pos};
use crate::picture::{Color, Mark, Palette, Raster, Scene, Tiling, segments};
use crate::progress::Cancelled;
use crate::search::Problem;

/// In smaller cells, the route is a part of the raster.
const SMALLEST_STROKED_CELL: usize = 4;
/// How far, in layout units, the wash along such a route reaches to each side.
const WASH_REACH: f32 = 1.5;
const SMALLEST_LEGIBLE_TYPE: f32 = 7.5;
/// The rows of pixels that are worked out between two reports.
const BAND_HEIGHT: usize = 64;

/// Hears how much of a drawing is done, from 0 to 1, and can stop it.
pub(super) type Report<'a> = &'a dyn Fn(f32) -> Result<(), Cancelled>;

pub(super) struct Board<'a> {
    pub problem: &'a Problem,
    pub scene: Option<Scene<'a>>,
    pub palette: &'a Palette,
    pub layout: &'a Layout,
    pub grid: Grid,
    /// The walls of the whole maze, if they are kept from one pane and frame to the next.
    pub walls: Option<&'a Raster>,
}

impl Board<'_> {
    pub fn draw(&self, canvas: &mut dyn Canvas, report: Report) -> Result<(), Cancelled> {
        let cell = self.layout.zoom.cell;
        canvas.raster(&self.ground(report)?, self.grid.corner, cell);
        if cell >= SMALLEST_MARKED_CELL {
            self.draw_grid_lines(canvas);
        }
        for scene in self.with_paths().filter(|_| cell >= SMALLEST_STROKED_CELL) {
            let share = scene.nested_width().unwrap_or(if self.label_size().is_some() {
                0.66
            } else {
                0.42
            });
            let pen = pen(scene.hue().accent, self.grid.cell * share);
            let route = segments(path(scene), self.layout.tiling().area);
            let mut lines = route.iter().map(|line| {
                format!("M{}L{}", self.grid.middle(line.from), self.grid.middle(line.to))
            });
            canvas.paths(&pen, &mut lines);
        }
        if cell >= SMALLEST_MARKED_CELL {
            self.draw_marks(canvas, report)?;
        }
        self.draw_ends(canvas);
        report(1.0)
    }

    /// The size of the numbers, if there are any and they fit their cells.
    pub fn label_size(&self) -> Option<f32> {
        let scene = self.scene.filter(|scene| scene.against.is_none())?;
        let share = (0.64 / (Type::DIGIT_WIDTH * scene.longest_label() as f32)).min(0.4);
        let has_labels = scene.layers.numbers != crate::picture::Numbers::Hidden;
        Some(self.grid.cell * share).filter(|&size| has_labels && size >= SMALLEST_LEGIBLE_TYPE)
    }

    /// The scenes whose paths are painted, the lowest first.
    fn with_paths(&self) -> impl Iterator<Item = Scene<'_>> {
        self.scene.into_iter().chain(self.scene.and_then(Scene::opposite))
    }

    /// The floor, the visits and the walls in one layer.
    fn ground(&self, report: Report) -> Result<Raster, Cancelled> {
        let tiling = self.layout.tiling();
        let (rows, band_rows) = (tiling.area.rows().end, BAND_HEIGHT * tiling.block);
        let mut pixels = Vec::with_capacity(tiling.width() * tiling.height());
        for top in (0..rows).step_by(band_rows) {
            report(0.7 * top as f32 / rows as f32)?;
            let area = Area::new(top..rows.min(top + band_rows), tiling.area.cols());
            let (band, start) = (Tiling { area, ..tiling }, pixels.len());
            pixels.resize(start + band.width() * band.height(), self.palette.floor);
            if let Some(scene) = &self.scene {
                overlay(&mut pixels[start..], &Raster::visits(scene, band).pixels);
            }
            let walls = match self.walls {
                Some(kept) => &kept.pixels[start..],
                None => &Raster::walls(self.problem.maze(), band, self.palette).pixels,
            };
            overlay(&mut pixels[start..], walls);
        }
        let cell = self.layout.zoom.cell;
        for scene in self.with_paths().filter(|_| cell < SMALLEST_STROKED_CELL) {
            let accent = scene.hue().accent;
            // A solid line wider than a cell would hide walls, so a wash leads the eye to it.
            let reach = (WASH_REACH * self.layout.unit) as usize / cell;
            if reach > 0 {
                let back = |line: usize| line.saturating_sub(reach * tiling.block);
                let corners =
                    path(scene).step_by(reach).map(|it| Pos::new(back(it.row), back(it.col)));
                let wash = Raster::line(corners, tiling, accent.faded(0.45), 2 * reach + 1);
                overlay(&mut pixels, &wash.pixels);
            }
            overlay(&mut pixels, &Raster::line(path(scene), tiling, accent, 1).pixels);
        }
        Ok(Raster { tiling, pixels })
    }

    fn draw_grid_lines(&self, canvas: &mut dyn Canvas) {
        let paint = format!(r#"stroke="{}" stroke-opacity=".13""#, self.palette.wall);
        // Half a pixel off the boundary, a line covers whole pixels.
        canvas.paths(&paint, &mut self.grid.lines(self.problem.maze().size(), 0.5));
    }

    fn draw_marks(&self, canvas: &mut dyn Canvas, report: Report) -> Result<(), Cancelled> {
        let (maze, cell) = (self.problem.maze(), self.grid.cell);
        let route: HashSet<Pos> = self.with_paths().flat_map(path).collect();
        let label_size = self.label_size();
        for (row, cells) in maze.rows().enumerate() {
            report(0.7 + 0.3 * row as f32 / maze.size().rows() as f32)?;
            for (col, content) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_wall()) {
                let pos = Pos::new(row, col);
                let on_route = route.contains(&pos);
                if let Some(scene) = &self.scene {
                    self.draw_visit(canvas, scene, pos, on_route, label_size);
                }
                if content.cost() > 1 {
                    // A search keeps the middle of the cell for itself.
                    let (share, shift) =
                        if self.scene.is_some() { (0.25, 0.34) } else { (0.42, 0.0) };
                    let style = Type::bold(cell * share, self.palette.terrain);
                    let middle = self.grid.middle(pos).moved(-cell * shift, -cell * shift);
                    if style.size >= SMALLEST_LEGIBLE_TYPE {
                        let plate =
                            self.palette.terrain_wash(content.cost()).over(self.palette.floor);
                        // A route crosses the corner of its own cells, and of those it slants past.
                        let is_crossed = on_route
                            || [Direction::Up, Direction::Left].into_iter().all(|way| {
                                maze.size().step(pos, way).is_some_and(|next| route.contains(&next))
                            });
                        if is_crossed || self.scene.is_some_and(|scene| scene.is_outlined(pos)) {
                            canvas.stamp(&symbols::dot(cell * 1.7, plate), cell / 2.0, middle);
                        }
                        canvas.number(&content.cost().to_string(), style, middle);
                    }
                }
            }
        }
        Ok(())
    }

    fn draw_visit(
        &self,
        canvas: &mut dyn Canvas,
        scene: &Scene,
        pos: Pos,
        on_route: bool,
        label_size: Option<f32>,
    ) {
        let (cell, middle) = (self.grid.cell, self.grid.middle(pos));
        let ink = if on_route { self.palette.ink_on_accent } else { self.palette.ink };
        let mut stamp = |svg: String| canvas.stamp(&svg, cell / 2.0, middle);
        if scene.is_outlined(pos) {
            stamp(symbols::outline(cell, scene.hue().accent));
        }
        let arrow = scene.arrow(pos);
        if let Some(direction) = arrow {
            stamp(symbols::arrow(direction, cell, ink, label_size.is_some()));
        }
        match (scene.mark(pos, label_size.is_some()), label_size) {
            (Some(Mark::Label(digits)), Some(size)) => {
                canvas.number(&digits, Type { size, color: ink, bold: on_route }, middle);
            }
            (Some(Mark::Only(side)), _) if !on_route => stamp(symbols::only(side, cell, ink)),
            (Some(Mark::Dot), _) if arrow.is_none() && !on_route => {
                stamp(symbols::dot(cell, self.palette.faint_ink));
            }
            _ => {}
        }
    }

    fn draw_ends(&self, canvas: &mut dyn Canvas) {
        let Palette { start, goal, paper, ink_on_accent, .. } = *self.palette;
        for (end, fill) in End::BOTH.into_iter().zip([start, goal]) {
            let ends = self.problem.ends(end);
            // A few ends stay easy to find at any scale. A crowd of them would hide the maze.
            let least = if ends.len() <= 16 { 16.0 * self.layout.unit } else { 3.0 };
            let is_roomy = self.layout.zoom.cell >= 2 * SMALLEST_MARKED_CELL;
            let size = if is_roomy { self.grid.cell } else { self.grid.cell.max(least) };
            let colors = EndColors { fill, rim: paper, letter: ink_on_accent };
            for &pos in ends {
                symbols::draw_end(canvas, end, self.grid.middle(pos), size, colors);
            }
        }
    }
}

fn path(scene: Scene<'_>) -> impl Iterator<Item = Pos> {
    scene.layers.route.then(|| scene.moment.path()).into_iter().flatten()
}

fn overlay(below: &mut [Color], layer: &[Color]) {
    for (below, &above) in below.iter_mut().zip(layer) {
        match above.0 {
            [.., 0] => {}
            [.., 255] => *below = above,
            _ => *below = opaque(above.over(*below)),
        }
    }
}
