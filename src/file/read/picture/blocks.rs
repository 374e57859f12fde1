//! Reads a grid whose cells are blocks of colour.

use super::color::{ALIKE, Bin, Color, Memo, Shade, shades};
use super::fit::{Fit, Style, Worry};
use super::grid::{Extent, Grid, Span};
use super::guess::{Guess, settle};
use super::paint::{self, Paint};
use super::panel;
use super::pixels::{Way, spread};
use super::plan::{Frame, Plan, Side, Tone};
use super::scene::Scene;
use crate::maze::Pos;
use crate::progress::Cancelled;

/// The readings of `grid`, one for each colour that could be the wall, the likeliest first.
pub(super) fn read(scene: &Scene, grid: &Grid) -> Result<Vec<Fit>, Cancelled> {
    fits(&Blocks::sample(scene, grid, Style::Blocks)?)
}

/// As [`read`], with every pixel a cell.
pub(super) fn read_pixels(scene: &Scene, extent: Extent) -> Result<Vec<Fit>, Cancelled> {
    fits(&Blocks::sample(scene, &Grid::of_pixels(scene.pixels, extent), Style::Pixels)?)
}

fn fits(blocks: &Blocks) -> Result<Vec<Fit>, Cancelled> {
    /// In a grid of more cells, a second look is not worth the wait.
    const SMALL: usize = 10_000;
    let (mut suspects, mut guesses) = (blocks.suspects().into_iter(), Vec::new());
    for wall in suspects.by_ref() {
        blocks.scene.progress.check()?;
        guesses.extend(blocks.with_wall(wall));
        if matches!(&guesses[..], [only] if only.needs_no_rival()) {
            break;
        }
    }
    let is_sure = blocks.scene.names_wall() || settle(&mut guesses);
    let mut guesses = guesses.into_iter();
    let Some(first) = guesses.next().map(|guess| blocks.fit(guess, is_sure)) else {
        return Ok(Vec::new());
    };
    // A colour that seemed sure is not, if the picture then disagrees with it.
    let has_rivals = !is_sure || !first.is_borne_out() && blocks.whole.area() < SMALL;
    let rivals = guesses.chain(suspects.filter_map(|wall| blocks.with_wall(wall)));
    let rivals = rivals.take(if has_rivals { 2 } else { 0 }).map(|guess| blocks.fit(guess, false));
    Ok([first].into_iter().chain(rivals).collect())
}

/// A count of some of the places where two cells meet.
#[derive(Default)]
struct Seams {
    /// Between cells of different colours.
    changes: usize,
    /// Those of them at which the colour does not change, because the grid is out of place.
    missing: usize,
    /// Between cells of one colour.
    all: usize,
    /// Those of them that are floor, and of those the ones with a line on them.
    floor: usize,
    drawn: usize,
    /// Those that have a line while their like have none. Gridlines are drawn everywhere, so these are
    /// thin walls, which a reading by blocks would lose.
    strays: usize,
}

/// The colour of each cell of a grid.
struct Blocks<'a> {
    scene: &'a Scene<'a>,
    grid: &'a Grid,
    style: Style,
    /// For each column and each row, the pixels to look at.
    probes: [Vec<Vec<isize>>; 2],
    colors: Vec<Bin>,
    /// The cells that have more than one colour.
    mixed: Vec<[usize; 2]>,
    whole: Frame,
}

