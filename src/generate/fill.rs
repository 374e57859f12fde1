//! Generating a part of a maze, and joining it to the rest.

use super::Recipe;
use super::join::join;
use super::random::Random;
use crate::maze::{Area, Cell, Direction, End, Maze, Pos, Size};
use crate::progress::{Cancelled, Progress};

pub(super) fn fill(
    recipe: &Recipe,
    old: &Maze,
    area: Area,
    progress: &Progress,
) -> Result<Maze, Cancelled> {
    let mut maze = old.clone();
    if area.cells() == 0 {
        return Ok(maze);
    }
    let edges = Direction::STRAIGHT.map(|outward| Edge::new(old, area, outward));
    // A wall that already runs along an edge serves as the outer wall there. That avoids a doubled
    // wall, and lines the new rooms up with those of a lattice around them.
    let [up, right, down, left] = edges.each_ref().map(|edge| usize::from(edge.is_walled(old)));
    let (rows, cols) = (area.rows(), area.cols());
    let Ok(size) = Size::new(up + rows.len() + down, left + cols.len() + right) else {
        return Ok(maze);
    };
    let random = &mut Random::new(recipe.seed);
    let part = recipe.kind.make(size, recipe.loops, random, progress)?;
    for (row, cells) in rows.zip(part.rows().skip(up)) {
        maze.row_mut(row)[cols.clone()].copy_from_slice(&cells[left..][..cols.len()]);
    }
    drop(part);
    for end in End::BOTH {
        old.ends(end).for_each(|pos| maze.set(pos, end.cell()));
    }
    let corner = area.corner();
    let is_room =
        |pos: Pos| (pos.row + up - corner.row) % 2 == 1 && (pos.col + left - corner.col) % 2 == 1;
    for edge in &edges {
        edge.open_doors(old, &mut maze, is_room, random);
    }
    join(&mut maze, area, progress)?;
    Ok(maze)
}

/// One side of the area. Where that is the side of the maze too, it has no crossings.
struct Edge {
    crossings: Vec<Crossing>,
}

/// Three cells in a line across an edge.
#[derive(Clone, Copy)]
struct Crossing {
    outside: Pos,
    door: Pos,
    inside: Option<Pos>,
}

impl Edge {
    fn new(maze: &Maze, area: Area, outward: Direction) -> Self {
        let (rows, cols) = (area.rows(), area.cols());
        let (line, inward) = match outward {
            Direction::Up => (Area::new(rows.start..rows.start + 1, cols), Direction::Down),
            Direction::Down => (Area::new(rows.end - 1..rows.end, cols), Direction::Up),
            Direction::Left => (Area::new(rows, cols.start..cols.start + 1), Direction::Right),
            _ => (Area::new(rows, cols.end - 1..cols.end), Direction::Left),
        };
        let crossing = |door| {
            let outside = maze.size().step(door, outward)?;
            let inside = maze.size().step(door, inward).filter(|&pos| area.contains(pos));
            Some(Crossing { outside, door, inside })
        };
        Self { crossings: line.positions().filter_map(crossing).collect() }
    }

    /// Whether the cells outside are a wall with narrow gaps, as opposed to floor with obstacles.
    fn is_walled(&self, maze: &Maze) -> bool {
        let open = |crossing: &Crossing| maze.is_open(crossing.outside);
        let has_wide_gap = self.crossings.windows(2).any(|pair| pair.iter().all(open));
        !has_wide_gap && !self.crossings.iter().all(open)
    }

    /// Gives each stretch of floor outside a way in, if it can into a room of the lattice.
    fn open_doors(
        &self,
        old: &Maze,
        maze: &mut Maze,
        is_room: impl Fn(Pos) -> bool,
        random: &mut Random,
    ) {
        for stretch in self.crossings.split(|crossing| !old.is_open(crossing.outside)) {
            if stretch.iter().any(|crossing| maze.is_open(crossing.door)) {
                continue;
            }
            let faces_floor = |it: &&Crossing| it.inside.is_some_and(|pos| maze.is_open(pos));
            let mut choices: Vec<&Crossing> = stretch.iter().filter(faces_floor).collect();
            let faces_room = |it: &&Crossing| it.inside.is_some_and(&is_room);
            if choices.iter().any(faces_room) {
                choices.retain(faces_room);
            } else if choices.is_empty() {
                // Worth a tunnel only where there was a way in before.
                choices.extend(stretch.iter().filter(|crossing| old.is_open(crossing.door)));
            }
            if let Some(crossing) = choices.get(random.below(choices.len())) {
                maze.set(crossing.door, Cell::FLOOR);
            }
        }
    }
}
