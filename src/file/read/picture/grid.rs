//! Finds the grids that a picture's edges lie on, from how those repeat.

use std::f64::consts::TAU;
use std::ops::Range;

use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

use super::color::{Color, Memo};
use super::pixels::{Pixels, Way, spread};

/// A stretch of one axis of a picture, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub start: f32,
    pub end: f32,
}

impl Span {
    pub fn at(self, share: f32) -> f32 {
        self.start + self.length() * share
    }

    /// The pixel that lies `share` of the way along it.
    pub fn pixel(self, share: f32) -> isize {
        self.at(share).floor() as isize
    }

    pub fn length(self) -> f32 {
        self.end - self.start
    }

    /// The pixels whose middles are in it or within `reach` of it.
    pub fn pixels(self, reach: f32) -> Range<isize> {
        (self.start - reach).round() as isize..(self.end + reach).round() as isize
    }
}

/// The lines of a grid that are met along one way. Between plain blocks they have no width.
#[derive(Clone)]
pub(super) struct Axis {
    pub lines: Vec<Span>,
    pub pitch: f32,
    pub line_width: f32,
}

impl Axis {
    /// `count` equal cells over `span`, parted by lines that take `line_share` of the pitch.
    pub fn even(span: Span, count: usize, line_share: f32) -> Self {
        let pitch = span.length() / count as f32;
        let line = |number: usize| {
            let middle = span.start + pitch * number as f32;
            Span {
                start: middle - pitch * line_share / 2.0,
                end: middle + pitch * line_share / 2.0,
            }
        };
        Self { lines: (0..=count).map(line).collect(), pitch, line_width: pitch * line_share }
    }

    pub fn cells(&self) -> usize {
        self.lines.len() - 1
    }

    pub fn cell(&self, number: usize) -> Span {
        Span { start: self.lines[number].end, end: self.lines[number + 1].start }
    }

    /// How far from a line an edge may be and still lie on it.
    pub fn slack(&self) -> f32 {
        slack(self.pitch.into()) as f32
    }

    /// The axis on which these lines are cells too.
    pub fn with_lines_as_cells(&self, length: usize) -> Self {
        let edges = self.lines.iter().flat_map(|line| [line.start, line.end]);
        let lines = edges.map(|at| Span { start: at, end: at }).collect();
        Self { lines, pitch: self.pitch / 2.0, line_width: 0.0 }.in_view(length)
    }

    /// Without the cells that lie mostly outside a picture of this `length`.
    fn in_view(mut self, length: usize) -> Self {
        let is_seen = |number: &usize| {
            let cell = self.cell(*number);
            cell.at(0.75) >= 0.0 && cell.at(0.25) <= length as f32
        };
        if let Some((first, last)) =
            (0..self.cells()).find(is_seen).zip((0..self.cells()).rfind(is_seen))
        {
            self.lines = self.lines[first..=last + 1].to_vec();
        }
        self
    }

    /// Only the lines from the one nearest to the start of `span` to the one nearest to its end.
    pub fn within(&self, span: Span) -> Option<Self> {
        let nearest = |at: f32| {
            let distance = |number: &usize| (self.lines[*number].at(0.5) - at).abs();
            (0..self.lines.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        let (first, last) = (nearest(span.start)?, nearest(span.end)?);
        (first < last).then(|| Self { lines: self.lines[first..=last].to_vec(), ..*self })
    }
}

/// How much of a grid the maze takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Unknown,
    /// All of it, unless an outer wall shows that some is margin.
    Rough,
    Exact,
}

/// A grid laid over a picture.
#[derive(Clone)]
pub(super) struct Grid {
    pub axes: [Axis; 2],
    pub extent: Extent,
}

impl Grid {
    /// Every pixel a cell.
    pub fn of_pixels(pixels: Pixels, extent: Extent) -> Self {
        let axis = |length: usize| Axis::even(Span { start: 0.0, end: length as f32 }, length, 0.0);
        Self { axes: [axis(pixels.width), axis(pixels.height)], extent }
    }

