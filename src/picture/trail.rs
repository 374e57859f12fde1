use super::{Overlay, Side};
use crate::maze::{Area, Direction, Pos};
use crate::search::{Time, Track};

/// Cells in a row, which are painted as a ribbon. It owns its search, so that another thread can
/// follow it.
#[derive(Clone, PartialEq)]
pub enum Trail {
    /// The path that a search is on at some time, or in the end its route.
    Path(Track, Time, Side),
    /// The way from a visited cell back to where the search set out.
    Back(Track, Time, Side, Pos),
    /// The route of an overlay.
    Route(Overlay),
}

impl Trail {
    /// How many kinds of trail one pane can show at once.
    pub const SLOTS: usize = 4;

    /// Its cells, from one end to the other.
    pub fn cells(&self) -> Box<dyn Iterator<Item = Pos> + '_> {
        match self {
            Self::Path(track, time, _) => {
                Box::new(track.at(*time).into_iter().flat_map(|it| it.path()))
            }
            Self::Back(track, time, _, end) => {
                Box::new(track.at(*time).into_iter().flat_map(|it| it.path_back(*end)))
            }
            Self::Route(overlay) => Box::new(overlay.route().iter().copied()),
        }
    }

    /// A number of cells that it does not exceed by much.
    pub fn longest(&self) -> usize {
        match self {
            Self::Path(track, ..) | Self::Back(track, ..) => {
                track.solution().largest_number().value() as usize
            }
            Self::Route(overlay) => overlay.route().len(),
        }
    }

    /// Tells it from the other trails of its pane.
    pub fn slot(&self) -> usize {
        match *self {
            Self::Path(.., side) => side as usize,
            Self::Back(.., side, _) => 2 + side as usize,
            Self::Route(_) => 0,
        }
    }

    /// Whether the ribbon of `older` may stay on show until this one's is ready.
    pub fn succeeds(&self, older: &Self) -> bool {
        match (self, older) {
            (Self::Path(ours, ..), Self::Path(theirs, ..))
            | (Self::Back(ours, ..), Self::Back(theirs, ..)) => ours.is_same_search(theirs),
            _ => self == older,
        }
    }
}

/// A straight stretch of a path, between the middles of two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// Its first cell.
    pub from: Pos,
    /// Its last cell.
    pub to: Pos,
}

/// The longest straight stretches of `path` that lie within `area`.
pub fn segments(path: impl Iterator<Item = Pos>, area: Area) -> Vec<Segment> {
    let mut found: Vec<Segment> = Vec::new();
    let (mut previous, mut heading) = (None, None);
    for to in path {
        let Some(from) = previous.replace(to) else { continue };
        if !area.contains(from) && !area.contains(to) {
            heading = None;
            continue;
        }
        let direction = Direction::between(from, to);
        match found.last_mut() {
            Some(last) if direction.is_some() && direction == heading => last.to = to,
            _ => found.push(Segment { from, to }),
        }
        heading = direction;
    }
    found
}
