//! How far a maze with no outer wall reaches: to its last gridline, its frame or the picture's edge.

use super::color::{ALIKE, Color, shades};
use super::grid::Grid;
use super::pixels::Way;
use super::plan::{Frame, Side};
use super::scene::Scene;

/// The least change of colour that shows as an edge.
const FAINTEST: f32 = 24.0;

/// The cells that a maze covers.
pub(super) struct Panel {
    pub frame: Frame,
    /// Whether the picture shows all four sides.
    pub is_sure: bool,
}

/// How much the colour changes across a line of `grid` beside one cell, at two places clear of any route.
pub(super) fn contrast(scene: &Scene, grid: &Grid, way: Way, line: usize, cell: usize) -> f32 {
    let (axis, cell) = (grid.axis(way), grid.axis(way.other()).cell(cell));
    let window = axis.lines[line].pixels(axis.slack() + 0.5);
    let change = |share: f32| {
        let color = |along| -> Color { scene.pixels.get(way.xy(along, cell.pixel(share))) };
        let first = color(window.start);
        window.clone().map(|along| color(along).distance(first)).fold(0.0, f32::max)
    };
    change(0.22).min(change(0.78))
}

/// Starts from the corners that edges make on the grid, and grows until each side is an edge.
/// It takes in the cells beyond a side if they `are_wall`.
pub(super) fn find(scene: &Scene, grid: &Grid, are_wall: impl Fn(&Frame) -> bool) -> Option<Panel> {
    let [cols, rows] = grid.axes.each_ref().map(|axis| axis.cells());
    const MARKERS: usize = 2;
    let is_edge = |way: Way, line, cell| contrast(scene, grid, way, line, cell) >= FAINTEST;
    let is_corner = |[x, y]: [usize; 2]| {
        let meets = |way, line, at: usize, count: usize| {
            (at.saturating_sub(1)..count.min(at + 1)).any(|cell| is_edge(way, line, cell))
        };
        let rims = [scene.is_at_rim(grid, Way::Across, x), scene.is_at_rim(grid, Way::Down, y)];
        rims != [true; 2]
            && (rims[0] || meets(Way::Across, x, y, rows))
            && (rims[1] || meets(Way::Down, y, x, cols))
    };
    let corners = Frame([0..cols + 1, 0..rows + 1]).around(is_corner)?;
    let core = Frame(corners.0.map(|lines| lines.start..lines.end - 1));
    let line_of = |frame: &Frame, side: Side| {
        if side.is_first { frame.span(side.way).start } else { frame.span(side.way).end }
    };
    let is_side = |frame: &Frame, side: Side| {
        let line = line_of(frame, side);
        scene.is_at_rim(grid, side.way, line)
            || frame.area() > 0
                && frame.span(side.way.other()).all(|cell| is_edge(side.way, line, cell))
    };
    let can_grow = |frame: &Frame, side: Side| {
        line_of(frame, side) != if side.is_first { 0 } else { grid.axis(side.way).cells() }
    };
    let middle = |[x, y]: [usize; 2]| {
        scene.pixels.get([grid.axes[0].cell(x).pixel(0.5), grid.axes[1].cell(y).pixel(0.5)])
    };
    let inside = shades(core.some_cells().map(|at| middle(at).bin()));
    // In a maze that fills the picture, a side may be an edge by chance. Gridlines end where they end.
    let goes_on = |frame: &Frame, side: Side| {
        let last = if side.is_first { 0 } else { grid.axis(side.way).cells() };
        let is_familiar = |at| inside.iter().any(|shade| shade.color.distance(middle(at)) < ALIKE);
        scene.is_at_rim(grid, side.way, last)
            && Side::ALL
                .iter()
                .any(|&other| scene.is_at_rim(grid, other.way, line_of(frame, other)))
            && !(frame.span(side.way).len() > 1 && is_side(&frame.moved(side, -1), side))
            && frame.moved(side, 1).edge(side).cells().filter(|&at| !is_familiar(at)).count()
                <= MARKERS
    };
    let mut frame = core.clone();
    while let Some(&side) = Side::ALL.iter().find(|&&side| {
        can_grow(&frame, side)
            && (!is_side(&frame, side)
                || are_wall(&frame.moved(side, 1).edge(side))
                || goes_on(&frame, side))
    }) {
        frame = frame.moved(side, 1);
    }
    // A title bar may be as high as a few cells, but has no walls, and a colour that no cell below has.
    let top = Side { way: Way::Down, is_first: true };
    let is_bar = |rows: &isize| {
        let (below, row) = (frame.moved(top, -rows), frame.moved(top, 1 - rows).edge(top));
        let colors = || shades(row.cells().map(|at| middle(at).bin()));
        below.shortest_side() >= 3
            && is_side(&below, top)
            && !frame
                .cells()
                .take(row.area() * rows.unsigned_abs())
                .any(|[x, y]| are_wall(&Frame([x..x + 1, y..y + 1])))
            && colors().first().is_some_and(|bar| {
                bar.count * 2 > row.area()
                    && below.some_cells().all(|at| middle(at).distance(bar.color) >= ALIKE)
            })
    };
    let frame = (1..=3).find(is_bar).map_or(frame.clone(), |rows| frame.moved(top, -rows));
    let is_sure = Side::ALL.iter().all(|&side| is_side(&frame, side));
    Some(Panel { frame: if is_sure { frame } else { core }, is_sure })
        .filter(|panel| panel.frame.area() > 0)
}
