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
    title: "Greedy best-first",
    short_name: "Greedy",
    summary: "Heads for the goal. Finds some route",
    family: Family::BestFirst,
    guarantee: Guarantee::SomeRoute,
    number: Measure::Cost,
    frontier: FrontierKind::Priority(Priority::Estimate, Ties::NewestFirst),
    pseudocode: &[
        CodeLine("frontier = [start]", &[AddStart]),
        CodeLine("while the frontier has cells:", &[]),
        CodeLine("  cell = take the least h", &[Take]),
        CodeLine("  visit cell", &[VisitStart, Visit]),
        CodeLine("  if cell is the goal: stop", &[NotGoal, Goal]),
        CodeLine("  for each neighbour:", &[]),
        CodeLine("    if wall or visited: skip", &[PassOver]),
        CodeLine("    add it, if it is new", &[Add, Keep]),
        CodeLine("nothing is left to try", &[Exhausted]),
    ],
};
