//! The settings of a generated maze, as two dialogs ask for them.

use eframe::egui::Ui;

use super::rows::dropdown_row;
use super::size::SizeFields;
use crate::app::look::{Choice, Skin, faint, link, number, row};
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

    /// For a part of a maze, which has no size or ends of its own.
    pub fn part_ui(&mut self, ui: &mut Ui) {
        self.kind_ui(ui, &Kind::ALL);
        self.loops_ui(ui);
        self.seed_ui(ui);
    }

    pub fn kind_ui(&mut self, ui: &mut Ui, kinds: &[Kind]) {
        let kind = &mut self.recipe.kind;
        let kinds = kinds.iter().map(|&kind| Choice::new(kind, kind.label(), kind.description()));
        dropdown_row(ui, say!(generate_kind), say!(generate_kind.tip), kind, kinds);
        faint(ui, kind.description());
    }

    pub fn size_ui(&mut self, ui: &mut Ui) {
        self.size.ui(ui, None);
    }

    pub fn ends_ui(&mut self, ui: &mut Ui) {
        let tip = say!(generate_ends.tip);
        let ends = Ends::ALL.map(|ends| Choice::new(ends, ends.label(), tip));
        dropdown_row(ui, say!(generate_ends), tip, &mut self.recipe.ends, ends);
    }

    pub fn loops_ui(&mut self, ui: &mut Ui) {
        let tip = say!(generate_loops.tip);
        row(ui, say!(generate_loops), |ui| {
            number(ui, say!(generate_loops.name), tip, &mut self.recipe.loops, 0..=100)
        });
    }

    pub fn seed_ui(&mut self, ui: &mut Ui) {
        let recipe = &mut self.recipe;
        row(ui, say!(generate_seed), |ui| {
            number(
                ui,
                say!(generate_seed),
                say!(generate_seed.tip),
                &mut recipe.seed,
                0..=MOST_SEED,
            );
            if link(
                ui,
                say!(generate_next_seed),
                say!(generate_next_seed.name),
                say!(generate_next_seed.tip),
                Skin::of(ui).accent,
            )
            .clicked()
            {
                recipe.seed += 1;
            }
        });
    }
}
