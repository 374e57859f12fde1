//! The examples. Their files are in English, and the catalogue has their words in every language.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::file::{Hints, read};
use crate::generate::Recipe;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::words::Phrase;

struct Example {
    file: &'static [u8],
    title: Phrase,
    notes: Phrase,
}

macro_rules! example {
    ($name:literal, $title:expr, $notes:expr) => {
        Example {
            file: include_bytes!(concat!("../../saved_mazes/", $name, ".ron")),
            title: $title,
            notes: $notes,
        }
    };
}

static ALL: &[Example] = &[
    example!(
        "forks-and-loops",
        phrase!(example_forks_and_loops),
        phrase!(example_forks_and_loops.notes)
    ),
    example!("the-long-way", phrase!(example_the_long_way), phrase!(example_the_long_way.notes)),
    example!("lucky-guess", phrase!(example_lucky_guess), phrase!(example_lucky_guess.notes)),
    example!("sealed-room", phrase!(example_sealed_room), phrase!(example_sealed_room.notes)),
    example!("open-field", phrase!(example_open_field), phrase!(example_open_field.notes)),
    example!("spiral", phrase!(example_spiral), phrase!(example_spiral.notes)),
    example!("courtyard", phrase!(example_courtyard), phrase!(example_courtyard.notes)),
    example!("two-lanes", phrase!(example_two_lanes), phrase!(example_two_lanes.notes)),
    example!("four-exits", phrase!(example_four_exits), phrase!(example_four_exits.notes)),
    example!("labyrinth", phrase!(example_labyrinth), phrase!(example_labyrinth.notes)),
    example!("every-route", phrase!(example_every_route), phrase!(example_every_route.notes)),
    example!(
        "three-ways-down",
        phrase!(example_three_ways_down),
        phrase!(example_three_ways_down.notes)
    ),
    example!("stop-early", phrase!(example_stop_early), phrase!(example_stop_early.notes)),
    example!("meet-halfway", phrase!(example_meet_halfway), phrase!(example_meet_halfway.notes)),
    example!(
        "deeper-each-time",
        phrase!(example_deeper_each_time),
        phrase!(example_deeper_each_time.notes)
    ),
    example!("the-island", phrase!(example_the_island), phrase!(example_the_island.notes)),
    example!("marsh", phrase!(example_marsh), phrase!(example_marsh.notes)),
    example!("the-cup", phrase!(example_the_cup), phrase!(example_the_cup.notes)),
    example!("too-sure", phrase!(example_too_sure), phrase!(example_too_sure.notes)),
];

/// The mazes that are compiled in, each with its notes and setup. The window opens on the first.
pub static EXAMPLES: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let read = |bytes| Some(read(bytes, &Hints::default(), &Progress::default()).ok()?.maze);
    ALL.iter().filter_map(|example| read(example.file)).collect()
});

/// The example that has this `title`.
pub(super) fn example(title: Phrase) -> Option<&'static Maze> {
    EXAMPLES.get(ALL.iter().position(|example| example.title == title)?)
}

/// The title to show for `maze`: its own, or an example's or a generator's in the current language.
pub fn title_of(maze: &Maze) -> Cow<'_, str> {
    match unedited_example(maze) {
        Some(example) => example.title.text().into(),
        None => {
            Recipe::translated_title(&maze.title).map_or(maze.title.as_str().into(), Cow::Owned)
        }
    }
}

/// The notes to show for `maze`: its own, or an example's in the current language.
pub fn notes_of(maze: &Maze) -> &str {
    unedited_example(maze).map_or(&maze.notes, |example| example.notes.text())
}

/// The example whose title and notes `maze` still has. So a copy that is saved or linked to is
/// shown in the language of whoever opens it.
fn unedited_example(maze: &Maze) -> Option<&'static Example> {
    let is_it = |example: &Maze| example.title == maze.title && example.notes == maze.notes;
    ALL.get(EXAMPLES.iter().position(is_it)?)
}
