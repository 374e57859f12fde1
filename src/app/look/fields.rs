//! Controls that take text.

use eframe::egui::{Margin, Response, TextEdit, Ui};

/// One line, as wide as the room. `hint` shows while it is empty.
pub fn text_field(ui: &mut Ui, name: &str, tip: &str, hint: &str, text: &mut String) -> Response {
    field(ui, name, tip, TextEdit::singleline(text).hint_text(hint))
}

pub fn field(ui: &mut Ui, name: &str, tip: &str, edit: TextEdit) -> Response {
    let response = ui
        .add(edit.desired_width(f32::INFINITY).margin(Margin::symmetric(8, 6)))
        .accessible_name(name);
    if response.has_focus() { response } else { response.on_hover_text(tip) }
}
