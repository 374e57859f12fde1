//! Which pixels of a picture are wall.

use std::ops::Range;

use crate::maze::End;
use crate::progress::{Cancelled, Progress};

/// The least difference in lightness, of 255, between wall and floor.
const LEAST_CONTRAST: usize = 40;
/// The lightness from which a colour is too pale to draw walls with.
const PALE: usize = 200;

/// Pixels of one to four bytes each: grey or red, green and blue, and perhaps alpha.
#[derive(Clone, Copy)]
pub(super) struct Pixels<'a> {
    pub bytes: &'a [u8],
    pub width: usize,
    pub height: usize,
}

impl Pixels<'_> {
    /// Fills `colors` with row `y`, flattened on white.
    pub fn flatten_row(&self, y: usize, colors: &mut Vec<[u8; 3]>) {
        let channels = self.bytes.len() / (self.width * self.height);
        let row = &self.bytes[y * self.width * channels..][..self.width * channels];
        let over_white =
            |value: u8, alpha: u8| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8;
        colors.clear();
        match channels {
            1 => colors.extend(row.iter().map(|&grey| [grey; 3])),
            2 => colors.extend(row.as_chunks().0.iter().map(|&[v, a]| [over_white(v, a); 3])),
            3 => colors.extend_from_slice(row.as_chunks().0),
            _ => colors.extend(
                row.as_chunks().0.iter().map(|&[r, g, b, a]| [r, g, b].map(|v| over_white(v, a))),
            ),
        }
    }
}

/// A rectangle of pixels.
#[derive(Clone, Debug, Default)]
pub(super) struct Frame {
    pub xs: Range<usize>,
    pub ys: Range<usize>,
}

impl Frame {
    /// This frame less `width` pixels on each side, if anything is left.
    pub fn inset(&self, width: usize) -> Option<Self> {
        let inset = |span: &Range<usize>| {
            (span.len() > width * 2).then(|| span.start + width..span.end - width)
        };
        Some(Self { xs: inset(&self.xs)?, ys: inset(&self.ys)? })
    }

