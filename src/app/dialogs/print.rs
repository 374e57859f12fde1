//! The settings of printed pages, as two dialogs ask for them.

use eframe::egui::Ui;

use super::rows::dropdown_row;
use crate::app::look::{Choice, checkbox, number, printed_field, row, segmented};
use crate::export::{Length, Pages, Paper, PrintOptions};

pub fn paper_ui(ui: &mut Ui, paper: &mut Paper) {
    let named = Paper::ALL.map(|paper| {
        let [width, height] = paper.sides();
        Choice::new(paper, paper.label(), say!(print_form_paper.sides, width, height))
    });
    let other = Choice::new(
        Paper::Other(paper.sides()),
        say!(print_form_paper.other),
        say!(print_form_paper.other_tip),
    );
    dropdown_row(
        ui,
        say!(print_form_paper),
        say!(print_form_paper.tip),
        paper,
        named.into_iter().chain([other]),
    );
    if let Paper::Other([width, height]) = paper {
        length_ui(ui, say!(print_form_width), say!(print_form_width.tip), width, Paper::SIDES);
        length_ui(ui, say!(print_form_height), say!(print_form_height.tip), height, Paper::SIDES);
    }
}

/// What students are given to solve.
#[derive(Clone, Copy)]
pub enum Task {
    Puzzle,
    Sheet,
}

/// Whether the `task`, its key or both are printed.
pub fn pages_ui(ui: &mut Ui, pages: &mut Pages, task: Task) {
    let (both, alone) = match task {
        Task::Puzzle => (say!(print_form_puzzle.and_key), say!(print_form_puzzle)),
        Task::Sheet => (say!(print_form_sheet.and_key), say!(print_form_sheet)),
    };
    let choices = [
        Choice::new(Pages::Both, both, say!(print_form_pages.both_tip)),
        Choice::new(Pages::Puzzle, alone, say!(print_form_pages.task_tip)),
        Choice::new(Pages::Key, say!(print_form_key), say!(print_form_pages.key_tip)),
    ];
    segmented(ui, pages, choices);
}

pub fn length_ui(ui: &mut Ui, name: &str, tip: &str, length: &mut Length, limits: [Length; 2]) {
    let (mut mm, [least, most]) = (length.to_mm(), limits.map(Length::to_mm));
    row(ui, say!(print_form_millimetres, name), |ui| number(ui, name, tip, &mut mm, least..=most));
    *length = Length::mm(mm);
}

pub fn line_weight_ui(ui: &mut Ui, weight: &mut Option<Length>) {
    let tip = say!(print_form_line.tip);
    let suited =
        Choice::new(None, say!(export_form_automatic), say!(print_form_line.automatic_tip));
    let fixed = [0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0].map(|mm| {
        Choice::new(Some(Length::mm(mm)), Length::mm(mm), say!(print_form_line.fixed_tip))
    });
    dropdown_row(ui, say!(print_form_line), tip, weight, [suited].into_iter().chain(fixed));
}

/// The instruction under each heading, and the details beside it.
pub fn wording_ui(ui: &mut Ui, print: &mut PrintOptions) {
    let mut is_own = print.instruction.is_some();
    let choices = [
        Choice::new(
            false,
            say!(print_form_instruction.usual),
            say!(print_form_instruction.usual_tip),
        ),
        Choice::new(true, say!(print_form_instruction.own), say!(print_form_instruction.own_tip)),
    ];
    let tip = say!(print_form_instruction.tip);
    dropdown_row(ui, say!(print_form_instruction), tip, &mut is_own, choices);
    print.instruction = is_own.then(|| print.instruction.take().unwrap_or_default());
    if let Some(text) = &mut print.instruction {
        printed_field(
            ui,
            say!(print_form_instruction.field),
            tip,
            say!(print_form_instruction.hint),
            text,
        );
    }
    let tip = say!(print_form_details.tip);
    checkbox(ui, say!(print_form_details), tip, &mut print.shows_details);
}
