//! Breadth-first search: visits a cell when it joins the queue, and stops when a goal leaves it.

use super::prelude::*;

#[inline]
pub fn search(board: &mut Board<impl Mode>, queue: &mut Queue<impl Mode>) {
    for start in board.starts() {
        board.visit(start);
        queue.push(start);
    }
    while let Some(cell) = queue.pop() {
        if board.stops_at(cell) {
            return;
        }
        for next in board.neighbours(cell) {
            // If `next` is no wall and not visited: visit it, and add it at the back.
            let is_new = board.visit_if_fresh(next);
            queue.push_if(is_new, next);
        }
    }
}

pub static DESCRIPTION: Description = Description {
    flag: "bfs",
    title: phrase!(search_bfs),
    short_name: phrase!(search_bfs.short),
    summary: phrase!(search_bfs.summary),
    family: Family::BreadthFirst,
    guarantee: Guarantee::FewestSteps,
    number: Measure::Distance,
    frontier: FrontierKind::Queue,
    pseudocode: &[
        CodeLine(0, phrase!(code_visit_and_queue_start), &[VisitStart]),
        CodeLine(0, phrase!(code_while_queue_has_cells), &[]),
        CodeLine(1, phrase!(code_take_from_front), &[Take]),
        CodeLine(1, phrase!(code_if_goal_stop), &[NotGoal, Goal]),
        CodeLine(1, phrase!(code_for_each_neighbour), &[]),
        CodeLine(2, phrase!(code_if_wall_or_visited_skip), &[PassOver]),
        CodeLine(2, phrase!(code_visit_and_add_at_back), &[Visit]),
        CodeLine(0, phrase!(code_nothing_left), &[Exhausted]),
    ],
};
