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
    /// Cells that both searches visited, in the difference view.
    pub shared: Color,
    /// The two searches, by [`Side`].
    pub hues: [Hue; 2],
}

impl Palette {
    /// Dark walls on white.
    pub const LIGHT: Self = Self {
        paper: Color::hex(0xffffff),
        floor: Color::hex(0xffffff),
        wall: Color::hex(0x2b3442),
        ink: Color::hex(0x1f2733),
        faint_ink: Color::hex(0x636d80),
        ink_on_accent: Color::hex(0xffffff),
        start: Color::hex(0x087f55),
        goal: Color::hex(0xa0238c),
        terrain: Color::hex(0x5c5a12),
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

    /// Black walls on slate.
    pub const DARK: Self = Self {
        paper: Color::hex(0x1a2029),
        floor: Color::hex(0x39424f),
        wall: Color::hex(0x090c11),
        ink: Color::hex(0xe9edf3),
        faint_ink: Color::hex(0x9aa5b6),
        ink_on_accent: Color::hex(0x0d1117),
        start: Color::hex(0x3ddc9b),
        goal: Color::hex(0xf28ae0),
        terrain: Color::hex(0xd9d27a),
        shared: Color::hex(0x5d6775),
        hues: [
            Hue {
                accent: Color::hex(0x7db1ff),
                near: Color::hex(0x24406b),
                far: Color::hex(0x2f64b8),
            },
            Hue {
                accent: Color::hex(0xffa657),
                near: Color::hex(0x573a20),
                far: Color::hex(0x9a5416),
            },
        ],
    };

    /// The wash over floor that costs `cost` to enter: the dearer, the stronger.
    pub fn terrain_wash(&self, cost: u8) -> Color {
        if cost < 2 { Color::CLEAR } else { self.terrain.faded(0.06 + 0.035 * f32::from(cost)) }
    }
}
