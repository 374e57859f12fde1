use eframe::egui::{
    Align, Align2, EventFilter, Key, Popup, Rect, Role, Sense, Stroke, Ui, WidgetInfo, lerp, pos2,
    remap_clamp, vec2,
};

use super::{command_icon, menu_bar, strip};
use crate::app::commands::Command;
use crate::app::look::{Icon, Line, MenuItem, Skin, checkbox, link, regular, respond};
use crate::app::timeline::Timeline;
use crate::app::tour::Stop;
use crate::app::workspace::Workspace;
use crate::lesson::Term;
use crate::picture::Stride;
use crate::words::grouped;

const JUMPS: [Command; 5] = [
    Command::NextLayer,
    Command::PreviousLayer,
    Command::NextDeadEnd,
    Command::FirstDifference,
    Command::ToPointed,
];

pub fn show(ui: &mut Ui, card: Rect, workspace: &Workspace, chosen: &mut Vec<Command>) {
    let (skin, inner) = (Skin::of(ui), card.shrink2(vec2(10.0, 4.0)));
    skin.paint_card(ui, card);
    let left = &mut strip(ui, inner, Align::Min);
    left.spacing_mut().item_spacing.x = 2.0;
    command_icon(left, Icon::ToStart, Command::ToStart, workspace, chosen);
    command_icon(left, Icon::StepBack, Command::StepBack, workspace, chosen);
    play_button(left, workspace, chosen);
    command_icon(left, Icon::StepForward, Command::Step, workspace, chosen);
    command_icon(left, Icon::ToEnd, Command::ToEnd, workspace, chosen);

    let right = &mut strip(ui, inner, Align::Max);
    if workspace.presenting
        && link(
            right,
            say!(timeline_leave),
            say!(timeline_leave.name),
            say!(timeline_leave.tip),
            skin.accent,
        )
        .clicked()
    {
        chosen.push(Command::Present);
    }
    if inner.width() > 500.0 {
        speed(right, &workspace.tab.timeline, chosen);
    }
    if inner.width() > 380.0 {
        by_line(right, &workspace.tab.timeline, chosen);
    }
    if inner.width() > 620.0 {
        let jump = link(
            right,
            say!(timeline_jump),
            say!(timeline_jump.name),
            say!(menu_jump.tip),
            skin.faint,
        );
        Popup::menu(&jump).show(|ui| {
            for entry in JUMPS.into_iter().filter_map(Command::entry) {
                let item = MenuItem::new(entry.label.text(), entry.tip.text())
                    .keys(entry.spelled(ui.ctx(), 1));
                menu_bar::offer(ui, item, entry.command, workspace, chosen);
            }
        });
    }
    let last = grouped(workspace.tab.timeline.last_tick());
    let counter = |tick: &str| Line::new(ui, format!("{tick} / {last}"), regular(13.0), skin.ink);
    // Room for the widest count, so that the rail keeps its length.
    let widest = counter(&last.replace(|digit: char| digit.is_ascii_digit(), "0")).width();
    let (from, end) = (left.cursor().left() + 16.0, right.cursor().right() - 8.0);
    let counter = counter(&grouped(workspace.tab.timeline.tick()));
    let mut rail_end = end;
    if end - widest - from > 70.0 {
        let rect = counter.show(ui, Align2::RIGHT_CENTER, pos2(end, inner.center().y));
        ui.interact(rect, ui.scope_id().with("tick"), Sense::hover())
            .on_hover_text(Term::Tick.meaning());
        rail_end -= widest + 20.0;
    }
    let mut band = inner.shrink2(vec2(0.0, 8.0));
    if let Some(remark) = abridgement(workspace) {
        band = band.translate(vec2(0.0, -5.0));
        let remark = Line::squeezed(ui, remark, regular(11.0), skin.faint, end - from + 8.0);
        remark.show(ui, Align2::LEFT_BOTTOM, pos2(from - 8.0, card.bottom() - 4.0));
    }
    if rail_end > from {
        rail(ui, Rect::from_x_y_ranges(from..=rail_end, band.y_range()), workspace, chosen);
    }
}

/// Says so if the timeline holds only the first part of a search.
fn abridgement(workspace: &Workspace) -> Option<String> {
    let tracks =
        workspace.settings.sides().iter().filter_map(|&side| workspace.tab.solver.track(side));
    let solution = tracks.map(|track| track.solution()).find(|solution| solution.is_abridged())?;
    Some(say!(timeline_abridged, visits = solution.last_tick()))
}

fn by_line(ui: &mut Ui, timeline: &Timeline, chosen: &mut Vec<Command>) {
    let was_on = timeline.stride() == Stride::Line;
    let mut is_on = was_on;
    checkbox(ui, say!(timeline_by_line), &Command::ByLine.tip(ui.ctx()), &mut is_on);
    chosen.extend((is_on != was_on).then_some(Command::ByLine));
}

