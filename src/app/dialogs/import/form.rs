//! The settings beside the preview.

use eframe::egui::{Color32, FontId, RichText, Sense, StrokeKind, Ui, Vec2};

use super::attempt::{Attempt, MOST_ANSWERS};
use super::lines::Lines;
use super::tracing::Tracing;
use super::{Shown, View};
use crate::app::look::{
    Choice, Skin, button, checkbox, divider, dropdown, faint, heading, number, paragraph, problem,
    row, segmented, sentence_case, stretched,
};
use crate::file::{Axes, Base, Hints, Role, Survey, Topic};
use crate::maze::Size;
use crate::words::grouped;

const MOST_SYMBOLS: usize = 64;

pub struct Form<'a> {
    pub hints: &'a mut Hints,
    pub survey: &'a Survey,
    pub attempt: Option<&'a Attempt>,
    pub shown: Option<&'a Shown>,
    pub view: View,
    /// The answer that the pointer or the keyboard is on.
    pub pointed: Option<usize>,
}

impl Form<'_> {
    pub fn ui(&mut self, ui: &mut Ui) {
        self.views(ui);
        match self.attempt {
            Some(Attempt::Read { preview, .. }) => {
                paragraph(ui, sentence_case(&preview.reading.description))
            }
            Some(Attempt::Doubtful { question, .. }) => paragraph(ui, sentence_case(question)),
            Some(Attempt::Failed(cause)) => problem(ui, cause),
            None => {}
        }
        self.answers(ui);
        divider(ui);
        match self.shown {
            Some(Shown::Picture(tracing)) => self.picture(ui, tracing),
            Some(Shown::Text(lines)) if self.view == View::Source => self.lines(ui, lines),
            Some(Shown::Text(_)) | None => {}
        }
        self.case(ui);
        self.coordinates(ui);
        checkbox(ui, say!(import_no_ends), say!(import_no_ends.tip), &mut self.hints.no_ends);
        self.symbols(ui);
        if *self.hints != Hints::default()
            && stretched(ui, |ui| button(ui, say!(import_reset), say!(import_reset.tip))).clicked()
        {
            *self.hints = Hints::default();
        }
        faint(ui, say!(import_is_safe));
    }

    /// What is being asked has no value to show yet.
    fn asks(&self, wanted: Topic) -> bool {
        self.attempt.is_some_and(|attempt| attempt.asks(wanted))
    }

    fn views(&mut self, ui: &mut Ui) {
        let source = match self.shown {
            Some(Shown::Text(_)) => {
                Choice::new(View::Source, say!(import_view_lines), say!(import_view_lines.tip))
            }
            Some(Shown::Picture(_)) => {
                Choice::new(View::Source, say!(import_view_picture), say!(import_view_picture.tip))
            }
            None => return,
        };
        segmented(
            ui,
            &mut self.view,
            [Choice::new(View::Maze, say!(import_view_maze), say!(import_view_maze.tip)), source],
        );
    }

    /// Where the source takes the place of the cards, the answers are buttons.
    fn answers(&mut self, ui: &mut Ui) {
        let (View::Source, Some(Attempt::Doubtful { answers, .. })) = (self.view, self.attempt)
        else {
            return;
        };
        // Taking every pixel for a cell has a checkbox below.
        for (number, answer) in
            answers.iter().enumerate().filter(|(_, answer)| !answer.candidate.hints.pixels)
        {
            let response = stretched(ui, |ui| super::cards::wrapped_button(ui, &answer.candidate));
            self.pointed =
                self.pointed.or((response.hovered() || response.has_focus()).then_some(number));
            if response.clicked() {
                *self.hints = answer.candidate.hints.clone();
            }
        }
    }

    fn picture(&mut self, ui: &mut Ui, tracing: &Tracing) {
        let preview = self.attempt.and_then(|attempt| attempt.preview(None));
        let overlay = preview.and_then(|preview| preview.reading.survey.overlay.as_ref());
        let size = self.hints.grid.or(overlay.map(|overlay| overlay.grid)).unwrap_or(Size::USUAL);
        let (mut rows, mut cols) = (size.rows(), size.cols());
        for (name, count) in
            [(say!(import_grid.rows), &mut rows), (say!(import_grid.cols), &mut cols)]
        {
            let tip = say!(import_grid.tip);
            row(ui, name, |ui| number(ui, name, tip, count, 1..=Size::MAX_SIDE));
        }
        if let Some(grid) = Size::new(rows, cols).ok().filter(|&grid| grid != size) {
            self.hints.corners = Some(tracing.corners(overlay, self.hints));
            (self.hints.grid, self.hints.pixels) = (Some(grid), false);
        }
        row(ui, say!(import_wall_color), |ui| {
            match self.hints.wall_color.or(overlay.map(|overlay| overlay.wall_color)) {
                Some(color) => swatch(ui, color),
                None => faint(ui, say!(import_wall_color.unknown)),
            }
        });
        let was_inverted = self.hints.invert;
        checkbox(ui, say!(import_invert), say!(import_invert.tip), &mut self.hints.invert);
        self.hints.wall_color.take_if(|_| self.hints.invert != was_inverted);
        let had_pixels = self.hints.pixels;
        checkbox(ui, say!(answer_pixels), say!(answer_pixels.tip), &mut self.hints.pixels);
        if self.hints.pixels && !had_pixels {
            (self.hints.grid, self.hints.corners) = (None, None);
        }
    }

    fn lines(&mut self, ui: &mut Ui, lines: &Lines) {
        let preview = self.attempt.and_then(|attempt| attempt.preview(None));
        let before = Lines::marked(preview, self.hints).unwrap_or(1..=lines.count());
        let (mut first, mut last) = before.clone().into_inner();
        for (name, tip, line) in [
            (say!(import_first_line), say!(import_first_line.tip), &mut first),
            (say!(import_last_line), say!(import_last_line.tip), &mut last),
        ] {
            row(ui, name, |ui| number(ui, name, tip, line, 1..=lines.count()));
        }
        if (first..=last) != before {
            // The end that was moved pushes the other.
            let range = if first == *before.start() {
                first.min(last)..=last
            } else {
                first..=last.max(first)
            };
            Lines::pick(range, self.hints);
        }
    }

    fn case(&mut self, ui: &mut Ui) {
        let count = self.survey.cases;
        if count < 2 || self.hints.join || self.asks(Topic::Case) && count <= MOST_ANSWERS {
            return;
        }
        let (mut case, tip) = (self.hints.case.unwrap_or(0) + 1, say!(import_case.tip));
        let label = say!(import_case, count);
        if row(ui, &label, |ui| number(ui, say!(import_case.name), tip, &mut case, 1..=count))
            .changed()
        {
            self.hints.case = Some(case - 1);
        }
    }

    fn coordinates(&mut self, ui: &mut Ui) {
        let before = self.hints.base.or(self.survey.base);
        if before.is_none() || self.asks(Topic::Base) {
            return;
        }
        let (mut base, tip) = (before, say!(import_base.tip));
        let bases = Base::ALL.map(|base| {
            Choice::new(Some(base), base as u8, say!(import_base.choice, first = base as u8))
        });
        row(ui, say!(import_base), |ui| dropdown(ui, say!(import_base), tip, &mut base, bases));
        self.hints.base = if base == before { self.hints.base } else { base };
        let before = self.hints.axes.or(self.survey.axes);
        let (mut axes, tip) = (before, say!(import_axes.tip));
        let orders = Axes::ALL.map(|axes| Choice::new(Some(axes), axes.label(), tip));
        row(ui, say!(import_axes), |ui| {
            dropdown(ui, say!(import_axes.name), tip, &mut axes, orders)
        });
        self.hints.axes = if axes == before { self.hints.axes } else { axes };
    }

    fn symbols(&mut self, ui: &mut Ui) {
        if !self.survey.symbols.is_empty() {
            heading(ui, say!(import_symbols));
        }
        for symbol in self.survey.symbols.iter().take(MOST_SYMBOLS) {
            let before = self.hints.roles.get(&symbol.text).copied().or(symbol.role);
            let (mut role, name) = (before, say!(import_role, symbol = symbol.name()));
            let tip = say!(import_role.choice, symbol = symbol.name());
            let roles = Role::ALL.map(|role| Choice::new(Some(role), role.label(), &tip));
            let label = RichText::new(format!("{} × {}", symbol.name(), grouped(symbol.count)));
            row(ui, label.font(FontId::monospace(14.0)), |ui| {
                dropdown(ui, &name, say!(import_role.tip), &mut role, roles)
            });
            self.hints
                .roles
                .extend(role.filter(|_| role != before).map(|role| (symbol.text.clone(), role)));
        }
    }
}

fn swatch(ui: &mut Ui, [red, green, blue]: [u8; 3]) {
    let (rect, response) =
        ui.allocate_exact_size(Vec2::new(ui.spacing().interact_size.x, 20.0), Sense::hover());
    let edge = (1.0, Skin::of(ui).faint);
    ui.painter().rect(rect, 5, Color32::from_rgb(red, green, blue), edge, StrokeKind::Inside);
    response.on_hover_text(say!(import_wall_color.tip));
}
