use eframe::egui::{FontId, RichText, ScrollArea, TextEdit, Ui};

use super::solver_page::diagonals;
use crate::app::checker::Checker;
use crate::app::commands::Command;
use crate::app::look::{
    Choice, Skin, bold, button, checkbox, divider, dropdown, faint, field, heading, paragraph,
    primary_button, problem, progress_bar, row, sentence_case, stretched,
};
use crate::app::settings::Settings;
use crate::check::{Accept, Change, Convention, Judgement, Note, Part, Parts, Slip};
use crate::search::MoveOrder;
use crate::words::grouped;

const HINT: &str = "Paste what your program printed: steps, YES or NO, a route, a table, or each cell that it visits.";

pub fn show(
    ui: &mut Ui,
    checker: &mut Checker,
    settings: &mut Settings,
    chosen: &mut Vec<Command>,
) {
    ui.add_space(4.0);
    answer(ui, checker);
    match checker.current().cloned() {
        Some(Ok(judgement)) => verdict(ui, &judgement, checker, settings, chosen),
        Some(Err(error)) => problem(ui, error),
        None if checker.is_busy() => progress_bar(ui, checker.fraction()),
        None => {}
    }
    divider(ui);
    heading(ui, "My program");
    ui.spacing_mut().item_spacing.y = 3.0;
    printed(ui, &mut checker.expect);
    accepted(ui, &mut checker.accept, settings.order);
    diagonals(ui, &mut settings.diagonal);
    for convention in Convention::ALL {
        let tip = "Accept answers that are written this way";
        checkbox(
            ui,
            &sentence_case(convention.label()),
            tip,
            settings.conventions.flag(convention),
        );
    }
}

/// Heads the page of the searches while the user's own program takes the place of one.
pub fn playing(ui: &mut Ui, chosen: &mut Vec<Command>) {
    let tip = "Give the left pane back to its search";
    if stretched(ui, |ui| button(ui, "Stop showing my program", tip)).clicked() {
        chosen.push(Command::StopOwnProgram);
    }
}

fn printed(ui: &mut Ui, expect: &mut Parts) {
    let choices = [
        Choice::new(Parts::default(), "Its answer", "Steps, YES or NO, moves, cells or a table"),
        Choice::new(Part::Order.into(), "Visited cells", "Each cell as its search visits it"),
        Choice::new(Part::Routes.into(), "Number of routes", "How many routes there are"),
    ];
    row(ui, "Prints", |ui| dropdown(ui, "Prints", "What your program prints", expect, choices));
}

fn accepted(ui: &mut Ui, accept: &mut Option<Accept>, order: MoveOrder) {
    let first = format!("The shortest that comes first in the order {order}");
    let choices = [
        Choice::new(None, "A best route", "A shortest route, or a cheapest if the maze has costs"),
        Choice::new(Some(Accept::Shortest), "A shortest route", "Any with the fewest steps"),
        Choice::new(Some(Accept::Cheapest), "A cheapest route", "Any with the least cost"),
        Choice::new(Some(Accept::Any), "Any route", "Any that enters no cell twice"),
        Choice::new(Some(Accept::First), "The first shortest", first),
    ];

    row(ui, "Finds", |ui| dropdown(ui, "Finds", "Which routes are right", accept, choices));
}

fn answer(ui: &mut Ui, checker: &mut Checker) {
    let mut text = if checker.is_editable() { checker.answer().to_owned() } else { String::new() };
    let long = format!(
        "An answer of {} bytes is in. Paste to replace it.",
        grouped(checker.answer().len())
    );
    let hint = RichText::new(if checker.is_editable() { HINT } else { &long })
        .font(FontId::proportional(13.0));
    let response = ScrollArea::vertical()
        .id_salt("answer")
        .max_height(150.0)
        .min_scrolled_height(150.0)
        .show(ui, |ui| {
            let edit = TextEdit::multiline(&mut text)
                .id(Checker::field_id())
                .font(FontId::monospace(12.0))
                .desired_rows(6)
                .hint_text(hint);
            field(ui, "My answer", "What your solver printed for this maze", edit)
        });
    if std::mem::take(&mut checker.wants_keyboard) {
        response.inner.request_focus();
    }
    if response.inner.changed() {
        checker.set_answer(&text);
        ui.ctx().request_repaint();
    }
    if !checker.answer().is_empty()
        && stretched(ui, |ui| button(ui, "Clear the answer", "Make room for another")).clicked()
    {
        checker.set_answer("");
        checker.wants_keyboard = true;
    }
}

fn verdict(
    ui: &mut Ui,
    judgement: &Judgement,
    checker: &mut Checker,
    settings: &mut Settings,
    chosen: &mut Vec<Command>,
) {
    let skin = Skin::of(ui);
    let (word, ink) = if judgement.is_right && judgement.parts == Part::Order.into() {
        // Someone who meant to print a route must not take this for praise.
        ("These are visited cells.", skin.accent)
    } else if judgement.is_right {
        ("That is right.", skin.accent)
    } else {
        ("That is wrong.", skin.danger)
    };
    ui.add_space(4.0);
    ui.label(RichText::new(word).font(bold(15.0)).color(ink));
    let coordinates = settings.coordinates;
    paragraph(ui, judgement.explanation(|pos| coordinates.labelled(pos)));
    if let Some(visits) = &judgement.visits {
        let label = if visits.parting.is_some() {
            "Go to where they part"
        } else {
            "Play it beside that search"
        };
        let tip = "Put your cells in the left pane and that search in the right, on one timeline";
        if stretched(ui, |ui| primary_button(ui, label, tip)).clicked() {
            chosen.push(Command::PlayOwnProgram);
        }
    } else if let Some(mistake) = judgement.first_mistake {
        let label = format!("Show {}", coordinates.labelled(mistake));
        if stretched(ui, |ui| button(ui, &label, "Bring the first mistake into view")).clicked() {
            chosen.push(Command::Focus(mistake));
        }
    }
    for note in &judgement.notes {
        paragraph(ui, note.to_string());
        let (label, change) = match note {
            Note::MayBeVisits => ("They are visited cells", Change::Expect(Part::Order)),
            Note::MayBeDijkstra => ("It is Dijkstra", Change::Accept(Accept::Cheapest)),
            Note::FoundBy { .. } | Note::Swapped(_) => continue,
        };
        if stretched(ui, |ui| button(ui, label, "Judge the answer again in that light")).clicked() {
            checker.adopt(&Slip { changes: vec![change] }, settings);
        }
    }
    for slip in &judgement.slips {
        faint(ui, slip.to_string());
        if stretched(ui, |ui| {
            button(ui, "That is how it is meant", "Accept answers that are written this way")
        })
        .clicked()
        {
            checker.adopt(slip, settings);
        }
    }
}
