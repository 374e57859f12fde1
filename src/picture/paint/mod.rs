//! Turns a view into shapes, one part to a file.

mod board;
mod cells;
pub(super) mod code;
mod list;
mod rulers;
pub mod symbols;
mod words;

use emath::Rect;

use super::stage::{Frame, Stage};
use super::{Canvas, Heading, Narrator, Pane, Pen, Projection, View};
use board::Board;

impl Stage {
    /// Paints `view`, which it was laid out for. `places` says how each pane shows the maze.
    pub fn paint(&self, canvas: &mut dyn Canvas, view: &View, places: &[Projection]) {
        if let Some(frame) = self.frames.first().filter(|_| !view.title.is_empty()) {
            let margin = if self.is_live { 2.0 } else { frame.heading.left() - self.room.left() };
            words::title(
                canvas,
                view,
                self.title.shrink2(emath::vec2(margin, 0.0)),
                frame.scale.unit,
            );
        }
        for (number, (frame, &place)) in self.frames.iter().zip(places).enumerate() {
            if frame.card.is_positive() {
                canvas.clip(frame.card);
                self.paint_pane(canvas, view, number, frame, place.with_walls(view.walls));
            }
        }
        canvas.clip(Rect::EVERYTHING);
    }

    fn paint_pane(
        &self,
        canvas: &mut dyn Canvas,
        view: &View,
        number: usize,
        frame: &Frame,
        place: Projection,
    ) {
        let (pane, palette, unit) = (&view.panes[number], view.palette, frame.scale.unit);
        if self.is_live {
            canvas.block(frame.card, 10.0, palette.paper);
            canvas.frame(frame.card.shrink(0.5), 9.5, Pen::new(1.0, palette.border));
        }
        let board = Board::new(view, number, place, unit);
        let (heading, picked) = match pane {
            Pane::Maze => (None, None),
            Pane::Search(lane) => {
                (Some(Heading::of_search(lane, view, board.has_numbers())), Some(lane.side))
            }
            Pane::Difference(lanes) => (Some(Heading::of_difference(lanes, view)), None),
            Pane::Overlay(heading, _) => (Some(heading.clone()), None),
        };
        if let Some(heading) = heading {
            let picked = picked.filter(|_| self.is_live && view.offers_searches);
            words::heading(canvas, &heading, frame, picked, palette);
        }
        if frame.viewport.size().min_elem() >= if self.is_live { 8.0 } else { 0.0 } {
            rulers::paint(canvas, view, place, frame.scale.rulers);
            board.paint(canvas);
            canvas.clip(frame.card);
        }
        if let Some(rect) = frame.legend {
            words::legend(canvas, pane, rect, unit, palette);
        }
        for (lane, &rect) in pane.lanes().iter().zip(&frame.codes) {
            code::paint(canvas, view, lane, rect, frame.scale.code);
        }
        for (place, lane) in pane.lanes().iter().enumerate() {
            let Some(moment) = lane.at(view.time) else { continue };
            let narrator = Narrator { moment, coordinates: view.coordinates };
            let mut inspection = view.inspected.map(|pos| narrator.inspection(pos));
            if let Some(&rect) = frame.lists.get(place) {
                list::paint(canvas, view, pane, lane, rect, unit, &mut inspection);
            }
            if let Some(&rect) = frame.captions.get(place) {
                let text = view
                    .sentence
                    .clone()
                    .or(inspection)
                    .unwrap_or_else(|| narrator.caption(view.stride));
                words::caption(canvas, &text, rect, unit, palette);
            }
        }
    }
}
