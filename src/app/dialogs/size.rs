//! The dialogs that ask for rows and columns.

use eframe::egui::{Rect, Role, Sense, StrokeKind, Ui, vec2};

use super::frame::{Dialog, FirstFocus, Reply, confirm_or_cancel};
use super::rows::number_row;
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
        row(ui, say!(size_rows), |ui| {
            if let Some(focus) = focus {
                focus.give(ui);
            }

            number(ui, say!(size_rows), say!(size_rows.tip), &mut self.rows, sides.clone())
        });
        number_row(ui, say!(size_columns), say!(size_columns.tip), &mut self.cols, sides);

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
        say!(new_maze_title).to_owned()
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
                        say!(new_maze_making),
                        move |_| Maze::blank(size),
                        |workspace, maze| workspace.add_tab(Document::new(maze), Origin::Nowhere),
                    );
                }
            }
        });
        confirm_or_cancel(ui, say!(new_maze_create), say!(new_maze_create.tip), create)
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
        for (down, rows) in aligns.into_iter().enumerate() {
            for (across, cols) in aligns.into_iter().enumerate() {
                let rect = Rect::from_min_size(
                    grid.min + vec2(across as f32, down as f32) * 27.0,
                    vec2(24.0, 24.0),
                );
                let anchor = Anchor { rows, cols };
                let (name, on) = (anchor_name(anchor), self.anchor == anchor);
                let response =
                    ui.interact(rect, ui.scope_id().with((down, across)), Sense::click());
                let fill = if on {
                    skin.accent
                } else if response.hovered() {
                    skin.accent_soft
                } else {
                    skin.well
                };
                ui.painter().rect(rect, 5, fill, skin.outline(), StrokeKind::Inside);
                if respond(ui, response, Role::RadioButton, name, name, Some(on)).clicked() {
                    self.anchor = anchor;
                }
            }
        }
    }
}

fn anchor_name(anchor: Anchor) -> &'static str {
    use Align::{First, Last, Middle};
    match (anchor.rows, anchor.cols) {
        (First, First) => say!(resize_anchor.top_left),
        (First, Middle) => say!(resize_anchor.top),
        (First, Last) => say!(resize_anchor.top_right),
        (Middle, First) => say!(resize_anchor.left),
        (Middle, Middle) => say!(resize_anchor.centre),
        (Middle, Last) => say!(resize_anchor.right),
        (Last, First) => say!(resize_anchor.bottom_left),
        (Last, Middle) => say!(resize_anchor.bottom),
        (Last, Last) => say!(resize_anchor.bottom_right),
    }
}

impl Dialog for Resize {
    fn title(&self) -> String {
        say!(resize_title).to_owned()
    }

    fn width(&self) -> f32 {
        300.0
    }

    fn ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply {
        self.fields.ui(ui, Some(&mut self.focus));
        row(ui, say!(resize_anchor), |ui| self.anchor_ui(ui));
        faint(ui, say!(resize_hint));
        let (anchor, maze) = (self.anchor, workspace.tab.editor.maze());
        let size = self.fields.size().ok();
        let is_cut = |pos| size.is_some_and(|size| !anchor.keeps(pos, maze.size(), size));
        for end in End::BOTH.into_iter().filter(|&end| maze.ends(end).any(is_cut)) {
            let warning = match end {
                End::Start => say!(resize_cuts.start),
                End::Goal => say!(resize_cuts.goal),
            };
            problem(ui, warning);
        }
        let resize = size.map(|size| {
            move |workspace: &mut Workspace| workspace.operate(Operation::Resize { size, anchor })
        });
        confirm_or_cancel(ui, say!(resize_confirm), say!(resize_confirm.tip), resize)
    }
}
