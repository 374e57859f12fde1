//! The wall follower: walks with its right hand on the wall, and remembers nothing but where its
//! lap began. It misses a goal that does not touch that wall.

use super::prelude::*;

#[inline]
pub fn search(board: &mut Board<impl Mode>, _: &mut ()) {
    for start in board.starts() {
        let mut cell = start;
        let mut way_back = None;
        let mut first_step = None;
        while board.goes_on() {
            board.walk_into(cell);
            if board.stops_at(cell) {
                return;
            }
            let Some(behind) = way_back.or_else(|| board.way_to_wall(cell)) else {
                // It has touched no wall yet, so it walks straight on.
                cell = board.neighbour(cell, board.first_move());
                continue;
            };
            // These are the ways to its right, ahead, to its left, and back.
            let mut ways = board.turning_left_from(behind);
            let Some(way) = ways.find(|&way| board.can_move(cell, way)) else {
                break; // It is walled in.
            };
            match first_step {
                None => first_step = Some((cell.index, way)),
                Some(step) if step == (cell.index, way) => break, // One lap is done.
                Some(_) => {}
            }
            cell = board.neighbour(cell, way);
            way_back = Some(way.opposite());
        }
    }
}

pub static DESCRIPTION: Description = Description {
    flag: "wall",
    title: "Wall follower",
    short_name: "Wall",
    summary: "Keeps its right hand on the wall. May miss the route",
    family: Family::Walker,
    guarantee: Guarantee::Nothing,
    number: Measure::Depth,
    frontier: FrontierKind::Absent,
    pseudocode: &[
        CodeLine("stand on start; find a wall", &[VisitStart]),
        CodeLine("until one lap is done:", &[]),
        CodeLine("  if cell is the goal: stop", &[NotGoal, Goal]),
        CodeLine("  for right, ahead, left, back:", &[]),
        CodeLine("    if it is a wall: skip", &[PassOver]),
        CodeLine("    step there, and go on", &[Visit]),
        CodeLine("this wall leads nowhere", &[Exhausted]),
    ],
};
