//! Ends that a text gives as coordinates, and the cells that those turn out to mean.

use std::fmt;

use super::doubt::{Candidate, Doubt, Label, Question};
use super::error::{Place, ReadError};
use super::hints::{Axes, Base, Hints, Role, Survey};
use crate::maze::{End, Maze, Pos, Size};

/// One number of a pair, as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coordinate {
    Number(usize),
    /// The last row or column, as in `n - 1`.
    Last,
}

/// The two numbers of a cell, as written.
#[derive(Clone, Copy, Debug)]
pub struct Pair([Coordinate; 2]);

/// Why coordinates do not give one start and one goal.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Problem {
    #[error("{}", say!(doubt_placing.outside, size = .0))]
    Outside(Size),
    #[error("{}", say!(doubt_placing.marked_elsewhere, end = .0))]
    MarkedElsewhere(End),
    #[error("{}", say!(doubt_placing.same_cell))]
    SameCell,
    #[error("{}", say!(doubt_placing.on_wall, end = .0))]
    OnWall(End),
    #[error("{}", say!(doubt_placing.either_order))]
    EitherOrder,
    #[error("{}", say!(doubt_placing.either_base))]
    EitherBase,
}

/// What a text says about one end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Given<'a> {
    Nothing,
    Pair([Coordinate; 2]),
    /// Something that gives no one cell, as the source has it.
    Unreadable(&'a str),
}

/// How the numbers of a pair are meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Convention {
    pub base: Base,
    pub axes: Axes,
}

/// The cells that the ends are in under one convention.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub convention: Convention,
    pub ends: [Option<Pos>; 2],
}

/// Coordinates that a text gives for the ends, in a convention that is not yet known.
#[derive(Clone, Copy)]
pub(super) struct Stated<'a> {
    /// The start and the goal.
    pub ends: [Given<'a>; 2],
    /// Where the source has them.
    pub at: &'a str,
    /// The base and the order of the axes, as far as the layout settles them.
    pub base: Option<Base>,
    pub axes: Option<Axes>,
    /// Whether they count rooms, which are the cells in odd rows and columns.
    pub counts_rooms: bool,
}

