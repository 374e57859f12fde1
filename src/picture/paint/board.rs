//! The maze of one pane: its colours, its ribbons, and the outlines on it.

use emath::{Pos2, Rect, Vec2, pos2};

use super::cells::{Cover, Labels};
use super::symbols::{self, EndColors};
use crate::maze::{Area, End, Pos};
use crate::picture::{
    Canvas, Color, Lane, Pane, Pen, Projection, Segment, Shape, Side, Stride, Tiles, Tone, Trail,
    View, Visits,
};
use crate::search::{Action, Moment};

/// The side of a cell from which it has a grid line, an outline and a mark.
pub(super) const MARKS_FROM: f32 = 10.0;
/// The side from which a cost is written in it.
pub(super) const COSTS_FROM: f32 = 14.0;
/// The side from which a trail is a band, and no longer a line of pixels.
const BAND_FROM: f32 = 5.0;
/// From afar, more ends than this would hide the maze, and become dots.
const FEW_ENDS: usize = 24;

pub(super) struct Board<'a> {
    pub view: &'a View,
    pub pane: &'a Pane,
    number: usize,
    pub place: Projection,
    pub unit: f32,
    /// The searches of the pane, unless one of them is not ready.
    pub moments: Vec<(&'a Lane, Moment<'a>)>,
    pub labels: Option<Labels>,
}

struct Ribbon {
    trail: Trail,
    ink: Color,
    width: f32,
    /// Whether it is dark enough that what stands on it needs other ink.
    is_strong: bool,
}

impl<'a> Board<'a> {
    pub fn new(view: &'a View, number: usize, place: Projection, unit: f32) -> Self {
        let pane = &view.panes[number];
        let moments: Option<_> =
            pane.lanes().iter().map(|lane| Some((lane, lane.at(view.time)?))).collect();
        let mut board = Self {
            view,
            pane,
            number,
            place,
            unit,
            moments: moments.unwrap_or_default(),
            labels: None,
        };
        board.labels = Labels::fitting(&board);
        board
    }

    pub fn has_numbers(&self) -> bool {
        self.labels.is_some()
    }

    pub fn paint(&self, canvas: &mut dyn Canvas) {
        let (place, palette, ribbons) = (self.place, self.view.palette, self.ribbons());
        canvas.clip(place.viewport);
        canvas.tiles(self.number, &self.layers(&ribbons), palette, place);
        self.paint_grid(canvas);
        let mut cover = Cover::new(place);
        for ribbon in ribbons.iter().filter(|_| place.room() >= BAND_FROM) {
            self.paint_ribbon(canvas, ribbon, &mut cover);
        }
        if place.room() >= MARKS_FROM {
            self.paint_cells(canvas, &cover);
        }
        // An end on the border is larger than its cell, and reaches into the margin.
        canvas.clip(place.viewport.expand(8.0 * self.unit));
        self.paint_outlines(canvas);
        self.paint_ends(canvas);
        // Last, or an end would hide the heads of the arrows that point at it.
        if place.room() >= MARKS_FROM {
            canvas.clip(place.viewport);
            self.paint_parents(canvas, &cover);
        }
    }

    fn layers(&self, ribbons: &[Ribbon]) -> Vec<Tiles> {
        let (view, cell) = (self.view, self.place.room());
        let track_of =
            |place: usize| self.moments.get(place).and_then(|(lane, _)| lane.track.clone());
        let colors = match (self.pane.lanes().first(), self.pane.overlay()) {
            (Some(lane), _) => Some(Tiles::Visits(track_of(0).map(|track| Visits {
                track,
                against: track_of(1),
                time: view.time.min(view.last_tick().into()),
                side: lane.side,
                layers: view.layers,
            }))),
            (None, overlay) => overlay.cloned().map(Tiles::Tints),
        };
        let mut layers = Vec::from_iter(colors);
        // Where costs are written, terrain lies under the colours, so as not to muddy them.
        let is_under = cell >= COSTS_FROM && self.pane.overlay().is_none();
        layers.insert(if is_under { 0 } else { layers.len() }, Tiles::Walls(view.maze.clone()));

        let tile = self.place.cell() * self.place.tiling.block as f32;
        let reach = |units: f32| (units * self.unit / tile) as usize;
        let lines = ribbons.iter().filter(|_| cell < BAND_FROM);
        layers.extend(lines.map(|it| Tiles::Line(it.trail.clone(), it.ink, reach(1.9))));
        if cell < MARKS_FROM && view.maze.end_count() > FEW_ENDS {
            layers.push(Tiles::Ends(view.maze.clone(), reach(1.9)));
        }
        layers
    }

