//! A*: visits the waiting cell with the least cost so far plus estimate. It finds the least cost if
//! the estimate is never too high.
//!
//! Ties go to the cell that joined last, so on open floor it walks straight to the goal.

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
            if board.is_fresh(next) {
                let cost = board.cost_to(cell) + board.cost_of_move(next);
                if board.is_cheapest_so_far(next, cost) {
                    board.set_cost(next, cost);
                    frontier.add(next, cost + board.estimate(next));
                }
            }
        }
    }
}

pub static DESCRIPTION: Description = Description {
    flag: "astar",
    title: "A*",
    short_name: "A*",
    summary: "Dijkstra, guided toward the goal. Finds the least cost",
    family: Family::BestFirst,
    guarantee: Guarantee::LeastCost,
    number: Measure::Cost,
    frontier: FrontierKind::Priority(Priority::Sum, Ties::NewestFirst),
    pseudocode: &[
        CodeLine("frontier = [start]", &[AddStart]),
        CodeLine("while the frontier has cells:", &[]),
        CodeLine("  cell = take the least g + h", &[Take]),
        CodeLine("  visit cell", &[VisitStart, Visit]),
        CodeLine("  if cell is the goal: stop", &[NotGoal, Goal]),
        CodeLine("  for each neighbour:", &[]),
        CodeLine("    if wall or visited: skip", &[PassOver]),
        CodeLine("    add it, or lower its g", &[Add, Improve, Keep]),
        CodeLine("nothing is left to try", &[Exhausted]),
    ],
};
