//! The pipeline for text: layout, then legend, then ends.

use super::cases::{self, Case, Layout};
use super::description::{Description, Note};
use super::doubt::{Doubt, Question, Topic};
use super::error::ReadError;
use super::hints::{Base, Hints, Role, Survey, Symbol};
use super::legend::{Context, Legend, candidate};
use super::sheet::Sheet;
use super::{Reading, ends, excerpt, tables, thin};
use crate::maze::Maze;
use crate::progress::Progress;

/// What the decoder puts for bytes that are not UTF-8.
pub(super) const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// Reads the maze in `source`. If that fails, it offers the lines that look like one.
pub(super) fn read(source: &str, hints: &Hints, progress: &Progress) -> Result<Reading, ReadError> {
    let error = match read_lines(source, hints, progress) {
        Ok(reading) => return Ok(reading),
        Err(error) => error,
    };
    let leads_on = |hints: &Hints| match read_lines(source, hints, progress) {
        Err(ReadError::Doubt(doubt)) => {
            let mut unknown = doubt.survey.symbols.iter().filter(|symbol| symbol.role.is_none());
            let is_plain = |symbol: &Symbol| symbol.text.chars().all(|c| c.is_ascii_alphanumeric());
            doubt.question.topic() != Topic::Lines
                && unknown.clone().count() <= 4
                && unknown.all(is_plain)
        }
        other => other.is_ok(),
    };
    Err(excerpt::offer(error, source, hints, leads_on))
}

fn read_lines(source: &str, hints: &Hints, progress: &Progress) -> Result<Reading, ReadError> {
    let source = &*excerpt::take(source, hints)?;
    let found = cases::find(source, hints, progress);
    if let Some(at) = source.find(UNDECODED)
        && found.as_ref().is_ok_and(|found| found.lacks_undecoded_cells())
    {
        return Err(ReadError::NotUtf8(super::Place::of(source, &source[at..])));
    }
    let found = found?;
    let case = found.choose(hints)?;
    let sheet = cut(source, case, hints, progress)?;
    let context = Context {
        has_size_line: case.layout == Layout::Sized,
        is_moving_ai: case.layout == Layout::MovingAi,
        stated: case.stated.filter(|_| !hints.no_ends),
    };
    let legend = Legend::new(&sheet, context, hints);
    let mut survey = Survey {
        symbols: legend.symbols(),
        cases: found.cases.len(),
        base: context.stated.map(|_| hints.base.unwrap_or(Base::Zero)),
        lines: Some(case.lines(source)),
        has_thin_walls: case.layout == Layout::ThinWalls,
        has_guess: legend.has_guess || found.has_leftovers || case.layout.is_a_guess(),
        ..Survey::default()
    };
    context.stated.map_or(Ok(()), |stated| stated.check_readable(source, &survey, hints))?;
    let mut candidates =
        if case.layout.is_a_guess() { Vec::new() } else { tables::answers(&case.rows, hints) };
    let Some(cells) = legend.cells() else {
        let mut doubt = legend.doubt(source, survey, hints);
        doubt.candidates.splice(..0, candidates);
        return Err(doubt.into());
    };
    if !candidates.is_empty() && legend.has(Role::Cost) && !legend.has(Role::Wall) {
        let roles: Vec<_> =
            survey.symbols.iter().filter_map(|it| Some((&*it.text, it.role?))).collect();
        candidates.push(candidate(&roles, hints));
        return Err(Doubt { question: Question::CostsOrBits, survey, candidates }.into());
    }
    let mut maze = Maze::from_rows(sheet.size, |row, slots| {
        for (slot, &index) in slots.iter_mut().zip(sheet.row(row)) {
            *slot = cells[usize::from(index)];
        }
    });
    let mut notes = vec![case.layout.legend().map_or_else(|| legend.note(), Note::Plain)];
    if case.rows.has_empty_edge() {
        survey.has_guess = true;
        notes.push(Note::Plain(phrase!(reading_note.empty_edge)));
    }
    if let Some(stated) = context.stated {
        let convention = stated.mark(&mut maze, source, &survey, hints)?;
        (survey.base, survey.axes) = (Some(convention.base), Some(convention.axes));
        survey.has_guess |= convention.base != hints.base.unwrap_or(Base::Zero);
        notes.push(Note::StatedEnds(convention.base, convention.axes));
    } else if !context.is_moving_ai && !ends::has_any(&maze) {
        let guess = ends::guess(&mut maze, hints);
        survey.has_guess |= guess.is_some();
        notes.push(Note::Plain(guess.unwrap_or(phrase!(reading_ends.none))));
    }
    if let (Some(case), count @ 2..) = (hints.case, found.cases.len()) {
        notes.push(Note::Case { number: case + 1, count });
    }
    notes.extend(survey.lines.clone().filter(|_| found.has_leftovers).map(Note::OnlyLines));
    let description = Description { form: case.form(), notes };
    Ok(Reading { maze, is_native: false, description, survey })
}

fn cut<'a>(
    source: &str,
    case: &Case<'a>,
    hints: &Hints,
    progress: &Progress,
) -> Result<Sheet<'a>, ReadError> {
    match case.layout {
        Layout::ThinWalls => thin::cut(source, &case.rows.lines, progress),
        Layout::WallBits | Layout::Distances => tables::cut(&case.rows, hints),
        Layout::Bare | Layout::Sized | Layout::List | Layout::MovingAi => {
            Sheet::cut(source, &case.rows, case.width(), progress)
        }
    }
}
