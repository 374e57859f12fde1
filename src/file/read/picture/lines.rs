//! Reads a grid whose lines are the walls. A wall is a line that differs from the floor on both
//! its sides, so neither the light nor the colours of the rooms matter.

use super::blocks::probes;
use super::color::{ALIKE, Blend, Color, shades};
use super::fit::{Fit, Style, Worry};
use super::grid::{Extent, Grid};
use super::paint::Paint;
use super::panel;
use super::pixels::{Way, spread};
use super::plan::{Frame, Plan, Side, Tone};
use super::scene::Scene;
use crate::maze::Pos;
use crate::progress::Cancelled;

/// Where along a wall it is measured.
const STATIONS: [f32; 5] = [0.17, 0.34, 0.5, 0.66, 0.83];

/// The maze whose walls are lines of the colour `wall` on `grid`.
pub(super) fn read(scene: &Scene, grid: &Grid, wall: Color) -> Result<Option<Fit>, Cancelled> {
    let mut drawing = Drawing { scene, grid, wall, fills: Vec::new() };
    let rooms = Frame(grid.axes.each_ref().map(|axis| 0..axis.cells()));
    let grounds = shades(rooms.some_cells().map(|room| drawing.ground(room).bin())).into_iter();
    let is_fill = |color: &Color| {
        (color.chroma() >= 25 || scene.palette.is_crisp) && !drawing.is_wall_color(*color)
    };
    drawing.fills = grounds.take(3).map(|shade| shade.color).filter(is_fill).collect();
    let Some(mut plan) = drawing.plan()? else { return Ok(None) };
    let enclosure = plan.enclosure(4).filter(|_| grid.extent != Extent::Exact);
    let enclosure = enclosure.map(|frame| plan.tidy_border(frame, false));
    let is_on_lines =
        |frame: &Frame| frame.0.iter().all(|span| span.start % 2 == 0 && span.end % 2 == 1);
    let (frame, has_known_extent) = match enclosure.filter(is_on_lines) {
        Some(frame) => (frame, true),
        None if grid.extent != Extent::Unknown => (plan.whole(), true),
        None => match panel::find(scene, grid, |_| false) {
            Some(panel) => (
                Frame(panel.frame.0.map(|rooms| rooms.start * 2..rooms.end * 2 + 1)),
                panel.is_sure,
            ),
            None => return Ok(None),
        },
    };
    let is_borne_out = close_unseen_sides(&mut plan, &frame);
    let tidied = (grid.extent != Extent::Exact).then(|| plan.tidy_border(frame.clone(), false));
    let frame = tidied.filter(is_on_lines).unwrap_or(frame);
    Ok(drawing.fit(plan, frame, has_known_extent && is_borne_out))
}

/// The colour that stands out most on the lines of `grid` from the rooms on both sides.
pub(super) fn ink_on(scene: &Scene, grid: &Grid) -> Option<Color> {
    let mut ridges = Vec::new();
    for way in Way::BOTH {
        let (axis, other) = (grid.axis(way), grid.axis(way.other()));
        for line in spread(axis.lines.len(), 60) {
            for room in spread(other.cells(), 60) {
                let window = scene.window(axis, line);
                let color = |along| scene.pixels.get(way.xy(along, other.cell(room).pixel(0.25)));
                let floors = [window.start - 1, window.end].map(color);
                let ridge = |color: Color| (color.beyond(floors), color);
                ridges.extend(window.map(color).map(ridge).max_by_key(|&(height, _)| height));
            }
        }
    }
    ridges.retain(|&(height, _)| f32::from(height) > ALIKE / 2.0);
    // The highest ridges have the ink's own colour, but a few may be a title or a frame.
    ridges.sort_by_key(|&(height, _)| std::cmp::Reverse(height));
    let highest = ridges.iter().take(ridges.len() / 3 + 1).map(|(_, color)| color.bin());
    shades(highest).first().map(|shade| shade.color)
}

