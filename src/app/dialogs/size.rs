//! The dialogs that ask for rows and columns.

use eframe::egui::{Rect, Role, Sense, StrokeKind, Ui, vec2};

use super::frame::{Dialog, FirstFocus, Reply, confirm_or_cancel};
use crate::app::files::Origin;
use crate::app::look::{Skin, faint, number, problem, respond, row};
use crate::app::workspace::Workspace;
use crate::edit::{Align, Anchor, Document, Operation};
use crate::maze::{End, Maze, Size, SizeError};

pub struct SizeFields {
    rows: usize,
    cols: usize,
}

impl From<Size> for SizeFields {
    fn from(size: Size) -> Self {
        Self { rows: size.rows(), cols: size.cols() }
    }
}

impl SizeFields {
    pub fn size(&self) -> Result<Size, SizeError> {
        Size::new(self.rows, self.cols)
    }

    pub fn ui(&mut self, ui: &mut Ui, focus: Option<&mut FirstFocus>) {
        let sides = 1..=Size::MAX_SIDE;
        row(ui, "Rows", |ui| {
            if let Some(focus) = focus {
                focus.give(ui);
            }

            number(ui, "Rows", "The height in cells, walls included", &mut self.rows, sides.clone())
        });
        row(ui, "Columns", |ui| {
            number(ui, "Columns", "The width in cells, walls included", &mut self.cols, sides)
        });

        if let Err(error) = self.size() {
            problem(ui, error);
        }
    }
}

pub struct NewMaze {
    fields: SizeFields,
    focus: FirstFocus,
}

impl Default for NewMaze {
    fn default() -> Self {
        Self { fields: Size::USUAL.into(), focus: FirstFocus::default() }
    }
}

impl Dialog for NewMaze {
    fn title(&self) -> String {
        "New maze".to_owned()
    }

    fn width(&self) -> f32 {
        300.0
    }

    fn ui(&mut self, ui: &mut Ui, _: &Workspace) -> Reply {
        self.fields.ui(ui, Some(&mut self.focus));
        let create = self.fields.size().ok().map(|size| {
            move |workspace: &mut Workspace| {
                if workspace.has_room_for_another(size) {
                    workspace.work(
                        "Making the maze",
                        move |_| Maze::blank(size),
                        |workspace, maze| workspace.add_tab(Document::new(maze), Origin::Nowhere),
                    );
                }
            }
        });
        confirm_or_cancel(ui, "Create", "Start a blank maze with a start and a goal", create)
    }
}

pub struct Resize {
    fields: SizeFields,
    anchor: Anchor,
    focus: FirstFocus,
}

impl Resize {
    pub fn new(size: Size) -> Self {
        Self { fields: size.into(), anchor: Anchor::default(), focus: FirstFocus::default() }
    }

    fn anchor_ui(&mut self, ui: &mut Ui) {
        let (skin, aligns) = (Skin::of(ui), [Align::First, Align::Middle, Align::Last]);
        let (grid, _) = ui.allocate_exact_size(vec2(78.0, 78.0), Sense::hover());
        for (down, (rows, row_name)) in
            aligns.into_iter().zip(["top", "middle", "bottom"]).enumerate()
        {
            for (across, (cols, col_name)) in
                aligns.into_iter().zip(["left", "centre", "right"]).enumerate()
            {
                let rect = Rect::from_min_size(
                    grid.min + vec2(across as f32, down as f32) * 27.0,
                    vec2(24.0, 24.0),
                );
                let (anchor, name) =
                    (Anchor { rows, cols }, format!("Keep the maze at the {row_name} {col_name}"));
                let (on, response) = (
                    self.anchor == anchor,
                    ui.interact(rect, ui.scope_id().with(&name), Sense::click()),
                );
                let fill = if on {
                    skin.accent
                } else if response.hovered() {
                    skin.accent_soft
                } else {
                    skin.well
                };
                ui.painter().rect(rect, 5, fill, skin.outline(), StrokeKind::Inside);
                if respond(ui, response, Role::RadioButton, &name, &name, Some(on)).clicked() {
                    self.anchor = anchor;
                }
            }
        }
    }
}

impl Dialog for Resize {
    fn title(&self) -> String {
        "Resize the maze".to_owned()
    }

    fn width(&self) -> f32 {
        300.0
    }

    fn ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply {
        self.fields.ui(ui, Some(&mut self.focus));
        row(ui, "Where the maze stays", |ui| self.anchor_ui(ui));
        faint(ui, "New cells are floor. Cells that no longer fit are cut.");
        let (anchor, maze) = (self.anchor, workspace.tab.editor.maze());
        let size = self.fields.size().ok();
        let is_cut = |pos| size.is_some_and(|size| !anchor.keeps(pos, maze.size(), size));
        for end in End::BOTH.into_iter().filter(|&end| maze.ends(end).any(is_cut)) {
            problem(ui, format!("A {end} would be cut off."));
        }
        let resize = size.map(|size| {
            move |workspace: &mut Workspace| workspace.operate(Operation::Resize { size, anchor })
        });
        confirm_or_cancel(ui, "Resize", "Change the size, as one undo step", resize)
    }
}
