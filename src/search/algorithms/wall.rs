//! The wall follower: walks with its right hand on the wall, and remembers nothing but where its
//! lap began. It misses a goal that does not touch that wall.

use super::prelude::*;

#[inline]
pub fn search(board: &mut Board<impl Mode>, _: &mut ()) {
    let ways = board.straight_moves();
    for start in board.starts() {
        let (mut cell, mut hand, mut lap_began) = (start, None, None);
        while board.goes_on() {
            board.walk_into(cell);
            if board.stops_at(cell) {
                return;
            }
            let wall = ways.into_iter().find(|&way| board.is_wall(board.neighbour(cell, way)));
            let Some(from) = hand.or(wall) else {
                cell = board.neighbour(cell, ways[0]);
                continue;
            };
            // Turning left from the way back, it tries right, ahead, left, and then the way back.
            let turns = (1..=8).map(|eighths| from.turned_left(eighths));
            let mut ways_on = turns.filter(|&way| board.has_move(way));
            let Some(way) = ways_on.find(|&way| board.can_enter(board.neighbour(cell, way))) else {
                break;
            };
            if lap_began == Some((cell.index, way)) {
                break;
            }
            lap_began.get_or_insert((cell.index, way));
            (cell, hand) = (board.neighbour(cell, way), Some(way.opposite()));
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
