use eframe::egui::Ui;

use super::frame::{Dialog, Reply, confirm_or_cancel};
use super::preview::{Thumbnail, Well, palette};
use super::recipe::RecipeForm;
use crate::app::derived::{Derived, Pace, SMALL_MAZE};
use crate::app::look::checkbox;
use crate::app::room::Room;
use crate::app::workspace::Workspace;
use crate::edit::{Change, Edit};
use crate::generate::{GenerateError, Recipe};
use crate::maze::{Area, Maze, Size};
use crate::memory::OutOfMemory;
use crate::progress::{Cancelled, Progress};

#[derive(Clone, PartialEq)]
struct Order {
    recipe: Recipe,
    /// The selection to fill, with the maze around it.
    within: Option<(Maze, Area)>,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
    #[error(transparent)]
    Recipe(#[from] GenerateError),
}

impl Order {
    fn size(&self) -> Size {
        self.within.as_ref().map_or(self.recipe.size, |(maze, _)| maze.size())
    }

    fn make(&self, room: Room, progress: &Progress) -> Result<Maze, Failure> {
        room.check(self.size())?;
        Ok(match &self.within {
            Some((maze, area)) => self.recipe.fill(maze, *area, progress).map_err(Into::into),
            None => self.recipe.generate(progress),
        }?)
    }
}

struct Made {
    maze: Maze,
    thumbnail: Thumbnail,
}

pub struct Generate {
    form: RecipeForm,
    fills_selection: bool,
    made: Derived<Order, Result<Made, Failure>>,
}

impl Generate {
    pub fn new(workspace: &Workspace) -> Self {
        let fills_selection = workspace.editor.selection().is_some();
        Self { form: RecipeForm::new(workspace.recipe), fills_selection, made: Derived::default() }
    }
}

impl Dialog for Generate {
    fn title(&self) -> String {
        "Generate a maze".to_owned()
    }

    fn width(&self) -> f32 {
        740.0
    }

    fn is_busy(&self) -> bool {
        self.made.is_busy()
    }

    fn ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply {
        let (maze, selected) = (
            workspace.editor.maze(),
            workspace.editor.selection().map(|selection| selection.area()),
        );
        let well = Well::beside(ui, 440.0, |ui| {
            if selected.is_some() {
                checkbox(
                    ui,
                    "Fill only the selection",
                    "Keep the rest of the maze, and join the new part to it",
                    &mut self.fills_selection,
                );
            }
            self.form.ui(ui, !self.fills_selection);
        });
        let within = selected.filter(|_| self.fills_selection).map(|area| (maze.clone(), area));
        let order = self.form.recipe().map(|recipe| Order { recipe, within });
        let room = workspace.room();
        match order.clone() {
            Some(order) => {
                let cells = order.size().cells();
                let (pace, palette) =
                    (if cells <= SMALL_MAZE { Pace::Now } else { Pace::Rested }, palette(ui.ctx()));
                self.made.follow(ui.ctx(), order, pace, move |order, progress| {
                    match order.make(room, progress) {
                        Err(Failure::Recipe(GenerateError::Cancelled(_))) => Err(Cancelled),
                        made => Ok(made.map(|maze| Made {
                            thumbnail: Thumbnail::new(&maze, 400, palette),
                            maze,
                        })),
                    }
                });
            }
            None => self.made.clear(),
        }
        match self.made.current() {
            Some(Ok(made)) => {
                made.thumbnail.paint(ui, well.picture());
                well.caption(ui, made.maze.size().to_string());
            }
            Some(Err(error)) => well.problem(ui, error),
            None if self.made.is_busy() => well.progress(ui, self.made.fraction()),
            None => {}
        }
        let made = self
            .made
            .current()
            .map(|made| made.as_ref().map(|made| made.maze.clone()).map_err(|&error| error));
        let apply = order.filter(|_| !matches!(made, Some(Err(_)))).map(|order| {
            move |workspace: &mut Workspace| {
                // The next visit starts from here, with a maze that has not been seen.
                workspace.recipe = Recipe { seed: order.recipe.seed + 1, ..order.recipe };
                let change = if order.within.is_none() { Change::Replaced } else { Change::Edited };
                let make =
                    move |progress: &Progress| made.unwrap_or_else(|| order.make(room, progress));
                workspace.work("Generating", make, move |workspace, maze| match maze {
                    Ok(maze) => {
                        workspace.editor.commit(Edit { change, ..Edit::new("Generate", maze) });
                        workspace.banner = None;
                    }
                    Err(error) => workspace.complain("Cannot generate that maze", error),
                });
            }
        });
        confirm_or_cancel(
            ui,
            "Use this maze",
            "Put it in place of what is there, as one undo step",
            apply,
        )
    }
}
