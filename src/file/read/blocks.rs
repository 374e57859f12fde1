//! Finds the grids among the lines of a text, with the sizes and ends stated around them.

use super::cases::{self, Case, Layout};
use super::dialect::{detect, strip_rulers};
use super::doubt::{Candidate, Doubt, Label, Question};
use super::error::{Fault, Place, ReadError, offset_in};
use super::hints::{Axes, Base, Hints, Survey};
use super::lines::{Kind, Line, classify};
use super::sheet::Rows;
use super::split::Split;
use super::stated::Stated;
use super::{tables, thin};
use crate::maze::Size;
use crate::progress::Progress;

/// Every maze in `source`, outside the spans that `lists` have taken.
pub(super) fn find<'a>(
    source: &'a str,
    lists: &[Case],
    hints: &Hints,
    progress: &Progress,
) -> Result<cases::Found<'a>, ReadError> {
    let mut page = Page { source, lines: classify(source, hints)?, hints };
    // In a program that has its maze, other numbers are no header and no ends.
    let is_code = lists.iter().any(|list| list.width() > 2 && list.is_grid());
    for span in lists.iter().map(|list| list.span(source)) {
        let first =
            page.lines.partition_point(|l| offset_in(source, l.text) + l.text.len() < span.start);
        let lines = page.lines[first..].iter_mut();
        let within = lines.take_while(|line| offset_in(source, line.text) < span.end);
        within.for_each(|line| *line = Line { text: &line.text[..0], kind: Kind::Caption });
    }
    if let Some(case) = page.picked().or_else(|| page.small_table()).filter(|_| lists.is_empty()) {
        return Ok(cases::Found { cases: vec![case], has_leftovers: false });
    }
    let (mut found, mut at) = (cases::Found { cases: Vec::new(), has_leftovers: false }, 0);
    // The first line of numbers that nothing has explained, and whether it is right below a grid.
    let (mut loose, mut is_below_grid, mut first_loose) = (None, false, None);
    while at <= page.lines.len() {
        progress.check()?;
        let (kind, case) = (page.kind(at), page.case_at(at));
        let is_break = case.is_some() || matches!(kind, None | Some(Kind::Caption));
        if let Some(loose) = loose.take_if(|_| is_break).filter(|_| !is_code) {
            if case.as_ref().is_some_and(|below| below.is_headed(&found.cases)) {
                return Err(page.misfit(loose));
            } else if is_below_grid && !hints.no_ends {
                return Err(page.stray_numbers(&page.lines[loose]));
            }
            first_loose.get_or_insert(loose);
        }
        if let Some(case) = case {
            page.check_top(at, &case)?;
            (at, is_below_grid) =
                (case.next, case.case.layout == Layout::Sized || case.case.is_grid());
            found.cases.push(case.case);
            continue;
        }
        // A contest's input may begin with the number of mazes, and end with zeros.
        let is_usual = match found.cases.is_empty() {
            true => page.is_count(at),
            false => page.numbers(at).iter().all(|&number| number == 0),
        };
        loose = loose.or((kind == Some(Kind::Numbers) && !is_usual).then_some(at));
        is_below_grid &= !is_break;
        at += 1;
    }
    match first_loose {
        Some(at) if found.cases.is_empty() && lists.is_empty() => Err(page.misfit(at)),
        _ => Ok(cases::Found { has_leftovers: first_loose.is_some(), ..found }),
    }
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

