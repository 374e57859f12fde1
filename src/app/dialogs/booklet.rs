use std::num::NonZeroU8;

use eframe::egui::{Align, Align2, Layout, TextureOptions, Ui, UiBuilder, vec2};

use super::booklet_mazes::{MazesForm, Wanted};
use super::frame::{Dialog, Reply, confirm_or_cancel};
use super::preview::{Still, Well};
use super::print::{Task, length_ui, line_weight_ui, pages_ui, paper_ui, wording_ui};
use super::rows::dropdown_row;
use crate::app::derived::{Derived, Pace, Shared};
use crate::app::files::export_booklet;
use crate::app::look::{
    Choice, Line, Skin, button, checkbox, divider, fold, image_of_rgba, printed_field, problem,
    regular,
};
use crate::app::workspace::Workspace;
use crate::export::{self, BookletOptions, ExportError, MissingGlyphs, Puzzles};
use crate::progress::Progress;

/// The page that the preview is to show.
#[derive(Clone, PartialEq)]
struct Proof {
    puzzles: Shared<Puzzles>,
    options: BookletOptions,
    page: usize,
    pixels: [usize; 2],
}

struct Drawn {
    booklet: export::Booklet,
    missing: Option<MissingGlyphs>,
    still: Still,
}

impl Proof {
    fn draw(&self, progress: &Progress) -> Result<Drawn, ExportError> {
        let booklet = export::Booklet::new(Puzzles::clone(&self.puzzles), self.options.clone())?;
        let image = image_of_rgba(&booklet.preview(self.page, self.pixels, progress)?);
        let still = Still::new(image, TextureOptions::LINEAR);
        Ok(Drawn { missing: booklet.missing_glyphs(), booklet, still })
    }
}

pub struct Booklet {
    mazes: MazesForm,
    options: BookletOptions,
    shows_more: bool,
    /// The number of the page in the preview, from 1.
    page: usize,
    puzzles: Derived<Wanted, Result<Shared<Puzzles>, String>>,
    drawn: Derived<Proof, Result<Drawn, String>>,
}

impl Booklet {
    pub fn new(workspace: &Workspace) -> Self {
        Self {
            mazes: MazesForm::new(workspace),
            options: BookletOptions::default(),
            shows_more: false,
            page: 1,
            puzzles: Derived::default(),
            drawn: Derived::default(),
        }
    }

    fn pages_ui(&mut self, ui: &mut Ui) {
        let options = &mut self.options;
        paper_ui(ui, &mut options.paper);
        let tip = say!(booklet_form_per_page.tip);
        let counts = [1, 2, 4, 6, 9, 12].into_iter().filter_map(NonZeroU8::new);
        let counts = counts.map(|count| Choice::new(count, count, tip));
        dropdown_row(ui, say!(booklet_form_per_page), tip, &mut options.per_page, counts);
        let tip = say!(booklet_form_more.tip);
        if !fold(ui, say!(booklet_form_more), tip, &mut self.shows_more) {
            return;
        }
        pages_ui(ui, &mut options.pages, Task::Puzzle);
        line_weight_ui(ui, &mut options.print.line_weight);
        let tip = say!(booklet_form_margin.tip);
        length_ui(
            ui,
            say!(booklet_form_margin),
            tip,
            &mut options.inner_margin,
            BookletOptions::INNER_MARGINS,
        );
        wording_ui(ui, &mut options.print);
        checkbox(
            ui,
            say!(booklet_form_cover),
            say!(booklet_form_cover.tip),
            &mut options.has_title_page,
        );
        checkbox(
            ui,
            say!(booklet_form_numbers),
            say!(booklet_form_numbers.tip),
            &mut options.has_page_numbers,
        );
        let tip = say!(booklet_form_order.tip);
        checkbox(ui, say!(booklet_form_order), tip, &mut options.keeps_order);
    }

