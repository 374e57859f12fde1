//! Practice in the window: the state of a round, and what keys and clicks do in it.

mod scene;

pub use scene::{message, score, view};

use std::sync::Arc;

use eframe::egui::{Context, Event, Key};

use super::derived::{Derived, Pace};
use super::files::Origin;
use super::settings::Settings;
use super::tab::Page;
use super::workspace::Workspace;
use crate::edit::Document;
use crate::generate::Recipe;
use crate::lesson::{Exercise, Quiz, Setup, Walk};
use crate::maze::{Direction, End, Maze, Pos};
use crate::picture::Side;
use crate::search::{Action, Algorithm, Problem, Replay, Search, Solution, Track};

/// A round of one exercise, on a maze that cannot be edited meanwhile.
pub enum Practice {
    Predict(Predicting),
    Walk(Box<Walking>),
}

pub struct Predicting {
    search: Search,
    /// How many visits were given at the outset.
    given: usize,
    quiz: Quiz,
    /// Whether the queue, stack or frontier shows.
    pub shows_list: bool,
}

pub struct Walking {
    walk: Arc<Walk>,
    /// The last move could not be made.
    is_blocked: bool,
    has_given_up: bool,
    /// BFS and DFS, to set beside the walk.
    rivals: Derived<[Search; 2], Vec<Track>>,
}

/// What the student can ask for during a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Hint,
    /// Show the answer: the next cell, or the two searches beside the walk.
    Skip,
    Restart,
    AnotherMaze,
    ShowList(bool),
    Leave,
}

impl Predicting {
    fn new(search: Search, given: usize) -> Self {
        // Where a cell is visited as it is taken, the head of the list would be the answer.
        let shows_list = search.algorithm.description().line_of(Action::Add).is_none();
        Self { search, given, quiz: Quiz::from_tick(given), shows_list }
    }

    pub fn search(&self) -> Search {
        self.search
    }
}

impl Walking {
    fn new(walk: Walk) -> Self {
        let (walk, rivals) = (walk.into(), Derived::default());
        Self { walk, is_blocked: false, has_given_up: false, rivals }
    }

    fn is_over(&self) -> bool {
        self.has_given_up || self.walk.has_arrived()
    }
}

impl Practice {
    pub fn exercise(&self) -> Exercise {
        match self {
            Self::Predict(_) => Exercise::Predict,
            Self::Walk(_) => Exercise::Walk,
        }
    }

    /// `setup`, made to open with this round as it stands.
    pub fn noted_in(&self, setup: Setup) -> Setup {
        let tick = match self {
            Self::Predict(round) => Some(round.quiz.tick()),
            Self::Walk(_) => None,
        };
        Setup { practice: Some(self.exercise()), tick, lines: None, ..setup }
    }

    /// Keeps up with the choice of search, and with the end of a walk.
    pub fn follow(&mut self, ctx: &Context, settings: &Settings) {
        match self {
            Self::Predict(round) if round.search != settings.search(side(settings)) => {
                *round = Predicting::new(settings.search(side(settings)), 1);
            }
            Self::Walk(round) if round.is_over() => {
                let (maze, start) = (round.walk.maze().clone(), round.walk.trail()[0]);
                let searches = [Algorithm::Bfs, Algorithm::Dfs]
                    .map(|algorithm| Search { order: settings.order, ..Search::new(algorithm) });
                round.rivals.follow(ctx, searches, Pace::for_maze(&maze), move |pair, progress| {
                    let all = Problem::new(maze);
                    let problem = all.clone().with_end(End::Start, start).unwrap_or(all);
                    pair.iter()
                        .map(|&it| Ok(Solution::new(it, &problem, progress)?.into()))
                        .collect()
                });
            }
            Self::Predict(_) | Self::Walk(_) => {}
        }
    }

    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Walk(round) if round.rivals.is_busy())
    }
}

/// The pane whose search is asked about.
fn side(settings: &Settings) -> Side {
    settings.alone.unwrap_or(Side::Left)
}

fn replay(workspace: &Workspace) -> Option<&Replay> {
    workspace.tab.solver.replay(side(&workspace.settings))
}

/// Whether the round has nothing left to ask.
pub fn is_over(workspace: &Workspace, practice: &Practice) -> bool {
    match practice {
        Practice::Predict(round) => replay(workspace).is_some_and(|it| round.quiz.is_over(it)),
        Practice::Walk(round) => round.is_over(),
    }
}

/// Begins a round. If the timeline rests within the search, the questions begin there.
pub fn begin(workspace: &mut Workspace, exercise: Exercise) {
    workspace.stop_own_program();
    let (search, tab) = (workspace.settings.search(side(&workspace.settings)), &mut workspace.tab);
    tab.editor.deselect();
    tab.timeline.pause();
    let maze = tab.editor.maze();
    let (end, round) = match exercise {
        Exercise::Predict => {
            let last = tab.solver.last_tick(&[side(&workspace.settings)]).unwrap_or(usize::MAX);
            let given = Some(tab.timeline.time().tick).filter(|&tick| tick < last).unwrap_or(0);
            let round = Practice::Predict(Predicting::new(search, given.max(1)));
            (search.origin(), maze.ends(search.origin()).next().map(|_| round))
        }
        Exercise::Walk => {
            let round =
                Walk::new(maze.clone()).map(|walk| Practice::Walk(Walking::new(walk).into()));
            (End::Start, round)
        }
    };
    if round.is_none() {
        return workspace.complain(say!(practice_refused), say!(practice_refused.cause, end));
    }
    (tab.practice, tab.page, tab.cursor, tab.banner) = (round, Page::Solver, None, None);
}

