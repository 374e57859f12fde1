use eframe::egui::{FontId, RichText, ScrollArea, TextEdit, Ui};

use super::solver_page::diagonals;
use crate::app::checker::Checker;
use crate::app::commands::Command;
use crate::app::look::{
    Choice, Skin, bold, button, checkbox, divider, dropdown, faint, field, heading, paragraph,
    primary_button, problem, progress_bar, row, stretched,
};
use crate::app::settings::Settings;
use crate::check::{Accept, Convention, Judgement, Note, Part, Parts, Slip};
use crate::search::MoveOrder;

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
    heading(ui, say!(check_my_program));
    ui.spacing_mut().item_spacing.y = 3.0;
    printed(ui, &mut checker.expect);
    accepted(ui, &mut checker.accept, settings.order);
    diagonals(ui, &mut settings.diagonal);
    for convention in Convention::ALL {
        let tip = say!(check_convention_tip);
        checkbox(ui, convention.label(), tip, settings.conventions.flag(convention));
    }
}

/// Heads the page of the searches while the user's own program takes the place of one.
pub fn playing(ui: &mut Ui, chosen: &mut Vec<Command>) {
    let tip = say!(check_stop_playing.tip);
    if stretched(ui, |ui| button(ui, say!(check_stop_playing), tip)).clicked() {
        chosen.push(Command::StopOwnProgram);
    }
}

fn printed(ui: &mut Ui, expect: &mut Parts) {
    let choices = [
        Choice::new(Parts::default(), say!(check_prints_answer), say!(check_prints_answer.tip)),
        Choice::new(Part::Order.into(), say!(check_prints_visits), say!(check_prints_visits.tip)),
        Choice::new(Part::Routes.into(), say!(check_prints_routes), say!(check_prints_routes.tip)),
    ];
    let (label, tip) = (say!(check_prints), say!(check_prints.tip));
    row(ui, label, |ui| dropdown(ui, label, tip, expect, choices));
}

fn accepted(ui: &mut Ui, accept: &mut Option<Accept>, order: MoveOrder) {
    let first = say!(check_finds_first.tip, order);
    let choices = [
        Choice::new(None, say!(check_finds_best), say!(check_finds_best.tip)),
        Choice::new(
            Some(Accept::Shortest),
            say!(check_finds_shortest),
            say!(check_finds_shortest.tip),
        ),
        Choice::new(
            Some(Accept::Cheapest),
            say!(check_finds_cheapest),
            say!(check_finds_cheapest.tip),
        ),
        Choice::new(Some(Accept::Any), say!(check_finds_any), say!(check_finds_any.tip)),
        Choice::new(Some(Accept::First), say!(check_finds_first), first),
    ];
    let (label, tip) = (say!(check_finds), say!(check_finds.tip));
    row(ui, label, |ui| dropdown(ui, label, tip, accept, choices));
}

fn answer(ui: &mut Ui, checker: &mut Checker) {
    let mut text = if checker.is_editable() { checker.answer().to_owned() } else { String::new() };
    let hint = match checker.is_editable() {
        true => say!(check_answer.hint).into(),
        false => say!(check_answer.too_long, bytes = checker.answer().len()),
    };
    let hint = RichText::new(hint).font(FontId::proportional(13.0));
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
            field(ui, say!(check_answer), say!(check_answer.tip), edit)
        });
    if std::mem::take(&mut checker.wants_keyboard) {
        response.inner.request_focus();
    }
    if response.inner.changed() {
        checker.set_answer(&text);
        ui.ctx().request_repaint();
    }
    if !checker.answer().is_empty()
        && stretched(ui, |ui| button(ui, say!(check_clear), say!(check_clear.tip))).clicked()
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
        (say!(check_result.visits), skin.accent)
    } else if judgement.is_right {
        (say!(check_result.right), skin.accent)
    } else {
        (say!(check_result.wrong), skin.danger)
    };
    ui.add_space(4.0);
    ui.label(RichText::new(word).font(bold(15.0)).color(ink));
    let coordinates = settings.coordinates;
    paragraph(ui, judgement.explanation(|pos| coordinates.labelled(pos)));
    if let Some(visits) = &judgement.visits {
        let label = if visits.parting.is_some() {
            say!(check_play.to_difference)
        } else {
            say!(check_play)
        };
        let tip = say!(check_play.tip);
        if stretched(ui, |ui| primary_button(ui, label, tip)).clicked() {
            chosen.push(Command::PlayOwnProgram);
        }
    } else if let Some(mistake) = judgement.first_mistake {
        let label = say!(check_show_mistake, cell = coordinates.labelled(mistake));
        if stretched(ui, |ui| button(ui, &label, say!(check_show_mistake.tip))).clicked() {
            chosen.push(Command::Focus(mistake));
        }
    }
    for note in &judgement.notes {
        paragraph(ui, note.to_string());
        let label = match note {
            Note::MayBeVisits => say!(check_again.as_visits),
            Note::MayBeDijkstra => say!(check_again.as_dijkstra),
            Note::FoundBy { .. } | Note::Swapped(_) => continue,
        };
        if stretched(ui, |ui| button(ui, label, say!(check_again.tip))).clicked() {
            checker.adopt(&Slip { changes: Vec::from_iter(note.change()) }, settings);
        }
    }
    for slip in &judgement.slips {
        faint(ui, slip.to_string());
        if stretched(ui, |ui| button(ui, say!(check_again.as_meant), say!(check_again.tip)))
            .clicked()
        {
            checker.adopt(slip, settings);
        }
    }
}
