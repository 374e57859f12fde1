use eframe::egui::{Frame, Role, Sense, Ui};
use egui_plot::{Line, Plot, Points, VLine};

use crate::app::commands::Command;
use crate::app::look::{Skin, heading, respond, sentence_case};
use crate::app::settings::Settings;
use crate::app::tab::Tab;
use crate::picture::Side;

/// The size of each queue or stack over time. A press on it seeks that tick.
pub fn show(ui: &mut Ui, tab: &Tab, settings: &Settings, chosen: &mut Vec<Command>) {
    let skin = Skin::of(ui);
    let mut stores: Vec<_> = settings
        .sides()
        .iter()
        .filter_map(|&side| settings.algorithms[side].description().frontier.name())
        .collect();
    stores.dedup();
    let title = sentence_case(format!("{} over time", stores.join(" and ")));
    heading(ui, &title);
    let plot = Plot::new("frontier sizes")
        .height(108.0)
        .show_x(false)
        .show_y(false)
        .show_axes(false)
        .show_grid(false)
        .show_background(false)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .sense(Sense::click_and_drag())
        .include_y(0.0);
    let well = Frame::NONE.fill(skin.well).corner_radius(8).inner_margin(2);
    let shown = well.show(ui, |ui| {
        plot.show(ui, |plot| {
            if !tab.solver.is_busy() {
                plot.vline(VLine::new("", tab.timeline.tick() as f64).color(skin.faint).width(1.0));
            }
            for (side, moment) in
                settings.sides().iter().filter_map(|&side| Some((side, tab.moment(side)?)))
            {
                let samples = moment
                    .replay()
                    .map(|replay| replay.frontier_sizes())
                    .unwrap_or_default()
                    .iter()
                    .map(|sample| [sample.tick as f64, sample.size as f64]);
                let line = Line::new(settings.name(side), samples.collect::<Vec<_>>())
                    .color(skin.side(side))
                    .allow_hover(false);
                plot.line(line.width(if side == Side::Left { 2.4 } else { 1.4 }));
                let now = vec![[moment.time().tick as f64, moment.frontier_len() as f64]];
                plot.points(
                    Points::new("", now).color(skin.side(side)).radius(3.5).allow_hover(false),
                );
            }
        })
    });
    let (response, transform) = (shown.inner.response, shown.inner.transform);
    let sizes = settings.sides().iter().filter_map(|&side| {
        let (moment, line) = (tab.moment(side)?, ["thick", "thin"][side]);
        Some(format!(
            "\n{} ({line} line) holds {} now.",
            settings.name(side),
            moment.frontier_len()
        ))
    });
    let tip = format!("Click or drag to go to a tick.{}", sizes.collect::<String>());
    if let Some(at) = respond(ui, response, Role::Image, "Chart", &tip, None).interact_pointer_pos()
    {
        chosen.push(Command::Seek(transform.value_from_position(at).x.round() as usize));
    }
}
