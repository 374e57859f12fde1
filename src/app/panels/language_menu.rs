//! The switch of language. It is a picture, so that one can find it in a language one cannot read.

use eframe::egui::{Popup, Ui};

use super::menu_bar::offer;
use crate::app::commands::Command;
use crate::app::look::{Icon, MenuItem, divider, icon_button};
use crate::app::workspace::Workspace;
use crate::words::Language;

pub fn show(ui: &mut Ui, workspace: &Workspace, chosen: &mut Vec<Command>) {
    let globe = icon_button(ui, Icon::Globe, say!(language_menu), say!(language_menu.tip), None);
    Popup::menu(&globe).show(|ui| {
        let system = MenuItem::new(say!(language_of_system), say!(language_of_system.tip));
        offer(ui, system, Command::Language(None), workspace, chosen);
        divider(ui);
        for language in Language::all() {
            let english = language.english_name();
            let name = if workspace.can_show(language) { language.own_name() } else { english };
            let command = Command::Language(Some(language));
            offer(ui, MenuItem::new(name, english), command, workspace, chosen);
        }
    });
}
