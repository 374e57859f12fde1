//! The settings of printed pages, as two dialogs ask for them.

use eframe::egui::Ui;

use crate::app::look::{Choice, checkbox, dropdown, number, row, segmented, text_field};
use crate::export::{Length, Pages, Paper, PrintOptions};

pub fn paper_ui(ui: &mut Ui, paper: &mut Paper) {
    let named = Paper::ALL.map(|paper| {
        let [width, height] = paper.sides();
        Choice::new(paper, paper.label(), format!("{width} by {height}"))
    });
    let other = Choice::new(Paper::Other(paper.sides()), "Another size", "Any width and height");
    row(ui, "Paper", |ui| {
        dropdown(ui, "Paper", "The size of a page", paper, named.into_iter().chain([other]))
    });
    if let Paper::Other([width, height]) = paper {
        length_ui(ui, "Width", "The width of a page", width, Paper::SIDES);
        length_ui(ui, "Height", "The height of a page", height, Paper::SIDES);
    }
}

/// Whether the `task`, its key or both are printed.
pub fn pages_ui(ui: &mut Ui, pages: &mut Pages, task: &str) {
    let name = task.to_lowercase();
    let choices = [
        Choice::new(Pages::Both, format!("{task} and key"), format!("The {name}, then its key")),
        Choice::new(Pages::Puzzle, task, format!("The {name} alone")),
        Choice::new(Pages::Key, "Key", "The key alone"),
    ];
    segmented(ui, pages, choices);
}

pub fn length_ui(ui: &mut Ui, name: &str, tip: &str, length: &mut Length, limits: [Length; 2]) {
    let (mut mm, [least, most]) = (length.to_mm(), limits.map(Length::to_mm));
    row(ui, format!("{name}, mm"), |ui| number(ui, name, tip, &mut mm, least..=most));
    *length = Length::mm(mm);
}

pub fn line_weight_ui(ui: &mut Ui, weight: &mut Option<Length>) {
    let tip = "How thick the walls are";
    let suited = Choice::new(None, "To suit the rooms", "Thicker lines around larger rooms");
    let fixed = [0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0].map(|mm| {
        Choice::new(Some(Length::mm(mm)), Length::mm(mm), "Thinner only where it would fill a room")
    });
    row(ui, "Line weight", |ui| {
        dropdown(ui, "Line weight", tip, weight, [suited].into_iter().chain(fixed))
    });
}

/// The instruction under each heading, and the details beside it.
pub fn wording_ui(ui: &mut Ui, print: &mut PrintOptions) {
    let mut is_own = print.instruction.is_some();
    let choices = [
        Choice::new(false, "The usual one", "Find the way from S to T."),
        Choice::new(true, "My own, or none", "Type it below, or leave it empty"),
    ];
    let tip = "The words under the heading of each puzzle";
    row(ui, "Instruction", |ui| dropdown(ui, "Instruction", tip, &mut is_own, choices));
    print.instruction = is_own.then(|| print.instruction.take().unwrap_or_default());
    if let Some(text) = &mut print.instruction {
        text_field(ui, "My instruction", tip, "No instruction", text);
    }
    let tip = "Print the kind and seed of a generated maze and, in a booklet, each difficulty";
    checkbox(ui, "Kinds and seeds", tip, &mut print.shows_details);
}
