//! Finds every layout that could have written a sample's input.
//!
//! Each number outside the grid must have a meaning, so a problem with more to it than a maze, such
//! as a time limit or keys, fits none.

use super::layout::{Batch, Field, Numbering, Spacing};
use super::legend::Legend;
use super::{Case, Layout, Shape};
use crate::maze::{Cell, End, Maze, Pos, Size};

/// A size, a count of walls and two ends.
const MOST_NUMBERS: usize = 7;
/// The most bytes in one symbol of a grid.
const LONGEST_SYMBOL: usize = 4;

/// One way to read a sample's input.
pub(super) struct Reading {
    pub layout: Layout,
    pub cases: Vec<Case>,
    pub has_border: bool,
    /// How unusual it is, from 0.
    pub oddness: usize,
}

/// Which lines hold what, before the symbols and the numbers of cells have a meaning.
#[derive(Clone)]
struct Frame {
    before: Vec<Vec<Field>>,
    /// None where the walls are listed.
    spacing: Option<Spacing>,
    after: Vec<Vec<Field>>,
}

/// One maze, as a [`Frame`] parts it.
struct Raw<'a> {
    size: Size,
    ends: Option<[[usize; 2]; 2]>,
    symbols: Vec<&'a str>,
    walls: Vec<[usize; 2]>,
}

pub(super) fn readings(text: &str) -> Vec<Reading> {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let mut readings = Vec::new();
    if let Some((frame, raw)) = literal(text.trim()) {
        readings.extend(frame.interpret(&Batch::One, &[raw]));
    }
    let count = lines.first().and_then(|line| line.parse::<usize>().ok());
    for count in [None].into_iter().chain(count.map(Some)) {
        let lines = &lines[usize::from(count.is_some())..];
        for frame in frames(lines) {
            if let Some((batch, raws)) = frame.part(lines, count) {
                readings.extend(frame.interpret(&batch, &raws));
            }
        }
    }
    readings
}

