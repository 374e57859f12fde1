//! The size of each queue or stack over time. A press on it seeks that tick.

use eframe::egui::{Align2, Pos2, Rect, Role, Sense, Stroke, Ui, lerp, pos2, remap_clamp, vec2};

use super::results;
use crate::app::commands::Command;
use crate::app::look::{Line, Skin, divider, heading, regular, respond};
use crate::app::workspace::Workspace;
use crate::picture::{Side, round_numbers};
use crate::search::Sample;
use crate::words::grouped;

const HEIGHT: f32 = 128.0;
/// The room under the plot, for the ticks and their name.
const FOOT: f32 = 30.0;

/// Where on screen a sample lies.
struct Plot {
    rect: Rect,
    greatest: Sample,
}

impl Plot {
    fn at(&self, Sample { tick, size }: Sample) -> Pos2 {
        pos2(
            lerp(self.rect.x_range(), tick as f32 / self.greatest.tick as f32),
            self.rect.bottom() - self.rect.height() * size as f32 / self.greatest.size as f32,
        )
    }
}

/// The widths differ too, so that one line shows under the other and colour is not needed.
fn stroke(ui: &Ui, side: Side) -> Stroke {
    Stroke::new([2.6, 1.3][side], Skin::of(ui).side(side))
}

pub fn show(ui: &mut Ui, workspace: &Workspace, chosen: &mut Vec<Command>) {
    let (skin, tab) = (Skin::of(ui), &workspace.tab);
    let store = |&side: &Side| Some((side, results::description(workspace, side).frontier.name()?));
    let stores: Vec<_> = workspace.settings.sides().iter().filter_map(store).collect();
    if stores.is_empty() {
        return;
    }
    divider(ui);
    heading(ui, say!(chart_title));
    legend(ui, workspace, &stores);

    let sides = || stores.iter().map(|&(side, _)| side);
    let peak = sides().filter_map(|side| Some(tab.solver.track(side)?.run().peak_frontier())).max();
    let greatest = Sample { tick: tab.timeline.last_tick().max(1), size: peak.unwrap_or(0).max(1) };
    let (id, room) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let plot = axes(ui, room, greatest);

    if let Some(words) = sides().find_map(|side| why_blank(workspace, side)) {
        let words = Line::squeezed(ui, words, regular(12.0), skin.faint, plot.rect.width() - 12.0);
        ui.painter().rect_filled(plot.rect, 0, skin.well);
        words.show(ui, Align2::CENTER_CENTER, plot.rect.center());
    } else {
        let now = plot.at(Sample { tick: tab.timeline.tick(), size: 0 });
        ui.painter().vline(now.x, plot.rect.y_range(), Stroke::new(1.0, skin.faint));
        for (side, replay) in sides().filter_map(|side| Some((side, tab.solver.replay(side)?))) {
            let points = replay.frontier_sizes().iter().map(|&sample| plot.at(sample));
            ui.painter().line(points.collect(), stroke(ui, side));
            let moment = replay.at(tab.timeline.time());
            let now = Sample { tick: moment.time().tick, size: moment.frontier_len() };
            ui.painter().circle_filled(plot.at(now), 3.5, skin.side(side));
        }
    }

    let response = ui.interact(plot.rect, id, Sense::click_and_drag());
    let response = respond(ui, response, Role::Image, say!(chart_plot), say!(chart_plot.tip), None);
    if let Some(at) = response.interact_pointer_pos() {
        let share = f64::from(remap_clamp(at.x, plot.rect.x_range(), 0.0..=1.0));
        chosen.push(Command::Seek((share * greatest.tick as f64).round() as usize));
    }
}

/// A large search is not recorded until the timeline first moves.
fn why_blank(workspace: &Workspace, side: Side) -> Option<String> {
    let solver = &workspace.tab.solver;
    let words = match solver.track(side) {
        Some(track) if track.replay().is_some() => return None,
        _ if solver.lack(side).is_some() => say!(chart_blank.memory),
        None => say!(chart_blank.searching),
        Some(_) if solver.is_busy() => say!(chart_blank.recording),
        Some(_) => say!(chart_blank.unasked),
    };
    Some(words.to_owned())
}

fn legend(ui: &mut Ui, workspace: &Workspace, stores: &[(Side, &str)]) {
    const SAMPLE: f32 = 20.0;
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 12.0));
    let mut at = row.left_center();
    for &(side, store) in stores {
        ui.painter().hline(at.x..=at.x + SAMPLE - 5.0, at.y, stroke(ui, side));
        let (name, room) = (workspace.search_name(side), row.width() / stores.len() as f32);
        let (words, ink) = (say!(chart_line, search = name, frontier = store), Skin::of(ui).ink);
        let words = Line::squeezed(ui, words, regular(12.0), ink, room - SAMPLE - 4.0);
        words.show(ui, Align2::LEFT_CENTER, at + vec2(SAMPLE, 0.0));
        at.x += room;
    }
}

/// Paints the axes in `room`, and gives what is left of it.
fn axes(ui: &mut Ui, room: Rect, greatest: Sample) -> Plot {
    let skin = Skin::of(ui);
    let label = |ui: &Ui, number| Line::new(ui, grouped(number), regular(11.0), skin.faint);
    let gutter = label(ui, greatest.size).width() + 7.0;
    let rect = Rect::from_min_max(room.min + vec2(gutter, 6.0), room.max - vec2(4.0, FOOT));
    let plot = Plot { rect, greatest };
    for size in marks(greatest.size, 4) {
        let at = plot.at(Sample { tick: 0, size });
        ui.painter().hline(rect.x_range(), at.y, skin.outline());
        label(ui, size).paint(ui, Align2::RIGHT_CENTER, at - vec2(5.0, 0.0));
    }
    let axis = Stroke::new(1.0, skin.faint);
    let widest = label(ui, greatest.tick).width() + 16.0;
    for tick in marks(greatest.tick, (rect.width() / widest) as usize) {
        let (at, label) = (plot.at(Sample { tick, size: 0 }), label(ui, tick));
        ui.painter().vline(at.x, at.y..=at.y + 3.0, axis);
        let middle = at.x.min(room.right() + 8.0 - label.width() / 2.0);
        label.paint(ui, Align2::CENTER_TOP, pos2(middle, at.y + 4.0));
    }
    ui.painter().line(vec![rect.left_top(), rect.left_bottom(), rect.right_bottom()], axis);
    let name = Line::new(ui, say!(chart_axis), regular(11.0), skin.faint);
    name.paint(ui, Align2::CENTER_BOTTOM, pos2(rect.center().x, room.bottom() + 2.0));
    plot
}

/// Round numbers from 0 to `greatest`, with at most `gaps` between them.
fn marks(greatest: usize, gaps: usize) -> impl Iterator<Item = usize> {
    let step = round_numbers().find(|step| step * gaps.clamp(2, 5) >= greatest);
    (0..=greatest).step_by(step.unwrap_or(greatest))
}
