//! Makes a scan or a photograph upright and evenly lit.

use image::RgbImage;

use super::color::Color;
use super::grid::Span;
use super::pixels::{Pixels, Way, spread};
use super::quad::Quad;
use crate::progress::{Cancelled, Progress};

/// The part of a picture within a quad, made upright, with a margin around it.
pub(super) struct Straightened {
    image: RgbImage,
    quad: Quad,
    /// Where the quad lies in it.
    pub inner: [Span; 2],
}

impl Straightened {
    pub fn new(pixels: Pixels, quad: Quad, progress: &Progress) -> Result<Self, Cancelled> {
        const LONGEST: f32 = 2400.0;
        let scale = (LONGEST / quad.sides()[0].max(quad.sides()[1])).min(1.0);
        let sides = quad.sides().map(|side| (side * scale).round().max(1.0));
        let margin = (sides[0].max(sides[1]) / 25.0).ceil();
        let inner = sides.map(|side| Span { start: margin, end: margin + side });
        let [width, height] = sides.map(|side| (side + margin * 2.0) as u32);
        let (project, mut image) = (quad.projection(), RgbImage::new(width, height));
        for (y, row) in image.enumerate_rows_mut() {
            progress.report(y as usize, height as usize)?;
            for (x, _, pixel) in row {
                let shares =
                    [(x as f32 + 0.5 - margin) / sides[0], (y as f32 + 0.5 - margin) / sides[1]];
                pixel.0 = blended(pixels, project(shares));
            }
        }
        even_light(&mut image);
        Ok(Self { image, quad, inner })
    }

    pub fn pixels(&self) -> Pixels<'_> {
        Pixels::new(self.image.as_raw(), self.image.dimensions())
    }

    /// Where a quad of this picture lies in the one that it was made from.
    pub fn in_source(&self, quad: Quad) -> Quad {
        let share =
            |at: [f32; 2]| [0, 1].map(|i| (at[i] - self.inner[i].start) / self.inner[i].length());
        Quad(quad.0.map(share).map(self.quad.projection()))
    }
}

/// The colour at a point, from the four pixels around it.
fn blended(pixels: Pixels, point: [f32; 2]) -> [u8; 3] {
    let [x, y] = point.map(|at| (at - 0.5).clamp(-1.0, 1e9));
    let ([left, top], [right, down]) =
        ([x, y].map(|at| at.floor() as isize), [x - x.floor(), y - y.floor()]);
    let [a, b, c, d] =
        [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[x, y]| pixels.get([left + x, top + y]).0);
    let mix = |one: f32, other: f32, share: f32| one + (other - one) * share;
    [0, 1, 2].map(|i| {
        (mix(mix(a[i].into(), b[i].into(), right), mix(c[i].into(), d[i].into(), right), down)
            + 0.5) as u8
    })
}

/// Brightens each part of a picture of paper until its paper is as bright as the brightest.
fn even_light(image: &mut RgbImage) {
    const TILES: usize = 16;
    let (width, height) = (image.width() as usize, image.height() as usize);
    let pixels = Pixels::new(image.as_raw(), image.dimensions());
    let brightness = |color: Color| f32::from(color.0.into_iter().max().unwrap_or(0));
    let paper = |tile: usize| {
        let stretch = |number: usize, length: usize| {
            spread(length / TILES + 1, 16).map(move |at| (number * length / TILES + at) as isize)
        };
        let places = stretch(tile / TILES, height)
            .flat_map(|y| stretch(tile % TILES, width).map(move |x| [x, y]));
        let mut values: Vec<f32> = places.map(|at| brightness(pixels.get(at))).collect();
        values.sort_by(f32::total_cmp);
        values[values.len() * 4 / 5]
    };
    // Widening the bright tiles and then the dark ones covers walls, but keeps shadows in place.
    let widened = |tiles: Vec<f32>, pick: fn(f32, f32) -> f32| -> Vec<f32> {
        let near = |at: usize| at.saturating_sub(1)..(at + 2).min(TILES);
        let around = |tile: usize| {
            near(tile / TILES).flat_map(move |y| near(tile % TILES).map(move |x| y * TILES + x))
        };
        (0..tiles.len())
            .map(|tile| around(tile).map(|other| tiles[other]).fold(tiles[tile], pick))
            .collect()
    };
    let papers = widened(widened((0..TILES * TILES).map(paper).collect(), f32::max), f32::min);
    let brightest = papers.iter().copied().fold(1.0, f32::max);
    let gains: Vec<f32> = papers
        .iter()
        .map(|&paper| if paper * 2.5 > brightest { brightest / paper } else { 1.0 })
        .collect();
    let place = |at: u32, length: usize| {
        let tile = ((at as f32 + 0.5) / length as f32 * TILES as f32 - 0.5)
            .clamp(0.0, TILES as f32 - 1.001);
        (tile as usize, tile.fract())
    };
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let ((col, right), (row, down)) = (place(x, width), place(y, height));
        let along = |row: usize| {
            gains[row * TILES + col] * (1.0 - right) + gains[row * TILES + col + 1] * right
        };
        let gain = along(row) * (1.0 - down) + along(row + 1) * down;
        pixel.0 = pixel.0.map(|value| (f32::from(value) * gain + 0.5) as u8);
    }
}

