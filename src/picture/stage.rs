//! Where each part of a view goes. Lengths are in units, which grow for a projector or a large file.

use emath::{Rect, Vec2, pos2, vec2};

use super::paint::code;
use super::{Pane, View};

const GAP: f32 = 10.0;
const TITLE_HEIGHT: f32 = 32.0;
const HEADING_HEIGHT: f32 = 35.0;
const CAPTION_HEIGHT: f32 = 24.0;
const LIST_HEIGHT: f32 = 54.0;
const LEGEND_HEIGHT: f32 = 28.0;
/// Two panes need this much width to stand side by side.
const TWO_ACROSS: f32 = 560.0;
/// A pane of a file is never too narrow for its heading.
const NARROWEST_PANE: f32 = 400.0;
/// The least cell whose number can be read from the back of a room. Text gives way to keep it.
const READABLE_CELL: f32 = 22.0;
const SMALLEST_CODE: f32 = 0.85;

/// The places of a view's title and panes.
#[derive(Clone, Debug)]
pub struct Stage {
    /// All that it takes.
    pub room: Rect,
    pub(super) title: Rect,
    pub(super) frames: Vec<Frame>,
    /// Whether it is the window's, where the panes are cards and their titles can be clicked.
    pub(super) is_live: bool,
}

/// The places of one pane's parts. Those in a list are one for each of its searches, or absent.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    pub card: Rect,
    pub heading: Rect,
    /// What the rulers leave for the maze.
    pub viewport: Rect,
    pub legend: Option<Rect>,
    pub lists: Vec<Rect>,
    pub captions: Vec<Rect>,
    pub codes: Vec<Rect>,
    pub scale: Scale,
}

/// The unit of each kind of text, and the place of the pseudocode.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    pub unit: f32,
    pub rulers: f32,
    pub code: f32,
    is_code_beside: bool,
}

impl Stage {
    /// Fills `room`, as in the window. The maze comes first: text is enlarged only as far as that
    /// leaves the cells readable.
    pub fn filling(view: &View, room: Rect) -> Self {
        Self::fitted(view, room, true)
    }

    /// Fills `room` in the same way, but with no cards and nothing to click, as on a slide.
    pub fn filling_page(view: &View, room: Rect) -> Self {
        Self::fitted(view, room, false)
    }

    fn fitted(view: &View, room: Rect, is_live: bool) -> Self {
        let liked =
            if view.is_enlarged { (room.size() / vec2(1000.0, 520.0)).min_elem() } else { 1.0 };
        let tenths = |from: f32, to: f32| {
            let below =
                (0..).map(move |step| from - 0.1 * step as f32).take_while(move |&it| it > to);
            below.chain([to])
        };
        let (code_size, cells) = (code::size_for(view), cells_of(view));
        let at = |unit, code| {
            let stages = [true, false].map(|is_code_beside| {
                let cell = (room.size() / cells).min_elem() / view.panes.len() as f32;
                let rulers = (cell / 44.0).min(2.4).max(unit);
                Self::laid_out(
                    view,
                    room,
                    code_size,
                    Scale { unit, rulers, code, is_code_beside },
                    is_live,
                )
            });
            let [beside, below] = stages;
            if beside.cell(cells) >= below.cell(cells) { beside } else { below }
        };
        let plainest = at(1.0, SMALLEST_CODE).cell(cells);
        let least = |unit: f32| match plainest {
            READABLE_CELL.. => (READABLE_CELL * unit).min(0.9 * plainest).max(READABLE_CELL),
            _ => 0.9 * plainest,
        };
        let stages = tenths(liked.clamp(1.0, 2.4), 1.0)
            .flat_map(|unit| tenths(unit, SMALLEST_CODE * unit).map(move |code| (unit, code)));
        let mut stages = stages.map(|(unit, code)| (unit, at(unit, code)));
        let fitting = stages.find(|(unit, stage)| stage.cell(cells) >= least(*unit));
        fitting.map_or_else(|| at(1.0, SMALLEST_CODE), |(_, stage)| stage)
    }

    /// Fills `room` with panes side by side, and with all text at one `unit`.
    pub fn on_page(view: &View, room: Rect, unit: f32) -> Self {
        let scale = Scale { unit, rulers: unit, code: unit, is_code_beside: true };
        Self::laid_out(view, room, code::size_for(view), scale, false)
    }

    /// Just large enough for panes side by side, each with a maze of `extent`, as in a file.
    pub fn around(view: &View, extent: Vec2, unit: f32) -> Self {
        let count = view.panes.len() as f32;
        let within = |size| Self::on_page(view, Rect::from_min_size(pos2(0.0, 0.0), size), unit);
        let ample = Vec2::splat(4096.0 * unit).round();
        let trial = within(ample);
        let Some(frame) = trial.frames.first() else { return trial };
        let has_words = !view.title.is_empty() || view.panes.iter().any(|pane| *pane != Pane::Maze);
        let code_height: f32 = frame.codes.iter().map(|code| code.height() + GAP * unit).sum();
        let narrowest =
            NARROWEST_PANE * unit * frame.lists.len().max(frame.captions.len()).max(1) as f32;
        let trim = vec2(frame.card.width(), ample.y) - frame.viewport.size();
        let width = (extent.x + trim.x).max(if has_words { narrowest } else { 0.0 }).ceil();
        within(vec2(count * width, (extent.y.max(code_height) + trim.y).ceil()))
    }

