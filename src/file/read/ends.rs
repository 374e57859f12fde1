//! Where the route begins and ends, when no markers say so.

use std::sync::LazyLock;

use regex::Regex;

use super::error::{Candidate, Doubt, Place, Topic};
use super::hints::{Base, Hints, Survey};
use crate::maze::{End, Maze, Pos, Size};

/// Coordinates that a text gives for the ends, in a base that is not yet known.
#[derive(Clone, Copy)]
pub(super) struct Stated<'a> {
    /// The start and the goal, as written.
    pub ends: [Pos; 2],
    /// Where the source has them.
    pub at: &'a str,
}

impl<'a> Stated<'a> {
    pub fn new([row, col, goal_row, goal_col]: [usize; 4], at: &'a str) -> Self {
        Self { ends: [Pos::new(row, col), Pos::new(goal_row, goal_col)], at }
    }

    /// Ends that go by name in `texts`, as in `start = (0, 1)` or `"goal": [4, 4]`.
    pub fn named(texts: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        static NAMES: LazyLock<[Option<Regex>; 2]> = LazyLock::new(|| {
            ["start|source|src|entrance|entry", "goal|end|target|exit|dest|destination|finish"].map(
                |names| {
                    let pair = r#"["']?[ :=]+[\[({]?\s*(\d+)[,;\s]+(\d+)"#;
                    Regex::new(&format!(r"(?i-u)\b(?:{names})(?:_?pos)?{pair}")).ok()
                },
            )
        });
        let find = |end: End| {
            let mut texts =
                texts.clone().filter(|text| text.contains(|c: char| c.is_ascii_digit()));
            let found = texts.find_map(|text| NAMES[end as usize].as_ref()?.captures(text))?;
            let (at, [row, col]) = found.extract();
            Some((Pos::new(row.parse().ok()?, col.parse().ok()?), at))
        };
        let ((start, at), (goal, _)) = (find(End::Start)?, find(End::Goal)?);
        Some(Self { ends: [start, goal], at })
    }

    /// Each base that puts both ends on the grid, with where it puts them.
    pub fn placings(&self, size: Size, hints: &Hints) -> Vec<(Base, [Pos; 2])> {
        let place = |base: Base| {
            let [start, goal] = self.ends.map(|Pos { row, col }| {
                let pos =
                    Pos::new(row.checked_sub(base as usize)?, col.checked_sub(base as usize)?);
                size.contains(pos).then_some(pos)
            });
            Some((base, [start?, goal?]))
        };
        let bases = Base::ALL.into_iter().filter(|&base| hints.base.is_none_or(|one| one == base));
        bases.filter_map(place).collect()
    }

    /// Marks the ends in `maze`, and gives the base that they proved to have.
    pub fn mark(
        &self,
        maze: &mut Maze,
        source: &str,
        survey: &Survey,
        hints: &Hints,
    ) -> Result<Base, Box<Doubt>> {
        let placings = self.placings(maze.size(), hints);
        let fault = |ends: [Pos; 2]| {
            let fault_of = |(end, pos): (End, Pos)| {
                if maze.ends(end).next().is_some() && maze.get(pos) != Some(end.cell()) {
                    Some(format!("the {end} is marked elsewhere in the grid"))
                } else {
                    (!maze.is_open(pos)).then(|| format!("the {end} is on a wall"))
                }
            };
            let coincide = (ends[0] == ends[1]).then(|| "one cell cannot be both".to_owned());
            End::BOTH.into_iter().zip(ends).find_map(fault_of).or(coincide)
        };
        let sound: Vec<_> = placings.iter().filter(|(_, ends)| fault(*ends).is_none()).collect();
        let (topic, cause, candidates) = match sound[..] {
            [&(base, ends)] => {
                End::BOTH.into_iter().zip(ends).for_each(|(end, pos)| maze.set(pos, end.cell()));
                return Ok(base);
            }
            [] => {
                let cause = placings.first().and_then(|(_, ends)| fault(*ends));
                let outside = || format!("one lies outside the grid of {}", maze.size());
                let hints = Hints { no_ends: true, ..hints.clone() };
                let without = Candidate { label: "Leave these ends out".to_owned(), hints };
                (Topic::Ends, cause.unwrap_or_else(outside), vec![without])
            }
            _ => {
                let candidates = Base::ALL.map(|base| Candidate {
                    label: format!("Count from {}", base as usize),
                    hints: Hints { base: Some(base), ..hints.clone() },
                });
                (Topic::Base, "they could count from 0 or from 1".to_owned(), candidates.into())
            }
        };
        let ([start, goal], place) = (self.ends, Place::of(source, self.at));
        Err(Box::new(Doubt {
            question: format!("{place}: the ends are given as ({start}) and ({goal}), but {cause}"),
            topic,
            survey: survey.clone(),
            candidates,
        }))
    }
}

