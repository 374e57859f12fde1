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
    title: "BFS, early stop",
    short_name: "Early BFS",
    summary: "Stops as the goal joins the queue. Finds the fewest steps",
    family: Family::BreadthFirst,
    guarantee: Guarantee::FewestSteps,
    number: Measure::Distance,
    frontier: FrontierKind::Queue,
    pseudocode: &[
        CodeLine("visit start; queue = [start]", &[VisitStart]),
        CodeLine("while the queue has cells:", &[]),
        CodeLine("  cell = take from the front", &[Take]),
        CodeLine("  for each neighbour:", &[]),
        CodeLine("    if wall or visited: skip", &[PassOver]),
        CodeLine("    visit it; add it at the back", &[Visit]),
        CodeLine("    if it is the goal: stop", &[NotGoal, Goal]),
        CodeLine("nothing is left to try", &[Exhausted]),
    ],
};
