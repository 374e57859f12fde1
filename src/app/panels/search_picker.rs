//! The list that a pane's title opens: every search, family by family, with a line on each.

use eframe::egui::{Align2, Role, ScrollArea, Sense, Ui, vec2};

use crate::app::dialogs::guide_tip;
use crate::app::look::{Icon, Line, Skin, bold, regular, respond};
use crate::app::workspace::Workspace;
use crate::picture::Side;
use crate::search::Algorithm;

const ROW: f32 = 25.0;

pub fn show(ui: &mut Ui, side: Side, workspace: &mut Workspace) {
    let (skin, screen) = (Skin::of(ui), ui.ctx().content_rect());
    let widest = |text: fn(Algorithm) -> &'static str, size| {
        let widths =
            Algorithm::ALL.map(|it| Line::new(ui, text(it), regular(size), skin.ink).width());
        widths.into_iter().fold(0.0, f32::max)
    };
    let titles = widest(|it| it.description().title.text(), 13.0) + 42.0;
    let width = (titles + widest(|it| it.description().summary.text(), 12.0) + 10.0)
        .min(screen.width() - 40.0);
    let height = screen.height() - 110.0;
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        for family in
            Algorithm::ALL.chunk_by(|a, b| a.description().family == b.description().family)
        {
            let (_, rect) = ui.allocate_space(vec2(width, ROW));
            let heading =
                Line::new(ui, family[0].description().family.title(), bold(11.5), skin.faint);
            heading.show(ui, Align2::LEFT_CENTER, rect.left_center() + vec2(8.0, 2.0));
            for &algorithm in family {
                let is_own = workspace.tab.solver.listed[side].is_none();
                let (description, is_on) = (
                    algorithm.description(),
                    is_own && workspace.settings.algorithms[side] == algorithm,
                );
                let (rect, response) = ui.allocate_exact_size(vec2(width, ROW), Sense::click());
                let at = |across: f32| rect.left_center() + vec2(across, 0.0);
                if response.hovered() {
                    ui.painter().rect_filled(rect, 5, skin.accent_soft);
                }
                if is_on {
                    Icon::Check.paint(ui.painter(), at(13.0), 13.0, skin.accent);
                }
                Line::new(ui, description.title.text(), regular(13.0), skin.ink).paint(
                    ui,
                    Align2::LEFT_CENTER,
                    at(26.0),
                );
                let summary = Line::within(
                    ui,
                    description.summary.text(),
                    regular(12.0),
                    skin.faint,
                    width - titles,
                );
                summary.paint(ui, Align2::LEFT_CENTER, at(titles));
                if respond(
                    ui,
                    response,
                    Role::MenuItem,
                    description.title.text(),
                    &guide_tip(algorithm),
                    Some(is_on),
                )
                .clicked()
                {
                    if !is_own {
                        workspace.stop_own_program();
                    }
                    workspace.settings.algorithms[side] = algorithm;
                    ui.close();
                }
            }
        }
    });
}
