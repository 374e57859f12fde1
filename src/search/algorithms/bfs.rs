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
    title: "Breadth-first",
    short_name: "BFS",
    summary: "Nearest cells first. Finds the fewest steps",
    family: Family::BreadthFirst,
    guarantee: Guarantee::FewestSteps,
    number: Measure::Distance,
    frontier: FrontierKind::Queue,
    pseudocode: &[
        CodeLine("visit start; queue = [start]", &[VisitStart]),
        CodeLine("while the queue has cells:", &[]),
        CodeLine("  cell = take from the front", &[Take]),
        CodeLine("  if cell is the goal: stop", &[NotGoal, Goal]),
        CodeLine("  for each neighbour:", &[]),
        CodeLine("    if wall or visited: skip", &[PassOver]),
        CodeLine("    visit it; add it at the back", &[Visit]),
        CodeLine("nothing is left to try", &[Exhausted]),
    ],
};
