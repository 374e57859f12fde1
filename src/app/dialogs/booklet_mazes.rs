//! The part of the booklet dialog that asks which mazes go into it.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use eframe::egui::{Label, Ui};

use super::PathPicker;
use super::frame::Reply;
use super::recipe::RecipeForm;
use super::rows::{dropdown_row, number_row};
use crate::app::files::{Source, file_name};
use crate::app::look::{Choice, Skin, checkbox, divider, faint, fold, link, row};
use crate::app::workspace::Workspace;
use crate::export::{BookletOptions, ExportError, Puzzles};
use crate::file::Hints;
use crate::generate::{Kind, Recipe};
use crate::maze::{Maze, Size};
use crate::progress::Progress;
use crate::search::{Diagonal, Problem};

const MOST_GENERATED: usize = 200;

/// All that decides the puzzles of a booklet.
#[derive(Clone, PartialEq)]
pub struct Wanted {
    open: Option<Maze>,
    files: Vec<PathBuf>,
    recipes: Vec<Recipe>,
    diagonal: Diagonal,
}

impl Wanted {
    /// Fails if the sizes that are known already make no booklet.
    pub fn check(&self, options: &BookletOptions) -> Result<(), ExportError> {
        let generated = self.recipes.iter().map(|recipe| recipe.size);
        let sizes: Vec<_> = self.open.iter().map(Maze::size).chain(generated).collect();
        if sizes.is_empty() && !self.files.is_empty() {
            Ok(())
        } else {
            options.check_sizes(&sizes)
        }
    }

    pub fn gather(&self, progress: &Progress) -> Result<Puzzles, String> {
        let making = &progress.stage(0.0..0.0);
        let read = self.files.iter().map(|path| Source::file(path)).map(|source| {
            let reading = source.read(&Hints::default(), making);
            reading
                .map(|it| it.maze)
                .map_err(|cause| say!(booklet_form_files.failed, name = source.name(), cause))
        });
        let generated =
            self.recipes.iter().map(|it| it.generate(making).map_err(|it| it.to_string()));
        let mazes = self.open.clone().into_iter().map(Ok).chain(read).chain(generated);
        let problems = mazes.map(|maze| maze.map(Problem::new)).collect::<Result<Vec<_>, _>>()?;
        Puzzles::new(&problems, self.diagonal, progress).map_err(|error| error.to_string())
    }
}

pub struct MazesForm {
    includes_open_maze: bool,
    /// The file dialog adds to these while the booklet's waits beneath it.
    files: Rc<RefCell<Vec<PathBuf>>>,
    generated: usize,
    /// How many more rows and columns each generated maze has than the one before.
    growth: usize,
    form: RecipeForm,
    shows_more: bool,
}

impl MazesForm {
    pub fn new(workspace: &Workspace) -> Self {
        Self {
            includes_open_maze: true,
            files: Rc::default(),
            generated: 11,
            growth: 2,
            // A puzzle has one solution.
            form: RecipeForm::new(Recipe { loops: 0, ..workspace.recipe }),
            shows_more: false,
        }
    }

    pub fn count(&self) -> usize {
        usize::from(self.includes_open_maze) + self.files.borrow().len() + self.generated
    }

    pub fn wanted(&self, workspace: &Workspace) -> Result<Wanted, String> {
        Ok(Wanted {
            open: self.includes_open_maze.then(|| workspace.tab.editor.maze().clone()),
            files: self.files.borrow().clone(),
            recipes: self.recipes().ok_or(say!(booklet_form_generated.bad_size))?,
            diagonal: workspace.settings.diagonal,
        })
    }

    fn recipes(&self) -> Option<Vec<Recipe>> {
        let Some(steps) = self.generated.checked_sub(1) else { return Some(Vec::new()) };
        let first = self.form.recipe()?;
        let [rows, cols] =
            [first.size.rows(), first.size.cols()].map(|it| it + self.growth * steps);
        first.series(self.generated, Size::new(rows, cols).ok()?).ok()
    }

    /// Returns the reply that asks for files, if the user wants that.
    pub fn ui(&mut self, ui: &mut Ui) -> Option<Reply> {
        let tip = say!(booklet_form_open_maze.tip);
        checkbox(ui, say!(booklet_form_open_maze), tip, &mut self.includes_open_maze);
        let reply = self.files_ui(ui);
        let tip = say!(booklet_form_generated.tip);
        number_row(ui, say!(booklet_form_generated), tip, &mut self.generated, 0..=MOST_GENERATED);
        let tip = say!(booklet_form_generated.more_tip);
        if self.generated > 0
            && fold(ui, say!(booklet_form_generated.more), tip, &mut self.shows_more)
        {
            self.generated_ui(ui);
        }
        reply
    }

    fn files_ui(&self, ui: &mut Ui) -> Option<Reply> {
        let accent = Skin::of(ui).accent;
        let adds = row(ui, say!(booklet_form_files), |ui| {
            link(
                ui,
                say!(booklet_form_files.add),
                say!(booklet_form_files.add_name),
                say!(booklet_form_files.add_tip),
                accent,
            )
            .clicked()
        });
        self.files.borrow_mut().retain(|path| {
            let (name, tip) = (file_name(path), say!(booklet_form_files.remove_tip));
            row(ui, "", |ui| {
                let spoken = say!(booklet_form_files.remove_name, name);
                let removes =
                    link(ui, say!(booklet_form_files.remove), &spoken, tip, accent).clicked();
                ui.add(Label::new(name).truncate());
                !removes
            })
        });
        let files = self.files.clone();
        adds.then(|| {
            Reply::meanwhile(|workspace| {
                PathPicker::open_several(
                    workspace,
                    say!(booklet_form_files.picker),
                    move |_, paths| files.borrow_mut().extend(paths),
                )
            })
        })
    }

    fn generated_ui(&mut self, ui: &mut Ui) {
        self.form.size_ui(ui);
        let growths = [0, 2, 4, 8].map(|cells| {
            let label = match cells {
                0 => say!(booklet_form_growth.none).to_owned(),
                _ => say!(booklet_form_growth.cells, cells),
            };
            Choice::new(cells, label, say!(booklet_form_growth.choice_tip))
        });
        dropdown_row(
            ui,
            say!(booklet_form_growth),
            say!(booklet_form_growth.tip),
            &mut self.growth,
            growths,
        );
        if let Some(last) = self.recipes().and_then(|mut recipes| recipes.pop()) {
            faint(ui, say!(booklet_form_growth.last, size = last.size));
        }
        divider(ui);
        self.form.kind_ui(ui, &Kind::ALL);
        self.form.ends_ui(ui);
        self.form.loops_ui(ui);
        self.form.seed_ui(ui);
    }
}
