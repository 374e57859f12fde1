//! Controls that set a value.

use std::ops::RangeInclusive;

use eframe::egui::emath::Numeric;
use eframe::egui::{
    Align2, DragValue, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, pos2, vec2,
};

use super::{Icon, Line, MenuItem, Skin, bold, drop_menu, regular, respond};

/// One of the values that a control offers.
pub struct Choice<T> {
    pub value: T,
    pub label: String,
    pub tip: String,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: impl ToString, tip: impl ToString) -> Self {
        Self { value, label: label.to_string(), tip: tip.to_string() }
    }
}

/// A row of choices that fills the width.
pub fn segmented<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    choices: impl IntoIterator<Item = Choice<T>>,
) {
    let skin = Skin::of(ui);
    let choices: Vec<_> = choices.into_iter().collect();
    let (id, well) = ui.allocate_space(vec2(ui.available_width(), 32.0));
    ui.painter().rect_filled(well, 8, skin.well);
    let inner = well.shrink(3.0);
    let widths: Vec<_> = choices
        .iter()
        .map(|choice| Line::new(ui, &choice.label, bold(13.0), skin.ink).width())
        .collect();
    let padding = (inner.width() - widths.iter().sum::<f32>()) / choices.len() as f32;
    let mut left = inner.left();
    for (number, (choice, width)) in choices.into_iter().zip(widths).enumerate() {
        let rect = Rect::from_x_y_ranges(left..=left + width + padding, inner.y_range());
        left = rect.right();
        let response = ui.interact(rect, id.with(number), Sense::click());
        let on = *chosen == choice.value;
        if on {
            ui.painter().rect(rect, 6, skin.raised, skin.outline(), StrokeKind::Inside);
        }
        let ink = if on || response.hovered() { skin.ink } else { skin.faint };
        let font = if on { bold(13.0) } else { regular(13.0) };
        Line::new(ui, &choice.label, font, ink).paint(ui, Align2::CENTER_CENTER, rect.center());
        if respond(ui, response, Role::RadioButton, &choice.label, &choice.tip, Some(on)).clicked()
        {
            *chosen = choice.value;
        }
    }
}

/// Shows the chosen value, and opens a list of the others.
pub fn dropdown<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    tip: &str,
    chosen: &mut T,
    choices: impl IntoIterator<Item = Choice<T>>,
) {
    let choices: Vec<_> = choices.into_iter().collect();
    let current = choices.iter().find(|choice| choice.value == *chosen);
    let label = current.map_or(say!(control_choose).to_owned(), |choice| choice.label.clone());
    drop_menu(ui, &label, name, tip, |ui| {
        for Choice { value, label, tip } in choices {
            if MenuItem::new(&label, &tip).checked(Some(*chosen == value)).show(ui).clicked() {
                *chosen = value;
            }
        }
    });
}

pub fn switch(ui: &mut Ui, name: &str, tip: &str, on: &mut bool) {
    let skin = Skin::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(34.0, 19.0), Sense::click());
    *on ^= response.clicked();
    let along = ui.animate_bool_responsive(response.id, *on);
    ui.painter().rect_filled(
        rect,
        10,
        skin.faint.gamma_multiply(0.45).lerp_to_gamma(skin.accent, along),
    );
    ui.painter().circle_filled(
        pos2(rect.left() + 9.5 + 15.0 * along, rect.center().y),
        7.0,
        skin.card,
    );
    respond(ui, response, Role::Switch, name, tip, Some(*on));
}

pub fn checkbox(ui: &mut Ui, label: &str, tip: &str, on: &mut bool) {
    let skin = Skin::of(ui);
    let text = Line::new(ui, label, regular(13.0), skin.ink);
    let (rect, response) = ui.allocate_exact_size(vec2(text.width() + 26.0, 22.0), Sense::click());
    *on ^= response.clicked();
    let square = Rect::from_center_size(rect.left_center() + vec2(8.0, 0.0), vec2(16.0, 16.0));
    if *on {
        ui.painter().rect_filled(square, 4, skin.accent);
        Icon::Check.paint(ui.painter(), square.center(), 12.0, skin.on_accent);
    } else {
        let edge = skin.faint.gamma_multiply(if response.hovered() { 1.0 } else { 0.55 });
        ui.painter().rect_stroke(square, 4, Stroke::new(1.0, edge), StrokeKind::Inside);
    }
    text.paint(ui, Align2::LEFT_CENTER, rect.left_center() + vec2(24.0, 0.0));
    respond(ui, response, Role::CheckBox, label, tip, Some(*on));
}

/// A whole number that can be typed or dragged.
pub fn number<N: Numeric>(
    ui: &mut Ui,
    name: &str,
    tip: &str,
    value: &mut N,
    range: RangeInclusive<N>,
) -> Response {
    let field = DragValue::new(value)
        .range(range)
        .speed(0.2)
        .min_size(vec2(ui.spacing().interact_size.x, 24.0));
    ui.add(field).accessible_name(name).on_hover_text(tip)
}
