use std::path::{Path, PathBuf};

use eframe::egui::{Context, Event};

use super::analyst::Analyst;
use super::canvas::View;
use super::checker::Checker;
use super::commands::Command;
use super::derived::SMALL_MAZE;
use super::dialogs::{Dialog, Question, Waiting};
use super::files::{Host, Origin, OwnFile, Recovery};
use super::look::sentence_case;
use super::room::Room;
use super::settings::Settings;
use super::solver::Solver;
use super::timeline::Timeline;
use crate::edit::{
    Document, Edit, EditError, Editor, Operation, Point, Press, Revision, Tool, Toolbox,
};
use crate::generate::Recipe;
use crate::maze::{Maze, Pos, Size};
use crate::picture::{Palette, Scene, Side};
use crate::progress::Progress;
use crate::search::{Moment, Time};

/// The width, in points, from which the side panel shows unasked.
const ROOM_FOR_SIDE_PANEL: f32 = 760.0;
/// How long a remark stays in the status bar, in seconds.
const REMARK_SECONDS: f64 = 4.0;

/// A short message in the status bar.
pub struct Remark {
    pub text: String,
    pub until: f64,
}

/// A line above the panes, which stays until it is dismissed.
pub enum Banner {
    Note(String),
    /// A note on an edit, which goes when the document leaves that state.
    OnEdit(String, Revision),
    /// How the maze was read, with a way to change that.
    Reading(String),
}

/// Something to do to the workspace later.
pub type Action = Box<dyn FnOnce(&mut Workspace)>;

/// What the side panel and the panes are about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Solver,
    Analysis,
    Check,
}

/// All that the window shows and that commands act on.
pub struct Workspace {
    pub ctx: Context,
    pub host: Host,
    pub settings: Settings,
    pub editor: Editor,
    pub origin: Origin,
    pub recovery: Option<Recovery>,
    pub solver: Solver,
    pub analyst: Analyst,
    pub checker: Checker,
    pub timeline: Timeline,
    /// What was asked of the timeline before the searches were recorded.
    awaiting_records: Vec<Action>,
    pub view: View,
    /// What the Generate dialog starts from.
    pub recipe: Recipe,

    /// The cell under the pointer.
    pub hovered: Option<Pos>,
    /// The cell whose entry in a queue or stack is under the pointer.
    pub listed: Option<Pos>,
    /// The keyboard's cell.
    pub cursor: Option<Pos>,
    /// Whether the gesture under way lasts as long as Shift is held.
    pub cursor_drags: bool,
    /// The pane that the pointer was last in.
    pub active_side: Side,

    pub page: Page,
    /// Whether the side panel shows; `None` leaves that to the window's width.
    pub side_panel: Option<bool>,
    pub presenting: bool,
    pub banner: Option<Banner>,
    pub remark: Option<Remark>,
    /// The text last copied from a selection, which is pasted into the maze rather than opened.
    pub copied: Option<String>,
    /// The user has settled what becomes of unsaved work, and the window may close.
    pub is_closing: bool,

    /// The last is on top.
    pub dialogs: Vec<Box<dyn Dialog>>,
    /// Commands chosen in this frame, which run once it is laid out.
    pub chosen: Vec<Command>,
    /// Keys that were pressed during work that has now ended.
    pub typed_ahead: Vec<Event>,
}

impl Workspace {
    pub fn new(ctx: Context, host: Host, settings: Settings, maze: Maze) -> Self {
        Self {
            recovery: host.data_folder.as_ref().map(|folder| Recovery::new(ctx.clone(), folder)),
            analyst: Analyst::default(),
            checker: Checker::default(),
            ctx,
            host,
            settings,
            editor: Editor::new(Document::new(maze), Toolbox::default()),
            origin: Origin::default(),
            solver: Solver::default(),
            timeline: Timeline::default(),
            awaiting_records: Vec::new(),
            view: View::default(),
            // Without loops, BFS and DFS find the same route.
            recipe: Recipe { loops: 30, ..Recipe::default() },
            hovered: None,
            listed: None,
            cursor: None,
            cursor_drags: false,
            active_side: Side::Left,
            page: Page::default(),
            side_panel: None,
            presenting: false,
            banner: None,
            remark: None,
            copied: None,
            is_closing: false,
            dialogs: Vec::new(),
            chosen: Vec::new(),
            typed_ahead: Vec::new(),
        }
    }

    /// Shows another document. Only the guard on unsaved work calls this.
    pub fn replace(&mut self, document: Document, origin: Origin) {
        self.editor = Editor::new(document, self.editor.toolbox);
        self.origin = origin;
        self.solver = Solver::default();
        self.awaiting_records.clear();
        self.timeline = Timeline::default();
        self.view.fit();
        (self.hovered, self.listed, self.cursor, self.banner) = (None, None, None, None);
    }

