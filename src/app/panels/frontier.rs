//! The queue, stack or frontier of a pane, as a row of chips.

use eframe::egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, pos2};

use crate::app::look::{Line, Skin, grouped, regular, respond};
use crate::app::workspace::Workspace;
use crate::maze::Pos;
use crate::picture::{Narrator, Side};

/// More chips than this fit in no pane.
const MOST_CHIPS: usize = 48;

/// The width from which what is known of a cell fits beside the label.
pub const ROOM_TO_INSPECT: f32 = 400.0;

/// Returns the cell whose chip is pointed at.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    side: Side,
    scale: f32,
    workspace: &mut Workspace,
) -> Option<Pos> {
    let (skin, coordinates) = (Skin::of(ui), workspace.settings.coordinates);
    let moment = workspace.tab.moment(side)?;
    let store = moment.description().frontier.name()?;
    let label = &crate::app::look::sentence_case(store);
    let label = if workspace.settings.shows_difference() {
        format!("{}: {}", workspace.settings.name(side), label.to_lowercase())
    } else {
        label.to_owned()
    };
    let (above, font) = (rect.top() + 18.0 * scale, regular(12.0 * scale));
    let pointed = workspace.tab.inspected();
    let label = Line::new(ui, label, font.clone(), skin.faint);
    label.show(ui, Align2::LEFT_CENTER, pos2(rect.left(), above));
    if let Some(pos) = pointed.filter(|_| rect.width() >= ROOM_TO_INSPECT * scale) {
        let (text, room) =
            (Narrator { moment, coordinates }.inspection(pos), rect.width() - label.width() - 10.0);
        Line::squeezed(ui, text, font.clone(), skin.side(side), room).show(
            ui,
            Align2::RIGHT_CENTER,
            pos2(rect.right(), above),
        );
    }

    let row = Rect::from_x_y_ranges(
        rect.x_range(),
        rect.top() + 31.0 * scale..=rect.top() + 57.0 * scale,
    );
    let count = moment.frontier_len();
    let rest = |shown: usize| format!("+{} more", grouped(count - shown));
    let room_for_rest = Line::new(ui, rest(0), font.clone(), skin.faint).width();
    let (mut left, mut shown, mut listed, mut clicked) = (row.left(), 0, None, None);
    for pos in moment.frontier(MOST_CHIPS).into_iter().map(|it| it.pos) {
        let text = Line::new(ui, coordinates.short(pos), font.clone(), skin.ink);
        let chip = Rect::from_x_y_ranges(
            left..=left + (text.width() + 14.0).max(52.0 * scale),
            row.y_range(),
        );
        if chip.right() + if shown + 1 < count { room_for_rest + 6.0 } else { 0.0 } > row.right() {
            break;
        }
        let response = ui.interact(chip, ui.scope_id().with(("chip", side, shown)), Sense::click());
        let fill =
            if pointed == Some(pos) { skin.side(side).gamma_multiply(0.22) } else { skin.card };
        let edge = if shown == 0 { Stroke::new(1.3, skin.side(side)) } else { skin.outline() };
        ui.painter().rect(chip, 6, fill, edge, StrokeKind::Inside);
        text.paint(ui, Align2::CENTER_CENTER, chip.center());
        shown += 1;
        let name = format!("{} in the {store}, place {shown}", coordinates.short(pos));
        let tip = format!("{}. Click to find it in the maze.", coordinates.labelled(pos));
        let response =
            respond(ui, response, Role::ListItem, &name, &tip, Some(pointed == Some(pos)));
        listed = listed.or((response.hovered() || response.has_focus()).then_some(pos));
        clicked = clicked.or(response.clicked().then_some(pos));
        left = chip.right() + 6.0;
    }
    if shown < count || count == 0 {
        let text = if count == 0 { "empty".to_owned() } else { rest(shown) };
        Line::new(ui, text, font, skin.faint).show(
            ui,
            Align2::LEFT_CENTER,
            pos2(left, row.center().y),
        );
    }
    clicked.inspect(|&pos| workspace.tab.view.focus(pos));
    listed
}
