use eframe::egui::{DragValue, Ui};

use super::move_order;
use crate::app::commands::Command;
use crate::app::look::{
    Choice, divider, dropdown, faint, fold, layer_switches, primary_button, row, segmented,
    stretched, switch,
};
use crate::app::settings::Settings;
use crate::picture::Side;
use crate::search::{Diagonal, Estimate, Search, Weight};
use crate::words::sentences;

/// `names` are those of what runs in the two panes.
pub fn show(ui: &mut Ui, names: [String; 2], settings: &mut Settings, chosen: &mut Vec<Command>) {
    let alone = Side::BOTH.map(|side| {
        Choice::new(Some(side), &names[side], Command::ShowAlone(Some(side)).tip(ui.ctx()))
    });
    let both = Choice::new(None, say!(solver_side_by_side), Command::ShowAlone(None).tip(ui.ctx()));
    segmented(ui, &mut settings.alone, alone.into_iter().chain([both]));
    if stretched(ui, |ui| primary_button(ui, say!(solver_restart), &Command::Restart.tip(ui.ctx())))
        .clicked()
    {
        chosen.push(Command::Restart);
    }
    ui.add_space(2.0);
    move_order::show(ui, say!(solver_order), &mut settings.order);
    if let Some(order) = &mut settings.right_order {
        move_order::show(ui, say!(solver_right_order), order);
    }
    estimate(ui, settings);
    let tip = say!(solver_more.tip);
    if fold(ui, say!(solver_more), tip, &mut settings.shows_more) {
        more(ui, settings);
    } else if let Some(changes) = folded_changes(settings) {
        faint(ui, changes);
    }
    divider(ui);
    layers(ui, settings, chosen);
}

/// Shows nothing unless a search on show is guided by an estimate.
fn estimate(ui: &mut Ui, settings: &mut Settings) {
    let searches = settings.sides().iter().map(|&side| settings.search(side));
    let informed: Vec<_> = searches.filter(|it| it.algorithm.description().is_informed()).collect();
    let Some(&search) = informed.first() else { return };
    row(ui, say!(solver_estimate), |ui| {
        let usual = Search { estimate: None, ..search }.estimate_in_use().name();
        let tip = say!(solver_estimate_automatic.tip);
        let usual = Choice::new(None, say!(solver_estimate_automatic, estimate = usual), tip);
        let named = Estimate::ALL.map(|it| Choice::new(Some(it), it.name(), it.summary()));
        let (tip, choices) = (say!(solver_estimate.tip), [usual].into_iter().chain(named));
        dropdown(ui, say!(solver_estimate.name), tip, &mut settings.estimate, choices);
    });
    row(ui, say!(solver_weight), |ui| {
        let mut weight = f64::from(settings.weight);
        let field = DragValue::new(&mut weight).range(0.0..=Weight::MAX).speed(0.02);
        ui.add(field.custom_formatter(|weight, _| weight.to_string()))
            .accessible_name(say!(solver_weight.name))
            .on_hover_text(say!(solver_weight.tip));
        let rounded = Weight::try_from((weight * 1000.0).round() / 1000.0);
        settings.weight = rounded.unwrap_or(settings.weight);
    });
    if informed.iter().any(|it| it.guarantee() != it.algorithm.description().guarantee) {
        faint(ui, say!(solver_overestimates));
    }
}

/// What is folded away and not as usual, since it changes the results.
fn folded_changes(settings: &Settings) -> Option<String> {
    let changes = [
        (settings.reverse, say!(solver_unusual.reverse)),
        (!settings.stop_at_goal, say!(solver_unusual.cover_all)),
        (settings.diagonal != Diagonal::Never, say!(solver_unusual.diagonal)),
    ];
    let made: Vec<_> = changes.into_iter().filter_map(|(is, words)| is.then_some(words)).collect();
    (!made.is_empty()).then(|| sentences(made))
}

fn more(ui: &mut Ui, settings: &mut Settings) {
    row(ui, say!(solver_from), |ui| {
        let ends = [
            Choice::new(false, say!(solver_from_start), say!(solver_from_start.tip)),
            Choice::new(true, say!(solver_from_goal), say!(solver_from_goal.tip)),
        ];
        dropdown(ui, say!(solver_from), say!(solver_from.tip), &mut settings.reverse, ends);
    });
    row(ui, say!(solver_stop), |ui| {
        switch(ui, say!(solver_stop), say!(solver_stop.tip), &mut settings.stop_at_goal)
    });
    diagonals(ui, &mut settings.diagonal);
    let (label, mut has_own) = (say!(solver_own_order), settings.right_order.is_some());
    row(ui, label, |ui| switch(ui, label, say!(solver_own_order.tip), &mut has_own));
    settings.right_order = has_own.then_some(settings.right_order.unwrap_or(settings.order));
}

pub fn diagonals(ui: &mut Ui, diagonal: &mut Diagonal) {
    row(ui, say!(solver_diagonals), |ui| {
        let choices = [
            Choice::new(
                Diagonal::Never,
                say!(solver_diagonals_never),
                say!(solver_diagonals_never.tip),
            ),
            Choice::new(
                Diagonal::NoCorners,
                say!(solver_diagonals_no_corners),
                say!(solver_diagonals_no_corners.tip),
            ),
            Choice::new(
                Diagonal::Always,
                say!(solver_diagonals_always),
                say!(solver_diagonals_always.tip),
            ),
        ];
        dropdown(ui, say!(solver_diagonals), say!(solver_diagonals.tip), diagonal, choices);
    });
}

fn layers(ui: &mut Ui, settings: &mut Settings, chosen: &mut Vec<Command>) {
    let searches = settings.searches();
    let was_difference = settings.shows_difference();
    let mut difference = was_difference;
    let tips = [Command::Difference, Command::Pseudocode].map(|command| command.tip(ui.ctx()));
    let further = vec![
        (say!(menu_difference), &*tips[0], &mut difference),
        (say!(menu_pseudocode), &*tips[1], &mut settings.pseudocode),
    ];
    layer_switches(ui, &mut settings.layers, &searches, further);
    if difference != was_difference {
        chosen.push(Command::Difference);
    }
}
