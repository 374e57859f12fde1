//! The cells of a grid as wall or floor, and where among them a maze lies.

use std::ops::Range;

use super::pixels::{Way, spread};

/// What a cell looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    Floor,
    Wall,
    MaybeFloor,
    MaybeWall,
}

impl Tone {
    pub fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::MaybeWall)
    }

    pub fn is_unclear(self) -> bool {
        matches!(self, Self::MaybeFloor | Self::MaybeWall)
    }
}

/// A rectangle of cells: its columns, then its rows.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Frame(pub [Range<usize>; 2]);

/// A side of a frame: the one that is met first along `way`, or the one that is met last.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub way: Way,
    pub is_first: bool,
}

impl Side {
    pub const ALL: [Self; 4] = [
        Self { way: Way::Across, is_first: true },
        Self { way: Way::Down, is_first: true },
        Self { way: Way::Across, is_first: false },
        Self { way: Way::Down, is_first: false },
    ];
}

impl Frame {
    pub fn span(&self, way: Way) -> Range<usize> {
        self.0[way as usize].clone()
    }

    pub fn area(&self) -> usize {
        self.0[0].len() * self.0[1].len()
    }

    pub fn shortest_side(&self) -> usize {
        self.0[0].len().min(self.0[1].len())
    }

    pub fn contains(&self, [x, y]: [usize; 2]) -> bool {
        self.0[0].contains(&x) && self.0[1].contains(&y)
    }

    pub fn cells(&self) -> impl Iterator<Item = [usize; 2]> + Clone + use<> {
        let [xs, ys] = self.0.clone();
        ys.flat_map(move |y| xs.clone().map(move |x| [x, y]))
    }

    /// Its cells, or enough of them to judge by.
    pub fn some_cells(&self) -> impl Iterator<Item = [usize; 2]> + Clone + use<> {
        const SIDE: usize = 200;
        let [xs, ys] =
            self.0.clone().map(|span| spread(span.len(), SIDE).map(move |at| span.start + at));
        ys.flat_map(move |y| xs.clone().map(move |x| [x, y]))
    }

    /// The row or column of its cells along `side`.
    pub fn edge(&self, side: Side) -> Self {
        let (mut edge, span) = (self.clone(), self.span(side.way));
        let at = if side.is_first { span.start } else { span.end - 1 };
        edge.0[side.way as usize] = at..at + 1;
        edge
    }

    /// With `side` moved outward by `cells`, or inward if that is negative.
    pub fn moved(&self, side: Side, cells: isize) -> Self {
        let mut moved = self.clone();
        let span = &mut moved.0[side.way as usize];
        if side.is_first {
            span.start = span.start.saturating_add_signed(-cells);
        } else {
            span.end = span.end.saturating_add_signed(cells);
        }
        moved
    }

    /// The smallest frame around those of its cells that are `wanted`.
    pub fn around(&self, wanted: impl Fn([usize; 2]) -> bool) -> Option<Self> {
        let mut frame = self.clone();
        for side in Side::ALL {
            while frame.area() > 0 && !frame.edge(side).cells().any(&wanted) {
                frame = frame.moved(side, -1);
            }
        }
        (frame.area() > 0).then_some(frame)
    }

    /// The cells around its edge, clockwise.
    fn ring(&self) -> Vec<[usize; 2]> {
        let [left, top, right, bottom] =
            Side::ALL.map(|side| Vec::from_iter(self.edge(side).cells()));
        let back = bottom.into_iter().rev().chain(left.into_iter().rev());
        let mut ring: Vec<_> = top.into_iter().chain(right).chain(back).collect();
        ring.dedup();
        ring
    }
}

/// The tone of each cell of a grid.
pub(super) struct Plan {
    pub width: usize,
    pub tones: Vec<Tone>,
}

impl Plan {
    /// Past this many cells, the joining of the floor is not worth the wait.
    pub const LARGE: usize = 100_000;

    pub fn whole(&self) -> Frame {
        Frame([0..self.width, 0..self.tones.len() / self.width])
    }

    #[inline]
    pub fn get(&self, [x, y]: [usize; 2]) -> Tone {
        self.tones[y * self.width + x]
    }

    pub fn set(&mut self, [x, y]: [usize; 2], tone: Tone) {
        self.tones[y * self.width + x] = tone;
    }

    pub fn rows(&self, frame: &Frame) -> impl Iterator<Item = &[Tone]> {
        frame.span(Way::Down).map(|y| &self.tones[y * self.width..][frame.span(Way::Across)])
    }

