//! Which of 0 and 1 is the wall. The border, the markers and the stated ends are weighed together.

use super::ends::border;
use super::hints::Hints;
use super::legend::Context;
use super::sheet::Sheet;
use super::stated::{Placing, Stated};
use crate::maze::{Direction, Pos};

pub(super) fn other_digit(digit: &str) -> &'static str {
    if digit == "0" { "1" } else { "0" }
}

/// The digit that is the wall, if the grid makes that clear.
pub(super) fn wall(sheet: &Sheet, context: Context, hints: &Hints) -> Option<&'static str> {
    sheet.find("0").or(sheet.find("1"))?;
    let ring = ["1", "0"].into_iter().find(|digit| has_ring(sheet, digit));
    let lattice = ring.filter(|digit| has_posts_and_rooms(sheet, digit));
    let has_markers = sheet.entries.iter().any(|entry| !matches!(entry.text, "0" | "1"));
    if let Some(stated) = context.stated {
        let walls = |hints: &Hints| walls_beside(sheet, &stated, hints);
        match (&walls(hints)[..], ring) {
            ([], _) => {}
            (["1"], _) => return Some("1"),
            // 1 as floor is the rarer way, so nothing may speak against it.
            (["0"], Some("1")) => return None,
            (["0"], _) => {
                let is_in_doubt =
                    stated.turned(hints).is_some_and(|other| walls(&other).contains(&"1"));
                return (!is_in_doubt).then_some("0");
            }
            (_, Some("1")) => return ring,
            (_, _) => return lattice,
        }
    }
    let corners = [Pos::default(), sheet.size.last()].map(|pos| sheet.symbol(pos));
    match ring {
        _ if lattice.is_some() => lattice,
        Some("1") => (has_markers || !context.has_size_line).then_some("1"),
        _ if has_corridors_of_ones(sheet, ring.is_some()) => None,
        _ if corners == ["0"; 2] => Some("1"),
        // Without markers, the corners are the ends of a contest's matrix.
        _ => (corners == ["1"; 2] && context.has_size_line && !has_markers).then_some("0"),
    }
}

/// The digits that can be the wall, since in some base all the stated ends lie on the other.
fn walls_beside(sheet: &Sheet, stated: &Stated, hints: &Hints) -> Vec<&'static str> {
    let placings = stated.placings(sheet.size, hints);
    let lies_on = |placing: &Placing, digit| {
        let mut symbols = placing.cells().map(|(_, pos)| sheet.symbol(pos)).peekable();
        symbols.peek().is_some() && symbols.all(|symbol| symbol == digit)
    };
    let is_wall = |wall: &&str| placings.iter().any(|placing| lies_on(placing, other_digit(wall)));
    ["1", "0"].into_iter().filter(is_wall).collect()
}

/// A ring may have a way in and a way out, unless it is so small that chance could make it.
fn has_ring(sheet: &Sheet, digit: &str) -> bool {
    let shortest_side = sheet.size.rows().min(sheet.size.cols());
    let gaps = border(sheet.size).filter(|&pos| sheet.symbol(pos) == other_digit(digit)).count();
    shortest_side >= 3 && gaps <= if shortest_side >= 5 { 2 } else { 0 }
}

/// Whether `wall` is at every inner post and in no room, as generators leave it.
pub(super) fn has_posts_and_rooms(sheet: &Sheet, wall: &str) -> bool {
    const ENOUGH: usize = 32;
    let last = sheet.size.last();
    let inner = |last: usize| (1..last).take(ENOUGH);
    let mut cells = inner(last.row).flat_map(|row| inner(last.col).map(move |c| Pos::new(row, c)));
    last.row.min(last.col) >= 4
        && last.row + last.col >= 10
        && cells.all(|pos| {
            pos.row % 2 != pos.col % 2 || (sheet.symbol(pos) == wall) == (pos.row % 2 == 0)
        })
}

/// Whether the 1s join up within a border of 0s, as passages do and scattered obstacles do not.
/// They must be many, or run from edge to edge.
fn has_corridors_of_ones(sheet: &Sheet, has_ring: bool) -> bool {
    const FEWEST: usize = 10;
    let size = sheet.size;
    let ones = sheet.find("1").map_or(0, |index| sheet.entries[index].count);
    let doors = border(size).filter(|&pos| sheet.symbol(pos) == "1").count();
    let are_many = has_ring && ones * 3 >= (size.rows() - 2) * (size.cols() - 2);
    if ones < FEWEST || !are_many && !(2..=(size.rows() + size.cols()) / 4).contains(&doors) {
        return false;
    }
    let mut waiting = Vec::from_iter(size.area().positions().find(|&pos| sheet.symbol(pos) == "1"));
    let (mut seen, mut joined) = (vec![false; size.cells()], 0);
    while let Some(pos) = waiting.pop() {
        let was_seen = std::mem::replace(&mut seen[pos.row * size.cols() + pos.col], true);
        if !was_seen && sheet.symbol(pos) != "0" {
            joined += 1;
            waiting.extend(Direction::STRAIGHT.into_iter().filter_map(|way| size.step(pos, way)));
        }
    }
    joined * 10 >= ones * if are_many { 9 } else { 5 }
}
