//! The one table behind the menus, the keys and the sheet of shortcuts.

use std::sync::LazyLock;

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers, ThemePreference};

use super::{Command, Finding, Listing, keys};
use crate::app::platform;
use crate::app::tab::Page;
use crate::edit::{Tool, Turn};
use crate::lesson::Exercise;
use crate::maze::End;
use crate::picture::Side;
use crate::words::{Phrase, list_or};

pub struct Entry {
    pub command: Command,
    pub label: Phrase,
    pub tip: Phrase,
    pub keys: Vec<KeyboardShortcut>,
}

impl Entry {
    /// The first `most` of its shortcuts, as they are written.
    pub fn spelled(&self, ctx: &Context, most: usize) -> String {
        list_or(self.keys.iter().take(most).map(|each| keys::spell(ctx, each)))
    }
}

pub enum Item {
    Entry(Entry),
    /// Has its keys and its row on the sheet of shortcuts. The pointer has another way to it.
    Unlisted(Entry),
    /// Stands in its menu only while it can be used.
    Occasional(Entry),
    Divider,
    Menu(Menu),
    Coordinates,
}

pub struct Menu {
    pub title: Phrase,
    pub tip: Phrase,
    pub items: Vec<Item>,
}

impl Menu {
    /// Its entries, and those of the menus within it.
    pub fn entries(&self) -> Vec<&Entry> {
        let nested = self.items.iter().flat_map(|item| match item {
            Item::Entry(entry) | Item::Unlisted(entry) | Item::Occasional(entry) => vec![entry],
            Item::Menu(menu) => menu.entries(),
            Item::Divider | Item::Coordinates => Vec::new(),
        });
        nested.collect()
    }
}

pub static MENUS: LazyLock<[Menu; 6]> =
    LazyLock::new(|| [file(), edit(), view(), maze(), search(), help()]);

pub fn entries() -> impl Iterator<Item = &'static Entry> {
    static ALL: LazyLock<Vec<&Entry>> =
        LazyLock::new(|| MENUS.iter().flat_map(Menu::entries).collect());
    ALL.iter().copied()
}

fn entry(command: Command, label: Phrase, keys: &[KeyboardShortcut], tip: Phrase) -> Entry {
    let keys = keys.iter().copied().filter(|keys| !platform::reserves(keys)).collect();
    Entry { command, label, tip, keys }
}

fn item(command: Command, label: Phrase, keys: &[KeyboardShortcut], tip: Phrase) -> Item {
    Item::Entry(entry(command, label, keys, tip))
}

fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key)
}

#[rustfmt::skip]
fn file() -> Menu {
    let mut items = vec![
        item(Command::New, phrase!(menu_new), &[ctrl(Key::N)], phrase!(menu_new.tip)),
        item(Command::Open, phrase!(menu_open), &[ctrl(Key::O)], phrase!(menu_open.tip)),
        Item::Unlisted(entry(Command::Browse, phrase!(menu_browse), &[ctrl_shift(Key::O)], phrase!(menu_browse.tip))),
        Item::Occasional(entry(Command::Reread, phrase!(menu_reread), &[], phrase!(menu_reread.tip))),
        Item::Divider,
        item(Command::Save, phrase!(menu_save), &[ctrl(Key::S)], phrase!(menu_save.tip)),
        item(Command::SaveAs, phrase!(menu_save_as), &[ctrl_shift(Key::S)], phrase!(menu_save_as.tip)),
        Item::Occasional(entry(Command::CloseTab, phrase!(menu_close_tab), &[ctrl(Key::W), shift(Key::W)], phrase!(menu_close_tab.tip))),
        Item::Divider,
        item(Command::ExportMaze, phrase!(menu_export_maze), &[], phrase!(menu_export_maze.tip)),
        item(Command::ExportPicture, phrase!(menu_export_picture), &[ctrl(Key::E)], phrase!(menu_export_picture.tip)),
        item(Command::Booklet, phrase!(menu_booklet), &[ctrl(Key::B)], phrase!(menu_booklet.tip)),
        item(Command::CopyLink, phrase!(menu_copy_link), &[shift(Key::L)], phrase!(menu_copy_link.tip)),
    ];
    if platform::IS_DESKTOP {
        items.extend([Item::Divider, item(Command::Quit, phrase!(menu_quit), &[ctrl(Key::Q)], phrase!(menu_quit.tip))]);
    }
    Menu { title: phrase!(menu_file), tip: phrase!(menu_file.tip), items }
}

