//! The controls beside the preview.

use std::num::{NonZeroU16, NonZeroU32};
use std::ops::RangeInclusive;

use eframe::egui::Ui;

use super::{Export, Shown};
use crate::app::dialogs::print::{Task, line_weight_ui, pages_ui, paper_ui, wording_ui};
use crate::app::dialogs::rows::dropdown_row;
use crate::app::look::{
    Choice, checkbox, divider, dropdown, faint, fold, layer_switches, number, row, segmented,
    sentence_case, text_area,
};
use crate::app::tab::Page;
use crate::app::workspace::Workspace;
use crate::export::{Format, Options, Pages, Style};
use crate::picture::{Numbers, Parts, Side, WallStyle, round_numbers};

impl Export {
    pub(super) fn form_ui(&mut self, ui: &mut Ui, workspace: &Workspace) {
        let before = self.options.style;
        let styles = [
            Choice::new(Style::Screen, say!(export_as_picture), say!(export_as_picture.tip)),
            Choice::new(Style::Slides, say!(export_as_slides), say!(export_as_slides.tip)),
            Choice::new(Style::Print, say!(export_as_worksheet), say!(export_as_worksheet.tip)),
            Choice::new(Style::Exam, say!(export_as_exam), say!(export_as_exam.tip)),
        ];
        segmented(ui, &mut self.options.style, styles);
        let style = self.options.style;
        if style != before {
            (self.format, self.page) =
                (if style == Style::Screen { Format::Png } else { Format::Pdf }, 1);
            if style == Style::Slides {
                self.options.parts = Parts { list: true, code: true, narration: true };
                if !self.shown.has_ticks() {
                    self.shown = Shown::Both;
                }
            }
        }
        match style {
            Style::Screen => {
                self.formats_ui(ui);
                self.colours_ui(ui, workspace);
            }
            Style::Slides => self.colours_ui(ui, workspace),
            Style::Print => {
                self.formats_ui(ui);
                self.paper_ui(ui, Task::Puzzle);
                self.worksheet_ui(ui);
            }
            Style::Exam => {
                self.exam_ui(ui, workspace);
                self.paper_ui(ui, Task::Sheet);
            }
        }
        if let Some(count) = self.page_count().filter(|&count| count > 1) {
            divider(ui);
            row(ui, say!(export_form_page), |ui| {
                number(
                    ui,
                    say!(export_form_page.name),
                    say!(export_form_page.tip),
                    &mut self.page,
                    1..=count,
                )
            });
        }
    }

    fn formats_ui(&mut self, ui: &mut Ui) {
        let is_print = self.options.style == Style::Print;
        let formats = Format::ALL.into_iter().filter(|&format| !is_print || format != Format::Gif);
        segmented(
            ui,
            &mut self.format,
            formats.map(|format| {
                Choice::new(format, format.extension().to_uppercase(), purpose(format))
            }),
        );
        divider(ui);
    }

    /// The paper, and whether the `task`, its key or both are printed.
    fn paper_ui(&mut self, ui: &mut Ui, task: Task) {
        paper_ui(ui, &mut self.options.paper);
        pages_ui(ui, &mut self.options.pages, task);
    }

    fn worksheet_ui(&mut self, ui: &mut Ui) {
        let options = &mut self.options;
        let (tip, was_bare) = (say!(export_form_bare.tip), options.is_bare);
        checkbox(ui, say!(export_form_bare), tip, &mut options.is_bare);
        if options.is_bare && !was_bare && options.pages == Pages::Both {
            options.pages = Pages::Puzzle;
        }
        if fold(ui, say!(dialog_more_options), say!(export_form_more_tip), &mut self.shows_more) {
            line_weight_ui(ui, &mut options.print.line_weight);
            if !options.is_bare {
                wording_ui(ui, &mut options.print);
            }
        }
    }

