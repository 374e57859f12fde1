//! Tries the grids and the wall colours of an upright picture, until one is borne out.

use std::ops::Range;

use super::color::{ALIKE, Color, Palette};
use super::fit::{Fit, Style, Worry};
use super::grid::{self, Axis, Edges, Extent, Grid, Span};
use super::pixels::{Pixels, Way, spread};
use super::plan::Frame;
use super::{blocks, lines};
use crate::file::Hints;
use crate::maze::Size;
use crate::progress::{Cancelled, Progress};

/// What is known of where the maze lies in a scene.
#[derive(Clone, Copy)]
pub(super) enum Bounds {
    /// Somewhere, perhaps right up to the picture's edge.
    Picture,
    /// Somewhere in a straightened picture, whose edges mean nothing.
    Unknown,
    /// Between the corners that a person gave.
    Given([Span; 2]),
}

/// A picture whose walls are taken to be upright.
pub(super) struct Scene<'a> {
    pub pixels: Pixels<'a>,
    pub palette: Palette,
    pub hints: &'a Hints,
    pub progress: &'a Progress,
    bounds: Bounds,
}

impl<'a> Scene<'a> {
    pub fn new(
        pixels: Pixels<'a>,
        bounds: Bounds,
        hints: &'a Hints,
        progress: &'a Progress,
    ) -> Self {
        Self { pixels, palette: Palette::of(pixels), hints, progress, bounds }
    }

    pub fn is_all_one_shade(&self) -> bool {
        self.drawn_part().is_none()
    }

    /// The pixels around all that differs from the top left corner.
    fn drawn_part(&self) -> Option<Frame> {
        let color = |[x, y]: [usize; 2]| self.pixels.get([x as isize, y as isize]);
        let whole = Frame([0..self.pixels.width, 0..self.pixels.height]);
        whole.around(|at| color(at).distance(color([0, 0])) > ALIKE * 1.5)
    }

    /// How much of the picture's detail lies within `spans`.
    pub fn share_of_detail(&self, spans: [Span; 2]) -> f32 {
        let (mut within, mut all) = (0, 0);
        for y in spread(self.pixels.height, 60) {
            let color = |x: usize| self.pixels.get([x as isize, y as isize]);
            for x in spread(self.pixels.width, 2000)
                .filter(|&x| color(x).distance(color(x + 2)) > ALIKE * 2.0)
            {
                within += usize::from(
                    spans[0].pixels(4.0).contains(&(x as isize))
                        && spans[1].pixels(4.0).contains(&(y as isize)),
                );
                all += 1;
            }
        }
        if all == 0 { 1.0 } else { within as f32 / all as f32 }
    }

    /// Whether a hint says which colour is the wall.
    pub fn names_wall(&self) -> bool {
        self.hints.wall_color.is_some() || self.hints.invert
    }

    /// The pixels across a line in which its ink may lie. A straightened line may still stray a little.
    pub fn window(&self, axis: &Axis, line: usize) -> Range<isize> {
        let most = (axis.pitch - axis.line_width) * 0.22;
        let is_upright = matches!(self.bounds, Bounds::Picture);
        axis.lines[line]
            .pixels(if is_upright { most.min(1.5 + axis.pitch / 20.0) } else { most }.max(0.6))
    }

    /// Whether a line of `grid` runs along the edge of the picture.
    pub fn is_at_rim(&self, grid: &Grid, way: Way, line: usize) -> bool {
        let axis = grid.axis(way);
        let (span, slack) = (axis.lines[line], axis.slack() + axis.line_width / 2.0);
        let is_at = |rim: f32| (span.start - slack..=span.end + slack).contains(&rim);
        matches!(self.bounds, Bounds::Picture)
            && (is_at(0.0) || is_at(self.pixels.length(way) as f32))
    }

