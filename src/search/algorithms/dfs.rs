//! Depth-first search by recursion: visits a cell on entering it, and stops on entering a goal.
//!
//! `calls` stands in for the recursion itself, which a long corridor would overflow.

use super::prelude::*;

#[inline]
pub fn search(board: &mut Board<impl Mode>, calls: &mut CallStack<impl Mode>) {
    for start in board.starts() {
        if !board.is_visited(start) {
            calls.enter(start);
        }
        while let Some(cell) = calls.current() {
            if calls.has_just_entered() {
                board.visit_at_depth(cell, calls.depth());
                if board.stops_at(cell) {
                    return;
                }
            }
            match calls.next_fresh_neighbour() {
                Some(next) => calls.enter(next),
                None => calls.back_out(),
            }
        }
    }
}

pub static DESCRIPTION: Description = Description {
    flag: "dfs",
    title: phrase!(search_dfs),
    short_name: phrase!(search_dfs.short),
    summary: phrase!(search_dfs.summary),
    family: Family::DepthFirst,
    guarantee: Guarantee::SomeRoute,
    number: Measure::Depth,
    frontier: FrontierKind::Calls(Marks::Kept),
    pseudocode: &[
        CodeLine(0, phrase!(code_dfs_start), &[CallStart]),
        CodeLine(1, phrase!(code_visit_cell), &[VisitStart, Visit]),
        CodeLine(1, phrase!(code_if_goal_stop), &[NotGoal, Goal]),
        CodeLine(1, phrase!(code_for_each_neighbour), &[]),
        CodeLine(2, phrase!(code_if_wall_or_visited_skip), &[PassOver]),
        CodeLine(2, phrase!(code_dfs_neighbour), &[Call]),
        CodeLine(1, phrase!(code_go_back), &[BackOut]),
        CodeLine(0, phrase!(code_nothing_left), &[Exhausted]),
    ],
};
