//! Reading only some lines of a text, and finding the lines that are worth offering.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::doubt::{Candidate, Doubt, Label, Question, Topic};
use super::error::{ReadError, offset_in};
use super::hints::{Hints, Survey};
use super::legend::WALLS;

/// The lines of `source` that `hints` ask for. Those above are left blank, to keep the numbering.
pub(super) fn take<'a>(source: &'a str, hints: &Hints) -> Result<Cow<'a, str>, ReadError> {
    let Some(wanted) = &hints.lines else { return Ok(source.into()) };
    let (first, last) = (*wanted.start(), *wanted.end());
    let line = |number: usize| source.lines().nth(number.checked_sub(1)?);
    let Some((top, bottom)) = line(first).zip(line(last)).filter(|_| first <= last) else {
        return Err(ReadError::NoSuchLines { first, last, count: source.lines().count() });
    };
    let span = offset_in(source, top)..offset_in(source, bottom) + bottom.len();
    Ok(("\n".repeat(first - 1) + &source[span] + "\n").into())
}

/// Makes a fault in the layout a question, and offers the likeliest lines if that `leads_on`.
pub(super) fn offer(
    error: ReadError,
    source: &str,
    hints: &Hints,
    leads_on: impl Fn(&Hints) -> bool,
) -> ReadError {
    let candidate = |is_wanted: &dyn Fn(&RangeInclusive<usize>) -> bool| {
        let lines = likeliest(source).filter(|lines| hints.lines.is_none() && is_wanted(lines))?;
        let label = Label::Lines(lines.clone());
        let hints = Hints { lines: Some(lines), case: None, ..hints.clone() };
        leads_on(&hints).then_some(Candidate { label, hints })
    };
    let ask = |question, candidates: Option<Candidate>| Doubt {
        question,
        survey: Survey::default(),
        candidates: Vec::from_iter(candidates),
    };
    match error {
        ReadError::At(place, fault) => {
            ask(Question::Fault(place, fault), candidate(&|lines| !lines.contains(&place.line)))
                .into()
        }
        ReadError::NoMaze => match candidate(&|_| true) {
            None => error,
            candidate => ask(Question::NoMaze, candidate).into(),
        },
        ReadError::Doubt(mut doubt) if doubt.question.topic() == Topic::Roles => {
            // The unknown symbols may be those of a header that was taken for rows.
            let is_part = |lines: &RangeInclusive<usize>| {
                let whole = doubt.survey.lines.as_ref();
                whole.is_some_and(|whole| {
                    lines != whole && whole.contains(lines.start()) && whole.contains(lines.end())
                })
            };
            let candidate = candidate(&is_part);
            doubt.candidates.splice(..0, candidate);
            ReadError::Doubt(doubt)
        }
        error => error,
    }
}

/// The lines of the largest block of like rows, unless a second is nearly as large.
fn likeliest(source: &str) -> Option<RangeInclusive<usize>> {
    let lines: Vec<&str> = source.lines().collect();
    let (mut best, mut runner_up, mut next) = ((0, 0..=0), 0, 1);
    for block in lines.chunk_by(|above, below| are_alike(above, below)) {
        // Headers are made of other digits than grids are.
        let cells = block
            .iter()
            .flat_map(|line| line.bytes())
            .filter(|byte| !b" ,-23456789".contains(byte));
        let size = cells.count() * usize::from(block.len() > 1);
        runner_up = runner_up.max(size.min(best.0));
        if size > best.0 {
            best = (size, next..=next + block.len() - 1);
        }
        next += block.len();
    }
    (best.0 > runner_up * 2).then_some(best.1)
}

fn are_alike(one: &str, other: &str) -> bool {
    let fields = |line: &str| line.split([' ', '\t', ',', ';']).filter(|f| !f.is_empty()).count();
    let wall = |line: &str| WALLS.into_iter().find(|wall| line.trim_ascii().starts_with(wall));
    let shares_symbol = one.chars().take(200).any(|symbol| symbol != ' ' && other.contains(symbol));
    let width = |line: &str| line.chars().count();
    let has_blank_floor = [one, other].iter().any(|line| line.trim_ascii().contains(' '));
    shares_symbol
        && (width(one) == width(other)
            || width(one.trim_ascii()) == width(other.trim_ascii())
            || fields(one) >= 3 && fields(one) == fields(other)
            || has_blank_floor && wall(one).is_some() && wall(one) == wall(other))
}
