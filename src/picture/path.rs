use crate::maze::{Area, Direction, Pos};

/// A straight stretch of a path, between the middles of two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// Its first cell.
    pub from: Pos,
    /// Its last cell.
    pub to: Pos,
}

/// The longest straight stretches of `path` that lie within `area`.
pub fn segments(path: impl Iterator<Item = Pos>, area: Area) -> Vec<Segment> {
    let mut found: Vec<Segment> = Vec::new();
    let (mut previous, mut heading) = (None, None);
    for to in path {
        let Some(from) = previous.replace(to) else { continue };
        if !area.contains(from) && !area.contains(to) {
            heading = None;
            continue;
        }
        let direction = Direction::between(from, to);
        match found.last_mut() {
            Some(last) if direction.is_some() && direction == heading => last.to = to,
            _ => found.push(Segment { from, to }),
        }
        heading = direction;
    }
    found
}
