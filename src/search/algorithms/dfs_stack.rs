//! Depth-first search with a stack: visits a cell when it is popped. A cell may be pushed several
//! times before that, and the last move pushed is the first taken.

use super::prelude::*;

#[inline]
pub fn search(board: &mut Board<impl Mode>, stack: &mut Stack<impl Mode>) {
    for start in board.starts() {
        stack.push(start);
    }
    while let Some(cell) = stack.pop() {
        if board.is_visited(cell) {
            continue;
        }
        board.visit(cell);
        if board.stops_at(cell) {
            return;
        }
        for next in board.neighbours(cell) {
            if board.is_fresh(next) {
                stack.push(next);
            }
        }
    }
}

pub static DESCRIPTION: Description = Description {
    flag: "dfs-stack",
    title: "DFS, visit on pop",
    short_name: "Pop DFS",
    summary: "A stack, where a cell may wait twice. Finds some route",
    family: Family::DepthFirst,
    guarantee: Guarantee::SomeRoute,
    number: Measure::Depth,
    frontier: FrontierKind::Stack,
    pseudocode: &[
        CodeLine("stack = [start]", &[AddStart]),
        CodeLine("while the stack has cells:", &[]),
        CodeLine("  cell = pop the top", &[Take]),
        CodeLine("  if cell is visited: drop it", &[Discard]),
        CodeLine("  visit cell", &[VisitStart, Visit]),
        CodeLine("  if cell is the goal: stop", &[NotGoal, Goal]),
        CodeLine("  for each neighbour:", &[]),
        CodeLine("    if wall or visited: skip", &[PassOver]),
        CodeLine("    push it", &[Add]),
        CodeLine("nothing is left to try", &[Exhausted]),
    ],
};
