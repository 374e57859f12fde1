use super::Color;

/// Which of two compared searches something belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Side {
    /// The first search, in blue.
    Left,
    /// The second search, in orange.
    Right,
}

impl Side {
    /// Both sides, the left first.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The opposite side.
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl<T> std::ops::Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> std::ops::IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// The colours of one search. A ramp keeps one hue and changes in lightness, and the two hues are
/// blue and orange, so that colour-blind viewers can read and tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hue {
    /// The route and the outlines.
    pub accent: Color,
    /// The cells with the smallest number.
    pub near: Color,
    /// The cells with the largest number.
    pub far: Color,
}

/// The colours of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Around the maze.
    pub paper: Color,
    /// Behind the panes.
    pub backdrop: Color,
    /// The edges of panes and chips.
    pub border: Color,
    /// Sunken areas, such as that of the pseudocode.
    pub well: Color,
    /// What is right, or allowed.
    pub right: Color,
    /// What is wrong, or passed over.
    pub wrong: Color,
    /// Open cells.
    pub floor: Color,
    /// Walls.
    pub wall: Color,
    /// Numbers and headings.
    pub ink: Color,
    /// Rulers and remarks.
    pub faint_ink: Color,
    /// Text on a route, a start or a goal.
    pub ink_on_accent: Color,
    /// The start's disc.
    pub start: Color,
    /// The goal's diamond.
    pub goal: Color,
    /// Floor that costs more.
    pub terrain: Color,
    /// The cost written on such floor.
    pub terrain_ink: Color,
    /// Cells that both searches visited, in the difference view.
    pub shared: Color,
    /// The two searches, by [`Side`].
    pub hues: [Hue; 2],
}

impl Palette {
    /// Dark walls on white.
    pub const LIGHT: Self = Self {
        paper: Color::hex(0xffffff),
        backdrop: Color::hex(0xeef1f5),
        border: Color::hex(0xd9dfe8),
        well: Color::hex(0xeef1f5),
        right: Color::hex(0x087f55),
        wrong: Color::hex(0xc4261d),
        floor: Color::hex(0xffffff),
        wall: Color::hex(0x2b3442),
        ink: Color::hex(0x1f2733),
        faint_ink: Color::hex(0x636d80),
        ink_on_accent: Color::hex(0xffffff),
        start: Color::hex(0x087f55),
        goal: Color::hex(0xa0238c),
        terrain: Color::hex(0x7cc242),
        terrain_ink: Color::hex(0x2f6b0f),
        shared: Color::hex(0xd5d9e0),
        hues: [
            Hue {
                accent: Color::hex(0x1b63d8),
                near: Color::hex(0xe4eefe),
                far: Color::hex(0x8cb6f9),
            },
            Hue {
                accent: Color::hex(0xc2550a),
                near: Color::hex(0xfeeedb),
                far: Color::hex(0xf9b572),
            },
        ],
    };

    /// Grey walls on black.
    pub const DARK: Self = Self {
        paper: Color::hex(0x1a2029),
        backdrop: Color::hex(0x11151c),
        border: Color::hex(0x323b49),
        well: Color::hex(0x252d39),
        right: Color::hex(0x3ddc9b),
        wrong: Color::hex(0xff8a80),
        floor: Color::hex(0x0d1117),
        wall: Color::hex(0x7a8597),
        ink: Color::hex(0xe9edf3),
        faint_ink: Color::hex(0x9aa5b6),
        ink_on_accent: Color::hex(0x0d1117),
        start: Color::hex(0x3ddc9b),
        goal: Color::hex(0xf28ae0),
        terrain: Color::hex(0x3f8f1c),
        terrain_ink: Color::hex(0xa5e072),
        shared: Color::hex(0x39424f),
        hues: [
            Hue {
                accent: Color::hex(0x7db1ff),
                near: Color::hex(0x14294d),
                far: Color::hex(0x1f4f9e),
            },
            Hue {
                accent: Color::hex(0xffa657),
                near: Color::hex(0x40270f),
                far: Color::hex(0x86430b),
            },
        ],
    };

    /// The wash over floor that costs `cost` to enter: the dearer, the stronger.
    pub fn terrain_wash(&self, cost: u8) -> Color {
        if cost < 2 { Color::CLEAR } else { self.terrain.faded(0.04 + 0.07 * f32::from(cost)) }
    }
}
