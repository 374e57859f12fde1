//! Iterative deepening: backtracks to a depth of 0, then 1, and so on. The first route that it
//! finds has the fewest steps, and it holds no more than one path.
//!
//! `calls` stands in for the recursion itself, as in `dfs.rs`.

use super::prelude::*;

#[inline]
pub fn search(board: &mut Board<impl Mode>, calls: &mut CallStack<impl Mode>) {
    board.keep_off_starts();
    for limit in 0.. {
        calls.deepen();
        let mut reached_limit = false;
        for start in board.starts() {
            calls.enter(start);
            while let Some(cell) = calls.current() {
                if calls.has_just_entered() {
                    board.mark(cell, calls.depth());
                    if board.stops_at(cell) {
                        return;
                    }
                    if calls.is_at_depth(limit) {
                        reached_limit = true;
                        calls.skip_neighbours();
                    }
                }
                match calls.next_fresh_neighbour() {
                    Some(next) => calls.enter(next),
                    None => {
                        board.unmark(cell);
                        calls.back_out();
                    }
                }
            }
        }
        if !reached_limit {
            return; // No path was that long, so a greater limit would find nothing new.
        }
    }
}

pub static DESCRIPTION: Description = Description {
    flag: "deepening",
    title: phrase!(search_deepening),
    short_name: phrase!(search_deepening.short),
    summary: phrase!(search_deepening.summary),
    family: Family::DepthFirst,
    guarantee: Guarantee::FewestSteps,
    number: Measure::Depth,
    frontier: FrontierKind::Calls(Marks::TakenBack),
    pseudocode: &[
        CodeLine(0, phrase!(code_for_each_limit), &[Deepen]),
        CodeLine(1, phrase!(code_try_start), &[CallStart]),
        CodeLine(2, phrase!(code_mark_cell), &[VisitStart, Visit]),
        CodeLine(2, phrase!(code_if_goal_stop), &[NotGoal, Goal]),
        CodeLine(2, phrase!(code_if_depth_below_limit), &[AtLimit]),
        CodeLine(3, phrase!(code_for_each_neighbour), &[]),
        CodeLine(4, phrase!(code_if_wall_or_marked_skip), &[PassOver]),
        CodeLine(4, phrase!(code_try_neighbour), &[Call]),
        CodeLine(2, phrase!(code_unmark_and_go_back), &[BackOut]),
        CodeLine(1, phrase!(code_if_limit_not_reached_stop), &[Exhausted]),
    ],
};