fn play_button(ui: &mut Ui, workspace: &Workspace, chosen: &mut Vec<Command>) {
    let skin = Skin::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(34.0, 34.0), Sense::click());
    Stop::Play.lies_at(ui, rect);
    let (icon, name) = if workspace.tab.timeline.is_playing() {
        (Icon::Pause, say!(timeline_pause))
    } else {
        (Icon::Play, say!(timeline_play))
    };
    ui.painter().circle_filled(
        rect.center(),
        16.0,
        if response.hovered() { skin.accent } else { skin.ink },
    );
    icon.paint(ui.painter(), rect.center(), 16.0, skin.card);
    if respond(ui, response, Role::Button, name, &Command::Play.tip(ui.ctx()), None).clicked() {
        chosen.push(Command::Play);
    }
}

fn speed(ui: &mut Ui, timeline: &Timeline, chosen: &mut Vec<Command>) {
    let spell = |speed: usize| match timeline.stride() {
        Stride::Tick => say!(speed_cells, speed),
        Stride::Line => say!(speed_lines, speed),
    };
    let label = spell(timeline.strides_a_second());
    let response =
        link(ui, &label, &say!(speed, speed = label), say!(speed.tip), Skin::of(ui).faint);
    Popup::menu(&response).show(|ui| {
        let speeds = timeline.speeds();
        // Past a thousand, every third speed is choice enough.
        let offered = speeds.iter().filter(|&&speed| {
            speed < 1000 || speed.to_string().starts_with('1') || Some(&speed) == speeds.last()
        });
        for speed in [None].into_iter().chain(offered.copied().map(Some)) {
            let (label, tip) = match (speed, timeline.stride()) {
                (None, Stride::Tick) => {
                    (say!(speed_automatic).to_owned(), say!(speed_automatic.tip).to_owned())
                }
                (None, Stride::Line) => {
                    (say!(speed_reading).to_owned(), say!(speed_reading.tip).to_owned())
                }
                (Some(speed), Stride::Tick) => {
                    let seconds = timeline.last_tick().div_ceil(speed);
                    (spell(speed), say!(speed_cells.tip, seconds))
                }
                (Some(speed), Stride::Line) => {
                    (spell(speed), say!(speed_lines.tip, seconds = 1.0 / speed as f64))
                }
            };
            if MenuItem::new(&label, &tip).checked(Some(timeline.speed == speed)).show(ui).clicked()
            {
                chosen.push(Command::Speed(speed));
            }
        }
    });
}

fn rail(ui: &mut Ui, rect: Rect, workspace: &Workspace, chosen: &mut Vec<Command>) {
    let (skin, last) = (Skin::of(ui), workspace.tab.timeline.last_tick());
    let response = ui.interact(
        rect.expand2(vec2(9.0, 0.0)),
        ui.scope_id().with("rail"),
        Sense::click_and_drag(),
    );
    let before = workspace.tab.timeline.tick();
    if let Some(at) = response.interact_pointer_pos() {
        let share = f64::from(remap_clamp(at.x, rect.x_range(), 0.0..=1.0));
        chosen.push(Command::Seek((share * last as f64).round() as usize));
    }
    if response.has_focus() {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(
                response.id,
                EventFilter { horizontal_arrows: true, ..Default::default() },
            )
        });
        let [back, on] =
            [Key::ArrowLeft, Key::ArrowRight].map(|key| ui.input(|input| input.num_presses(key)));
        if back != on {
            chosen.push(Command::Seek((before + on).saturating_sub(back)));
        }
    }
    let tick = workspace.tab.timeline.tick();
    let at =
        |tick: usize| pos2(lerp(rect.x_range(), tick as f32 / last.max(1) as f32), rect.center().y);
    let track = Rect::from_center_size(rect.center(), vec2(rect.width(), 5.0));
    ui.painter().rect_filled(track, 3, skin.border);
    ui.painter().rect_filled(track.with_max_x(at(tick).x), 3, skin.faint.gamma_multiply(0.7));
    let mut tip = say!(timeline.tip).to_owned();
    for &side in workspace.settings.sides() {
        if let Some(end) = workspace.tab.solver.last_tick(&[side]) {
            ui.painter().rect_filled(
                Rect::from_center_size(at(end), vec2(3.0, 17.0)),
                1,
                skin.side(side),
            );
            tip += "\n";
            tip += &say!(timeline.end, search = workspace.search_name(side), tick = end);
        }
    }
    ui.painter().circle(at(tick), 8.0, skin.card, Stroke::new(2.0, skin.accent));
    let response = respond(ui, response, Role::Slider, say!(timeline), &tip, None);
    response.widget_info(|| WidgetInfo::slider(true, tick as f64, say!(timeline)));
}
