//! The panes, and what can be pointed at and clicked in them.

use eframe::egui::{Popup, Rect, Role, Sense, Ui, WidgetInfo};

use super::search_picker;
use crate::app::canvas::{Canvas, Hotspot, Kind};
use crate::app::dialogs::guide_tip;
use crate::app::look::{Skin, respond};
use crate::app::practice;
use crate::app::scene;
use crate::app::tour::Stop;
use crate::app::workspace::Workspace;
use crate::lesson::Term;
use crate::picture::View;

pub fn show(ui: &mut Ui, room: Rect, canvas: &mut Canvas, workspace: &mut Workspace) {
    let (tab, coordinates) = (&workspace.tab, workspace.settings.coordinates);
    let view = View {
        pointed: tab.pointed(),
        // A playing timeline has more to say than a resting pointer.
        inspected: tab.inspected().filter(|_| !tab.timeline.is_playing()),
        ..scene::view(workspace, Skin::of(ui).palette)
    };
    let view = match &tab.practice {
        Some(round) => practice::view(workspace, round, view),
        None => view,
    };

    let mut listed = None;
    for (number, Hotspot { rect, kind }) in
        canvas.ui(ui, room, &view, workspace).into_iter().enumerate()
    {
        let label = |text: &str| {
            let response = ui.interact(rect, ui.scope_id().with(("words", number)), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
            response
        };
        match kind {
            Kind::Words { text, is_cut_short: true } => _ = label(&text).on_hover_text(&text),
            Kind::Words { text, is_cut_short: false } | Kind::Code { text, is_lit: false } => {
                _ = label(&text)
            }
            Kind::Code { text, is_lit: true } => _ = label(&say!(pane_current_line, line = text)),

            Kind::Title(side) => {
                Stop::Choose.lies_at(ui, rect);
                let response =
                    ui.interact(rect, ui.scope_id().with(("title", side)), Sense::click());
                if response.hovered() {
                    ui.painter().rect_filled(rect, 6, Skin::of(ui).faint.gamma_multiply(0.12));
                }
                let name = [say!(pane_picker.left), say!(pane_picker.right)][side];
                let guide = workspace.tab.solver.listed[side]
                    .is_none()
                    .then(|| guide_tip(workspace.settings.algorithms[side]) + "\n\n");
                let tip = guide.unwrap_or_default() + say!(pane_picker.tip);
                let response = respond(ui, response, Role::ComboBox, name, &tip, None);
                Popup::menu(&response).show(|ui| search_picker::show(ui, side, workspace));
            }
            Kind::Entry { side, pos, place } => {
                let lane = view.lanes().find(|lane| lane.side == side);
                let store = lane.and_then(|it| it.description().frontier.name());
                let (cell, frontier) = (coordinates.short(pos), store.unwrap_or_default());
                let name = say!(pane_entry, cell, frontier, place);

                let terms = lane.map_or(&[][..], |lane| Term::for_frontier(lane.description()));
                let terms: String = terms.iter().flat_map(|term| ["\n", term.meaning()]).collect();
                let tip = say!(pane_entry.tip, cell = coordinates.labelled(pos)) + "\n" + &terms;
                let response =
                    ui.interact(rect, ui.scope_id().with(("chip", side, place)), Sense::click());
                let response = respond(
                    ui,
                    response,
                    Role::ListItem,
                    &name,
                    &tip,
                    Some(view.inspected == Some(pos)),
                );
                listed = listed.or((response.hovered() || response.has_focus()).then_some(pos));
                if response.clicked() {
                    workspace.tab.view.focus(pos);
                }
            }
        }
    }
    if std::mem::replace(&mut workspace.tab.listed, listed) != listed {
        ui.ctx().request_repaint();
    }
    if workspace.tab.is_working() {
        ui.ctx().request_repaint_after_secs(0.1);
    }
}
