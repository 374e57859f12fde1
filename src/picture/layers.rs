/// Which parts of a search's result are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Layers {
    /// The colour ramp, and each cell's distance, depth or cost.
    pub numbers: bool,
    /// A tint on visited cells, and a dot in those that show nothing else.
    pub visited: bool,
    /// The route, or the path to the current cell.
    pub route: bool,
    /// An outline on the cells that wait their turn.
    pub frontier: bool,
    /// An arrow from each visited cell to its parent.
    pub parents: bool,
    /// Each cell's place in the visit order, instead of its number.
    pub visit_order: bool,
}

impl Layers {
    /// The maze alone.
    pub const NONE: Self = Self {
        numbers: false,
        visited: false,
        route: false,
        frontier: false,
        parents: false,
        visit_order: false,
    };
}

impl Default for Layers {
    fn default() -> Self {
        Self { numbers: true, visited: true, route: true, frontier: true, ..Self::NONE }
    }
}
