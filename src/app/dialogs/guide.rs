use eframe::egui::{Ui, vec2};

use super::frame::{Dialog, Reply, body, buttons, confirm, subtitle};
use crate::app::files::open_example;
use crate::app::look::{Choice, button, divider, dropdown, paragraph, row};
use crate::app::workspace::Workspace;
use crate::lesson::{Guide, Term, title_of};
use crate::search::Algorithm;

/// What a search guarantees and costs, and what the words around it mean.
pub struct SearchGuide(pub Algorithm);

impl Dialog for SearchGuide {
    fn title(&self) -> String {
        say!(guide_title).to_owned()
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn is_passing(&self) -> bool {
        true
    }

    fn ui(&mut self, ui: &mut Ui, _: &Workspace) -> Reply {
        let guide = Guide::to(self.0);
        body(ui, |ui| {
            let choices = Algorithm::ALL.map(|it| {
                Choice::new(it, it.description().title.text(), it.description().summary.text())
            });
            row(ui, say!(guide_search), |ui| {
                dropdown(ui, say!(guide_search.name), say!(guide_search.tip), &mut self.0, choices)
            });
            // The dialog keeps its height from one search to the next.
            ui.allocate_ui(vec2(ui.available_width(), 190.0), |ui| {
                ui.set_min_height(190.0);
                ui.spacing_mut().item_spacing.y = 3.0;
                for (name, text) in parts(guide) {
                    subtitle(ui, name);
                    paragraph(ui, text);
                    ui.add_space(8.0);
                }
            });
            divider(ui);
            subtitle(ui, say!(guide_heading.terms));
            ui.spacing_mut().item_spacing.y = 4.0;
            Term::ALL.into_iter().for_each(|term| paragraph(ui, term.meaning()));
        });
        buttons(ui, |ui| {
            let closes = confirm(ui, say!(close), say!(dialog_close_tip), true);
            if let Some(example) = guide.example {
                let label = say!(guide_example, title = title_of(example));
                if button(ui, &label, say!(guide_example.tip)).clicked() {
                    return Reply::finish(|workspace| open_example(workspace, example));
                }
            }
            if closes { Reply::Close } else { Reply::Stay }
        })
    }
}

fn parts(guide: Guide) -> [(&'static str, &'static str); 3] {
    [
        (say!(guide_heading.method), guide.method),
        (say!(guide_heading.guarantee), guide.guarantee),
        (say!(guide_heading.cost), guide.cost),
    ]
}

/// The guide to one search, as a tooltip.
pub fn guide_tip(algorithm: Algorithm) -> String {
    let Guide { method, guarantee, cost, .. } = Guide::to(algorithm);
    [method, &say!(guide_in_tip.guarantee, guarantee), &say!(guide_in_tip.cost, cost)].join("\n\n")
}