    /// The grid of a picture that had one pixel a cell, and was enlarged by repeating some of them.
    pub fn of_stretched_pixels(edges: &[Edges; 2]) -> Option<Self> {
        let axis = |edges: &Edges| {
            let places = [&[0][..], &edges.places, &[edges.counts.len()]].concat();
            let pitch = edges.counts.len() as f32 / (places.len() - 1) as f32;
            let is_even =
                |(number, &at): (usize, &usize)| (at as f32 - number as f32 * pitch).abs() < 1.0;
            let lines =
                places.iter().map(|&at| Span { start: at as f32, end: at as f32 }).collect();
            (pitch < 2.0 && places.len() > 7 && places.iter().enumerate().all(is_even))
                .then_some(Axis { lines, pitch, line_width: 0.0 })
        };
        let axes = [axis(&edges[0])?, axis(&edges[1])?];
        axes.iter().any(|axis| axis.pitch > 1.0).then_some(Self { axes, extent: Extent::Exact })
    }

    pub fn axis(&self, way: Way) -> &Axis {
        &self.axes[way as usize]
    }

    pub fn pitch(&self) -> f32 {
        self.axes[0].pitch.min(self.axes[1].pitch)
    }

    /// How much of the pitch the lines take.
    pub fn line_share(&self) -> f32 {
        self.axes.iter().map(|axis| axis.line_width / axis.pitch).sum::<f32>() / 2.0
    }
}

fn slack(pitch: f64) -> f64 {
    (pitch / 5.0).min(1.3 + pitch / 40.0).max(0.55)
}

/// Where one ink begins and ends along one way of a picture.
pub(super) struct Edges {
    /// For each place, how many of the sampled lines enter the ink there, and how many leave it.
    /// Only the straighter edges count, since lettering has many short ones.
    counts: Vec<[f32; 2]>,
    /// The places that have any edge.
    places: Vec<usize>,
    /// Whether the ink and its gaps are often one pixel wide.
    has_single_pixels: bool,
}

impl Edges {
    pub fn of(pixels: Pixels, way: Way, mask: &mut Memo<bool, impl Fn(Color) -> bool>) -> Self {
        /// How many pixels to look at, in at least a hundred lines.
        const SAMPLES: usize = 200_000;
        /// How far an edge runs straight, for each grade above the lowest.
        const GRADES: [isize; 4] = [2, 4, 8, 14];
        let length = pixels.length(way);
        let mut graded = vec![[[0.0; 2]; GRADES.len() + 1]; length];
        let (mut totals, mut singles) = ([0_usize; GRADES.len() + 1], [0_usize; 2]);
        let mut is_ink =
            |along: usize, aside| mask.get(pixels.get(way.xy(along as isize, aside)).bin());
        // For each line, whether it is in the ink, and since where.
        let lines = spread(pixels.length(way.other()), (SAMPLES / length).clamp(100, 400))
            .map(|aside| aside as isize);
        let mut states: Vec<_> = lines.map(|aside| (aside, is_ink(0, aside), 0)).collect();
        for (along, counts) in graded.iter_mut().enumerate().skip(1) {
            for (aside, was_ink, since) in &mut states {
                if is_ink(along, *aside) == *was_ink {
                    continue;
                }
                let goes_on = |far: &&isize| {
                    [along - 1, along].map(|along| is_ink(along, *aside + **far))
                        == [*was_ink, !*was_ink]
                };
                for grade in 0..=GRADES.iter().take_while(goes_on).count() {
                    counts[grade][usize::from(*was_ink)] += 1.0;
                    totals[grade] += 1;
                }
                singles[usize::from(*was_ink)] += usize::from(along - *since == 1);
                (*was_ink, *since) = (!*was_ink, along);
            }
        }
        let places: Vec<usize> = (0..length).filter(|&at| graded[at][0] != [0.0; 2]).collect();
        let has_single_pixels = singles.iter().all(|&singles| singles * 24 >= totals[0]);
        let grade = totals
            .iter()
            .rposition(|&total| total * 4 >= totals[0] || total * 16 >= totals[0] && total >= 200)
            .unwrap_or(0);
        Self {
            counts: graded.iter().map(|counts| counts[grade]).collect(),
            places,
            has_single_pixels,
        }
    }

