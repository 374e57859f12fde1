use std::sync::LazyLock;

use crate::file::{Hints, read};
use crate::maze::Maze;
use crate::progress::Progress;

macro_rules! saved_mazes {
    ($($name:literal),*) => {
        [$(include_str!(concat!("../../../saved_mazes/", $name, ".ron"))),*]
    };
}

/// The mazes that are compiled in. The first is what the window opens on.
pub static EXAMPLES: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let texts = saved_mazes![
        "forks-and-loops",
        "the-long-way",
        "lucky-guess",
        "sealed-room",
        "open-field",
        "spiral",
        "courtyard",
        "two-lanes",
        "four-exits",
        "marsh",
        "the-cup",
        "labyrinth"
    ];
    let readings = texts.map(|text| read(text.as_bytes(), &Hints::default(), &Progress::default()));
    readings.into_iter().flatten().map(|reading| reading.maze).collect()
});
