use eframe::egui::{Align2, Frame, Margin, Rect, Role, ScrollArea, Sense, Ui, vec2};

use super::{analysis_page, chart, check_page, results, solver_page};
use crate::app::commands::Command;
use crate::app::look::{Line, Skin, bold, divider, regular, respond};
use crate::app::tab::Page;
use crate::app::workspace::Workspace;
use crate::picture::Side;

pub fn show(ui: &mut Ui, workspace: &mut Workspace, chosen: &mut Vec<Command>) {
    ScrollArea::vertical().id_salt(workspace.tab.page as u8).auto_shrink(false).show(ui, |ui| {
        Frame::NONE.inner_margin(Margin::symmetric(16, 12)).show(ui, |ui| {
            ui.horizontal(|ui| tabs(ui, workspace.tab.page, chosen));
            let names = Side::BOTH.map(|side| workspace.search_name(side));
            let Workspace { tab, settings, .. } = workspace;
            match tab.page {
                Page::Solver => {
                    if tab.solver.listed.iter().any(Option::is_some) {
                        check_page::playing(ui, chosen);
                    }
                    solver_page::show(ui, names, settings, chosen);
                    divider(ui);
                    results::show(ui, workspace);
                    chart::show(ui, workspace, chosen);
                }
                Page::Analysis => analysis_page::show(ui, &mut tab.analyst, chosen),
                Page::Check => check_page::show(ui, &mut tab.checker, settings, chosen),
            }
        });
    });
}

fn tabs(ui: &mut Ui, open: Page, chosen: &mut Vec<Command>) {
    let skin = Skin::of(ui);
    ui.spacing_mut().item_spacing.x = 18.0;
    for (page, label) in [
        (Page::Solver, say!(page_solver)),
        (Page::Analysis, say!(page_analysis)),
        (Page::Check, say!(page_check)),
    ] {
        let on = open == page;
        let width = Line::new(ui, label, bold(14.5), skin.ink).width();
        let (rect, response) = ui.allocate_exact_size(vec2(width, 28.0), Sense::click());
        let ink = if on || response.hovered() { skin.ink } else { skin.faint };
        Line::new(ui, label, if on { bold(14.5) } else { regular(14.5) }, ink).paint(
            ui,
            Align2::CENTER_CENTER,
            rect.center(),
        );
        if on {
            ui.painter().rect_filled(
                Rect::from_min_max(rect.left_bottom() - vec2(0.0, 2.0), rect.max),
                1,
                skin.accent,
            );
        }
        let tip = if page == Page::Solver {
            say!(page_solver.tip).to_owned()
        } else {
            Command::Show(page).tip(ui.ctx())
        };
        if respond(ui, response, Role::Tab, &say!(page_tab, page = label), &tip, Some(on)).clicked()
        {
            chosen.push(Command::Show(page));
        }
    }
}