    fn include(&mut self, xs: Range<usize>, y: usize) {
        if self.ys.is_empty() {
            *self = Self { xs: xs.clone(), ys: y..y };
        }
        self.xs = self.xs.start.min(xs.start)..self.xs.end.max(xs.end);
        self.ys.end = y + 1;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hue {
    Grey,
    Green,
    Red,
    Other,
}

fn hue([red, green, blue]: [u8; 3]) -> Hue {
    const VIVID: u8 = 80;
    if red.max(green).max(blue) - red.min(green).min(blue) < VIVID {
        Hue::Grey
    } else if green.saturating_sub(red) >= VIVID / 2 && green > blue {
        Hue::Green
    } else if red.saturating_sub(green) >= VIVID && red >= blue {
        Hue::Red
    } else {
        Hue::Other
    }
}

fn lightness([red, green, blue]: [u8; 3]) -> usize {
    (77 * usize::from(red) + 150 * usize::from(green) + 29 * usize::from(blue)) >> 8
}

/// A picture reduced to wall and floor.
pub(super) struct Ink {
    is_wall: Vec<bool>,
    pub width: usize,
    pub height: usize,
    /// Around all the walls.
    pub frame: Frame,
    /// Whether nearly every pixel has one of two shades.
    pub is_crisp: bool,
    /// Around all that is painted green, and red.
    paint: [Frame; 2],
}

impl Ink {
    /// Parts dark from light. Gives nothing for a picture of one shade.
    pub fn new(
        pixels: Pixels,
        invert: bool,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let Pixels { width, height, .. } = pixels;
        let (mut histograms, mut colors) = ([[0_usize; 256]; 4], Vec::new());
        for y in 0..height {
            progress.report(y, height * 3)?;
            pixels.flatten_row(y, &mut colors);
            colors.iter().for_each(|&color| histograms[hue(color) as usize][lightness(color)] += 1);
        }
        // The commonest dark hue draws the maze. Other vivid colours are paint on its floor.
        let dark = |hue: Hue| histograms[hue as usize][..PALE].iter().sum::<usize>();
        let hues = [Hue::Other, Hue::Red, Hue::Green, Hue::Grey];
        let drawn = hues.into_iter().max_by_key(|&hue| dark(hue)).unwrap_or(Hue::Grey);
        let is_paint = |hue| hue != Hue::Grey && hue != drawn;
        let histogram: [usize; 256] = std::array::from_fn(|shade| {
            let counted = hues.iter().filter(|&&hue| !is_paint(hue) || shade >= PALE);
            counted.map(|&hue| histograms[hue as usize][shade]).sum()
        });
        let Some([low, high]) = two_shades(&histogram) else { return Ok(None) };
        let between: usize =
            histogram[low + (high - low) / 4..high - (high - low) / 4].iter().sum();
        let mut ink = Self {
            is_wall: Vec::with_capacity(width * height),
            width,
            height,
            frame: Frame::default(),
            is_crisp: between * 50 <= width * height,
            paint: Default::default(),
        };
        for y in 0..height {
            progress.report(height + y, height * 3)?;
            pixels.flatten_row(y, &mut colors);
            ink.is_wall.extend(colors.iter().enumerate().map(|(x, &color)| match hue(color) {
                hue if !is_paint(hue) => (lightness(color) * 2 < low + high) != invert,
                Hue::Other => false,
                hue => {
                    ink.paint[usize::from(hue == Hue::Red)].include(x..x + 1, y);
                    false
                }
            }));
            let row = &ink.is_wall[y * width..];
            if let Some((first, last)) =
                row.iter().position(|&w| w).zip(row.iter().rposition(|&w| w))
            {
                ink.frame.include(first..last + 1, y);
            }
        }
        if let Some(maze) = ink.largest_part().filter(|part| ink.is_closed(part)) {
            ink.frame = maze;
        }
        Ok((!ink.frame.ys.is_empty()).then_some(ink))
    }

    /// Around the largest part that blank rows and columns set off, as they do a maze from its title.
    fn largest_part(&self) -> Option<Frame> {
        let ys = longest_run((0..self.height).map(|y| self.row(y).contains(&true)))?;
        let mut has_wall = vec![false; self.width];
        for y in ys.clone() {
            has_wall
                .iter_mut()
                .zip(self.row(y))
                .for_each(|(has_wall, is_wall)| *has_wall |= is_wall);
        }
        let xs = longest_run(has_wall.into_iter())?;
        (xs.len() * ys.len() * 2 > self.frame.xs.len() * self.frame.ys.len())
            .then_some(Frame { xs, ys })
    }

    /// Whether the edge of `frame` is mostly wall.
    pub fn is_closed(&self, Frame { xs, ys }: &Frame) -> bool {
        let (left, right) = (xs.start..xs.start + 1, xs.end - 1..xs.end);
        let (top, bottom) = (ys.start..ys.start + 1, ys.end - 1..ys.end);
        let sides = [(xs, &top), (xs, &bottom), (&left, ys), (&right, ys)];
        let walls: usize = sides.iter().map(|(xs, ys)| self.count(xs, ys)).sum();
        xs.len().min(ys.len()) > 2 && walls * 4 >= (xs.len() + ys.len()) * 2 * 3
    }

    /// Whether each pixel of row `y` is wall.
    pub fn row(&self, y: usize) -> &[bool] {
        &self.is_wall[y * self.width..][..self.width]
    }

    /// How many pixels of a rectangle are wall.
    pub fn count(&self, xs: &Range<usize>, ys: &Range<usize>) -> usize {
        ys.clone().map(|y| self.row(y)[xs.clone()].iter().filter(|&&wall| wall).count()).sum()
    }

    /// Around the paint that may mark `end`: green for the start and red for the goal.
    pub fn paint(&self, end: End) -> Option<&Frame> {
        Some(&self.paint[end as usize]).filter(|frame| !frame.ys.is_empty())
    }
}

fn longest_run(flags: impl Iterator<Item = bool>) -> Option<Range<usize>> {
    let runs = flags.enumerate().scan(0, |start, (at, flag)| {
        *start = if flag { *start } else { at + 1 };
        Some(*start..at + 1)
    });
    runs.max_by_key(Range::len).filter(|run| !run.is_empty())
}

/// The mean shades of the dark and the light pixels, parted by Otsu's method.
fn two_shades(histogram: &[usize; 256]) -> Option<[usize; 2]> {
    let class = |shades: Range<usize>| {
        let count: usize = histogram[shades.clone()].iter().sum();
        let sum: f64 = shades.map(|shade| shade as f64 * histogram[shade] as f64).sum();
        (count > 0).then(|| (count as f64, sum / count as f64))
    };
    let partings = (1..256).filter_map(|cut| {
        let ((darks, low), (lights, high)) = (class(0..cut)?, class(cut..256)?);
        Some((darks * lights * (high - low).powi(2), [low as usize, high as usize]))
    });
    let (_, [low, high]) = partings.max_by(|one, other| one.0.total_cmp(&other.0))?;
    (high - low >= LEAST_CONTRAST).then_some([low, high])
}