impl<'a> Stated<'a> {
    pub fn new(ends: [Given<'a>; 2], at: &'a str) -> Self {
        Self { ends, at, base: None, axes: Some(Axes::RowFirst), counts_rooms: false }
    }

    pub fn of_numbers([row, col, goal_row, goal_col]: [usize; 4], at: &'a str) -> Self {
        let pairs = [[row, col], [goal_row, goal_col]];
        Self::new(pairs.map(|pair| Given::Pair(pair.map(Coordinate::Number))), at)
    }

    /// Whether it is only 0s and 1s, as a row of a matrix is.
    pub fn is_binary(&self) -> bool {
        let is_bit = |number: &Coordinate| matches!(number, Coordinate::Number(0 | 1));
        self.ends.iter().all(|end| matches!(end, Given::Pair(pair) if pair.iter().all(is_bit)))
    }

    /// `hints` with the axes the other way round, unless both orders are tried anyway.
    pub fn turned(&self, hints: &Hints) -> Option<Hints> {
        Some(Hints { axes: Some(hints.axes.or(self.axes)?.other()), ..hints.clone() })
    }

    /// Each convention that puts the ends on the grid, with where it puts them.
    pub fn placings(&self, size: Size, hints: &Hints) -> Vec<Placing> {
        let place = |convention| {
            let [start, goal] = self.ends.map(|end| match end {
                Given::Pair(pair) => self.cell(pair, convention, size).map(Some),
                Given::Nothing | Given::Unreadable(_) => Some(None),
            });
            Some(Placing { convention, ends: [start?, goal?] })
        };
        let is_allowed = |Convention { base, axes }: &Convention| {
            hints.base.or(self.base).is_none_or(|only| only == *base)
                && hints.axes.or(self.axes).is_none_or(|only| only == *axes)
        };
        let conventions = Base::ALL.map(|base| Axes::ALL.map(|axes| Convention { base, axes }));
        let mut placings: Vec<_> =
            conventions.into_iter().flatten().filter(is_allowed).filter_map(place).collect();
        placings.dedup_by_key(|placing| placing.ends);
        placings
    }

    fn cell(&self, mut pair: [Coordinate; 2], convention: Convention, size: Size) -> Option<Pos> {
        if convention.axes == Axes::ColumnFirst {
            pair.reverse();
        }
        let rooms = usize::from(self.counts_rooms);
        let index = |coordinate, length: usize| match coordinate {
            Coordinate::Number(number) => {
                let counted = number.checked_sub(convention.base as usize)?;
                counted.checked_mul(1 + rooms)?.checked_add(rooms)
            }
            Coordinate::Last => (convention.base == Base::Zero).then(|| length - 1 - rooms),
        };
        let pos = Pos::new(index(pair[0], size.rows())?, index(pair[1], size.cols())?);
        size.contains(pos).then_some(pos)
    }

    /// Asks about an end that is given in a way that cannot be read, unless a symbol marks it.
    pub fn check_readable(
        &self,
        source: &str,
        survey: &Survey,
        hints: &Hints,
    ) -> Result<(), ReadError> {
        for ((end, role), given) in
            End::BOTH.into_iter().zip([Role::Start, Role::Goal]).zip(self.ends)
        {
            if let Given::Unreadable(text) = given
                && survey.symbols.iter().all(|symbol| symbol.role != Some(role))
            {
                let place = Place::of(source, text);
                let question = Question::UnreadableEnd { place, end, text: text.to_owned() };
                let candidates = vec![without_ends(hints)];
                return Err(Doubt { question, survey: survey.clone(), candidates }.into());
            }
        }
        Ok(())
    }

    /// Marks the ends in `maze`, and gives the convention that they proved to have.
    pub fn mark(
        &self,
        maze: &mut Maze,
        source: &str,
        survey: &Survey,
        hints: &Hints,
    ) -> Result<Convention, ReadError> {
        let in_order = |axes: Axes| Candidate {
            label: Label::Plain(axes.label()),
            hints: Hints { axes: Some(axes), ..hints.clone() },
        };
        let placings = self.placings(maze.size(), hints);
        let is_sound = |placing: &Placing| placing.fault(maze).is_none();
        let (problem, candidates) =
            match placings.iter().filter(|p| is_sound(p)).collect::<Vec<_>>()[..] {
                [placing] => {
                    placing.cells().for_each(|(end, pos)| maze.set(pos, end.cell()));
                    return Ok(placing.convention);
                }
                [] => {
                    let cause = placings.first().and_then(|placing| placing.fault(maze));

                    let turned = self
                        .turned(hints)
                        .filter(|hints| self.placings(maze.size(), hints).iter().any(is_sound));
                    let turned = turned.and_then(|hints| hints.axes).map(in_order);
                    let candidates = turned.into_iter().chain([without_ends(hints)]).collect();
                    (cause.unwrap_or(Problem::Outside(maze.size())), candidates)
                }
                [one, other] if one.convention.base == other.convention.base => {
                    (Problem::EitherOrder, Axes::ALL.map(in_order).into())
                }
                _ => {
                    let candidates = Base::ALL.map(|base| {
                        let hints = Hints { base: Some(base), ..hints.clone() };
                        Candidate { label: Label::Base(base), hints }
                    });
                    (Problem::EitherBase, candidates.into())
                }
            };
        let pairs = self.ends.map(|end| match end {
            Given::Pair(pair) => Some(Pair(pair)),
            Given::Nothing | Given::Unreadable(_) => None,
        });
        let question = Question::Ends { place: Place::of(source, self.at), pairs, problem };
        Err(Doubt { question, survey: survey.clone(), candidates }.into())
    }
}

fn without_ends(hints: &Hints) -> Candidate {
    Candidate {
        label: Label::Plain(phrase!(answer_no_ends)),
        hints: Hints { no_ends: true, ..hints.clone() },
    }
}

impl Placing {
    pub fn cells(&self) -> impl Iterator<Item = (End, Pos)> {
        End::BOTH.into_iter().zip(self.ends).filter_map(|(end, pos)| Some((end, pos?)))
    }

    fn fault(&self, maze: &Maze) -> Option<Problem> {
        let fault_of = |(end, pos): (End, Pos)| {
            if maze.ends(end).next().is_some() && maze.get(pos) != Some(end.cell()) {
                Some(Problem::MarkedElsewhere(end))
            } else if maze.get(pos) == Some(end.other().cell()) || self.ends == [Some(pos); 2] {
                Some(Problem::SameCell)
            } else {
                (!maze.is_open(pos)).then_some(Problem::OnWall(end))
            }
        };
        self.cells().find_map(fault_of)
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.0.map(|coordinate| match coordinate {
            Coordinate::Number(number) => number.to_string(),
            Coordinate::Last => say!(doubt_last).into(),
        });
        write!(f, "({first}, {second})")
    }
}
