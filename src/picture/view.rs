use super::{
    Coordinates, Heading, Layers, Overlay, Palette, Side, Stride, Tone, WallStyle, captions,
};
use crate::maze::{Maze, Pos};
use crate::search::{Description, Moment, Search, Time, Track, Verdict};

/// All that a picture of a maze shows. Clones are cheap.
#[derive(Clone, PartialEq)]
pub struct View {
    /// The maze, the same in every pane.
    pub maze: Maze,
    /// The panes, from the left.
    pub panes: Vec<Pane>,
    /// A line above the panes, beside which their move order stands; empty for none.
    pub title: String,
    /// The time of every search.
    pub time: Time,
    /// Whether the narration speaks of ticks or of lines.
    pub stride: Stride,
    /// What is painted on the maze.
    pub layers: Layers,
    /// What is painted around it.
    pub parts: Parts,
    /// Whether walls are blocks or thin lines.
    pub walls: WallStyle,
    /// How cells are named.
    pub coordinates: Coordinates,
    /// The colours.
    pub palette: &'static Palette,
    /// Whether numbers are as large as their cells allow, to be read from afar.
    pub is_enlarged: bool,
    /// Whether, in the window, the title of a search opens the list of the others.
    pub offers_searches: bool,
    /// The cell that the user points at, which the rulers pick out.
    pub pointed: Option<Pos>,
    /// The cell that the panes tell all about, its future too.
    pub inspected: Option<Pos>,
    /// Cells to outline in every pane.
    pub flagged: Vec<(Pos, Tone)>,
    /// A sentence in place of the narration.
    pub sentence: Option<String>,
}

/// What stands around the maze of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    /// The queue, stack or frontier, as a row of cells.
    pub list: bool,
    /// The pseudocode, with the current line lit.
    pub code: bool,
    /// A sentence on what just happened.
    pub narration: bool,
}

/// One picture of the maze.
#[derive(Clone, PartialEq)]
pub enum Pane {
    /// The maze alone, with no heading.
    Maze,
    /// One search.
    Search(Lane),
    /// Two searches on one maze, each cell marked by which of them visited it.
    Difference([Lane; 2]),
    /// Findings about the maze, once there are any.
    Overlay(Heading, Option<Overlay>),
}

/// One of the searches that are compared.
#[derive(Clone, PartialEq)]
pub struct Lane {
    /// Whose colours it has.
    pub side: Side,
    /// Both searches, by side, since each is named so as to tell it from the other.
    pub searches: [Search; 2],
    /// The search, once it has run.
    pub track: Option<Track>,
    /// How good its route is.
    pub verdict: Option<Verdict>,
    /// What to say for as long as it cannot be shown, such as "Solving… 40%".
    pub status: String,
}

impl View {
    /// `panes` of `maze` at their end, in the light palette and with nothing around them.
    pub fn new(maze: Maze, panes: Vec<Pane>) -> Self {
        Self {
            maze,
            panes,
            title: String::new(),
            time: Time::END,
            stride: Stride::default(),
            layers: Layers::default(),
            parts: Parts::default(),
            walls: WallStyle::default(),
            coordinates: Coordinates::default(),
            palette: &Palette::LIGHT,
            is_enlarged: false,
            offers_searches: true,
            pointed: None,
            inspected: None,
            flagged: Vec::new(),
            sentence: None,
        }
    }

    /// The searches of all its panes.
    pub fn lanes(&self) -> impl Iterator<Item = &Lane> {
        self.panes.iter().flat_map(Pane::lanes)
    }

    /// The tick at which the longest of its searches ends.
    pub fn last_tick(&self) -> usize {
        let tracks = self.lanes().filter_map(|lane| lane.track.as_ref());
        tracks.map(|track| track.solution().last_tick()).max().unwrap_or(0)
    }
}

impl Pane {
    /// Its searches.
    pub fn lanes(&self) -> &[Lane] {
        match self {
            Self::Search(lane) => std::slice::from_ref(lane),
            Self::Difference(lanes) => lanes,
            Self::Maze | Self::Overlay(..) => &[],
        }
    }

    /// Its searches, to change.
    pub fn lanes_mut(&mut self) -> &mut [Lane] {
        match self {
            Self::Search(lane) => std::slice::from_mut(lane),
            Self::Difference(lanes) => lanes,
            Self::Maze | Self::Overlay(..) => &mut [],
        }
    }

    /// Its overlay.
    pub fn overlay(&self) -> Option<&Overlay> {
        match self {
            Self::Overlay(_, overlay) => overlay.as_ref(),
            Self::Maze | Self::Search(_) | Self::Difference(_) => None,
        }
    }

    /// The panes of `lanes`: one each, or one for both as a `difference`.
    pub fn of_lanes(lanes: Vec<Lane>, difference: bool) -> Vec<Self> {
        match <[Lane; 2]>::try_from(lanes) {
            Ok(both) if difference => vec![Self::Difference(both)],
            Ok(both) => both.map(Self::Search).into(),
            Err(lanes) if lanes.is_empty() => vec![Self::Maze],
            Err(lanes) => lanes.into_iter().map(Self::Search).collect(),
        }
    }
}

impl Lane {
    /// Its settings.
    pub fn search(&self) -> Search {
        self.searches[self.side]
    }

    /// What runs in it.
    pub fn description(&self) -> &'static Description {
        let chosen = self.search().algorithm.description();
        self.track.as_ref().map_or(chosen, |track| track.run().description())
    }

    /// The search at `time`, unless it has yet to be run or recorded.
    pub fn at(&self, time: Time) -> Option<Moment<'_>> {
        self.track.as_ref()?.at(time)
    }

    fn is_listed(&self) -> bool {
        self.track.as_ref().is_some_and(|track| track.run().is_listed())
    }

    /// Its heading, with the move order if that sets it apart from the other.
    pub fn title(&self) -> String {
        let ([left, right], title) = (self.searches, self.description().title.text());
        if left.order == right.order || self.is_listed() {
            title.to_owned()
        } else {
            say!(picture_search_with_order, search = title, order = self.search().order)
        }
    }

    /// A short name that tells it from the other.
    pub fn name(&self) -> String {
        if self.is_listed() {
            self.description().short_name.to_string()
        } else {
            captions::name(self.searches, self.side)
        }
    }
}