    pub fn count(&self) -> usize {
        self.counts.as_flattened().iter().sum::<f32>() as usize
    }

    /// Whether ink and gaps change at nearly every pixel, as when each is a cell.
    pub fn are_at_every_pixel(&self) -> bool {
        let span =
            self.places.first().zip(self.places.last()).map_or(1, |(first, last)| last + 1 - first);
        self.has_single_pixels
            && self.places.len() * 100 >= span * 93
            && span * 3 >= self.counts.len()
    }

    /// The places of the edges into the ink and out of it, without the weak ones that lettering
    /// leaves, and with a long frame counting little more than a wall.
    fn peaks(&self) -> [Vec<Peak>; 2] {
        let mut counts = self.counts.as_flattened().to_vec();
        counts.retain(|&count| count > 0.0);
        counts.sort_by(f32::total_cmp);
        let mut left = counts.iter().sum::<f32>() / 2.0;
        let usual = counts.into_iter().find(|count| {
            left -= count;
            left <= 0.0
        });
        let usual = usual.unwrap_or(0.0);
        [0, 1].map(|side| {
            let counts = self.counts.iter().enumerate().filter(|(_, c)| c[side] > usual / 30.0);
            counts
                .map(|(at, c)| Peak { at: at as f64, weight: c[side].min(usual).sqrt().into() })
                .collect()
        })
    }
}

#[derive(Clone, Copy)]
struct Peak {
    at: f64,
    weight: f64,
}

/// Evenly spaced places where the ink begins, and others where it ends.
#[derive(Clone, Copy)]
struct Comb {
    pitch: f64,
    phases: [f64; 2],
    /// The share of the edges that lie on it, beyond what chance would put there.
    score: f64,
}

impl Comb {
    fn near(pitch: f64, peaks: &[Vec<Peak>; 2]) -> Self {
        let phase = |peaks: &Vec<Peak>| {
            let turns =
                peaks.iter().map(|peak| Complex::from_polar(peak.weight, peak.at / pitch * TAU));
            turns.sum::<Complex<f64>>().arg() / TAU * pitch
        };
        let mut comb = Self { pitch, phases: [phase(&peaks[0]), phase(&peaks[1])], score: 0.0 };
        comb.refit(peaks, (pitch / 5.0).max(0.7));
        comb.refit(peaks, slack(pitch).max(0.7));
        let all: f64 = peaks.iter().flatten().map(|peak| peak.weight).sum();
        let on =
            |side| comb.teeth(peaks, side, slack(pitch)).map(|(_, peak)| peak.weight).sum::<f64>();
        let chance = slack(pitch) * 2.0 / pitch;
        comb.score = ((on(0) + on(1)) / all.max(1.0) - chance) / (1.0 - chance);
        comb
    }

    /// The peaks on one side of the ink that are within `reach` of a tooth, each with its number.
    fn teeth(
        self,
        peaks: &[Vec<Peak>; 2],
        side: usize,
        reach: f64,
    ) -> impl Iterator<Item = (f64, Peak)> + Clone {
        peaks[side].iter().filter_map(move |&peak| {
            let tooth = ((peak.at - self.phases[side]) / self.pitch).round();
            ((peak.at - self.phases[side] - tooth * self.pitch).abs() <= reach)
                .then_some((tooth, peak))
        })
    }

