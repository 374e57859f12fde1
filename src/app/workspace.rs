use std::path::{Path, PathBuf};

use eframe::egui::{Context, Event};

use super::derived::SMALL_MAZE;
use super::dialogs::{Dialog, Question, Waiting};
use super::files::{Origin, Recovery};
use super::languages::Legibility;
use super::look::sentence_case;
use super::platform::Host;
use super::room::Room;
use super::settings::Settings;
use super::tab::{Banner, Page, Tab};
use super::tabs::Tabs;
use super::tour::Tour;
use crate::edit::{Document, Edit, EditError, Operation, Point, Press, Tool, Toolbox};
use crate::generate::Recipe;
use crate::maze::{Maze, Pos, Size};
use crate::picture::{Side, WallStyle};
use crate::progress::Progress;
use crate::search::Time;
use crate::words::Language;

/// The width, in points, from which the side panel shows unasked.
const ROOM_FOR_SIDE_PANEL: f32 = 760.0;
/// How long a remark stays in the status bar, in seconds.
const REMARK_SECONDS: f64 = 4.0;

/// A short message in the status bar.
pub struct Remark {
    pub text: String,
    pub until: f64,
}

/// Something to do to the workspace later.
pub type Action = Box<dyn FnOnce(&mut Workspace)>;

/// The shell around the open mazes: all that the window has only one of.
pub struct Workspace {
    pub ctx: Context,
    pub host: Host,
    pub settings: Settings,
    /// The language on show.
    pub language: Language,
    pub legibility: Legibility,
    /// The maze on show.
    pub tab: Tab,
    pub tabs: Tabs,
    /// What the Generate dialog starts from.
    pub recipe: Recipe,

    /// Whether the side panel shows; `None` leaves that to the window's width.
    pub side_panel: Option<bool>,
    pub presenting: bool,
    pub tour: Option<Tour>,

    pub remark: Option<Remark>,
    /// The text last copied from a selection, which is pasted into the maze rather than opened.
    pub copied: Option<String>,
    /// The user has settled what becomes of unsaved work, and the window may close.
    pub is_closing: bool,

    /// The last is on top.
    pub dialogs: Vec<Box<dyn Dialog>>,
    /// Keys that were pressed during work that has now ended.
    pub typed_ahead: Vec<Event>,
}

impl Workspace {
    pub fn new(ctx: Context, host: Host, settings: Settings, maze: Maze) -> Self {
        Self {
            tabs: Tabs::new(settings.setup()),
            ctx,
            host,
            settings,
            language: Language::ENGLISH,
            legibility: Legibility::default(),
            tab: Tab::new(Document::new(maze), Origin::default(), Toolbox::default()),
            // Without loops, BFS and DFS find the same route.
            recipe: Recipe { loops: 30, ..Recipe::default() },
            side_panel: None,
            presenting: false,
            tour: None,

            remark: None,
            copied: None,
            is_closing: false,
            dialogs: Vec::new(),

            typed_ahead: Vec::new(),
        }
    }

    /// Brings the searches and the timeline up to date with the maze.
    pub fn catch_up(&mut self) {
        if let Some(losses) = self.tab.take_losses() {
            self.say(losses);
        }
        self.follow_own_program();
        self.tab.editor.toolbox.thin_walls = self.settings.walls == WallStyle::Thin;
        self.tab.catch_up(&self.ctx, &self.settings);
        self.follow_timeline();
    }

    fn follow_timeline(&mut self) {
        let sides = self.settings.sides();
        self.tab.timeline.end_at(self.tab.solver.last_tick(sides));
        let replays = self.tab.solver.replays(sides);
        self.tab.timeline.advance(&self.ctx, replays.as_deref());
        let is_wanted = self.tab.wants_records();
        if replays.is_some() {
            std::mem::take(&mut self.tab.awaiting_records)
                .into_iter()
                .for_each(|action| action(self));
        } else if let Some(lack) =
            sides.iter().find_map(|&side| self.tab.solver.lack(side)).filter(|_| is_wanted)
        {
            self.tab.awaiting_records.clear();
            self.tab.practice = None;
            self.tab.timeline.seek(Time::END);
            self.complain(say!(timeline_failed), lack);
        }
    }

