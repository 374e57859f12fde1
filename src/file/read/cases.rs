//! The mazes in a text, told apart from the code, tables and scraps around them.

use std::collections::BTreeSet;
use std::ops::{ControlFlow, Range, RangeInclusive};

use super::description::Form;
use super::doubt::{Candidate, Doubt, Label, Question};
use super::error::{Place, ReadError, offset_in};
use super::hints::{Hints, Survey};
use super::legend::{WALLS, is_marker, is_usual};
use super::sheet::Rows;
use super::split::{BLANK, Split, canonical};
use super::text::UNDECODED;
use super::{blocks, literal, moving_ai, named_ends, stated::Stated};
use crate::progress::Progress;
use crate::words::Phrase;

/// How a text sets out a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Bare,
    /// Under a size line.
    Sized,
    List,
    ThinWalls,
    /// A number for each room, with a bit for each of its sides.
    WallBits,
    /// The steps to each cell, as a search prints them.
    Distances,
    MovingAi,
}

impl Layout {
    /// What the cells mean, if the layout itself settles that.
    pub fn legend(self) -> Option<Phrase> {
        match self {
            Self::WallBits => Some(phrase!(reading_note.wall_bits)),
            Self::Distances => Some(phrase!(reading_note.distances)),
            Self::Bare | Self::Sized | Self::List | Self::ThinWalls | Self::MovingAi => None,
        }
    }

    pub fn is_a_guess(self) -> bool {
        self.legend().is_some()
    }
}

/// One maze of a text, found but not yet read.
pub(super) struct Case<'a> {
    pub rows: Rows<'a>,
    pub layout: Layout,
    /// The width, if the text states it.
    pub cols: Option<usize>,
    pub stated: Option<Stated<'a>>,
}

impl<'a> Case<'a> {
    pub fn new(rows: Rows<'a>, layout: Layout) -> Self {
        Self { rows, layout, cols: None, stated: None }
    }

    pub fn width(&self) -> usize {
        self.cols.unwrap_or_else(|| self.rows.width())
    }

    pub fn form(&self) -> Form {
        Form::Text(match self.layout {
            Layout::Sized => return Form::Sized(self.rows.split.label()),
            Layout::Bare => self.rows.split.label(),
            Layout::List => phrase!(reading_form.list),
            Layout::ThinWalls => phrase!(reading_form.thin_walls),
            Layout::WallBits => phrase!(reading_form.wall_bits),
            Layout::Distances => phrase!(reading_form.distances),
            Layout::MovingAi => phrase!(reading_form.moving_ai),
        })
    }

    /// The bytes of `source` that its rows cover.
    pub fn span(&self, source: &str) -> Range<usize> {
        let ends = self.rows.lines.first().zip(self.rows.lines.last());
        ends.map_or(0..0, |(top, last)| {
            offset_in(source, top)..offset_in(source, last) + last.len()
        })
    }

    /// The lines of `source` that its rows cover, from 1.
    pub fn lines(&self, source: &str) -> RangeInclusive<usize> {
        let span = self.span(source);
        let first = Place::of(source, &source[span.start..]).line;
        first..=first + memchr::memchr_iter(b'\n', source[span].as_bytes()).count()
    }