#[rustfmt::skip]
fn edit() -> Menu {
    Menu { title: phrase!(menu_edit), tip: phrase!(menu_edit.tip), items: vec![
        item(Command::Undo, phrase!(menu_undo), &[ctrl(Key::Z)], phrase!(menu_undo.tip)),
        item(Command::Redo, phrase!(menu_redo), &[ctrl_shift(Key::Z), ctrl(Key::Y)], phrase!(menu_redo.tip)),
        Item::Divider,
        item(Command::Cut, phrase!(menu_cut), &[ctrl(Key::X)], phrase!(menu_cut.tip)),
        item(Command::Copy, phrase!(menu_copy), &[ctrl(Key::C)], phrase!(menu_copy.tip)),
        item(Command::CopyPicture, phrase!(menu_copy_picture), &[ctrl_shift(Key::E)], phrase!(menu_copy_picture.tip)),
        item(Command::Paste, phrase!(menu_paste), &[ctrl(Key::V)], phrase!(menu_paste.tip)),
        item(Command::Delete, phrase!(menu_delete), &[key(Key::Delete)], phrase!(menu_delete.tip)),
        Item::Divider,
        item(Command::SelectAll, phrase!(menu_select_all), &[ctrl(Key::A)], phrase!(menu_select_all.tip)),
        item(Command::Deselect, phrase!(menu_deselect), &[ctrl(Key::D)], phrase!(menu_deselect.tip)),
        item(Command::Crop, phrase!(menu_crop), &[shift(Key::C)], phrase!(menu_crop.tip)),
        Item::Divider,
        Item::Menu(Menu { title: phrase!(menu_tools), tip: phrase!(menu_tools.tip), items: vec![
            item(Command::Use(Tool::Pencil), phrase!(tool_pencil), &[key(Key::P)], phrase!(tool_pencil.tip)),
            item(Command::Use(Tool::Eraser), phrase!(tool_eraser), &[key(Key::E)], phrase!(tool_eraser.tip)),
            item(Command::Use(Tool::Line), phrase!(tool_line), &[key(Key::L)], phrase!(tool_line.tip)),
            item(Command::Use(Tool::Box), phrase!(tool_box), &[key(Key::B)], phrase!(tool_box.tip)),
            item(Command::Use(Tool::Fill), phrase!(tool_fill), &[key(Key::F)], phrase!(tool_fill.tip)),
            item(Command::Use(Tool::Terrain), phrase!(tool_terrain), &[key(Key::W)], phrase!(tool_terrain.tip)),
            item(Command::Use(Tool::Select), phrase!(tool_select), &[key(Key::M)], phrase!(tool_select.tip)),
            item(Command::Use(Tool::Place(End::Start)), phrase!(tool_start), &[key(Key::S)], phrase!(tool_start.tip)),
            item(Command::Use(Tool::Place(End::Goal)), phrase!(tool_goal), &[key(Key::T)], phrase!(tool_goal.tip)),
            Item::Divider,
            item(Command::LargerBrush, phrase!(menu_larger_brush), &[key(Key::CloseBracket)], phrase!(menu_larger_brush.tip)),
            item(Command::SmallerBrush, phrase!(menu_smaller_brush), &[key(Key::OpenBracket)], phrase!(menu_smaller_brush.tip)),
            item(Command::FilledBox, phrase!(menu_filled_box), &[shift(Key::B)], phrase!(menu_filled_box.tip)),
            item(Command::MirrorLeftRight, phrase!(menu_mirror_left_right), &[key(Key::H)], phrase!(menu_mirror_left_right.tip)),
            item(Command::MirrorTopBottom, phrase!(menu_mirror_top_bottom), &[key(Key::V)], phrase!(menu_mirror_top_bottom.tip)),
        ]}),
    ]}
}

