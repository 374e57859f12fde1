//! Rows of a form, with a label on the left that is also the name of the control on the right.

use std::ops::RangeInclusive;

use eframe::egui::Ui;
use eframe::emath::Numeric;

use crate::app::look::{Choice, dropdown, number, row};

pub fn dropdown_row<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    tip: &str,
    chosen: &mut T,
    choices: impl IntoIterator<Item = Choice<T>>,
) {
    row(ui, name, |ui| dropdown(ui, name, tip, chosen, choices));
}

pub fn number_row<N: Numeric>(
    ui: &mut Ui,
    name: &str,
    tip: &str,
    value: &mut N,
    range: RangeInclusive<N>,
) {
    row(ui, name, |ui| number(ui, name, tip, value, range));
}
