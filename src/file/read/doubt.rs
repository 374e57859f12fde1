//! Questions about a file that allows more than one reading, and their answers.

use std::fmt;
use std::ops::RangeInclusive;

use super::description::{Shape, say_roles};
use super::error::{Fault, Place, ReadError};
use super::hints::{Base, Bits, Hints, Role, Survey, name_of};
use super::picture::Worry;
use super::stated::{Pair, Problem};
use crate::maze::{End, Size};
use crate::words::{self, Phrase};

/// A question that only the owner of a file can answer.
#[derive(Clone, Debug)]
pub struct Doubt {
    /// What is unclear.
    pub question: Question,
    /// What is known so far.
    pub survey: Survey,
    /// Likely answers, if there are any. One may lead to a further question.
    pub candidates: Vec<Candidate>,
}

impl From<Doubt> for ReadError {
    fn from(doubt: Doubt) -> Self {
        Self::Doubt(Box::new(doubt))
    }
}

/// What is unclear in a file.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the fields are the variables of the messages")]
pub enum Question {
    /// Some lines cannot be read, and may be no part of the maze.
    Fault(Place, Fault),
    /// Nothing is clearly a maze, but some lines could be one.
    NoMaze,
    /// Whether this line, which is empty, is floor.
    EmptyRow { line: usize },
    /// What these symbols mean, and perhaps also which of 0 and 1 is the wall.
    Roles { place: Place, symbols: Vec<String>, asks_wall_digit: bool },
    /// Which of 0 and 1 is the wall.
    WallDigit,
    /// Whether numbers are costs or wall bits.
    CostsOrBits,
    /// Which of so many mazes is meant.
    Cases(usize),
    /// Numbers follow the grid that are not its ends.
    StrayNumbers(Place),
    /// An end is given as something that is not one cell.
    UnreadableEnd { place: Place, end: End, text: String },
    /// The coordinates of the start and the goal give no cells, or could give several.
    Ends { place: Place, pairs: [Option<Pair>; 2], problem: Problem },
    /// A picture fits no grid.
    NoGrid,
    /// A picture does not fit the grid that was asked for.
    NoGridOf(Size),
    /// A picture has no grid between the corners that were given.
    NoGridBetweenCorners,
    /// A picture differs from its likeliest grid in so many places.
    Misfits(Shape, usize),
    /// A picture fits a grid, but something speaks against it.
    Worry(Shape, Worry),
}

/// The kind of hint that settles a [`Doubt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// [`Hints::roles`].
    Roles,
    /// [`Hints::bits`] or [`Hints::roles`].
    Numbers,
    /// [`Hints::base`].
    Base,
    /// [`Hints::case`] or [`Hints::join`].
    Case,
    /// [`Hints::no_ends`] or [`Hints::axes`].
    Ends,
    /// [`Hints::lines`].
    Lines,
    /// [`Hints::grid`], [`Hints::corners`], [`Hints::wall_color`] or [`Hints::pixels`].
    Picture,
}

impl Question {
    /// Which kind of hint answers it.
    pub fn topic(&self) -> Topic {
        match self {
            Self::Fault(..) | Self::NoMaze | Self::EmptyRow { .. } => Topic::Lines,
            Self::Roles { .. } | Self::WallDigit => Topic::Roles,
            Self::CostsOrBits => Topic::Numbers,
            Self::Cases(_) => Topic::Case,
            Self::Ends { problem: Problem::EitherBase, .. } => Topic::Base,
            Self::StrayNumbers(_) | Self::UnreadableEnd { .. } | Self::Ends { .. } => Topic::Ends,
            Self::NoGrid
            | Self::NoGridOf(_)
            | Self::NoGridBetweenCorners
            | Self::Misfits(..)
            | Self::Worry(..) => Topic::Picture,
        }
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 6;
        f.write_str(&match self {
            Self::Fault(place, fault) => place.say(fault),
            Self::NoMaze => say!(read_no_maze).into(),
            Self::EmptyRow { line } => say!(doubt_empty_row, line),
            Self::Roles { place, symbols, asks_wall_digit } => {
                let names = words::list(symbols.iter().take(MOST_NAMED).map(|it| name_of(it)));
                let unknown = place.say(match symbols.len() {
                    ..=MOST_NAMED => say!(doubt_roles, symbols = names),
                    _ => say!(doubt_roles.and_more, symbols = names),
                });
                if *asks_wall_digit {
                    say!(doubt_wall_digit.also, other = unknown)
                } else {
                    unknown
                }
            }
            Self::WallDigit => say!(doubt_wall_digit).into(),
            Self::CostsOrBits => say!(doubt_costs_or_bits).into(),
            Self::Cases(count) => say!(doubt_cases, count),
            Self::StrayNumbers(place) => place.say(say!(doubt_stray_numbers)),
            Self::UnreadableEnd { place, end, text } => place.say(match end {
                End::Start => say!(doubt_unreadable_end.start, text = name_of(text)),
                End::Goal => say!(doubt_unreadable_end.goal, text = name_of(text)),
            }),
            Self::Ends { place, pairs, problem } => place.say(match pairs {
                [Some(start), Some(goal)] => say!(doubt_ends.both, start, goal, problem),
                [Some(start), None] => say!(doubt_ends.start, start, problem),
                [None, Some(goal)] => say!(doubt_ends.goal, goal, problem),
                [None, None] => problem.to_string(),
            }),
            Self::NoGrid => say!(doubt_no_grid).into(),
            Self::NoGridOf(size) => say!(doubt_no_grid.of_size, size),
            Self::NoGridBetweenCorners => say!(doubt_no_grid.between_corners).into(),
            Self::Misfits(shape, count) => say!(doubt_picture.misfits, shape, count),
            Self::Worry(shape, Worry::WallColor) => say!(doubt_picture.wall_color, shape),
            Self::Worry(shape, Worry::Extent) => say!(doubt_picture.extent, shape),
            Self::Worry(shape, Worry::Scale) => say!(doubt_picture.scale, shape),
            Self::Worry(shape, Worry::Shape) => say!(doubt_picture.shape, shape),
        })
    }
}

/// One answer to a [`Doubt`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The answer in a few words.
    pub label: Label,
    /// The hints so far, with this answer added.
    pub hints: Hints,
}

/// What sets a [`Candidate`] apart from the others.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are the variables of the messages")]
pub enum Label {
    /// It needs no variables.
    Plain(Phrase),
    /// The symbols have these roles.
    Roles(Vec<(String, Role)>),
    /// The numbers are wall bits that mean this.
    Bits(Bits),
    /// One of several mazes, from 1.
    Case { number: usize, rows: usize, cols: usize },
    /// Only these lines are read.
    Lines(RangeInclusive<usize>),
    /// Coordinates count from this.
    Base(Base),
    /// A picture shows this, with such walls.
    Picture { shape: Shape, walls: Phrase },
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Plain(phrase) => phrase.to_string(),
            Self::Roles(roles) => say_roles(roles, 3),
            Self::Bits(Bits { sides: [up, right, down, left], mark_walls }) => match mark_walls {
                true => say!(answer_bits.walls, up, right, down, left),
                false => say!(answer_bits.passages, up, right, down, left),
            },
            Self::Case { number, rows, cols } => say!(answer_case, number, rows, cols),
            Self::Lines(lines) => say!(answer_lines, first = lines.start(), last = lines.end()),
            Self::Base(base) => say!(answer_base, first = *base as u8),
            Self::Picture { shape, walls } => say!(answer_picture, shape, walls),
        })
    }
}
