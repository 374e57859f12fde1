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

    /// A maze that `is_whole` has a size and ends of its own; a filled selection has neither.
    pub fn ui(&mut self, ui: &mut Ui, is_whole: bool) {
        let recipe = &mut self.recipe;
        let kinds = Kind::ALL.map(|kind| Choice::new(kind, kind.label(), kind.description()));
        row(ui, "Kind", |ui| dropdown(ui, "Kind", "How the maze is made", &mut recipe.kind, kinds));
        faint(ui, recipe.kind.description());
        if is_whole {
            self.size.ui(ui, None);
            let ends = Ends::ALL
                .map(|ends| Choice::new(ends, ends.label(), "Where the start and the goal go"));
            row(ui, "Ends", |ui| {
                dropdown(ui, "Ends", "Where the start and the goal go", &mut recipe.ends, ends)
            });
        }
        let tip = "The share of dead ends that are opened into loops. With none, BFS and DFS find the same route.";
        row(ui, "Loops, %", |ui| number(ui, "Loops", tip, &mut recipe.loops, 0..=100));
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
