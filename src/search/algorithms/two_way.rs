//! Breadth-first search from both ends, a whole layer at a time, until the two sides meet.
//!
//! Each side has a queue. `push` and `pop_from_layer` use that of the side whose turn it is.

use super::prelude::*;

#[inline]
pub fn search(board: &mut Board<impl Mode>, queues: &mut TwoQueues<impl Mode>) {
    for start in board.starts() {
        board.visit(start);
        queues.push(start);
        if board.stops_at(start) {
            return; // The start is a goal too.
        }
    }
    queues.change_sides();
    for goal in board.goals() {
        if board.visit_if_fresh(goal) {
            queues.push(goal);
        }
    }
    queues.change_sides();

    while queues.has_cells() {
        while let Some(cell) = queues.pop_from_layer() {
            for next in board.neighbours(cell) {
                if board.sides_meet_at(next) {
                    return;
                }
                if board.is_fresh(next) {
                    board.visit_for_same_side(next);
                    queues.push(next);
                }
            }
        }
        queues.change_sides();
    }
}

pub static DESCRIPTION: Description = Description {
    flag: "two-way",
    title: phrase!(search_two_way),
    short_name: phrase!(search_two_way.short),
    summary: phrase!(search_two_way.summary),
    family: Family::BreadthFirst,
    guarantee: Guarantee::FewestSteps,
    number: Measure::Distance,
    frontier: FrontierKind::Queue,
    pseudocode: &[
        CodeLine(0, phrase!(code_visit_and_queue_both_ends), &[VisitStart]),
        CodeLine(0, phrase!(code_for_each_layer_in_turn), &[]),
        CodeLine(1, phrase!(code_take_from_front), &[Take]),
        CodeLine(1, phrase!(code_for_each_neighbour), &[]),
        CodeLine(2, phrase!(code_if_sides_meet_stop), &[Meet, Goal]),
        CodeLine(2, phrase!(code_if_wall_or_visited_skip), &[PassOver]),
        CodeLine(2, phrase!(code_visit_and_add_at_back), &[Visit]),
        CodeLine(0, phrase!(code_one_side_has_nothing_left), &[Exhausted]),
    ],
};
