use crate::maze::Pos;
use crate::search::Outcome;

/// How wide the rows and columns of a maze are drawn. It changes neither the maze nor a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum WallStyle {
    /// All cells are alike.
    #[default]
    Blocks,
    /// Even rows and columns are narrow. The cells where odd ones cross are rooms.
    Thin,
}

impl WallStyle {
    /// Thin walls, or else blocks.
    pub fn thin_if(is_thin: bool) -> Self {
        if is_thin { Self::Thin } else { Self::Blocks }
    }

    /// The whole pixels that an even line gives up on each side, if a block would have `cell`.
    /// That leaves it about a seventh as wide as a room. Below three pixels there are none to give.
    pub fn inset(self, cell: usize) -> usize {
        match self {
            Self::Blocks => 0,
            Self::Thin => cell * 3 / 8,
        }
    }

    /// What follows `outcome` in a heading: with thin walls, the rooms along its route, which
    /// begins at `first`. Every second cell is one, as on a printed key.
    pub fn in_rooms(self, outcome: Outcome, first: Option<Pos>) -> String {
        let (Self::Thin, Outcome::Route { steps }, Some(first)) = (self, outcome, first) else {
            return String::new();
        };
        let begins_in_a_door = first.row % 2 != first.col % 2;
        let rooms = (steps + usize::from(!begins_in_a_door)).div_ceil(2);
        format!(" · {}", say!(picture_rooms, rooms))
    }
}