    /// Brings the searches and the timeline up to date with the maze.
    pub fn catch_up(&mut self) {
        self.report_edits();
        let size = self.editor.maze().size();
        self.cursor = self.cursor.map(|cursor| Point::from(cursor).clamped(size));
        let wants_records = self.timeline.time() != Time::END || !self.awaiting_records.is_empty();
        self.solver.follow(&self.ctx, self.editor.maze(), &self.settings, wants_records);
        self.analyst.follow(&self.ctx, (self.page == Page::Analysis).then(|| self.editor.maze()));
        let checked = (self.page == Page::Check).then(|| self.editor.maze());
        if let Some(mistake) = self.checker.follow(&self.ctx, checked, &self.settings) {
            self.view.focus(mistake);
        }
        self.follow_timeline();
    }

    fn follow_timeline(&mut self) {
        let sides = self.settings.sides();
        self.timeline.end_at(self.solver.last_tick(sides));
        let replays = self.solver.replays(sides);
        self.timeline.advance(&self.ctx, replays.as_deref());
        let is_wanted = self.timeline.time() != Time::END || !self.awaiting_records.is_empty();
        if replays.is_some() {
            std::mem::take(&mut self.awaiting_records).into_iter().for_each(|action| action(self));
        } else if let Some(lack) =
            sides.iter().find_map(|&side| self.solver.lack(side)).filter(|_| is_wanted)
        {
            self.awaiting_records.clear();
            self.timeline.seek(Time::END);
            self.complain("The timeline cannot be played", lack);
        }
    }

    /// Does `action` once the searches on show are recorded, which on a large maze takes a moment.
    pub fn with_records(&mut self, action: impl FnOnce(&mut Self) + 'static) {
        self.awaiting_records.push(Box::new(action));
        self.follow_timeline();
    }

    /// Says what the last edit cost, and stops saying what no longer holds.
    fn report_edits(&mut self) {
        let losses: Vec<_> = self.editor.take_losses().iter().map(ToString::to_string).collect();
        if !losses.is_empty() {
            self.say(losses.join(" "));
        }
        let now = self.editor.document().revision();
        self.banner.take_if(|banner| matches!(banner, Banner::OnEdit(_, then) if *then != now));
    }

    /// The file that Save writes over.
    pub fn own_file(&self) -> Option<OwnFile> {
        let mut file = self.origin.own_file()?.clone();
        file.is_superseded |= self.editor.document().is_another_maze();
        Some(file)
    }

    pub fn room(&self) -> Room {
        Room { open: self.size(), is_searched: !self.is_working() }
    }

    /// Whether there is memory to work on a maze of `size`. If not, the user is told.
    pub fn has_room_for(&mut self, size: Size) -> bool {
        let Err(error) = self.room().check(size) else { return true };
        let cause = format!("{error}. The open maze is as it was.");
        self.complain(format!("Cannot work on {size}"), cause);
        false
    }

    /// The maze's title, or else its file's name.
    pub fn name(&self) -> String {
        let title = self.editor.maze().title.split_whitespace().collect::<Vec<_>>().join(" ");
        if title.is_empty() {
            self.origin.file_name().unwrap_or_else(|| "Untitled".to_owned())
        } else {
            title
        }
    }

    /// A name for files made from this maze, without an ending.
    pub fn file_stem(&self) -> String {
        if let Some(stem) = self.origin.path().and_then(Path::file_stem) {
            return stem.display().to_string();
        }
        let title = self.editor.maze().title.to_lowercase();
        let words =
            title.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem: String = words.collect::<Vec<_>>().join("-").chars().take(60).collect();
        if stem.is_empty() { "maze".to_owned() } else { stem }
    }

    /// Where file dialogs begin.
    pub fn folder(&self) -> PathBuf {
        let files =
            self.origin.path().into_iter().chain(self.settings.recent.iter().map(PathBuf::as_path));
        let known = files.filter_map(Path::parent).find(|folder| folder.is_dir());
        known.map_or_else(|| std::env::current_dir().unwrap_or_default(), Path::to_owned)
    }

    /// What is typed in a dialog, as the edit that it will become.
    pub fn draft(&self) -> Option<Edit> {
        let maze = self.editor.document().maze();
        self.dialogs.iter().find_map(|dialog| dialog.draft(maze)).filter(|edit| edit.maze != *maze)
    }

    /// Brings the recovery copy up to date with the document, and with what is being typed.
    pub fn keep_safe(&mut self) {
        let (draft, file, document) = (self.draft(), self.own_file(), self.editor.document());
        let Some(recovery) = &mut self.recovery else { return };
        let edited = document.is_unsaved().then(|| document.maze());
        let at_risk = draft.as_ref().map(|draft| &draft.maze).or(edited);
        recovery.keep(at_risk.filter(|_| !self.is_closing), file.as_ref());
        if let Some(error) = recovery.failure() {
            self.banner =
                Some(Banner::Note(format!("No recovery copy can be kept, so save often: {error}")));
        }
    }

