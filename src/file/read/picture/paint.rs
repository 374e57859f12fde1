//! Colours on the floor. A small patch marks an end; anything larger is a route or a search.

use super::color::Color;
use crate::maze::{End, Maze, Pos};
use crate::words::Phrase;

/// The cells that have one colour on them.
struct Patch {
    color: Color,
    cells: Vec<Pos>,
}

/// The colours on the floor of a maze.
pub(super) struct Paint {
    floor: Color,
    patches: Vec<Patch>,
}

impl Paint {
    /// More cells than this are no marker.
    const LARGEST: usize = 4;

    pub fn on(floor: Color) -> Self {
        Self { floor, patches: Vec::new() }
    }

    pub fn is_paint(&self, color: Color) -> bool {
        color.chroma() >= 60 && color.distance(self.floor) >= 70.0
    }

    pub fn add(&mut self, pos: Pos, color: Color) {
        const MOST: usize = 64;
        let has_room = self.patches.len() < MOST;
        match self.patches.iter_mut().find(|patch| patch.color.distance(color) < 60.0) {
            Some(patch) if patch.cells.len() > Self::LARGEST || patch.cells.contains(&pos) => {}
            Some(patch) => patch.cells.push(pos),
            None if has_room => self.patches.push(Patch { color, cells: vec![pos] }),
            None => {}
        }
    }

    /// Adds what a square of samples, in reading order, shows of a cell: its fill, and any dot or letter.
    pub fn add_samples(&mut self, pos: Pos, samples: &[Color]) {
        let mut painted: Vec<Color> =
            samples.iter().copied().filter(|&c| self.is_paint(c)).collect();
        let Some(&strongest) = painted.iter().max_by_key(|color| color.chroma()) else { return };
        let middle = samples[samples.len() / 2];
        if painted.len() * 2 > samples.len() {
            self.add(pos, Color::median(&mut painted));
        }
        if self.is_paint(middle) {
            let is_soft = middle.between(self.floor, strongest).off < 30.0;
            self.add(pos, if is_soft { strongest } else { middle });
        } else if painted.len() >= 3 {
            self.add(pos, strongest);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.patches.is_empty()
    }

    /// The small patches whose colour is like no other, as it would be in a gradient or at a soft edge.
    fn markers(&self) -> Vec<(Color, Pos)> {
        let is_small = |patch: &&Patch| {
            let is_near = |a: &Pos, b: &Pos| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) <= 2;
            patch.cells.len() <= Self::LARGEST
                && patch.cells.iter().all(|a| patch.cells.iter().all(|b| is_near(a, b)))
        };
        let is_distinct = |patch: &&Patch| {
            self.patches.iter().filter(|other| other.cells != patch.cells).all(|other| {
                let blend = patch.color.between(self.floor, other.color);
                patch.color.distance(other.color) >= 90.0
                    && (blend.off >= 25.0 || !(0.0..1.0).contains(&blend.share))
            })
        };
        let marker = |patch: &Patch| (patch.color, patch.cells[(patch.cells.len() - 1) / 2]);
        let mut markers: Vec<_> =
            self.patches.iter().filter(is_small).filter(is_distinct).map(marker).collect();
        markers.sort_by_key(|&(color, pos)| (pos, std::cmp::Reverse(color.chroma())));
        markers.dedup_by_key(|&mut (_, pos)| pos);
        markers
    }

    /// Marks the ends in `maze`, if the paint shows any, and says how.
    pub fn mark(&self, maze: &mut Maze) -> Option<Phrase> {
        let markers = self.markers();
        let purest = |end: End| {
            let fitting = markers.iter().filter(|(color, _)| end_of(*color) == Some(end));
            fitting.max_by_key(|(color, _)| color.chroma()).map(|&(_, pos)| pos)
        };
        let others = markers.iter().filter(|(color, _)| end_of(*color).is_none());
        let others: Vec<Pos> = others.map(|&(_, pos)| pos).collect();
        let (ends, words) = match (End::BOTH.map(purest), &others[..]) {
            (ends @ [Some(_), Some(_)], _) => (ends, phrase!(reading_ends.green_red)),
            ([start @ Some(_), None], &[goal]) => {
                ([start, Some(goal)], phrase!(reading_ends.green_other))
            }
            ([None, goal @ Some(_)], &[start]) => {
                ([Some(start), goal], phrase!(reading_ends.other_red))
            }
            (ends @ [Some(_), None], _) => (ends, phrase!(reading_ends.green)),
            (ends @ [None, Some(_)], _) => (ends, phrase!(reading_ends.red)),
            ([None, None], &[start, goal]) => {
                ([Some(start), Some(goal)], phrase!(reading_ends.marks))
            }
            ([None, None], _) => return None,
        };
        for (end, pos) in End::BOTH.into_iter().zip(ends) {
            pos.inspect(|&pos| maze.set(pos, end.cell()));
        }
        Some(words)
    }
}

/// The end that a colour marks: green the start, and red the goal.
pub(super) fn end_of(color: Color) -> Option<End> {
    let [red, green, blue] = color.0.map(i32::from);
    if green - red >= 40 && green - blue >= 30 {
        Some(End::Start)
    } else {
        (red - green >= 80 && red - blue >= 80 && green - blue < 90).then_some(End::Goal)
    }
}