impl<'a> Blocks<'a> {
    fn sample(scene: &'a Scene, grid: &'a Grid, style: Style) -> Result<Self, Cancelled> {
        let whole = Frame(grid.axes.each_ref().map(|axis| 0..axis.cells()));
        let most = if scene.palette.is_soft {
            3
        } else if whole.area() > Plan::LARGE {
            2
        } else {
            5
        };
        // Small, sharp cells have no blur to keep clear of, and no room for a wrong guess.
        let is_exact = |cell: &Span| {
            scene.palette.is_crisp && grid.pitch() < 4.0 && !cell.pixels(0.0).is_empty()
        };
        let probes = |cell: Span| {
            if is_exact(&cell) { cell.pixels(0.0).collect() } else { probes(cell, most) }
        };
        let probes = grid
            .axes
            .each_ref()
            .map(|axis| (0..axis.cells()).map(|n| probes(axis.cell(n))).collect());
        let colors = Vec::with_capacity(whole.area());
        let mut blocks =
            Self { scene, grid, style, probes, colors, mixed: Vec::new(), whole: whole.clone() };
        let mut samples = Vec::new();
        for y in whole.span(Way::Down) {
            scene.progress.report(y, whole.span(Way::Down).end)?;
            if style == Style::Pixels {
                scene.pixels.map_row(y, &mut blocks.colors, Color::bin);
                continue;
            }
            for x in whole.span(Way::Across) {
                blocks.fill(&mut samples, [x, y]);
                let first = samples[0];
                if samples.iter().all(|&sample| sample == first) {
                    blocks.colors.push(first.bin());
                    continue;
                }
                let across = blocks.probes[0][x].len();
                let color = color_of_corners(&samples, across)
                    .unwrap_or_else(|| Color::median(&mut samples));
                blocks.colors.push(color.bin());
                if samples.iter().any(|sample| sample.distance(color) > ALIKE) {
                    blocks.mixed.push([x, y]);
                }
            }
        }
        Ok(blocks)
    }

    fn fill(&self, samples: &mut Vec<Color>, [x, y]: [usize; 2]) {
        samples.clear();
        for &y in &self.probes[1][y] {
            samples.extend(self.probes[0][x].iter().map(|&x| self.scene.pixels.get([x, y])));
        }
    }

    fn bin(&self, [x, y]: [usize; 2]) -> Bin {
        self.colors[y * self.probes[0].len() + x]
    }

    fn shades(&self, frame: &Frame) -> Vec<Shade> {
        shades(frame.some_cells().map(|at| self.bin(at)))
    }

    /// Whether cells are so small that their neighbours' colours may bleed into their middles.
    fn may_be_blurred(&self) -> bool {
        self.grid.pitch() < 7.0 && !self.scene.palette.is_crisp || self.scene.palette.is_soft
    }

    /// The colours that could be the wall, the darkest first, or the one that a hint names.
    fn suspects(&self) -> Vec<Color> {
        let shades = self.shades(&self.whole);
        let others: usize = shades.iter().skip(1).map(|shade| shade.count).sum();
        let is_marker = |shade: &Shade| shade.count <= 4 && shade.color.chroma() >= 60;
        let common = shades.iter().filter(|shade| shade.count * 12 >= others && !is_marker(shade));
        let mut colors: Vec<Color> = common.take(5).map(|shade| shade.color).collect();
        // By the brightest channel, so that a route in deep blue is not darker than a grey wall.
        colors.sort_by_key(|color| u16::from(color.lightness()) + u16::from(color.chroma()));
        if let Some(hint) = self.scene.hints.wall_color.map(Color) {
            let all = shades.iter().map(|shade| shade.color);
            return Vec::from_iter(all.min_by_key(|color| color.distance(hint) as u32));
        }
        if self.scene.hints.invert {
            return Vec::from_iter(colors.into_iter().max_by_key(|color| color.lightness()));
        }
        if shades.len() < 2 { Vec::new() } else { colors }
    }

    fn tone(&self, color: Color, wall: Color, floor: Color) -> Tone {
        let (blend, distance) = (color.between(wall, floor), color.distance(wall));
        let is_blend = blend.off < ALIKE && blend.share > -0.3;
        let (wall_share, floor_share) =
            if self.may_be_blurred() { (0.4, 0.6) } else { (0.12, 0.55) };
        match blend.share {
            _ if distance < ALIKE.min(wall.distance(floor) / 2.0) => Tone::Wall,
            share if is_blend && share < wall_share => Tone::Wall,
            share if is_blend && share < 0.45 => Tone::MaybeWall,
            share if is_blend && share < floor_share => Tone::MaybeFloor,
            share
                if share < 0.5
                    && distance < 100.0
                    && color.chroma().abs_diff(wall.chroma()) < 60 =>
            {
                Tone::MaybeWall
            }
            _ => Tone::Floor,
        }
    }

