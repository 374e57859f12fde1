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

pub struct Entry {
    pub command: Command,
    pub label: &'static str,
    pub tip: &'static str,
    pub keys: Vec<KeyboardShortcut>,
}

impl Entry {
    /// The first `most` of its shortcuts, as they are written.
    pub fn spelled(&self, ctx: &Context, most: usize) -> String {
        self.keys
            .iter()
            .take(most)
            .map(|each| keys::spell(ctx, each))
            .collect::<Vec<_>>()
            .join("  or  ")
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
    pub title: &'static str,
    pub tip: &'static str,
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

fn entry(
    command: Command,
    label: &'static str,
    keys: &[KeyboardShortcut],
    tip: &'static str,
) -> Entry {
    let keys = keys.iter().copied().filter(|keys| !platform::reserves(keys)).collect();
    Entry { command, label, tip, keys }
}

fn item(
    command: Command,
    label: &'static str,
    keys: &[KeyboardShortcut],
    tip: &'static str,
) -> Item {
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
        item(Command::New, "New…", &[ctrl(Key::N)], "Start a blank maze"),
        item(Command::Open, "Open…", &[ctrl(Key::O)], "Pick an example, a recent maze or a file"),
        Item::Unlisted(entry(Command::Browse, "Open File…", &[ctrl_shift(Key::O)], "Open RON, text, a spreadsheet, a map or a picture")),
        Item::Occasional(entry(Command::Reread, "Change How It Was Read…", &[], "Read the imported maze in another way")),
        Item::Divider,
        item(Command::Save, "Save", &[ctrl(Key::S)], "Save the maze as RON"),
        item(Command::SaveAs, "Save As…", &[ctrl_shift(Key::S)], "Save the maze under another name"),
        Item::Occasional(entry(Command::CloseTab, "Close Tab", &[ctrl(Key::W), shift(Key::W)], "Close this maze")),
        Item::Divider,
        item(Command::ExportMaze, "Export Maze…", &[], "Write or copy the maze for another program, or as the input of a contest"),
        item(Command::ExportPicture, "Export Picture…", &[ctrl(Key::E)], "Make a slide, an animation or a worksheet"),
        item(Command::Booklet, "Export Booklet…", &[ctrl(Key::B)], "Make a PDF of graded puzzles with their keys"),
        item(Command::CopyLink, "Copy Link", &[shift(Key::L)], "Copy a link that opens this maze as you see it now"),
    ];
    if platform::IS_DESKTOP {
        items.extend([Item::Divider, item(Command::Quit, "Quit", &[ctrl(Key::Q)], "Close the window")]);
    }
    Menu { title: "File", tip: "Open, save and export", items }
}

#[rustfmt::skip]
fn edit() -> Menu {
    Menu { title: "Edit", tip: "Undo, the clipboard, the selection and the tools", items: vec![
        item(Command::Undo, "Undo", &[ctrl(Key::Z)], "Take back the last edit"),
        item(Command::Redo, "Redo", &[ctrl_shift(Key::Z), ctrl(Key::Y)], "Make the undone edit again"),
        Item::Divider,
        item(Command::Cut, "Cut", &[ctrl(Key::X)], "Move the selection to the clipboard"),
        item(Command::Copy, "Copy", &[ctrl(Key::C)], "Copy the selection, or else the maze, as a text grid"),
        item(Command::CopyPicture, "Copy as Picture", &[ctrl_shift(Key::E)], "Copy the panes as they are now"),
        item(Command::Paste, "Paste", &[ctrl(Key::V)], "Open the maze on the clipboard; with the Select tool, paste it into this one"),
        item(Command::Delete, "Delete", &[key(Key::Delete)], "Turn the selection into floor"),
        Item::Divider,
        item(Command::SelectAll, "Select All", &[ctrl(Key::A)], "Select the whole maze"),
        item(Command::Deselect, "Select Nothing", &[ctrl(Key::D)], "Drop the selection"),
        item(Command::Crop, "Crop to Selection", &[shift(Key::C)], "Keep only the selected cells"),
        Item::Divider,
        Item::Menu(Menu { title: "Tools", tip: "What a press on the maze does", items: vec![
            item(Command::Use(Tool::Pencil), "Pencil", &[key(Key::P)], "Click to toggle a wall; drag to draw, or along a wall to erase"),
            item(Command::Use(Tool::Eraser), "Eraser", &[key(Key::E)], "Turn walls and terrain into floor"),
            item(Command::Use(Tool::Line), "Line", &[key(Key::L)], "Draw a straight wall"),
            item(Command::Use(Tool::Box), "Box", &[key(Key::B)], "Draw a rectangle of wall"),
            item(Command::Use(Tool::Fill), "Fill", &[key(Key::F)], "Flood a region"),
            item(Command::Use(Tool::Terrain), "Terrain", &[key(Key::W)], "Paint floor that costs more to enter"),
            item(Command::Use(Tool::Select), "Select", &[key(Key::M)], "Select a rectangle to move, copy or turn"),
            item(Command::Use(Tool::Place(End::Start)), "Start", &[key(Key::S)], "Place the start"),
            item(Command::Use(Tool::Place(End::Goal)), "Goal", &[key(Key::T)], "Place the goal"),
            Item::Divider,
            item(Command::LargerBrush, "Larger Brush", &[key(Key::CloseBracket)], "Paint one cell wider"),
            item(Command::SmallerBrush, "Smaller Brush", &[key(Key::OpenBracket)], "Paint one cell narrower"),
            item(Command::FilledBox, "Filled Box", &[shift(Key::B)], "Draw solid boxes rather than outlines"),
            item(Command::MirrorLeftRight, "Mirror Left and Right", &[key(Key::H)], "Draw on the left and the right at once"),
            item(Command::MirrorTopBottom, "Mirror Top and Bottom", &[key(Key::V)], "Draw at the top and the bottom at once"),
        ]}),
    ]}
}

#[rustfmt::skip]
fn view() -> Menu {
    Menu { title: "View", tip: "Zoom, panes, coordinates and theme", items: vec![
        item(Command::ZoomIn, "Zoom In", &[key(Key::Plus), ctrl(Key::Plus)], "Make the cells larger"),
        item(Command::ZoomOut, "Zoom Out", &[key(Key::Minus), ctrl(Key::Minus)], "Make the cells smaller"),
        item(Command::Fit, "Fit to Window", &[key(Key::Num0), ctrl(Key::Num0)], "Show the whole maze"),
        item(Command::GoTo, "Go to Cell…", &[ctrl(Key::G)], "Find a cell by its coordinates"),
        Item::Divider,
        item(Command::ShowAlone(Some(Side::Left)), "Left Search Alone", &[key(Key::Num1)], "Give this search the whole window"),
        item(Command::ShowAlone(Some(Side::Right)), "Right Search Alone", &[key(Key::Num2)], "Give this search the whole window"),
        item(Command::ShowAlone(None), "Side by Side", &[key(Key::Num3)], "Show both searches"),
        item(Command::Difference, "Difference", &[key(Key::D)], "Paint both searches on one maze"),
        item(Command::Pseudocode, "Pseudocode", &[key(Key::C)], "Show each search's code with the current line lit"),
        Item::Divider,
        item(Command::ThinWalls, "Thin Walls", &[shift(Key::T)], "Draw even rows and columns narrow, so that rooms have lines between them"),
        Item::Coordinates,
        Item::Menu(Menu { title: "Theme", tip: "Light or dark", items: vec![
            item(Command::Theme(ThemePreference::System), "As the System", &[], "Follow the desktop's theme"),
            item(Command::Theme(ThemePreference::Light), "Light", &[], "Dark ink on white"),
            item(Command::Theme(ThemePreference::Dark), "Dark", &[], "Light ink on dark"),
        ]}),
        item(Command::SidePanel, "Side Panel", &[key(Key::F9)], "Show or hide the panel on the right"),
        item(Command::Present, "Presentation", &[key(Key::F5)], "Hide the tools and enlarge the numbers"),
        Item::Occasional(entry(Command::NextTab, "Next Maze", &[KeyboardShortcut::new(Modifiers::CTRL, Key::Tab), ctrl(Key::PageDown), key(Key::O)], "Show the next tab. While presenting, Enter does this too")),
        Item::Occasional(entry(Command::PreviousTab, "Previous Maze", &[KeyboardShortcut::new(Modifiers::CTRL | Modifiers::SHIFT, Key::Tab), ctrl(Key::PageUp), shift(Key::O)], "Show the tab before. While presenting, Backspace does this too")),
    ]}
}

#[rustfmt::skip]
fn maze() -> Menu {
    Menu { title: "Maze", tip: "Generate, analyse and reshape", items: vec![
        item(Command::Generate, "Generate…", &[key(Key::G)], "Make a maze, or fill the selection with one"),
        item(Command::Show(Page::Analysis), "Analyse", &[key(Key::A)], "Count routes, dead ends, loops and pockets"),
        item(Command::Notes, "Title and Notes…", &[key(Key::F2)], "Name and describe the maze"),
        item(Command::KeepSetup, "Keep Setup", &[shift(Key::U)], "Make the maze open with these searches, layers, coordinates and tick"),
        Item::Occasional(entry(Command::ShowSetup, "Return to Setup", &[key(Key::U)], "Go back to the view that the maze opens with")),
        Item::Occasional(entry(Command::RemoveSetup, "Remove Setup", &[], "Let the maze open with each reader's own settings")),
        Item::Divider,
        item(Command::Resize, "Resize…", &[ctrl(Key::R)], "Add or cut rows and columns"),
        item(Command::AddBorder, "Add Border", &[], "Surround the maze with a ring of wall"),
        item(Command::Invert, "Invert", &[ctrl(Key::I)], "Swap walls and floor"),
        item(Command::Clear, "Clear", &[], "Leave only floor, the starts and the goals"),
        item(Command::SwapEnds, "Swap Start and Goal", &[key(Key::X)], "Make each start a goal and each goal a start"),
        Item::Divider,
        item(Command::Turn(Turn::FlipLeftRight), "Flip Left to Right", &[shift(Key::H)], "Flip the selection, or else the maze, left to right"),
        item(Command::Turn(Turn::FlipTopBottom), "Flip Top to Bottom", &[shift(Key::V)], "Flip the selection, or else the maze, top to bottom"),
        item(Command::Turn(Turn::Clockwise), "Rotate Clockwise", &[key(Key::Z)], "Give the selection, or else the maze, a quarter turn"),
        item(Command::Turn(Turn::Anticlockwise), "Rotate Anticlockwise", &[shift(Key::Z)], "Give the selection, or else the maze, a quarter turn back"),
    ]}
}

#[rustfmt::skip]
fn search() -> Menu {
    Menu { title: "Search", tip: "Check your own search, and replay ours", items: vec![
        item(Command::Show(Page::Check), "Check My Answer", &[ctrl(Key::K)], "Paste what your own solver printed, and see where it goes wrong"),
        item(Command::Practise(Exercise::Predict), "Practise: Predict the Search", &[key(Key::Q)], "Click the cell that the search visits next, and learn why"),
        item(Command::Practise(Exercise::Walk), "Practise: Walk the Maze", &[shift(Key::Q)], "Find the way yourself, then see BFS and DFS beside you"),
        Item::Divider,
        item(Command::Restart, "Run from the Beginning", &[key(Key::R)], "Replay the searches"),
        item(Command::Play, "Play or Pause", &[key(Key::Space)], "Play or pause"),
        Item::Unlisted(entry(Command::Step, "Step Forward", &[key(Key::Period), key(Key::PageDown)], "Go on by one visit, or by one line")),
        Item::Unlisted(entry(Command::StepBack, "Step Back", &[key(Key::Comma), key(Key::PageUp)], "Go back by one visit, or by one line")),
        item(Command::ByLine, "Step by Line", &[key(Key::Y)], "Make each step one line of the pseudocode, not a whole visit"),
        Item::Unlisted(entry(Command::StepLine, "One Line Forward", &[key(Key::I), shift(Key::PageDown)], "Run one line of the pseudocode")),
        Item::Unlisted(entry(Command::StepLineBack, "One Line Back", &[shift(Key::I), shift(Key::PageUp)], "Take back one line of the pseudocode")),
        Item::Unlisted(entry(Command::ToStart, "To the Beginning", &[key(Key::Home)], "Go to before the first visit")),
        Item::Unlisted(entry(Command::ToEnd, "To the End", &[key(Key::End)], "Go to the finished searches")),
        Item::Unlisted(entry(Command::Faster, "Faster", &[ctrl(Key::Period)], "Play more cells a second")),
        Item::Unlisted(entry(Command::Slower, "Slower", &[ctrl(Key::Comma)], "Play fewer cells a second")),
        Item::Menu(Menu { title: "Jump To", tip: "Go to a tick at which something happens", items: vec![
            item(Command::NextLayer, "Next BFS Layer", &[key(Key::N)], "Go to the next distance from the start"),
            item(Command::PreviousLayer, "Previous BFS Layer", &[shift(Key::N)], "Go back one distance"),
            item(Command::NextDeadEnd, "Next DFS Dead End", &[key(Key::K)], "Go to where DFS must next back out"),
            item(Command::FirstDifference, "First Difference", &[shift(Key::D)], "Go to the first tick at which the two searches part"),
            item(Command::ToPointed, "Visit to the Chosen Cell", &[key(Key::J)], "Go to the tick at which the cell that you point at is visited"),
        ]}),
        Item::Divider,
        Item::Menu(Menu { title: "Copy Result", tip: "Copy what a search found, as text", items: Side::BOTH.into_iter().flat_map(|side| [
            Item::Divider,
            item(Command::CopyResult(Finding::Route, side), "Copy Route", &[], "Copy the route's cells, one to a line"),
            item(Command::CopyResult(Finding::Moves, side), "Copy Moves", &[], "Copy the route as letters such as RRDL"),
            item(Command::CopyResult(Finding::Table, side), "Copy Table", &[], "Copy each cell's number, with -1 where there is none"),
            item(Command::CopyListing(Listing::VisitOrder, side), "Copy Visit Order", &[], "Copy the cell of each visit, one to a line"),
            item(Command::CopyListing(Listing::Trace, side), "Copy Trace", &[], "Copy the table that an exam asks for: each cell taken, the cells added, and the queue or stack"),
        ]).skip(1).collect() }),
    ]}
}

#[rustfmt::skip]
fn help() -> Menu {
    Menu { title: "Help", tip: "The searches, the shortcuts and the version", items: vec![
        item(Command::Guide, "How the Searches Work", &[shift(Key::F1)], "What each search guarantees and costs, and what the words mean"),
        item(Command::Tour, "First Steps", &[], "Point out how to draw, play and change the search"),
        item(Command::Shortcuts, "Shortcuts", &[key(Key::F1)], "List every key and gesture"),
        item(Command::About, "About Mazewright", &[], "The version and the licence"),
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