/// Puts a wall on each side that has none, because the picture was cut off there. Says whether
/// inner walls bear that out by running into such sides.
fn close_unseen_sides(plan: &mut Plan, frame: &Frame) -> bool {
    let slots = |side: Side| frame.edge(side).cells().skip(1).step_by(2);
    // A side with many gaps is still a side, and its gaps stay open.
    let is_unseen = |side: &Side| {
        slots(*side).filter(|&at| plan.get(at) == Tone::Wall).count() * 10 < slots(*side).count()
    };
    let unseen: Vec<Side> = Side::ALL.into_iter().filter(is_unseen).collect();
    let meeting = |side: &Side| {
        let posts = frame.moved(*side, -1).edge(*side).cells().step_by(2);
        posts.filter(|&at| plan.get(at).is_wall()).count()
    };
    let is_borne_out = unseen.len() < 4 || unseen.iter().map(meeting).sum::<usize>() > 2;
    for at in unseen.iter().flat_map(|&side| frame.edge(side).cells()) {
        plan.set(at, Tone::Wall);
    }
    is_borne_out
}

struct Drawing<'a> {
    scene: &'a Scene<'a>,
    grid: &'a Grid,
    wall: Color,
    /// The colours that rooms are painted with.
    fills: Vec<Color>,
}

/// How much ink lies on a line beside one room, in pixels of width. It is infinite in a filled area.
#[derive(Clone, Copy)]
struct Ink {
    /// At the stations nearest to the two ends.
    ends: [f32; 2],
    median: f32,
    /// With any colour that tends to the wall's, as a line does that paint has bled into.
    rough: f32,
}

