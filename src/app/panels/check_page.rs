use eframe::egui::{FontId, RichText, ScrollArea, TextEdit, Ui};

use super::solver_page::diagonals;
use crate::app::checker::Checker;
use crate::app::look::{
    Skin, bold, button, checkbox, divider, faint, field, grouped, heading, paragraph, problem,
    progress_bar, sentence_case, stretched,
};
use crate::app::settings::Settings;
use crate::app::workspace::Workspace;
use crate::check::{Convention, Judgement};

const HINT: &str =
    "Paste what your program printed: steps, YES or NO, moves, cells, or a distance table.";

pub fn show(ui: &mut Ui, workspace: &mut Workspace) {
    ui.add_space(4.0);
    answer(ui, &mut workspace.checker);
    match workspace.checker.current().cloned() {
        Some(Ok(judgement)) => verdict(ui, &judgement, workspace),
        Some(Err(error)) => problem(ui, error),
        None if workspace.checker.is_busy() => progress_bar(ui, workspace.checker.fraction()),
        None => {}
    }
    divider(ui);
    heading(ui, "My program");
    ui.spacing_mut().item_spacing.y = 3.0;
    diagonals(ui, &mut workspace.settings.diagonal);
    for convention in Convention::ALL {
        let tip = "Accept answers that are written this way";
        checkbox(
            ui,
            &sentence_case(convention.label()),
            tip,
            workspace.settings.conventions.flag(convention),
        );
    }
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

fn verdict(ui: &mut Ui, judgement: &Judgement, workspace: &mut Workspace) {
    let skin = Skin::of(ui);
    let (word, ink) = if judgement.is_right {
        ("That is right.", skin.accent)
    } else {
        ("That is wrong.", skin.danger)
    };
    ui.add_space(4.0);
    ui.label(RichText::new(word).font(bold(15.0)).color(ink));
    let Settings { conventions, coordinates, .. } = workspace.settings;
    paragraph(ui, conventions.respell(&judgement.explanation, |pos| coordinates.labelled(pos)));
    if let Some(mistake) = judgement.first_mistake {
        let label = format!("Show {}", coordinates.labelled(mistake));
        if stretched(ui, |ui| button(ui, &label, "Bring the first mistake into view")).clicked() {
            workspace.view.focus(mistake);
        }
    }
    for slip in &judgement.slips {
        faint(ui, sentence_case(&slip.explanation));
        if stretched(ui, |ui| {
            button(ui, "That is how it is meant", "Accept answers that are written this way")
        })
        .clicked()
        {
            workspace.settings.conventions = slip.conventions;
        }
    }
}
