//! Shows how a foreign maze is read, and lets the user settle what is in doubt.

mod attempt;
mod cards;
mod form;
mod lines;
mod tracing;

use eframe::egui::Ui;

use self::attempt::{Attempt, Preview};
use self::form::Form;
use self::lines::Lines;
use self::tracing::Tracing;
use super::frame::{Dialog, Reply, confirm_or_cancel};
use super::preview::Well;
use crate::app::derived::{Derived, Pace, Shared};
use crate::app::files::{Source, accept};
use crate::app::look::Skin;
use crate::app::workspace::Workspace;
use crate::file::{Hints, Original, Survey, Topic};
use crate::progress::Progress;

/// What the room beside the form shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Maze,
    /// The text or the picture, with the reading marked on it.
    Source,
}

/// The source, made ready to show.
enum Shown {
    Text(Lines),
    Picture(Tracing),
}

impl Shown {
    fn of(source: &Source, progress: &Progress) -> Option<Self> {
        Some(match source.original(progress).ok()? {
            Original::Text(text) => Self::Text(Lines::new(text)),
            Original::Picture(picture) => Self::Picture(Tracing::new(&picture)),
        })
    }
}

pub struct Import {
    source: Source,
    hints: Hints,
    /// From the last attempt that had one, so that a choice that fails can be taken back.
    survey: Survey,
    attempt: Derived<Hints, Shared<Attempt>>,
    shown: Derived<(), Option<Shown>>,
    /// The view that the user has chosen or worked in.
    view: Option<View>,
}

impl Import {
    pub fn new(source: Source, hints: Hints) -> Self {
        let (attempt, shown) = (Derived::default(), Derived::default());
        Self { source, hints, survey: Survey::default(), attempt, shown, view: None }
    }

    fn follow(&mut self, ui: &Ui) {
        let source = self.source.clone();
        let show = move |(): &(), progress: &Progress| Ok(Shown::of(&source, progress));
        let mut has_news = self.shown.follow(ui.ctx(), (), Pace::Latest, show);
        let (source, palette) = (self.source.clone(), Skin::of(ui).palette);
        let attempt = move |hints: &Hints, progress: &Progress| {
            Attempt::new(&source, hints, palette, progress).map(Shared::new)
        };
        if self.attempt.follow(ui.ctx(), self.hints.clone(), Pace::Latest, attempt) {
            if let Some(survey) = self.attempt.current().and_then(|attempt| attempt.survey()) {
                self.survey = survey.clone();
            }
            has_news = true;
        }
        if has_news {
            ui.ctx().request_repaint();
        }
    }
}

impl Dialog for Import {
    fn title(&self) -> String {
        say!(import_title, name = self.source.name())
    }

    fn width(&self) -> f32 {
        940.0
    }

    fn is_busy(&self) -> bool {
        self.attempt.current().is_none() || self.shown.current().is_none()
    }

    fn ui(&mut self, ui: &mut Ui, _: &Workspace) -> Reply {
        let last = self.attempt.last().map(|last| last.value.clone());
        let (last, shown) = (last.as_deref(), self.shown.current().and_then(Option::as_ref));
        let asks_for_lines = last.is_some_and(|attempt| attempt.asks(Topic::Lines));
        let usual = match shown {
            Some(Shown::Picture(_)) => View::Source,
            Some(Shown::Text(_)) if asks_for_lines => View::Source,
            Some(Shown::Text(_)) | None => View::Maze,
        };
        let before = self.view.unwrap_or(usual);
        let (hints, survey) = (&mut self.hints, &self.survey);
        let mut form = Form { hints, survey, attempt: last, shown, view: before, pointed: None };
        let well = Well::beside(ui, 520.0, |ui| form.ui(ui));
        let Form { view, pointed, .. } = form;
        let (preview, settled) = (last.and_then(|last| last.preview(pointed)), self.hints.clone());
        let hints = &mut self.hints;
        let advice = match (shown.filter(|_| view == View::Source), last) {
            (Some(Shown::Text(lines)), _) => lines.ui(ui, well.picture(), preview, hints),
            (Some(Shown::Picture(tracing)), _) => tracing.ui(ui, well.picture(), preview, hints),
            (None, Some(Attempt::Read { preview, .. })) => {
                preview.thumbnail.paint(ui, well.picture());
                ""
            }
            (None, Some(Attempt::Doubtful { answers, .. })) => {
                cards::ui(ui, well.picture(), answers, hints)
            }
            (None, Some(Attempt::Failed(_)) | None) => "",
        };
        if view != before || view == View::Source && self.hints != settled {
            self.view = Some(view);
        }
        self.follow(ui);
        let mut open = None;
        match self.attempt.current().map(|attempt| &**attempt) {
            Some(Attempt::Read { preview: Preview { reading, .. }, stamp }) => {
                let size = reading.maze.size();
                let caption = if advice.is_empty() {
                    size.to_string()
                } else {
                    say!(import_caption, size, advice)
                };
                well.caption(ui, &caption);
                let (source, stamp, hints, reading) =
                    (self.source.clone(), *stamp, self.hints.clone(), reading.clone());
                open = Some(move |workspace: &mut Workspace| {
                    accept(workspace, source, stamp, hints, reading)
                });
            }
            Some(Attempt::Doubtful { .. } | Attempt::Failed(_)) => well.caption(ui, advice),
            None => well.progress(ui, self.attempt.fraction()),
        }
        confirm_or_cancel(ui, say!(import_open), say!(import_open.tip), open)
    }
}