fn numbers(line: &str) -> Option<Vec<usize>> {
    line.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// What a header of `count` numbers can be.
fn headers(count: usize) -> Vec<Vec<Field>> {
    use Field::{Cols, Rows, Side, Walls};
    let (ends, mut headers) = (Field::ENDS.as_slice(), Vec::new());
    for size in [&[Rows, Cols][..], &[Cols, Rows], &[Side]] {
        let orders: [&[&[Field]]; 6] = [
            &[size],
            &[size, ends],
            &[ends, size],
            &[size, &[Walls]],
            &[size, &[Walls], ends],
            &[size, ends, &[Walls]],
        ];
        headers.extend(orders.map(<[_]>::concat));
    }
    headers.extend([Vec::new(), ends.to_vec()]);
    headers.retain(|header| header.len() == count);
    headers
}

/// The frames that the first lines allow.
fn frames(lines: &[&str]) -> Vec<Frame> {
    let widths = lines.iter().map_while(|line| Some(numbers(line)?.len()));
    let widths: Vec<usize> = widths.take(MOST_NUMBERS).collect();
    let in_lines = |fields: &[Field], widths: &[usize]| -> Vec<Vec<Field>> {
        let mut fields = fields.iter().copied();
        widths.iter().map(|&width| fields.by_ref().take(width).collect()).collect()
    };
    let mut frames = Vec::new();
    for widths in (0..=widths.len()).map(|count| &widths[..count]) {
        let row = lines.get(widths.len()).copied().unwrap_or_default();
        let separator = [", ", ",", "\t"].into_iter().find(|&it| row.contains(it)).unwrap_or(" ");
        for header in headers(widths.iter().sum()) {
            let spacings = match header.contains(&Field::Walls) {
                true => vec![None],
                false => [separator, ""].map(|it| Some(Spacing::lines(it))).to_vec(),
            };
            let tails: &[&[usize]] =
                if header.contains(&Field::ENDS[0]) { &[&[]] } else { &[&[], &[4], &[2, 2]] };
            for spacing in spacings {
                frames.extend(tails.iter().map(|tail| Frame {
                    before: in_lines(&header, widths),
                    spacing: spacing.clone(),
                    after: in_lines(&Field::ENDS, tail),
                }));
            }
        }
    }
    frames
}

/// A grid that is written as nested lists or as a list of strings, a character to a cell.
fn literal(text: &str) -> Option<(Frame, Raw<'_>)> {
    let (first, last) = (text.find('[')?, text.rfind(']')?);
    let is_cell = |at, symbol: char| {
        (first..last).contains(&at) && !symbol.is_whitespace() && !"[],\"'".contains(symbol)
    };
    let cells = text.char_indices().filter(|&(at, symbol)| is_cell(at, symbol));
    let spans: Vec<_> = cells.map(|(at, symbol)| at..at + symbol.len_utf8()).collect();
    let gaps: Vec<&str> = spans.windows(2).map(|two| &text[two[0].end..two[1].start]).collect();
    let cols = gaps.iter().position(|gap| gap != &gaps[0])? + 1;
    let [between_cells, between_rows] = [gaps[0], gaps[cols - 1]];
    let due =
        |number: usize| if number.is_multiple_of(cols) { between_rows } else { between_cells };
    let is_regular = (1..).zip(&gaps).all(|(number, &gap)| gap == due(number));
    let size = Size::new(spans.len() / cols, cols).ok();
    let size = size.filter(|size| is_regular && size.cells() == spans.len())?;
    let (open, close) = (&text[..spans.first()?.start], &text[spans.last()?.end..]);
    let spacing = Some(Spacing::new([open, between_cells, between_rows, close]));
    let symbols = spans.into_iter().map(|span| &text[span]).collect();
    let frame = Frame { before: Vec::new(), spacing, after: Vec::new() };
    Some((frame, Raw { size, ends: None, symbols, walls: Vec::new() }))
}

impl Frame {
    fn states_size(&self) -> bool {
        self.before.iter().flatten().any(|field| matches!(field, Field::Rows | Field::Side))
    }

    /// All of `lines` as mazes, which must be `count` if that is given.
    fn part<'a>(
        &self,
        mut lines: &[&'a str],
        count: Option<usize>,
    ) -> Option<(Batch, Vec<Raw<'a>>)> {
        let mut raws = vec![self.take_maze(&mut lines)?];
        let is_stop = |line: &str| line.split_whitespace().all(|word| word == "0" || word == "-1");
        let stop = loop {
            match lines {
                [] => break None,
                [last] if is_stop(last) && count.is_none() => break Some((*last).to_owned()),
                _ => raws.push(self.take_maze(&mut lines)?),
            }
        };
        let batch = match count {
            Some(count) => (count == raws.len() && self.states_size()).then_some(Batch::Counted)?,
            None if raws.len() == 1 && stop.is_none() => Batch::One,
            None => Batch::Until(stop),
        };
        Some((batch, raws))
    }

    fn take_maze<'a>(&self, lines: &mut &[&'a str]) -> Option<Raw<'a>> {
        let mut values = take_fields(&self.before, lines)?;
        let value = |values: &[(Field, usize)], wanted| {
            values.iter().find(|(field, _)| *field == wanted).map(|&(_, value)| value)
        };
        let [rows, cols] =
            [Field::Rows, Field::Cols].map(|it| value(&values, it).or(value(&values, Field::Side)));
        let (mut symbols, mut walls) = (Vec::new(), Vec::new());
        let size = if let Some(spacing) = &self.spacing {
            let rows = rows.or(lines.len().checked_sub(self.after.len()))?;
            let grid = lines.split_off(..rows)?;
            let cols = cols.unwrap_or(cells(grid.first()?, &spacing.between_cells).len());
            for line in grid {
                let row = cells(line, &spacing.between_cells);
                let is_symbol = |symbol: &&str| (1..=LONGEST_SYMBOL).contains(&symbol.len());
                (row.len() == cols && row.iter().all(is_symbol)).then(|| symbols.extend(row))?;
            }
            Size::new(rows, cols).ok()?
        } else {
            for line in lines.split_off(..value(&values, Field::Walls)?)? {
                walls.push(numbers(line)?.try_into().ok()?);
            }
            // No grid bears these two numbers out, so they may be anything.
            Size::new(rows?, cols?).ok().filter(|size| size.cells() <= 1_000_000)?
        };
        values.extend(take_fields(&self.after, lines)?);
        let pair =
            |end| Some([value(&values, Field::End(end, 0))?, value(&values, Field::End(end, 1))?]);
        let ends = pair(End::Start).zip(pair(End::Goal)).map(<[_; 2]>::from);
        Some(Raw { size, ends, symbols, walls })
    }

    /// The readings of `raws` under every legend and numbering that makes mazes of them.
    fn interpret(&self, batch: &Batch, raws: &[Raw]) -> Vec<Reading> {
        let grids: Vec<&[&str]> = raws.iter().map(|raw| raw.symbols.as_slice()).collect();
        let legends = match &self.spacing {
            Some(_) => Legend::all(&grids).into_iter().map(Some).collect(),
            None => vec![None],
        };
        let mut numberings = vec![Numbering { base: 1, column_first: false }];
        if self.spacing.is_none() || raws[0].ends.is_some() {
            let others = [(0, false), (1, true), (0, true)];
            numberings.extend(others.map(|(base, column_first)| Numbering { base, column_first }));
        }
        // Brackets tell a program the size as well as a line of numbers does.
        let is_bracketed = self.spacing.as_ref().is_some_and(|spacing| !spacing.open.is_empty());
        let size = raws[0].size;
        let guessed_shape = match is_bracketed {
            true => (size.rows() == size.cols()).then_some(Shape::Square),
            false => (!self.states_size()).then_some(Shape::Fixed(size)),
        };
        let mut readings = Vec::new();
        for legend in legends {
            readings.extend(numberings.iter().filter_map(|&numbering| {
                let layout = Layout {
                    batch: batch.clone(),
                    before: self.before.clone(),
                    grid: legend.clone().zip(self.spacing.clone()),
                    after: self.after.clone(),
                    numbering,
                    guessed_shape,
                };
                Reading::new(layout, raws)
            }));
        }
        readings
    }
}