    fn with_wall(&self, wall: Color) -> Option<Guess> {
        let walls = self.whole.around(|at| self.bin(at).color().distance(wall) < ALIKE)?;
        let commonest = |frame: &Frame| {
            let others = self.shades(frame).into_iter().map(|shade| shade.color);
            others.into_iter().find(|color| {
                color.distance(wall) >= if self.may_be_blurred() { 120.0 } else { ALIKE }
            })
        };
        let floor =
            commonest(&walls).filter(|floor| floor.chroma() < 60).or(commonest(&self.whole))?;
        let mut plan = self.plan(wall, floor);
        let stubs = (5.0 / self.grid.pitch()) as usize * usize::from(self.style != Style::Pixels);
        let enclosure = plan.enclosure(stubs).filter(|frame| !self.has_marker_outside(frame));
        let (frame, has_known_extent) = match enclosure {
            _ if self.grid.extent == Extent::Exact => (self.whole.clone(), true),
            None if self.grid.extent == Extent::Rough => (self.whole.clone(), true),
            Some(frame) => {
                let frame = self.without_page(&plan, frame);
                let frame = plan.tidy_border(frame, true);
                let may_be_page = !self.scene.palette.is_crisp && plan.has_blank_margin(&frame);
                (frame, !may_be_page)
            }
            None => {
                let are_wall = |cells: &Frame| {
                    cells.area() > 0 && cells.cells().all(|at| plan.get(at) == Tone::Wall)
                };
                panel::find(self.scene, self.grid, are_wall)
                    .map(|panel| (panel.frame, panel.is_sure))?
            }
        };
        let inner = frame.around(|at| !plan.get(at).is_wall())?;
        frame.cells().find(|&at| plan.get(at).is_wall())?;
        Some(Guess {
            wall,
            floor,
            is_closed: plan.has_ring(&frame, 4, Tone::is_wall),
            has_known_extent,
            has_moat: inner.shortest_side() >= 5
                && plan.has_ring(&inner, 2, |tone| !tone.is_wall()),
            has_rooms: plan.has_posts_and_rooms(&frame),
            joined: if self.has_buried_marker(&plan, &frame) {
                0.0
            } else {
                plan.joined_share(&frame)
            },
            plan,
            frame,
        })
    }

    /// `frame` without the outer rows whose colour is only near the wall's, as that of a dark page is.
    fn without_page(&self, plan: &Plan, mut frame: Frame) -> Frame {
        let color_of_walls = |frame: &Frame| {
            let walls = frame.some_cells().filter(|&at| plan.get(at).is_wall());
            Color::median(&mut Vec::from_iter(walls.map(|at| self.bin(at).color())))
        };
        let Some(inner) = frame.around(|at| plan.get(at) == Tone::Floor) else { return frame };
        let wall = color_of_walls(&inner);
        for side in Side::ALL {
            let inward =
                (0..frame.span(side.way).len() as isize / 2).map(|cells| frame.moved(side, -cells));
            let mut solid =
                inward.take_while(|frame| plan.share(&frame.edge(side), Tone::is_wall) > 0.5);
            frame = solid
                .find(|frame| color_of_walls(&frame.edge(side)).distance(wall) < ALIKE / 2.0)
                .unwrap_or(frame);
        }
        frame
    }

    fn plan(&self, wall: Color, floor: Color) -> Plan {
        let mut tones = Memo::new(|color| self.tone(color, wall, floor));
        let mut plan = Plan {
            width: self.probes[0].len(),
            tones: self.colors.iter().map(|&bin| tones.get(bin)).collect(),
        };
        let mut samples = Vec::new();
        for &at in &self.mixed {
            self.fill(&mut samples, at);
            let is_wall: Vec<bool> =
                samples.iter().map(|color| tones.get(color.bin()).is_wall()).collect();
            let (count, across) = (is_wall.len(), self.probes[0][at[0]].len());
            let is_mostly_wall = is_wall.iter().filter(|&&is_wall| is_wall).count() * 2 > count;
            // Among many samples, one alone at a corner is the soft edge of a dot.
            let inward = usize::from(across >= 4 && count >= 16);
            let corners = [
                (0, inward),
                (across - 1, across - 1 - inward),
                (count - across, count - across + inward),
                (count - 1, count - 1 - inward),
            ];
            let is_odd = |&(corner, beside): &(usize, usize)| {
                is_wall[corner] != is_mostly_wall && is_wall[beside] != is_mostly_wall
            };
            // Lettering, a dot or a route leaves the corners alone.
            let tone = match (is_mostly_wall, corners.iter().any(is_odd)) {
                (true, false) => Tone::Wall,
                (false, false) => Tone::Floor,
                _ if self.may_be_blurred() && count <= 9 => plan.get(at),
                (true, _) => Tone::MaybeWall,
                (false, _) => Tone::MaybeFloor,
            };
            plan.set(at, tone);
        }
        // A cell that the picture cuts off may be no cell at all.
        for side in Side::ALL {
            let edge = self.whole.edge(side);
            let cell = self.grid.axis(side.way).cell(edge.span(side.way).start);
            if cell.at(0.2) < -0.5 || cell.at(0.8) > self.scene.pixels.length(side.way) as f32 + 0.5
            {
                for at in edge.cells() {
                    plan.set(
                        at,
                        if plan.get(at) == Tone::Wall { Tone::MaybeWall } else { plan.get(at) },
                    );
                }
            }
        }
        plan
    }

