use eframe::egui::{Align, Align2, MenuBar, Popup, Role, ScrollArea, Sense, Ui, Vec2, pos2, vec2};

use super::{command_icon, strip, tools};
use crate::app::commands::{Command, Item, MENUS, Menu};
use crate::app::files::{EXAMPLES, Example, file_name};
use crate::app::look::{Icon, Line, MenuItem, Skin, divider, regular, respond, sentence_case};
use crate::app::workspace::Workspace;
use crate::file::Format;
use crate::maze::Direction;
use crate::picture::Coordinates;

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
    if !is_open || !workspace.has_room_for_side_panel() {
        let way = if is_open { Direction::Right } else { Direction::Left };
        command_icon(right, Icon::Chevron(way), Command::SidePanel, workspace, chosen);
    }
    command_icon(right, Icon::Redo, Command::Redo, workspace, chosen);
    command_icon(right, Icon::Undo, Command::Undo, workspace, chosen);
    let room = right.cursor().right() - menus_end.inner;
    tools::options(right, room, workspace, chosen);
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
        let title = Line::new(ui, menu.title, regular(13.5), skin.ink);
        let (rect, response) =
            ui.allocate_exact_size(vec2(title.width() + 22.0, 26.0), Sense::click());
        if response.hovered() || Popup::menu(&response).is_open() {
            ui.painter().rect_filled(rect, 6, skin.well);
        }
        title.paint(ui, Align2::CENTER_CENTER, rect.center());
        respond(ui, response, Role::Button, menu.title, menu.tip, None)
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
        Item::Entry(entry) => {
            let label = entry.command.label(workspace);
            offer(
                ui,
                MenuItem::new(&label, entry.tip).keys(entry.spelled(ui.ctx(), 1)),
                entry.command,
                workspace,
                chosen,
            );
        }
        Item::Divider => divider(ui),
        Item::Menu(menu) => {
            MenuItem::new(menu.title, menu.tip).submenu(ui, |ui| items(ui, menu, workspace, chosen))
        }
        Item::Recent if workspace.settings.recent.is_empty() => {}
        Item::Recent => MenuItem::new("Open Recent", "Files that you opened or saved lately")
            .submenu(ui, |ui| {
                for (number, path) in workspace.settings.recent.iter().enumerate() {
                    offer(
                        ui,
                        MenuItem::new(&file_name(path), &path.display().to_string()),
                        Command::OpenRecent(number),
                        workspace,
                        chosen,
                    );
                }
            }),
        Item::Examples => {
            MenuItem::new("Examples", "Mazes that each show one thing").submenu(ui, |ui| {
                for (number, Example { maze, .. }) in EXAMPLES.iter().enumerate() {
                    offer(
                        ui,
                        MenuItem::new(&maze.title, &maze.notes),
                        Command::OpenExample(number),
                        workspace,
                        chosen,
                    );
                }
            })
        }
        Item::ExportAs => {
            MenuItem::new("Export As", "Write the maze for another program").submenu(ui, |ui| {
                formats(ui, |_| true, Command::ExportAs, workspace, chosen);
            })
        }
        Item::CopyAs => {
            MenuItem::new("Copy As", "Copy the maze for another program").submenu(ui, |ui| {
                formats(ui, Format::is_text, Command::CopyAs, workspace, chosen);
            })
        }
        Item::Coordinates => MenuItem::new("Coordinates", "How cells are named")
            .submenu(ui, |ui| coordinates(ui, workspace, chosen)),
    }
}

pub fn coordinates(ui: &mut Ui, workspace: &Workspace, chosen: &mut Vec<Command>) {
    for each in Coordinates::all() {
        let tip = format!("The top left cell is {}", each.labelled(Default::default()));
        offer(ui, MenuItem::new(&each.name(), &tip), Command::Coordinates(each), workspace, chosen);
    }
}

fn formats(
    ui: &mut Ui,
    is_offered: fn(Format) -> bool,
    command: fn(Format) -> Command,
    workspace: &Workspace,
    chosen: &mut Vec<Command>,
) {
    for format in Format::ALL.into_iter().filter(|&format| is_offered(format)) {
        let losses = format.losses(workspace.tab.editor.maze());
        let tip = losses.map_or("Keeps all that this maze holds".to_owned(), sentence_case);
        offer(ui, MenuItem::new(format.label(), &tip), command(format), workspace, chosen);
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
