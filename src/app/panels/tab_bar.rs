//! The row of open mazes.

use eframe::egui::{
    Align, Align2, Color32, Id, PointerButton, Rect, Role, ScrollArea, Sense, StrokeKind, Ui, pos2,
    vec2,
};

use crate::app::commands::Command;
use crate::app::look::{Icon, Line, Skin, regular, respond};
use crate::app::tab::{Tab, TabId};

/// The least and the most width of a tab, in points.
const WIDTHS: [f32; 2] = [110.0, 220.0];
/// The room that a tab takes beside its name.
const PADDING: f32 = 52.0;

pub fn show(ui: &mut Ui, tabs: &[&Tab], on_show: TabId, chosen: &mut Vec<Command>) {
    let most = (ui.available_width() / tabs.len() as f32 - 4.0).clamp(WIDTHS[0], WIDTHS[1]);
    let shown_before = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(Id::unique("tab on show"), on_show), on_show)
    });
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for tab in tabs {
                let rect = one(ui, tab, tab.id == on_show, most, chosen);
                if tab.id == on_show && on_show != shown_before {
                    ui.scroll_to_rect(rect, Some(Align::Center));
                }
            }
        });
    });
}

fn one(ui: &mut Ui, tab: &Tab, is_on: bool, most: f32, chosen: &mut Vec<Command>) -> Rect {
    let (skin, name) = (Skin::of(ui), tab.label());
    let ink = if is_on { skin.ink } else { skin.faint };
    let label = Line::within(ui, &name, regular(13.0), ink, most - PADDING);
    let (rect, response) =
        ui.allocate_exact_size(vec2(label.width() + PADDING, 28.0), Sense::click());
    if is_on {
        ui.painter().rect(rect, 7, skin.card, skin.outline(), StrokeKind::Inside);
    } else {
        let fill = if response.contains_pointer() { skin.border } else { Color32::TRANSPARENT };
        ui.painter().rect_filled(rect, 7, fill);
    }
    let end = label.paint(ui, Align2::LEFT_CENTER, rect.left_center() + vec2(12.0, 0.0)).right();
    let is_unsaved = tab.editor.document().is_unsaved();
    if is_unsaved {
        ui.painter().circle_filled(pos2(end + 8.0, rect.center().y), 2.5, skin.accent);
    }
    let place = tab.origin.path().map_or(name.clone(), |path| path.display().to_string());
    let tip = if is_unsaved { place + "\n" + say!(tab_unsaved) } else { place };
    let response = respond(ui, response, Role::Tab, &say!(tab_show, name), &tip, Some(is_on));

    let cross = Rect::from_center_size(rect.right_center() - vec2(15.0, 0.0), vec2(20.0, 20.0));
    let close = ui.interact(cross, response.id.with("close"), Sense::click());
    if close.hovered() {
        ui.painter().rect_filled(cross, 5, skin.well);
    }
    Icon::Close.paint(ui.painter(), cross.center(), 11.0, skin.faint);
    let tip = Command::CloseTab.tip(ui.ctx());
    let close = respond(ui, close, Role::Button, &say!(tab_close, name), &tip, None);
    if close.clicked() || response.clicked_by(PointerButton::Middle) {
        chosen.push(Command::Close(tab.id));
    } else if response.clicked() {
        chosen.push(Command::ShowTab(tab.id));
    }
    rect
}
