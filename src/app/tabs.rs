//! The open mazes, and which of them is on show.

use super::files::Origin;
use super::practice;
use super::tab::{Banner, Page, Tab, TabId};
use super::timeline::Timeline;
use super::workspace::Workspace;
use crate::edit::{Document, Edit};
use crate::lesson::{Setup, notes_of};
use crate::picture::WallStyle;
use crate::words::Phrase;

/// The mazes that are open beside the one on show.
#[derive(Default)]
pub struct Tabs {
    /// In their order, with a gap at `place` for the one on show.
    parked: Vec<Parked>,
    place: usize,
    /// What the user has chosen by hand. A maze without a setup opens with it.
    own: Setup,
    /// The settings as the maze on show brought them, to tell what has been changed by hand.
    given: Setup,
}

struct Parked {
    tab: Tab,
    /// The settings that it was left with.
    setup: Setup,
}

impl Tabs {
    /// The most mazes that are open at once.
    pub const MOST: usize = 100;

    pub fn new(own: Setup) -> Self {
        Self { own, given: own, ..Self::default() }
    }

    pub fn count(&self) -> usize {
        self.parked.len() + 1
    }

    pub fn parked_mut(&mut self) -> impl Iterator<Item = &mut Tab> {
        self.parked.iter_mut().map(|parked| &mut parked.tab)
    }
}

impl Workspace {
    /// Every open maze, from left to right.
    pub fn open_tabs(&self) -> impl Iterator<Item = &Tab> {
        let (before, after) = self.tabs.parked.split_at(self.tabs.place);
        let [before, after] = [before, after].map(|part| part.iter().map(|parked| &parked.tab));
        before.chain([&self.tab]).chain(after)
    }

    /// The settings that the user has chosen by hand, which no setup changes.
    pub fn own_setup(&self) -> Setup {
        self.settings.changes_since(&self.tabs.given, self.tabs.own)
    }

    /// Shows a maze in a tab of its own, unless the one on show is not worth keeping.
    pub fn add_tab(&mut self, document: Document, origin: Origin) {
        if self.tab.gives_way() {
            return self.replace(document, origin);
        }
        let next = self.tab.followed_by(document, origin);
        let left = self.swap_in(Parked { tab: next, setup: self.own_setup() });
        self.tabs.parked.insert(self.tabs.place, left);
        self.tabs.place = self.tabs.parked.len();
        self.show_setup();
    }

    /// Shows another maze in place of this one, whose unsaved work the user has given up.
    pub fn replace(&mut self, document: Document, origin: Origin) {
        let next = self.tab.followed_by(document, origin);
        self.swap_in(Parked { tab: next, setup: self.own_setup() }).tab.give_up();
        self.show_setup();
    }

    /// Closes the maze on show, whose unsaved work the user has given up. The last one stays.
    pub fn close_tab(&mut self) {
        let Some(last) = self.tabs.parked.len().checked_sub(1) else { return };
        self.tabs.place = self.tabs.place.min(last);
        let next = self.tabs.parked.remove(self.tabs.place);
        self.swap_in(next).tab.give_up();
    }

    /// Brings a maze on show, and says whether it is still open.
    pub fn show_tab(&mut self, id: TabId) -> bool {
        let Some(to) = self.open_tabs().position(|tab| tab.id == id) else { return false };
        let from = self.tabs.place;
        if to != from {
            let next = self.tabs.parked.remove(to - usize::from(to > from));
            let left = self.swap_in(next);
            self.tabs.parked.insert(from - usize::from(from > to), left);
            self.tabs.place = to;
        }
        true
    }

    /// Moves `by` tabs to the right. A presentation has a first and a last maze; else they go round.
    pub fn turn_tabs(&mut self, by: isize) {
        let (count, to) = (self.tabs.count(), self.tabs.place as isize + by);
        let wrapped = to.rem_euclid(count as isize) as usize;
        if self.presenting && wrapped as isize != to {
            return self.say(if by > 0 { say!(tab_is_last) } else { say!(tab_is_first) });
        }
        let id = self.open_tabs().nth(wrapped).map(|tab| tab.id);
        if id.is_some_and(|id| self.show_tab(id)) && self.presenting {
            self.say(say!(tab_place, place = wrapped + 1, count, name = self.tab.name()));
        }
    }

    fn swap_in(&mut self, Parked { mut tab, setup }: Parked) -> Parked {
        self.tab.park(&self.ctx);
        self.keep_safe();
        tab.editor.toolbox = self.tab.editor.toolbox;
        let left_with = self.settings.setup();
        self.take_settings(&setup);
        self.ctx.request_repaint();
        Parked { tab: std::mem::replace(&mut self.tab, tab), setup: left_with }
    }

    /// Takes settings for this maze alone, and leaves the user's choice for others as it is.
    pub fn take_settings(&mut self, setup: &Setup) {
        self.tabs.own = self.own_setup();
        self.settings.adopt(setup);
        self.tabs.given = self.settings.setup();
    }

    /// Shows this maze with thin walls, and leaves the user's choice for others as it is.
    pub fn show_thin_walls(&mut self) {
        self.take_settings(&Setup { walls: WallStyle::Thin, ..self.settings.setup() });
    }

    /// Goes to the view that the maze carries, if any, and shows its notes.
    pub fn show_setup(&mut self) {
        self.stop_own_program();
        let maze = self.tab.editor.maze().clone();
        match Setup::of(&maze) {
            Ok(None) => {}
            Ok(Some(setup)) => {
                let coordinates = setup.coordinates.or(self.own_setup().coordinates);
                self.take_settings(&Setup { coordinates, ..setup });

                self.tab.page = Page::Solver;
                self.tab.timeline = Timeline::at(&setup);
                self.tab.practice = None;
                setup.practice.inspect(|&exercise| practice::begin(self, exercise));
                self.tab.banner = (!maze.notes.trim().is_empty())
                    .then(|| Banner::note(move || notes_of(&maze).to_owned()));
            }
            Err(error) => {
                self.tab.banner = Some(Banner::note(move || say!(banner_setup_unused, error)));
            }
        }
    }

    /// The setup that would bring back the present view.
    pub fn present_setup(&self) -> Setup {
        match &self.tab.practice {
            Some(practice) => practice.noted_in(self.settings.setup()),
            None => self.tab.timeline.noted_in(self.settings.setup()),
        }
    }

    /// Puts the present view into the maze, as one undo step.
    pub fn keep_setup(&mut self) {
        let setup = self.present_setup();
        // What was chosen for this maze is no longer the user's choice for others.
        self.tabs.given = self.settings.setup();
        self.set_setup(phrase!(menu_keep_setup), setup.text());
        self.say(say!(tab_setup_kept));
    }

    pub fn set_setup(&mut self, name: Phrase, setup: String) {
        self.tab.editor.release();
        let mut maze = self.tab.editor.maze().clone();
        maze.setup = setup;
        self.tab.editor.commit(Edit::new(name, maze));
    }
}