    /// The ways to read it that agree with the hints. If one is sure, it is the last.
    pub fn fits(&self) -> Result<Vec<Fit>, Cancelled> {
        /// No picture so small is a scaled one that fits no grid.
        const TINY: usize = 16;
        /// One so small may well have a pixel for each cell.
        const SMALL: usize = 64;
        let mut fits = Fits { scene: self, found: Vec::new(), size: self.hints.grid };
        let by_pixel = |extent| blocks::read_pixels(self, extent);
        if self.hints.pixels {
            return by_pixel(Extent::Exact);
        }
        let may_be_pixels = self.palette.is_crisp && matches!(self.bounds, Bounds::Picture);
        for (rank, edges) in self.edges()?.into_iter().enumerate() {
            let may_be_pixels = may_be_pixels && rank == 0;
            let stretched = Grid::of_stretched_pixels(&edges).filter(|_| may_be_pixels);
            if let Some(grid) = stretched
                && fits.add(
                    blocks::read(self, &grid)?
                        .into_iter()
                        .filter(|fit| fit.plan.has_posts_and_rooms(&fit.frame)),
                )
            {
                return Ok(fits.found);
            }
            if may_be_pixels && edges.iter().all(Edges::are_at_every_pixel) {
                fits.add(by_pixel(Extent::Unknown)?);
                if !fits.found.is_empty() {
                    return Ok(fits.found);
                }
            }
            for grid in grid::grids(&edges) {
                if self.try_grid(&grid, &mut fits)? {
                    return Ok(fits.found);
                }
            }
        }
        let side = self.pixels.width.max(self.pixels.height);
        if may_be_pixels && side <= SMALL && !fits.found.iter().any(Fit::is_borne_out) {
            let worry = (side > TINY).then_some(Worry::Scale);
            fits.add(
                by_pixel(Extent::Unknown)?
                    .into_iter()
                    .map(|fit| Fit { worry: fit.worry.max(worry), ..fit }),
            );
        }
        if let Some(size) = self.hints.grid.filter(|_| fits.found.iter().all(|fit| fit.misfits > 0))
        {
            self.try_even_grids(size, &mut fits)?;
        }
        Ok(fits.found)
    }

    /// The edges of each likely ink. Those of the walls are the most, and fix a grid best.
    fn edges(&self) -> Result<Vec<[Edges; 2]>, Cancelled> {
        let mut all = Vec::new();
        for ink in self.palette.suspects() {
            self.progress.check()?;
            let mut mask = self.palette.mask(ink);
            all.push(Way::BOTH.map(|way| Edges::of(self.pixels, way, &mut mask)));
        }
        all.sort_by_cached_key(|[across, down]| std::cmp::Reverse(across.count() + down.count()));
        Ok(all)
    }

    /// Reads `grid` in each style that its lines allow, and says whether one was sure.
    fn try_grid(&self, grid: &Grid, fits: &mut Fits) -> Result<bool, Cancelled> {
        let (share, width) = (grid.line_share(), grid.line_share() * grid.pitch());
        if share >= 0.25 {
            let axes =
                Way::BOTH.map(|way| grid.axis(way).with_lines_as_cells(self.pixels.length(way)));
            if let Some(grid) = self.bounded(axes)
                && fits.add(blocks::read(self, &grid)?)
            {
                return Ok(true);
            }
        }
        let Some(grid) = self.bounded(grid.axes.clone()) else { return Ok(false) };
        Ok(share <= 0.42 && width >= 0.5 && grid.pitch() >= 3.0 && fits.add(self.by_lines(&grid)?)
            || share <= 0.3 && fits.add(blocks::read(self, &grid)?))
    }

    fn by_lines(&self, grid: &Grid) -> Result<Option<Fit>, Cancelled> {
        let Some(ink) = self.hints.wall_color.map(Color).or_else(|| lines::ink_on(self, grid))
        else {
            return Ok(None);
        };
        let agrees = |fit: &Fit| !self.hints.invert || fit.wall.lightness() > fit.floor.lightness();
        Ok(lines::read(self, grid, ink)?.filter(agrees))
    }

