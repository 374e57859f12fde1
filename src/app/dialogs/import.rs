//! Shows how a foreign maze is read, and lets the user settle what is in doubt.

use eframe::egui::{Align2, FontId, Rect, RichText, Role as Widget, Sense, StrokeKind, Ui, vec2};

use super::frame::{Dialog, Reply, confirm_or_cancel};
use super::preview::{Thumbnail, Well, palette};
use crate::app::derived::{Derived, Pace};
use crate::app::files::{Source, Stamp, accept};
use crate::app::look::{
    Choice, Line, Skin, button, checkbox, divider, dropdown, faint, grouped, heading, number,
    paragraph, regular, respond, row, sentence_case, stretched,
};
use crate::app::workspace::Workspace;
use crate::file::{Base, Candidate, Hints, ReadError, Reading, Role, Survey, Topic};
use crate::picture::Palette;
use crate::progress::{Cancelled, Progress};

const MOST_CANDIDATES: usize = 6;
const MOST_SYMBOLS: usize = 64;

enum Attempt {
    Read { reading: Reading, stamp: Option<Stamp>, thumbnail: Thumbnail },
    Doubtful { question: String, topic: Topic, survey: Survey, answers: Vec<Answer> },
    Failed(String),
}

struct Answer {
    candidate: Candidate,
    /// None if it leads to a further question.
    thumbnail: Option<Thumbnail>,
}

impl Attempt {
    fn new(
        source: &Source,
        hints: &Hints,
        palette: &Palette,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let stamp = source.stamp();
        let attempt = match source.read(hints, progress) {
            Ok(reading) => Self::Read {
                thumbnail: Thumbnail::new(&reading.maze, 440, palette),
                reading,
                stamp,
            },
            Err(ReadError::Doubt(doubt)) => {
                let answers = doubt.candidates.into_iter().take(MOST_CANDIDATES).map(|candidate| {
                    let reading = source.read(&candidate.hints, progress).ok();
                    Answer {
                        thumbnail: reading
                            .map(|reading| Thumbnail::new(&reading.maze, 220, palette)),
                        candidate,
                    }
                });
                Self::Doubtful {
                    question: doubt.question,
                    topic: doubt.topic,
                    survey: doubt.survey,
                    answers: answers.collect(),
                }
            }
            Err(error) => Self::Failed(error.to_string()),
        };
        progress.check().map(|()| attempt)
    }
}

pub struct Import {
    source: Source,
    hints: Hints,
    /// From the last attempt that had one, so that a choice that fails can be taken back.
    survey: Survey,
    attempt: Derived<Hints, Attempt>,
}

impl Import {
    pub fn new(source: Source, hints: Hints) -> Self {
        Self { source, hints, survey: Survey::default(), attempt: Derived::default() }
    }

    fn form_ui(&mut self, ui: &mut Ui) {
        let (hints, survey) = (&mut self.hints, &self.survey);
        match self.attempt.last().map(|last| &last.value) {
            Some(Attempt::Read { reading, .. }) => {
                paragraph(ui, sentence_case(&reading.description))
            }
            Some(Attempt::Doubtful { question, .. }) => paragraph(ui, sentence_case(question)),
            _ => {}
        }
        divider(ui);
        // What is being asked has no value to show yet.
        let asks = |wanted| matches!(self.attempt.last().map(|last| &last.value), Some(&Attempt::Doubtful { topic, .. }) if topic == wanted);
        if survey.cases > 1
            && !hints.join
            && !(asks(Topic::Case) && survey.cases <= MOST_CANDIDATES)
        {
            let mut case = hints.case.unwrap_or(0) + 1;
            let label = format!("Case, of {}", grouped(survey.cases));
            if row(ui, &label, |ui| {
                number(ui, "Case", "Which of the file's mazes to open", &mut case, 1..=survey.cases)
            })
            .changed()
            {
                hints.case = Some(case - 1);
            }
        }
        if (survey.base.is_some() || hints.base.is_some()) && !asks(Topic::Base) {
            let mut base = hints.base.or(survey.base);
            let bases = Base::ALL.map(|base| {
                Choice::new(
                    Some(base),
                    base as u8,
                    format!("The top left cell is {0}, {0}", base as u8),
                )
            });
            row(ui, "Coordinates count from", |ui| {
                dropdown(
                    ui,
                    "Coordinate base",
                    "The number of the first row and column",
                    &mut base,
                    bases,
                )
            });
            if base != hints.base.or(survey.base) {
                hints.base = base;
            }
        }
        if survey.is_picture {
            checkbox(ui, "Walls are the light parts", "Swap walls and floor", &mut hints.invert);
            checkbox(
                ui,
                "Every pixel is a cell",
                "Look for no scale and no margin",
                &mut hints.pixels,
            );
        }
        checkbox(
            ui,
            "Guess no start or goal",
            "Take only the ends that symbols mark, and pass over any coordinates",
            &mut hints.no_ends,
        );
        if !survey.symbols.is_empty() {
            heading(ui, "Symbols");
        }
        for symbol in survey.symbols.iter().take(MOST_SYMBOLS) {
            let before = hints.roles.get(&symbol.text).copied().or(symbol.role);
            let (mut role, name) = (before, format!("Role of {}", symbol.name()));
            let roles = Role::ALL.map(|role| {
                Choice::new(Some(role), role.label(), format!("Read {} this way", symbol.name()))
            });
            let label = RichText::new(format!("{} × {}", symbol.name(), grouped(symbol.count)))
                .font(FontId::monospace(14.0));
            row(ui, label, |ui| {
                dropdown(ui, &name, "What this symbol stands for", &mut role, roles)
            });
            hints
                .roles
                .extend(role.filter(|_| role != before).map(|role| (symbol.text.clone(), role)));
        }
        if *hints != Hints::default()
            && stretched(ui, |ui| button(ui, "Start again", "Take back every choice made here"))
                .clicked()
        {
            *hints = Hints::default();
        }
        faint(ui, "Saving never writes over an imported file.");
    }
}

