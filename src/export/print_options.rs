//! The choices of the print style.

use std::num::NonZeroU8;

use super::{Length, Pages, Paper};
use crate::generate::Recipe;
use crate::lesson;
use crate::maze::Maze;
use crate::picture::font::one_line;

/// How a puzzle is printed, alone or in a booklet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PrintOptions {
    /// Words in place of "Find the way from S to T." Empty ones leave that out.
    pub instruction: Option<String>,
    /// How thick the walls are. With none, they are in proportion to the rooms.
    pub line_weight: Option<Length>,
    /// Whether a generated maze's kind and seed are printed and, in a booklet, each difficulty.
    pub shows_details: bool,
}

impl PrintOptions {
    /// The thinnest and the thickest line.
    pub const LINE_WEIGHTS: [Length; 2] = [Length::mm(0.05), Length::mm(10.0)];

    /// What is printed of the title of `maze`.
    pub(super) fn title_of(&self, maze: &Maze) -> String {
        let is_shown = self.shows_details || !Recipe::is_its_title(&maze.title);
        if is_shown { one_line(&lesson::title_of(maze)) } else { String::new() }
    }
}

/// What a booklet holds, and how its pages look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookletOptions {
    /// Its name, at the head of each page. It may be empty.
    pub title: String,
    /// Whether it begins with a page for the title.
    pub has_title_page: bool,
    /// The size of its pages.
    pub paper: Paper,
    /// Room for the binding, added on the left of odd pages and on the right of even ones.
    pub inner_margin: Length,
    /// Whether it holds the puzzles, the keys or both.
    pub pages: Pages,
    /// The puzzles on a page. One that would be too fine to read there gets a page to itself.
    pub per_page: NonZeroU8,
    /// Whether the mazes stay in the order given, and do not go from the easiest to the hardest.
    pub keeps_order: bool,
    /// Whether its pages are numbered.
    pub has_page_numbers: bool,
    /// How each puzzle is printed.
    pub print: PrintOptions,
}

impl BookletOptions {
    /// The narrowest and the widest inner margin.
    pub const INNER_MARGINS: [Length; 2] = [Length::mm(0.0), Length::mm(40.0)];
    /// The most puzzles on a page.
    pub const MOST_PER_PAGE: u8 = 12;
}

impl Default for BookletOptions {
    fn default() -> Self {
        Self {
            title: String::new(),
            has_title_page: false,
            paper: Paper::default(),
            inner_margin: Length::default(),
            pages: Pages::default(),
            per_page: NonZeroU8::MIN,
            keeps_order: false,
            has_page_numbers: true,
            print: PrintOptions::default(),
        }
    }
}
