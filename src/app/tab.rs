//! All that belongs to one open maze.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use eframe::egui::Context;

use super::analyst::Analyst;
use super::canvas::Camera;
use super::checker::Checker;
use super::files::{Origin, OwnFile, Recovery};
use super::own_program::Loan;
use super::practice::Practice;
use super::settings::Settings;
use super::solver::Solver;
use super::timeline::Timeline;
use super::workspace::Action;
use crate::edit::{Document, Editor, Point, Revision, Toolbox};
use crate::file::Description;
use crate::lesson::title_of;
use crate::maze::{Pos, Size};
use crate::picture::Side;
use crate::search::{Moment, Time};
use crate::words::sentences;

/// Names an open maze. No other ever has the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TabId(u64);

impl TabId {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A line above the panes, which stays until it is dismissed.
pub enum Banner {
    Note(Wording),
    /// A note on an edit, which goes when the document leaves that state.
    OnEdit(Wording, Revision),
    /// How the maze was read, with a way to change that.
    Reading(Description),
}

/// Called in each frame, so that the text follows the language.
type Wording = Box<dyn Fn() -> String>;

impl Banner {
    pub fn note(words: impl Fn() -> String + 'static) -> Self {
        Self::Note(Box::new(words))
    }

    pub fn on_edit(revision: Revision, words: impl Fn() -> String + 'static) -> Self {
        Self::OnEdit(Box::new(words), revision)
    }
}

/// What the side panel and the panes are about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Solver,
    Analysis,
    Check,
}

/// One open maze, with what is worked out from it and the user's place in it.
pub struct Tab {
    pub id: TabId,
    pub editor: Editor,
    pub origin: Origin,
    /// Keeps a copy of unsaved work, from when there first is any.
    pub recovery: Option<Recovery>,
    pub solver: Solver,
    pub analyst: Analyst,
    pub checker: Checker,
    /// The settings that the user's own program has changed, while it plays.
    pub loan: Option<Loan>,
    pub timeline: Timeline,
    pub practice: Option<Practice>,
    /// What was asked of the timeline before the searches were recorded.
    pub awaiting_records: Vec<Action>,
    pub view: Camera,
    pub banner: Option<Banner>,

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
}

impl Tab {
    pub fn new(document: Document, origin: Origin, toolbox: Toolbox) -> Self {
        Self {
            id: TabId::fresh(),
            editor: Editor::new(document, toolbox),
            origin,
            recovery: None,
            solver: Solver::default(),
            analyst: Analyst::default(),
            checker: Checker::default(),
            loan: None,
            timeline: Timeline::default(),
            practice: None,
            awaiting_records: Vec::new(),
            view: Camera::default(),
            banner: None,
            hovered: None,
            listed: None,
            cursor: None,
            cursor_drags: false,
            active_side: Side::Left,
            page: Page::default(),
        }
    }

    /// A tab for another maze, in which the user goes on with what they were doing in this one.
    pub fn followed_by(&self, document: Document, origin: Origin) -> Self {
        let mut next = Self::new(document, origin, self.editor.toolbox);
        next.page = self.page;
        next.analyst.shown.clone_from(&self.analyst.shown);
        next.checker.set_answer(self.checker.answer());
        (next.checker.accept, next.checker.expect) = (self.checker.accept, self.checker.expect);
        next
    }

    /// Whether the next maze may take its place: it is in no file, and the user has not edited it.
    pub fn gives_way(&self) -> bool {
        let document = self.editor.document();
        let has_history = document.undo_name().or(document.redo_name()).is_some();
        self.origin.path().is_none()
            && !has_history
            && !document.is_unsaved()
            && !self.editor.is_mid_gesture()
    }

    /// Stops all that goes on in it, and frees the memory of what can be worked out again.
    pub fn park(&mut self, ctx: &Context) {
        self.editor.release();
        self.timeline.pause();
        self.solver.clear();
        self.analyst.follow(ctx, None);
        self.awaiting_records.clear();
        (self.hovered, self.listed) = (None, None);
    }

    /// Removes the copy of its unsaved work, which the user has given up.
    pub fn give_up(&mut self) {
        self.recovery.iter_mut().for_each(|recovery| recovery.keep(None, None));
    }

    /// Its name among the tabs: its file's, or else its title.
    pub fn label(&self) -> String {
        self.origin.file_name().unwrap_or_else(|| self.name())
    }

    pub fn size(&self) -> Size {
        self.editor.maze().size()
    }

    /// Brings all that is worked out from the maze up to date with it.
    pub fn catch_up(&mut self, ctx: &Context, settings: &Settings) {
        let (maze, now) = (self.editor.maze(), self.editor.document().revision());
        self.banner.take_if(|banner| matches!(banner, Banner::OnEdit(_, then) if *then != now));
        self.cursor = self.cursor.map(|cursor| Point::from(cursor).clamped(maze.size()));
        self.practice.iter_mut().for_each(|practice| practice.follow(ctx, settings));
        let wants_records = self.wants_records();
        self.solver.listed[Side::Left] = self.checker.playing_on(maze);
        self.solver.follow(ctx, maze, settings, wants_records);
        self.analyst.follow(ctx, (self.page == Page::Analysis).then_some(maze));
        let checked = (self.page == Page::Check).then_some(maze);
        if let Some(mistake) = self.checker.follow(ctx, checked, settings) {
            self.view.focus(mistake);
        }
    }

    /// Whether more than the end of the searches is needed.
    pub fn wants_records(&self) -> bool {
        self.timeline.time() != Time::END
            || !self.awaiting_records.is_empty()
            || matches!(self.practice, Some(Practice::Predict(_)))
    }

    /// What the last edit cost, once.
    pub fn take_losses(&mut self) -> Option<String> {
        let losses = self.editor.take_losses();
        (!losses.is_empty()).then(|| sentences(losses))
    }

    /// The file that Save writes over.
    pub fn own_file(&self) -> Option<OwnFile> {
        let mut file = self.origin.own_file()?.clone();
        file.is_superseded |= self.editor.document().is_another_maze();
        Some(file)
    }

    /// The maze's title, or else its file's name.
    pub fn name(&self) -> String {
        let title = title_of(self.editor.maze()).split_whitespace().collect::<Vec<_>>().join(" ");
        if title.is_empty() {
            self.origin.file_name().unwrap_or_else(|| say!(tab_untitled).to_owned())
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

    /// The search on `side` at the timeline's tick. It is never one of an older maze.
    pub fn moment(&self, side: Side) -> Option<Moment<'_>> {
        self.solver
            .track(side)
            .filter(|_| self.page == Page::Solver && self.practice.is_none())?
            .at(self.timeline.time())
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

    /// Whether a result for the panes is still on its way.
    pub fn is_working(&self) -> bool {
        self.solver.is_busy()
            || self.analyst.is_busy()
            || self.checker.is_busy()
            || self.practice.as_ref().is_some_and(Practice::is_busy)
    }
}
