//! The layers that give each cell a colour. Their cost follows the pixels, not the cells.

use super::{Color, Layers, Numbers, Overlay, Palette, Raster, Side, Tiling, Trail};
use crate::maze::{End, Maze, Pos};
use crate::search::{Moment, Time, Track};

/// How far along its ramp the flat tint of a visited cell lies.
const FLAT_TINT: f32 = 0.45;
/// The steps of a ramp. More could not be told apart, and would make files larger.
const SHADES: usize = 64;
/// How strong the halo is that leads the eye to a thin line. A solid one would hide walls.
const HALO: f32 = 0.5;

/// One layer. It owns what it shows, so that a window can keep it, and draw it on another thread.
#[derive(Clone, PartialEq)]
pub enum Tiles {
    /// The walls and the terrain.
    Walls(Maze),
    /// The colours of a search, or none while that is still being worked out.
    Visits(Option<Visits>),
    /// The colours of an overlay.
    Tints(Overlay),
    /// A trail seen from afar: its ink, and the pixels to each side that its halo reaches.
    Line(Trail, Color, usize),
    /// A crowd of starts and goals seen from afar, each reaching this many pixels to each side.
    Ends(Maze, usize),
}

/// The cells that a search has visited by some time.
#[derive(Clone, PartialEq)]
pub struct Visits {
    /// The search.
    pub track: Track,
    /// In the difference view, the other side's search.
    pub against: Option<Track>,
    /// The time.
    pub time: Time,
    /// Whose colours it has.
    pub side: Side,
    /// What the colours stand for.
    pub layers: Layers,
}

impl Tiles {
    /// Its pixels.
    ///
    /// # Panics
    /// If the tiling reaches outside the maze.
    pub fn raster(&self, tiling: Tiling, palette: &Palette) -> Raster {
        match self {
            Self::Walls(maze) => Raster::walls(maze, tiling, palette),
            Self::Visits(visits) => {
                match visits.as_ref().and_then(|it| Some((it, it.fill(palette)?))) {
                    Some((visits, fill)) => Raster::sampled(visits.maze(), tiling, fill),
                    None => Raster::clear(tiling),
                }
            }
            Self::Tints(overlay) => overlay.raster(tiling, palette),
            Self::Line(trail, ink, reach) => {
                let mut raster = Raster::clear(tiling);
                raster.plot(trail.cells(), *ink, ink.faded(HALO), *reach);
                raster
            }
            Self::Ends(maze, reach) => {
                let mut raster = Raster::clear(tiling);
                for (end, ink) in End::BOTH.into_iter().zip([palette.start, palette.goal]) {
                    raster.plot(maze.ends(end), ink, ink, *reach);
                }
                raster
            }
        }
    }

    /// Whether any part of it takes as long as the whole, so that it had better be made at once.
    pub fn is_plotted(&self) -> bool {
        matches!(self, Self::Line(..) | Self::Ends(..))
    }

    /// Turns the `raster` of `older` into its own. If the search has only gone on since, that takes
    /// just the cells that it has visited.
    pub fn update(&self, older: &Self, raster: &mut Raster, palette: &Palette) {
        if let (Self::Visits(Some(now)), Self::Visits(Some(then))) = (self, older)
            && let Some((cells, fill)) = now.visited_since(then).zip(now.fill(palette))
        {
            cells.for_each(|pos| raster.resample(now.maze(), pos, &fill));
        } else if self != older {
            *raster = self.raster(raster.tiling, palette);
        }
    }
}

impl Visits {
    /// The maze that was searched.
    pub fn maze(&self) -> &Maze {
        self.track.run().problem().maze()
    }

    /// The colour laid over the floor at each position.
    fn fill<'a>(&'a self, palette: &'a Palette) -> Option<impl Fn(Pos) -> Color + 'a> {
        let (moment, hue) = (self.track.at(self.time)?, palette.hues[self.side]);
        let against = self.against.as_ref().and_then(|other| other.at(self.time));
        let shade = |step: usize| hue.near.toward(hue.far, step as f32 / SHADES as f32);
        let ramp: [Color; SHADES + 1] = std::array::from_fn(shade);
        let per_tick = SHADES as f32 / moment.solution().last_tick() as f32;
        let per_number = SHADES as f64 / moment.solution().largest_number().value().max(1.0);
        Some(move |pos| {
            if let Some(against) = against {
                return visitors([moment, against], pos)
                    .map_or(Color::CLEAR, |it| it.color(palette));
            }
            let Some(number) = moment.visited_number(pos) else { return Color::CLEAR };
            let step = match self.layers.numbers {
                Numbers::Hidden if !self.layers.visited => return Color::CLEAR,
                Numbers::Hidden => (FLAT_TINT * SHADES as f32) as usize,
                Numbers::VisitOrder => moment
                    .visited_tick(pos)
                    .map_or(SHADES, |tick| (tick as f32 * per_tick) as usize),
                Numbers::Own | Numbers::Estimate | Numbers::Sum => {
                    (number.value() * per_number) as usize
                }
            };
            ramp[step.min(SHADES)]
        })
    }

    /// All the cells whose colour may differ from that in `older`, if they are known.
    fn visited_since(&self, older: &Self) -> Option<impl Iterator<Item = Pos>> {
        let only_goes_on =
            *self == Self { time: self.time, ..older.clone() } && older.time <= self.time;
        let ticks = self.time.tick.saturating_add(1) - older.time.tick.min(self.time.tick);
        let since = |track: &'_ Track| {
            !track.run().description().takes_marks_back() && track.replay().is_some()
        };
        let tracks = || [&self.track].into_iter().chain(&self.against);
        let from = older.time.tick;
        (only_goes_on && tracks().all(since)).then(|| {
            tracks().filter_map(Track::replay).flat_map(move |it| it.visits_after(from).take(ticks))
        })
    }
}

/// In the difference view, which searches have visited a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Visitors {
    Only(Side),
    Both,
}

impl Visitors {
    pub fn color(self, palette: &Palette) -> Color {
        match self {
            Self::Only(side) => palette.hues[side].far,
            Self::Both => palette.shared,
        }
    }
}

#[inline(always)]
pub(super) fn visitors(moments: [Moment; 2], pos: Pos) -> Option<Visitors> {
    match moments.map(|moment| moment.is_visited(pos)) {
        [true, true] => Some(Visitors::Both),
        [true, false] => Some(Visitors::Only(Side::Left)),
        [false, true] => Some(Visitors::Only(Side::Right)),
        [false, false] => None,
    }
}