    /// Does `action` once the searches on show are recorded, which on a large maze takes a moment.
    pub fn with_records(&mut self, action: impl FnOnce(&mut Self) + 'static) {
        self.tab.awaiting_records.push(Box::new(action));
        self.follow_timeline();
    }

    pub fn room(&self) -> Room {
        Room { open: self.tab.size(), is_searched: !self.tab.is_working() }
    }

    /// Whether one more maze, of `size`, can be opened. If not, the user is told.
    pub fn has_room_for_another(&mut self, size: Size) -> bool {
        if self.tabs.count() >= Tabs::MOST && !self.tab.gives_way() {
            self.complain(say!(tab_too_many), say!(tab_too_many.cause, most = Tabs::MOST));
            return false;
        }
        self.has_room_for(size)
    }

    /// Whether there is memory to work on a maze of `size`. If not, the user is told.
    pub fn has_room_for(&mut self, size: Size) -> bool {
        let Err(error) = self.room().check(size) else { return true };
        self.complain(say!(tab_no_memory, size), say!(tab_no_memory.cause, error));
        false
    }

    /// Where file dialogs begin.
    pub fn folder(&self) -> PathBuf {
        let files = self
            .tab
            .origin
            .path()
            .into_iter()
            .chain(self.settings.recent.iter().map(PathBuf::as_path));
        let known = files.filter_map(Path::parent).find(|folder| folder.is_dir());
        known.map_or_else(|| std::env::current_dir().unwrap_or_default(), Path::to_owned)
    }

    /// What is typed in a dialog, as the edit that it will become.
    pub fn draft(&self) -> Option<Edit> {
        let maze = self.tab.editor.document().maze();
        self.dialogs.iter().find_map(|dialog| dialog.draft(maze)).filter(|edit| edit.maze != *maze)
    }

    /// A keeper of one recovery copy, if there is anywhere to keep one.
    pub fn new_recovery(&self) -> Option<Recovery> {
        self.host.data_folder.as_ref().map(|folder| Recovery::new(self.ctx.clone(), folder))
    }

    /// Brings the recovery copy up to date with the document, and with what is being typed.
    pub fn keep_safe(&mut self) {
        let (draft, file, document) =
            (self.draft(), self.tab.own_file(), self.tab.editor.document());
        let edited = document.is_unsaved().then(|| document.maze());
        let at_risk = draft
            .as_ref()
            .map(|draft| &draft.maze)
            .or(edited)
            .filter(|_| !self.is_closing)
            .cloned();
        if at_risk.is_some() && self.tab.recovery.is_none() {
            self.tab.recovery = self.new_recovery();
        }
        let Some(recovery) = &mut self.tab.recovery else { return };
        recovery.keep(at_risk.as_ref(), file.as_ref());
        if let Some(error) = recovery.failure() {
            self.tab.banner = Some(Banner::note(move || say!(banner_no_recovery, error)));
        }
    }

    /// Whether a route's cost can differ from its steps.
    pub fn shows_cost(&self) -> bool {
        self.settings.search(Side::Left).moves_differ_in(self.tab.editor.maze())
    }

    /// A short name for what runs on `side`, which may be the user's own program.
    pub fn search_name(&self, side: Side) -> String {
        let solver = &self.tab.solver;
        match solver.track(side).filter(|_| solver.listed.iter().any(Option::is_some)) {
            Some(track) => track.run().description().short_name.to_string(),
            None => self.settings.name(side),
        }
    }

    /// The search that a command acts on if it names none.
    pub fn side_in_use(&self) -> Side {
        self.settings.alone.unwrap_or(self.tab.active_side)
    }

    pub fn has_room_for_side_panel(&self) -> bool {
        self.ctx.content_rect().width() >= ROOM_FOR_SIDE_PANEL
    }

