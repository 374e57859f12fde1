//! The answers to a question, each with the maze that it gives.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Color32, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, pos2, vec2};

use super::attempt::Answer;
use crate::app::look::{Skin, regular, respond, sentence_case};
use crate::file::{Candidate, Hints};

/// Sets `hints` to the answer that is clicked. Gives a line of advice.
pub fn ui(ui: &mut Ui, room: Rect, answers: &[Answer], hints: &mut Hints) -> &'static str {
    if answers.is_empty() {
        return say!(import_advice.form);
    }
    let across = if answers.len() == 4 { 2 } else { answers.len().min(3) };
    let pitch = room.size() / vec2(across as f32, answers.len().div_ceil(across) as f32);
    for (number, answer) in answers.iter().enumerate() {
        let corner = room.min + pitch * vec2((number % across) as f32, (number / across) as f32);
        if card(ui, Rect::from_min_size(corner, pitch).shrink(4.0), number, answer) {
            *hints = answer.candidate.hints.clone();
        }
    }
    say!(import_advice.cards)
}

/// Says whether it was clicked.
fn card(ui: &mut Ui, rect: Rect, number: usize, answer: &Answer) -> bool {
    let (skin, label) = (Skin::of(ui), sentence_case(&answer.candidate.label));
    let response = ui.interact(rect, ui.scope_id().with(("reading", number)), Sense::click());
    let fill = if response.hovered() { skin.accent_soft } else { skin.card };
    ui.painter().rect(rect, 8, fill, skin.outline(), StrokeKind::Inside);
    let mut room = rect.shrink(10.0);
    if answer.leads_to_question && answer.outcome.is_ok() {
        room = write_at_foot(ui, room, say!(import_answer.asks_again), 12.0, skin.faint);
    }
    room = write_at_foot(ui, room, &label, 13.0, skin.ink);
    match &answer.outcome {
        Ok(preview) => preview.thumbnail.paint(ui, room.shrink2(Vec2::Y * 4.0)),
        Err(cause) => {
            _ = write_at_foot(
                ui,
                room.with_max_y(room.center().y + 30.0),
                &sentence_case(cause),
                12.0,
                skin.faint,
            )
        }
    }
    respond(ui, response, Role::Button, &label, say!(import_answer.tip), None).clicked()
}

/// Paints as many lines as `text` needs, and gives the room that is left above them.
fn write_at_foot(ui: &Ui, room: Rect, text: &str, size: f32, ink: Color32) -> Rect {
    let mut job = LayoutJob::simple(text.to_owned(), regular(size), ink, room.width());
    job.halign = Align::Center;
    let lines = ui.painter().layout_job(job);
    let top = room.bottom() - lines.size().y;
    ui.painter().galley(pos2(room.center().x, top), lines, ink);
    room.with_max_y(top.max(room.top() + 10.0) - 2.0)
}

/// An answer without its maze, as wide as the room and as high as its words need.
pub fn wrapped_button(ui: &mut Ui, candidate: &Candidate) -> Response {
    let (skin, width, label) =
        (Skin::of(ui), ui.available_width(), &sentence_case(&candidate.label));
    // Answers about a picture may differ only in the colour of their walls.
    let indent = if candidate.hints.wall_color.is_some() { 22.0 } else { 0.0 };
    let height = ui
        .painter()
        .layout(label.to_owned(), regular(13.0), skin.ink, width - 16.0 - indent)
        .size()
        .y;
    let (rect, response) = ui.allocate_exact_size(vec2(width, height + 16.0), Sense::click());
    let fill = if response.hovered() { skin.accent_soft } else { skin.card };
    ui.painter().rect(rect, 7, fill, (1.0, skin.accent), StrokeKind::Inside);
    if let Some([red, green, blue]) = candidate.hints.wall_color {
        let color = Color32::from_rgb(red, green, blue);
        ui.painter().circle(rect.left_center() + vec2(16.0, 0.0), 7.0, color, (1.0, skin.faint));
    }
    write_at_foot(ui, rect.with_min_x(rect.left() + indent).shrink(8.0), label, 13.0, skin.ink);
    respond(ui, response, Role::Button, label, say!(import_answer.tip), None)
}