    /// Some of its cells, from rows all the way down, without the blank ones.
    fn sample(&self) -> Vec<&'a str> {
        const SIDE: usize = 48;
        let mut cells = Vec::new();
        for line in self.rows.lines.iter().step_by((self.rows.lines.len() / SIDE) | 1) {
            let full = cells.len() + SIDE;
            _ = self.rows.split.try_each(line, |cell| {
                cells.extend(Some(canonical(cell)).filter(|&cell| cell != BLANK));
                if cells.len() < full { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        }
        cells
    }

    /// Whether most of its cells are symbols that mazes are written with.
    pub fn has_usual_symbols(&self) -> bool {
        let cells = self.sample();
        cells.iter().filter(|cell| is_usual(cell)).count() * 10 > cells.len() * 7
    }

    /// Whether it could be a maze by itself, unlike a list of moves or a few lines of code.
    pub fn is_grid(&self) -> bool {
        const MOST_UNUSUAL_SYMBOLS: usize = 8;
        const SAMPLE: usize = 16;
        let (rows, cols) = (self.rows.lines.len(), self.width());
        match self.layout {
            Layout::ThinWalls | Layout::WallBits | Layout::Distances | Layout::MovingAi => true,
            Layout::Sized => self.has_usual_symbols() || rows.min(cols) >= 3,
            Layout::Bare | Layout::List => {
                let cells = self.sample();
                let symbols = BTreeSet::from_iter(cells.iter().copied());
                let count = |symbol: &&str| cells.iter().filter(|cell| *cell == symbol).count();
                // Where blanks are the floor, the rest is mostly wall.
                let has_walls = !self.rows.pads
                    || symbols.iter().any(|symbol| {
                        count(symbol) * 3
                            > cells
                                .iter()
                                .filter(|cell| *cell == symbol || !is_marker(cell))
                                .count()
                                * 2
                    });
                let is_moves = rows.min(cols) == 2 && symbols.contains("-1");
                let fits = |line: &&&str| self.rows.split.count(line) == cols;
                let even = self.rows.lines.iter().take(SAMPLE).filter(fits).count();
                let is_block = rows.min(cols) >= 3
                    && symbols.len() <= MOST_UNUSUAL_SYMBOLS
                    && even == rows.min(SAMPLE);
                rows.min(cols) >= 2
                    && symbols.len() + usize::from(self.rows.pads) >= 2
                    && !is_moves
                    && has_walls
                    && (self.rows.pads || even * 3 >= rows.min(SAMPLE) * 2 || rows.min(cols) >= 4)
                    && (is_block || self.has_usual_symbols())
            }
        }
    }

    /// Whether it could be some rows of `grid` that a stray line has cut off.
    fn is_piece_of(&self, grid: &Self) -> bool {
        let shortest = if grid.rows.pads { grid.width() / 2 } else { grid.width() - 1 };
        let (own, others) = (self.sample(), grid.sample());
        let shared = own.iter().filter(|cell| others.contains(cell)).count();
        self.layout == Layout::Bare
            && matches!(grid.layout, Layout::Bare | Layout::Sized)
            && (shortest..=grid.width() + 1).contains(&self.width())
            && (shared * 2 > own.len()
                || shared > 0 && self.width() == grid.width() && self.has_usual_symbols())
    }

    fn cells(&self) -> usize {
        self.rows.lines.len() * self.width()
    }

    /// Whether both have the same cells, however they are set out.
    fn repeats(&self, other: &Self) -> bool {
        let cells = |split: Split, line: &'a str| {
            let mut cells = Vec::new();
            _ = split.try_each::<()>(line, |cell| {
                cells.push(canonical(cell));
                ControlFlow::Continue(())
            });
            cells
        };
        let mut pairs = self.rows.lines.iter().zip(&other.rows.lines);
        self.rows.lines.len() == other.rows.lines.len()
            && self.stated.map(|ends| ends.ends) == other.stated.map(|ends| ends.ends)
            && pairs.all(|(a, b)| cells(self.rows.split, a) == cells(other.rows.split, b))
    }
}

/// The mazes of a text, from the top down.
pub(super) struct Found<'a> {
    pub cases: Vec<Case<'a>>,
    /// Whether rows, lists or numbers were passed over as no part of any maze.
    pub has_leftovers: bool,
}

pub(super) fn find<'a>(
    source: &'a str,
    hints: &Hints,
    progress: &Progress,
) -> Result<Found<'a>, ReadError> {
    if let Some(map) = moving_ai::find(source)? {
        return Ok(Found { cases: vec![map], has_leftovers: false });
    }
    let lists = literal::find(source, hints, progress)?;
    let mut found = blocks::find(source, &lists, hints, progress)?;
    if !lists.is_empty() {
        // Among code, only a clear grid counts.
        found.cases.retain(Case::is_grid);
        found.cases.extend(lists);
        found.has_leftovers = false;
    }
    found.cases.sort_by_key(|case| case.span(source).start);
    found.drop_scraps();
    if hints.bits.is_some() {
        found.cases.iter_mut().for_each(|case| case.layout = Layout::WallBits);
    }
    found.add_named_ends(source);
    found.drop_repeats();
    Ok(found)
}

