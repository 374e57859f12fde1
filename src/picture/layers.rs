use crate::search::Description;

/// Which parts of a search's result are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Layers {
    /// What the number in each cell, and its colour, stand for.
    pub numbers: Numbers,
    /// A tint on visited cells, and a dot in those that show nothing else.
    pub visited: bool,
    /// The route, or the path to the current cell.
    pub route: bool,
    /// An outline on the cells that wait their turn.
    pub frontier: bool,
    /// A line from each visited cell to its parent.
    pub parents: bool,
}

/// What the number in a cell is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Numbers {
    /// There is none.
    Hidden,
    /// The search's own: a distance, a depth or a cost.
    #[default]
    Own,
    /// The tick of its first visit.
    VisitOrder,
    /// The estimate h.
    Estimate,
    /// The cost so far plus the estimate, f.
    Sum,
}

impl Numbers {
    /// Every choice.
    pub const ALL: [Self; 5] =
        [Self::Hidden, Self::Own, Self::VisitOrder, Self::Estimate, Self::Sum];

    /// Whether only a search with an estimate has them.
    pub fn need_estimate(self) -> bool {
        matches!(self, Self::Estimate | Self::Sum)
    }

    /// What a search shows for this choice. One without an estimate shows its own numbers.
    pub fn shown_by(self, description: &Description) -> Self {
        if self.need_estimate() && !description.is_informed() { Self::Own } else { self }
    }
}

impl Layers {
    /// The maze alone.
    pub const NONE: Self = Self {
        numbers: Numbers::Hidden,
        visited: false,
        route: false,
        frontier: false,
        parents: false,
    };
}

impl Default for Layers {
    fn default() -> Self {
        Self { numbers: Numbers::Own, visited: true, route: true, frontier: true, parents: false }
    }
}

/// The form in which [`Layers`] are saved. Version 0.1.0 wrote two switches in place of `labels`.
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(default)]
struct Stored {
    labels: Numbers,
    #[serde(skip_serializing)]
    numbers: bool,
    #[serde(skip_serializing)]
    visit_order: bool,
    visited: bool,
    route: bool,
    frontier: bool,
    parents: bool,
}

impl Default for Stored {
    fn default() -> Self {
        Layers::default().into()
    }
}

impl From<Layers> for Stored {
    fn from(Layers { numbers: labels, visited, route, frontier, parents }: Layers) -> Self {
        Self { labels, numbers: true, visit_order: false, visited, route, frontier, parents }
    }
}

impl From<Stored> for Layers {
    fn from(stored: Stored) -> Self {
        let Stored { visited, route, frontier, parents, .. } = stored;
        let numbers = match (stored.visit_order, stored.numbers) {
            (true, _) => Numbers::VisitOrder,
            (false, false) => Numbers::Hidden,
            (false, true) => stored.labels,
        };
        Self { numbers, visited, route, frontier, parents }
    }
}
