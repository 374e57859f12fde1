//! Colours, and the few that a picture is mostly made of.

use super::pixels::{Pixels, spread};

/// Colours that are nearer than this are the same, give or take noise.
pub(super) const ALIKE: f32 = 40.0;
const BINS: usize = 1 << 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Color(pub [u8; 3]);

/// A colour cut to five bits a channel, so that it can index a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bin(u16);

/// Where a colour lies beside the blends of two others.
pub(super) struct Blend {
    /// 0 at the first, and 1 at the second.
    pub share: f32,
    /// How far it is from the line through both.
    pub off: f32,
}

impl Color {
    #[inline]
    pub fn bin(self) -> Bin {
        let [red, green, blue] = self.0.map(|value| u16::from(value >> 3));
        Bin(red << 10 | green << 5 | blue)
    }

    #[inline]
    fn minus(self, other: Self) -> [f32; 3] {
        let ([r, g, b], [s, h, c]) = (self.0, other.0);
        [f32::from(r) - f32::from(s), f32::from(g) - f32::from(h), f32::from(b) - f32::from(c)]
    }

    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        let step = self.minus(other);
        dot(step, step).sqrt()
    }

    #[inline]
    pub fn between(self, from: Self, to: Self) -> Blend {
        let (step, line) = (self.minus(from), to.minus(from));
        let (along, length) = (dot(step, line), dot(line, line).max(1.0));
        Blend {
            share: along / length,
            off: (dot(step, step) - along * along / length).max(0.0).sqrt(),
        }
    }

    /// How far any channel lies outside the range between two colours.
    pub fn beyond(self, [one, other]: [Self; 2]) -> u8 {
        let channel = |i: usize| {
            let (low, high) = (one.0[i].min(other.0[i]), one.0[i].max(other.0[i]));
            self.0[i].abs_diff(self.0[i].clamp(low, high))
        };
        channel(0).max(channel(1)).max(channel(2))
    }

    pub fn lightness(self) -> u8 {
        let [red, green, blue] = self.0.map(u32::from);
        ((77 * red + 150 * green + 29 * blue) >> 8) as u8
    }

    /// How far it is from grey.
    pub fn chroma(self) -> u8 {
        let [red, green, blue] = self.0;
        red.max(green).max(blue) - red.min(green).min(blue)
    }

    /// The middle value of each channel.
    pub fn median(colors: &mut [Self]) -> Self {
        Self([0, 1, 2].map(|channel| match colors.len() {
            0 => 0,
            count => colors.select_nth_unstable_by_key(count / 2, |c| c.0[channel]).1.0[channel],
        }))
    }
}

#[inline]
fn dot(one: [f32; 3], other: [f32; 3]) -> f32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

impl Bin {
    pub fn color(self) -> Color {
        Color([10, 5, 0].map(|shift| (self.0 >> shift & 31) as u8).map(|top| top << 3 | top >> 2))
    }
}

/// A function of a colour that is worked out once for each bin that is met.
pub(super) struct Memo<T, F> {
    known: Vec<Option<T>>,
    work: F,
}

impl<T: Copy, F: Fn(Color) -> T> Memo<T, F> {
    pub fn new(work: F) -> Self {
        Self { known: vec![None; BINS], work }
    }

    #[inline]
    pub fn get(&mut self, bin: Bin) -> T {
        *self.known[usize::from(bin.0)].get_or_insert_with(|| (self.work)(bin.color()))
    }
}

/// Some colours that are alike.
#[derive(Clone, Copy)]
pub(super) struct Shade {
    /// The commonest of them.
    pub color: Color,
    pub count: usize,
}

