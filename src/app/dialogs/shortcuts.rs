use eframe::egui::{Align2, Ui, vec2};

use super::frame::{Dialog, Reply, body, buttons, confirm, subtitle};
use crate::app::canvas::{CURSOR_KEYS, POINTER_GESTURES};
use crate::app::commands::MENUS;
use crate::app::look::{Line, Skin, regular};
use crate::app::workspace::Workspace;
use crate::words::Phrase;

const COLUMN: f32 = 300.0;

pub struct Shortcuts;

struct Section {
    title: &'static str,
    /// What is done, and how.
    rows: Vec<[String; 2]>,
}

impl Dialog for Shortcuts {
    fn title(&self) -> String {
        say!(shortcuts_title).to_owned()
    }

    fn width(&self) -> f32 {
        4.0 * COLUMN + 40.0
    }

    fn is_passing(&self) -> bool {
        true
    }

    fn ui(&mut self, ui: &mut Ui, _: &Workspace) -> Reply {
        let fixed = |title, rows: &[[Phrase; 2]]| Section {
            title,
            rows: rows.iter().map(|row| row.map(|it| it.to_string())).collect(),
        };
        let mut sections = vec![
            fixed(say!(shortcuts_pointer), &POINTER_GESTURES),
            fixed(say!(shortcuts_cursor), &CURSOR_KEYS),
        ];
        sections.extend(MENUS.iter().map(|menu| {
            let entries = menu.entries().into_iter().filter(|entry| !entry.keys.is_empty());
            let rows = entries.map(|entry| [entry.label.to_string(), entry.spelled(ui.ctx(), 2)]);
            Section { title: menu.title.text(), rows: rows.collect() }
        }));
        body(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(26.0, 2.0);
            ui.columns(((ui.available_width() / COLUMN) as usize).max(1), |columns| {
                for section in &sections {
                    let lowest = columns
                        .iter_mut()
                        .min_by(|a, b| a.cursor().top().total_cmp(&b.cursor().top()));
                    lowest.into_iter().for_each(|ui| section.show(ui));
                }
            });
        });
        if buttons(ui, |ui| confirm(ui, say!(close), say!(dialog_close_tip), true)) {
            Reply::Close
        } else {
            Reply::Stay
        }
    }
}

impl Section {
    fn show(&self, ui: &mut Ui) {
        let skin = Skin::of(ui);
        subtitle(ui, self.title);
        for [what, how] in &self.rows {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 18.0));
            let keys = Line::new(ui, how, regular(12.0), skin.faint);
            Line::within(ui, what, regular(12.5), skin.ink, rect.width() - keys.width() - 8.0)
                .show(ui, Align2::LEFT_CENTER, rect.left_center());
            keys.show(ui, Align2::RIGHT_CENTER, rect.right_center());
        }
        ui.add_space(14.0);
    }
}
