use eframe::egui::{
    Align2, Color32, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::{Icon, Line, Skin, bold, regular};
use crate::maze::Direction;

/// Gives a hand-painted control what every control has: a name, a tooltip and a focus ring.
/// `on` is the state of a control that has one.
pub fn respond(
    ui: &Ui,
    response: Response,
    role: Role,
    name: &str,
    tip: &str,
    on: Option<bool>,
) -> Response {
    response.widget_info(|| WidgetInfo {
        selected: on,
        ..WidgetInfo::labeled(role, ui.is_enabled(), name)
    });
    if response.has_focus() {
        let ring = Stroke::new(2.0, Skin::of(ui).accent);
        ui.painter().rect_stroke(response.rect.expand(1.0), 7, ring, StrokeKind::Middle);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.on_hover_text(tip).on_disabled_hover_text(tip)
}

/// The button for what the user most likely wants.
pub fn primary_button(ui: &mut Ui, label: &str, tip: &str) -> Response {
    let skin = Skin::of(ui);
    let text = Line::new(ui, label, bold(13.0), skin.on_accent);
    let (rect, response) =
        ui.allocate_at_least(vec2(text.width().max(48.0) + 28.0, 32.0), Sense::click());
    let fill = skin.accent.lerp_to_gamma(skin.ink, if response.hovered() { 0.18 } else { 0.0 });
    ui.painter().rect_filled(rect, 7, fill);
    text.paint(ui, Align2::CENTER_CENTER, rect.center());
    respond(ui, response, Role::Button, label, tip, None)
}

pub fn button(ui: &mut Ui, label: &str, tip: &str) -> Response {
    let skin = Skin::of(ui);
    let text = Line::new(ui, label, regular(13.0), skin.ink);
    let (rect, response) = ui.allocate_at_least(vec2(text.width() + 26.0, 32.0), Sense::click());
    let fill = if response.hovered() { skin.well } else { skin.card };
    ui.painter().rect(rect, 7, fill, skin.outline(), StrokeKind::Inside);
    text.paint(ui, Align2::CENTER_CENTER, rect.center());
    respond(ui, response, Role::Button, label, tip, None)
}

/// A quiet button that is only text. `name` is what screen readers call it.
pub fn link(ui: &mut Ui, label: &str, name: &str, tip: &str, ink: Color32) -> Response {
    let text = Line::new(ui, label, regular(12.5), ink);
    let (rect, response) = ui.allocate_exact_size(vec2(text.width() + 10.0, 22.0), Sense::click());
    if response.hovered() {
        ui.painter().rect_filled(rect, 5, Skin::of(ui).well);
    }
    text.paint(ui, Align2::CENTER_CENTER, rect.center());
    respond(ui, response, Role::Button, name, tip, None)
}

/// The heading of settings that are folded away. Returns whether they are to show.
pub fn fold(ui: &mut Ui, label: &str, tip: &str, is_open: &mut bool) -> bool {
    let skin = Skin::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::click());
    *is_open ^= response.clicked();
    let ink = if response.hovered() { skin.ink } else { skin.faint };
    let chevron = Icon::Chevron(if *is_open { Direction::Down } else { Direction::Right });
    chevron.paint(ui.painter(), rect.left_center() + vec2(6.0, 0.0), 12.0, ink);
    let text = Line::new(ui, label, regular(13.0), ink);
    text.paint(ui, Align2::LEFT_CENTER, rect.left_center() + vec2(18.0, 0.0));
    respond(ui, response, Role::Button, label, tip, Some(*is_open));
    *is_open
}

pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str, tip: &str, on: Option<bool>) -> Response {
    let skin = Skin::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(28.0, 26.0), Sense::click());
    let (fill, ink) = match (on == Some(true), response.hovered()) {
        (true, _) => (skin.accent_soft, skin.accent),
        (false, true) => (skin.well, skin.ink),
        (false, false) => (Color32::TRANSPARENT, skin.faint),
    };
    ui.painter().rect_filled(rect, 6, fill);
    icon.paint(ui.painter(), rect.center(), 15.0, ink);
    respond(ui, response, Role::Button, name, tip, on)
}
