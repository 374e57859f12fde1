use eframe::egui::Ui;

use super::frame::{Dialog, Reply, confirm_or_cancel};
use super::outline::{OutlineForm, Source};
use super::preview::{Thumbnail, Well};
use super::recipe::RecipeForm;
use super::rows::number_row;
use crate::analysis::Analysis;
use crate::app::derived::{Derived, HUGE_MAZE, Pace, SMALL_MAZE};
use crate::app::look::{Choice, Skin, checkbox, divider, fold, row, segmented};
use crate::app::room::Room;
use crate::app::workspace::Workspace;
use crate::edit::{Change, Edit};
use crate::generate::{GenerateError, Kind, Level, Recipe};
use crate::maze::{Area, Maze, Size};
use crate::memory::OutOfMemory;
use crate::progress::{Cancelled, Progress};
use crate::puzzle::{FIGURE_ROWS, Order, Outline, Standing};
use crate::search::Problem;

#[derive(Clone, PartialEq)]
enum Job {
    Whole(Order),
    /// Fills the selection, and keeps the maze around it.
    Part {
        recipe: Recipe,
        maze: Maze,
        area: Area,
    },
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
    #[error(transparent)]
    Recipe(#[from] GenerateError),
}

impl Job {
    fn size(&self) -> Size {
        match self {
            Self::Whole(order) => order.size(),
            Self::Part { maze, .. } => maze.size(),
        }
    }

    fn pace(&self) -> Pace {
        let tries_many = matches!(self, Self::Whole(Order { level: Some(_), .. }));
        if tries_many || self.size().cells() > SMALL_MAZE { Pace::Rested } else { Pace::Now }
    }

    fn make(&self, room: Room, progress: &Progress) -> Result<Maze, Failure> {
        room.check(self.size())?;
        Ok(match self {
            Self::Whole(order) => order.make(progress),
            Self::Part { recipe, maze, area } => {
                recipe.fill(maze, *area, progress).map_err(Into::into)
            }
        }?)
    }
}

struct Made {
    maze: Maze,
    thumbnail: Thumbnail,
}

pub struct Generate {
    form: RecipeForm,
    outline: OutlineForm,
    /// The height of a word or a picture, whose width follows.
    figure_rows: usize,
    level: Option<Level>,
    tries_every_kind: bool,
    fills_selection: bool,
    shows_more: bool,
    made: Derived<Job, Result<Made, Failure>>,
    standing: Derived<Maze, Option<Standing>>,
}

impl Generate {
    pub fn new(workspace: &Workspace) -> Self {
        Self {
            form: RecipeForm::new(workspace.recipe),
            outline: OutlineForm::default(),
            figure_rows: FIGURE_ROWS,
            level: None,
            tries_every_kind: true,
            fills_selection: workspace.tab.editor.selection().is_some(),
            shows_more: false,
            made: Derived::default(),
            standing: Derived::default(),
        }
    }

    fn whole_ui(&mut self, ui: &mut Ui, open: &Maze) -> Option<Reply> {
        let reply = self.outline.ui(ui);
        let source = self.outline.source;
        match (source, self.outline.outline(open)) {
            (Source::Rectangle, _) => self.form.size_ui(ui),
            (_, Some(Ok(Outline::Floor(_) | Outline::Route(_)))) => {}
            _ => {
                let tip = say!(size_rows.tip_in_shape);
                let rows = &mut self.figure_rows;
                number_row(ui, say!(size_rows), tip, rows, 1..=Size::MAX_SIDE);
            }
        }
        self.level_ui(ui);
        self.form.seed_ui(ui);
        divider(ui);
        let kinds = if source == Source::Rectangle { &Kind::ALL[..] } else { &Kind::PERFECT };
        self.form.keep_kind_among(kinds);
        if fold(ui, say!(dialog_more_options), say!(generate_more_tip), &mut self.shows_more) {
            if self.level.is_some() {
                let tip = say!(generate_every_kind.tip);
                checkbox(ui, say!(generate_every_kind), tip, &mut self.tries_every_kind);
            }
            if self.level.is_none() || !self.tries_every_kind {
                self.form.kind_ui(ui, kinds);
            }
            if source != Source::Route {
                self.form.ends_ui(ui);
                self.form.loops_ui(ui);
            }
        }
        reply
    }

    fn level_ui(&mut self, ui: &mut Ui) {
        let any =
            Choice::new(None, say!(generate_difficulty.any), say!(generate_difficulty.any_tip));
        let levels = Level::ALL.map(|level| {
            Choice::new(Some(level), level.label(), say!(generate_difficulty.level_tip))
        });
        let was_any = self.level.is_none();
        row(ui, say!(generate_difficulty), |_| {});
        segmented(ui, &mut self.level, [any].into_iter().chain(levels));
        if was_any && self.level.is_some() {
            // A graded puzzle has one solution, unless loops are asked for again.
            self.form.remove_loops();
        }
    }

