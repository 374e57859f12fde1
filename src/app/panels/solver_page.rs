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

/// `names` are those of what runs in the two panes.
pub fn show(ui: &mut Ui, names: [String; 2], settings: &mut Settings, chosen: &mut Vec<Command>) {
    let alone = Side::BOTH.map(|side| {
        Choice::new(Some(side), &names[side], Command::ShowAlone(Some(side)).tip(ui.ctx()))
    });
    let both = Choice::new(None, "Side by side", Command::ShowAlone(None).tip(ui.ctx()));
    segmented(ui, &mut settings.alone, alone.into_iter().chain([both]));
    if stretched(ui, |ui| {
        primary_button(ui, "Run from the beginning", &Command::Restart.tip(ui.ctx()))
    })
    .clicked()
    {
        chosen.push(Command::Restart);
    }
    ui.add_space(2.0);
    move_order::show(ui, "Move order", &mut settings.order);
    if let Some(order) = &mut settings.right_order {
        move_order::show(ui, "Right order", order);
    }
    estimate(ui, settings);
    let tip = "The end to search from, diagonals, and a move order for each pane";
    if fold(ui, "More options", tip, &mut settings.shows_more) {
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
    row(ui, "Estimate h", |ui| {
        let usual = Search { estimate: None, ..search }.estimate_in_use().name();
        let tip = "Manhattan, or octile where diagonals are allowed";
        let usual = Choice::new(None, format!("Automatic: {usual}"), tip);
        let named = Estimate::ALL.map(|it| Choice::new(Some(it), it.name(), it.summary()));
        let (tip, choices) =
            ("How the way to the goal is guessed", [usual].into_iter().chain(named));
        dropdown(ui, "Estimate", tip, &mut settings.estimate, choices);
    });
    row(ui, "Weight of h", |ui| {
        let mut weight = f64::from(settings.weight);
        let field = DragValue::new(&mut weight).range(0.0..=Weight::MAX).speed(0.02);
        ui.add(field.custom_formatter(|weight, _| weight.to_string()))
            .accessible_name("Weight")
            .on_hover_text("What h is multiplied by. At 0, A* goes by cost alone.");
        let rounded = Weight::try_from((weight * 1000.0).round() / 1000.0);
        settings.weight = rounded.unwrap_or(settings.weight);
    });
    if informed.iter().any(|it| it.guarantee() != it.algorithm.description().guarantee) {
        faint(ui, "This h can be too high, so the route may not have the least cost.");
    }
}

/// What is folded away and not as usual, since it changes the results.
fn folded_changes(settings: &Settings) -> Option<String> {
    let changes = [
        (settings.reverse, "Searching from the goal."),
        (!settings.stop_at_goal, "Not stopping at the goal."),
        (settings.diagonal != Diagonal::Never, "Diagonals are allowed."),
    ];
    let made: Vec<_> = changes.into_iter().filter_map(|(is, words)| is.then_some(words)).collect();
    (!made.is_empty()).then(|| made.join(" "))
}

fn more(ui: &mut Ui, settings: &mut Settings) {
    row(ui, "Search from", |ui| {
        let ends = [
            Choice::new(false, "Start", "Set out from S"),
            Choice::new(true, "Goal", "Set out from T, so that numbers count from there"),
        ];
        dropdown(
            ui,
            "Search from",
            "The end at which the searches set out",
            &mut settings.reverse,
            ends,
        );
    });
    row(ui, "Stop at the goal", |ui| {
        switch(
            ui,
            "Stop at the goal",
            "When off, the searches cover all that they can reach",
            &mut settings.stop_at_goal,
        )
    });
    diagonals(ui, &mut settings.diagonal);
    let (label, mut has_own) = ("Own order on the right", settings.right_order.is_some());
    row(ui, label, |ui| {
        switch(ui, label, "Set a search against itself in another move order", &mut has_own)
    });
    settings.right_order = has_own.then_some(settings.right_order.unwrap_or(settings.order));
}

pub fn diagonals(ui: &mut Ui, diagonal: &mut Diagonal) {
    row(ui, "Diagonals", |ui| {
        let choices = [
            Choice::new(Diagonal::Never, "Never", "Move up, right, down and left"),
            Choice::new(
                Diagonal::NoCorners,
                "Not past corners",
                "Move diagonally where both cells beside the move are open",
            ),
            Choice::new(Diagonal::Always, "Always", "Move diagonally even between two walls"),
        ];
        dropdown(
            ui,
            "Diagonals",
            "A diagonal is one step, and costs 1.41 times the cell entered",
            diagonal,
            choices,
        );
    });
}

fn layers(ui: &mut Ui, settings: &mut Settings, chosen: &mut Vec<Command>) {
    let searches = settings.searches();
    let was_difference = settings.shows_difference();
    let mut difference = was_difference;
    let tips = [Command::Difference, Command::Pseudocode].map(|command| command.tip(ui.ctx()));
    let further = vec![
        ("Difference", &*tips[0], &mut difference),
        ("Pseudocode", &*tips[1], &mut settings.pseudocode),
    ];
    layer_switches(ui, &mut settings.layers, &searches, further);
    if difference != was_difference {
        chosen.push(Command::Difference);
    }
}
