//! One card of the stage: a heading, the maze, and the state of its search.

use eframe::egui::{Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::frontier;
use super::heading::Heading;
use crate::app::canvas::{Canvas, paint_mark};
use crate::app::look::{Line, Skin, color, regular};
use crate::app::narration::{self, Pseudocode};
use crate::app::workspace::{Page, Workspace};
use crate::maze::Pos;
use crate::picture::{Mark, Side};
use crate::search::Event;

const CODE_LINE: f32 = 17.0;
const CODE_WIDTH: f32 = 270.0;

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
    let (mut listed, is_difference) = (None, workspace.settings.shows_difference());
    if workspace.page == Page::Solver && is_difference {
        legend(ui, take(28.0), workspace);
    } else if workspace.page == Page::Solver {
        let caption_rect =
            (card.height() > 170.0).then(|| take(if is_low { 18.0 } else { 26.0 * scale }));
        let chips_rect = (card.height() > 340.0).then(|| take(60.0 * scale));
        if let Some(rect) = chips_rect {
            listed = frontier::show(ui, rect, side, scale, workspace);
        }
        if let Some((rect, moment)) = caption_rect.zip(workspace.moment(side)) {
            let coordinates = workspace.settings.coordinates;
            let pointed = workspace.inspected();
            // A playing timeline has more to say than a resting pointer.
            let has_own_line =
                chips_rect.is_some_and(|rect| rect.width() >= frontier::ROOM_TO_INSPECT * scale);
            let text = match pointed.filter(|_| !has_own_line && !workspace.timeline.is_playing()) {
                Some(pos) => narration::inspection(moment, pos, coordinates),
                None => narration::caption(moment, coordinates, rect.width() < 250.0),
            };
            Line::squeezed(ui, text, regular(13.5 * scale), skin.ink, rect.width()).show(
                ui,
                Align2::LEFT_BOTTOM,
                rect.left_bottom(),
            );
        }
        if workspace.settings.pseudocode {
            let event = workspace.moment(side).map_or(Event::Ready, |moment| moment.event());
            let code = narration::pseudocode(workspace.settings.algorithms[side], event);
            let size = vec2(CODE_WIDTH, CODE_LINE * code.lines.len() as f32 + 14.0) * scale;
            let rect = if room.width() - size.x > room.height() - size.y {
                room.max.x -= size.x + 10.0;
                Rect::from_min_size(room.right_top() + vec2(10.0, 4.0), size)
            } else {
                room.max.y -= size.y + 8.0;
                Rect::from_min_size(room.left_bottom() + vec2(0.0, 8.0), vec2(room.width(), size.y))
            };
            pseudocode(ui, rect, &code, side, scale);
        }
    }
    let numbers_fit = canvas.ui(ui, room.with_min_x(room.left() - 6.0), side, workspace);
    Heading::of(workspace, side, numbers_fit, skin).show(ui, heading, scale);
    if workspace.is_working() {
        ui.ctx().request_repaint_after_secs(0.1);
    }
    listed
}

fn pseudocode(ui: &mut Ui, rect: Rect, code: &Pseudocode, side: Side, scale: f32) {
    let (skin, inner) = (Skin::of(ui), rect.shrink(7.0 * scale));
    ui.painter().rect_filled(rect, 8, skin.well);
    for (number, text) in code.lines.into_iter().enumerate() {
        let row = Rect::from_min_size(
            inner.min + vec2(0.0, number as f32 * CODE_LINE * scale),
            vec2(inner.width(), CODE_LINE * scale),
        );
        let is_current = code.current == Some(number);
        if is_current || code.passed == Some(number) {
            ui.painter().rect_filled(
                row,
                4,
                skin.side(side).gamma_multiply(if is_current { 1.0 } else { 0.18 }),
            );
        }
        let ink = if is_current { skin.on_accent } else { skin.ink };
        let line = Line::within(ui, text, FontId::monospace(12.0 * scale), ink, row.width() - 8.0);
        line.paint(ui, Align2::LEFT_CENTER, row.left_center() + vec2(6.0, 0.0));
        let name = format!("{}{}", if is_current { "Current line: " } else { "" }, text.trim());
        ui.interact(row, ui.scope_id().with(("code", number)), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
    }
}

fn legend(ui: &mut Ui, rect: Rect, workspace: &Workspace) {
    let (skin, mut left) = (Skin::of(ui), rect.left());
    let only = |side| {
        (
            Mark::Only(side),
            skin.palette.hues[side].far,
            format!("{} only", workspace.settings.name(side)),
        )
    };
    for (mark, fill, label) in
        [only(Side::Left), only(Side::Right), (Mark::Dot, skin.palette.shared, "Both".to_owned())]
    {
        let swatch = Rect::from_min_size(pos2(left, rect.bottom() - 18.0), vec2(18.0, 18.0));
        ui.painter().rect_filled(swatch, 4, color(fill));
        paint_mark(ui.painter(), swatch.center(), 22.0, &mark, skin);
        let text = Line::new(ui, label, regular(13.0), skin.ink);
        left = text.show(ui, Align2::LEFT_CENTER, swatch.right_center() + vec2(7.0, 0.0)).right()
            + 18.0;
    }
}
