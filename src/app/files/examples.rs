use std::sync::LazyLock;

use crate::file::read_ron;
use crate::maze::Maze;

macro_rules! saved_mazes {
    ($($name:literal),*) => {
        [$(include_str!(concat!("../../../saved_mazes/", $name, ".ron"))),*]
    };
}

/// The mazes that are compiled in. The first is what the window opens on.
pub static EXAMPLES: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let texts = saved_mazes![
        "forks-and-loops", "the-long-way", "lucky-guess", "sealed-room", "open-field", "spiral",
        "courtyard", "two-lanes", "four-exits", "marsh", "the-cup", "labyrinth"
    ];
    texts.into_iter().filter_map(|text| Some(read_ron(text).ok()?.maze)).collect()
});
