//! Mazes drawn with thin walls: `+--+` or `o---o`, box-drawing characters, or `_` and `|`.

use std::collections::BTreeSet;
use std::ops::Range;

use super::error::{Fault, ReadError};
use super::lines::{Kind, Line};
use super::sheet::Sheet;
use crate::maze::Size;
use crate::progress::Progress;

const WALL: &str = "#";
/// The sides toward which a character draws a line.
const UP: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 4;
const RIGHT: u8 = 8;
const UPRIGHT: u8 = UP | DOWN;
const LEVEL: u8 = LEFT | RIGHT;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// `-` and `|` between posts of this character, which may be a space.
    Posts(char),
    Boxes,
    /// `_` is the wall below a room, on the room's own line.
    Underscores,
}

impl Style {
    /// The style of a drawing whose first line is `top`.
    fn of(top: &str) -> Option<Self> {
        let top = top.trim_ascii();
        let first = top.chars().next()?;
        // Most lines are no drawing, and a long one need not be read to its end to see that.
        top.chars().take(16).find(|&symbol| "-+_".contains(symbol) || box_arms(symbol) != 0)?;
        let style = match first {
            _ if top.contains(['─', '━', '═']) => Self::Boxes,
            'o' | '.' | '*' if top.contains('-') && top.ends_with(first) => Self::Posts(first),
            _ if top.contains('-') && top.contains('+') => Self::Posts('+'),
            '-' if top.contains("- -") => Self::Posts(' '),
            _ if top.contains('_') && !top.contains('|') => Self::Underscores,
            _ => return None,
        };
        let others =
            top.chars().filter(|&symbol| style.arms(symbol) == 0 && !" .".contains(symbol));
        (others.take(3).count() <= 2).then_some(style)
    }

    fn arms(self, symbol: char) -> u8 {
        match (self, symbol) {
            (_, ' ') => 0,
            (Self::Posts(post), _) if symbol == post || (post, symbol) == ('.', ':') => {
                UPRIGHT | LEVEL
            }
            (Self::Posts(_), '-') | (Self::Underscores, '_') => LEVEL,
            (Self::Posts(_) | Self::Underscores, '|') => UPRIGHT,
            (Self::Posts(_) | Self::Underscores, _) => 0,
            (Self::Boxes, _) => box_arms(symbol),
        }
    }

    fn is_drawn(self, symbol: char) -> bool {
        self.arms(symbol) != 0
    }
}

fn box_arms(symbol: char) -> u8 {
    match symbol {
        '─' | '━' | '═' => LEVEL,
        '│' | '┃' | '║' => UPRIGHT,
        '┌' | '┏' | '╔' | '╭' | '╒' | '╓' => DOWN | RIGHT,
        '┐' | '┓' | '╗' | '╮' | '╕' | '╖' => DOWN | LEFT,
        '└' | '┗' | '╚' | '╰' | '╘' | '╙' => UP | RIGHT,
        '┘' | '┛' | '╝' | '╯' | '╛' | '╜' => UP | LEFT,
        '├' | '┣' | '╠' | '╞' | '╟' => UPRIGHT | RIGHT,
        '┤' | '┫' | '╣' | '╡' | '╢' => UPRIGHT | LEFT,
        '┬' | '┳' | '╦' | '╤' | '╥' => LEVEL | DOWN,
        '┴' | '┻' | '╩' | '╧' | '╨' => LEVEL | UP,
        '┼' | '╋' | '╬' | '╪' | '╫' => LEVEL | UPRIGHT,
        '╴' | '╸' => LEFT,
        '╵' | '╹' => UP,
        '╶' | '╺' => RIGHT,
        '╷' | '╻' => DOWN,
        _ => 0,
    }
}

