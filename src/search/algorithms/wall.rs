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
    title: phrase!(search_wall),
    short_name: phrase!(search_wall.short),
    summary: phrase!(search_wall.summary),
    family: Family::Walker,
    guarantee: Guarantee::Nothing,
    number: Measure::Depth,
    frontier: FrontierKind::Absent,
    pseudocode: &[
        CodeLine(0, phrase!(code_begin_and_find_wall), &[VisitStart]),
        CodeLine(0, phrase!(code_until_one_lap_is_done), &[]),
        CodeLine(1, phrase!(code_if_goal_stop), &[NotGoal, Goal]),
        CodeLine(1, phrase!(code_for_right_ahead_left_back), &[]),
        CodeLine(2, phrase!(code_if_wall_skip), &[PassOver]),
        CodeLine(2, phrase!(code_step_there), &[Visit]),
        CodeLine(0, phrase!(code_no_goal_along_wall), &[Exhausted]),
    ],
};