pub fn perform(workspace: &mut Workspace, request: Request) {
    let (side, tab) = (side(&workspace.settings), &mut workspace.tab);
    let Some(practice) = &mut tab.practice else { return };
    let replay = tab.solver.replay(side);
    match (request, practice) {
        (Request::Leave, _) => (tab.practice, tab.cursor) = (None, None),
        (Request::AnotherMaze, practice) => {
            let exercise = practice.exercise();
            another_maze(workspace, exercise);
        }
        (Request::Restart, Practice::Predict(round)) => round.quiz = Quiz::from_tick(round.given),
        (Request::Restart, Practice::Walk(_)) => begin(workspace, Exercise::Walk),
        (Request::Hint, Practice::Predict(round)) => {
            replay.into_iter().for_each(|it| round.quiz.hint(it))
        }
        (Request::Skip, Practice::Predict(round)) => {
            replay.into_iter().for_each(|it| round.quiz.skip(it));
            replay
                .and_then(|it| it.cell_at(round.quiz.tick()))
                .inspect(|&pos| tab.view.reveal(pos));
        }
        (Request::Skip, Practice::Walk(round)) => round.has_given_up = true,
        (Request::ShowList(shows), Practice::Predict(round)) => round.shows_list = shows,
        (Request::Hint | Request::ShowList(_), Practice::Walk(_)) => {}
    }
}

/// Goes on in a new maze of the same size, and leaves the user's own as it is.
fn another_maze(workspace: &mut Workspace, exercise: Exercise) {
    let (size, settings) = (workspace.tab.size(), workspace.settings.setup());
    if !workspace.has_room_for_another(size) {
        return;
    }
    let recipe = Recipe { size, ..workspace.recipe };
    workspace.recipe.seed = recipe.seed.wrapping_add(1);
    let setup = Setup { practice: Some(exercise), ..settings }.text();
    let make = move |progress: &_| recipe.generate(progress);
    workspace.work(
        say!(generate_working),
        make,
        move |workspace, maze: Result<Maze, _>| match maze {
            Ok(mut maze) => {
                maze.setup = setup;
                workspace.add_tab(Document::new(maze), Origin::Nowhere);
            }
            Err(error) => workspace.complain(say!(practice_another.failed), error),
        },
    );
}

/// Takes a click on `pos`, or Enter with the cursor there.
pub fn pick(workspace: &mut Workspace, pos: Pos) {
    let (side, tab) = (side(&workspace.settings), &mut workspace.tab);
    match &mut tab.practice {
        Some(Practice::Predict(round)) => {
            tab.solver.replay(side).inspect(|replay| round.quiz.guess(replay, pos));
        }
        Some(Practice::Walk(round)) if !round.is_over() => {
            round.is_blocked = !Arc::make_mut(&mut round.walk).go_toward(pos);
        }
        Some(Practice::Walk(_)) | None => {}
    }
}

/// Acts on a key that has its own meaning during a round, and says whether it is one.
pub fn take_key(event: &Event, workspace: &mut Workspace) -> bool {
    let &Event::Key { key, pressed: true, modifiers, .. } = event else { return false };
    if workspace.tab.practice.is_none() || modifiers.any() {
        return false;
    }
    let is_open = workspace.tab.practice.as_ref().is_some_and(|it| !is_over(workspace, it));
    match (key, workspace.tab.cursor.filter(|_| is_open)) {
        (Key::ArrowUp, _) => steer(workspace, Direction::Up),
        (Key::ArrowRight, _) => steer(workspace, Direction::Right),
        (Key::ArrowDown, _) => steer(workspace, Direction::Down),
        (Key::ArrowLeft, _) => steer(workspace, Direction::Left),
        (Key::Enter, Some(cursor)) => pick(workspace, cursor),
        (Key::H, _) => perform(workspace, Request::Hint),
        (Key::S | Key::PageDown, _) => perform(workspace, Request::Skip),
        (Key::R, _) => perform(workspace, Request::Restart),
        (Key::G, _) => perform(workspace, Request::AnotherMaze),
        _ => return false,
    }
    true
}

fn steer(workspace: &mut Workspace, way: Direction) {
    let (side, tab) = (side(&workspace.settings), &mut workspace.tab);
    match &mut tab.practice {
        Some(Practice::Predict(round)) => {
            let last = || tab.solver.replay(side)?.cell_at(round.quiz.tick());
            let from = tab.cursor.or_else(last).unwrap_or_default();
            tab.move_cursor(tab.size().step(from, way).unwrap_or(from));
        }
        Some(Practice::Walk(round)) if !round.is_over() => {
            round.is_blocked = !Arc::make_mut(&mut round.walk).step(way);
            tab.view.reveal(round.walk.at());
        }
        Some(Practice::Walk(_)) | None => {}
    }
}