/// The lines of the drawing that `lines` begin with, if they begin with one.
pub(super) fn drawing<'a>(lines: &[Line<'a>]) -> Option<Vec<&'a str>> {
    let top = lines.first()?.text;
    let style = Style::of(top)?;
    let belongs = |line: &&Line| {
        let text = line.text.trim_ascii();
        let is_rule = !matches!(style, Style::Underscores | Style::Posts(' '))
            && text.chars().all(|c| style.arms(c) == LEVEL);
        match line.kind {
            Kind::Blank => line.text.len() >= top.trim_ascii_end().chars().count(),
            Kind::Caption | Kind::Numbers => text.starts_with(|c| style.is_drawn(c)) && !is_rule,
            Kind::Row => text.contains(|symbol| style.is_drawn(symbol)) && !is_rule,
        }
    };
    let lines = lines[..1].iter().chain(lines[1..].iter().take_while(belongs));
    let mut lines: Vec<&str> = lines.map(|line| line.text.trim_ascii_end()).collect();
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    let is_side = |symbol| match style {
        Style::Boxes => style.arms(symbol) & UP != 0,
        Style::Posts(_) | Style::Underscores => symbol == '|',
    };
    // With no posts, only walls that begin left of the first dash show that the dashes are no cells.
    if style == Style::Posts(' ')
        && !lines.iter().any(|line| line.find('|').is_some_and(|at| Some(at) < top.find('-')))
    {
        return None;
    }
    lines.get(1..)?.iter().take(2).any(|line| line.contains(is_side)).then_some(lines)
}

/// Gives each post, wall and room of a drawing one cell.
pub(super) fn cut<'a>(
    source: &str,
    lines: &[&'a str],
    progress: &Progress,
) -> Result<Sheet<'a>, ReadError> {
    let style = lines.first().and_then(|top| Style::of(top)).ok_or(ReadError::NoMaze)?;
    let drawing = Drawing { source, style, lines: lines.iter().map(|l| Columns::of(l)).collect() };
    let Some(posts) = drawing.posts()? else { return drawing.by_character() };
    let sheet = drawing.by_room(&posts, progress)?;
    Ok(if is_ruled_table(&sheet) { sheet.odd_cells()? } else { sheet })
}

/// Whether all the walls stand and the rooms hold text, which then is the maze.
fn is_ruled_table(sheet: &Sheet) -> bool {
    let mut walls = sheet.size.area().positions().filter(|pos| (pos.row + pos.col) % 2 == 1);
    sheet.size.cells() > 9 && sheet.entries.len() > 1 && walls.all(|pos| sheet.symbol(pos) == WALL)
}

/// A line that can be sliced by column.
struct Columns<'a> {
    text: &'a str,
    /// The offset of each character, unless they are all single bytes.
    starts: Vec<u32>,
}

impl<'a> Columns<'a> {
    fn of(text: &'a str) -> Self {
        let starts = text.char_indices().map(|(start, _)| start as u32);
        Self { text, starts: if text.is_ascii() { Vec::new() } else { starts.collect() } }
    }

    fn width(&self) -> usize {
        if self.starts.is_empty() { self.text.len() } else { self.starts.len() }
    }

    fn slice(&self, columns: Range<usize>) -> &'a str {
        let start = |column: usize| match self.starts.get(column) {
            Some(&start) => start as usize,
            None if self.starts.is_empty() => column.min(self.text.len()),
            None => self.text.len(),
        };
        &self.text[start(columns.start)..start(columns.end)]
    }
}

/// The lines and the columns that the posts stand in.
struct Posts {
    lines: Vec<usize>,
    columns: Vec<usize>,
}

struct Drawing<'a, 's> {
    source: &'s str,
    style: Style,
    lines: Vec<Columns<'a>>,
}

