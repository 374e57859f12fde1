//! What is painted in place of a search: the analysis, or an answer beside the right one.

use std::sync::Arc;

use super::{Color, Palette, Raster, Side, Tiling, Tone};
use crate::analysis::{Analysis, Feature};
use crate::maze::Pos;

/// Somebody's answer for a maze, judged.
pub trait Answer: Send + Sync {
    /// Whether all of it is right.
    fn is_right(&self) -> bool;
    /// Its route, which may cross walls and jump; empty if it has none.
    fn route(&self) -> &[Pos];
    /// The route to set beside it; empty if there is none to show.
    fn right_route(&self) -> &[Pos];
    /// What its table has for `pos`, if it has a table.
    fn entry(&self, pos: Pos) -> Option<TableEntry>;
    /// Where its first mistake is, if that has a place.
    fn first_mistake(&self) -> &[Pos];
}

/// One number of an answer's table, beside the right one.
#[derive(Clone, Copy)]
pub struct TableEntry {
    /// The number given, unless it says that there is none.
    pub given: Option<i64>,
    /// The right number, if the cell has one.
    pub expected: Option<i64>,
    /// Whether they differ.
    pub is_wrong: bool,
}

/// Findings that are painted on the maze. Two overlays are equal only if they share their source.
#[derive(Clone)]
pub enum Overlay {
    /// These features of an analysis.
    Analysis(Arc<Analysis>, Vec<Feature>),
    /// An answer as it was given.
    Given(Arc<dyn Answer>),
    /// What that answer should have been.
    Expected(Arc<dyn Answer>),
}

impl PartialEq for Overlay {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Analysis(a, ours), Self::Analysis(b, theirs)) => {
                Arc::ptr_eq(a, b) && ours == theirs
            }
            (Self::Given(a), Self::Given(b)) | (Self::Expected(a), Self::Expected(b)) => {
                Arc::ptr_eq(a, b)
            }
            _ => false,
        }
    }
}

/// What a cell is picked out as. Where one pixel holds several, the later wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tint {
    /// [`Feature::Pockets`].
    Pocket,
    /// [`Feature::DeadEnds`].
    DeadEnd,
    /// [`Feature::ShortestRoutes`].
    Shortest,
    /// [`Feature::MustPass`].
    MustPass,
    /// It has a number in a table.
    Listed,
    /// That number is wrong.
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
    /// The colour of such a cell.
    pub fn color(self, palette: &Palette) -> Color {
        match self {
            Self::Pocket => palette.shared,
            Self::DeadEnd => palette.hues[Side::Right].far,
            Self::Shortest => palette.hues[Side::Left].far,
            Self::MustPass => palette.hues[Side::Left].accent,
            Self::Listed => palette.hues[Side::Left].near,
            Self::Wrong => palette.floor.toward(palette.wrong, 0.35),
        }
    }
}

impl Overlay {
    pub(super) fn number(&self, pos: Pos) -> Option<i64> {
        match self {
            Self::Analysis(..) => None,
            Self::Given(answer) => answer.entry(pos)?.given,
            Self::Expected(answer) => answer.entry(pos)?.expected,
        }
    }

    pub(super) fn tint(&self, pos: Pos) -> Option<Tint> {
        match self {
            Self::Analysis(analysis, shown) => {
                let features = shown.iter().filter(|&&feature| analysis.has(feature, pos));
                features.map(|&feature| Tint::from(feature)).max()
            }
            Self::Given(answer) if answer.entry(pos).is_some_and(|it| it.is_wrong) => {
                Some(Tint::Wrong)
            }
            Self::Given(_) | Self::Expected(_) => self.number(pos).map(|_| Tint::Listed),
        }
    }

    /// The features that a legend has to explain.
    pub(super) fn features(&self) -> &[Feature] {
        match self {
            Self::Analysis(_, shown) => shown,
            Self::Given(_) | Self::Expected(_) => &[],
        }
    }

    pub(super) fn route(&self) -> &[Pos] {
        match self {
            Self::Analysis(..) => &[],
            Self::Given(answer) => answer.route(),
            Self::Expected(answer) => answer.right_route(),
        }
    }

    pub(super) fn route_tone(&self) -> Tone {
        match self {
            Self::Given(answer) if answer.is_right() => Tone::Right,
            Self::Given(_) => Tone::Of(Side::Right),
            Self::Analysis(..) | Self::Expected(_) => Tone::Of(Side::Left),
        }
    }

    /// The cells to outline: the walls to remove, or the first mistake.
    pub(super) fn flagged(&self) -> &[Pos] {
        match self {
            Self::Analysis(analysis, _) => analysis.walls_to_remove(),
            Self::Given(answer) | Self::Expected(answer) => answer.first_mistake(),
        }
    }

    pub(super) fn raster(&self, tiling: Tiling, palette: &Palette) -> Raster {
        let mut tints = vec![None; tiling.width() * tiling.height()];
        for pos in tiling.area.positions() {
            if let (Some(tint), Some([x, y])) = (self.tint(pos), tiling.pixel_of(pos)) {
                let pixel = &mut tints[y * tiling.width() + x];
                *pixel = Some(tint).max(*pixel);
            }
        }
        let color = |tint: Option<Tint>| tint.map_or(Color::CLEAR, |tint| tint.color(palette));
        Raster { tiling, pixels: tints.into_iter().map(color).collect() }
    }
}
