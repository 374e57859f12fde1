//! The queue, stack or frontier of a search, as a row of chips.

use emath::{Align, Rect, pos2, vec2};

use crate::picture::{Canvas, Lane, Meaning, Pane, Pen, Type, View};
use crate::search::{FrontierKind, Moment};

/// More chips than this fit in no pane.
const MOST_CHIPS: usize = 48;

/// Takes the `inspection` if that fits beside the label.
pub fn paint(
    canvas: &mut dyn Canvas,
    view: &View,
    pane: &Pane,
    lane: &Lane,
    rect: Rect,
    unit: f32,
    inspection: &mut Option<String>,
) {
    let Some(moment) = lane.at(view.time) else { return };
    let (palette, accent) = (view.palette, view.palette.hues[lane.side].accent);
    let label = label(moment, (pane.lanes().len() > 1).then(|| lane.name()));
    let (faint, above) = (Type::regular(12.0 * unit, palette.faint_ink), rect.top() + 16.0 * unit);
    let label = canvas.words(&label, pos2(rect.left(), above), Align::Min, faint, rect.width());
    let room = rect.right() - label.right() - 10.0;
    if let Some(text) = inspection.take_if(|text| 0.85 * faint.width(text) <= room) {
        canvas.words(
            &text,
            pos2(rect.right(), above),
            Align::Max,
            Type { color: accent, ..faint },
            room,
        );
    }
    if moment.description().frontier == FrontierKind::Absent {
        return;
    }

    let (row, count) = (rect.with_min_y(rect.bottom() - 26.0 * unit), moment.frontier_len());
    let rest = |shown: usize| say!(picture_more, count = count - shown);
    let (plain, strong) = (Type { color: palette.ink, ..faint }, Type::bold(faint.size, accent));
    let (mut left, mut shown, padding) = (row.left(), 0, 7.0 * unit);
    for waiting in moment.frontier(MOST_CHIPS) {
        let name = view.coordinates.short(waiting.pos);
        let priority = waiting.priority.map(|priority| format!("{priority:.1}"));
        let for_priority = priority.as_ref().map_or(0.0, |text| strong.width(text) + padding);
        let width = (plain.width(&name) + for_priority + 2.0 * padding).max(46.0 * unit);
        let chip = Rect::from_min_size(pos2(left, row.top()), vec2(width, row.height()));
        let for_rest =
            if shown + 1 < count { faint.width(&rest(shown + 1)) + 6.0 * unit } else { 0.0 };
        if chip.right() + for_rest > row.right() {
            break;
        }
        let hue = if waiting.is_goal_side { palette.goal } else { accent };
        if view.inspected == Some(waiting.pos) || waiting.is_goal_side {
            canvas.block(chip, 6.0 * unit, palette.paper.toward(hue, 0.18));
        }
        let pen =
            if shown == 0 { Pen::new(1.5 * unit, hue) } else { Pen::new(unit, palette.border) };
        canvas.frame(chip.shrink(pen.width / 2.0), 6.0 * unit, pen);
        canvas.text(&name, chip.center() - vec2(for_priority / 2.0, 0.0), Align::Center, plain);
        if let Some(priority) = priority {
            canvas.text(&priority, chip.right_center() - vec2(padding, 0.0), Align::Max, strong);
        }
        shown += 1;
        canvas.explain(chip, Meaning::Entry(lane.side, waiting.pos, shown));
        left = chip.right() + 6.0 * unit;
    }
    if shown < count || count == 0 {
        let text = if count == 0 { say!(picture_empty).to_owned() } else { rest(shown) };
        canvas.words(&text, pos2(left, row.center().y), Align::Min, faint, row.right() - left);
    }
}

/// What the row shows. It begins with the search's `name` where two share a pane.
fn label(moment: Moment, name: Option<String>) -> String {
    use FrontierKind::{Absent, Calls, Priority, Queue, Stack};
    let is_listed = moment.run().is_listed();
    match (moment.description().frontier, name) {
        (Queue, None) => say!(picture_queue).into(),
        (Queue, Some(name)) => say!(picture_queue.named, name),
        (Stack | Calls(_), None) => say!(picture_stack).into(),
        (Stack | Calls(_), Some(name)) => say!(picture_stack.named, name),
        (Priority(by, _), None) => say!(picture_frontier, letter = by.letter()),
        (Priority(by, _), Some(name)) => say!(picture_frontier.named, name, letter = by.letter()),
        (Absent, None) if is_listed => say!(picture_only_visits).into(),
        (Absent, Some(name)) if is_listed => say!(picture_only_visits.named, name),
        (Absent, None) => say!(picture_no_frontier).into(),
        (Absent, Some(name)) => say!(picture_no_frontier.named, name),
    }
}