impl Drawing<'_> {
    fn is_wall_color(&self, color: Color) -> bool {
        color.distance(self.wall) < ALIKE * 1.2
    }

    /// The ink across a line at the pixel `aside`: what has just the wall's colour, and what tends to it.
    fn ink_at(&self, way: Way, line: usize, aside: isize) -> [f32; 2] {
        let axis = self.grid.axis(way);
        let window = self.scene.window(axis, line);
        let color = |along| self.scene.pixels.get(way.xy(along, aside));
        let length = self.scene.pixels.length(way) as isize;
        let places = [window.start - 1, window.end];
        let floors = places.map(color);
        // A line that has strayed to where the floor should be leaves this place unclear.
        let has_strayed = |side: usize| {
            let room = color(
                axis.lines[line].at(0.5) as isize + [-1, 1][side] * (axis.pitch / 2.0) as isize,
            );
            let is_ink = |floor| {
                matches!(
                    floors[side].between(floor, self.wall),
                    Blend { share: 0.5.., off: ..ALIKE }
                )
            };
            (0..length).contains(&places[side])
                && !self.is_wall_color(room)
                && is_ink(room)
                && is_ink(floors[1 - side])
        };
        let has_strayed = floors[0] != floors[1] && (has_strayed(0) || has_strayed(1));
        let floors = match [0, 1]
            .map(|side| self.is_wall_color(floors[side]) || !(0..length).contains(&places[side]))
        {
            [true, true] if self.is_wall_color(color(axis.lines[line].pixel(0.5))) => {
                return [f32::INFINITY; 2];
            }
            [true, true] => return [0.0; 2],
            [true, false] => [floors[1]; 2],
            [false, true] => [floors[0]; 2],
            [false, false] => floors,
        };
        let (mut exact, mut rough) = (0.0, if has_strayed { f32::MAX } else { 0.0 });
        let step = floors[0].distance(floors[1]);
        // Compression leaves a seam beside the place where two colours meet.
        let line_itself = axis.lines[line].pixels(0.45);
        let noise = |at| match (step > ALIKE * 2.0, line_itself.contains(&at)) {
            (false, _) => 0.1,
            (true, true) => 0.25,
            (true, false) => 0.6,
        };
        let seen = window.start.max(0)..window.end.min(length);
        for (at, color) in seen.map(|at| (at, color(at))).filter(|&(_, color)| color != floors[0]) {
            let [one, other] = floors.map(|floor| color.between(floor, self.wall));
            let share = one.share.min(other.share).min(1.0);
            if share > noise(at) && self.fills.iter().all(|fill| fill.distance(color) > ALIKE / 2.0)
            {
                let blend = color.between(floors[0], floors[1]);
                let is_floor = step > ALIKE * 2.0
                    && blend.off < ALIKE / 2.0
                    && (0.0..1.0).contains(&blend.share);
                // Blends with both floors lie off the line to either.
                let is_exact = one.off.min(other.off) < ALIKE * 1.5 + step / 4.0;
                exact += if is_exact && !is_floor { share } else { 0.0 };
                rough += share;
            }
        }
        // A thick border must not make the other walls look faint.
        [exact, rough].map(|ink: f32| ink.min(axis.line_width.max(1.0) * 1.3))
    }

    fn ink(&self, way: Way, line: usize, room: usize) -> Ink {
        let room = self.grid.axis(way.other()).cell(room);
        // Only a program draws so many rooms, and one look at each of its walls is enough.
        if self.grid.axes[0].cells() * self.grid.axes[1].cells() > Plan::LARGE / 4 {
            let [median, rough] = self.ink_at(way, line, room.pixel(0.3));
            return Ink { ends: [median; 2], median, rough };
        }
        let inset = if room.length() < 8.0 { 0.5 } else { 1.0 };
        let inks =
            STATIONS.map(|share| self.ink_at(way, line, room.pixel(0.5 + (share - 0.5) * inset)));
        let median = |kind: usize| {
            let mut inks = inks.map(|ink| ink[kind]);
            inks.sort_by(f32::total_cmp);
            inks[2]
        };
        Ink { ends: [inks[0][0], inks[4][0]], median: median(0), rough: median(1) }
    }

    /// If a dot or an arrow in the wall's colour lies across a line, what shows on both sides of it.
    fn behind_blot(&self, way: Way, line: usize, room: usize) -> Option<Tone> {
        let (axis, room) = (self.grid.axis(way), self.grid.axis(way.other()).cell(room));
        let is_ink = |off: f32, share: f32| {
            let along = axis.lines[line].at(0.5) + off;
            self.is_wall_color(
                self.scene.pixels.get(way.xy(along.floor() as isize, room.pixel(share))),
            )
        };
        // Three places along it and two depths, since a letter may be cut out of it.
        let depths =
            [0.14, 0.24].map(|share| (axis.line_width / 2.0 + 2.0).max(axis.pitch * share));
        let bulges = |off: f32| {
            [0.4, 0.5, 0.6].into_iter().any(|share| is_ink(off, share))
                && !is_ink(off, 0.1)
                && !is_ink(off, 0.9)
        };
        let is_blot = room.length() >= 10.0
            && [-1.0, 1.0].into_iter().all(|side| depths.iter().any(|depth| bulges(depth * side)));
        is_blot.then(|| {
            if is_ink(0.0, 0.07) && is_ink(0.0, 0.93) { Tone::MaybeFloor } else { Tone::Floor }
        })
    }

    fn samples(&self, [x, y]: [usize; 2], most: usize) -> Vec<Color> {
        let [xs, ys] = [(Way::Across, x), (Way::Down, y)]
            .map(|(way, n)| probes(self.grid.axis(way).cell(n), most));
        ys.iter().flat_map(|&y| xs.iter().map(move |&x| self.scene.pixels.get([x, y]))).collect()
    }

    fn middle(&self, [x, y]: [usize; 2]) -> Color {
        self.scene
            .pixels
            .get([self.grid.axes[0].cell(x).pixel(0.5), self.grid.axes[1].cell(y).pixel(0.5)])
    }

    /// Posts, walls and rooms as cells, over the whole grid.
    fn plan(&self) -> Result<Option<Plan>, Cancelled> {
        let [cols, rows] = self.grid.axes.each_ref().map(|axis| axis.cells());
        let width = cols * 2 + 1;
        let mut plan = Plan { width, tones: vec![Tone::Floor; width * (rows * 2 + 1)] };
        let slot = |[x, y]: [usize; 2]| match [x % 2, y % 2] {
            [0, 1] => Some(self.ink(Way::Across, x / 2, y / 2)),
            [1, 0] => Some(self.ink(Way::Down, y / 2, x / 2)),
            _ => None,
        };
        let inks = plan.whole().some_cells().filter_map(slot).map(|ink| ink.median);
        let Some(scale) = Scale::of(inks.collect()) else { return Ok(None) };
        for at @ [x, y] in plan.whole().cells() {
            if x == 0 {
                self.scene.progress.report(y, rows * 2)?;
            }
            if let Some(ink) = slot(at) {
                // The picture's edge may cut a border in half.
                let (way, line) =
                    if x % 2 == 0 { (Way::Across, x / 2) } else { (Way::Down, y / 2) };
                let gain = if self.scene.is_at_rim(self.grid, way, line) { 2.0 } else { 1.0 };
                let tone = scale.tone(ink, gain);
                let room = at[way.other() as usize] / 2;
                plan.set(
                    at,
                    if tone == Tone::Floor {
                        tone
                    } else {
                        self.behind_blot(way, line, room).unwrap_or(tone)
                    },
                );
            } else if x % 2 == 1 && self.is_wall_color(self.middle([x / 2, y / 2])) {
                let is_filled =
                    self.samples([x / 2, y / 2], 3).into_iter().all(|c| self.is_wall_color(c));
                plan.set(at, if is_filled { Tone::Wall } else { Tone::Floor });
            }
        }
        self.raise_posts(&mut plan);
        Ok(Some(plan))
    }

    /// A thin line may stop short of the corner, so a wall gets a post at both ends. Only where
    /// lines are wide, and most posts are drawn, does a blank one mean floor.
    fn raise_posts(&self, plan: &mut Plan) {
        let (whole, [across, down]) = (plan.whole(), &self.grid.axes);
        let (mut blank, mut raised) = (Vec::new(), 0);
        for [col, row] in Frame([0..across.lines.len(), 0..down.lines.len()]).cells() {
            let (xs, ys, [x, y]) = (across.lines[col], down.lines[row], [col * 2, row * 2]);
            let is_ink = |at| self.is_wall_color(self.scene.pixels.get(at));
            let around = [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]];
            if around.into_iter().any(|at| whole.contains(at) && plan.get(at) == Tone::Wall) {
                let mut cross = (xs.pixels(0.0).map(|x| [x, ys.pixel(0.5)]))
                    .chain(ys.pixels(0.0).map(|y| [xs.pixel(0.5), y]));
                blank.extend(
                    (self.scene.palette.is_crisp && across.line_width >= 2.9 && !cross.any(is_ink))
                        .then_some([x, y]),
                );
                plan.set([x, y], Tone::Wall);
                raised += 1;
            } else if is_ink([xs.pixel(0.5), ys.pixel(0.5)]) {
                plan.set([x, y], Tone::Wall);
            }
        }
        if blank.len() * 10 < raised {
            blank
                .into_iter()
                .filter(|&at| !is_wall_end(plan, at))
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|at| plan.set(at, Tone::Floor));
        }
    }

    /// Whether a wall runs through a room, off the grid's lines, so that the grid is wrong.
    fn is_crossed(&self, room: [usize; 2], floor: Color) -> bool {
        let is_crossed_along = |way: Way| {
            let (along, axis) =
                (self.grid.axis(way).cell(room[way as usize]), self.grid.axis(way.other()));
            let number = room[way.other() as usize];
            let inside =
                self.scene.window(axis, number).end - 1..=self.scene.window(axis, number + 1).start;
            let has_line = |share: f32| {
                let blend = |at| {
                    self.scene.pixels.get(way.xy(along.pixel(share), at)).between(floor, self.wall)
                };
                let blends: Vec<Blend> = inside.clone().map(blend).collect();
                let ground = blends.iter().map(|blend| blend.share).fold(1.0, f32::min).max(0.0);
                let is_ink = |blend: &Blend| blend.off < ALIKE && blend.share > ground + 0.35;
                // Ink that runs on from the walls at the sides is theirs, and a wide patch is a fill.
                let runs: Vec<&[Blend]> = blends.split(|blend| !is_ink(blend)).collect();
                let widths = 1..=(axis.line_width * 2.0) as usize + 2;
                runs.len() > 2
                    && runs[1..runs.len() - 1].iter().any(|run| widths.contains(&run.len()))
            };
            along.length() >= 6.0
                && [[0.1, 0.25, 0.4], [0.9, 0.75, 0.6]]
                    .iter()
                    .any(|half| half.iter().all(|&at| has_line(at)))
        };
        Way::BOTH.into_iter().any(is_crossed_along)
    }

    /// Whether walls often have the same colour on both sides, unlike the outlines of blocks.
    fn parts_like_rooms(&self, plan: &Plan, inner: &Frame) -> bool {
        let walls =
            inner.some_cells().filter(|&[x, y]| (x + y) % 2 == 1 && plan.get([x, y]).is_wall());
        let sides = |[x, y]: [usize; 2]| {
            [[(x - 1) / 2, (y - 1) / 2], [x / 2, y / 2]].map(|room| self.ground(room))
        };
        let is_like = |[one, other]: &[Color; 2]| one.distance(*other) < ALIKE * 2.0;
        walls.clone().map(sides).filter(is_like).count() * 4 >= walls.count()
    }

    /// The colour of a room, clear of both its walls and any route.
    fn ground(&self, [x, y]: [usize; 2]) -> Color {
        self.scene
            .pixels
            .get([self.grid.axes[0].cell(x).pixel(0.27), self.grid.axes[1].cell(y).pixel(0.27)])
    }

    fn fit(&self, plan: Plan, frame: Frame, has_known_extent: bool) -> Option<Fit> {
        let rooms = Frame(frame.0.clone().map(|span| span.start / 2..span.end / 2));
        let is_open = |&[x, y]: &[usize; 2]| !plan.get([x * 2 + 1, y * 2 + 1]).is_wall();
        let floor = shades(rooms.some_cells().filter(is_open).map(|room| self.ground(room).bin()))
            .first()?
            .color;
        let mut paint = Paint::on(floor);
        let [left, top] = frame.0.each_ref().map(|span| span.start);
        for room @ [x, y] in rooms.cells().filter(is_open) {
            if rooms.area() < Plan::LARGE / 4 || paint.is_paint(self.middle(room)) {
                paint.add_samples(
                    Pos::new(y * 2 + 1 - top, x * 2 + 1 - left),
                    &self.samples(room, 5),
                );
            }
        }
        // An arrow or a letter may cross a room or two.
        let crossed = rooms
            .some_cells()
            .filter(is_open)
            .filter(|&room| self.is_crossed(room, floor) || self.is_wall_color(self.ground(room)))
            .count();
        let crossed = if crossed > (rooms.area() / 12).min(2) { crossed.div_ceil(3) } else { 0 };
        let inner = Side::ALL.into_iter().fold(frame.clone(), |frame, side| frame.moved(side, -1));
        let is_maze = rooms.shortest_side() >= 2
            && plan.joined_share(&frame) >= 0.6
            && plan.share(&inner, Tone::is_wall) > 0.1
            && rooms.some_cells().filter(is_open).count() * 8 >= rooms.some_cells().count() * 7
            && plan.uses_its_lines(&frame, 2)
            && !is_doubled(&plan, &frame)
            && self.parts_like_rooms(&plan, &inner)
            && !has_lost_line(&plan, &inner, self.grid);
        let cuts = |way: Way| {
            let lines = &self.grid.axis(way).lines[rooms.span(way).start..=rooms.span(way).end];
            lines.iter().flat_map(|line| [line.start, line.end]).collect()
        };
        let worries = [(!is_maze, Worry::Shape), (!has_known_extent, Worry::Extent)];
        Some(Fit {
            style: Style::Lines,
            cuts: Way::BOTH.map(cuts),
            misfits: plan.count(&frame, Tone::is_unclear) + crossed,
            worry: worries.into_iter().find_map(|(is_so, worry)| is_so.then_some(worry)),
            plan,
            frame,
            wall: self.wall,
            floor,
            paint,
        })
    }
}

