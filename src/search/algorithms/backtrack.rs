//! Backtracking: a recursion that takes a cell's mark back on leaving it. So it walks every route,
//! and keeps the first of the shortest.
//!
//! `calls` stands in for the recursion itself, as in `dfs.rs`.

use super::prelude::*;

#[inline]
pub fn search(board: &mut Board<impl Mode>, calls: &mut CallStack<impl Mode>) {
    board.keep_off_starts();
    for start in board.starts() {
        calls.enter(start);
        while let Some(cell) = calls.current() {
            if calls.has_just_entered() {
                board.mark(cell, calls.depth());
                if board.counts_route_to(cell, calls.path()) {
                    calls.skip_neighbours(); // A route ends at its goal.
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
}

pub static DESCRIPTION: Description = Description {
    flag: "backtrack",
    title: phrase!(search_backtrack),
    short_name: phrase!(search_backtrack.short),
    summary: phrase!(search_backtrack.summary),
    family: Family::DepthFirst,
    guarantee: Guarantee::EveryRoute,
    number: Measure::Depth,
    frontier: FrontierKind::Calls(Marks::TakenBack),
    pseudocode: &[
        CodeLine(0, phrase!(code_try_start), &[CallStart]),
        CodeLine(1, phrase!(code_mark_cell), &[VisitStart, Visit]),
        CodeLine(1, phrase!(code_if_goal_save_route), &[NotGoal, Goal]),
        CodeLine(1, phrase!(code_else_for_each_neighbour), &[]),
        CodeLine(2, phrase!(code_if_wall_or_marked_skip), &[PassOver]),
        CodeLine(2, phrase!(code_try_neighbour), &[Call]),
        CodeLine(1, phrase!(code_unmark_and_go_back), &[BackOut]),
        CodeLine(0, phrase!(code_keep_shortest_route), &[Exhausted]),
    ],
};
