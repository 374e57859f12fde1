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
                board.visit(cell);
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
    title: "Depth-first",
    short_name: "DFS",
    summary: "Recursion, as deep as it can go. Finds some route",
    family: Family::DepthFirst,
    guarantee: Guarantee::SomeRoute,
    number: Measure::Depth,
    frontier: FrontierKind::Calls(Marks::Kept),
    pseudocode: &[
        CodeLine("dfs(start), where dfs(cell) is:", &[CallStart]),
        CodeLine("  visit cell", &[VisitStart, Visit]),
        CodeLine("  if cell is the goal: stop", &[NotGoal, Goal]),
        CodeLine("  for each neighbour:", &[]),
        CodeLine("    if wall or visited: skip", &[PassOver]),
        CodeLine("    dfs(neighbour)", &[Call]),
        CodeLine("  back out of cell", &[BackOut]),
        CodeLine("nothing is left to try", &[Exhausted]),
    ],
};