    /// Moves the teeth to the peaks near them, by least squares.
    fn refit(&mut self, peaks: &[Vec<Peak>; 2], reach: f64) {
        let (mut means, mut spread, mut slope) = ([None; 2], 0.0, 0.0);
        for (side, mean) in means.iter_mut().enumerate() {
            let teeth = self.teeth(peaks, side, reach);
            let sum = |value: &dyn Fn(f64, f64) -> f64| -> f64 {
                teeth.clone().map(|(tooth, peak)| peak.weight * value(tooth, peak.at)).sum()
            };
            let weight = sum(&|_, _| 1.0);
            if weight > 0.0 {
                let (tooth, at) = (sum(&|tooth, _| tooth) / weight, sum(&|_, at| at) / weight);
                spread += sum(&|other, _| (other - tooth).powi(2));
                slope += sum(&|other, place| (other - tooth) * (place - at));
                *mean = Some((tooth, at));
            }
        }
        if spread > 1e-6 && (slope / spread / self.pitch - 1.0).abs() < 0.1 {
            self.pitch = slope / spread;
        }
        let phases = means.map(|mean| mean.map(|(tooth, at)| at - tooth * self.pitch));
        self.phases = [0, 1].map(|side| phases[side].or(phases[1 - side]).unwrap_or(0.0));
    }

    /// The combs that account for many of the peaks, the widest first.
    fn all(peaks: &[Vec<Peak>; 2], length: usize) -> Vec<Self> {
        const MOST_TRIED: usize = 60;
        const NARROWEST: f64 = 1.95;
        let size = (length * 6).next_power_of_two();
        let fourier = FftPlanner::new().plan_fft_forward(size);
        let mut strengths = vec![0.0; size];
        for peaks in peaks {
            let mut signal = vec![Complex::<f32>::ZERO; size];
            peaks.iter().for_each(|peak| signal[peak.at as usize].re = peak.weight as f32);
            fourier.process(&mut signal);
            strengths.iter_mut().zip(signal).for_each(|(sum, part)| *sum += part.norm_sqr().sqrt());
        }
        let is_top = |&at: &usize| {
            strengths[at] > strengths[0] * 0.4
                && strengths[at] >= strengths[at - 1].max(strengths[at + 1])
        };
        let tops = (size * 3 / length / 2..(size as f64 / NARROWEST) as usize).filter(is_top);
        let mut combs: Vec<Self> =
            tops.take(MOST_TRIED).map(|at| Self::near(size as f64 / at as f64, peaks)).collect();
        combs.retain(Self::fits);
        combs
    }

    /// Narrow cells are sampled at few pixels, which checks little, so nearly all their edges must fit.
    fn fits(&self) -> bool {
        self.score >= if self.pitch < 7.0 { 0.75 } else { 0.4 }
    }

    fn line_width(&self) -> f64 {
        let ink = (self.phases[1] - self.phases[0]).rem_euclid(self.pitch);
        ink.min(self.pitch - ink)
    }

    /// How many teeth have an edge.
    fn support(&self, peaks: &[Vec<Peak>; 2]) -> usize {
        let count = |side| {
            let teeth = self.teeth(peaks, side, slack(self.pitch)).map(|(tooth, _)| tooth as i64);
            std::collections::BTreeSet::from_iter(teeth).len()
        };
        count(0) + count(1)
    }