#[rustfmt::skip]
fn view() -> Menu {
    Menu { title: phrase!(menu_view), tip: phrase!(menu_view.tip), items: vec![
        item(Command::ZoomIn, phrase!(menu_zoom_in), &[key(Key::Plus), ctrl(Key::Plus)], phrase!(menu_zoom_in.tip)),
        item(Command::ZoomOut, phrase!(menu_zoom_out), &[key(Key::Minus), ctrl(Key::Minus)], phrase!(menu_zoom_out.tip)),
        item(Command::Fit, phrase!(menu_fit), &[key(Key::Num0), ctrl(Key::Num0)], phrase!(menu_fit.tip)),
        item(Command::GoTo, phrase!(menu_go_to), &[ctrl(Key::G)], phrase!(menu_go_to.tip)),
        Item::Divider,
        item(Command::ShowAlone(Some(Side::Left)), phrase!(menu_alone.left), &[key(Key::Num1)], phrase!(menu_alone.tip)),
        item(Command::ShowAlone(Some(Side::Right)), phrase!(menu_alone.right), &[key(Key::Num2)], phrase!(menu_alone.tip)),
        item(Command::ShowAlone(None), phrase!(menu_side_by_side), &[key(Key::Num3)], phrase!(menu_side_by_side.tip)),
        item(Command::Difference, phrase!(menu_difference), &[key(Key::D)], phrase!(menu_difference.tip)),
        item(Command::Pseudocode, phrase!(menu_pseudocode), &[key(Key::C)], phrase!(menu_pseudocode.tip)),
        Item::Divider,
        item(Command::ThinWalls, phrase!(menu_thin_walls), &[shift(Key::T)], phrase!(menu_thin_walls.tip)),
        Item::Coordinates,
        Item::Menu(Menu { title: phrase!(menu_theme), tip: phrase!(menu_theme.tip), items: vec![
            item(Command::Theme(ThemePreference::System), phrase!(menu_theme_system), &[], phrase!(menu_theme_system.tip)),
            item(Command::Theme(ThemePreference::Light), phrase!(menu_theme_light), &[], phrase!(menu_theme_light.tip)),
            item(Command::Theme(ThemePreference::Dark), phrase!(menu_theme_dark), &[], phrase!(menu_theme_dark.tip)),
        ]}),
        item(Command::SidePanel, phrase!(menu_side_panel), &[key(Key::F9)], phrase!(menu_side_panel.tip)),
        item(Command::Present, phrase!(menu_present), &[key(Key::F5)], phrase!(menu_present.tip)),
        Item::Occasional(entry(Command::NextTab, phrase!(menu_next_tab), &[KeyboardShortcut::new(Modifiers::CTRL, Key::Tab), ctrl(Key::PageDown), key(Key::O)], phrase!(menu_next_tab.tip))),
        Item::Occasional(entry(Command::PreviousTab, phrase!(menu_previous_tab), &[KeyboardShortcut::new(Modifiers::CTRL | Modifiers::SHIFT, Key::Tab), ctrl(Key::PageUp), shift(Key::O)], phrase!(menu_previous_tab.tip))),
    ]}
}

#[rustfmt::skip]
fn maze() -> Menu {
    Menu { title: phrase!(menu_maze), tip: phrase!(menu_maze.tip), items: vec![
        item(Command::Generate, phrase!(menu_generate), &[key(Key::G)], phrase!(menu_generate.tip)),
        item(Command::Show(Page::Analysis), phrase!(menu_analyse), &[key(Key::A)], phrase!(menu_analyse.tip)),
        item(Command::Notes, phrase!(menu_notes), &[key(Key::F2)], phrase!(menu_notes.tip)),
        item(Command::KeepSetup, phrase!(menu_keep_setup), &[shift(Key::U)], phrase!(menu_keep_setup.tip)),
        Item::Occasional(entry(Command::ShowSetup, phrase!(menu_show_setup), &[key(Key::U)], phrase!(menu_show_setup.tip))),
        Item::Occasional(entry(Command::RemoveSetup, phrase!(menu_remove_setup), &[], phrase!(menu_remove_setup.tip))),
        Item::Divider,
        item(Command::Resize, phrase!(menu_resize), &[ctrl(Key::R)], phrase!(menu_resize.tip)),
        item(Command::AddBorder, phrase!(menu_add_border), &[], phrase!(menu_add_border.tip)),
        item(Command::Invert, phrase!(menu_invert), &[ctrl(Key::I)], phrase!(menu_invert.tip)),
        item(Command::Clear, phrase!(menu_clear), &[], phrase!(menu_clear.tip)),
        item(Command::SwapEnds, phrase!(menu_swap_ends), &[key(Key::X)], phrase!(menu_swap_ends.tip)),
        Item::Divider,
        item(Command::Turn(Turn::FlipLeftRight), phrase!(menu_flip_left_right), &[shift(Key::H)], phrase!(menu_flip_left_right.tip)),
        item(Command::Turn(Turn::FlipTopBottom), phrase!(menu_flip_top_bottom), &[shift(Key::V)], phrase!(menu_flip_top_bottom.tip)),
        item(Command::Turn(Turn::Clockwise), phrase!(menu_clockwise), &[key(Key::Z)], phrase!(menu_clockwise.tip)),
        item(Command::Turn(Turn::Anticlockwise), phrase!(menu_anticlockwise), &[shift(Key::Z)], phrase!(menu_anticlockwise.tip)),
    ]}
}

