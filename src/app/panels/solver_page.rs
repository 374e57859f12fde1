use eframe::egui::{Align2, Popup, Role, Sense, StrokeKind, Ui, vec2};

use crate::app::commands::Command;
use crate::app::look::{
    Choice, Icon, Line, MenuItem, Skin, divider, dropdown, heading, layer_switches, primary_button,
    regular, respond, row, segmented, sentence_case, stretched, switch,
};
use crate::app::settings::Settings;

use crate::maze::Direction;
use crate::picture::Side;
use crate::search::{Algorithm, Diagonal, MoveOrder};

pub fn show(ui: &mut Ui, settings: &mut Settings, chosen: &mut Vec<Command>) {
    let alone = Side::BOTH.map(|side| {
        Choice::new(Some(side), settings.name(side), Command::ShowAlone(Some(side)).tip(ui.ctx()))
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
    move_order(ui, "Move order", &mut settings.order);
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
    if disclosure(
        ui,
        "More searches and moves",
        "Dijkstra, A*, greedy, diagonals, and a move order for each pane",
        &mut settings.shows_more,
    ) {
        more(ui, settings);
    }
    divider(ui);
    heading(ui, "Show");
    layers(ui, settings, chosen);
}

fn more(ui: &mut Ui, settings: &mut Settings) {
    for (side, label) in Side::BOTH.into_iter().zip(["Left pane", "Right pane"]) {
        let choices = Algorithm::ALL.map(|algorithm| {
            Choice::new(algorithm, algorithm.description().title, algorithm.description().summary)
        });
        row(ui, label, |ui| {
            dropdown(ui, label, "The search in this pane", &mut settings.algorithms[side], choices)
        });
    }
    diagonals(ui, &mut settings.diagonal);
    let (label, mut has_own) = ("Own order on the right", settings.right_order.is_some());
    row(ui, label, |ui| {
        switch(ui, label, "Set a search against itself in another move order", &mut has_own)
    });
    settings.right_order = has_own.then_some(settings.right_order.unwrap_or(settings.order));
    if let Some(order) = &mut settings.right_order {
        move_order(ui, "Right order", order);
    }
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

fn move_order(ui: &mut Ui, label: &str, order: &mut MoveOrder) {
    let skin = Skin::of(ui);
    let places =
        order.directions().into_iter().zip(["first", "second", "third", "last"]).enumerate();
    row(ui, label, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (place, (direction, ordinal)) in places.rev() {
            let (rect, response) = ui.allocate_exact_size(vec2(28.0, 26.0), Sense::click());
            ui.painter().rect(
                rect,
                6,
                if response.hovered() { skin.well } else { skin.card },
                skin.outline(),
                StrokeKind::Inside,
            );
            Icon::Arrow(direction).paint(ui.painter(), rect.center(), 13.0, skin.ink);
            let tip =
                format!("{} is tried {ordinal}. Click to change.", sentence_case(direction.name()));
            let response =
                respond(ui, response, Role::ComboBox, &format!("{label}, {ordinal}"), &tip, None);
            Popup::menu(&response).show(|ui| {
                for other in Direction::STRAIGHT {
                    let (name, changed) = (
                        format!("{} {ordinal}", sentence_case(other.name())),
                        order.with_move_at(other, place),
                    );
                    if MenuItem::new(&name, &format!("The order becomes {changed}"))
                        .checked(Some(other == direction))
                        .show(ui)
                        .clicked()
                    {
                        *order = changed;
                    }
                }
            });
        }
    });
}

/// A line that opens and closes what follows it. It returns whether that is open.
fn disclosure(ui: &mut Ui, label: &str, tip: &str, is_open: &mut bool) -> bool {
    let skin = Skin::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::click());
    *is_open ^= response.clicked();
    let ink = if response.hovered() { skin.ink } else { skin.faint };
    Line::new(ui, label, regular(13.0), ink).paint(ui, Align2::LEFT_CENTER, rect.left_center());
    let chevron = Icon::Chevron(if *is_open { Direction::Up } else { Direction::Right });
    chevron.paint(ui.painter(), rect.right_center() - vec2(10.0, 0.0), 11.0, ink);
    respond(ui, response, Role::Button, label, tip, Some(*is_open));
    *is_open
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
