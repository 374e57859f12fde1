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
    title: "Two-way BFS",
    short_name: "Two-way",
    summary: "From both ends until they meet. Finds the fewest steps",
    family: Family::BreadthFirst,
    guarantee: Guarantee::FewestSteps,
    number: Measure::Distance,
    frontier: FrontierKind::Queue,
    pseudocode: &[
        CodeLine("visit and queue start and goal", &[VisitStart]),
        CodeLine("by turns, for a side's layer:", &[]),
        CodeLine("  cell = take from the front", &[Take]),
        CodeLine("  for each neighbour:", &[]),
        CodeLine("    if the other side's: stop", &[Meet, Goal]),
        CodeLine("    if wall or visited: skip", &[PassOver]),
        CodeLine("    visit it; add it at the back", &[Visit]),
        CodeLine("one side has nothing to try", &[Exhausted]),
    ],
};
