//! Breadth-first search with a stack in place of its queue: visits a cell when it is pushed.

use super::prelude::*;

#[inline]
pub fn search(board: &mut Board<impl Mode>, stack: &mut Stack<impl Mode>) {
    for start in board.starts() {
        board.visit(start);
        stack.push(start);
    }
    while let Some(cell) = stack.pop() {
        if board.stops_at(cell) {
            return;
        }
        for next in board.neighbours(cell) {
            if board.is_fresh(next) {
                board.visit(next);
                stack.push(next);
            }
        }
    }
}

pub static DESCRIPTION: Description = Description {
    flag: "dfs-push",
    title: "DFS, visit on push",
    short_name: "Push DFS",
    summary: "BFS with a stack for the queue. Finds some route",
    family: Family::DepthFirst,
    guarantee: Guarantee::SomeRoute,
    number: Measure::Depth,
    frontier: FrontierKind::Stack,
    pseudocode: &[
        CodeLine("visit start; stack = [start]", &[VisitStart]),
        CodeLine("while the stack has cells:", &[]),
        CodeLine("  cell = pop the top", &[Take]),
        CodeLine("  if cell is the goal: stop", &[NotGoal, Goal]),
        CodeLine("  for each neighbour:", &[]),
        CodeLine("    if wall or visited: skip", &[PassOver]),
        CodeLine("    visit it; push it", &[Visit]),
        CodeLine("nothing is left to try", &[Exhausted]),
    ],
};