    /// The lines, which are the narrower of the ink and the gaps, each moved to the edges near it.
    fn axis(&self, edges: &Edges) -> Axis {
        let ink = (self.phases[1] - self.phases[0]).rem_euclid(self.pitch);
        let (side, width) = (usize::from(ink * 2.0 > self.pitch), self.line_width());
        let (length, reach) = (edges.counts.len(), (self.pitch / 7.0).max(0.55));
        let first = self.phases[side].rem_euclid(self.pitch) - self.pitch * 2.0;
        let line = |number: usize| {
            let start = first + self.pitch * number as f64;
            let (mut pull, mut weight) = (0.0, 0.0);
            for (side, ideal) in [(side, start), (1 - side, start + width)] {
                for at in (ideal - reach).ceil().max(0.0) as usize
                    ..((ideal + reach + 1.0) as usize).min(length)
                {
                    let count = f64::from(edges.counts[at][side]).powi(2);
                    (pull, weight) = (pull + count * (at as f64 - ideal), weight + count);
                }
            }
            let start = start + pull / (weight + 4.0);
            Span { start: start as f32, end: (start + width) as f32 }
        };
        let lines = (0..(length as f64 / self.pitch) as usize + 5).map(line).collect();
        Axis { lines, pitch: self.pitch as f32, line_width: width as f32 }.in_view(length)
    }
}

/// The grids that `edges` allow. The likely ones come first, and the widest first among them.
pub(super) fn grids(edges: &[Edges; 2]) -> Vec<Grid> {
    /// Of those with square cells, and of the others.
    const MOST_LIKELY: usize = 4;
    const MOST_OTHERS: usize = 2;
    /// With fewer edges than this, an axis may fit some pitch by chance.
    const ENOUGH: usize = 7;
    let peaks = edges.each_ref().map(Edges::peaks);
    let combs = [0, 1].map(|way| Comb::all(&peaks[way], edges[way].counts.len()));
    let square = combs
        .iter()
        .flatten()
        .map(|comb| peaks.each_ref().map(|peaks| Comb::near(comb.pitch, peaks)));
    let [across, down] = [0, 1].map(|way| {
        let best = combs[way].iter().map(|comb| comb.score).fold(0.0, f64::max);
        let sound = combs[way].iter().filter(|comb| comb.support(&peaks[way]) >= ENOUGH);
        let (good, fair): (Vec<Comb>, Vec<Comb>) = sound.partition(|comb| comb.score >= best - 0.1);
        Vec::from_iter(good.into_iter().take(2).chain(fair.into_iter().take(2)))
    });
    let oblong = across.iter().flat_map(|&x| down.iter().map(move |&y| [x, y]));
    let is_pair = |[x, y]: &[Comb; 2]| {
        let (widths, shares) =
            ([x, y].map(Comb::line_width), [x, y].map(|comb| comb.line_width() / comb.pitch));
        x.fits()
            && y.fits()
            && ((widths[0] - widths[1]).abs() <= 1.2 || (shares[0] - shares[1]).abs() <= 0.04)
    };
    let mut pairs: Vec<[Comb; 2]> = square.chain(oblong).filter(is_pair).collect();
    let (area, score) =
        (|[x, y]: &[Comb; 2]| x.pitch * y.pitch, |[x, y]: &[Comb; 2]| x.score.min(y.score));
    pairs.sort_by(|one, other| area(other).total_cmp(&area(one)));
    pairs.dedup_by(|one, other| {
        (0..2).all(|way| (one[way].pitch / other[way].pitch - 1.0).abs() < 0.005)
    });
    let best = pairs.iter().map(score).fold(0.0, f64::max);
    // A frame or a route may put many edges off a grid that has too many on it to be chance.
    let is_likely = |pair: &[Comb; 2]| {
        score(pair) >= best - 0.1
            || (0..2).all(|way| pair[way].score >= 0.5 && pair[way].support(&peaks[way]) >= ENOUGH)
    };
    let mut counts = [0; 2];
    let has_place = |pair: &[Comb; 2]| {
        let count = &mut counts[usize::from((pair[0].pitch / pair[1].pitch - 1.0).abs() < 0.03)];
        *count += usize::from(is_likely(pair));
        is_likely(pair) && *count <= MOST_LIKELY
    };
    let (likely, others): (Vec<_>, Vec<_>) = pairs.into_iter().partition(has_place);
    let grid = |pair: [Comb; 2]| Grid {
        axes: [0, 1].map(|way| pair[way].axis(&edges[way])),
        extent: Extent::Unknown,
    };
    likely.into_iter().chain(others.into_iter().take(MOST_OTHERS)).map(grid).collect()
}
