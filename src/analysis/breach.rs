//! The fewest walls between a start and a goal: a search in which only walls count as steps.

use std::collections::VecDeque;

use super::marks::straight_moves;
use crate::maze::{End, Pos};
use crate::progress::{Cancelled, Progress};
use crate::search::layout::Layout;
use crate::search::{Problem, REPORT_EVERY};

const FRESH: u8 = 0x80;
const TARGET: u8 = 0x40;
/// Holds the place of the move that led to a cell, from 1.
const ARRIVAL: u8 = 0x0f;
/// Set on the walls of the maze, which unlike the border can be entered.
const SOLID: u8 = 0x20;

pub(super) fn fewest_walls(problem: &Problem, progress: &Progress) -> Result<Vec<Pos>, Cancelled> {
    let layout = Layout::new(problem.maze().size());
    let moves = straight_moves(layout);
    let states: &mut [u8] =
        &mut layout.table(problem.maze(), |cell| FRESH | if cell.is_wall() { SOLID } else { 0 });
    for &goal in problem.ends(End::Goal) {
        states[layout.index(goal)] |= TARGET;
    }
    // The cells behind as many walls as have been broken so far, and those behind one more.
    let (mut near, mut far) = (VecDeque::new(), VecDeque::new());
    for &start in problem.ends(End::Start) {
        states[layout.index(start)] ^= FRESH;
        near.push_back(layout.index(start) as u32);
    }
    for done in 0.. {
        if done % REPORT_EVERY == 0 {
            progress.report(done, states.len())?;
        }
        if near.is_empty() {
            std::mem::swap(&mut near, &mut far);
        }
        let Some(at) = near.pop_front().map(|index| index as usize) else { break };
        if states[at] & TARGET != 0 {
            let back = std::iter::successors(Some(at), |&at| {
                let step = moves.get(usize::from(states[at] & ARRIVAL).checked_sub(1)?)?;
                Some(at.wrapping_add_signed(-step))
            });
            let mut walls: Vec<Pos> =
                back.filter(|&at| states[at] & SOLID != 0).map(|at| layout.pos(at)).collect();
            walls.reverse();
            return Ok(walls);
        }
        for (arrival, step) in (1..).zip(moves) {
            let to = at.wrapping_add_signed(step);
            if states[to] & FRESH != 0 {
                states[to] ^= FRESH | arrival;
                let queue = if states[to] & SOLID == 0 { &mut near } else { &mut far };
                queue.push_back(to as u32);
            }
        }
    }
    Ok(Vec::new())
}