impl<'a> Found<'a> {
    fn drop_scraps(&mut self) {
        /// Fewer cells than this make no maze beside one that is four times as large.
        const TINY: usize = 9;
        if self.cases.len() < 2 || self.cases.iter().all(|case| case.layout == Layout::Sized) {
            return;
        }
        let largest = self.cases.iter().filter(|case| case.is_grid()).max_by_key(|c| c.cells());
        let is_kept = |case: &Case| match largest {
            None => case.has_usual_symbols(),
            Some(largest) => {
                // Beside a grid, a list of pairs is a route.
                let is_dwarfed = match case.layout {
                    Layout::Bare | Layout::List if case.width() == 2 => largest.width() > 2,
                    Layout::Bare | Layout::List => {
                        case.sample().len() < TINY && case.cells() * 4 <= largest.cells()
                    }
                    _ => false,
                };
                case.is_grid() && !is_dwarfed || case.is_piece_of(largest)
            }
        };
        let mut verdicts = self.cases.iter().map(is_kept).collect::<Vec<_>>().into_iter();
        self.cases.retain(|case| {
            let is_kept = verdicts.next().unwrap_or(true);
            // Nobody takes a program's short lists for its maze.
            self.has_leftovers |= !is_kept && (case.layout != Layout::List || case.width() > 2);
            is_kept
        });
    }

    /// A tutorial shows its maze once for each language. Contest cases keep their numbers.
    fn drop_repeats(&mut self) {
        if let [first, others @ ..] = &self.cases[..]
            && self.cases.iter().any(|case| case.layout == Layout::List)
            && others.iter().all(|other| other.repeats(first))
        {
            self.cases.truncate(1);
        }
    }

    /// Ends that go by name stand above their mazes if any stand above the first, or else below.
    fn add_named_ends(&mut self, source: &'a str) {
        let spans: Vec<_> = self.cases.iter().map(|case| case.span(source)).collect();
        let gap = |number: usize| {
            let start = number.checked_sub(1).map_or(0, |above| spans[above].end);
            source
                .get(start..spans.get(number).map_or(source.len(), |span| span.start))
                .unwrap_or("")
        };
        let are_above = named_ends::find(&[gap(0)]).is_some();
        for (number, case) in self.cases.iter_mut().enumerate() {
            let texts = match spans.len() {
                1 => &[gap(0), gap(1)][..],
                _ => &[gap(number + usize::from(!are_above))],
            };
            case.stated = case.stated.or_else(|| named_ends::find(texts));
            if let Some(stated) = &mut case.stated {
                stated.counts_rooms = case.layout == Layout::WallBits;
            }
        }
    }

    /// Whether bytes that did not decode are cells, or stood for the walls of a grid that has none.
    pub fn lacks_undecoded_cells(&self) -> bool {
        let is_whole = |case: &Case| {
            let is_wall = |cell: &&str| WALLS.contains(cell) || *cell == "1";
            !case.rows.lines.iter().any(|line| line.contains(UNDECODED))
                && (case.layout != Layout::Bare || case.sample().iter().any(is_wall))
        };
        self.cases.is_empty() || !self.cases.iter().all(is_whole)
    }

    pub fn choose(&self, hints: &Hints) -> Result<&Case<'a>, ReadError> {
        const MOST_OFFERED: usize = 20;
        let cases = &self.cases;
        if cases.is_empty() {
            return Err(ReadError::NoMaze);
        }
        if hints.case.is_some() || cases.len() == 1 {
            return Ok(&cases[case_number(cases.len(), hints)?]);
        }
        let offer = |(number, case): (usize, &Case)| Candidate {
            label: Label::Case {
                number: number + 1,
                rows: case.rows.lines.len(),
                cols: case.width(),
            },
            hints: Hints { case: Some(number), ..hints.clone() },
        };
        let mut candidates: Vec<_> =
            cases.iter().enumerate().take(MOST_OFFERED).map(offer).collect();
        let fits = |case: &Case| case.layout == Layout::Bare && case.width() == cases[0].width();
        if !hints.join && cases.iter().all(fits) {
            let hints = Hints { join: true, ..hints.clone() };
            candidates.push(Candidate { label: Label::Plain(phrase!(answer_join)), hints });
        }
        Err(ReadError::from(Doubt {
            question: Question::Cases(cases.len()),
            survey: Survey { cases: cases.len(), ..Survey::default() },
            candidates,
        }))
    }
}

/// The index of the maze that `hints` ask for, of `count`.
pub(super) fn case_number(count: usize, hints: &Hints) -> Result<usize, ReadError> {
    match hints.case.unwrap_or(0) {
        case if case < count => Ok(case),
        case => Err(ReadError::NoSuchCase { number: case.saturating_add(1), count }),
    }
}