    /// The part of each pane that shows cells.
    pub fn viewports(&self) -> impl Iterator<Item = Rect> {
        self.frames.iter().map(|frame| frame.viewport)
    }

    fn cell(&self, cells: Vec2) -> f32 {
        self.viewports().next().map_or(0.0, |viewport| (viewport.size() / cells).min_elem().floor())
    }

    fn laid_out(view: &View, room: Rect, code_size: Vec2, scale: Scale, is_live: bool) -> Self {
        let height = if view.title.is_empty() { 0.0 } else { (TITLE_HEIGHT * scale.unit).round() };
        let margin = if is_live { 0.0 } else { (8.0 * scale.unit).round() };
        let top = room.top() + if height > 0.0 { margin } else { 0.0 };
        let title = Rect::from_x_y_ranges(room.x_range(), top..=top + height);
        let (rest, count) = (room.with_min_y(title.bottom()), view.panes.len());
        let gap = if is_live { GAP } else { 0.0 };
        let shape = rest.width() / rest.height();
        let is_stacked = is_live && (shape < 0.85 || (rest.width() < TWO_ACROSS && shape < 1.5));
        let cards = (0..count).map(|place| share(rest, place, count, gap, is_stacked));
        let frames = cards
            .zip(&view.panes)
            .map(|(card, pane)| Frame::new(view, pane, card, code_size, scale, is_live));
        Self { room, title, frames: frames.collect(), is_live }
    }
}

impl Frame {
    fn new(
        view: &View,
        pane: &Pane,
        card: Rect,
        code_size: Vec2,
        scale: Scale,
        is_live: bool,
    ) -> Self {
        let (unit, lanes) = (scale.unit, pane.lanes().len());
        let is_low = is_live && card.height() < 300.0;
        let mut room = card.shrink2((vec2(15.0, if is_low { 8.0 } else { 13.0 }) * unit).round());
        let [heading_height, below] = match pane {
            Pane::Maze => [0.0, 0.0],
            _ if is_low => [18.0, 2.0],
            _ => [HEADING_HEIGHT, 9.0],
        };
        let heading = room.with_max_y(room.top() + heading_height * unit);
        room.min.y = (heading.bottom() + below * unit).round();

        let mut footer = |is_shown: bool, height: f32, count: usize| -> Vec<Rect> {
            if !is_shown || count == 0 {
                return Vec::new();
            }
            let row = room.with_min_y(room.bottom() - (height * unit).round());
            room.max.y = row.top();
            (0..count).map(|place| share(row, place, count, 2.0 * GAP * unit, false)).collect()
        };
        let captions = footer(
            view.parts.narration && !(is_live && card.height() < 170.0),
            CAPTION_HEIGHT,
            lanes,
        );
        let lists = footer(view.parts.list && !is_low, LIST_HEIGHT, lanes);
        let has_legend = lanes > 1 || pane.overlay().is_some_and(|it| !it.features().is_empty());
        let legend = footer(has_legend, LEGEND_HEIGHT, 1).pop();

        let size = (code_size * scale.code).ceil();
        let fits_beside =
            scale.is_code_beside && (size.y + GAP) * lanes as f32 <= room.height() + GAP;
        let codes = if !view.parts.code || lanes == 0 {
            Vec::new()
        } else if fits_beside {
            room.max.x -= size.x + (GAP * unit).round();
            let corner = |place| {
                pos2(room.right() + (GAP * unit).round(), room.top() + place * (size.y + GAP))
            };
            (0..lanes).map(|place| Rect::from_min_size(corner(place as f32), size)).collect()
        } else {
            let row = room.with_min_y(room.bottom() - size.y);
            room.max.y = row.top() - GAP;
            (0..lanes).map(|place| share(row, place, lanes, GAP, false)).collect()
        };

        let digits = view.maze.size().rows().to_string().len().max(2) as f32;
        let rulers = (vec2(7.0 * digits + 6.0, 18.0) * scale.rulers).round();
        let viewport = Rect::from_min_max(room.min + rulers, room.max);
        Self { card, heading, viewport, legend, lists, captions, codes, scale }
    }
}

fn cells_of(view: &View) -> Vec2 {
    vec2(view.maze.size().cols() as f32, view.maze.size().rows() as f32)
}

/// The share numbered `place`, if `rect` is cut into `count` of one size with gaps between them.
fn share(rect: Rect, place: usize, count: usize, gap: f32, is_stacked: bool) -> Rect {
    let axis = usize::from(is_stacked);
    let length = ((rect.size()[axis] + gap) / count as f32 - gap).floor();
    let mut part = rect;
    part.min[axis] += place as f32 * (length + gap);
    part.max[axis] = part.min[axis] + length;
    part
}