/// Gives a maze that has no ends the usual ones, if it has room for them, and says which.
pub(super) fn guess(maze: &mut Maze, hints: &Hints) -> Option<&'static str> {
    if End::BOTH.iter().any(|&end| maze.ends(end).next().is_some()) {
        return None;
    }
    let corners = [Pos::default(), maze.size().last()];
    let has_corners = corners[0] != corners[1] && corners.iter().all(|&pos| maze.is_open(pos));
    let usual = [
        (gaps(maze), "ends at the two gaps in the border"),
        (has_corners.then_some(corners), "ends at the top left and bottom right"),
        (doors(maze), "ends at the gaps in the top and bottom walls"),
    ];
    let found = usual.into_iter().find_map(|(ends, words)| Some((ends?, words)));
    let Some((ends, words)) = found.filter(|_| !hints.no_ends) else { return Some("no ends") };
    End::BOTH.into_iter().zip(ends).for_each(|(end, pos)| maze.set(pos, end.cell()));
    Some(words)
}

/// The middles of the two gaps in an otherwise closed border, in reading order.
fn gaps(maze: &Maze) -> Option<[Pos; 2]> {
    let mut ring: Vec<Pos> = border(maze.size()).collect();
    let first_wall = ring.iter().position(|&pos| !maze.is_open(pos))?;
    ring.rotate_left(first_wall);
    let gaps: Vec<_> =
        ring.split(|&pos| !maze.is_open(pos)).filter(|gap| !gap.is_empty()).collect();
    let [one, other] = gaps[..] else { return None };
    let is_closed = (one.len() + other.len()) * 4 <= ring.len();
    let mut middles = [one, other].map(|gap| gap[(gap.len() - 1) / 2].min(gap[gap.len() / 2]));
    middles.sort();
    is_closed.then_some(middles)
}

/// The only open cells of a long top row and bottom row, as in a maze that has lost a side.
fn doors(maze: &Maze) -> Option<[Pos; 2]> {
    const LONG: usize = 16;
    let door = |row: usize| {
        let mut open = (0..maze.size().cols()).filter(|&col| !maze.row(row)[col].is_wall());
        open.next().filter(|_| open.next().is_none()).map(|col| Pos::new(row, col))
    };
    let ends = [door(0)?, door(maze.size().last().row)?];
    (maze.size().cols() >= LONG && ends[0] != ends[1]).then_some(ends)
}

/// The cells around the edge, clockwise from the top left. A single row or column has none.
pub(super) fn border(size: Size) -> impl Iterator<Item = Pos> {
    let last = if size.rows().min(size.cols()) > 1 { size.last() } else { Pos::default() };
    let top = (0..last.col).map(|col| Pos::new(0, col));
    let right = (0..last.row).map(move |row| Pos::new(row, last.col));
    let opposite = move |pos: Pos| Pos::new(last.row - pos.row, last.col - pos.col);
    let half = top.chain(right);
    half.clone().chain(half.map(opposite))
}