/// How the walls that are met along one way lean. Lengths are from the middle of the picture.
#[derive(Clone, Copy, Default)]
struct Slant {
    /// How far the middle one moves along for each step aside.
    tilt: f32,
    /// How much further apart they are for each step aside.
    fan: f32,
}

impl Slant {
    /// Where the wall through a point crosses the middle of the picture.
    fn crossing(self, [along, aside]: [f32; 2]) -> f32 {
        (along - self.tilt * aside) / (1.0 + self.fan * aside)
    }

    /// The slant under which `points`, none further than `reach` from the middle, line up best.
    fn of(points: &[[f32; 2]], reach: f32, progress: &Progress) -> Result<Self, Cancelled> {
        const STEEPEST: f32 = 0.2;
        let mut tallies = vec![0.0_f32; reach as usize * 4 + 8];
        let mut sharpness = |slant: Self, every: usize, bin: f32| {
            tallies.fill(0.0);
            for &point in points.iter().step_by(every) {
                let at = (slant.crossing(point) + reach * 2.0) / bin;
                if let Some([low, high]) = tallies.get_mut(at as usize..at as usize + 2) {
                    let share = at - (at as usize) as f32;
                    (*low, *high) = (*low + 1.0 - share, *high + share);
                }
            }
            tallies.windows(2).map(|two| (two[0] - two[1]).powi(2)).sum::<f32>()
        };
        let (mut best, mut step, mut steps) =
            (Self::default(), 3.0 / reach, (STEEPEST * reach / 3.0) as i32);
        for (every, bin) in [(4, 2.0), (1, 1.5), (1, 1.0), (1, 1.0)] {
            let (middle, mut most) = (best, sharpness(best, every, bin));
            for tilt in -steps..=steps {
                progress.check()?;
                for fan in -steps..=steps {
                    let slant = Self {
                        tilt: middle.tilt + tilt as f32 * step,
                        fan: middle.fan + fan as f32 * step / reach,
                    };
                    let sharpness = sharpness(slant, every, bin);
                    if sharpness > most {
                        (best, most) = (slant, sharpness);
                    }
                }
            }
            (step, steps) = (step / 3.0, 3);
        }
        Ok(best)
    }
}

/// A quad around the picture whose sides run with its walls, unless it is too small to tell.
pub(super) fn find_quad(pixels: Pixels, progress: &Progress) -> Result<Option<Quad>, Cancelled> {
    const SMALLEST: usize = 100;
    const WORKING_SIDE: usize = 800;
    if pixels.width.min(pixels.height) < SMALLEST {
        return Ok(None);
    }
    let step = pixels.width.max(pixels.height).div_ceil(WORKING_SIDE);
    let halves = [pixels.width, pixels.height].map(|length| (length / step) as f32 / 2.0);
    let slant =
        |way| Slant::of(&edge_points(pixels, way, step), halves[0].max(halves[1]), progress);
    let slants = [slant(Way::Across)?, slant(Way::Down)?];
    let corner = |[x, y]: [f32; 2]| {
        // Where the two walls meet that cross the middle of the picture at its edges.
        let (u, v) = (x * halves[0], y * halves[1]);
        let (lean_x, lean_y) =
            (slants[0].tilt + slants[0].fan * u, slants[1].tilt + slants[1].fan * v);
        let x = (u + lean_x * v) / (1.0 - lean_x * lean_y);
        [(x + halves[0]) * step as f32, (v + lean_y * x + halves[1]) * step as f32]
    };
    let quad = Quad(Quad::upright([-1.0; 2], [1.0; 2]).0.map(corner));
    Ok(quad.is_convex().then_some(quad))
}

/// Some points at which the picture darkens along `way`, in steps from its middle.
fn edge_points(pixels: Pixels, way: Way, step: usize) -> Vec<[f32; 2]> {
    const MOST: usize = 8000;
    const FAINTEST: i32 = 24;
    let [length, breadth] = [way, way.other()].map(|way| pixels.length(way) / step);
    let mut points = Vec::new();
    for aside in spread(breadth, 300) {
        let lightness = |along: usize| {
            let place = |at: usize| way.xy((along * step + at) as isize, (aside * step) as isize);
            (0..step).map(|at| i32::from(pixels.get(place(at)).lightness())).sum::<i32>()
                / step as i32
        };
        let line: Vec<i32> = (0..length).map(lightness).collect();
        let drops: Vec<i32> = line.windows(3).map(|three| three[0] - three[2]).collect();
        for (at, three) in drops.windows(3).enumerate() {
            let [before, drop, after] = [three[0], three[1], three[2]];
            if drop >= FAINTEST && drop > before && drop >= after {
                let shift = (after - before) as f32 / (2 * (2 * drop - before - after)) as f32;
                points.push([
                    at as f32 + 2.5 + shift - length as f32 / 2.0,
                    aside as f32 - breadth as f32 / 2.0,
                ]);
            }
        }
    }
    spread(points.len(), MOST).map(|at| points[at]).collect()
}
