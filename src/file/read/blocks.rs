//! Finds the grids among the lines of a text, with the sizes and ends stated around them.

use super::dialect::{detect, strip_rulers};
use super::ends::Stated;
use super::error::{Candidate, Doubt, Place, ReadError, Topic};
use super::hints::{Hints, Survey};
use super::lines::{Kind, Line, classify};
use super::sheet::Rows;
use super::split::Split;
use super::text::{Case, Layout};
use super::thin;
use crate::maze::Size;
use crate::progress::Progress;

/// Every maze in `source`.
pub(super) fn find<'a>(
    source: &'a str,
    hints: &Hints,
    progress: &Progress,
) -> Result<Vec<Case<'a>>, ReadError> {
    let page = Page { source, lines: classify(source, hints)?, hints };
    let (mut cases, mut at) = (Vec::new(), 0);
    let mut follows_caption = false;
    while let Some(line) = page.lines.get(at) {
        progress.check()?;
        follows_caption |= line.kind == Kind::Caption;
        if matches!(line.kind, Kind::Blank | Kind::Caption) {
            at += 1;
        } else if let Some(found) = page.case_at(at) {
            cases.push(found.case);
            (at, follows_caption) = (found.next, false);
        } else if cases.is_empty() && page.is_count(at) {
            at += 1;
        } else if cases.is_empty() || page.kind(page.skip_numbers(at)) == Some(Kind::Row) {
            return Err(page.misfit(at));
        } else {
            // After the last grid: the zeros that end a contest's input, or its sample output.
            let is_closing = line.numbers().iter().all(|&number| number == 0);
            if !(is_closing || follows_caption || hints.no_ends) {
                return Err(page.stray_numbers(line));
            }
            at = if is_closing { at + 1 } else { page.skip_numbers(at) };
        }
    }
    if let [Case { stated: stated @ None, .. }] = &mut cases[..] {
        let captions = page.lines.iter().filter(|line| line.kind == Kind::Caption);
        *stated = Stated::named(captions.map(|line| line.text));
    }
    Ok(cases)
}

struct Page<'a, 'h> {
    source: &'a str,
    lines: Vec<Line<'a>>,
    hints: &'h Hints,
}

struct Found<'a> {
    case: Case<'a>,
    /// The line after it.
    next: usize,
}

/// One way to read a size line.
#[derive(Clone, Copy)]
struct Heading<'a> {
    rows: usize,
    cols: usize,
    stated: Option<Stated<'a>>,
    /// The line after it.
    next: usize,
}

