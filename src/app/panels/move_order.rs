//! The control for a move order: four arrows to drag, and a field for letters or offsets.

use eframe::egui::{
    CursorIcon, Id, Key, Popup, PopupCloseBehavior, Rect, RectAlign, Role, Sense, SetOpenCommand,
    StrokeKind, Ui, vec2,
};

use crate::app::look::{
    Icon, Skin, button, faint, link, paragraph, problem, respond, row, stretched, text_area,
};
use crate::search::{MoveOrder, Offset, OrderReading};
use crate::words::list;

const ARROW: f32 = 26.0;
const PITCH: f32 = ARROW + 3.0;

pub fn show(ui: &mut Ui, label: &str, order: &mut MoveOrder) {
    row(ui, label, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let is_arrow_clicked = arrows(ui, label, order);
        let tip = say!(order_type);
        let (letters, ink) = (order.to_string(), Skin::of(ui).accent);
        let letters =
            link(ui, &letters, &say!(control_value, name = label, shown = letters), tip, ink);
        let is_toggled = letters.clicked() || is_arrow_clicked;
        if is_toggled {
            ui.data_mut(|data| data.remove::<String>(letters.id));
        }
        Popup::from_response(&letters)
            .open_memory(is_toggled.then_some(SetOpenCommand::Toggle))
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .align(RectAlign::BOTTOM)
            .gap(6.0)
            .show(|ui| typing(ui, letters.id, order));
    });
}

/// Says whether an arrow was clicked.
fn arrows(ui: &mut Ui, label: &str, order: &mut MoveOrder) -> bool {
    let skin = Skin::of(ui);
    let (id, all) = ui.allocate_space(vec2(3.0 * PITCH + ARROW, ARROW));
    let mut is_clicked = false;
    for (place, direction) in order.directions().into_iter().enumerate() {
        let corner = all.min + vec2(place as f32 * PITCH, 0.0);
        let rect = Rect::from_min_size(corner, vec2(ARROW, ARROW));
        // Its id goes with the move, so that a drag goes on when the arrow changes places.
        let response = ui.interact(rect, id.with(direction.letters()), Sense::CLICK | Sense::DRAG);
        let (fill, ink) = match (response.dragged(), response.hovered()) {
            (true, _) => (skin.accent_soft, skin.accent),
            (false, true) => (skin.well, skin.ink),
            (false, false) => (skin.card, skin.ink),
        };
        ui.painter().rect(rect, 6, fill, skin.outline(), StrokeKind::Inside);
        Icon::Arrow(direction).paint(ui.painter(), rect.center(), 13.0, ink);
        if let Some(at) = response.interact_pointer_pos().filter(|_| response.dragged()) {
            *order = order.with_move_at(direction, ((at.x - all.left()) / PITCH) as usize);
        }
        let place = place + 1;
        let tip = say!(order_arrow.tip, place, direction = direction.name());
        let response = response.on_hover_cursor(CursorIcon::Grab);
        let name = say!(order_arrow, order = label, place);
        is_clicked |= respond(ui, response, Role::Button, &name, &tip, None).clicked();
    }
    is_clicked
}

/// What is typed is kept under `id` while the popup is open.
fn typing(ui: &mut Ui, id: Id, order: &mut MoveOrder) {
    ui.set_width(264.0);
    paragraph(ui, say!(order_prompt));
    let kept = ui.data(|data| data.get_temp::<String>(id));
    if kept.is_none() && !ui.is_sizing_pass() {
        ui.memory_mut(|memory| memory.request_focus(ui.next_auto_id()));
    }
    let mut typed = kept.clone().unwrap_or_default();
    text_area(ui, say!(order_field), say!(order_field.tip), 2, &mut typed);
    let mut chosen = None;
    match OrderReading::of(&typed) {
        Ok(OrderReading::Certain(read)) => {
            faint(ui, in_words(read));
            *order = read;
            chosen = ui.input(|input| input.key_pressed(Key::Enter)).then_some(read);
        }
        Ok(OrderReading::Either { number, if_row, if_col }) => {
            chosen = choose_axis(ui, number, if_row, if_col);
        }
        // The letters are still being typed.
        Err(_) if typed.trim().len() < 4 => faint(ui, in_words(*order)),
        Err(cause) => problem(ui, say!(order_refused, cause)),
    }
    if !ui.is_sizing_pass() {
        ui.data_mut(|data| data.insert_temp(id, typed));
    }
    if let Some(chosen) = chosen {
        *order = chosen;
        ui.close();
    }
}

fn choose_axis(
    ui: &mut Ui,
    number: Offset,
    if_row: MoveOrder,
    if_col: MoveOrder,
) -> Option<MoveOrder> {
    let (question, [as_row, as_col]) = match number {
        Offset::X => (
            say!(order_ask_x),
            [say!(order_ask_x.row, order = if_row), say!(order_ask_x.col, order = if_col)],
        ),
        Offset::First => (
            say!(order_ask_first),
            [say!(order_ask_first.row, order = if_row), say!(order_ask_first.col, order = if_col)],
        ),
    };
    paragraph(ui, question);
    stretched(ui, |ui| {
        let mut chosen = None;
        for (label, order) in [(as_row, if_row), (as_col, if_col)] {
            if button(ui, &label, &in_words(order)).clicked() {
                chosen = Some(order);
            }
        }
        chosen
    })
}

fn in_words(order: MoveOrder) -> String {
    say!(order_is, moves = list(order.directions().map(|direction| direction.name())))
}
