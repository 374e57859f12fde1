//! The control for a move order: four arrows to drag, and a field for letters or offsets.

use eframe::egui::{
    CursorIcon, Id, Key, Popup, PopupCloseBehavior, Rect, RectAlign, Role, Sense, SetOpenCommand,
    StrokeKind, Ui, vec2,
};

use crate::app::look::{
    Icon, Skin, button, faint, link, paragraph, problem, respond, row, sentence_case, stretched,
    text_area,
};
use crate::search::{MoveOrder, Offset, OrderReading};

const ARROW: f32 = 26.0;
const PITCH: f32 = ARROW + 3.0;
const ORDINALS: [&str; 4] = ["first", "second", "third", "last"];

pub fn show(ui: &mut Ui, label: &str, order: &mut MoveOrder) {
    row(ui, label, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let is_arrow_clicked = arrows(ui, label, order);
        let tip = "Type the order, or paste the dx and dy of your program";
        let (letters, ink) = (order.to_string(), Skin::of(ui).accent);
        let letters = link(ui, &letters, &format!("{label}: {letters}"), tip, ink);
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
        let (name, ordinal) = (sentence_case(direction.name()), ORDINALS[place]);
        let tip = format!("{name} is tried {ordinal}. Drag it to another place, or click to type.");
        let response = response.on_hover_cursor(CursorIcon::Grab);
        let name = format!("{label}, {ordinal}");
        is_clicked |= respond(ui, response, Role::Button, &name, &tip, None).clicked();
    }
    is_clicked
}

/// What is typed is kept under `id` while the popup is open.
fn typing(ui: &mut Ui, id: Id, order: &mut MoveOrder) {
    ui.set_width(264.0);
    paragraph(ui, "Type letters such as RLDU, or paste the dx and dy of your program.");
    let kept = ui.data(|data| data.get_temp::<String>(id));
    if kept.is_none() && !ui.is_sizing_pass() {
        ui.memory_mut(|memory| memory.request_focus(ui.next_auto_id()));
    }
    let mut typed = kept.clone().unwrap_or_default();
    text_area(ui, "Letters or offsets", "The moves in the order of your code", 2, &mut typed);
    let mut chosen = None;
    match OrderReading::of(&typed) {
        Ok(OrderReading::Certain(read)) => {
            faint(ui, format!("The order is {}.", in_words(read)));
            *order = read;
            chosen = ui.input(|input| input.key_pressed(Key::Enter)).then_some(read);
        }
        Ok(OrderReading::Either { number, if_row, if_col }) => {
            chosen = choose_axis(ui, number, if_row, if_col);
        }
        // The letters are still being typed.
        Err(_) if typed.trim().len() < 4 => {
            faint(ui, format!("The order is {}.", in_words(*order)))
        }
        Err(cause) => problem(ui, format!("{cause}.")),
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
            "What is x in your program?",
            ["The row, as in maze[x][y]", "The column, as in maze[y][x]"],
        ),
        Offset::First => ("What is the first number of each move?", ["The row", "The column"]),
    };
    paragraph(ui, question);
    stretched(ui, |ui| {
        let mut chosen = None;
        for (label, order) in [(as_row, if_row), (as_col, if_col)] {
            let tip = sentence_case(in_words(order));
            if button(ui, &format!("{label}: {order}"), &tip).clicked() {
                chosen = Some(order);
            }
        }
        chosen
    })
}

fn in_words(order: MoveOrder) -> String {
    order.directions().map(|direction| direction.name()).join(", ")
}