impl Found<'_> {
    /// Whether numbers right above it must be its header, and not a part of some tutorial.
    fn is_headed(&self, earlier: &[Case]) -> bool {
        self.case.is_grid() || earlier.is_empty() && self.case.has_usual_symbols()
    }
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

    fn case_at(&self, at: usize) -> Option<Found<'a>> {
        let mut found = match self.kind(at)? {
            Kind::Blank => None,
            Kind::Caption => self.self_evident(at),
            Kind::Numbers | Kind::Row => {
                self.self_evident(at).or_else(|| self.sized(at)).or_else(|| self.bare(at))
            }
        }?;
        let after = self.skip_blanks(found.next);
        if found.case.stated.is_none()
            && let Some((stated, next)) = self.ends_at(after)
            && self.sized(after).is_none()
        {
            (found.case.stated, found.next) = (Some(stated), next);
        }
        let is_hex =
            found.case.layout == Layout::WallBits && found.case.rows.split == Split::Packed;
        if let Some(stated) = found.case.stated.as_mut().filter(|_| is_hex) {
            // Programs that write a hex digit for each room give the ends as x, y.
            (stated.base, stated.axes) = (Some(Base::Zero), Some(Axes::ColumnFirst));
        }
        Some(found)
    }

    /// The lines that a hint picks, if they can all be rows.
    fn picked(&self) -> Option<Case<'a>> {
        let top = self.hints.lines.as_ref()?.start() - 1;
        if self.self_evident(self.skip_blanks(top)).is_some() {
            return None;
        }
        let rows =
            detect(self.lines[top..].iter().map(|line| line.text).collect(), None, self.hints);
        let width = rows.width();
        let is_even = rows.lines.iter().all(|line| rows.split.count(line) == width);
        ((is_even || rows.pads) && self.sized(top).is_none()).then(|| Case::new(rows, Layout::Bare))
    }

    /// All the numbers of the text, if they could be wall bits. Each line alone looks like a size.
    fn small_table(&self) -> Option<Case<'a>> {
        let lines =
            self.lines.iter().filter(|line| !matches!(line.kind, Kind::Blank | Kind::Caption));
        lines.clone().all(|line| line.kind == Kind::Numbers).then_some(())?;
        lines.clone().skip(1).flat_map(Line::numbers).find(|&number| number > 1)?;
        let rows = detect(lines.map(|line| line.text).collect(), None, self.hints);
        let is_unsure = tables::layout(&rows).is_none()
            && !tables::answers(&rows, &Hints::default()).is_empty();
        is_unsure.then(|| Case::new(rows, Layout::Bare))
    }

    /// In a spreadsheet, an empty row below a title may be floor or just a gap.
    fn check_top(&self, at: usize, found: &Found) -> Result<(), ReadError> {
        let is_empty = |line: &&Line| line.text.trim_matches([',', ';', '\t', ' ']).is_empty();
        let empty = self.lines[at..found.next].iter().take_while(is_empty).count();
        let is_title =
            |line: &Line| line.kind == Kind::Caption && line.text.ends_with([',', ';', '\t']);
        if empty == 0 || !self.lines[..at].last().is_some_and(is_title) {
            return Ok(());
        }
        let answers = [(phrase!(answer_gap), at + empty), (phrase!(answer_floor), at)];
        let answer = |(label, top): (_, usize)| Candidate {
            label: Label::Plain(label),
            hints: Hints { lines: Some(top + 1..=found.next), ..self.hints.clone() },
        };
        Err(ReadError::from(Doubt {
            question: Question::EmptyRow { line: at + 1 },
            survey: Survey::default(),
            candidates: answers.map(answer).into(),
        }))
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
        Some((Stated::of_numbers(numbers.try_into().ok()?, self.lines[at].text), last + 1))
    }

    /// A drawing or a table that shows what it is, perhaps under its size.
    fn self_evident(&self, at: usize) -> Option<Found<'a>> {
        let find = |top: usize| {
            let drawing = thin::drawing(&self.lines[top..]).map(|lines| {
                Case::new(Rows { lines, split: Split::Packed, pads: true }, Layout::ThinWalls)
            });
            let case = drawing.or_else(|| self.table(top))?;
            Some(Found { next: top + case.rows.lines.len(), case })
        };
        let size = self.numbers(at);
        let fits = |found: &Found| {
            let lines = found.case.rows.lines.len();
            [lines, lines / 2, lines - 1].iter().any(|rows| size.contains(rows))
        };
        let below = || (1..=2).contains(&size.len()).then(|| find(self.skip_blanks(at + 1)))?;
        find(at).or_else(|| below().filter(fits))
    }

    fn table(&self, top: usize) -> Option<Case<'a>> {
        let texts = self.lines[top..].iter().map(|line| line.text.trim_ascii());
        let first = texts.clone().next()?;
        let head = &first[..first.floor_char_boundary(16)];
        let split = if head.contains([' ', '\t', ',']) { Split::List } else { Split::Packed };
        let opening: Vec<&str> = texts.clone().take(2).collect();
        // A table that is tried from its top line is not tried again from each line below.
        let above = top.checked_sub(1).map(|above| [self.lines[above].text.trim_ascii(), first]);
        if !tables::could_begin(&opening, split)
            || above.is_some_and(|two| tables::could_begin(&two, split))
        {
            return None;
        }
        let lines = texts.take_while(|text| split.count(text) == split.count(first)).collect();
        let rows = Rows { lines, split, pads: false };
        tables::layout(&rows).map(|layout| Case::new(rows, layout))
    }

    /// The ways to read line `at` as a size, the likeliest first.
    fn headings(&self, at: usize) -> Vec<Heading<'a>> {
        let numbers = self.numbers(at);
        let heading = |rows, cols, ends: &[usize]| {
            let stated =
                ends.try_into().ok().map(|ends| Stated::of_numbers(ends, self.lines[at].text));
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
                let place = headings.len() - usize::from(!stated.is_binary());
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
        // A spreadsheet fills out a short line with separators.
        if line.text.contains([',', ';'])
            && !line.text.ends_with([',', ';'])
            && self.is_like_row(at, at + 1)
        {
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
            // Short rows are padded, but not past the end of a solid top wall.
            let has_lid = rows.lines[0].len() > 4
                && rows.split == Split::Packed
                && rows.lines[0].matches(' ').count() <= 1;
            let fits = lines.iter().zip(&rows.lines).all(is_row)
                && lines.iter().any(|line| line.kind != Kind::Blank)
                && if rows.pads && !has_lid { rows.width() <= cols } else { rows.width() == cols };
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
        self.kind(at).filter(|&kind| kind != Kind::Caption)?;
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
        // A program that writes every empty cell would have written those of an empty row too.
        let is_written_out = || {
            let width = rows.width();
            matches!(rows.split, Split::Delimited(_))
                && rows.lines.iter().all(|line| rows.split.count(line) == width)
        };
        if pieces.len() > 1 && !is_double_spaced && !is_written_out() {
            let with_blanks = detect(texts(true), None, self.hints);
            rows =
                if with_blanks.pads && (rows.pads || self.hints.join) { with_blanks } else { rows };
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
        let is_sheet = matches!(rows.split, Split::Delimited(_));
        let is_solid =
            |line: &Line| !is_sheet && !line.text.trim_ascii().contains(' ') && line.text.len() > 2;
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
        let unknown = || fault(Fault::UnknownNumbers);
        let is_count = self.numbers(at).len() == 1 && self.numbers(at + 1).len() == 2;
        if is_count && self.ends_at(at + 1).is_none() && self.kind(at + 2) != Some(Kind::Caption) {
            return self.misfit(at + 1);
        }
        let headings = self.headings(at);
        let Some(&Heading { rows, cols, next, .. }) = headings.first() else {
            return unknown();
        };
        let top = self.skip_blanks(next);
        let is_header =
            |at: usize| self.kind(at) == Some(Kind::Numbers) && !self.is_like_row(at, at + 1);
        let numbers = self.numbers(at);
        if is_header(top) || numbers.len() == 1 && rows > Size::MAX_SIDE || rows.min(cols) == 0 {
            return unknown();
        }
        if let Err(error) = Size::new(rows, cols) {
            return fault(Fault::Size(error));
        }
        if matches!(self.kind(top), None | Some(Kind::Caption)) {
            return fault(Fault::NoGrid { rows, cols });
        }
        let lines = self.lines[top..self.end_of_rows(top)].iter().map(|line| line.text);
        let grid = detect(lines.collect(), None, self.hints);
        let (height, width) = (grid.lines.len(), grid.width());
        let is_near =
            [rows, cols].iter().any(|side| side.abs_diff(height).min(side.abs_diff(width)) <= 1);
        if !Case::new(grid, Layout::Bare).is_grid() || numbers.len() != 2 && !is_near {
            return unknown();
        }
        fault(Fault::WrongSize { rows, cols, height, width })
    }

    fn stray_numbers(&self, line: &Line) -> ReadError {
        let place = Place::of(self.source, line.text.trim_ascii());
        let hints = Hints { no_ends: true, ..self.hints.clone() };
        ReadError::from(Doubt {
            question: Question::StrayNumbers(place),
            survey: Survey::default(),
            candidates: vec![Candidate { label: Label::Plain(phrase!(answer_no_numbers)), hints }],
        })
    }
}
