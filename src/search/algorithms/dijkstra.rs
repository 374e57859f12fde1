//! Dijkstra's search: visits the waiting cell with the least cost so far, and finds the least cost.
//!
//! Ties go to the cell that has waited longest, so on plain floor it visits in the order of BFS.

use super::prelude::*;

#[inline]
pub fn search(board: &mut Board<impl Mode>, frontier: &mut PriorityQueue<impl Mode>) {
    for start in board.starts() {
        frontier.add(start, Cost::whole(0));
    }
    while let Some(cell) = frontier.take_least() {
        board.visit(cell);
        if board.stops_at(cell) {
            return;
        }
        for next in board.neighbours(cell) {
            if board.is_fresh(next) {
                let cost = board.cost_to(cell) + board.cost_of_move(next);
                if board.is_cheapest_so_far(next, cost) {
                    board.set_cost(next, cost);
                    frontier.add(next, cost);
                }
            }
        }
    }
}

pub static DESCRIPTION: Description = Description {
    flag: "dijkstra",
    title: phrase!(search_dijkstra),
    short_name: phrase!(search_dijkstra.short),
    summary: phrase!(search_dijkstra.summary),
    family: Family::BestFirst,
    guarantee: Guarantee::LeastCost,
    number: Measure::Cost,
    frontier: FrontierKind::Priority(Priority::Cost, Ties::OldestFirst),
    pseudocode: &[
        CodeLine(0, phrase!(code_frontier_is_start), &[AddStart]),
        CodeLine(0, phrase!(code_while_frontier_has_cells), &[]),
        CodeLine(1, phrase!(code_take_least_g), &[Take]),
        CodeLine(1, phrase!(code_visit_cell), &[VisitStart, Visit]),
        CodeLine(1, phrase!(code_if_goal_stop), &[NotGoal, Goal]),
        CodeLine(1, phrase!(code_for_each_neighbour), &[]),
        CodeLine(2, phrase!(code_if_wall_or_visited_skip), &[PassOver]),
        CodeLine(2, phrase!(code_add_or_lower_g), &[Add, Improve, Keep]),
        CodeLine(0, phrase!(code_nothing_left), &[Exhausted]),
    ],
};
