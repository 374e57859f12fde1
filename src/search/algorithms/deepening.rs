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
    title: "Iterative deepening",
    short_name: "Deepening",
    summary: "Backtracks to depth 0, 1, 2… Finds the fewest steps",
    family: Family::DepthFirst,
    guarantee: Guarantee::FewestSteps,
    number: Measure::Depth,
    frontier: FrontierKind::Calls(Marks::TakenBack),
    pseudocode: &[
        CodeLine("for limit = 0, 1, 2, ...:", &[Deepen]),
        CodeLine("  try(start), where try(cell) is:", &[CallStart]),
        CodeLine("    mark cell", &[VisitStart, Visit]),
        CodeLine("    if cell is the goal: stop", &[NotGoal, Goal]),
        CodeLine("    if depth < limit:", &[AtLimit]),
        CodeLine("      for each neighbour:", &[]),
        CodeLine("        if wall or marked: skip", &[PassOver]),
        CodeLine("        try(neighbour)", &[Call]),
        CodeLine("    unmark cell; back out", &[BackOut]),
        CodeLine("  if no path was that long: stop", &[Exhausted]),
    ],
};