    /// The lowest first.
    fn ribbons(&self) -> Vec<Ribbon> {
        let (view, cell, mut ribbons) = (self.view, self.place.room(), Vec::new());
        let for_labels = self.labels.map_or(0.42 * cell, |labels| labels.ribbon_width(cell));
        if let Some(overlay) = self.pane.overlay().filter(|overlay| !overlay.route().is_empty()) {
            let ink = overlay.route_tone().color(view.palette);
            ribbons.push(Ribbon {
                trail: Trail::Route(overlay.clone()),
                ink,
                width: for_labels,
                is_strong: true,
            });
        }
        for &(lane, moment) in &self.moments {
            let (Some(track), hue, time) =
                (&lane.track, view.palette.hues[lane.side], moment.time())
            else {
                continue;
            };
            // In the difference view the second lies within the first, so that both show.
            let width =
                if self.moments.len() > 1 { cell * [0.62, 0.28][lane.side] } else { for_labels };
            if let Some(end) = view.inspected.filter(|&pos| moment.is_visited(pos)) {
                let ink = if cell < BAND_FROM {
                    view.palette.ink
                } else {
                    hue.far.toward(hue.accent, 0.3)
                };
                let trail = Trail::Back(track.clone(), time, lane.side, end);
                ribbons.push(Ribbon {
                    trail,
                    ink,
                    width: (width + 0.2 * cell).min(cell),
                    is_strong: false,
                });
            }
            if view.layers.route {
                let trail = Trail::Path(track.clone(), time, lane.side);
                ribbons.push(Ribbon { trail, ink: hue.accent, width, is_strong: true });
            }
        }
        ribbons.sort_by_key(|ribbon| ribbon.is_strong);
        ribbons
    }

    fn paint_grid(&self, canvas: &mut dyn Canvas) {
        let (place, palette, visible) = (self.place, self.view.palette, self.place.visible());
        let (bounds, thickness) = (place.rect(visible), place.pixel());
        if place.room() >= MARKS_FROM {
            // A line along each edge between blocks, or down the middle of each thin wall's place.
            let is_ruled = |line: &usize| place.is_uniform() || place.is_narrow(*line);
            let pixels_in = (place.wall() / thickness / 2.0 + 0.01).floor();
            let shift = if place.is_uniform() { 0.0 } else { pixels_in * thickness };
            let across = visible.rows().skip(1).filter(is_ruled).map(|row| {
                let top = place.corner(row, 0).y + shift;
                Rect::from_min_size(pos2(bounds.left(), top), Vec2::new(bounds.width(), thickness))
            });
            let down = visible.cols().skip(1).filter(is_ruled).map(|col| {
                let left = place.corner(0, col).x + shift;
                Rect::from_min_size(pos2(left, bounds.top()), Vec2::new(thickness, bounds.height()))
            });
            let rects: Vec<_> = across.chain(down).collect();
            canvas.draw(Shape::Blocks {
                rects: &rects,
                radius: 0.0,
                fill: palette.wall.faded(0.16),
            });
        }
        canvas.clip(place.viewport.expand(2.0 * thickness));
        let rim = bounds.expand(thickness);
        let sides = [
            rim.with_max_y(bounds.top()),
            rim.with_min_y(bounds.bottom()),
            rim.with_max_x(bounds.left()),
            rim.with_min_x(bounds.right()),
        ];
        canvas.draw(Shape::Blocks { rects: &sides, radius: 0.0, fill: palette.border });
        canvas.clip(place.viewport);
    }

    fn paint_ribbon(&self, canvas: &mut dyn Canvas, ribbon: &Ribbon, cover: &mut Cover) {
        let (place, near) = (self.place, self.place.viewport.expand(2.0 * self.place.room()));
        let (mut lines, mut narrow_lines) = (Vec::new(), Vec::new());
        for segment in canvas.follow(self.number, &ribbon.trail, place) {
            let is_narrow = runs_between_rooms(segment, place);
            let ends = stretch_of(segment, if is_narrow { 0.0 } else { ribbon.width }, place);
            if Rect::from_two_pos(ends[0], ends[1]).intersects(near) {
                let is_straight =
                    segment.from.row == segment.to.row || segment.from.col == segment.to.col;
                let lines = if is_narrow { &mut narrow_lines } else { &mut lines };
                lines.push(if is_straight { ends.map(|end| near.clamp(end)) } else { ends });
                if ribbon.is_strong && place.room() >= MARKS_FROM {
                    cover.add(segment);
                }
            }
        }
        canvas.draw(Shape::Lines { lines: &lines, pen: Pen::new(ribbon.width, ribbon.ink) });
        if !narrow_lines.is_empty() {
            let width = (1.3 * ribbon.width * place.wall() / place.room()).max(place.pixel());
            canvas.draw(Shape::Lines { lines: &narrow_lines, pen: Pen::new(width, ribbon.ink) });
        }
    }

