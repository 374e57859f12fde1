use eframe::egui::{Align, Frame, Label, Layout, Margin, Rect, Ui, UiBuilder};

use crate::app::commands::Command;
use crate::app::look::{Icon, Skin, icon_button, link, sentence_case};
use crate::app::tab::Banner;

/// Shows the banner at the top of `room`, and gives its height.
pub fn show(ui: &mut Ui, room: Rect, banner: &Banner, chosen: &mut Vec<Command>) -> f32 {
    let (text, can_change) = match banner {
        Banner::Note(words) | Banner::OnEdit(words, _) => (words(), false),
        Banner::Reading(text) => (sentence_case(text), true),
    };
    let skin = Skin::of(ui);
    let card = Frame::NONE.fill(skin.accent_soft).corner_radius(10).inner_margin(Margin {
        left: 16,
        right: 6,
        top: 5,
        bottom: 5,
    });
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room.with_max_y(room.top() + 36.0)));
    let shown = card.show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if icon_button(ui, Icon::Close, say!(banner_dismiss), say!(banner_dismiss.tip), None)
                .clicked()
            {
                chosen.push(Command::DismissBanner);
            }
            if can_change
                && ui
                    .horizontal(|ui| {
                        link(
                            ui,
                            say!(banner_change),
                            say!(banner_change.name),
                            &Command::Reread.tip(ui.ctx()),
                            skin.accent,
                        )
                    })
                    .inner
                    .clicked()
            {
                chosen.push(Command::Reread);
            }
            ui.vertical(|ui| {
                ui.add_space(5.0);
                let label = Label::new(text);
                ui.add(if room.height() > 420.0 && room.width() > 440.0 {
                    label.wrap()
                } else {
                    label.truncate()
                });
                ui.add_space(4.0);
            });
        });
    });
    shown.response.rect.height()
}