fn take_fields(shape: &[Vec<Field>], lines: &mut &[&str]) -> Option<Vec<(Field, usize)>> {
    let mut values = Vec::new();
    for (fields, line) in shape.iter().zip(lines.split_off(..shape.len())?) {
        let numbers = numbers(line).filter(|numbers| numbers.len() == fields.len())?;
        values.extend(fields.iter().copied().zip(numbers));
    }
    Some(values)
}

fn cells<'a>(line: &'a str, separator: &str) -> Vec<&'a str> {
    match separator.trim() {
        _ if separator.is_empty() => line.split_inclusive(|_| true).collect(),
        "" => line.split_whitespace().collect(),
        comma => line.split(comma).map(str::trim).collect(),
    }
}

impl Reading {
    fn new(layout: Layout, raws: &[Raw]) -> Option<Self> {
        let mazes: Vec<Maze> = raws.iter().map(|raw| raw.maze(&layout)).collect::<Option<_>>()?;
        let mut has_border = mazes.iter().all(has_border);
        let mut cases = Vec::new();
        for (raw, maze) in raws.iter().zip(mazes) {
            let ends = raw.ends(&layout, has_border)?;
            cases.push(Case { maze, ends }.titled(say!(stress_maze.sample)));
        }
        has_border &= cases.iter().all(|case| !case.ends.iter().any(|&it| is_rim(case.size(), it)));
        let is_spaced = layout.grid.as_ref().is_some_and(|(_, it)| !it.between_cells.is_empty());
        let oddities = [
            (cases.iter().any(Case::has_end_on_wall), 7),
            (cases.iter().any(Case::has_same_ends), 3),
            (layout.before.iter().flatten().next() == Some(&Field::Cols), 2),
            (layout.before.iter().flatten().next() == Some(&Field::ENDS[0]), 2),
            (matches!(layout.guessed_shape, Some(Shape::Fixed(_))), 2),
            (layout.numbering.column_first, 2),
            (layout.numbering.base == 0, 1),
            (layout.grid.is_none(), 1),
            (is_spaced && cases.iter().all(|case| case.size().cols() == 1), 1),
        ];
        let oddness = oddities.iter().filter(|(is_so, _)| *is_so).map(|(_, weight)| weight);
        let oddness = oddness.sum::<usize>() + layout.legend().map_or(0, Legend::oddness);
        Some(Self { layout, cases, has_border, oddness })
    }
}

fn is_rim(size: Size, pos: Pos) -> bool {
    pos.row == 0 || pos.col == 0 || pos.row == size.last().row || pos.col == size.last().col
}

fn has_border(maze: &Maze) -> bool {
    let size = maze.size();
    size.rows().min(size.cols()) > 2
        && size.area().positions().all(|pos| !is_rim(size, pos) || !maze.is_open(pos))
}

impl Raw<'_> {
    fn maze(&self, layout: &Layout) -> Option<Maze> {
        let mut maze = Maze::filled(self.size, Cell::FLOOR);
        for (pos, symbol) in self.size.area().positions().zip(&self.symbols) {
            maze.set(pos, layout.legend()?.cell(symbol));
        }
        for &pair in &self.walls {
            maze.set(layout.numbering.cell(pair, self.size)?, Cell::WALL);
        }
        Some(maze)
    }

    /// Where markers and numbers both give the ends, they must agree.
    fn ends(&self, layout: &Layout, has_border: bool) -> Option<[Pos; 2]> {
        let (size, rim) = (self.size, usize::from(has_border));
        let find = |marker: &String| {
            let at = self.symbols.iter().position(|symbol| symbol == marker)?;
            Some(Pos::new(at / size.cols(), at % size.cols()))
        };
        let markers = layout.legend().and_then(|legend| legend.markers.as_ref());
        let marked = markers.and_then(|[start, goal]| Some([find(start)?, find(goal)?]));
        let Some([start, goal]) = self.ends else {
            let far = Pos::new(size.last().row - rim, size.last().col - rim);
            return marked.or(Some([Pos::new(rim, rim), far]));
        };
        let numbered = [layout.numbering.cell(start, size)?, layout.numbering.cell(goal, size)?];
        marked.is_none_or(|marked| marked == numbered).then_some(numbered)
    }
}