    /// The current cell, the neighbour being tried, and the cells that are flagged.
    fn paint_outlines(&self, canvas: &mut dyn Canvas) {
        let (view, place, palette) = (self.view, self.place, self.view.palette);
        let width = (place.cell() / 11.0).clamp(2.0 * self.unit, 4.5 * self.unit);
        let is_in_view = |pos| place.visible().contains(pos);
        let outline = |canvas: &mut dyn Canvas, pos, tone: Tone| {
            if is_in_view(pos) {
                symbols::outline(
                    canvas,
                    place.cell_rect(pos),
                    Pen::new(width, tone.color(palette)),
                    palette.paper,
                );
            }
        };
        for &(_, moment) in &self.moments {
            let (Some(current), Some(line)) = (moment.current(), moment.line()) else { continue };
            let is_by_line = view.stride == Stride::Line || moment.time().lines > 0;
            let tried = line.toward.filter(|_| is_by_line && place.room() >= MARKS_FROM);
            let tone = if matches!(line.action, Action::PassOver | Action::Keep) {
                Tone::Wrong
            } else {
                Tone::Right
            };
            if let Some(neighbour) = line.subject().filter(|_| tried.is_some()) {
                outline(canvas, neighbour, tone);
            }
            outline(canvas, current, Tone::Plain);
            if let Some(way) = tried.filter(|_| is_in_view(line.cell)) {
                let (middle, step) = (place.middle(line.cell), symbols::step(way) * place.cell());
                for (grown, color) in [(0.05, palette.paper), (0.0, tone.color(palette))] {
                    let [from, to] = [0.36, 0.74 + 1.6 * grown].map(|share| middle + step * share);
                    symbols::arrow(canvas, from, to, (0.3 + 2.4 * grown) * place.cell(), color);
                }
            }
        }
        let mistakes = self.pane.overlay().into_iter().flat_map(|overlay| overlay.flagged());
        for (pos, tone) in
            mistakes.map(|&pos| (pos, Tone::Wrong)).chain(view.flagged.iter().copied())
        {
            outline(canvas, pos, tone);
        }
    }

    /// The starts as discs and the goals as diamonds, never too small to see.
    fn paint_ends(&self, canvas: &mut dyn Canvas) {
        let (maze, place, cell) = (&self.view.maze, self.place, self.place.room());
        let is_few = maze.end_count() <= FEW_ENDS;
        let size_at = |pos| {
            // In a narrow line it reaches over the cells beside it, but not up to their numbers.
            let size = if place.is_room(pos) { cell.min(1.3 * place.cell()) } else { place.cell() };
            if is_few && size < 2.0 * MARKS_FROM { size.max(17.0 * self.unit) } else { size }
        };
        let middles = place.outer().shrink(place.cell() / 2.0);
        let area = if cell >= MARKS_FROM { place.visible() } else { Area::default() };
        for end in End::BOTH {
            let shown: Vec<Pos> = if is_few {
                maze.ends(end)
                    .filter(|&pos| place.viewport.expand(2.0).contains(place.middle(pos)))
                    .collect()
            } else {
                area.positions().filter(|&pos| maze.get(pos) == Some(end.cell())).collect()
            };
            let colors = EndColors::of(end, self.view.palette);
            for pos in shown {
                if self.paint_end_number(canvas, pos, end, colors) {
                    // The number keeps the middle, and the letter moves to the corner.
                    let badge = (0.5 * place.cell()).max(14.0).min(0.8 * cell);
                    symbols::end(
                        canvas,
                        end,
                        place.cell_rect(pos).min + Vec2::splat(0.06 * cell),
                        badge,
                        colors,
                    );
                } else {
                    let middle = place.middle(pos);
                    // One in the first line keeps between the ruler and the next number.
                    let middle = middle.lerp(middle.max(middles.min), 0.5);
                    symbols::end(canvas, end, middle, size_at(pos), colors);
                }
            }
        }
    }

    /// Its side, if it shows just one search.
    pub fn single(&self) -> Option<(Side, Moment<'a>)> {
        if let [(lane, moment)] = self.moments[..] { Some((lane.side, moment)) } else { None }
    }
}

/// Whether `segment` keeps to narrow cells, where a ribbon as wide as in a room would hide walls.
fn runs_between_rooms(Segment { from, to }: Segment, place: Projection) -> bool {
    match (from.row == to.row, from.col == to.col) {
        (true, _) => place.is_narrow(from.row),
        (_, true) => place.is_narrow(from.col),
        (false, false) => place.is_narrow(from.row) != place.is_narrow(from.col),
    }
}

/// The ends of a line of `width` along `segment`, whose round caps stay within its cells.
fn stretch_of(Segment { from, to }: Segment, width: f32, place: Projection) -> [Pos2; 2] {
    let overhang = ((width - place.wall()) / 2.0).max(0.0);
    [(from, to), (to, from)].map(|(end, other)| {
        let middle = place.middle(end);
        let inward = (place.middle(other) - middle).normalized();
        if place.is_room(end) { middle } else { middle + inward * overhang }
    })
}
