//! Finds the grid on which a picture's walls lie, from where wall meets floor.

use std::ops::Range;

use super::ink::{Frame, Ink};

/// The pixel positions at which cells meet along one axis, both outer edges included.
pub(super) type Cuts = Vec<usize>;

/// A grid laid over a picture.
pub(super) struct Fit {
    pub xs: Cuts,
    pub ys: Cuts,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Pixels,
    Blocks,
    /// Walls and passages differ in width.
    Lattice,
}

/// Where wall meets floor along one axis of the cropped picture.
struct Axis {
    span: Range<usize>,
    /// For each offset into the span, how many lines of pixels enter a wall there, and leave one.
    changes: Vec<[u32; 2]>,
    /// The offsets with any change, and how many.
    edges: Vec<(f64, u32)>,
    /// How many changes may lie off the grid: lettering, arrows and specks.
    leeway: u32,
}

impl Axis {
    fn new(span: Range<usize>, changes: Vec<[u32; 2]>) -> Self {
        let totals = changes.iter().enumerate().map(|(at, [on, off])| (at as f64, on + off));
        let edges: Vec<_> = totals.filter(|&(_, count)| count > 0).collect();
        let leeway = edges.iter().map(|(_, count)| count).sum::<u32>() / 20;
        Self { span, changes, edges, leeway }
    }

    fn length(&self) -> f64 {
        self.span.len() as f64
    }

    /// Whether the edges lie on a grid whose finest step is `step` pixels.
    fn agrees(&self, step: f64, is_on_grid: impl Fn(f64) -> bool) -> bool {
        // A stray pixel is noise in a coarse grid, and a cell in a fine one.
        let leeway = if step < 4.0 { 0 } else { self.leeway };
        let mut strays = self.edges.iter().filter(|&&(at, _)| !is_on_grid(at));
        strays.try_fold(leeway, |left, &(_, count)| left.checked_sub(count)).is_some()
    }

    fn has_blocks(&self, count: usize) -> bool {
        let pitch = self.length() / count as f64;
        let slack = (pitch / 8.0).clamp(1.0, 3.0).min(pitch / 4.0);
        self.agrees(pitch, |at| (at - (at / pitch).round() * pitch).abs() <= slack)
    }

    /// The fewest cells of one width, of two pixels or more, that account for the edges.
    fn blocks(&self) -> Option<usize> {
        (1..=self.span.len() / 2).find(|&count| self.has_blocks(count))
    }

    fn block_cuts(&self, count: usize) -> Cuts {
        (0..=count)
            .map(|cut| self.span.start + (cut * self.span.len() + count / 2) / count)
            .collect()
    }

    /// The fewest rooms between walls `wall` pixels thick that account for the edges.
    fn rooms(&self, wall: f64) -> Option<usize> {
        let most = ((self.length() - wall) / (wall + 2.0).max(4.0)) as usize;
        (2..=most).find(|&count| {
            let pitch = (self.length() - wall) / count as f64;
            let slack = lattice_slack(wall, pitch);
            self.agrees(pitch / 2.0, |at| {
                let into_wall = (at + slack) % pitch - slack;
                // A thin line may end anywhere within the one that it meets.
                let is_within = wall * 3.0 < pitch && into_wall < wall;
                is_within || into_wall <= slack || (into_wall - wall).abs() <= slack
            })
        })
    }

    /// Each cut is moved to the strongest edge near it, since a thin wall leaves no room to miss.
    fn lattice_cuts(&self, count: usize, wall: f64) -> Cuts {
        let pitch = (self.length() - wall) / count as f64;
        let slack = lattice_slack(wall, pitch);
        let mut cuts = vec![0];
        for cut in 1..=count * 2 {
            let ideal = (cut / 2) as f64 * pitch + (cut % 2) as f64 * wall;
            let near = (ideal - slack).ceil() as usize..=(ideal + slack) as usize;
            let strength = |at: &usize| self.changes.get(*at).map_or(0, |changes| changes[cut % 2]);
            let strongest = near.filter(|at| strength(at) > 0).max_by_key(strength);
            let room = cuts[cut - 1] + 1..=self.span.len() - (count * 2 + 1 - cut);
            let at = strongest.unwrap_or(ideal.round() as usize);
            cuts.push(at.max(*room.start()).min(*room.end()));
        }
        cuts.push(self.span.len());
        cuts.into_iter().map(|cut| self.span.start + cut).collect()
    }
}

fn lattice_slack(wall: f64, pitch: f64) -> f64 {
    (wall.min(pitch - wall) / 4.0).clamp(1.5, 3.0).min(pitch / 8.0)
}

/// The lengths of the runs of wall and of floor along some rows.
struct Runs {
    /// The commonest length of a run of wall.
    wall: usize,
    /// The usual length of the run of wall that a row begins with.
    outer_wall: usize,
    /// Whether runs of one pixel are common.
    has_single_pixels: bool,
}

fn runs(ink: &Ink) -> Runs {
    const ROWS: usize = 256;
    let (mut walls, mut singles, mut all) = (vec![0_usize; ink.frame.xs.len() + 1], 0, 0);
    let mut outer_walls = Vec::new();
    // An odd step, so that it does not keep to the rows that are all wall.
    for y in ink.frame.ys.clone().step_by((ink.frame.ys.len() / ROWS) | 1) {
        let row = &ink.row(y)[ink.frame.xs.clone()];
        outer_walls.push(row.iter().take_while(|&&is_wall| is_wall).count());
        let mut end = 0;
        for run in row.chunk_by(PartialEq::eq) {
            end += run.len();
            // The outer wall counts only if there is no other.
            let is_outer = end == run.len() || end == row.len();
            walls[run.len()] += usize::from(run[0]) * if is_outer { 1 } else { ROWS * 8 };
            singles += usize::from(run.len() == 1);
            all += 1;
        }
    }
    let wall = (1..walls.len()).rev().max_by_key(|&length| walls[length]).unwrap_or(1);
    outer_walls.sort_unstable();
    Runs {
        wall,
        outer_wall: outer_walls[outer_walls.len() / 3],
        has_single_pixels: singles * 10 >= all,
    }
}

