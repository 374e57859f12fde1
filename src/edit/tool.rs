use std::ops::RangeInclusive;

use super::Mirror;
use crate::maze::End;

/// What a press on the maze does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Draws walls, or erases if it begins on one.
    #[default]
    Pencil,
    /// Makes plain floor.
    Eraser,
    /// A straight wall.
    Line,
    /// A rectangle of wall.
    Box,
    /// Floods a region.
    Fill,
    /// Paints floor that costs more.
    Terrain,
    /// Selects a rectangle, or moves the selection.
    Select,
    /// Places a start or a goal.
    Place(End),
}

impl Tool {
    /// Every tool, in the order of the toolbar.
    pub const ALL: [Self; 9] = [
        Self::Pencil,
        Self::Eraser,
        Self::Line,
        Self::Box,
        Self::Fill,
        Self::Terrain,
        Self::Select,
        Self::Place(End::Start),
        Self::Place(End::Goal),
    ];

    /// Whether it paints with a brush that has a size.
    pub fn has_size(self) -> bool {
        matches!(self, Self::Pencil | Self::Eraser | Self::Line | Self::Box | Self::Terrain)
    }

    /// Whether it paints cells, and so follows the mirror.
    pub fn paints(self) -> bool {
        self.has_size() || self == Self::Fill
    }

    /// Whether a press on a start or a goal picks that up.
    pub fn carries_ends(self) -> bool {
        matches!(self, Self::Pencil | Self::Eraser | Self::Terrain | Self::Place(_))
    }

    /// Whether using it takes a first and a second cell.
    pub fn spans(self) -> bool {
        matches!(self, Self::Line | Self::Box | Self::Select)
    }
}

/// The chosen tool and its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toolbox {
    /// The chosen tool.
    pub tool: Tool,
    /// The side of the square brush, in cells.
    pub size: usize,
    /// Where else the brush paints.
    pub mirror: Mirror,
    /// Whether a box is solid.
    pub filled: bool,
    /// What terrain costs to enter.
    pub cost: u8,
}

impl Toolbox {
    /// The sizes of the brush.
    pub const SIZES: RangeInclusive<usize> = 1..=99;
    /// The costs of terrain.
    pub const COSTS: RangeInclusive<u8> = 2..=9;
}

impl Default for Toolbox {
    fn default() -> Self {
        Self { tool: Tool::Pencil, size: 1, mirror: Mirror::default(), filled: false, cost: 5 }
    }
}
