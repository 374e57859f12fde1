use eframe::egui::{Align2, Sense, Ui, vec2};

use crate::analysis::{Fact, Feature};
use crate::app::analyst::Analyst;
use crate::app::canvas::EguiCanvas;
use crate::app::commands::Command;
use crate::app::look::{
    Line, Skin, checkbox, color, divider, faint, heading, paragraph, primary_button, progress_bar,
    regular, stretched,
};
use crate::picture::Tint;
use crate::picture::symbols::{self, Symbol};
use crate::words::grouped;

pub fn show(ui: &mut Ui, analyst: &mut Analyst, chosen: &mut Vec<Command>) {
    let skin = Skin::of(ui);
    ui.add_space(4.0);
    heading(ui, say!(analysis_show));
    for feature in Feature::ALL {
        ui.horizontal(|ui| layer(ui, feature, &mut analyst.shown));
    }
    divider(ui);
    let Some(analysis) = analyst.current() else {
        return progress_bar(ui, analyst.fraction());
    };
    let walls = analysis.walls_to_remove().len();
    if walls > 0 {
        paragraph(ui, say!(analysis_no_route, walls));
        let (label, tip) = (say!(analysis_remove_walls, walls), say!(analysis_remove_walls.tip));
        if stretched(ui, |ui| primary_button(ui, &label, tip)).clicked() {
            chosen.push(Command::RemoveWalls);
        }
        divider(ui);
    }
    for Fact { label, value } in analysis.facts(grouped) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 18.0));
        let end = Line::new(ui, label, regular(13.0), skin.faint)
            .paint(ui, Align2::LEFT_CENTER, rect.left_center())
            .right();
        Line::squeezed(ui, value.clone(), regular(13.0), skin.ink, rect.right() - end - 8.0)
            .named(format!("{label}: {value}"))
            .show(ui, Align2::RIGHT_CENTER, rect.right_center());
    }
    divider(ui);
    if let Some(standing) = analyst.standing() {
        paragraph(ui, say!(analysis_rank.sentence, percent = standing.percent));
    }
    faint(ui, say!(analysis_difficulty.meaning));
}

fn layer(ui: &mut Ui, feature: Feature, shown: &mut Vec<Feature>) {
    let tip = match feature {
        Feature::ShortestRoutes => say!(analysis_shortest_cells.tip),
        Feature::MustPass => say!(analysis_must_pass.tip),
        Feature::DeadEnds => say!(analysis_dead_ends.tip),
        Feature::Pockets => say!(analysis_pockets.tip),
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
