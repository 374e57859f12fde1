//! What is painted cell by cell, once cells are large enough to hold anything.

use emath::{Align, Rect, Vec2, vec2};

use super::board::{Board, COSTS_FROM, MARKS_FROM};
use super::symbols::{self, EndColors, Symbol};
use crate::maze::{Area, Cell, Direction, End, Pos};
use crate::picture::tiles::visitors;
use crate::picture::{Canvas, Color, Numbers, Pane, Pen, Projection, Segment, Tint, Type};
use crate::search::{Cost, Diagonal, Measure, Moment};

const SMALLEST_TYPE: f32 = 8.0;

/// The size of the numbers in the cells.
#[derive(Clone, Copy)]
pub(super) struct Labels {
    size: f32,
    /// The width that they keep within. A longer number is set smaller, or gives way to a dot.
    room: f32,
}

impl Labels {
    /// `None` if the board has no numbers, or they would not be legible.
    pub fn fitting(board: &Board) -> Option<Self> {
        let (view, cell) = (board.view, board.place.room());
        let characters = longest_label(board).filter(|_| cell >= MARKS_FROM)? as f32;
        let has_arrows = view.layers.parents && board.single().is_some();
        let room = cell * if has_arrows { 0.62 } else { 0.78 };
        let liked = (cell * if view.is_enlarged { 0.54 } else { 0.42 }).max(10.0).min(0.62 * cell);
        let size = (room / (Type::DIGIT_WIDTH * characters)).max(SMALLEST_TYPE).min(liked).floor();
        let fit = (room / (Type::DIGIT_WIDTH * size)).floor().min(characters);
        // A few short numbers among many that are left out would only distract.
        let is_legible = size >= SMALLEST_TYPE && fit >= (characters - 1.0).max(1.0);
        is_legible
            .then_some(Self { size, room: (fit.max(1.6) * Type::DIGIT_WIDTH * size).min(room) })
    }

    /// The width of a ribbon that no number spills over.
    pub fn ribbon_width(self, cell: f32) -> f32 {
        (self.room + 0.14 * cell).max(0.6 * cell)
    }

    fn style(self, text: &str, style: fn(f32, Color) -> Type, ink: Color) -> Option<Type> {
        let share = self.room / style(self.size, ink).width(text);
        let size = (self.size * (1.03 * share).min(1.0)).floor();
        (size >= SMALLEST_TYPE - 1.0).then_some(style(size, ink))
    }
}

/// How many characters the longest number of the board has, if it has numbers.
fn longest_label(board: &Board) -> Option<usize> {
    if let Some(overlay) = board.pane.overlay() {
        let cells =
            board.place.visible().positions().take_while(|_| board.place.room() >= MARKS_FROM);
        return cells
            .filter(|&pos| board.place.is_room(pos))
            .filter_map(|pos| overlay.number(pos))
            .map(|it| it.to_string().len().min(4))
            .max();
    }
    let (_, moment) = board.single()?;
    let (solution, description, last) =
        (moment.solution(), moment.description(), board.view.maze.size().last());
    let corners = [Pos::new(0, 0), Pos::new(0, last.col), Pos::new(last.row, 0), last];
    let estimate =
        corners.into_iter().filter_map(|pos| solution.estimate(pos)).max().unwrap_or_default();
    let largest = match board.view.layers.numbers.shown_by(description) {
        Numbers::Hidden => return None,
        Numbers::VisitOrder => return Some(solution.last_tick().to_string().len()),
        Numbers::Estimate => estimate,
        Numbers::Own | Numbers::Sum => solution.largest_number().max(estimate),
    };
    let has_decimals =
        description.number == Measure::Cost && moment.run().search().diagonal != Diagonal::Never;
    // The decimal point takes half the room of a digit.
    Some((largest.value() as usize).to_string().len() + usize::from(has_decimals) * 2)
}

/// The cells in view that a ribbon lies on.
pub(super) struct Cover {
    area: Area,
    cells: Vec<bool>,
}

impl Cover {
    pub fn new(place: Projection) -> Self {
        let area = if place.room() >= MARKS_FROM { place.visible() } else { Area::default() };
        Self { area, cells: vec![false; area.cells()] }
    }

    fn index(&self, pos: Pos) -> usize {
        let corner = self.area.corner();
        (pos.row - corner.row) * self.area.cols().len() + pos.col - corner.col
    }

    pub fn add(&mut self, Segment { from, to }: Segment) {
        let is_straight = from.row == to.row || from.col == to.col;
        let is_on_line =
            |pos: &Pos| is_straight || pos.row.abs_diff(from.row) == pos.col.abs_diff(from.col);
        for pos in Area::spanning(from, to).intersect(self.area).positions().filter(is_on_line) {
            let index = self.index(pos);
            self.cells[index] = true;
        }
    }

