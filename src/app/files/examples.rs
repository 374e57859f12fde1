use std::sync::LazyLock;

use crate::file::{Hints, read};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::search::Algorithm::{self, Astar, Bfs, Dfs, Dijkstra, Greedy};

/// A maze that is compiled in.
pub struct Example {
    pub maze: Maze,
    /// The searches that its note speaks of.
    pub algorithms: [Algorithm; 2],
}

impl Example {
    pub const USUAL: [Algorithm; 2] = [Bfs, Dfs];
}

macro_rules! saved {
    ($name:literal) => {
        include_bytes!(concat!("../../../saved_mazes/", $name, ".ron")).as_slice()
    };
}

/// The first is what the window opens on.
pub static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
    let table = [
        (saved!("forks-and-loops"), Example::USUAL),
        (saved!("the-long-way"), Example::USUAL),
        (saved!("lucky-guess"), Example::USUAL),
        (saved!("sealed-room"), Example::USUAL),
        (saved!("open-field"), Example::USUAL),
        (saved!("spiral"), Example::USUAL),
        (saved!("courtyard"), Example::USUAL),
        (saved!("two-lanes"), Example::USUAL),
        (saved!("four-exits"), Example::USUAL),
        (saved!("labyrinth"), Example::USUAL),
        (saved!("marsh"), [Bfs, Dijkstra]),
        (saved!("the-cup"), [Astar, Greedy]),
    ];
    let examples = table.into_iter().filter_map(|(bytes, algorithms)| {
        let maze = read(bytes, &Hints::default(), &Progress::default()).ok()?.maze;
        Some(Example { maze, algorithms })
    });
    examples.collect()
});