    /// The cells of `frame` that are filled with the colour of an end, if they are few.
    fn markers(&self, frame: &Frame) -> Vec<[usize; 2]> {
        if frame.area() > Plan::LARGE {
            return Vec::new();
        }
        let mut is_marker = Memo::new(|color| paint::end_of(color).is_some());
        let markers: Vec<_> =
            frame.cells().filter(|&at| is_marker.get(self.bin(at))).take(3).collect();
        markers
            .iter()
            .copied()
            .filter(|at| markers.len() <= 2 && !self.mixed.contains(at))
            .collect()
    }

    fn has_marker_outside(&self, frame: &Frame) -> bool {
        self.markers(&self.whole).into_iter().any(|at| !frame.contains(at))
    }

    fn has_buried_marker(&self, plan: &Plan, frame: &Frame) -> bool {
        self.markers(frame).into_iter().any(|[x, y]| {
            let around = [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]];
            around.into_iter().all(|at| !frame.contains(at) || plan.get(at).is_wall())
        })
    }

    fn seams(&self, plan: &Plan, frame: &Frame) -> Seams {
        const LINES: usize = 40;
        let shades = self.shades(frame);
        let shade =
            |at| shades.iter().position(|shade| shade.color.distance(self.bin(at).color()) < ALIKE);
        let mut seams = Seams::default();
        for way in Way::BOTH {
            let (lines, cells) = (frame.span(way), frame.span(way.other()));
            for line in spread(lines.len() - 1, LINES).map(|line| lines.start + line + 1) {
                let mut tallies = vec![[0_usize; 2]; shades.len()];
                for cell in spread(cells.len(), LINES * 2).map(|cell| cells.start + cell) {
                    let sides = [line - 1, line].map(|line| way.xy(line, cell));
                    let contrast = panel::contrast(self.scene, self.grid, way, line, cell);
                    let difference =
                        self.bin(sides[0]).color().distance(self.bin(sides[1]).color());
                    seams.missing += usize::from(difference > ALIKE * 3.0 && contrast < 20.0);
                    seams.changes += usize::from(difference > ALIKE * 3.0);
                    if let Some(shared) =
                        shade(sides[0]).filter(|&one| Some(one) == shade(sides[1]))
                    {
                        tallies[shared][0] += usize::from(contrast < 30.0);
                        tallies[shared][1] += usize::from(contrast > 100.0);
                        seams.all += 1;
                        if !plan.get(sides[0]).is_wall() {
                            seams.floor += 1;
                            seams.drawn += usize::from(contrast > 20.0);
                        }
                    }
                }
                seams.strays +=
                    tallies.iter().map(|[plain, lined]| plain.min(lined)).sum::<usize>();
            }
        }
        seams
    }

    fn paint(&self, Guess { plan, frame, floor, .. }: &Guess) -> Paint {
        let (mut paint, judge) = (Paint::on(*floor), Paint::on(*floor));
        let mut is_paint = Memo::new(|color| judge.is_paint(color));
        let [left, top] = frame.0.each_ref().map(|span| span.start);
        for (row, tones) in plan.rows(frame).enumerate() {
            let bins = &self.colors[(top + row) * plan.width + left..][..tones.len()];
            for (col, (&bin, tone)) in bins.iter().zip(tones).enumerate() {
                if is_paint.get(bin) && !tone.is_wall() {
                    paint.add(Pos::new(row, col), bin.color());
                }
            }
        }
        let mut samples = Vec::new();
        for &at in self.mixed.iter().filter(|&&at| frame.contains(at) && !plan.get(at).is_wall()) {
            self.fill(&mut samples, at);
            paint.add_samples(Pos::new(at[1] - top, at[0] - left), &samples);
        }
        paint
    }

    fn fit(&self, guess: Guess, is_sure_of_wall: bool) -> Fit {
        let paint = self.paint(&guess);
        let Guess { plan, frame, wall, floor, .. } = guess;
        let seams =
            if self.grid.pitch() >= 5.0 { self.seams(&plan, &frame) } else { Seams::default() };
        let strays = if seams.strays * 40 > seams.all { seams.strays * 2 } else { 0 };
        let strays = strays
            + if seams.missing > 4 + seams.changes / 8 && !self.may_be_blurred() {
                seams.missing
            } else {
                0
            };
        let is_too_fine = self.style == Style::Blocks
            && seams.drawn * 10 <= seams.floor * 9
            && (!plan.uses_its_lines(&frame, 1) || plan.is_lopsided(&frame));
        let mut samples = Vec::new();
        // The gridlines of a plot may cross a wall, but leave its corners alone.
        let mut is_patchy = |at: [usize; 2]| {
            self.fill(&mut samples, at);
            color_of_corners(&samples, self.probes[0][at[0]].len()).is_none()
        };
        let walls = self.mixed.iter().filter(|&&at| frame.contains(at) && plan.get(at).is_wall());
        let patchy = walls.filter(|&&at| is_patchy(at)).count();
        let has_patchy_walls =
            !self.may_be_blurred() && patchy * 4 > plan.count(&frame, Tone::is_wall);
        let widths =
            self.grid.axes.iter().flat_map(|axis| {
                (0..axis.cells().min(2)).map(|n| axis.cell(n).length() / axis.pitch)
            });
        let (narrow, wide) =
            widths.fold((f32::MAX, 0.0_f32), |(low, high), w| (low.min(w), high.max(w)));
        let is_uneven = (wide - narrow) * self.grid.pitch() > (self.grid.pitch() * 0.3).max(1.5);
        // Few pixels to a cell fit too many grids for oblong cells to be believed.
        let [across, down] = self.grid.axes.each_ref().map(|axis| axis.pitch);
        let is_uneven = is_uneven
            || self.style == Style::Blocks
                && across.min(down) < 8.0
                && (across / down - 1.0).abs() > 0.08;
        let worries = [
            (is_uneven && !guess.has_rooms || frame.area() < 6 || has_patchy_walls, Worry::Shape),
            (is_too_fine, Worry::Shape),
            (!guess.has_known_extent, Worry::Extent),
            (!is_sure_of_wall, Worry::WallColor),
        ];
        let cuts = |way: Way| {
            let lines = &self.grid.axis(way).lines[frame.span(way).start..=frame.span(way).end];
            lines.iter().map(|line| line.at(0.5)).collect()
        };
        Fit {
            style: self.style,
            cuts: Way::BOTH.map(cuts),
            misfits: plan.count(&frame, Tone::is_unclear) + strays,
            worry: worries.into_iter().find_map(|(is_so, worry)| is_so.then_some(worry)),
            plan,
            frame,
            wall,
            floor,
            paint,
        }
    }
}

/// The colour that the corners of a cell's samples share. A route, a dot or a letter leaves it alone.
fn color_of_corners(samples: &[Color], across: usize) -> Option<Color> {
    let count = samples.len();
    let mut corners = [0, across - 1, count - across, count - 1].map(|at| samples[at]);
    let color = Color::median(&mut corners);
    (count >= 25 && corners.iter().all(|corner| corner.distance(color) < ALIKE / 2.0))
        .then_some(color)
}

/// Up to `most` pixels across the middle of a cell, clear of its blurred edges.
pub(super) fn probes(cell: Span, most: usize) -> Vec<isize> {
    let reach = (cell.length() * 0.3).min(cell.length() / 2.0 - 1.4).max(0.0);
    let count = ((reach * 2.0) as usize + 1).min(most);
    let place = |number: usize| match count {
        1 => 0.0,
        _ => reach * (2.0 * number as f32 / (count - 1) as f32 - 1.0),
    };
    (0..count).map(|number| (cell.at(0.5) + place(number)).floor() as isize).collect()
}