    /// The search on `side` at the timeline's tick. It is never one of an older maze.
    pub fn moment(&self, side: Side) -> Option<Moment<'_>> {
        self.solver.track(side).filter(|_| self.page == Page::Solver)?.at(self.timeline.time())
    }

    pub fn scene(&self, side: Side, palette: &'static Palette) -> Option<Scene<'_>> {
        let against =
            if self.settings.shows_difference() { Some(self.moment(side.other())?) } else { None };
        Some(Scene {
            moment: self.moment(side)?,
            side,
            against,
            layers: self.settings.layers,
            palette,
        })
    }

    /// The searches that are painted in the pane of `side`.
    pub fn painted_on(&self, side: Side) -> impl Iterator<Item = Side> + use<> {
        let both = self.settings.shows_difference();
        Side::BOTH.into_iter().filter(move |&each| both || each == side)
    }

    /// Whether a route's cost can differ from its steps.
    pub fn shows_cost(&self) -> bool {
        self.settings.search(Side::Left).moves_differ_in(self.editor.maze())
    }

    /// The search that a command acts on if it names none.
    pub fn side_in_use(&self) -> Side {
        self.settings.alone.unwrap_or(self.active_side)
    }

    pub fn has_room_for_side_panel(&self) -> bool {
        self.ctx.content_rect().width() >= ROOM_FOR_SIDE_PANEL
    }

    pub fn shows_side_panel(&self) -> bool {
        let has_room = || self.has_room_for_side_panel();
        !self.presenting && (self.page != Page::Solver || self.side_panel.unwrap_or_else(has_room))
    }

    /// The cell that the user points at, by any means.
    pub fn pointed(&self) -> Option<Pos> {
        self.listed
            .or(self.hovered)
            .or(self.cursor)
            .filter(|&pos| self.editor.maze().size().contains(pos))
    }

    /// The open cell pointed at, unless the user is busy drawing.
    pub fn inspected(&self) -> Option<Pos> {
        self.pointed()
            .filter(|&pos| !self.editor.is_mid_gesture() && self.editor.maze().is_open(pos))
    }

    pub fn move_cursor(&mut self, to: Pos) {
        self.cursor = Some(to);
        self.view.reveal(to);
    }

    /// Pauses at the tick at which the search on `side` visits `pos`.
    pub fn seek_visit(&mut self, side: Side, pos: Pos) {
        self.with_records(move |workspace| {
            let Some(replay) = workspace.solver.replay(side) else { return };
            let (search, cell) =
                (workspace.settings.name(side), workspace.settings.coordinates.labelled(pos));
            match replay.first_visit(pos) {
                Some(tick) => workspace.timeline.seek(tick),
                None if replay.run().has_visited(pos) => {
                    workspace
                        .say(format!("{search} visits {cell} later than the timeline reaches"));
                }
                None => workspace.say(format!("{search} never visits {cell}")),
            }
        });
    }

    /// Begins a gesture, unless it is a fill that would hold up the window.
    pub fn press(&mut self, at: Point, press: Press) {
        let (Toolbox { tool, mirror, .. }, size) = (self.editor.toolbox, self.editor.maze().size());
        self.cursor_drags = false;
        if tool != Tool::Fill || size.cells() <= SMALL_MAZE {
            self.editor.press(at, press);
        } else if let Some(seed) = at.on(size) {
            self.operate(Operation::Fill { seed, erase: press == Press::Erase, mirror });
        }
    }

    pub fn operate(&mut self, operation: Operation) {
        self.operate_then(operation, |_| {});
    }

    /// Makes an edit, and does `then` only if that worked.
    pub fn operate_then(&mut self, operation: Operation, then: impl FnOnce(&mut Self) + 'static) {
        self.editor.release();
        let size = if let Operation::Resize { size, .. } = operation { size } else { self.size() };
        if !self.has_room_for(size) {
            return;
        }
        let (maze, selection) = (self.editor.maze().clone(), self.editor.selection().cloned());
        let name = operation.name();
        let work =
            move |progress: &Progress| operation.perform(&maze, selection.as_ref(), progress);
        self.work(name, work, move |workspace, result| match result {
            Ok(edit) => {
                workspace.editor.commit(edit);
                then(workspace);
            }
            Err(EditError::Cancelled(_)) => {}
            Err(error) => workspace.complain(format!("{name} is not possible"), error),
        });
    }

    /// Does `work` on another thread, and `then` with its result. Work that is not done at once
    /// shows its progress and can be cancelled.
    pub fn work<T: Send + 'static>(
        &mut self,
        label: impl Into<String>,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + 'static,
    ) {
        Waiting::begin(self, label.into(), work, then);
    }

    pub fn open_dialog(&mut self, dialog: impl Dialog + 'static) {
        self.editor.release();
        self.dialogs.push(Box::new(dialog));
        self.ctx.request_repaint();
    }

    /// Whether a result for the panes is still on its way.
    pub fn is_working(&self) -> bool {
        self.solver.is_busy() || self.analyst.is_busy() || self.checker.is_busy()
    }

    pub fn is_busy(&self) -> bool {
        self.is_working() || self.dialogs.iter().any(|dialog| dialog.is_busy())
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

    pub fn size(&self) -> Size {
        self.editor.maze().size()
    }
}