impl<'a> Drawing<'a, '_> {
    fn arms(&self, line: usize, column: usize) -> u8 {
        self.lines[line].slice(column..column + 1).chars().next().map_or(0, |c| self.style.arms(c))
    }

    /// The columns in which the first lines have a character whose arms are `wanted`.
    fn columns(&self, wanted: impl Fn(u8) -> bool) -> Vec<usize> {
        const ENOUGH_LINES: usize = 64;
        let symbols = self.lines.iter().take(ENOUGH_LINES).flat_map(|l| l.text.chars().enumerate());
        let columns = symbols.filter(|&(_, symbol)| wanted(self.style.arms(symbol)));
        evened(BTreeSet::from_iter(columns.map(|(column, _)| column)).into_iter().collect())
    }

    /// Where the posts are. There are none if the lines just outline walls that are cells wide.
    fn posts(&self) -> Result<Option<Posts>, ReadError> {
        let style = self.style;
        let mut columns = self.columns(|arms| arms != 0 && arms != LEVEL);
        // Rooms that are one character wide are one line high.
        let is_narrow = style == Style::Underscores
            && columns.get(1) == columns.first().map(|first| first + 2).as_ref();
        let has_posts = |line: &usize| {
            is_narrow || self.lines[*line].text.contains(|c| !matches!(style.arms(c), 0 | UPRIGHT))
        };
        let lines = evened((0..self.lines.len()).filter(has_posts).collect());
        if let Some(last) =
            self.lines.last().filter(|_| lines.last() != Some(&(self.lines.len() - 1)))
        {
            return Err(ReadError::at(self.source, last.text, Fault::NoWallBelow));
        }
        let are_apart = |places: &[usize]| places.windows(2).all(|two| two[1] > two[0] + 1);
        if matches!(style, Style::Posts(_)) && !are_apart(&columns) {
            columns = self.columns(|arms| arms == UPRIGHT | LEVEL);
        }
        let has_text_at_posts = || {
            let is_text = |symbol| symbol != ' ' && !style.is_drawn(symbol);
            let mut posts = lines.iter().flat_map(|&l| columns.iter().map(move |&c| (l, c)));
            posts.any(|(line, column)| self.lines[line].slice(column..column + 1).contains(is_text))
        };
        let is_frame = lines.len() == 2 && columns.len() == 2 && self.lines.len() > 3;
        let has_rooms = match style {
            Style::Posts(_) => are_apart(&lines) && are_apart(&columns) && !is_frame,
            Style::Boxes if are_apart(&columns) => {
                !is_frame && (are_apart(&lines) || !has_text_at_posts())
            }
            Style::Boxes => {
                self.lines.iter().all(|line| !line.text.trim_ascii().contains("  "))
                    && !has_text_at_posts()
            }
            Style::Underscores if are_apart(&columns) => true,
            Style::Underscores => return Err(self.out_of_line(self.lines[0].text)),
        };
        Ok((has_rooms && !columns.is_empty()).then_some(Posts { lines, columns }))
    }

    /// Each character is a cell, and those that draw lines are walls.
    fn by_character(&self) -> Result<Sheet<'a>, ReadError> {
        let indents = self.lines.iter().map(|line| line.text.len() - line.text.trim_start().len());
        let left = indents.min().unwrap_or(0);
        let right = self.lines.iter().map(Columns::width).max().unwrap_or(0);
        let mut sheet = Sheet::new(Size::new(self.lines.len(), right.saturating_sub(left))?);
        for (number, line) in self.lines.iter().enumerate() {
            for column in left..right {
                let text = line.slice(column..column + 1);
                self.push(
                    &mut sheet,
                    if self.arms(number, column) == 0 { text } else { WALL },
                    line,
                )?;
            }
        }
        Ok(sheet.counted())
    }

    fn by_room(&self, posts: &Posts, progress: &Progress) -> Result<Sheet<'a>, ReadError> {
        let Posts { lines, columns } = posts;
        let size = Size::new(lines.len() * 2 - 1, columns.len() * 2 - 1)?;
        let (left, right) = (columns[0], columns[columns.len() - 1]);
        let is_outside =
            |l: &&Columns| l.width() > right + 1 || !l.slice(0..left).trim().is_empty();
        if let Some(line) = self.lines.iter().find(is_outside) {
            return Err(ReadError::at(self.source, line.text, Fault::LineWidth));
        }
        let mut sheet = Sheet::new(size);
        for row in 0..size.rows() {
            progress.report(row, size.rows())?;
            let (above, below) = (lines[row / 2], lines[row.div_ceil(2)]);
            for col in 0..size.cols() {
                let (from, to) = (columns[col / 2], columns[col.div_ceil(2)]);
                let symbol = match (row % 2, col % 2) {
                    (0, 0) => self.post(above, from),
                    (0, _) => self.level_wall(above, from..to)?,
                    (_, 0) => self.upright_wall(above..below, from)?,
                    (_, _) => self.room(above..below, from..to)?,
                };
                self.push(&mut sheet, symbol, &self.lines[below])?;
            }
        }
        Ok(sheet.counted())
    }

    fn push(
        &self,
        sheet: &mut Sheet<'a>,
        symbol: &'a str,
        line: &Columns<'a>,
    ) -> Result<(), ReadError> {
        let is_in_source = !symbol.is_empty() && symbol != WALL;
        if sheet.push(symbol, if is_in_source { symbol } else { line.text }).is_break() {
            return Err(ReadError::at(self.source, line.text, Fault::TooManySymbols));
        }
        Ok(())
    }

    fn out_of_line(&self, part: &str) -> ReadError {
        ReadError::at(self.source, part.trim_ascii(), Fault::WallOutOfLine)
    }

    /// The lines between two lines of posts. Underscores share a line with the room above them.
    fn between(&self, posts: Range<usize>) -> &[Columns<'a>] {
        &self.lines[posts.start + 1..posts.end + usize::from(self.style == Style::Underscores)]
    }

    fn post(&self, line: usize, column: usize) -> &'a str {
        let text = self.lines[line].slice(column..column + 1).trim_ascii();
        // Only `+` and its like show a post that stands alone, so the others are taken to stand.
        let is_open = matches!(self.style, Style::Posts(_)) && text.is_empty() && {
            let beside = [column.saturating_sub(1), column + 1].map(|c| self.arms(line, c));
            let around = [line.saturating_sub(1), (line + 1).min(self.lines.len() - 1)];
            beside == [0; 2] && around.map(|line| self.arms(line, column)) == [0; 2]
        };
        let is_marker = self.style != Style::Underscores && self.arms(line, column) == 0;
        if is_open || is_marker && !text.is_empty() { text } else { WALL }
    }

    fn level_wall(&self, line: usize, posts: Range<usize>) -> Result<&'a str, ReadError> {
        if posts.len() == 1 {
            return Ok(if self.arms(line, posts.start) & RIGHT != 0 { WALL } else { "" });
        }
        let part = self.lines[line].slice(posts.start + 1..posts.end);
        let is_level = |symbol| self.style.arms(symbol) == LEVEL;
        let text = part.trim_matches(|symbol| symbol == ' ' || is_level(symbol));
        let has_line = part.contains(is_level);
        if self.style == Style::Underscores && line > 0 && !text.is_empty() {
            // The text belongs to the room, and may hide the wall below it.
            return Ok(if has_line || line + 1 == self.lines.len() { WALL } else { "" });
        }
        match text {
            _ if text.contains(|symbol| self.style.is_drawn(symbol)) => Err(self.out_of_line(text)),
            "" if has_line && part.chars().filter(|&c| is_level(c)).count() + 1 < posts.len() => {
                let is_centred = part.len() >= 3 && part.starts_with(' ') && part.ends_with(' ');
                if is_centred { Ok(WALL) } else { Err(self.out_of_line(part)) }
            }
            "" if has_line => Ok(WALL),
            text => Ok(text),
        }
    }

    fn upright_wall(&self, posts: Range<usize>, column: usize) -> Result<&'a str, ReadError> {
        let lines = self.between(posts.clone());
        if lines.is_empty() {
            return Ok(if self.arms(posts.start, column) & DOWN != 0 { WALL } else { "" });
        }
        let parts = lines.iter().map(|line| line.slice(column..column + 1).trim_ascii());
        let is_upright = |part: &&str| part.contains(|symbol| self.style.arms(symbol) & UP != 0);
        let is_text = |part: &&str| part.contains(|symbol| !self.style.is_drawn(symbol));
        match (parts.clone().find(is_text), parts.clone().find(is_upright)) {
            (Some("."), None) if self.style == Style::Underscores => Ok(""),
            (Some(text), _) => Ok(text),
            (None, Some(_)) if parts.clone().all(|part| is_upright(&part)) => Ok(WALL),
            (None, Some(part)) => Err(self.out_of_line(part)),
            (None, None) => Ok(""),
        }
    }

    fn room(&self, lines: Range<usize>, posts: Range<usize>) -> Result<&'a str, ReadError> {
        let mut found = "";
        for line in self.between(lines) {
            let text = line.slice(posts.start + 1..posts.end).trim_matches([' ', '_']);
            if text.contains(|symbol| self.style.arms(symbol) == UPRIGHT) {
                return Err(self.out_of_line(text));
            }
            if !text.is_empty() && !found.is_empty() && text != found {
                return Err(ReadError::at(self.source, text, Fault::CrowdedRoom));
            }
            found = if text.is_empty() { found } else { text };
        }
        Ok(found)
    }
}

/// `places` with the ones that are missing from an even spacing put in.
fn evened(places: Vec<usize>) -> Vec<usize> {
    let gaps = || places.windows(2).map(|two| two[1] - two[0]);
    match (gaps().min(), places.first(), places.last()) {
        (Some(step), Some(&first), Some(&last)) if gaps().all(|gap| gap % step == 0) => {
            (first..=last).step_by(step).collect()
        }
        _ => places,
    }
}