    /// While presenting or practising, the tools are away and nothing changes the maze.
    pub fn can_edit(&self) -> bool {
        !self.presenting && self.tab.practice.is_none()
    }

    pub fn shows_side_panel(&self) -> bool {
        let has_room = || self.has_room_for_side_panel();
        self.can_edit()
            && (self.tab.page != Page::Solver || self.side_panel.unwrap_or_else(has_room))
    }

    /// Pauses at the tick at which the search on `side` visits `pos`.
    pub fn seek_visit(&mut self, side: Side, pos: Pos) {
        self.with_records(move |workspace| {
            let Some(replay) = workspace.tab.solver.replay(side) else { return };
            let (search, cell) =
                (workspace.search_name(side), workspace.settings.coordinates.labelled(pos));
            match replay.first_visit(pos) {
                Some(tick) => workspace.tab.timeline.seek(tick),
                None if replay.run().has_visited(pos) => {
                    workspace.say(say!(jump_too_late, search, cell));
                }
                None => workspace.say(say!(jump_never, search, cell)),
            }
        });
    }

    /// Begins a gesture, unless it is a fill that would hold up the window.
    pub fn press(&mut self, at: Point, press: Press) {
        let (Toolbox { tool, mirror, .. }, size) =
            (self.tab.editor.toolbox, self.tab.editor.maze().size());
        self.tab.cursor_drags = false;
        if tool != Tool::Fill || size.cells() <= SMALL_MAZE {
            self.tab.editor.press(at, press);
        } else if let Some(seed) = at.on(size) {
            self.operate(Operation::Fill { seed, erase: press == Press::Erase, mirror });
        }
    }

    pub fn operate(&mut self, operation: Operation) {
        self.operate_then(operation, |_| {});
    }

    /// Makes an edit, and does `then` only if that worked.
    pub fn operate_then(&mut self, operation: Operation, then: impl FnOnce(&mut Self) + 'static) {
        self.tab.editor.release();
        let size =
            if let Operation::Resize { size, .. } = operation { size } else { self.tab.size() };
        if !self.has_room_for(size) {
            return;
        }
        let (maze, selection) =
            (self.tab.editor.maze().clone(), self.tab.editor.selection().cloned());
        let name = operation.name();
        let perform = match self.settings.walls {
            WallStyle::Blocks => Operation::perform,
            WallStyle::Thin => Operation::perform_on_rooms,
        };
        let work =
            move |progress: &Progress| perform(operation, &maze, selection.as_ref(), progress);
        self.work(name.text(), work, move |workspace, result| match result {
            Ok(edit) => {
                workspace.tab.editor.commit(edit);
                then(workspace);
            }
            Err(EditError::Cancelled(_)) => {}
            Err(error) => workspace.complain(say!(edit_impossible, edit = name), error),
        });
    }

    /// Does `work` on another thread, and `then` with its result, for the maze that is on show now
    /// and no other. Work that is not done at once shows its progress and can be cancelled.
    pub fn work<T: Send + 'static>(
        &mut self,
        label: impl Into<String>,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + 'static,
    ) {
        let id = self.tab.id;
        Waiting::begin(self, label.into(), work, move |workspace, result| {
            if workspace.show_tab(id) {
                then(workspace, result);
            }
        });
    }

    pub fn open_dialog(&mut self, dialog: impl Dialog + 'static) {
        self.tab.editor.release();
        self.dialogs.push(Box::new(dialog));
        self.ctx.request_repaint();
    }

    pub fn is_busy(&self) -> bool {
        self.tab.is_working() || self.dialogs.iter().any(|dialog| dialog.is_busy())
    }

    pub fn has_dialog(&self) -> bool {
        !self.dialogs.is_empty()
    }

    pub fn complain(&mut self, title: impl Into<String>, cause: impl ToString) {
        self.open_dialog(Question::new(title, sentence_case(cause)));
    }

    pub fn say(&mut self, text: impl Into<String>) {
        let until = self.ctx.input(|input| input.time) + REMARK_SECONDS;
        self.remark = Some(Remark { text: text.into(), until });
    }
}
