//! One card of the stage: a heading, the maze, and the state of its search.

use eframe::egui::{Align2, Rect, Ui, pos2, vec2};

use super::heading::Heading;
use super::{columns, frontier, pseudocode};
use crate::app::canvas::{Canvas, paint_mark};
use crate::app::look::{Line, Skin, color, regular};
use crate::app::tab::Page;
use crate::app::workspace::Workspace;
use crate::maze::Pos;
use crate::picture::captions::{self, Key};
use crate::picture::{Narrator, Side};
use crate::search::Moment;

/// Returns the cell whose entry in the queue or stack is pointed at.
pub fn show(
    ui: &mut Ui,
    card: Rect,
    side: Side,
    canvas: &mut Canvas,
    workspace: &mut Workspace,
) -> Option<Pos> {
    let skin = Skin::of(ui);
    skin.paint_card(ui, card);
    let scale = if workspace.presenting && card.width() > 460.0 && card.height() > 460.0 {
        1.4
    } else {
        1.0
    };
    let is_low = card.height() < 300.0;
    let mut room = card.shrink2(vec2(16.0, if is_low { 8.0 } else { 15.0 }));
    let heading = room.with_max_y(room.top() + if is_low { 18.0 } else { 35.0 * scale });
    room.min.y = heading.bottom() + if is_low { 2.0 } else { 12.0 };
    let mut take = |height: f32| {
        room.max.y -= height;
        Rect::from_min_size(room.left_bottom(), vec2(room.width(), height))
    };
    let mut listed = None;
    if workspace.tab.page == Page::Solver {
        let sides: Vec<Side> = workspace.painted_on(side).collect();
        let mut footer = |least_card: f32, height: f32| -> Vec<Rect> {
            if card.height() > least_card {
                columns(take(height), sides.len()).collect()
            } else {
                Vec::new()
            }
        };
        let captions = footer(170.0, if is_low { 18.0 } else { 26.0 * scale });
        let chips = footer(340.0, 60.0 * scale);
        for (&side, &rect) in sides.iter().zip(&chips) {
            listed = frontier::show(ui, rect, side, scale, workspace).or(listed);
        }
        let can_inspect = chips.iter().all(|rect| rect.width() < frontier::ROOM_TO_INSPECT * scale);
        for (&side, &rect) in sides.iter().zip(&captions) {
            if let Some(moment) = workspace.tab.moment(side) {
                caption(ui, rect, moment, can_inspect, scale, workspace);
            }
        }
        if workspace.settings.shows_difference() {
            legend(ui, take(28.0), workspace);
        }
        if workspace.settings.pseudocode {
            pseudocode::show(ui, &mut room, &sides, scale, workspace);
        }
    }
    let numbers_fit = canvas.ui(ui, room.with_min_x(room.left() - 6.0), side, workspace);
    Heading::of(workspace, side, numbers_fit, skin).show(ui, heading, scale);
    if workspace.tab.is_working() {
        ui.ctx().request_repaint_after_secs(0.1);
    }
    listed
}

/// What just happened, or what is known of the cell pointed at if that has no line of its own.
fn caption(
    ui: &mut Ui,
    rect: Rect,
    moment: Moment,
    can_inspect: bool,
    scale: f32,
    workspace: &Workspace,
) {
    let coordinates = workspace.settings.coordinates;
    // A playing timeline has more to say than a resting pointer.
    let text = match workspace
        .tab
        .inspected()
        .filter(|_| can_inspect && !workspace.tab.timeline.is_playing())
    {
        Some(pos) => Narrator { moment, coordinates }.inspection(pos),
        None => Narrator { moment, coordinates }.caption(workspace.tab.timeline.stride()),
    };
    let line = Line::squeezed(ui, text, regular(13.5 * scale), Skin::of(ui).ink, rect.width());
    line.show(ui, Align2::LEFT_BOTTOM, rect.left_bottom());
}

fn legend(ui: &mut Ui, rect: Rect, workspace: &Workspace) {
    let (skin, mut left) = (Skin::of(ui), rect.left());
    for Key { mark, fill, label } in captions::legend(workspace.settings.searches(), skin.palette) {
        let swatch = Rect::from_min_size(pos2(left, rect.bottom() - 18.0), vec2(18.0, 18.0));
        ui.painter().rect_filled(swatch, 4, color(fill));
        paint_mark(ui.painter(), swatch.center(), 22.0, &mark, skin);
        let text = Line::new(ui, label, regular(13.0), skin.ink);
        left = text.show(ui, Align2::LEFT_CENTER, swatch.right_center() + vec2(7.0, 0.0)).right()
            + 18.0;
    }
}
