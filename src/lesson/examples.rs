use std::sync::LazyLock;

use crate::file::{Hints, read};
use crate::maze::Maze;
use crate::progress::Progress;

macro_rules! saved {
    ($($name:literal,)*) => {
        [$(include_bytes!(concat!("../../saved_mazes/", $name, ".ron")).as_slice()),*]
    };
}

/// The mazes that are compiled in, each with its notes and setup. The window opens on the first.
pub static EXAMPLES: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let files = saved![
        "forks-and-loops",
        "the-long-way",
        "lucky-guess",
        "sealed-room",
        "open-field",
        "spiral",
        "courtyard",
        "two-lanes",
        "four-exits",
        "labyrinth",
        "every-route",
        "three-ways-down",
        "stop-early",
        "meet-halfway",
        "deeper-each-time",
        "the-island",
        "marsh",
        "the-cup",
        "too-sure",
    ];
    let read = |bytes| Some(read(bytes, &Hints::default(), &Progress::default()).ok()?.maze);
    files.into_iter().filter_map(read).collect()
});
