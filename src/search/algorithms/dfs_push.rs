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
    title: phrase!(search_dfs_push),
    short_name: phrase!(search_dfs_push.short),
    summary: phrase!(search_dfs_push.summary),
    family: Family::DepthFirst,
    guarantee: Guarantee::SomeRoute,
    number: Measure::Depth,
    frontier: FrontierKind::Stack,
    pseudocode: &[
        CodeLine(0, phrase!(code_visit_and_stack_start), &[VisitStart]),
        CodeLine(0, phrase!(code_while_stack_has_cells), &[]),
        CodeLine(1, phrase!(code_pop_the_top), &[Take]),
        CodeLine(1, phrase!(code_if_goal_stop), &[NotGoal, Goal]),
        CodeLine(1, phrase!(code_for_each_neighbour), &[]),
        CodeLine(2, phrase!(code_if_wall_or_visited_skip), &[PassOver]),
        CodeLine(2, phrase!(code_visit_and_push), &[Visit]),
        CodeLine(0, phrase!(code_nothing_left), &[Exhausted]),
    ],
};