    /// What the form asks for, or why it cannot be had. Nothing while it is incomplete.
    fn job(&self, open: &Maze, selected: Option<Area>) -> Option<Result<Job, String>> {
        let recipe = self.form.settings();
        if let Some(area) = selected.filter(|_| self.fills_selection) {
            return Some(Ok(Job::Part { recipe, maze: open.clone(), area }));
        }
        let outline = match self.outline.outline(open)? {
            Ok(outline) => outline,
            Err(error) => return Some(Err(error.to_string())),
        };
        let size = match &outline {
            Outline::Rectangle => Ok(self.form.recipe()?.size),
            Outline::Figure(mask) => mask.size_with_rows(self.figure_rows),
            Outline::Floor(maze) | Outline::Route(maze) => Ok(maze.size()),
        };
        let Self { level, tries_every_kind, .. } = *self;
        let order =
            |size| Order { recipe: Recipe { size, ..recipe }, outline, level, tries_every_kind };
        Some(size.map(order).map(Job::Whole).map_err(|error| error.to_string()))
    }

    fn preview(&mut self, ui: &mut Ui, well: &Well, job: Job, room: Room) {
        let (pace, palette) = (job.pace(), Skin::of(ui).palette);
        self.made.follow(ui.ctx(), job, pace, move |job, progress| {
            match job.make(room, progress) {
                Err(Failure::Recipe(GenerateError::Cancelled(_))) => Err(Cancelled),
                made => {
                    Ok(made
                        .map(|maze| Made { thumbnail: Thumbnail::new(&maze, 400, palette), maze }))
                }
            }
        });
        let Made { maze, thumbnail } = match self.made.current() {
            Some(Ok(made)) => made,
            Some(Err(error)) => return well.problem(ui, error),
            None => return well.progress(ui, self.made.fraction()),
        };
        thumbnail.paint(ui, well.picture_above(2));
        well.caption_at(ui, 1, maze.size().to_string());
        if maze.size().cells() > HUGE_MAZE {
            return self.standing.clear();
        }
        self.standing.follow(ui.ctx(), maze.clone(), Pace::Latest, |maze, progress| {
            Ok(Standing::of(&Analysis::new(&Problem::new(maze.clone()), progress)?, maze.size()))
        });
        if let Some(Some(standing)) = self.standing.current() {
            let score = format!("{:.1}", standing.difficulty);
            well.caption(ui, say!(generate_difficulty.caption, score, comparison = standing));
        }
    }

    fn apply(&self, job: Job, room: Room) -> Option<impl FnOnce(&mut Workspace) + use<>> {
        let made = match self.made.current() {
            Some(made) => Some(made.as_ref().ok()?.maze.clone()),
            None => None,
        };
        let seen = self.form.recipe().unwrap_or(self.form.settings());
        Some(move |workspace: &mut Workspace| {
            // The next visit starts from here, with a maze that has not been seen.
            workspace.recipe = Recipe { seed: seen.seed + 1, ..seen };
            let change = match job {
                Job::Whole(_) => Change::Replaced,
                Job::Part { .. } => Change::Edited,
            };
            let make = move |progress: &Progress| made.map_or_else(|| job.make(room, progress), Ok);
            workspace.work(say!(generate_working), make, move |workspace, maze| match maze {
                Ok(maze) => {
                    workspace
                        .tab
                        .editor
                        .commit(Edit { change, ..Edit::new(phrase!(edit_generate), maze) });
                    workspace.tab.banner = None;
                }
                Err(error) => workspace.complain(say!(generate_failed), error),
            });
        })
    }
}

impl Dialog for Generate {
    fn title(&self) -> String {
        say!(generate_title).to_owned()
    }

    fn width(&self) -> f32 {
        740.0
    }

    fn is_busy(&self) -> bool {
        self.made.is_busy() || self.standing.is_busy() || self.outline.is_busy()
    }

    fn ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply {
        let open = workspace.tab.editor.maze();
        let selected = workspace.tab.editor.selection().map(|selection| selection.area());
        let mut reply = None;
        let well = Well::beside(ui, 440.0, |ui| {
            if selected.is_some() {
                let tip = say!(generate_in_selection.tip);
                checkbox(ui, say!(generate_in_selection), tip, &mut self.fills_selection);
            }
            match self.fills_selection {
                true => self.form.part_ui(ui),
                false => reply = self.whole_ui(ui, open),
            }
        });
        let (job, room) = (self.job(open, selected), workspace.room());
        match &job {
            Some(Ok(job)) => self.preview(ui, &well, job.clone(), room),
            Some(Err(cause)) => well.problem(ui, cause),
            None => {}
        }
        let job = job.and_then(Result::ok);
        if job.is_none() {
            self.made.clear();
        }
        if !matches!(self.made.current(), Some(Ok(_))) {
            self.standing.clear();
        }
        let apply = job.and_then(|job| self.apply(job, room));
        let tip = say!(generate_confirm.tip);
        let answer = confirm_or_cancel(ui, say!(generate_confirm), tip, apply);
        reply.unwrap_or(answer)
    }
}
