//! Everything that a menu, a key or a button can ask for.

mod clipboard;
mod keys;
mod listing;
mod perform;
mod table;

pub use keys::read_input;
pub use listing::Listing;
pub use table::{Entry, Item, MENUS, Menu, entries};

use eframe::egui::ThemePreference;

use super::practice::Request;
use super::tab::{Page, TabId};
use super::workspace::Workspace;
use crate::edit::{Tool, Toolbox, Turn};
use crate::file::Format;
use crate::lesson::Exercise;
use crate::maze::Pos;
use crate::picture::{Side, Stride};
use crate::search::{Description, FrontierKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    New,
    Open,
    Browse,
    OpenRecent(usize),
    OpenExample(usize),
    Reread,
    Save,
    SaveAs,
    ExportMaze,
    ExportPicture,
    ExportAs(Format),
    Booklet,
    Quit,
    NextTab,
    PreviousTab,
    ShowTab(TabId),
    CloseTab,
    Close(TabId),
    KeepSetup,
    ShowSetup,
    RemoveSetup,

    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    CopyAs(Format),
    CopyPicture,
    CopyLink,
    SelectAll,
    Deselect,
    Crop,
    Use(Tool),
    LargerBrush,
    SmallerBrush,
    FilledBox,
    MirrorLeftRight,
    MirrorTopBottom,
    SetToolbox(Toolbox),

    ZoomIn,
    ZoomOut,
    Fit,
    GoTo,
    Focus(Pos),
    DismissBanner,
    ShowAlone(Option<Side>),
    Difference,
    Pseudocode,
    ThinWalls,
    Coordinates(crate::picture::Coordinates),
    Theme(ThemePreference),
    Language(Option<crate::words::Language>),
    SidePanel,
    Present,

    Generate,
    Resize,
    AddBorder,
    Invert,
    Clear,
    Turn(Turn),
    SwapEnds,
    Notes,
    RemoveWalls,
    Show(Page),
    PlayOwnProgram,
    StopOwnProgram,

    Restart,
    Play,
    Step,
    StepBack,
    StepLine,
    StepLineBack,
    ByLine,
    ToStart,
    ToEnd,
    Seek(usize),
    Speed(Option<usize>),
    Faster,
    Slower,
    NextLayer,
    PreviousLayer,
    NextDeadEnd,
    FirstDifference,
    ToPointed,
    CopyResult(Finding, Side),
    CopyListing(Listing, Side),

    Practise(Exercise),
    Ask(Request),

    Guide,
    Tour,
    Shortcuts,
    About,
}

/// What can be copied from a search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Route,
    Moves,
    Table,
}

fn has_layers(description: &Description) -> bool {
    description.frontier == FrontierKind::Queue
}

impl Command {
    pub fn is_enabled(self, workspace: &Workspace) -> bool {
        let (editor, sides) = (&workspace.tab.editor, workspace.settings.sides());
        let runs = |suits: fn(&Description) -> bool| {
            let mut tracks = sides.iter().filter_map(|&side| workspace.tab.solver.track(side));
            tracks.any(|track| suits(track.run().description()))
        };
        match self {
            _ if workspace.presenting && self.needs_the_tools() => false,
            _ if workspace.tab.practice.is_some() && !self.suits_practice() => false,
            Self::Undo => editor.document().undo_name().is_some() || editor.is_mid_gesture(),
            Self::Redo => editor.document().redo_name().is_some(),
            Self::Cut | Self::Delete | Self::Crop | Self::Deselect => editor.selection().is_some(),
            Self::Reread => matches!(workspace.tab.origin, super::files::Origin::Imported { .. }),
            Self::NextLayer | Self::PreviousLayer => runs(has_layers),
            Self::NextDeadEnd => runs(Description::is_recursive),
            Self::NextTab | Self::PreviousTab | Self::CloseTab => workspace.tabs.count() > 1,
            Self::ShowSetup | Self::RemoveSetup => !editor.maze().setup.is_empty(),
            Self::FirstDifference => sides.len() == 2,
            Self::CopyListing(_, side) => workspace.tab.solver.track(side).is_some(),
            Self::CopyResult(finding, side) => workspace
                .tab
                .solver
                .track(side)
                .is_some_and(|track| finding == Finding::Table || track.run().steps().is_some()),
            _ => true,
        }
    }