    fn bounded(&self, axes: [Axis; 2]) -> Option<Grid> {
        Some(match self.bounds {
            Bounds::Given([xs, ys]) => {
                Grid { axes: [axes[0].within(xs)?, axes[1].within(ys)?], extent: Extent::Rough }
            }
            Bounds::Picture | Bounds::Unknown => Grid { axes, extent: Extent::Unknown },
        })
    }

    /// Cuts the maze into as many cells or rooms as a hint says, whatever its edges suggest.
    fn try_even_grids(&self, size: Size, fits: &mut Fits) -> Result<(), Cancelled> {
        const LINE_SHARE: f32 = 0.15;
        let whole = Frame([0..self.pixels.width, 0..self.pixels.height]);
        let spans = |frame: Frame| {
            frame.0.map(|span| Span { start: span.start as f32, end: span.end as f32 })
        };
        let places = match self.bounds {
            Bounds::Given(spans) => vec![spans],
            Bounds::Picture | Bounds::Unknown => {
                self.drawn_part().into_iter().chain([whole]).map(spans).collect()
            }
        };
        for [xs, ys] in places {
            let grid = |rows: usize, cols: usize, share| {
                let fits = rows > 0
                    && cols > 0
                    && xs.length() >= cols as f32
                    && ys.length() >= rows as f32;
                fits.then(|| Grid {
                    axes: [Axis::even(xs, cols, share), Axis::even(ys, rows, share)],
                    extent: Extent::Exact,
                })
            };
            if let Some(grid) = grid(size.rows(), size.cols(), 0.0) {
                fits.add(blocks::read(self, &grid)?);
            }
            for grid in [1, 2]
                .into_iter()
                .filter_map(|n| grid(size.rows() / n, size.cols() / n, LINE_SHARE))
            {
                fits.add(self.by_lines(&grid)?);
            }
        }
        Ok(())
    }
}

/// The fits found so far.
struct Fits<'a> {
    scene: &'a Scene<'a>,
    found: Vec<Fit>,
    /// The size that a hint asks for.
    size: Option<Size>,
}

impl Fits<'_> {
    /// Says whether one of `fits` is sure.
    fn add(&mut self, fits: impl IntoIterator<Item = Fit>) -> bool {
        const MOST_KEPT: usize = 8;
        for mut fit in fits {
            if self.size.is_some_and(|size| ![fit.size(), fit.counted_size()].contains(&Ok(size))) {
                continue;
            }
            // A fine enough grid explains anything, such as the letters that spoil a coarser one.
            let is_coarser = |other: &Fit| {
                other.worry != Some(Worry::Shape)
                    && other.misfit_share() <= 0.08
                    && other.frame.area() >= 25
                    && other.frame.area() * 9 < fit.frame.area() * 5
                    && (fit.style != Style::Lines
                        || other.style == Style::Lines
                        || other.frame.area() * 5 < fit.frame.area())
                    && other.covers_as_much_as(&fit)
            };
            if self.found.iter().any(is_coarser) {
                fit.worry = fit.worry.max(Some(Worry::Scale));
            }
            // With a picture bent to suit it, a few cells may fit by chance.
            let is_slight = matches!(self.scene.bounds, Bounds::Unknown) && fit.frame.area() < 49;
            if fit.worry != Some(Worry::Shape)
                && (is_slight
                    || self.scene.share_of_detail(Way::BOTH.map(|way| fit.span(way))) < 0.3)
            {
                fit.worry = Some(Worry::Shape);
            }
            if fit.is_sure() {
                self.found.push(fit);
                return true;
            }
            self.found.insert(self.found.partition_point(|other| other.rank() <= fit.rank()), fit);
            self.found.truncate(MOST_KEPT);
        }
        false
    }
}
