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
    title: "Backtracking",
    short_name: "Backtrack",
    summary: "Takes its marks back. Finds every route, slowly",
    family: Family::DepthFirst,
    guarantee: Guarantee::EveryRoute,
    number: Measure::Depth,
    frontier: FrontierKind::Calls(Marks::TakenBack),
    pseudocode: &[
        CodeLine("try(start), where try(cell) is:", &[CallStart]),
        CodeLine("  mark cell", &[VisitStart, Visit]),
        CodeLine("  if it is the goal: note route", &[NotGoal, Goal]),
        CodeLine("  else for each neighbour:", &[]),
        CodeLine("    if wall or marked: skip", &[PassOver]),
        CodeLine("    try(neighbour)", &[Call]),
        CodeLine("  unmark cell; back out", &[BackOut]),
        CodeLine("keep the shortest route", &[Exhausted]),
    ],
};