    /// With the tools and Undo out of sight, a stray key must not change the maze.
    #[rustfmt::skip]
    fn needs_the_tools(self) -> bool {
        use Command::*;
        match self {
            Undo | Redo | Cut | Paste | Delete | SelectAll | Deselect | Crop | Use(_) | LargerBrush
            | SmallerBrush | FilledBox | MirrorLeftRight | MirrorTopBottom | SetToolbox(_)
            | Generate | Resize
            | AddBorder | Invert | Clear | Turn(_) | SwapEnds | Notes | RemoveWalls | KeepSetup
            | RemoveSetup | Tour => true,
            Practise(_) | Ask(_) | Guide => false,
            NextTab | PreviousTab | ShowTab(_) | CloseTab | Close(_) | ShowSetup => false,
            Show(page) => page == Page::Analysis,
            New | Open | Browse | OpenRecent(_) | OpenExample(_) | Reread | Save | SaveAs
            | ExportMaze | ExportPicture | ExportAs(_) | Booklet | Quit | Copy | CopyAs(_) | CopyPicture | CopyLink
            | ZoomIn | ZoomOut | Fit | GoTo | ShowAlone(_) | Difference | Pseudocode | ThinWalls
            | Coordinates(_) | Theme(_) | Language(_) | SidePanel | Present | Restart | Play | Step | StepBack | StepLine | StepLineBack | ByLine
            | ToStart | ToEnd | Faster | Slower | NextLayer | PreviousLayer | NextDeadEnd
            | FirstDifference | ToPointed | CopyResult(..) | Focus(_) | DismissBanner | Seek(_)
            | CopyListing(..) | Speed(_) | PlayOwnProgram | StopOwnProgram | Shortcuts | About => false,
        }
    }

    /// Whether it neither edits the maze nor gives an answer away.
    #[rustfmt::skip]
    fn suits_practice(self) -> bool {
        use Command::*;
        matches!(
            self,
            New | Open | Browse | OpenRecent(_) | OpenExample(_) | Save | SaveAs | Quit | NextTab
            | PreviousTab | ShowTab(_) | CloseTab | Close(_) | KeepSetup | ShowSetup | Notes | Copy
            | CopyLink | ZoomIn | ZoomOut | Fit | Focus(_) | DismissBanner | ShowAlone(Some(_)) | Pseudocode
            | Coordinates(_) | Theme(_) | Language(_) | Present | Practise(_) | Ask(_) | Guide | Shortcuts | About
        )
    }

    /// The state of a command that is a switch or one of several choices.
    pub fn is_on(self, workspace: &Workspace) -> Option<bool> {
        let (settings, toolbox) = (&workspace.settings, workspace.tab.editor.toolbox);
        Some(match self {
            Self::Use(tool) => toolbox.tool == tool,
            Self::FilledBox => toolbox.filled,
            Self::MirrorLeftRight => toolbox.mirror.left_right,
            Self::MirrorTopBottom => toolbox.mirror.top_bottom,
            Self::ShowAlone(side) => settings.alone == side,
            Self::Difference => settings.shows_difference(),
            Self::Pseudocode => settings.pseudocode,
            Self::ThinWalls => settings.walls == crate::picture::WallStyle::Thin,
            Self::ByLine => workspace.tab.timeline.stride() == Stride::Line,
            Self::Coordinates(coordinates) => settings.coordinates == coordinates,
            Self::Theme(theme) => settings.theme == theme,
            Self::Language(language) => workspace.chosen_language() == language,
            Self::SidePanel => workspace.shows_side_panel(),
            Self::Present => workspace.presenting,
            _ => return None,
        })
    }

    /// Its name in a menu, which for some depends on what they would act on.
    pub fn label(self, workspace: &Workspace) -> String {
        let (editor, name) = (&workspace.tab.editor, |side| workspace.search_name(side));
        let document = editor.document();
        let particular = match self {
            Self::Undo => document.undo_name().map(|edit| say!(menu_undo.named, edit)),
            Self::Redo => document.redo_name().map(|edit| say!(menu_redo.named, edit)),
            Self::Invert => editor.selection().map(|_| say!(menu_invert.selection).to_owned()),
            Self::ShowAlone(Some(side)) => Some(say!(menu_alone, search = name(side))),
            Self::CopyResult(finding, side) => Some(match finding {
                Finding::Route => say!(menu_copy_route.of, search = name(side)),
                Finding::Moves => say!(menu_copy_moves.of, search = name(side)),
                Finding::Table => say!(menu_copy_table.of, search = name(side)),
            }),
            Self::CopyListing(listing, side) => Some(match listing {
                Listing::VisitOrder => say!(menu_copy_visit_order.of, search = name(side)),
                Listing::Trace => say!(menu_copy_trace.of, search = name(side)),
            }),
            _ => None,
        };
        particular.or_else(|| Some(self.entry()?.label.to_string())).unwrap_or_default()
    }

    /// What it does, with its first shortcut.
    pub fn tip(self, ctx: &eframe::egui::Context) -> String {
        self.entry().map_or(String::new(), |entry| match entry.keys.first() {
            Some(keys) => say!(menu_tip_with_keys, tip = entry.tip, keys = keys::spell(ctx, keys)),
            None => entry.tip.to_string(),
        })
    }

    pub fn entry(self) -> Option<&'static Entry> {
        entries().find(|entry| entry.command == self)
    }
}
