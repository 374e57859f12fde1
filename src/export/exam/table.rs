//! The table of a trace, empty or filled. Its heading is repeated on every page.

use emath::{Align, Rangef, pos2};

use super::flow::{BLACK, Flow, GREY, LEADING};
use crate::export::wrap;
use crate::picture::{Pen, Type};
use crate::search::FrontierKind;

const HEADING: Type = Type::bold(18.0, BLACK);
const ENTRY: Type = Type::regular(18.0, BLACK);
const LINE: f32 = LEADING * ENTRY.size;
const PADDING: f32 = 10.0;
/// The height of a row that is filled in by hand: 8 mm.
const HANDWRITING: f32 = 46.0;

pub struct Table<'a> {
    flow: &'a mut Flow,
    headings: Vec<String>,
    columns: Vec<Rangef>,
    steps: usize,
}

impl<'a> Table<'a> {
    /// Begins the table of a search that keeps its cells in `frontier`.
    pub fn new(flow: &'a mut Flow, frontier: FrontierKind) -> Self {
        let [taken, added] = [say!(exam_column.taken), say!(exam_column.added)];
        let (step, stack) = (say!(exam_column.step), say!(exam_column.stack));
        let headings: &[&str] = match frontier {
            FrontierKind::Queue => &[step, taken, added, say!(exam_column.queue)],
            FrontierKind::Stack => {
                &[step, say!(exam_column.popped), say!(exam_column.pushed), stack]
            }
            FrontierKind::Calls(_) => {
                &[step, say!(exam_column.left), say!(exam_column.entered), stack]
            }
            FrontierKind::Priority(..) => &[step, taken, added, say!(exam_column.frontier)],
            FrontierKind::Absent => &[step, say!(exam_column.cell)],
        };
        let body = flow.body();
        // A recursion adds one cell at a time, which leaves more room for its stack.
        let for_added = if matches!(frontier, FrontierKind::Calls(_)) { 130.0 } else { 284.0 };
        let left_edges = [0.0, 66.0, 216.0, 216.0 + for_added];
        let edges = left_edges[..headings.len()].iter().map(|edge| body.left() + edge);
        let edges: Vec<_> = edges.chain([body.right()]).collect();
        let columns = edges.windows(2).map(|pair| Rangef::new(pair[0], pair[1])).collect();
        let headings = headings.iter().map(|&heading| heading.to_owned()).collect();
        let mut table = Self { flow, headings, columns, steps: 0 };
        table.flow.make_room(3.0 * HANDWRITING);
        table.heading();
        table
    }

    pub fn page_count(&self) -> usize {
        self.flow.page_count()
    }

    /// Adds a row that has only its number.
    pub fn empty_row(&mut self) {
        self.make_room(HANDWRITING);
        self.band(&[&[self.steps.to_string()]], HANDWRITING, ENTRY);
        self.steps += 1;
    }

    /// Adds empty rows down to the foot of the page.
    pub fn fill_page(&mut self) {
        while self.flow.room() >= HANDWRITING {
            self.empty_row();
        }
    }

    /// Adds a row with these cells in its columns.
    pub fn row(&mut self, lists: &[Vec<String>]) {
        let wrapped = lists.iter().zip(&self.columns[1..]).map(|(list, column)| {
            let Some((last, others)) = list.split_last() else { return vec!["–".to_owned()] };
            let pieces = others.iter().map(|cell| format!("{cell}, ")).chain([last.clone()]);
            wrap::fill(pieces, ENTRY, column.span() - 2.0 * PADDING)
        });
        let texts: Vec<_> = [vec![self.steps.to_string()]].into_iter().chain(wrapped).collect();
        // A long stack may be higher than a page, so it goes on in a further band.
        let most = ((self.flow.body().height() - 2.0 * HANDWRITING) / LINE) as usize;
        let count = texts.iter().map(Vec::len).max().unwrap_or(1);
        for first in (0..count).step_by(most) {
            let end = count.min(first + most);
            let parts: Vec<_> =
                texts.iter().map(|it| &it[first.min(it.len())..end.min(it.len())]).collect();
            let height = (end - first) as f32 * LINE + PADDING;
            self.make_room(height);
            self.band(&parts, height, ENTRY);
        }
        self.steps += 1;
    }

    fn make_room(&mut self, height: f32) {
        if self.flow.make_room(height) {
            self.heading();
        }
    }

    fn heading(&mut self) {
        let headings = self.headings.clone();
        self.rule(Pen::new(2.0, BLACK));
        self.band(&headings.chunks(1).collect::<Vec<_>>(), LINE + 1.5 * PADDING, HEADING);
        self.rule(Pen::new(2.0, BLACK));
    }

    /// Sets lines of text in each column, with a rule below and beside them.
    fn band(&mut self, texts: &[&[String]], height: f32, style: Type) {
        let (top, pen) = (self.flow.top, Pen::new(1.0, GREY));
        let count = texts.iter().map(|lines| lines.len()).max().unwrap_or(1);
        let first = top + (height - (count - 1) as f32 * LINE) / 2.0;
        for (lines, column) in texts.iter().zip(&self.columns) {
            for (place, line) in lines.iter().enumerate() {
                let at = pos2(column.min + PADDING, first + place as f32 * LINE);
                self.flow.text(line, at, Align::Min, style);
            }
        }
        for edge in self.columns.iter().map(|column| column.min).chain([self.flow.body().right()]) {
            self.flow.line([pos2(edge, top), pos2(edge, top + height)], pen);
        }
        self.flow.top += height;
        self.rule(pen);
    }

    fn rule(&mut self, pen: Pen) {
        let (body, top) = (self.flow.body(), self.flow.top);
        self.flow.line([pos2(body.left(), top), pos2(body.right(), top)], pen);
    }
}
