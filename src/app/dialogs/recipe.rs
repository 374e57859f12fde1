//! The settings of a generated maze, as two dialogs ask for them.

use eframe::egui::Ui;

use super::size::SizeFields;
use crate::app::look::{Choice, Skin, dropdown, faint, link, number, row};
use crate::generate::{Ends, Kind, Recipe};

/// The largest seed that a number field holds exactly.
const MOST_SEED: u64 = 1 << 53;

pub struct RecipeForm {
    recipe: Recipe,
    size: SizeFields,
}

impl RecipeForm {
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, size: recipe.size.into() }
    }

    pub fn recipe(&self) -> Option<Recipe> {
        self.size.size().ok().map(|size| Recipe { size, ..self.recipe })
    }

    /// The recipe without the size that is typed, for a maze that has a size of its own.
    pub fn settings(&self) -> Recipe {
        self.recipe
    }

    pub fn keep_kind_among(&mut self, kinds: &[Kind]) {
        if !kinds.contains(&self.recipe.kind) {
            self.recipe.kind = Kind::default();
        }
    }

    pub fn remove_loops(&mut self) {
        self.recipe.loops = 0;
    }

    /// A maze that `is_whole` has a size and ends of its own; a filled selection has neither.
    pub fn ui(&mut self, ui: &mut Ui, is_whole: bool) {
        self.kind_ui(ui, &Kind::ALL);
        if is_whole {
            self.size_ui(ui);
            self.ends_ui(ui);
        }
        self.loops_ui(ui);
        self.seed_ui(ui);
    }

    pub fn kind_ui(&mut self, ui: &mut Ui, kinds: &[Kind]) {
        let kind = &mut self.recipe.kind;
        let kinds = kinds.iter().map(|&kind| Choice::new(kind, kind.label(), kind.description()));
        row(ui, "Kind", |ui| dropdown(ui, "Kind", "How the maze is made", kind, kinds));
        faint(ui, kind.description());
    }

    pub fn size_ui(&mut self, ui: &mut Ui) {
        self.size.ui(ui, None);
    }

    pub fn ends_ui(&mut self, ui: &mut Ui) {
        let tip = "Where the start and the goal go";
        let ends = Ends::ALL.map(|ends| Choice::new(ends, ends.label(), tip));
        row(ui, "Ends", |ui| dropdown(ui, "Ends", tip, &mut self.recipe.ends, ends));
    }

    pub fn loops_ui(&mut self, ui: &mut Ui) {
        let tip = "The share of dead ends that are opened into loops. With none, BFS and DFS find the same route.";
        row(ui, "Loops, %", |ui| number(ui, "Loops", tip, &mut self.recipe.loops, 0..=100));
    }

    pub fn seed_ui(&mut self, ui: &mut Ui) {
        let recipe = &mut self.recipe;
        row(ui, "Seed", |ui| {
            number(
                ui,
                "Seed",
                "The same seed always gives the same maze",
                &mut recipe.seed,
                0..=MOST_SEED,
            );
            if link(ui, "Another", "Another seed", "Try the next seed", Skin::of(ui).accent)
                .clicked()
            {
                recipe.seed += 1;
            }
        });
    }
}
