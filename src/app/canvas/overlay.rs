//! What is painted in place of a search: the analysis, or an answer beside the right one.

use eframe::egui::{Align2, Color32, Painter, Pos2};

use super::cells::MARKS_FROM;
use super::guides::paint_outline;
use super::layer::{Layer, Request, pace_for};
use super::projection::Projection;
use super::ribbon::{Ribbon, Trail};
use crate::analysis::{Analysis, Feature};
use crate::app::derived::Shared;
use crate::app::look::{Icon, Skin, bold};
use crate::app::tab::Page;
use crate::app::workspace::Workspace;
use crate::check::{Entry, Judgement};
use crate::maze::Pos;
use crate::picture::{Color, Palette, Raster, Side, Tiling};

#[derive(Clone, PartialEq)]
pub enum Overlay {
    Analysis(Shared<Analysis>, Vec<Feature>),
    Answer(Shared<Judgement>),
    Solution(Shared<Judgement>),
}

/// What a cell is picked out as. Where one pixel holds several, the later wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tint {
    Pocket,
    DeadEnd,
    Shortest,
    MustPass,
    Listed,
    Wrong,
}

impl From<Feature> for Tint {
    fn from(feature: Feature) -> Self {
        match feature {
            Feature::ShortestRoutes => Self::Shortest,
            Feature::MustPass => Self::MustPass,
            Feature::DeadEnds => Self::DeadEnd,
            Feature::Pockets => Self::Pocket,
        }
    }
}

impl Tint {
    pub fn color(self, palette: &Palette) -> Color {
        match self {
            Self::Pocket => palette.faint_ink.faded(0.35),
            Self::DeadEnd | Self::Wrong => palette.hues[Side::Right].far,
            Self::Shortest => palette.hues[Side::Left].far,
            Self::MustPass => palette.hues[Side::Left].accent,
            Self::Listed => palette.hues[Side::Left].near,
        }
    }

    /// Paints the shape that tells it apart without colour, in a cell of side `cell`.
    pub fn paint_shape(self, painter: &Painter, middle: Pos2, cell: f32, skin: &Skin) {
        let (icon, ink) = match self {
            Self::Pocket => (Icon::Box, skin.ink),
            Self::DeadEnd => (Icon::Close, skin.ink),
            Self::Shortest => (Icon::Circle, skin.ink),
            Self::MustPass => (Icon::Diamond, skin.on_accent),
            Self::Listed | Self::Wrong => return,
        };
        icon.paint(painter, middle, cell * 0.45, ink.gamma_multiply(0.75));
    }
}

impl Overlay {
    pub fn of(workspace: &Workspace, side: Side) -> Option<Self> {
        Some(match (workspace.tab.page, side) {
            (Page::Solver, _) => return None,
            (Page::Analysis, _) => Self::Analysis(
                workspace.tab.analyst.current()?.clone(),
                workspace.tab.analyst.shown.clone(),
            ),
            (Page::Check, Side::Left) => Self::Answer(workspace.tab.checker.judgement()?.clone()),
            (Page::Check, Side::Right) => {
                Self::Solution(workspace.tab.checker.judgement()?.clone())
            }
        })
    }

    fn entry(&self, pos: Pos) -> Option<Entry> {
        let (Self::Answer(judgement) | Self::Solution(judgement)) = self else { return None };
        judgement.table.as_ref()?.entry(pos)
    }

    fn number(&self, pos: Pos) -> Option<i64> {
        self.entry(pos).and_then(|entry| {
            if matches!(self, Self::Answer(_)) { entry.given } else { entry.expected }
        })
    }

    fn tint(&self, pos: Pos) -> Option<Tint> {
        match self {
            Self::Analysis(analysis, shown) => shown
                .iter()
                .filter(|&&feature| analysis.has(feature, pos))
                .map(|&feature| Tint::from(feature))
                .max(),
            Self::Answer(_) if self.entry(pos).is_some_and(Entry::is_wrong) => Some(Tint::Wrong),
            _ => self.number(pos).map(|_| Tint::Listed),
        }
    }