    fn exam_ui(&mut self, ui: &mut Ui, workspace: &Workspace) {
        let (options, exam, settings) = (&mut self.options, &mut self.exam, &workspace.settings);
        let sides = Side::BOTH
            .map(|it| Choice::new(it, settings.name(it), say!(exam_form_search.choice_tip)));
        row(ui, say!(exam_form_search), |ui| {
            dropdown(
                ui,
                say!(exam_form_search.name),
                say!(exam_form_search.tip),
                &mut exam.side,
                sides,
            )
        });
        let steps = [5, 10, 15, 20, 30, 50].map(|last| {
            Choice::new(
                Some(last),
                say!(exam_form_table.steps, last),
                say!(exam_form_table.steps_tip),
            )
        });
        let whole = Choice::new(None, say!(exam_form_table.whole), say!(exam_form_table.whole_tip));
        dropdown_row(
            ui,
            say!(exam_form_table),
            say!(exam_form_table.tip),
            &mut options.last_step,
            [whole].into_iter().chain(steps),
        );
        let own = settings.search(exam.side).algorithm.description().number.name();
        let numbers = [
            Choice::new(Numbers::Own, sentence_case(own), say!(exam_form_numbers.own_tip)),
            Choice::new(
                Numbers::VisitOrder,
                say!(exam_form_numbers.order),
                say!(exam_form_numbers.order_tip),
            ),
        ];
        dropdown_row(
            ui,
            say!(exam_form_numbers),
            say!(exam_form_numbers.tip),
            &mut exam.numbers,
            numbers,
        );
        faint(ui, say!(exam_form_question));
        text_area(
            ui,
            say!(exam_form_question.name),
            say!(exam_form_question.tip),
            4,
            &mut options.question,
        );
        divider(ui);
    }

    /// The choices of a picture in colour, or of slides.
    fn colours_ui(&mut self, ui: &mut Ui, workspace: &Workspace) {
        let (is_slides, options) = (self.options.style == Style::Slides, &mut self.options);
        let alone = Side::BOTH.map(|side| {
            Choice::new(
                Shown::One(side),
                workspace.settings.name(side),
                say!(export_form_shows.one_tip),
            )
        });
        let findings = match workspace.tab.page {
            Page::Solver => None,
            Page::Analysis => Some(Choice::new(
                Shown::Findings,
                say!(export_form_shows.analysis),
                say!(export_form_shows.analysis_tip),
            )),
            Page::Check => Some(Choice::new(
                Shown::Findings,
                say!(export_form_shows.check),
                say!(export_form_shows.check_tip),
            )),
        };
        let others = [
            Choice::new(
                Shown::Both,
                say!(export_form_shows.both),
                say!(export_form_shows.both_tip),
            ),
            Choice::new(
                Shown::Difference,
                say!(export_form_shows.difference),
                say!(export_form_shows.difference_tip),
            ),
            Choice::new(
                Shown::MazeAlone,
                say!(export_form_shows.maze),
                say!(export_form_shows.maze_tip),
            ),
        ];
        let choices = findings.into_iter().chain(alone).chain(others);
        let choices = choices.filter(|choice| !is_slides || choice.value.has_ticks());
        dropdown_row(
            ui,
            say!(export_form_shows),
            say!(export_form_shows.tip),
            &mut self.shown,
            choices,
        );
        if !is_slides {
            cell_ui(ui, &mut options.cell);
        }
        if self.shown.has_ticks() {
            let sides = match &self.shown {
                Shown::One(side) => std::slice::from_ref(side),
                Shown::Both | Shown::Difference | Shown::Findings | Shown::MazeAlone => &Side::BOTH,
            };
            let tab = &workspace.tab;
            let last = tab.solver.last_tick(sides).unwrap_or(tab.timeline.last_tick());
            if is_slides {
                ticks_ui(ui, &mut options.ticks, last);
            } else {
                time_ui(ui, options, self.format, last);
            }
            let Parts { list, code, narration } = &mut options.parts;
            let parts = vec![
                (say!(export_form_list), say!(export_form_list.tip), list),
                (say!(export_form_code), say!(export_form_code.tip), code),
                (say!(export_form_sentence), say!(export_form_sentence.tip), narration),
            ];
            layer_switches(ui, &mut options.layers, &workspace.settings.searches(), parts);
        }
        let mut is_thin = options.walls == WallStyle::Thin;
        checkbox(ui, say!(export_form_thin), say!(export_form_thin.tip), &mut is_thin);
        options.walls = WallStyle::thin_if(is_thin);
        checkbox(ui, say!(export_form_dark), say!(export_form_dark.tip), &mut options.dark);
    }
}

