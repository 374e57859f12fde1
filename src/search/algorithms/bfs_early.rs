//! Breadth-first search that stops as soon as a goal joins the queue.

use super::prelude::*;

#[inline]
pub fn search(board: &mut Board<impl Mode>, queue: &mut Queue<impl Mode>) {
    for start in board.starts() {
        board.visit(start);
        queue.push(start);
        if board.stops_at(start) {
            return;
        }
    }
    while let Some(cell) = queue.pop() {
        for next in board.neighbours(cell) {
            if board.is_fresh(next) {
                board.visit(next);
                queue.push(next);
                if board.stops_at(next) {
                    return;
                }
            }
        }
    }
}

pub static DESCRIPTION: Description = Description {
    flag: "bfs-early",
    title: phrase!(search_bfs_early),
    short_name: phrase!(search_bfs_early.short),
    summary: phrase!(search_bfs_early.summary),
    family: Family::BreadthFirst,
    guarantee: Guarantee::FewestSteps,
    number: Measure::Distance,
    frontier: FrontierKind::Queue,
    pseudocode: &[
        CodeLine(0, phrase!(code_visit_and_queue_start), &[VisitStart]),
        CodeLine(0, phrase!(code_while_queue_has_cells), &[]),
        CodeLine(1, phrase!(code_take_from_front), &[Take]),
        CodeLine(1, phrase!(code_for_each_neighbour), &[]),
        CodeLine(2, phrase!(code_if_wall_or_visited_skip), &[PassOver]),
        CodeLine(2, phrase!(code_visit_and_add_at_back), &[Visit]),
        CodeLine(2, phrase!(code_if_it_is_goal_stop), &[NotGoal, Goal]),
        CodeLine(0, phrase!(code_nothing_left), &[Exhausted]),
    ],
};