    pub fn count(&self, frame: &Frame, wanted: impl Fn(Tone) -> bool) -> usize {
        self.rows(frame).map(|row| row.iter().filter(|&&tone| wanted(tone)).count()).sum()
    }

    pub fn share(&self, frame: &Frame, wanted: impl Fn(Tone) -> bool) -> f32 {
        self.count(frame, wanted) as f32 / frame.area().max(1) as f32
    }

    /// Whether the edge of `frame` is `solid` but for so many narrow gaps.
    pub fn has_ring(&self, frame: &Frame, most_gaps: usize, solid: impl Fn(Tone) -> bool) -> bool {
        let ring: Vec<bool> = frame.ring().into_iter().map(|at| solid(self.get(at))).collect();
        frame.shortest_side() >= 3
            && ring.windows(2).filter(|two| two[0] && !two[1]).count() <= most_gaps
            && ring.iter().filter(|&&is_solid| !is_solid).count() * 5 <= ring.len()
            && Side::ALL.iter().all(|&side| self.share(&frame.edge(side), &solid) >= 0.5)
    }

    /// How often wall meets floor along the rows of `frame`, in about 200 of them.
    fn detail(&self, frame: &Frame) -> usize {
        let step = (frame.span(Way::Down).len() / 200) | 1;
        let changes = |row: &[Tone]| {
            row.windows(2).filter(|two| (two[0] == Tone::Wall) != (two[1] == Tone::Wall)).count()
        };
        self.rows(frame).step_by(step).map(changes).sum::<usize>() * step
    }

    /// The part of `frame` with the most detail, of those that rows and columns without `tone` set off.
    fn main_part(&self, frame: &Frame, tone: Tone) -> Option<Frame> {
        let mut frame = frame.clone();
        for way in [Way::Down, Way::Across, Way::Down] {
            let slice = |span: Range<usize>| Frame(way.xy(span, frame.span(way.other())));
            let has_tone = |at: usize| slice(at..at + 1).cells().any(|at| self.get(at) == tone);
            let lines: Vec<(usize, bool)> = frame.span(way).map(|at| (at, has_tone(at))).collect();
            let runs = lines.split(|&(_, has_tone)| !has_tone).filter(|run| !run.is_empty());
            let mut parts: Vec<_> = runs.map(|run| slice(run[0].0..run[0].0 + run.len())).collect();
            if parts.len() > 1 {
                parts.sort_by_cached_key(|part| (self.detail(part), part.area()));
            }
            frame = parts.pop()?;
        }
        Some(frame)
    }

    /// `frame` with `side` moved in to a wall, past at most `stubs` rows of tick marks or lettering.
    fn without_stubs(&self, frame: Frame, side: Side, stubs: usize) -> Frame {
        let is_wall =
            |frame: &Frame| self.share(&frame.edge(side), |tone| tone != Tone::Floor) >= 0.8;
        let inward = (0..=stubs as isize).map(|cells| frame.moved(side, -cells));
        // Where the wall at an end runs on to this side, it is the maze's own and just not drawn.
        let ends = [frame.edge(side).cells().next(), frame.edge(side).cells().last()];
        let is_own = ends.into_iter().flatten().any(|at| self.get(at) == Tone::Wall);
        inward.take_while(|frame| frame.area() > 0 && !is_own).find(is_wall).unwrap_or(frame)
    }

    /// What lies within the solid sides of `frame`, and past any ragged ones that a bare row sets off.
    fn inside(&self, mut frame: Frame) -> Frame {
        for side in Side::ALL {
            while frame.area() > 0
                && self.share(&frame.edge(side), |tone| tone != Tone::Floor) >= 0.8
            {
                frame = frame.moved(side, -1);
            }
        }
        let middle =
            frame.0.clone().map(|span| span.start + span.len() / 4..span.end - span.len() / 4);
        for side in Side::ALL {
            let is_bare = |inner: &Frame| {
                let row = Frame(side.way.xy(
                    inner.edge(side).span(side.way),
                    middle[side.way.other() as usize].clone(),
                ));
                self.count(&row, |tone| tone == Tone::Wall) == 0
            };
            let inward = (0..frame.span(side.way).len() / 3)
                .map(|cells| frame.moved(side, -(cells as isize)));
            frame = inward.into_iter().find(is_bare).unwrap_or(frame.clone());
        }
        frame
    }

    /// Whether two walls run on from the corners of `frame`, which then is a part of something larger.
    fn has_spur_at_corner(&self, frame: &Frame) -> bool {
        Side::ALL.into_iter().any(|side| {
            let beyond = frame.moved(side, 2).edge(side);
            let mut ends = [beyond.cells().next(), beyond.cells().last()].into_iter().flatten();
            let is_wall =
                |at| self.whole().contains(at) && !frame.contains(at) && self.get(at) == Tone::Wall;
            ends.all(is_wall) && frame.moved(side, 1).edge(side).cells().next().is_some_and(is_wall)
        })
    }