fn cell_ui(ui: &mut Ui, cell: &mut Option<NonZeroU16>) {
    let cells = [4, 8, 16, 32, 64, 128].map(|side| {
        Choice::new(
            NonZeroU16::new(side),
            say!(export_form_cell.pixels, count = side),
            say!(export_form_cell.tip),
        )
    });
    let suited =
        Choice::new(None, say!(export_form_automatic), say!(export_form_cell.automatic_tip));
    dropdown_row(
        ui,
        say!(export_form_cell),
        say!(export_form_cell.tip),
        cell,
        [suited].into_iter().chain(cells),
    );
}

fn time_ui(ui: &mut Ui, options: &mut Options, format: Format, end: usize) {
    let before = options.time.map_or(end, |time| time.tick.min(end));
    let (mut tick, tip) = (before, say!(export_form_tick.tip, end));
    let label = if format == Format::Gif {
        say!(export_form_tick.in_animation)
    } else {
        say!(export_form_tick)
    };
    row(ui, label, |ui| number(ui, say!(export_form_tick.name), &tip, &mut tick, 0..=end));
    if tick != before {
        options.time = (tick < end).then(|| tick.into());
    }
    if format == Format::Gif {
        row(ui, say!(export_form_speed), |ui| speed_ui(ui, &mut options.speed, tick));
    }
}

fn ticks_ui(ui: &mut Ui, ticks: &mut Option<RangeInclusive<usize>>, end: usize) {
    let (mut first, mut last) =
        ticks.as_ref().map_or((0, end), |it| (end.min(*it.start()), end.min(*it.end())));
    let tip = say!(export_form_ticks.tip, end);
    row(ui, say!(export_form_ticks.first), |ui| {
        number(ui, say!(export_form_ticks.first_name), &tip, &mut first, 0..=end)
    });
    last = last.max(first);
    row(ui, say!(export_form_ticks.last), |ui| {
        number(ui, say!(export_form_ticks.last_name), &tip, &mut last, first..=end)
    });
    // The end stays the end when another search is shown.
    *ticks = Some(first..=if last < end { last } else { usize::MAX });
}

fn speed_ui(ui: &mut Ui, speed: &mut Option<NonZeroU32>, ticks: usize) {
    let bearable = round_numbers().filter(|&it| it <= ticks.max(1) && ticks / it <= 600);
    let speeds = bearable.map(|it| {
        let label = say!(export_form_speed.cells, count = it);
        Choice::new(
            NonZeroU32::new(it as u32),
            label,
            say!(export_form_speed.cells_tip, seconds = ticks.div_ceil(it)),
        )
    });
    let suited =
        Choice::new(None, say!(export_form_automatic), say!(export_form_speed.automatic_tip));
    dropdown(
        ui,
        say!(export_form_speed),
        say!(export_form_speed.tip),
        speed,
        [suited].into_iter().chain(speeds),
    );
}

fn purpose(format: Format) -> &'static str {
    match format {
        Format::Png => say!(export_form_format.png),
        Format::Svg => say!(export_form_format.svg),
        Format::Pdf => say!(export_form_format.pdf),
        Format::Gif => say!(export_form_format.gif),
    }
}
