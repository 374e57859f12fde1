//! Text and spacing in panels and dialogs.

use eframe::egui::{Align, Label, Layout, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::{Skin, bold, sentence_case};

pub fn heading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(bold(13.0)));
}

pub fn paragraph(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(text.into()).wrap());
}

/// A remark beside the main thing.
pub fn faint(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).size(12.0).color(Skin::of(ui).faint)).wrap());
}

/// Why something cannot be done.
pub fn problem(ui: &mut Ui, cause: impl ToString) {
    ui.add(Label::new(RichText::new(sentence_case(cause)).color(Skin::of(ui).danger)).wrap());
}

pub fn divider(ui: &mut Ui) {
    let (rect, _) = ui.allocate_at_least(vec2(0.0, 9.0), Sense::hover());
    ui.painter().hline(ui.max_rect().x_range(), rect.center().y, Skin::of(ui).outline());
}

/// A label on the left, and controls that fill in from the right.
pub fn row<R>(ui: &mut Ui, label: impl Into<RichText>, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    let content = |ui: &mut Ui| {
        ui.set_min_size(size);
        ui.label(label.into().color(Skin::of(ui).faint));
        ui.with_layout(Layout::right_to_left(Align::Center), controls).inner
    };
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), content).inner
}

/// A bar filled to `fraction`, which keeps the window repainting while it shows.
pub fn progress_bar(ui: &mut Ui, fraction: f32) {
    let skin = Skin::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    ui.painter().rect_filled(rect, 3, skin.border);
    ui.painter().rect_filled(
        rect.split_left_right_at_fraction(fraction.clamp(0.02, 1.0)).0,
        3,
        skin.accent,
    );
    response
        .widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, say!(control_progress)));
    ui.ctx().request_repaint_after_secs(0.05);
}

/// Lays out `content` from the top down, with controls as wide as the room.
pub fn stretched<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::top_down_justified(Align::Min), content).inner
}