    /// The outer wall of the maze, inside any frames and clear of any titles. Ticks and letters
    /// may stick out from it by `stubs` cells.
    pub fn enclosure(&self, stubs: usize) -> Option<Frame> {
        const MOST_FRAMES: usize = 4;
        let (whole, is_solid) = (self.whole(), |tone| tone != Tone::Floor);
        let walls = whole.around(|at| self.get(at) == Tone::Wall)?;
        let (mut found, mut rest) = (None, whole.clone());
        for depth in 0..MOST_FRAMES {
            let Some(main) = self.main_part(&rest, Tone::Wall) else { break };
            let mut frame = main.clone();
            for side in Side::ALL {
                frame = self.without_stubs(frame, side, stubs);
                // A border that is thinner than a cell leaves its cells unclear.
                let wider = frame.moved(side, 1);
                if wider.edge(side).cells().all(|at| rest.contains(at))
                    && self.share(&wider.edge(side), Tone::is_unclear) > 0.7
                {
                    frame = wider;
                }
            }
            let is_maze = || {
                let detail = self.detail(&frame);
                detail > frame.ring().len() && detail * 5 >= self.detail(&whole) * 2
            };
            let is_all = depth == 0 && main == walls;
            if self.has_ring(&frame, if is_all { 4 } else { 2 }, is_solid)
                && (is_all || is_maze() && !self.has_spur_at_corner(&frame))
            {
                found = Some(frame.clone());
            }
            frame = self.inside(frame);
            if frame == rest || !(1..Self::LARGE * 4).contains(&frame.area()) {
                break;
            }
            rest = frame;
        }
        found.filter(|frame| frame.cells().any(|at| self.get(at) == Tone::Floor))
    }

    /// Whether a side has blank lines outside a wall with at most a door in it, as the margin of a
    /// page has where the table beyond it was taken for a border.
    pub fn has_blank_margin(&self, frame: &Frame) -> bool {
        const WIDEST: isize = 6;
        let is_margin = |side: Side| {
            let line = |depth: isize| frame.moved(side, -depth).edge(side);
            let walls = |depth| self.count(&line(depth), Tone::is_wall);
            let is_solid = |depth: &isize| walls(*depth) + 2 >= line(*depth).area();
            let mut inward = (1..=WIDEST).skip_while(is_solid);
            let is_blank = |depth: &isize| walls(*depth) <= 2;
            inward.next().is_some_and(|depth| is_blank(&depth))
                && inward.find(|depth| !is_blank(depth)).is_some_and(|depth| is_solid(&depth))
        };
        frame.shortest_side() > 2 * WIDEST as usize && Side::ALL.into_iter().any(is_margin)
    }

    /// `frame` without a title bar or a margin that has the colour of the wall. A thick border
    /// stays if it is clear and this `keeps_whole_cells`. What is left of the border is made clear.
    pub fn tidy_border(&mut self, mut frame: Frame, keeps_whole_cells: bool) -> Frame {
        let is_floor = |tone| tone == Tone::Floor;
        let core = self
            .main_part(&frame, Tone::Floor)
            .filter(|core| self.count(core, is_floor) * 5 >= self.count(&frame, is_floor) * 4);
        if let Some(core) = core {
            let band = |side: Side| {
                let (mut band, inner) = (frame.clone(), core.span(side.way));
                let span = &mut band.0[side.way as usize];
                *span = if side.is_first { span.start..inner.start } else { inner.end..span.end };
                band
            };
            let bands = Side::ALL.map(|side| (side, band(side).span(side.way).len(), band(side)));
            // One unclear cell may be a marker in a door.
            let is_ragged = |band: &Frame| self.count(band, Tone::is_unclear) > 2;
            let is_margin =
                bands.iter().filter(|(_, depth, band)| *depth > 1 && is_ragged(band)).count() >= 2;
            for (side, depth, band) in bands {
                // A title bar is empty, unlike a part of the maze that happens to be shut off.
                let is_bar = side.way == Way::Down
                    && depth > 2
                    && self.detail(&band) <= depth * 4 + core.edge(side).area() / 2
                    && self.count(&band, is_floor) > 0;
                let is_empty = self.count(&band, is_floor) == 0 || is_ragged(&band);
                if is_bar && !keeps_whole_cells
                    || is_empty && (is_margin || is_ragged(&band) || !keeps_whole_cells)
                {
                    let edge = core.edge(side);
                    let has_door = self.count(&edge, is_floor) <= 2.min(edge.area() / 4);
                    frame =
                        frame.moved(side, -(depth.saturating_sub(usize::from(!has_door)) as isize));
                }
            }
        }
        for side in Side::ALL {
            if self.share(&frame.edge(side), Tone::is_unclear) > 0.5 {
                for at in frame.edge(side).cells() {
                    self.set(
                        at,
                        if self.get(at) == Tone::Floor { Tone::Floor } else { Tone::Wall },
                    );
                }
            }
        }
        frame
    }

