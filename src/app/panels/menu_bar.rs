use eframe::egui::{Align, Align2, MenuBar, Popup, Role, ScrollArea, Sense, Ui, Vec2, pos2, vec2};

use super::{command_icon, coordinates, language_menu, strip, tools};
use crate::app::commands::{Command, Item, MENUS, Menu};
use crate::app::look::{Icon, Line, MenuItem, Skin, divider, regular, respond};
use crate::app::workspace::Workspace;
use crate::maze::Direction;

pub fn show(ui: &mut Ui, workspace: &Workspace, chosen: &mut Vec<Command>) {
    let (bar, skin) = (ui.max_rect(), Skin::of(ui));
    let menus_end = MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        titles(ui, workspace, chosen);
        ui.cursor().left()
    });
    let right = &mut strip(ui, bar, Align::Max);
    right.spacing_mut().item_spacing.x = 2.0;
    let is_open = workspace.shows_side_panel();
    if workspace.can_edit() && (!is_open || !workspace.has_room_for_side_panel()) {
        let way = if is_open { Direction::Right } else { Direction::Left };
        command_icon(right, Icon::Chevron(way), Command::SidePanel, workspace, chosen);
    }
    language_menu::show(right, workspace, chosen);
    command_icon(right, Icon::Redo, Command::Redo, workspace, chosen);
    command_icon(right, Icon::Undo, Command::Undo, workspace, chosen);
    let room = right.cursor().right() - menus_end.inner;
    if workspace.can_edit() {
        tools::options(right, room, workspace, chosen);
    }
    let room =
        (bar.center().x - menus_end.inner).min(right.cursor().right() - bar.center().x) - 12.0;
    if room > 50.0 {
        let is_unsaved = workspace.tab.editor.document().is_unsaved();
        let name =
            Line::within(ui, workspace.tab.name(), regular(13.0), skin.faint, 2.0 * room - 24.0);
        let rect = name.show(ui, Align2::CENTER_CENTER, bar.center());
        if is_unsaved {
            ui.painter().circle_filled(pos2(rect.right() + 10.0, bar.center().y), 2.5, skin.faint);
        }
    }
}

fn titles(ui: &mut Ui, workspace: &Workspace, chosen: &mut Vec<Command>) {
    let skin = Skin::of(ui);
    let responses = MENUS.each_ref().map(|menu| {
        let title = Line::new(ui, menu.title.text(), regular(13.5), skin.ink);
        let (rect, response) =
            ui.allocate_exact_size(vec2(title.width() + 22.0, 26.0), Sense::click());
        if response.hovered() || Popup::menu(&response).is_open() {
            ui.painter().rect_filled(rect, 6, skin.well);
        }
        title.paint(ui, Align2::CENTER_CENTER, rect.center());
        respond(ui, response, Role::Button, menu.title.text(), menu.tip.text(), None)
    });
    let is_open = |response| Popup::is_id_open(ui.ctx(), Popup::default_response_id(response));
    // Once one menu is open, the pointer carries that along the bar.
    let entered =
        responses.iter().find(|response| response.contains_pointer() && !is_open(response));
    if let Some(entered) =
        entered.filter(|entered| responses.iter().any(is_open) && !entered.clicked())
        && ui.input(|input| input.pointer.delta() != Vec2::ZERO && !input.pointer.any_down())
    {
        Popup::open_id(ui.ctx(), Popup::default_response_id(entered));
    }
    for (menu, response) in MENUS.iter().zip(&responses) {
        Popup::menu(response).show(|ui| items(ui, menu, workspace, chosen));
    }
}

fn items(ui: &mut Ui, menu: &Menu, workspace: &Workspace, chosen: &mut Vec<Command>) {
    let height = ui.ctx().content_rect().height() - 56.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        menu.items.iter().for_each(|item| show_item(ui, item, workspace, chosen));
    });
}

fn show_item(ui: &mut Ui, item: &Item, workspace: &Workspace, chosen: &mut Vec<Command>) {
    match item {
        Item::Unlisted(_) => {}
        Item::Occasional(entry) if !entry.command.is_enabled(workspace) => {}
        Item::Entry(entry) | Item::Occasional(entry) => {
            let label = entry.command.label(workspace);
            offer(
                ui,
                MenuItem::new(&label, entry.tip.text()).keys(entry.spelled(ui.ctx(), 1)),
                entry.command,
                workspace,
                chosen,
            );
        }
        Item::Divider => divider(ui),
        Item::Menu(menu) => MenuItem::new(menu.title.text(), menu.tip.text())
            .submenu(ui, |ui| items(ui, menu, workspace, chosen)),
        Item::Coordinates => MenuItem::new(say!(menu_coordinates), say!(menu_coordinates.tip))
            .submenu(ui, |ui| coordinates::menu(ui, workspace.settings.coordinates, chosen)),
    }
}

pub fn offer(
    ui: &mut Ui,
    item: MenuItem,
    command: Command,
    workspace: &Workspace,
    chosen: &mut Vec<Command>,
) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let item = item.checked(command.is_on(workspace));
    if ui.add_enabled(command.is_enabled(workspace), |ui: &mut Ui| item.show(ui)).clicked() {
        chosen.push(command);
        ui.close();
    }
}
