//! Controls that take text.

use eframe::egui::{Margin, Response, TextEdit, Ui};

use super::problem;
use crate::picture::font;

/// The most characters in any field. Laying out many more would stall the window.
pub const LONGEST_TEXT: usize = 20_000;
const LONGEST_LINE: usize = 1000;

/// One line, as wide as the room. `hint` shows while it is empty.
pub fn text_field(ui: &mut Ui, name: &str, tip: &str, hint: &str, text: &mut String) {
    line_field(ui, name, tip, hint, text, LONGEST_LINE);
}

/// As [`text_field`], for a line that is printed. It accepts no more than a page will show.
pub fn printed_field(ui: &mut Ui, name: &str, tip: &str, hint: &str, text: &mut String) {
    line_field(ui, name, tip, hint, text, font::LONGEST_LINE);
}

fn line_field(ui: &mut Ui, name: &str, tip: &str, hint: &str, text: &mut String, limit: usize) {
    limited(ui, text, limit, |ui, text| {
        field(ui, name, tip, TextEdit::singleline(text).hint_text(hint).char_limit(limit))
    });
}

/// Several lines, `rows` high at the least.
pub fn text_area(ui: &mut Ui, name: &str, tip: &str, rows: usize, text: &mut String) {
    limited(ui, text, LONGEST_TEXT, |ui, text| {
        field(ui, name, tip, TextEdit::multiline(text).desired_rows(rows).char_limit(LONGEST_TEXT))
    });
}

pub fn field(ui: &mut Ui, name: &str, tip: &str, edit: TextEdit) -> Response {
    let response = ui
        .add(edit.desired_width(f32::INFINITY).margin(Margin::symmetric(8, 6)))
        .accessible_name(name);
    if response.has_focus() { response } else { response.on_hover_text(tip) }
}

/// Shows a field, and says so when it is full. A text from a file may be too long to show at all.
fn limited(
    ui: &mut Ui,
    text: &mut String,
    limit: usize,
    show: impl FnOnce(&mut Ui, &mut String) -> Response,
) {
    if text.chars().nth(LONGEST_TEXT).is_some() {
        return problem(ui, say!(control_too_long));
    }
    show(ui, text);
    if text.chars().count() >= limit {
        problem(ui, say!(control_full, limit));
    }
}