    /// Whether every other cell of every other row is a post, and those between them are rooms.
    pub fn has_posts_and_rooms(&self, frame: &Frame) -> bool {
        let inner = Side::ALL.into_iter().fold(frame.clone(), |frame, side| frame.moved(side, -1));
        let (mut walls, mut cells) = ([0_usize; 4], [0_usize; 4]);
        for at @ [x, y] in inner.some_cells() {
            walls[x % 2 + y % 2 * 2] += usize::from(self.get(at).is_wall());
            cells[x % 2 + y % 2 * 2] += 1;
        }
        let fits = |post: usize| {
            walls[post] * 10 >= cells[post] * 9 && walls[3 - post] * 30 <= cells[3 - post]
        };
        inner.shortest_side() >= 3 && inner.area() >= 21 && (0..4).any(fits)
    }

    /// Whether most rows and columns differ from the next, as they do unless the grid is too fine.
    /// With thin walls only every second counts, and that is the `step`.
    pub fn uses_its_lines(&self, frame: &Frame, step: usize) -> bool {
        Way::BOTH.into_iter().all(|way| {
            let (lines, cells) = (frame.span(way), frame.span(way.other()));
            let changes = |line: usize| {
                let cells = spread(cells.len(), 300).map(|cell| cells.start + cell);
                let is_wall = |line, cell| self.get(way.xy(line, cell)).is_wall();
                cells.filter(|&cell| is_wall(line, cell) != is_wall(line - 1, cell)).count()
            };
            let lines =
                spread((lines.len() - 1) / step, 200).map(|line| lines.start + (line + 1) * step);
            let changes: Vec<usize> = lines.map(changes).collect();
            // A thick border and an empty margin say nothing about the grid.
            let changes =
                match changes.iter().position(|&c| c > 0).zip(changes.iter().rposition(|&c| c > 0))
                {
                    Some((first, last)) => &changes[first..=last],
                    None => return false,
                };
            let all: usize = changes.iter().sum();
            changes.iter().filter(|&&count| count * changes.len() * 7 >= all).count() * 10
                >= changes.len() * 7
        })
    }

    /// Whether walls are often one cell thick and passages never are, or the other way about. Then
    /// the cells are only parts of the true ones.
    pub fn is_lopsided(&self, frame: &Frame) -> bool {
        let (mut runs, mut singles) = ([0_usize; 2], [0_usize; 2]);
        for row in self.rows(frame).step_by((frame.span(Way::Down).len() / 200) | 1) {
            let mut inner = row.chunk_by(|one, other| one.is_wall() == other.is_wall());
            inner.next();
            inner.next_back();
            for run in inner {
                runs[usize::from(run[0].is_wall())] += 1;
                singles[usize::from(run[0].is_wall())] += usize::from(run.len() == 1);
            }
        }
        (0..2).any(|one| {
            runs[one] >= 60 && singles[one] * 3 > runs[one] && singles[1 - one] * 60 < runs[1 - one]
        })
    }

    /// How much of the floor of `frame` is in its largest piece. A large frame passes for joined.
    pub fn joined_share(&self, frame: &Frame) -> f32 {
        if frame.area() > Self::LARGE {
            return 1.0;
        }
        // A spare column and two spare rows keep the steps inside.
        let stride = frame.span(Way::Across).len() + 1;
        let mut is_fresh = vec![false; stride];
        for row in self.rows(frame) {
            is_fresh.extend(row.iter().map(|tone| !tone.is_wall()).chain([false]));
        }
        is_fresh.extend(vec![false; stride]);
        let (mut all, mut largest, mut waiting) = (0, 0, Vec::new());
        for first in 0..is_fresh.len() {
            let mut piece = 0;
            waiting.push(first);
            while let Some(at) = waiting.pop() {
                if std::mem::take(&mut is_fresh[at]) {
                    piece += 1;
                    waiting.extend([at - stride, at - 1, at + 1, at + stride]);
                }
            }
            (all, largest) = (all + piece, largest.max(piece));
        }
        largest as f32 / all.max(1) as f32
    }
}
