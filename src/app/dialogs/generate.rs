use eframe::egui::Ui;

use super::frame::{Dialog, Reply, confirm_or_cancel};
use super::preview::{Thumbnail, Well, palette};
use super::recipe::RecipeForm;
use crate::app::derived::{Derived, Pace, SMALL_MAZE};
use crate::app::files::Origin;
use crate::app::look::checkbox;
use crate::app::workspace::Workspace;
use crate::edit::Edit;
use crate::generate::{GenerateError, Recipe};
use crate::maze::{Area, Maze};
use crate::progress::{Cancelled, Progress};

#[derive(Clone, PartialEq)]
struct Order {
    recipe: Recipe,
    /// The selection to fill, with the maze around it.
    within: Option<(Maze, Area)>,
}

impl Order {
    fn make(&self, progress: &Progress) -> Result<Maze, GenerateError> {
        match &self.within {
            Some((maze, area)) => Ok(self.recipe.fill(maze, *area, progress)?),
            None => self.recipe.generate(progress),
        }
    }
}

struct Made {
    maze: Maze,
    thumbnail: Thumbnail,
}

pub struct Generate {
    form: RecipeForm,
    fills_selection: bool,
    made: Derived<Order, Result<Made, GenerateError>>,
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
        match order.clone() {
            Some(order) => {
                let cells = order
                    .within
                    .as_ref()
                    .map_or(order.recipe.size, |(maze, _)| maze.size())
                    .cells();
                let (pace, palette) =
                    (if cells <= SMALL_MAZE { Pace::Now } else { Pace::Rested }, palette(ui.ctx()));
                self.made.follow(ui.ctx(), order, pace, move |order, progress| {
                    match order.make(progress) {
                        Err(GenerateError::Cancelled(_)) => Err(Cancelled),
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
                let is_whole = order.within.is_none();
                let make = move |progress: &Progress| made.unwrap_or_else(|| order.make(progress));
                workspace.work("Generating", make, move |workspace, maze| match maze {
                    Ok(maze) => {
                        workspace.editor.commit(Edit::new("Generate", maze));
                        workspace.banner = None;
                        if let Origin::Own(file) = &mut workspace.origin {
                            file.is_superseded |= is_whole;
                        }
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