/// The shades among `bins`, the commonest first.
pub(super) fn shades(bins: impl Iterator<Item = Bin>) -> Vec<Shade> {
    const MOST: usize = 24;
    let mut bins: Vec<u16> = bins.map(|bin| bin.0).collect();
    bins.sort_unstable();
    let shade = |run: &[u16]| Shade { color: Bin(run[0]).color(), count: run.len() };
    let mut exact: Vec<Shade> = bins.chunk_by(PartialEq::eq).map(shade).collect();
    exact.sort_by_key(|shade| std::cmp::Reverse(shade.count));
    let mut shades: Vec<Shade> = Vec::new();
    for shade in exact {
        let has_room = shades.len() < MOST;
        match shades.iter_mut().find(|known| known.color.distance(shade.color) < ALIKE) {
            Some(known) => known.count += shade.count,
            None if has_room => shades.push(shade),
            None => {}
        }
    }
    shades.sort_by_key(|shade| std::cmp::Reverse(shade.count));
    shades
}

/// The colours that a picture is drawn in.
pub(super) struct Palette {
    /// The commonest first.
    inks: Vec<Color>,
    /// Common colours that lie between two inks and fill no area, as those of soft edges do.
    blends: Vec<Color>,
    /// Whether nearly every pixel has exactly the colour of an ink.
    pub is_crisp: bool,
    /// Whether much of the picture is blends, as when a small one has been enlarged smoothly.
    pub is_soft: bool,
}

impl Palette {
    pub fn of(pixels: Pixels) -> Self {
        const SIDE: usize = 200;
        const MOST: usize = 10;
        let row = |y: usize| {
            let shift = y.wrapping_mul(7919);
            spread(pixels.width, SIDE)
                .map(move |x| [((x + shift) % pixels.width) as isize, y as isize])
        };
        let places = || spread(pixels.height, SIDE).flat_map(row);
        let is_flat = |&[x, y]: &[isize; 2]| {
            let color = pixels.get([x, y]);
            [[x - 2, y - 2], [x + 2, y + 2]].iter().all(|&at| pixels.get(at).distance(color) < 16.0)
        };
        let bins: Vec<Bin> = places().map(|at| pixels.get(at).bin()).collect();
        let flat = shades(places().filter(is_flat).map(|at| pixels.get(at).bin()));
        let mut all = shades(bins.iter().copied());
        all.retain(|shade| shade.count * 1000 >= bins.len());
        all.truncate(MOST);
        let is_blend = |shade: &&Shade| {
            let is_area = |flat: &Shade| {
                flat.color.distance(shade.color) < ALIKE / 2.0 && flat.count * 3 > shade.count
            };
            let lies_between = |one: &Shade, other: &Shade| {
                let blend = shade.color.between(one.color, other.color);
                blend.off < ALIKE * 0.75 && (0.02..0.98).contains(&blend.share)
            };
            shade.color != all[0].color
                && !flat.iter().any(is_area)
                && all.iter().any(|one| all.iter().any(|other| lies_between(one, other)))
        };
        let (blends, inks): (Vec<&Shade>, Vec<_>) = all.iter().partition(is_blend);
        let exact: Vec<Bin> = inks.iter().map(|shade| shade.color.bin()).collect();
        let is_crisp = bins.iter().filter(|bin| !exact.contains(bin)).count() * 20 <= bins.len();
        let is_soft = blends.iter().map(|shade| shade.count).sum::<usize>() * 4 > bins.len();
        let [inks, blends] = [inks, blends].map(|some| some.iter().map(|s| s.color).collect());
        Self { inks, blends, is_crisp, is_soft }
    }

    pub fn is_blank(&self) -> bool {
        self.inks.len() < 2
    }

    /// The colours whose edges may show the grid. If there are just two, they have the same edges.
    pub fn suspects(&self) -> impl Iterator<Item = Color> {
        let inks =
            self.inks.iter().take(5).skip(usize::from(self.inks.len() == 2 && self.is_crisp));
        // Pale hairlines pass for a blend beside a black title.
        inks.chain(self.blends.first().filter(|_| !self.is_soft)).copied()
    }

    /// Tells whether a colour is `ink`, or another with a good part of `ink` in it.
    pub fn mask(&self, ink: Color) -> Memo<bool, impl Fn(Color) -> bool> {
        Memo::new(move |color: Color| {
            let mut others = self.inks.iter().filter(|other| other.distance(ink) >= ALIKE);
            others.all(|&other| color.distance(ink) < color.distance(other) * 1.6)
        })
    }
}