impl<'a> Page<'a, '_> {
    fn kind(&self, at: usize) -> Option<Kind> {
        self.lines.get(at).map(|line| line.kind)
    }

    fn numbers(&self, at: usize) -> Vec<usize> {
        self.lines.get(at).map(Line::numbers).unwrap_or_default()
    }

    fn skip(&self, from: usize, kinds: &[Kind]) -> usize {
        (from..).find(|&at| self.kind(at).is_none_or(|kind| !kinds.contains(&kind))).unwrap_or(from)
    }

    fn skip_blanks(&self, from: usize) -> usize {
        self.skip(from, &[Kind::Blank])
    }

    fn skip_numbers(&self, from: usize) -> usize {
        self.skip(from, &[Kind::Blank, Kind::Numbers])
    }

    fn case_at(&self, at: usize) -> Option<Found<'a>> {
        let mut found = self.thin(at).or_else(|| self.sized(at)).or_else(|| self.bare(at))?;
        let after = self.skip_blanks(found.next);
        if found.case.stated.is_none()
            && let Some((stated, next)) = self.ends_at(after)
            && self.sized(after).is_none()
        {
            (found.case.stated, found.next) = (Some(stated), next);
        }
        Some(found)
    }

    /// Whether the line gives the number of mazes that follow.
    fn is_count(&self, at: usize) -> bool {
        self.numbers(at).len() == 1 && self.sized(self.skip_blanks(at + 1)).is_some()
    }

    /// Four numbers, on one line or two, and the line after them.
    fn ends_at(&self, at: usize) -> Option<(Stated<'a>, usize)> {
        let (mut numbers, mut last) = (self.numbers(at), at);
        if numbers.len() == 2 {
            last = self.skip_blanks(at + 1);
            numbers.extend(self.numbers(last));
        }
        Some((Stated::new(numbers.try_into().ok()?, self.lines[at].text), last + 1))
    }

    fn thin(&self, at: usize) -> Option<Found<'a>> {
        let size = self.numbers(at);
        let top = if size.len() == 2 { self.skip_blanks(at + 1) } else { at };
        let lines = thin::drawing(&self.lines[top..])?;
        let fits =
            size.is_empty() || size.contains(&lines.len()) || size.contains(&(lines.len() / 2));
        let next = top + lines.len();
        let rows = Rows { lines, split: Split::Packed, pads: true };
        fits.then(|| Found { case: Case::new(rows, Layout::ThinWalls), next })
    }

    /// The ways to read line `at` as a size, the likeliest first.
    fn headings(&self, at: usize) -> Vec<Heading<'a>> {
        let numbers = self.numbers(at);
        let heading = |rows, cols, ends: &[usize]| {
            let stated = ends.try_into().ok().map(|ends| Stated::new(ends, self.lines[at].text));
            Heading { rows, cols, stated, next: at + 1 }
        };
        let plain = match (&numbers[..], &self.numbers(at + 1)[..]) {
            (&[rows], &[cols]) => {
                vec![heading(rows, rows, &[]), Heading { next: at + 2, ..heading(rows, cols, &[]) }]
            }
            ([side] | [side, _, _, _, _], _) => vec![heading(*side, *side, &numbers[1..])],
            ([rows, cols, rest @ ..], _) if rest.len() != 2 => vec![heading(*rows, *cols, rest)],
            _ => Vec::new(),
        };
        let mut headings = Vec::new();
        for heading in plain {
            let ends = self.ends_at(self.skip_blanks(heading.next));
            headings.push(heading);
            if let (None, Some((stated, next))) = (heading.stated, ends) {
                // Four 0s and 1s are likelier the first row of a matrix.
                let is_binary = stated.ends.iter().all(|pos| pos.row.max(pos.col) <= 1);
                let place = headings.len() - usize::from(!is_binary);
                headings.insert(place, Heading { stated: Some(stated), next, ..heading });
            }
        }
        let turned = |one: &Heading<'a>| Heading { rows: one.cols, cols: one.rows, ..*one };
        headings.extend(headings.iter().map(turned).collect::<Vec<_>>());
        headings
    }

    /// A size line and the rows that fit it.
    fn sized(&self, at: usize) -> Option<Found<'a>> {
        let line = self.lines.get(at)?;
        if line.text.contains([',', ';']) && self.is_like_row(at, at + 1) {
            return None;
        }
        let mut fitting = self.headings(at).into_iter().filter_map(|heading| self.fit(heading));
        fitting.find(|found| !self.goes_on(found))
    }

    fn fit(&self, heading: Heading<'a>) -> Option<Found<'a>> {
        let Heading { rows: height, cols, stated, next: top } = heading;
        Size::new(height, cols).ok()?;
        let starts = [(self.skip_blanks(top), true), (top, true), (top, false)];
        starts.into_iter().find_map(|(top, keeps_blanks)| {
            let lines = self.lines.iter().enumerate().skip(top);
            let lines = lines.take_while(|(_, line)| line.kind != Kind::Caption);
            let lines = lines.filter(|(_, line)| keeps_blanks || line.kind != Kind::Blank);
            let (indices, lines): (Vec<usize>, Vec<&Line>) = lines.take(height).unzip();
            let next = indices.get(height - 1)? + 1;
            let rows = detect(lines.iter().map(|line| line.text).collect(), Some(cols), self.hints);
            let is_row = |(line, text): (&&Line, &&str)| match line.kind {
                Kind::Blank => rows.pads,
                Kind::Numbers => rows.split.count(text) == cols,
                _ => true,
            };
            let fits = lines.iter().zip(&rows.lines).all(is_row)
                && lines.iter().any(|line| line.kind != Kind::Blank)
                && if rows.pads { rows.width() <= cols } else { rows.width() == cols };
            let case = Case { cols: Some(cols), stated, ..Case::new(rows, Layout::Sized) };
            fits.then_some(Found { case, next })
        })
    }

    /// Whether a further row follows the ones that a size line asked for.
    fn goes_on(&self, Found { case, next }: &Found) -> bool {
        let Some(line) = self.lines.get(*next) else { return false };
        let is_row = || {
            let numbers = line.numbers();
            Some(case.rows.split.count(line.text.trim_ascii())) == case.cols
                && (numbers.len() != 4 || case.stated.is_some())
                && !self.headings(*next).into_iter().any(|heading| self.fit(heading).is_some())
        };
        line.kind == Kind::Row || line.kind == Kind::Numbers && is_row()
    }

    /// Whether the numbers on line `at` could be a row of the grid that line `other` is in.
    fn is_like_row(&self, at: usize, other: usize) -> bool {
        let Some(other) = self.lines.get(other).filter(|line| line.kind != Kind::Caption) else {
            return false;
        };
        let text = self.lines[at].text;
        let rows = detect(vec![text, other.text], None, self.hints);
        let numbers = self.numbers(at);
        let is_packed = matches!(rows.split, Split::Packed | Split::Wide);
        if is_packed && other.numbers().len() > 1 {
            return false;
        }
        let is_filled_out = text.trim_ascii_end().ends_with([',', ';']) && other.kind == Kind::Row;
        (if is_packed { numbers.len() == 1 } else { numbers.iter().all(|&number| number < 10) })
            && (rows.pads && !is_packed && !is_filled_out
                || rows.split.count(rows.lines[0]) == rows.split.count(rows.lines[1]))
    }

    /// Rows with no size line.
    fn bare(&self, at: usize) -> Option<Found<'a>> {
        let is_row =
            self.kind(at) == Some(Kind::Row) || self.is_like_row(at, self.skip_blanks(at + 1));
        let ends_above = self.ends_at(at).and_then(|(stated, next)| {
            let top = self.skip_blanks(next);
            let is_apart = self.kind(top) == Some(Kind::Row) && !self.is_like_row(next - 1, top);
            // Two lines of two numbers may begin with a size, unless that has a 0.
            (is_apart && (next == at + 1 || self.is_first_row(at))).then_some((Some(stated), top))
        });
        let opens_text = || at == self.skip(0, &[Kind::Blank, Kind::Caption]);
        let (stated, top) = match ends_above {
            Some(ends_above) => ends_above,
            None if is_row || opens_text() && self.is_first_row(at) => (None, at),
            None => return None,
        };
        let mut pieces: Vec<_> = std::iter::once(top..self.end_of_rows(top)).collect();
        while let Some(last) = pieces.last()
            && let top = self.skip_blanks(last.end)
            && top > last.end
            && self.is_row_after(top, last.end - 1)
            && let piece = (top..self.end_of_rows(top))
            && self.belong_together(&self.lines[last.clone()], &self.lines[piece.clone()])
        {
            pieces.push(piece);
        }
        let next = pieces.last()?.end;
        let texts = |keeps_blanks: bool| {
            let lines = self.lines[top..next].iter();
            let lines = lines.filter(|line| keeps_blanks || line.kind != Kind::Blank);
            let mut texts = lines.map(|line| line.text).collect();
            strip_rulers(&mut texts);
            texts
        };
        let is_double_spaced = pieces.len() > 2 && pieces.iter().all(|piece| piece.len() == 1);
        let mut rows = detect(texts(false), None, self.hints);
        if rows.pads && pieces.len() > 1 && !is_double_spaced {
            rows = detect(texts(true), None, self.hints);
        }
        Some(Found { case: Case { stated, ..Case::new(rows, Layout::Bare) }, next })
    }

    /// Whether the numbers that open a text are a row, though unlike the line below.
    fn is_first_row(&self, at: usize) -> bool {
        let numbers = self.numbers(at);
        let is_alone = self.kind(self.skip_blanks(at + 1)).is_none();
        let is_ruler =
            numbers.len() >= 5 && numbers.windows(2).all(|two| two[1].wrapping_sub(two[0]) == 1);
        let is_no_size = numbers.iter().take(2).any(|&number| number == 0);
        is_ruler || is_no_size || is_alone && numbers.iter().all(|&number| number <= 1)
    }

    fn is_row_after(&self, at: usize, above: usize) -> bool {
        match self.kind(at) {
            Some(Kind::Row) => true,
            Some(Kind::Numbers) => {
                // A short row of a matrix is a damaged row, not a line of coordinates.
                let is_digits = |at: usize| !self.lines[at].text.contains(['#', '.', '*']);
                let is_binary = !self.lines[at].text.contains(|digit| matches!(digit, '2'..='9'));
                self.is_like_row(at, above) || is_binary && is_digits(above)
            }
            _ => false,
        }
    }

    fn end_of_rows(&self, top: usize) -> usize {
        (top + 1..).find(|&at| !self.is_row_after(at, at - 1)).unwrap_or(top + 1)
    }

    /// Whether two runs of rows with blank lines between them are one maze.
    fn belong_together(&self, above: &[Line], below: &[Line]) -> bool {
        let (Some(last), Some(first)) = (above.last(), below.first()) else { return false };
        let rows =
            detect(above.iter().chain(below).map(|line| line.text).collect(), None, self.hints);
        let is_solid = |line: &Line| !line.text.trim_ascii().contains(' ') && line.text.len() > 2;
        let markers = |lines: &[Line]| {
            let letters = lines.iter().flat_map(|line| line.text.matches(char::is_alphabetic));
            letters.take(2).count()
        };
        let is_one_each = [above.len(), below.len()] == [1, 1];
        self.hints.join
            || if rows.pads {
                !(is_solid(last) && is_solid(first)) && markers(above).min(markers(below)) < 2
            } else {
                is_one_each || [markers(above), markers(below)] == [1, 1]
            }
    }

    /// The error for numbers that look like a size, when no rows fit it.
    fn misfit(&self, at: usize) -> ReadError {
        let fault = |cause| ReadError::at(self.source, self.lines[at].text.trim_ascii(), cause);
        let is_count = self.numbers(at).len() == 1 && self.numbers(at + 1).len() == 2;
        if is_count && self.ends_at(at + 1).is_none() && self.kind(at + 2) != Some(Kind::Caption) {
            return self.misfit(at + 1);
        }
        let headings = self.headings(at);
        let Some(&Heading { rows, cols, next, .. }) = headings.first() else {
            return fault("these numbers are neither a size nor the ends of a grid".to_owned());
        };
        if let Err(error) = Size::new(rows, cols) {
            return fault(error.to_string());
        }
        let top = self.skip_blanks(next);
        let found = match self.kind(top) {
            None | Some(Kind::Caption) => "no grid follows".to_owned(),
            _ => {
                let lines = self.lines[top..self.end_of_rows(top)].iter().map(|line| line.text);
                let grid = detect(lines.collect(), None, self.hints);
                format!("the grid below is {} by {}", grid.lines.len(), grid.width())
            }
        };
        fault(format!("the size line says {rows} by {cols}, but {found}"))
    }

    fn stray_numbers(&self, line: &Line) -> ReadError {
        let place = Place::of(self.source, line.text.trim_ascii());
        let hints = Hints { no_ends: true, ..self.hints.clone() };
        ReadError::from(Doubt {
            question: format!("{place}: the numbers after the grid are not one start and one goal"),
            topic: Topic::Ends,
            survey: Survey::default(),
            candidates: vec![Candidate { label: "Leave the numbers out".to_owned(), hints }],
        })
    }
}
