//! The part of the Generate dialog that asks what the maze is to fill.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use eframe::egui::Ui;

use super::PathPicker;
use super::frame::Reply;
use super::rows::dropdown_row;
use crate::app::derived::{Derived, Pace};
use crate::app::files::file_name;
use crate::app::look::{Choice, Skin, faint, link, row, text_field};
use crate::app::platform;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::puzzle::{Outline, StencilError, read_outline, word_mask};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Source {
    #[default]
    Rectangle,
    Word,
    Picture,
    Floor,
    Route,
}

impl Source {
    const ALL: [Self; 5] = [Self::Rectangle, Self::Word, Self::Picture, Self::Floor, Self::Route];

    fn label(self) -> &'static str {
        match self {
            Self::Rectangle => say!(generate_in_rectangle),
            Self::Word => say!(generate_in_word),
            Self::Picture => say!(generate_in_picture),
            Self::Floor => say!(generate_in_floor),
            Self::Route => say!(generate_around_route),
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Rectangle => say!(generate_in_rectangle.tip),
            Self::Word => say!(generate_in_word.tip),
            Self::Picture => say!(generate_in_picture.tip),
            Self::Floor => say!(generate_in_floor.tip),
            Self::Route => {
                say!(generate_around_route.tip)
            }
        }
    }
}

/// What takes time to turn into an outline.
#[derive(Clone, PartialEq)]
enum Stencil {
    Word(String),
    File(PathBuf),
}

impl Stencil {
    fn read(&self, progress: &Progress) -> Result<Outline, StencilError> {
        match self {
            Self::Word(word) => Ok(Outline::Figure(word_mask(word)?.into())),
            Self::File(path) => read_outline(&platform::load(path)?, progress),
        }
    }
}

#[derive(Default)]
pub struct OutlineForm {
    pub source: Source,
    word: String,
    /// The file dialog sets this while Generate waits beneath it.
    path: Rc<RefCell<Option<PathBuf>>>,
    read: Derived<Stencil, Result<Outline, StencilError>>,
}

impl OutlineForm {
    pub fn is_busy(&self) -> bool {
        self.read.is_busy()
    }

    /// What the maze is to fill, once that is known. `open` is the maze in the window.
    pub fn outline(&self, open: &Maze) -> Option<Result<Outline, &StencilError>> {
        match self.source {
            Source::Rectangle => Some(Ok(Outline::Rectangle)),
            Source::Floor => Some(Ok(Outline::Floor(open.clone()))),
            Source::Route => Some(Ok(Outline::Route(open.clone()))),
            Source::Word | Source::Picture => Some(self.read.current()?.as_ref().cloned()),
        }
    }

    /// Returns the reply that asks for a file, if the user wants that.
    pub fn ui(&mut self, ui: &mut Ui) -> Option<Reply> {
        let sources = Source::ALL.map(|it| Choice::new(it, it.label(), it.description()));
        dropdown_row(ui, say!(generate_shape), say!(generate_shape.tip), &mut self.source, sources);
        let mut reply = None;
        let stencil = match self.source {
            Source::Rectangle => None,
            Source::Floor | Source::Route => {
                faint(ui, self.source.description());
                None
            }
            Source::Word => {
                text_field(
                    ui,
                    say!(generate_in_word.field),
                    self.source.description(),
                    say!(generate_in_word.hint),
                    &mut self.word,
                );
                (!self.word.trim().is_empty()).then(|| Stencil::Word(self.word.clone()))
            }
            Source::Picture => {
                reply = self.picture_ui(ui);
                self.path.borrow().clone().map(Stencil::File)
            }
        };
        match stencil {
            Some(stencil) => {
                self.read
                    .follow(ui.ctx(), stencil, Pace::Latest, |it, progress| Ok(it.read(progress)));
            }
            None => self.read.clear(),
        }
        reply
    }

    fn picture_ui(&self, ui: &mut Ui) -> Option<Reply> {
        let (tip, accent) = (self.source.description(), Skin::of(ui).accent);
        let clicked = row(ui, say!(generate_in_picture.file), |ui| {
            link(
                ui,
                say!(generate_in_picture.choose),
                say!(generate_in_picture.picker),
                tip,
                accent,
            )
            .clicked()
        });
        faint(ui, self.path.borrow().as_deref().map_or(tip.to_owned(), file_name));
        let chosen = self.path.clone();
        clicked.then(|| {
            Reply::meanwhile(move |workspace| {
                PathPicker::open_as(workspace, say!(generate_in_picture.picker), move |_, path| {
                    chosen.replace(Some(path));
                });
            })
        })
    }
}