#[rustfmt::skip]
fn search() -> Menu {
    Menu { title: phrase!(menu_search), tip: phrase!(menu_search.tip), items: vec![
        item(Command::Show(Page::Check), phrase!(menu_check), &[ctrl(Key::K)], phrase!(menu_check.tip)),
        item(Command::Practise(Exercise::Predict), phrase!(menu_predict), &[key(Key::Q)], phrase!(menu_predict.tip)),
        item(Command::Practise(Exercise::Walk), phrase!(menu_walk), &[shift(Key::Q)], phrase!(menu_walk.tip)),
        Item::Divider,
        item(Command::Restart, phrase!(menu_restart), &[key(Key::R)], phrase!(menu_restart.tip)),
        item(Command::Play, phrase!(menu_play), &[key(Key::Space)], phrase!(menu_play.tip)),
        Item::Unlisted(entry(Command::Step, phrase!(menu_step), &[key(Key::Period), key(Key::PageDown)], phrase!(menu_step.tip))),
        Item::Unlisted(entry(Command::StepBack, phrase!(menu_step_back), &[key(Key::Comma), key(Key::PageUp)], phrase!(menu_step_back.tip))),
        item(Command::ByLine, phrase!(menu_by_line), &[key(Key::Y)], phrase!(menu_by_line.tip)),
        Item::Unlisted(entry(Command::StepLine, phrase!(menu_step_line), &[key(Key::I), shift(Key::PageDown)], phrase!(menu_step_line.tip))),
        Item::Unlisted(entry(Command::StepLineBack, phrase!(menu_step_line_back), &[shift(Key::I), shift(Key::PageUp)], phrase!(menu_step_line_back.tip))),
        Item::Unlisted(entry(Command::ToStart, phrase!(menu_to_start), &[key(Key::Home)], phrase!(menu_to_start.tip))),
        Item::Unlisted(entry(Command::ToEnd, phrase!(menu_to_end), &[key(Key::End)], phrase!(menu_to_end.tip))),
        Item::Unlisted(entry(Command::Faster, phrase!(menu_faster), &[ctrl(Key::Period)], phrase!(menu_faster.tip))),
        Item::Unlisted(entry(Command::Slower, phrase!(menu_slower), &[ctrl(Key::Comma)], phrase!(menu_slower.tip))),
        Item::Menu(Menu { title: phrase!(menu_jump), tip: phrase!(menu_jump.tip), items: vec![
            item(Command::NextLayer, phrase!(menu_next_layer), &[key(Key::N)], phrase!(menu_next_layer.tip)),
            item(Command::PreviousLayer, phrase!(menu_previous_layer), &[shift(Key::N)], phrase!(menu_previous_layer.tip)),
            item(Command::NextDeadEnd, phrase!(menu_next_dead_end), &[key(Key::K)], phrase!(menu_next_dead_end.tip)),
            item(Command::FirstDifference, phrase!(menu_first_difference), &[shift(Key::D)], phrase!(menu_first_difference.tip)),
            item(Command::ToPointed, phrase!(menu_to_pointed), &[key(Key::J)], phrase!(menu_to_pointed.tip)),
        ]}),
        Item::Divider,
        Item::Menu(Menu { title: phrase!(menu_copy_result), tip: phrase!(menu_copy_result.tip), items: Side::BOTH.into_iter().flat_map(|side| [
            Item::Divider,
            item(Command::CopyResult(Finding::Route, side), phrase!(menu_copy_route), &[], phrase!(menu_copy_route.tip)),
            item(Command::CopyResult(Finding::Moves, side), phrase!(menu_copy_moves), &[], phrase!(menu_copy_moves.tip)),
            item(Command::CopyResult(Finding::Table, side), phrase!(menu_copy_table), &[], phrase!(menu_copy_table.tip)),
            item(Command::CopyListing(Listing::VisitOrder, side), phrase!(menu_copy_visit_order), &[], phrase!(menu_copy_visit_order.tip)),
            item(Command::CopyListing(Listing::Trace, side), phrase!(menu_copy_trace), &[], phrase!(menu_copy_trace.tip)),
        ]).skip(1).collect() }),
    ]}
}

#[rustfmt::skip]
fn help() -> Menu {
    Menu { title: phrase!(menu_help), tip: phrase!(menu_help.tip), items: vec![
        item(Command::Guide, phrase!(menu_guide), &[shift(Key::F1)], phrase!(menu_guide.tip)),
        item(Command::Tour, phrase!(menu_tour), &[], phrase!(menu_tour.tip)),
        item(Command::Shortcuts, phrase!(menu_shortcuts), &[key(Key::F1)], phrase!(menu_shortcuts.tip)),
        item(Command::About, phrase!(menu_about), &[], phrase!(menu_about.tip)),
    ]}
}

#[cfg(test)]
mod tests {
    use super::entries;

    #[test]
    fn no_two_commands_share_a_shortcut() {
        let mut seen = Vec::new();
        for entry in entries() {
            for keys in &entry.keys {
                assert!(!seen.contains(keys), "{} takes {keys:?} again", entry.label);
                seen.push(*keys);
            }
        }
    }
}
