//! An exam sheet in black and white, on which a search is run by hand, and its key.
//!
//! The sheet is made from the maze and the search's settings alone, so it cannot hint at the answer.

mod flow;
mod rules;
mod table;

use emath::{Align, pos2};

use super::document::Document;
use super::drawing::Drawing;
use super::page::titled;
use super::wrap;
use super::{ExportError, Options, Pages};
use crate::maze::Size;
use crate::picture::{Pane, Parts, Pen, Type, View, WallStyle};
use crate::search::{CodeLine, FrontierKind, Problem, Replay, Search, Time};
use flow::{BLACK, Flow, GREY, GREYS};
use table::Table;

/// The most rows and columns whose cells have room for a number, on either paper.
const LONGEST_SIDE: usize = 31;
/// The most pages of a sheet, and of a key.
const MOST_PAGES: usize = 50;
/// An empty table is lengthened for a larger maze only up to this many rows.
const MOST_EMPTY_ROWS: usize = 100;

const TITLE: Type = Type::bold(36.0, BLACK);
const SUBTITLE: Type = Type::bold(23.0, BLACK);
const QUESTION: Type = Type::regular(23.0, BLACK);
const RULE: Type = Type::regular(19.0, BLACK);
const CODE: Type = Type::regular(18.0, BLACK);
const CODE_WIDTH: f32 = 340.0;
const NAME_WIDTH: f32 = 380.0;
const GAP: f32 = 20.0;

pub(super) struct Exam {
    view: View,
    question: Vec<String>,
    /// The sheet, its key, or both. Each counts its own pages.
    parts: Vec<Flow>,
}

impl Exam {
    /// Fails if a maze of `size` is too large for a sheet.
    pub fn check_holds(size: Size) -> Result<(), ExportError> {
        if size.rows().max(size.cols()) > LONGEST_SIDE {
            return Err(ExportError::TooLargeForExam { size, most: LONGEST_SIDE });
        }
        Ok(())
    }

    /// The exam on the one search of `view`, which must have its record.
    pub fn new(view: View, options: &Options) -> Result<Self, ExportError> {
        // A student writes in every cell, so each needs its full size.
        let view = View {
            walls: WallStyle::Blocks,
            palette: &GREYS,
            parts: Parts::default(),
            time: Time::END,
            ..view
        };
        let [Pane::Search(lane)] = &view.panes[..] else {
            return Err(ExportError::ExamOfOneSearch);
        };
        let replay = lane.track.as_ref().and_then(|track| track.replay());
        let replay = replay.ok_or(ExportError::ExamOfOneSearch)?;
        let (search, problem) = (replay.run().search(), replay.run().problem());
        if problem.ends(search.origin()).is_empty() {
            return Err(ExportError::Missing(search.origin()));
        }
        let usual = match options.last_step {
            None => say!(exam_question),
            Some(_) => say!(exam_question.first_steps),
        };
        let question = Some(options.question.trim()).filter(|it| !it.is_empty()).unwrap_or(usual);
        let width = Flow::new(options.paper).body().width();
        let question = wrap::paragraphs(question, QUESTION, width);
        let writer = Writer { view: &view, options, question: &question, search, problem };
        let parts = match options.pages {
            Pages::Both => vec![writer.sheet()?, writer.key(replay)?],
            Pages::Puzzle => vec![writer.sheet()?],
            Pages::Key => vec![writer.key(replay)?],
        };
        Ok(Self { view, question, parts })
    }
}

impl Document for Exam {
    fn view(&self) -> &View {
        &self.view
    }

    fn page_count(&self) -> usize {
        self.parts.iter().map(Flow::page_count).sum()
    }

    fn page(&self, place: usize) -> Drawing<'_> {
        match place.checked_sub(self.parts[0].page_count()).zip(self.parts.get(1)) {
            Some((place, key)) => key.page(place),
            None => self.parts[0].page(place),
        }
    }

    fn own_lines(&self) -> &[String] {
        &self.question
    }
}

/// What the sheet and the key share.
struct Writer<'a> {
    view: &'a View,
    options: &'a Options,
    question: &'a [String],
    search: Search,
    problem: &'a Problem,
}