/// Whether a post has a wall on just one side.
fn is_wall_end(plan: &Plan, [x, y]: [usize; 2]) -> bool {
    let around = [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]];
    around.into_iter().filter(|&at| plan.whole().contains(at) && plan.get(at).is_wall()).count()
        == 1
}

/// Whether the walls on every second line come in twos, as they do if the lines between are a route.
fn is_doubled(plan: &Plan, frame: &Frame) -> bool {
    Way::BOTH.into_iter().any(|way| {
        let (lines, slots) = (frame.span(way), frame.span(way.other()));
        let lines = (lines.start + 4..lines.end - 1).step_by(4).take(40);
        let pairs = lines.flat_map(|line| {
            (slots.start + 1..slots.end - 2).step_by(4).take(40).map(move |slot| (line, slot))
        });
        let is_wall = |line, slot| plan.get(way.xy(line, slot)).is_wall();
        let split =
            pairs.clone().filter(|&(line, slot)| is_wall(line, slot) != is_wall(line, slot + 2));
        pairs.count() >= 12 + split.count() * 25
    })
}

/// Whether a whole line of hairlines is missing, as happens when a picture is shrunk by dropping pixels.
fn has_lost_line(plan: &Plan, inner: &Frame, grid: &Grid) -> bool {
    Way::BOTH.into_iter().any(|way| {
        let axis = grid.axis(way);
        let is_bare = |line: usize| {
            let cells = Frame(way.xy(line..line + 1, inner.span(way.other()))).cells();
            cells.step_by(2).all(|at| !plan.get(at).is_wall())
        };
        (axis.line_width < 1.3 || axis.line_width < 2.3 && inner.span(way.other()).len() >= 11)
            && (axis.pitch - axis.pitch.round()).abs() > 0.02
            && inner.span(way).skip(1).step_by(2).any(is_bare)
    })
}

