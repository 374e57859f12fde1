use std::ops::RangeInclusive;

use super::Mirror;
use crate::maze::{End, Size};

/// What a press on the maze does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Draws walls, or erases if it begins on one and keeps to it.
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
    /// Whether the maze is seen with thin walls. The tools then work on edges and rooms, and posts
    /// look after themselves.
    pub thin_walls: bool,
}

impl Toolbox {
    /// The sizes of the brush.
    pub const SIZES: RangeInclusive<usize> = 1..=99;
    /// The costs of terrain.
    pub const COSTS: RangeInclusive<u8> = 2..=9;

    /// Whether [`Self::size`] matters. A thin wall has only one width.
    pub fn has_size(self) -> bool {
        if self.thin_walls {
            matches!(self.tool, Tool::Eraser | Tool::Terrain)
        } else {
            self.tool.has_size()
        }
    }

    /// The options as they act on a maze of `size`, with the brush's side in cells.
    pub(super) fn in_effect(self, size: Size) -> Self {
        if !self.thin_walls {
            return self;
        }
        // Across an even side, the image of an edge would be a room.
        let mirror = Mirror {
            left_right: self.mirror.left_right && size.cols() % 2 == 1,
            top_bottom: self.mirror.top_bottom && size.rows() % 2 == 1,
        };
        Self {
            size: if self.has_size() { (2 * self.size).saturating_sub(1) } else { 1 },
            mirror,
            ..self
        }
    }
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            tool: Tool::Pencil,
            size: 1,
            mirror: Mirror::default(),
            filled: false,
            cost: 5,
            thin_walls: false,
        }
    }
}
