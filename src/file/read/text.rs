//! The pipeline for text: layout, then legend, then ends.

use super::ends::{self, Stated};
use super::error::{Candidate, Doubt, ReadError, Topic};
use super::hints::{Base, Hints, Survey};
use super::legend::{Context, Legend};
use super::sheet::{Rows, Sheet};
use super::{Reading, blocks, literal, moving_ai, thin};
use crate::maze::Maze;
use crate::progress::Progress;

/// How a text sets out a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Bare,
    /// Under a size line.
    Sized,
    List,
    ThinWalls,
    MovingAi,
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

    fn width(&self) -> usize {
        self.cols.unwrap_or_else(|| self.rows.width())
    }

    fn label(&self) -> String {
        match self.layout {
            Layout::Bare => self.rows.split.label().to_owned(),
            Layout::Sized => format!("{} with a size line", self.rows.split.label()),
            Layout::List => "Nested list".to_owned(),
            Layout::ThinWalls => "Thin walls, so a room is 2 steps".to_owned(),
            Layout::MovingAi => "Moving AI map".to_owned(),
        }
    }
}

pub(super) fn read(source: &str, hints: &Hints, progress: &Progress) -> Result<Reading, ReadError> {
    let mut cases = Vec::from_iter(moving_ai::find(source)?);
    if cases.is_empty() {
        cases = literal::find(source, hints, progress)?;
    }
    if cases.is_empty() {
        cases = blocks::find(source, hints, progress)?;
    }
    let case = choose(&cases, hints)?;
    let sheet = match case.layout {
        Layout::ThinWalls => thin::cut(source, &case.rows.lines, progress)?,
        _ => Sheet::cut(source, &case.rows, case.width(), progress)?,
    };
    let context = Context {
        has_size_line: case.layout == Layout::Sized,
        is_moving_ai: case.layout == Layout::MovingAi,
        stated: case.stated.filter(|_| !hints.no_ends),
    };
    let legend = Legend::new(&sheet, context, hints);
    let mut survey = Survey {
        leaves_out: false,
        symbols: legend.symbols(),
        cases: cases.len(),
        base: context.stated.map(|_| hints.base.unwrap_or(Base::Zero)),
        is_picture: false,
    };
    let Some(cells) = legend.cells() else {
        return Err(legend.doubt(source, survey, hints).into());
    };
    let mut maze = Maze::from_rows(sheet.size, |row, slots| {
        for (slot, &index) in slots.iter_mut().zip(sheet.row(row)) {
            *slot = cells[usize::from(index)];
        }
    });
    let mut clauses = vec![legend.description()];
    if let Some(stated) = context.stated {
        let base = stated.mark(&mut maze, source, &survey, hints).map_err(ReadError::Doubt)?;
        survey.base = Some(base);
        clauses.push(format!("ends as stated, counted from {}", base as usize));
    } else if !context.is_moving_ai {
        clauses.extend(ends::guess(&mut maze, hints).map(str::to_owned));
    }
    if let (Some(case), count @ 2..) = (hints.case, cases.len()) {
        clauses.push(format!("maze {} of {count}", case + 1));
    }
    let description = format!("{}: {}", case.label(), clauses.join("; "));
    Ok(Reading { maze, is_native: false, description, survey })
}

fn choose<'c, 'a>(cases: &'c [Case<'a>], hints: &Hints) -> Result<&'c Case<'a>, ReadError> {
    const MOST_OFFERED: usize = 20;
    if cases.is_empty() {
        return Err(ReadError::Unreadable("the text holds no maze".to_owned()));
    }
    if hints.case.is_some() || cases.len() == 1 {
        return Ok(&cases[case_number(cases.len(), hints)?]);
    }
    let offer = |(number, case): (usize, &Case)| Candidate {
        label: format!("Maze {}: {} × {}", number + 1, case.rows.lines.len(), case.width()),
        hints: Hints { case: Some(number), ..hints.clone() },
    };
    let mut candidates: Vec<_> = cases.iter().enumerate().take(MOST_OFFERED).map(offer).collect();
    let could_join = |case: &Case| case.layout == Layout::Bare && case.width() == cases[0].width();
    if !hints.join && cases.iter().all(could_join) {
        let hints = Hints { join: true, ..hints.clone() };
        candidates.push(Candidate { label: "All of it as one maze".to_owned(), hints });
    }
    Err(ReadError::from(Doubt {
        question: format!("the text holds {} mazes", cases.len()),
        topic: Topic::Case,
        survey: Survey { cases: cases.len(), ..Survey::default() },
        candidates,
    }))
}

/// The index of the maze that `hints` ask for, of `count`.
pub(super) fn case_number(count: usize, hints: &Hints) -> Result<usize, ReadError> {
    match hints.case.unwrap_or(0) {
        case if case < count => Ok(case),
        case => Err(ReadError::Unreadable(format!(
            "there is no maze {}: the file holds {count}",
            case.saturating_add(1)
        ))),
    }
}