impl Dialog for Import {
    fn title(&self) -> String {
        format!("How to read {}", self.source.name())
    }

    fn width(&self) -> f32 {
        800.0
    }

    fn is_busy(&self) -> bool {
        self.attempt.current().is_none()
    }

    fn ui(&mut self, ui: &mut Ui, _: &Workspace) -> Reply {
        let well = Well::beside(ui, 460.0, |ui| self.form_ui(ui));
        let (source, palette) = (self.source.clone(), palette(ui.ctx()));
        let attempt = move |hints: &Hints, progress: &Progress| {
            Attempt::new(&source, hints, palette, progress)
        };
        if self.attempt.follow(ui.ctx(), self.hints.clone(), Pace::Latest, attempt) {
            if let Some(
                Attempt::Read { reading: Reading { survey, .. }, .. }
                | Attempt::Doubtful { survey, .. },
            ) = self.attempt.current()
            {
                self.survey = survey.clone();
            }
            ui.ctx().request_repaint();
        }
        let mut open = None;
        match self.attempt.current() {
            Some(Attempt::Read { reading, stamp, thumbnail }) => {
                thumbnail.paint(ui, well.picture());
                well.caption(ui, reading.maze.size().to_string());
                let (source, stamp, hints, reading) =
                    (self.source.clone(), *stamp, self.hints.clone(), reading.clone());
                open = Some(move |workspace: &mut Workspace| {
                    accept(workspace, source, stamp, hints, reading)
                });
            }
            Some(Attempt::Doubtful { answers, .. }) => {
                well.caption(
                    ui,
                    if answers.is_empty() {
                        "Settle this on the left."
                    } else {
                        "Pick the reading that is meant."
                    },
                );
                if let Some(answer) = pick(ui, well.picture(), answers) {
                    self.hints = answer.candidate.hints.clone();
                    ui.ctx().request_repaint();
                }
            }
            Some(Attempt::Failed(cause)) => well.problem(ui, cause),
            None => well.progress(ui, self.attempt.fraction()),
        }
        confirm_or_cancel(ui, "Open", "Open the maze as it shows here", open)
    }
}

fn pick<'a>(ui: &mut Ui, room: Rect, answers: &'a [Answer]) -> Option<&'a Answer> {
    let (skin, across) = (Skin::of(ui), if answers.len() > 1 { 2 } else { 1 });
    let pitch = room.size() / vec2(across as f32, answers.len().div_ceil(across) as f32);
    let mut picked = None;
    for (number, answer) in answers.iter().enumerate() {
        let corner = room.min + pitch * vec2((number % across) as f32, (number / across) as f32);
        let (rect, label) = (
            Rect::from_min_size(corner, pitch).shrink(4.0),
            sentence_case(&answer.candidate.label),
        );
        let response = ui.interact(rect, ui.scope_id().with(("reading", number)), Sense::click());
        ui.painter().rect(
            rect,
            8,
            if response.hovered() { skin.accent_soft } else { skin.card },
            skin.outline(),
            StrokeKind::Inside,
        );
        let picture = rect.shrink(10.0).with_max_y(rect.bottom() - 32.0);
        match &answer.thumbnail {
            Some(thumbnail) => thumbnail.paint(ui, picture),
            None => {
                _ = Line::new(ui, "One more question follows", regular(12.0), skin.faint).paint(
                    ui,
                    Align2::CENTER_CENTER,
                    picture.center(),
                )
            }
        }
        Line::within(ui, &label, regular(13.0), skin.ink, rect.width() - 12.0).paint(
            ui,
            Align2::CENTER_BOTTOM,
            rect.center_bottom() - vec2(0.0, 8.0),
        );
        picked = picked.or(respond(ui, response, Widget::Button, &label, &label, None)
            .clicked()
            .then_some(answer));
    }
    picked
}
