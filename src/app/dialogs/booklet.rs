use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use eframe::egui::Ui;

use super::PathPicker;
use super::frame::{Dialog, Reply, body, confirm_or_cancel};
use super::recipe::RecipeForm;
use crate::app::files::{Source, export_booklet};
use crate::app::look::{
    Choice, Skin, checkbox, divider, dropdown, faint, link, number, problem, row, segmented,
};
use crate::app::workspace::Workspace;
use crate::export::Paper;
use crate::file::Hints;
use crate::generate::Recipe;
use crate::maze::{Maze, Size};
use crate::progress::Progress;

const MOST_GENERATED: usize = 200;

pub struct Booklet {
    includes_open_maze: bool,
    /// The file dialog adds to these while this one waits beneath it.
    files: Rc<RefCell<Vec<PathBuf>>>,
    generated: usize,
    /// How many more rows and columns each generated maze has than the one before.
    growth: usize,
    form: RecipeForm,
    paper: Paper,
}

impl Booklet {
    pub fn new(workspace: &Workspace) -> Self {
        // A puzzle has one solution.
        let form = RecipeForm::new(Recipe { loops: 0, ..workspace.recipe });
        Self {
            includes_open_maze: true,
            files: Rc::default(),
            generated: 11,
            growth: 2,
            form,
            paper: Paper::default(),
        }
    }

    fn recipes(&self) -> Option<Vec<Recipe>> {
        let first = self.form.recipe()?;
        let [rows, cols] = [first.size.rows(), first.size.cols()]
            .map(|side| side + self.growth * self.generated.saturating_sub(1));
        first.series(self.generated, Size::new(rows, cols).ok()?).ok()
    }

    /// Returns whether files are to be added.
    fn form_ui(&mut self, ui: &mut Ui) -> bool {
        faint(
            ui,
            "One puzzle to a page, from the easiest to the hardest, with the keys at the back.",
        );
        checkbox(
            ui,
            "Include the open maze",
            "Put the maze that you are editing into the booklet",
            &mut self.includes_open_maze,
        );
        let (count, accent) = (self.files.borrow().len(), Skin::of(ui).accent);
        let adds = row(ui, format!("Mazes from files: {count}"), |ui| {
            if count > 0
                && link(
                    ui,
                    "Remove all",
                    "Remove all files",
                    "Take the files out of the booklet",
                    accent,
                )
                .clicked()
            {
                self.files.take();
            }
            link(ui, "Add files…", "Add files", "Put saved mazes into the booklet", accent)
                .clicked()
        });
        let tip = "How many new mazes to make, each with the next seed";
        row(ui, "Generated mazes", |ui| {
            number(ui, "Generated mazes", tip, &mut self.generated, 0..=MOST_GENERATED)
        });
        if self.generated > 0 {
            divider(ui);
            self.form.ui(ui, true);
            let growths = [0, 2, 4, 8].map(|cells| {
                let label = if cells == 0 {
                    "The same size".to_owned()
                } else {
                    format!("{cells} cells larger")
                };
                Choice::new(cells, label, "Larger mazes are harder")
            });
            row(ui, "Each next maze", |ui| {
                dropdown(ui, "Each next maze", "How the puzzles grow", &mut self.growth, growths)
            });
            if let Some(last) = self.recipes().and_then(|mut recipes| recipes.pop()) {
                faint(ui, format!("The last has {}.", last.size));
            }
        }
        divider(ui);
        paper_ui(ui, &mut self.paper);
        adds
    }
}

pub fn paper_ui(ui: &mut Ui, paper: &mut Paper) {
    segmented(
        ui,
        paper,
        Paper::ALL.map(|paper| {
            Choice::new(paper, paper.label(), format!("Print on {} paper", paper.label()))
        }),
    );
}

impl Dialog for Booklet {
    fn title(&self) -> String {
        "Export a booklet".to_owned()
    }

    fn ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply {
        if body(ui, |ui| self.form_ui(ui)) {
            let files = self.files.clone();
            return Reply::meanwhile(|workspace| {
                PathPicker::open_several(workspace, "Add mazes", move |_, paths| {
                    files.borrow_mut().extend(paths)
                })
            });
        }
        let open = self.includes_open_maze.then(|| workspace.tab.editor.maze().clone());
        let (files, paper) = (self.files.borrow().clone(), self.paper);
        let recipes = self.recipes();
        let sizes =
            open.iter().map(Maze::size).chain(recipes.iter().flatten().map(|recipe| recipe.size));
        let fits = paper.check_holds_booklet(sizes).inspect_err(|error| problem(ui, error)).is_ok();
        let count = open.iter().len() + files.len() + self.generated;
        let export = recipes.filter(|_| fits && count > 0).map(|recipes| {
            move |workspace: &mut Workspace| {
                let gather = move |progress: &Progress| gather(open, &files, &recipes, progress);
                workspace.work(
                    "Gathering the puzzles",
                    gather,
                    move |workspace, mazes| match mazes {
                        Ok(mazes) => export_booklet(workspace, mazes, paper),
                        Err(error) => workspace.complain("Cannot make the booklet", error),
                    },
                );
            }
        });
        let label = format!("Export {count} puzzle{}…", if count == 1 { "" } else { "s" });
        confirm_or_cancel(ui, &label, "Choose where the PDF goes", export)
    }
}

fn gather(
    open: Option<Maze>,
    files: &[PathBuf],
    recipes: &[Recipe],
    progress: &Progress,
) -> Result<Vec<Maze>, String> {
    let read = files.iter().map(|path| Source::file(path)).map(|source| {
        let reading = source.read(&Hints::default(), progress);
        reading
            .map(|reading| reading.maze)
            .map_err(|error| format!("the file {}: {error}", source.name()))
    });
    let generated =
        recipes.iter().map(|recipe| recipe.generate(progress).map_err(|error| error.to_string()));
    open.into_iter().map(Ok).chain(read).chain(generated).collect()
}