    fn has(&self, pos: Pos) -> bool {
        self.area.contains(pos) && self.cells[self.index(pos)]
    }
}

/// The number in a cell.
struct Label {
    text: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Plain,
    /// The priority of a cell that waits.
    Waiting,
    /// The estimate of a cell that the search has not come to.
    Unseen,
    Wrong,
}

impl Board<'_> {
    /// Paints outlines, numbers, symbols and costs.
    pub(super) fn paint_cells(&self, canvas: &mut dyn Canvas, cover: &Cover) {
        let cells = || {
            self.place.visible().positions().filter_map(|pos| Some((pos, self.view.maze.get(pos)?)))
        };
        for (pos, content) in
            cells().filter(|(_, it)| !it.is_wall() || self.pane.overlay().is_some())
        {
            self.paint_waiting(canvas, pos);
            if !self.place.is_room(pos) {
                continue;
            }
            if !content.is_end() {
                self.paint_middle(canvas, pos, content, cover.has(pos));
            }
        }
        if self.place.room() >= COSTS_FROM && self.view.maze.has_costs() {
            cells()
                .filter(|&(pos, it)| it.cost() > 1 && self.place.is_room(pos))
                .for_each(|(pos, it)| self.paint_cost(canvas, pos, it));
        }
    }

    fn paint_waiting(&self, canvas: &mut dyn Canvas, pos: Pos) {
        let Some((side, moment)) = self.single().filter(|_| self.view.layers.frontier) else {
            return;
        };
        if moment.is_waiting(pos) {
            let rect = self.place.cell_rect(pos);
            let width = (self.place.cell() / 16.0).max(1.0);
            let pen = Pen::new(width, self.view.palette.hues[side].accent);
            let shortest = rect.size().min_elem();
            canvas.frame(rect.shrink(shortest / 24.0 + width / 2.0), shortest / 7.0, pen);
        }
    }

    fn label(&self, pos: Pos) -> Option<Label> {
        if let Some(overlay) = self.pane.overlay() {
            let is_wrong = overlay.tint(pos) == Some(Tint::Wrong);
            let text =
                overlay.number(pos).map(|it| it.to_string()).or(is_wrong.then(|| "–".to_owned()))?;
            return Some(Label { text, kind: if is_wrong { Kind::Wrong } else { Kind::Plain } });
        }
        let (_, moment) = self.single()?;
        let (number, kind) = number_of(moment, pos, self.view.layers.numbers)?;
        Some(Label { text: format!("{number:.1}"), kind })
    }

    /// Paints the number of `pos` in `ink`, or else in its own, and says whether it has one that fits.
    fn paint_label(
        &self,
        canvas: &mut dyn Canvas,
        pos: Pos,
        shift: Vec2,
        ink: Option<Color>,
    ) -> bool {
        let Some((labels, Label { text, kind })) =
            self.labels.and_then(|it| Some((it, self.label(pos)?)))
        else {
            return false;
        };
        let palette = self.view.palette;
        let (weight, own): (fn(f32, Color) -> Type, _) = match (kind, self.single()) {
            (Kind::Waiting, Some((side, _))) => (Type::bold, palette.hues[side].accent),
            (Kind::Unseen, _) => (Type::regular, palette.faint_ink.toward(palette.floor, 0.25)),
            (Kind::Wrong, _) => (Type::bold, palette.ink),
            (Kind::Plain | Kind::Waiting, _) => {
                (if ink.is_some() { Type::bold } else { Type::regular }, palette.ink)
            }
        };
        let Some(style) = labels.style(&text, weight, ink.unwrap_or(own)) else { return false };
        let middle = self.place.middle(pos) + shift;
        canvas.text(&text, middle, Align::Center, style);
        if kind == Kind::Wrong {
            let line = Rect::from_center_size(
                middle + vec2(0.0, 0.62 * style.size),
                vec2(labels.room, style.size / 8.0),
            );
            canvas.block(line, 0.0, ink.unwrap_or(palette.wrong));
        }
        true
    }

    fn paint_middle(&self, canvas: &mut dyn Canvas, pos: Pos, content: Cell, on_ribbon: bool) {
        let (palette, cell) = (self.view.palette, self.place.room());
        // A number makes way for the tag of a cost.
        let shift = if content.cost() > 1 && cell >= COSTS_FROM {
            vec2(0.05, 0.12) * cell
        } else {
            Vec2::ZERO
        };
        let ink = if content.is_wall() {
            Some(palette.floor)
        } else {
            on_ribbon.then_some(palette.ink_on_accent)
        };
        if self.paint_label(canvas, pos, shift, ink) || on_ribbon {
            return;
        }
        let symbol = match (&self.moments[..], self.pane.overlay()) {
            (&[(_, left), (_, right)], _) => visitors([left, right], pos).map(Symbol::from),
            (&[(_, moment)], _) => {
                let has_dot =
                    self.view.layers.visited && !self.view.layers.parents && moment.is_visited(pos);
                has_dot.then_some(Symbol::Dot)
            }
            (_, overlay) => overlay.and_then(|overlay| Symbol::of_tint(overlay.tint(pos)?)),
        };
        if let Some(symbol) = symbol {
            symbols::paint(canvas, symbol, self.place.middle(pos), cell, palette);
        }
    }

    /// Paints the number of a start or a goal on a plate of its colour, and says whether it has one.
    pub(super) fn paint_end_number(
        &self,
        canvas: &mut dyn Canvas,
        pos: Pos,
        end: End,
        colors: EndColors,
    ) -> bool {
        let fits = |labels: Labels| {
            let label = self.label(pos).filter(|label| label.kind != Kind::Unseen)?;
            labels.style(&label.text, Type::bold, colors.letter)
        };
        if !self.place.is_room(pos) || self.labels.and_then(fits).is_none() {
            return false;
        }
        let cell = self.place.room();
        let radius = cell * if end == End::Start { 0.34 } else { 0.14 };
        canvas.block(self.place.cell_rect(pos).shrink(0.04 * cell), radius, colors.fill);
        self.paint_label(canvas, pos, vec2(0.02, 0.05) * cell, Some(colors.letter))
    }

    pub(super) fn paint_parents(&self, canvas: &mut dyn Canvas, cover: &Cover) {
        let Some((_, moment)) = self.single().filter(|_| self.view.layers.parents) else { return };
        for pos in self.place.visible().positions().filter(|&pos| self.place.is_room(pos)) {
            self.paint_parent(canvas, moment, pos, cover);
        }
    }

    fn paint_parent(&self, canvas: &mut dyn Canvas, moment: Moment, pos: Pos, cover: &Cover) {
        let Some(parent) = moment.parent(pos).filter(|_| moment.is_visited(pos)) else { return };
        let Some(way) = Direction::between(pos, parent) else { return };
        let (palette, cell) = (self.view.palette, self.place.room());
        let ink =
            if cover.has(pos) && cover.has(parent) { palette.ink_on_accent } else { palette.ink };
        let (shares, head) =
            if self.labels.is_some() { ([0.33, 0.69], 0.17) } else { ([0.0, 0.72], 0.27) };
        let [from, to] =
            shares.map(|share| self.place.middle(pos) + symbols::step(way) * cell * share);
        symbols::arrow(canvas, from, to, head * cell, ink);
    }

    fn paint_cost(&self, canvas: &mut dyn Canvas, pos: Pos, content: Cell) {
        let (palette, cell, rect) =
            (self.view.palette, self.place.room(), self.place.cell_rect(pos));
        let digit = content.symbol().to_string();
        if *self.pane == Pane::Maze {
            let style = Type::bold((0.5 * cell).floor(), palette.terrain_ink);
            return canvas.text(&digit, rect.center(), Align::Center, style);
        }
        // A tag of its own keeps the cost readable on any layer.
        let height = (0.4 * cell).max(10.0).round();
        let tag = Rect::from_min_size(rect.min, vec2((0.8 * height).round(), height));
        canvas.block(tag, 0.2 * height, palette.terrain_ink);
        canvas.text(
            &digit,
            tag.center(),
            Align::Center,
            Type::bold((0.9 * height).floor(), palette.ink_on_accent),
        );
    }
}

/// The number that `pos` shows. A waiting cell shows its priority, so that one can see why it is next.
fn number_of(moment: Moment, pos: Pos, choice: Numbers) -> Option<(Cost, Kind)> {
    let kind = match (moment.is_visited(pos), moment.number(pos)) {
        (true, _) => Kind::Plain,
        (false, Some(_)) => Kind::Waiting,
        (false, None) => Kind::Unseen,
    };
    let estimate = || moment.solution().estimate(pos);
    let number = match choice.shown_by(moment.description()) {
        Numbers::Hidden => None,
        Numbers::Own if kind == Kind::Waiting => moment.priority(pos),
        Numbers::Own => moment.number(pos),
        Numbers::VisitOrder => moment.visited_tick(pos).map(Cost::whole),
        Numbers::Estimate => estimate(),
        Numbers::Sum => moment.number(pos).zip(estimate()).map(|(cost, estimate)| cost + estimate),
    };
    number.map(|number| (number, kind))
}