    fn route(&self) -> &[Pos] {
        match self {
            Self::Answer(judgement) => &judgement.route,
            Self::Solution(judgement) if judgement.table.is_none() => &judgement.right_route,
            _ => &[],
        }
    }

    fn route_ink(&self, palette: &Palette) -> Color {
        palette.hues[if matches!(self, Self::Answer(_)) { Side::Right } else { Side::Left }].accent
    }

    /// The cells to outline: the walls to remove, or the first mistake.
    fn flagged(&self) -> &[Pos] {
        match self {
            Self::Analysis(analysis, _) => analysis.walls_to_remove(),
            Self::Answer(judgement) | Self::Solution(judgement) => {
                judgement.first_mistake.as_slice()
            }
        }
    }

    fn draw_tints(&self, tiling: Tiling, palette: &Palette) -> Raster {
        let (corner, width) = (tiling.area.corner(), tiling.width());
        let mut tints = vec![None; width * tiling.height()];
        for pos in tiling.area.positions() {
            let pixel = &mut tints[(pos.row - corner.row) / tiling.block * width
                + (pos.col - corner.col) / tiling.block];
            *pixel = self.tint(pos).max(*pixel);
        }
        Raster {
            tiling,
            pixels: tints
                .into_iter()
                .map(|tint| tint.map_or(Color::CLEAR, |tint| tint.color(palette)))
                .collect(),
        }
    }
}

#[derive(Clone, PartialEq)]
struct Themed {
    overlay: Overlay,
    palette: &'static Palette,
}

impl Trail for Overlay {
    fn cells(&self) -> impl Iterator<Item = Pos> {
        self.route().iter().copied()
    }

    fn len(&self) -> usize {
        self.route().len()
    }
}

/// What is kept between frames to paint one pane's overlay.
#[derive(Default)]
pub struct OverlayLayers {
    tints: Layer<Themed>,
    route: Ribbon<Overlay>,
}

impl OverlayLayers {
    pub fn paint_tints(
        &mut self,
        painter: &Painter,
        projection: Projection,
        overlay: Option<&Overlay>,
        skin: &Skin,
    ) {
        let Some(overlay) = overlay else { return *self = Self::default() };
        let draw = |themed: &Themed, tiling| themed.overlay.draw_tints(tiling, themed.palette);
        let (input, tiling) =
            (Themed { overlay: overlay.clone(), palette: skin.palette }, projection.tiling());
        let pace = pace_for(tiling.area.cells(), projection.size);
        self.tints.follow(painter.ctx(), Request { input: input.clone(), tiling }, pace, draw);
        if self.tints.shown().is_some_and(|shown| shown.input == input) {
            self.tints.paint(painter, |area| projection.rect(area), Color32::WHITE);
        }
    }

    pub fn paint_marks(
        &mut self,
        painter: &Painter,
        projection: Projection,
        overlay: &Overlay,
        skin: &Skin,
    ) {
        let (cell, ink) = (projection.cell(), overlay.route_ink(skin.palette));
        self.route.paint(painter, projection, overlay.clone(), ink, cell * 0.36);
        for pos in projection.visible().positions().take_while(|_| cell >= MARKS_FROM) {
            let middle = projection.middle(pos);
            overlay.tint(pos).inspect(|tint| tint.paint_shape(painter, middle, cell, skin));
            if let Some(number) = overlay.number(pos).map(|number| number.to_string()) {
                let size = (cell * 1.4 / number.len() as f32).min(cell * 0.45).floor();
                if size >= 7.0 {
                    painter.text(middle, Align2::CENTER_CENTER, number, bold(size), skin.ink);
                }
                if overlay.tint(pos) == Some(Tint::Wrong) {
                    let rect = projection.cell_rect(pos).shrink(cell * 0.22);
                    painter.hline(rect.x_range(), rect.bottom(), (1.5, skin.danger));
                }
            }
        }
        for &pos in overlay.flagged().iter().filter(|&&pos| projection.visible().contains(pos)) {
            paint_outline(painter, projection.cell_rect(pos), 3.0, skin.danger, skin);
        }
    }
}