    /// Works toward the preview of what the form asks for, and says why there can be none.
    fn follow(&mut self, ui: &Ui, well: &Well, wanted: Wanted) -> Result<(), String> {
        wanted.check(&self.options).map_err(|error| error.to_string())?;
        self.puzzles.follow(ui.ctx(), wanted, Pace::Rested, |wanted, progress| {
            let puzzles = wanted.gather(progress);
            progress.check()?;
            Ok(puzzles.map(Shared::new))
        });
        let Some(puzzles) = self.puzzles.current().cloned().transpose()? else { return Ok(()) };
        let largest = ui.input(|input| input.max_texture_side);
        let room = well.picture_above(2).size() * ui.pixels_per_point();
        // Twice the pixels keep small print legible.
        let pixels = [room.x, room.y].map(|side| (2 * side as usize).clamp(16, largest));
        let proof = Proof { puzzles, options: self.options.clone(), page: self.page, pixels };
        self.drawn.follow(ui.ctx(), proof, Pace::Latest, |proof, progress| {
            let drawn = proof.draw(progress);
            progress.check()?;
            Ok(drawn.map_err(|error| error.to_string()))
        });
        self.drawn.current().and_then(|it| it.as_ref().err()).cloned().map_or(Ok(()), Err)
    }

    fn last_drawn(&self) -> Option<&Drawn> {
        self.drawn.last()?.value.as_ref().ok()
    }

    fn preview_ui(&mut self, ui: &mut Ui, well: &Well) {
        if let Some(drawn) = self.last_drawn() {
            drawn.still.paint(ui, drawn.still.fit(well.picture_above(2)));
        }
        if self.puzzles.current().is_none() {
            return well.progress(ui, self.puzzles.fraction());
        }
        let Some(count) = self.last_drawn().map(|it| it.booklet.page_count()) else { return };
        self.page = self.page.min(count);
        let foot = well.picture_above(0);
        let foot = foot.with_min_y(foot.bottom() - 26.0).expand2(vec2(0.0, 4.0));
        let caption = say!(dialog_page_of, page = self.page, count);
        let caption = Line::new(ui, caption, regular(12.0), Skin::of(ui).faint);
        caption.show(ui, Align2::CENTER_CENTER, foot.center());
        for (label, layout, page) in [
            (say!(booklet_form_turn.previous), Layout::left_to_right(Align::Center), self.page - 1),
            (say!(booklet_form_turn.next), Layout::right_to_left(Align::Center), self.page + 1),
        ] {
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(foot).layout(layout));
            let turn = |ui: &mut Ui| button(ui, label, say!(booklet_form_turn.tip)).clicked();
            if ui.add_enabled_ui((1..=count).contains(&page), turn).inner {
                self.page = page;
                ui.ctx().request_repaint();
            }
        }
    }
}

impl Dialog for Booklet {
    fn title(&self) -> String {
        say!(booklet_form).to_owned()
    }

    fn width(&self) -> f32 {
        740.0
    }

    fn is_busy(&self) -> bool {
        self.puzzles.is_busy() || self.drawn.is_busy()
    }

    fn ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply {
        let mut reply = None;
        let well = Well::beside(ui, 560.0, |ui| {
            let tip = say!(booklet_form_title.tip);
            printed_field(
                ui,
                say!(booklet_form_title),
                tip,
                say!(booklet_form_title.hint),
                &mut self.options.title,
            );
            // In a scope, so that a field below keeps the keyboard when a warning comes.
            ui.scope(|ui| {
                if let Some(drawn) = self.last_drawn() {
                    drawn.booklet.unsolvable().inspect(|unsolvable| problem(ui, unsolvable));
                    drawn.missing.as_ref().inspect(|missing| problem(ui, missing));
                }
            });
            reply = self.mazes.ui(ui);
            divider(ui);
            self.pages_ui(ui);
        });
        let wanted = self.mazes.wanted(workspace);
        let followed = wanted.and_then(|wanted| self.follow(ui, &well, wanted));
        match &followed {
            Ok(()) => self.preview_ui(ui, &well),
            Err(cause) => well.problem(ui, cause),
        }
        let drawn = followed.ok().and(self.puzzles.current()).and(self.drawn.current());
        let export = drawn.and_then(|it| it.as_ref().ok()).map(|drawn| {
            let booklet = drawn.booklet.clone();
            move |workspace: &mut Workspace| export_booklet(workspace, booklet)
        });
        let label = say!(booklet_form_export, count = self.mazes.count());
        let answer = confirm_or_cancel(ui, &label, say!(dialog_export.tip), export);
        reply.unwrap_or(answer)
    }
}
