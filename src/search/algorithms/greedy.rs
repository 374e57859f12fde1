//! Greedy best-first search: visits the waiting cell with the least estimate, whatever the cost.
//!
//! Ties go to the cell that joined last. A cell keeps the parent that found it first.

use super::prelude::*;

#[inline]
pub fn search(board: &mut Board<impl Mode>, frontier: &mut PriorityQueue<impl Mode>) {
    for start in board.starts() {
        frontier.add(start, board.estimate(start));
    }
    while let Some(cell) = frontier.take_least() {
        board.visit(cell);
        if board.stops_at(cell) {
            return;
        }
        for next in board.neighbours(cell) {
            if board.is_fresh(next) && board.is_new(next) {
                board.set_cost(next, board.cost_to(cell) + board.cost_of_move(next));
                frontier.add(next, board.estimate(next));
            }
        }
    }
}

pub static DESCRIPTION: Description = Description {
    flag: "greedy",
    title: phrase!(search_greedy),
    short_name: phrase!(search_greedy.short),
    summary: phrase!(search_greedy.summary),
    family: Family::BestFirst,
    guarantee: Guarantee::SomeRoute,
    number: Measure::Cost,
    frontier: FrontierKind::Priority(Priority::Estimate, Ties::NewestFirst),
    pseudocode: &[
        CodeLine(0, phrase!(code_frontier_is_start), &[AddStart]),
        CodeLine(0, phrase!(code_while_frontier_has_cells), &[]),
        CodeLine(1, phrase!(code_take_least_h), &[Take]),
        CodeLine(1, phrase!(code_visit_cell), &[VisitStart, Visit]),
        CodeLine(1, phrase!(code_if_goal_stop), &[NotGoal, Goal]),
        CodeLine(1, phrase!(code_for_each_neighbour), &[]),
        CodeLine(2, phrase!(code_if_wall_or_visited_skip), &[PassOver]),
        CodeLine(2, phrase!(code_add_if_new), &[Add, Keep]),
        CodeLine(0, phrase!(code_nothing_left), &[Exhausted]),
    ],
};
