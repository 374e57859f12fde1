use eframe::egui::{Align2, Sense, Ui, vec2};

use crate::analysis::Feature;
use crate::app::analyst::Analyst;
use crate::app::canvas::EguiCanvas;
use crate::app::commands::Command;
use crate::app::look::{
    Line, Skin, checkbox, color, divider, faint, heading, paragraph, primary_button, progress_bar,
    regular, sentence_case, stretched, with_commas,
};
use crate::maze::Size;
use crate::picture::Tint;
use crate::picture::symbols::{self, Symbol};
use crate::puzzle::Standing;
use crate::words::grouped;

pub fn show(ui: &mut Ui, analyst: &mut Analyst, size: Size, chosen: &mut Vec<Command>) {
    let skin = Skin::of(ui);
    ui.add_space(4.0);
    heading(ui, "Show");
    for feature in Feature::ALL {
        ui.horizontal(|ui| layer(ui, feature, &mut analyst.shown));
    }
    divider(ui);
    let Some(analysis) = analyst.current() else {
        return progress_bar(ui, analyst.fraction());
    };
    let walls = analysis.walls_to_remove().len();
    if walls > 0 {
        let (them, label) = if walls == 1 {
            ("one outlined wall".to_owned(), "Remove it")
        } else {
            (format!("{} outlined walls", grouped(walls)), "Remove them")
        };
        paragraph(
            ui,
            format!("There is no route. Removing the {them} opens one, and no fewer will do."),
        );
        if stretched(ui, |ui| {
            primary_button(ui, label, "Open a route by removing the fewest walls")
        })
        .clicked()
        {
            chosen.push(Command::RemoveWalls);
        }
        divider(ui);
    }
    for fact in analysis.facts() {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 18.0));
        let label = sentence_case(fact.label);
        let end = Line::new(ui, &label, regular(13.0), skin.faint)
            .paint(ui, Align2::LEFT_CENTER, rect.left_center())
            .right();
        let value = Line::squeezed(
            ui,
            with_commas(&fact.value),
            regular(13.0),
            skin.ink,
            rect.right() - end - 8.0,
        );
        value.named(format!("{label}: {}", fact.value)).show(
            ui,
            Align2::RIGHT_CENTER,
            rect.right_center(),
        );
    }
    divider(ui);
    if let Some(standing) = Standing::of(analysis, size) {
        paragraph(ui, format!("Difficulty {:.1} is {standing}.", standing.difficulty));
    }
    faint(
        ui,
        "Difficulty grows with the wrong turns and the floor to get lost in. It is for putting mazes in order.",
    );
}

fn layer(ui: &mut Ui, feature: Feature, shown: &mut Vec<Feature>) {
    let tip = match feature {
        Feature::ShortestRoutes => "The cells that lie on at least one shortest route",
        Feature::MustPass => "The cells that no route can avoid",
        Feature::DeadEnds => "The cells with one open neighbour",
        Feature::Pockets => "The floor that no start reaches",
    };
    let was_on = shown.contains(&feature);
    let mut on = was_on;
    checkbox(ui, feature.label(), tip, &mut on);
    if on != was_on {
        shown.retain(|&other| other != feature);
        shown.extend(on.then_some(feature));
        ui.ctx().request_repaint();
    }
    ui.add_space(ui.available_width() - 22.0);
    let (skin, tint) = (Skin::of(ui), Tint::from(feature));
    let (swatch, _) = ui.allocate_exact_size(vec2(22.0, 22.0), Sense::hover());
    ui.painter().rect_filled(swatch, 4, color(tint.color(skin.palette)));
    if let Some(symbol) = Symbol::of_tint(tint) {
        symbols::paint(
            &mut EguiCanvas::new(ui.painter()),
            symbol,
            swatch.center(),
            28.0,
            skin.palette,
        );
    }
}
