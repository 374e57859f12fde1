use super::gesture::{Gesture, StrokeEnd};
use super::thin::{self, Target};
use super::{
    Change, Document, Edit, Loss, Point, Press, Revision, Selection, Spot, Toolbox, brush,
};
use crate::maze::{Area, Maze};

/// A document, its selection and the gesture under way.
pub struct Editor {
    /// The chosen tool and its options.
    pub toolbox: Toolbox,
    document: Document,
    selection: Option<Selection>,
    gesture: Option<Gesture>,
    /// Whether the pointer has moved since the gesture last followed it.
    moved: bool,
    last_stroke_end: Option<StrokeEnd>,
    losses: Vec<Loss>,
}

impl Editor {
    /// Starts editing `document`.
    pub fn new(document: Document, toolbox: Toolbox) -> Self {
        Self {
            toolbox,
            document,
            selection: None,
            gesture: None,
            moved: false,
            last_stroke_end: None,
            losses: Vec::new(),
        }
    }

    /// The document, without the gesture under way.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The maze to show: the document's, with the gesture under way.
    pub fn maze(&self) -> &Maze {
        self.gesture.as_ref().map_or(self.document.maze(), |gesture| &gesture.edit.maze)
    }

    /// The selection to show.
    pub fn selection(&self) -> Option<&Selection> {
        self.gesture.as_ref().map_or(&self.selection, |gesture| &gesture.edit.selection).as_ref()
    }

    /// Whether a gesture is under way.
    pub fn is_mid_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// The cells that a press at `point` would touch first, mirrored ones included.
    pub fn footprints(&self, point: Point) -> Vec<Area> {
        let grid = self.maze().size();
        let Toolbox { tool, size, mirror, .. } = self.toolbox.in_effect(grid);
        let area = brush::footprint(point, if tool.has_size() { size } else { 1 }, grid);
        let mirror = if tool.paints() { mirror } else { Default::default() };
        mirror.images(area, grid).filter(|area| area.cells() > 0).collect()
    }

    /// The cell that the pointer means, to pass to [`Self::press`], [`Self::drag`] or
    /// [`Self::footprints`]. With thin walls that is the nearest edge, post or room, as the tool
    /// needs. `press` does not matter once a gesture is under way.
    pub fn aim(&self, spot: Spot, press: Press) -> Point {
        let (Toolbox { tool, thin_walls, .. }, maze) = (self.toolbox, self.document.maze());
        let target = match &self.gesture {
            Some(gesture) => gesture.target,
            None if !thin_walls => Target::Cell,
            None if press.is_plain()
                && tool.carries_ends()
                && thin::holds_end(maze, spot.cell()) =>
            {
                Target::Cell
            }
            None => Target::of(tool, press),
        };
        target.nearest(spot, maze)
    }

    /// Begins a gesture with the chosen tool.
    pub fn press(&mut self, at: Point, press: Press) {
        self.release();
        let (maze, selection) = (self.document.maze(), self.selection.as_ref());
        self.gesture =
            Some(Gesture::begin(maze, selection, self.toolbox, at, press, self.last_stroke_end));
    }

    /// Moves the gesture's pointer. Call [`Self::settle`] after the last move of a frame.
    pub fn drag(&mut self, to: Point) {
        if let Some(gesture) = self.gesture.as_mut().filter(|gesture| gesture.at != to) {
            gesture.drag(to);
            self.moved = true;
        }
    }

    /// Brings the preview of a line, box, fill or selection up to date with the pointer.
    pub fn settle(&mut self) {
        if let Some(gesture) = &mut self.gesture
            && std::mem::take(&mut self.moved)
        {
            gesture.follow();
        }
    }

    /// Ends the gesture, as one undo step.
    pub fn release(&mut self) {
        self.settle();
        if let Some(gesture) = self.gesture.take() {
            let stroke_end = gesture.stroke_end();
            self.commit(gesture.edit);
            self.last_stroke_end = stroke_end;
        }
    }

    /// Drops the gesture as if it had never begun.
    pub fn cancel(&mut self) {
        self.gesture = None;
    }

    /// Makes an edit, as one undo step.
    pub fn commit(&mut self, edit: Edit) {
        self.start_afresh();
        self.losses.clear();
        if edit.change != Change::Replaced {
            self.losses.extend(Loss::of_ends(self.document.maze(), &edit.maze));
        }
        let forgotten = self.document.forgotten_steps();
        self.document.apply_as(edit.change, edit.name, edit.maze);
        if self.document.forgotten_steps() > forgotten {
            self.losses.push(Loss::Steps(self.document.forgotten_steps()));
        }
        self.selection = edit.selection;
    }

    /// What the last edit or undo has to report, once.
    pub fn take_losses(&mut self) -> Vec<Loss> {
        std::mem::take(&mut self.losses)
    }

    /// Selects the whole maze.
    pub fn select_all(&mut self) {
        self.release();
        self.selection = Some(Selection::new(self.maze().size().area()));
    }

    /// Selects nothing.
    pub fn deselect(&mut self) {
        self.release();
        self.selection = None;
    }

    /// Takes back the last step; a gesture under way counts as one.
    pub fn undo(&mut self) {
        self.release();
        self.start_afresh();
        self.document.undo();
        self.losses.clear();
        // The maze now looks as if this were where it began.
        if self.document.undo_name().is_none() && self.document.forgotten_steps() > 0 {
            self.losses.push(Loss::Steps(self.document.forgotten_steps()));
        }
    }

    /// Makes the last undone step again.
    pub fn redo(&mut self) {
        self.start_afresh();
        self.document.redo();
    }

    /// Notes that the maze was saved as it stood at `revision`.
    pub fn mark_saved(&mut self, revision: Revision) {
        self.document.mark_saved(revision);
    }

    fn start_afresh(&mut self) {
        (self.gesture, self.selection, self.last_stroke_end) = (None, None, None);
    }
}