/// How much ink an opening has, which may be a faint gridline, and how much a wall has.
struct Scale {
    opening: f32,
    wall: f32,
}

impl Scale {
    fn of(mut inks: Vec<f32>) -> Option<Self> {
        inks.retain(|ink| ink.is_finite());
        inks.sort_by(f32::total_cmp);
        let inked = &inks[inks.partition_point(|&ink| ink < 0.15)..];
        let strong = *inked.get(inked.len() * 3 / 4)?;
        let opening = inks[inks.len() / 8];
        let walls = &inks[inks.partition_point(|&ink| ink < opening + (strong - opening) * 0.3)..];
        let wall = *walls.get(walls.len() * 2 / 5)?;
        (wall > opening * 1.6 && wall > 0.3).then_some(Self { opening, wall })
    }

    fn tone(&self, ink: Ink, gain: f32) -> Tone {
        const OPEN: f32 = 0.25;
        const WALL: f32 = 0.42;
        let level = |ink: f32| (ink * gain - self.opening) / (self.wall - self.opening);
        match (ink.ends.map(|end| level(end) < OPEN), level(ink.median)) {
            (_, ..OPEN) if level(ink.rough) > WALL => Tone::MaybeFloor,
            // Whatever lies between two open ends is an arrow or a route.
            ([true, true], _) | (_, ..OPEN) => Tone::Floor,
            ([false, false], WALL..) => Tone::Wall,
            (_, level) if level * 2.0 > OPEN + WALL => Tone::MaybeWall,
            _ => Tone::MaybeFloor,
        }
    }
}
