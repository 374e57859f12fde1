use eframe::egui::{Align2, Popup, Response, Role, Sense, Ui, menu, vec2};

use super::{Icon, Line, Skin, regular, respond};
use crate::maze::Direction;

/// One line of a menu.
pub struct MenuItem<'a> {
    label: &'a str,
    tip: &'a str,
    keys: String,
    checked: Option<bool>,
}

impl<'a> MenuItem<'a> {
    pub fn new(label: &'a str, tip: &'a str) -> Self {
        Self { label, tip, keys: String::new(), checked: None }
    }

    pub fn keys(self, keys: String) -> Self {
        Self { keys, ..self }
    }

    pub fn checked(self, checked: Option<bool>) -> Self {
        Self { checked, ..self }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let skin = Skin::of(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        let label = Line::within(ui, self.label, regular(13.0), skin.ink, 380.0);
        let keys = Line::new(ui, self.keys, regular(12.0), skin.faint);
        let size = vec2(label.width() + keys.width() + 64.0, 26.0);
        let (rect, response) = ui.allocate_at_least(size, Sense::click());
        if response.hovered() {
            ui.painter().rect_filled(rect, 5, skin.accent_soft);
        }
        if self.checked == Some(true) {
            Icon::Check.paint(
                ui.painter(),
                rect.left_center() + vec2(13.0, 0.0),
                13.0,
                skin.accent,
            );
        }
        label.paint(ui, Align2::LEFT_CENTER, rect.left_center() + vec2(26.0, 0.0));
        keys.paint(ui, Align2::RIGHT_CENTER, rect.right_center() - vec2(10.0, 0.0));
        respond(ui, response, Role::MenuItem, self.label, self.tip, self.checked)
    }

    /// Shows it as the way into a further menu.
    pub fn submenu(self, ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
        let response = self.show(ui);
        let at = response.rect.right_center() - vec2(12.0, 0.0);
        Icon::Chevron(Direction::Right).paint(ui.painter(), at, 11.0, Skin::of(ui).faint);
        menu::SubMenu::new().show(ui, &response, content);
    }
}

/// A text with a chevron that opens a menu.
pub fn drop_menu(ui: &mut Ui, label: &str, name: &str, tip: &str, content: impl FnOnce(&mut Ui)) {
    let skin = Skin::of(ui);
    let text = Line::new(ui, label, regular(13.0), skin.ink);
    let (rect, response) = ui.allocate_exact_size(vec2(text.width() + 28.0, 26.0), Sense::click());
    if response.hovered() {
        ui.painter().rect_filled(rect, 6, skin.well);
    }
    text.paint(ui, Align2::LEFT_CENTER, rect.left_center() + vec2(7.0, 0.0));
    Icon::Chevron(Direction::Down).paint(
        ui.painter(),
        rect.right_center() - vec2(10.0, 0.0),
        11.0,
        skin.faint,
    );
    let response = respond(ui, response, Role::ComboBox, name, tip, None);
    ui.accesskit_node_builder(response.id, |node| node.set_value(label));
    Popup::menu(&response).show(|ui| {
        // A press and release in one frame raises the dialog too, which would hide the list.
        ui.ctx().move_to_top(ui.layer_id());
        content(ui);
    });
}