impl Writer<'_> {
    fn sheet(&self) -> Result<Flow, ExportError> {
        let mut flow = Flow::new(self.options.paper);
        let (body, line) = (flow.body(), flow.top + TITLE.size);
        let (left, label) = (body.right() - NAME_WIDTH, Type { color: GREY, ..RULE });
        flow.text(say!(exam_name), pos2(left, line - 8.0), Align::Min, label);
        let ends =
            [pos2(left + label.width(say!(exam_name)) + GAP / 2.0, line), pos2(body.right(), line)];
        flow.line(ends, Pen::new(1.0, GREY));
        self.begin(&mut flow, &self.view.title, body.width() - NAME_WIDTH - GAP);
        self.rules(&mut flow);
        flow.maze(View { title: String::new(), panes: vec![Pane::Maze], ..self.view.clone() });

        let note = match self.options.last_step {
            None => say!(exam_table_note),
            Some(_) => say!(exam_table_note.first_steps),
        };
        // The note stays on the page where the table begins.
        flow.make_room(10.0 * GAP);
        flow.lines(&[note.to_owned()], body.left(), label);
        flow.top += GAP / 2.0;
        let mut table = Table::new(&mut flow, self.frontier());
        for _ in 0..self.options.last_step.map_or(self.likely_rows(), |it| it.saturating_add(1)) {
            table.empty_row();
            check_length(&table)?;
        }
        if self.options.last_step.is_none() {
            table.fill_page();
        }
        Ok(flow)
    }

    fn key(&self, replay: &Replay) -> Result<Flow, ExportError> {
        let mut flow = Flow::new(self.options.paper);
        let (title, body) = (titled(say!(export_key), &self.view.title), flow.body());
        self.begin(&mut flow, &title, body.width());
        flow.lines(&[say!(exam_key_order, order = self.search.order)], body.left(), RULE);
        flow.maze(View { title: String::new(), ..self.view.clone() });
        let name = |pos| {
            let [first, second] = self.view.coordinates.numbers(pos);
            format!("({first},{second})")
        };
        let mut table = Table::new(&mut flow, self.frontier());
        for row in
            replay.trace().take(self.options.last_step.unwrap_or(usize::MAX).saturating_add(1))
        {
            table.row(&row.columns(name));
            check_length(&table)?;
        }
        Ok(flow)
    }

    fn frontier(&self) -> FrontierKind {
        self.search.algorithm.description().frontier
    }

    /// Rows enough for most searches of its kind in a maze with this much floor.
    fn likely_rows(&self) -> usize {
        let maze = self.problem.maze();
        let floor = maze.size().area().positions().filter(|&pos| maze.is_open(pos)).count();
        let rows = match self.frontier() {
            FrontierKind::Queue | FrontierKind::Priority(..) => floor + 1,
            FrontierKind::Stack | FrontierKind::Calls(_) | FrontierKind::Absent => 2 * floor,
        };
        rows.min(MOST_EMPTY_ROWS)
    }

    /// Sets the title within `width`, and the question.
    fn begin(&self, flow: &mut Flow, title: &str, width: f32) {
        let left = flow.body().left();
        flow.lines(&wrap::paragraphs(title, TITLE, width), left, TITLE);
        flow.top += GAP;
        flow.lines(self.question, left, QUESTION);
        flow.top += GAP;
    }

    /// Sets the search's name and rules, and its pseudocode beside them.
    fn rules(&self, flow: &mut Flow) {
        let (description, body) = (self.search.algorithm.description(), flow.body());
        let (left, width) = (body.right() - CODE_WIDTH, body.width() - CODE_WIDTH - 2.0 * GAP);
        let rules = rules::of(self.search, self.problem, self.view.coordinates);
        let rules: Vec<_> =
            rules.iter().map(|rule| wrap::paragraphs(rule, RULE, width - GAP)).collect();
        let lines = rules.iter().map(Vec::len).sum::<usize>().max(description.pseudocode.len());
        flow.make_room(flow::LEADING * (SUBTITLE.size + lines as f32 * RULE.size) + GAP);

        flow.lines(&[description.title.to_string()], body.left(), SUBTITLE);
        let top = flow.top;
        for &CodeLine(depth, words, _) in description.pseudocode {
            let indent = f32::from(depth) * 0.9 * CODE.size;
            flow.lines(&[words.to_string()], left + indent, CODE);
        }
        let bottom = std::mem::replace(&mut flow.top, top);
        flow.line([top, bottom].map(|y| pos2(left - GAP, y)), Pen::new(1.0, GREY));
        for rule in &rules {
            let at = pos2(body.left(), flow.top + flow::LEADING * RULE.size / 2.0);
            flow.text("•", at, Align::Min, RULE);
            flow.lines(rule, body.left() + GAP, RULE);
        }
        flow.top = flow.top.max(bottom);
    }
}

fn check_length(table: &Table) -> Result<(), ExportError> {
    if table.page_count() > MOST_PAGES {
        return Err(ExportError::TraceTooLong { most: MOST_PAGES });
    }
    Ok(())
}
