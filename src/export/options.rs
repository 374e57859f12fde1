use std::num::{NonZeroU16, NonZeroU32};
use std::ops::RangeInclusive;
use std::path::Path;

use super::{Paper, PrintOptions};
use crate::picture::{Coordinates, Layers, Palette, Pane, Parts, Side, Stride, WallStyle};
use crate::search::{Search, Time};

/// What a picture shows, and how.
#[derive(Clone, Default, PartialEq)]
pub struct Options {
    /// The searches shown. The print style takes only the rule for diagonal moves from them.
    pub searches: Searches,
    /// A heading in place of the maze's title. An empty one leaves it out.
    pub title: Option<String>,
    /// The time shown, or at which an animation stops. With none, the searches have ended.
    pub time: Option<Time>,
    /// The ticks that get a slide, as far as the searches go. With none, all do.
    pub ticks: Option<RangeInclusive<usize>>,
    /// What an exam asks. If it is empty, it asks for the trace and the route.
    pub question: String,
    /// The step at which the table of an exam ends. With none, the whole trace is asked for.
    pub last_step: Option<usize>,
    /// Whether the narration speaks of ticks or of lines.
    pub stride: Stride,
    /// What is painted on the maze.
    pub layers: Layers,
    /// What is painted around it.
    pub parts: Parts,
    /// The ticks a second of an animation. With none, it plays for about nine seconds.
    pub speed: Option<NonZeroU32>,
    /// Whether the screen style and slides have blocks or thin walls.
    pub walls: WallStyle,
    /// Whether the screen style and slides are dark.
    pub dark: bool,
    /// With two searches: paint both on one maze, and mark each cell by which of them visited it.
    pub difference: bool,
    /// For a screen or for a printer.
    pub style: Style,
    /// The paper of the print style and of an exam.
    pub paper: Paper,
    /// The pages of the print style and of an exam.
    pub pages: Pages,
    /// The words and the lines of the print style.
    pub print: PrintOptions,
    /// Whether the print style shows the maze alone, with no page around it.
    pub is_bare: bool,
    /// The pixels along a cell in the screen style. With none, it suits the maze and the format.
    pub cell: Option<NonZeroU16>,
    /// How cells are named.
    pub coordinates: Coordinates,
}

impl Options {
    pub(super) fn palette(&self) -> &'static Palette {
        if self.dark { &Palette::DARK } else { &Palette::LIGHT }
    }
}

/// The searches in a picture.
#[derive(Clone, Default, PartialEq)]
pub enum Searches {
    /// The maze alone.
    #[default]
    None,
    /// One search, in the colours of a side.
    One(Search, Side),
    /// Two searches side by side.
    Two([Search; 2]),
    /// Panes as a window has them, with whatever they have worked out.
    Ready(Vec<Pane>),
}

impl Searches {
    /// The first of them.
    pub fn first(&self) -> Option<Search> {
        match self {
            Self::None => None,
            Self::One(search, _) | Self::Two([search, _]) => Some(*search),
            Self::Ready(panes) => {
                panes.iter().flat_map(Pane::lanes).next().map(|lane| lane.search())
            }
        }
    }
}

/// How a picture looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// In colour, as the window shows it
    #[default]
    Screen,
    /// Black on white with thin walls: a puzzle and its key
    Print,
    /// The presentation view on a 16:9 page for each tick
    Slides,
    /// A sheet on which one search is traced by hand, and its key
    Exam,
}

/// Which pages are printed. Only a PDF has pages: the other formats set them side by side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pages {
    /// The puzzle, then its key
    #[default]
    Both,
    /// The puzzle alone
    Puzzle,
    /// The key alone
    Key,
}

/// A kind of picture file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// Pixels
    #[default]
    Png,
    /// Shapes, for the web and for drawing programs
    Svg,
    /// Pages
    Pdf,
    /// An animation of the searches
    Gif,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 4] = [Self::Png, Self::Svg, Self::Pdf, Self::Gif];

    /// The ending of its files, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Gif => "gif",
        }
    }

    /// The format that the ending of `path` names, in either case.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}
