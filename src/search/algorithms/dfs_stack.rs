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
    title: phrase!(search_dfs_stack),
    short_name: phrase!(search_dfs_stack.short),
    summary: phrase!(search_dfs_stack.summary),
    family: Family::DepthFirst,
    guarantee: Guarantee::SomeRoute,
    number: Measure::Depth,
    frontier: FrontierKind::Stack,
    pseudocode: &[
        CodeLine(0, phrase!(code_stack_is_start), &[AddStart]),
        CodeLine(0, phrase!(code_while_stack_has_cells), &[]),
        CodeLine(1, phrase!(code_pop_the_top), &[Take]),
        CodeLine(1, phrase!(code_if_visited_drop), &[Discard]),
        CodeLine(1, phrase!(code_visit_cell), &[VisitStart, Visit]),
        CodeLine(1, phrase!(code_if_goal_stop), &[NotGoal, Goal]),
        CodeLine(1, phrase!(code_for_each_neighbour), &[]),
        CodeLine(2, phrase!(code_if_wall_or_visited_skip), &[PassOver]),
        CodeLine(2, phrase!(code_push_it), &[Add]),
        CodeLine(0, phrase!(code_nothing_left), &[Exhausted]),
    ],
};