fn axes(ink: &Ink, frame: &Frame) -> [Axis; 2] {
    let Frame { xs, ys } = frame.clone();
    let (mut across, mut down) = (vec![[0, 0]; xs.len()], vec![[0, 0]; ys.len()]);
    let tally = |[on, off]: &mut [u32; 2], before: bool, after: bool| {
        *on += u32::from(after & !before);
        *off += u32::from(before & !after);
    };
    for y in ys.clone() {
        let row = &ink.row(y)[xs.clone()];
        for (changes, (&before, &after)) in across[1..].iter_mut().zip(row.iter().zip(&row[1..])) {
            tally(changes, before, after);
        }
        if y > ys.start {
            let mut changes = [0, 0];
            for (&before, &after) in ink.row(y - 1)[xs.clone()].iter().zip(row) {
                tally(&mut changes, before, after);
            }
            down[y - ys.start] = changes;
        }
    }
    [Axis::new(xs, across), Axis::new(ys, down)]
}

impl Fit {
    /// The grids that the edges allow, the one with the fewest cells first.
    pub fn candidates(ink: &Ink) -> Vec<Self> {
        /// No picture so small is a scaled one that fits no grid.
        const TINY: usize = 64;
        let (axes, runs) = (axes(ink, &ink.frame), runs(ink));
        let mut fits = Vec::from_iter(
            Self::blocks(&axes, runs.wall as f64).map(|fit| fit.with_open_margin(ink)),
        );
        fits.extend(Self::lattice(&axes, runs.wall as f64));
        fits.extend(Self::lattices_in_thick_wall(ink, &runs));
        fits.sort_by_key(|fit| fit.xs.len() * fit.ys.len());
        let is_small = ink.width.max(ink.height) <= TINY;
        if fits.is_empty() && ink.is_crisp && (runs.has_single_pixels || is_small) {
            let [xs, ys] = axes.map(|axis| axis.block_cuts(axis.span.len()));
            fits.push(Self { xs, ys, style: Style::Pixels }.with_open_margin(ink));
        }
        fits
    }

    /// Every pixel a cell, with nothing cropped.
    pub fn pixels(ink: &Ink) -> Self {
        Self { xs: (0..=ink.width).collect(), ys: (0..=ink.height).collect(), style: Style::Pixels }
    }

    fn blocks(axes: &[Axis; 2], wall: f64) -> Option<Self> {
        /// With fewer cells than this, an axis may fit a coarser grid by chance.
        const FEW: usize = 8;
        let counts = [axes[0].blocks()?, axes[1].blocks()?];
        // A wall much thinner than a block is a line between rooms.
        if axes[0].length() / counts[0] as f64 > wall * 1.25 + 1.0 {
            return None;
        }
        let finest = (0..2).map(|i| axes[i].length() / counts[i] as f64).fold(f64::MAX, f64::min);
        let [xs, ys] = [0, 1].map(|i| {
            let square = (axes[i].length() / finest).round() as usize;
            let is_square = counts[i] < FEW && axes[i].has_blocks(square);
            axes[i].block_cuts(if is_square { square } else { counts[i] })
        });
        (counts.iter().max() > Some(&2)).then_some(Self { xs, ys, style: Style::Blocks })
    }

    fn lattice(axes: &[Axis; 2], wall: f64) -> Option<Self> {
        let counts = [axes[0].rooms(wall)?, axes[1].rooms(wall)?];
        let [across, down] = [0, 1].map(|i| axes[i].length() / counts[i] as f64);
        let [xs, ys] = [0, 1].map(|i| axes[i].lattice_cuts(counts[i], wall));
        (across.max(down) < across.min(down) * 1.9).then_some(Self {
            xs,
            ys,
            style: Style::Lattice,
        })
    }

    /// An outer wall that is thicker than the others has grown outwards, or both ways.
    fn lattices_in_thick_wall(ink: &Ink, runs: &Runs) -> Vec<Self> {
        let extra = runs.outer_wall.saturating_sub(runs.wall);
        if !(1..=runs.wall * 3).contains(&extra) {
            return Vec::new();
        }
        let fit = |inset: usize| {
            let mut axes = axes(ink, &ink.frame.inset(inset)?);
            for axis in &mut axes {
                let (rim, length) = ((runs.outer_wall - inset) as f64, axis.length());
                axis.edges.retain(|&(at, _)| at > rim && at < length - rim);
            }
            Self::lattice(&axes, runs.wall as f64)
        };
        [extra / 2, extra].into_iter().filter_map(fit).collect()
    }

    /// A maze with no outer wall keeps its margin, if that is whole cells.
    fn with_open_margin(self, ink: &Ink) -> Self {
        let (xs, ys) = (&ink.frame.xs, &ink.frame.ys);
        let widened = |cuts: &Cuts, span: &Range<usize>, length: usize| {
            let pitch = span.len() / (cuts.len() - 1);
            let is_whole = [span.start, span.len(), length].iter().all(|side| side % pitch == 0);
            is_whole.then(|| (0..=length).step_by(pitch).collect())
        };
        match (widened(&self.xs, xs, ink.width), widened(&self.ys, ys, ink.height)) {
            (Some(xs), Some(ys)) if !ink.is_closed(&ink.frame) => Self { xs, ys, ..self },
            _ => self,
        }
    }
}
