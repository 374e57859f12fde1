//! Text, rules and a maze, set one below the other on as many pages as they take.
//!
//! Lengths are in half points, so that the painter finds room for long numbers in small cells.

use emath::{Align, Pos2, Rect, Vec2, pos2, vec2};

use crate::export::Paper;
use crate::export::drawing::Drawing;
use crate::export::slides::whole_maze;
use crate::maze::Pos;
use crate::picture::{Canvas, Color, Hue, Palette, Pen, Shape, Stage, Type, View};

const POINTS: f32 = 0.5;
/// The pixels in a unit: 288 to the inch.
const PIXELS: f32 = 2.0;
const MARGIN: f32 = 92.0;
/// From one line of text to the next, as a share of its size.
pub const LEADING: f32 = 1.4;

/// How much larger than in the window the rulers and the heading of a maze are.
const MAZE_UNIT: f32 = 1.5;
const LARGEST_CELL: f32 = 64.0;
const SMALLEST_CELL: f32 = 31.0;
/// A maze gets no higher than this while its cells can shrink, to leave room for the table.
const LIKED_MAZE_HEIGHT: f32 = 480.0;

pub const BLACK: Color = Color::hex(0);
pub const GREY: Color = Color::hex(0x505050);
const WHITE: Color = Color::hex(0xffffff);
const VISITED: Color = Color::hex(0xebebeb);

/// Greys that a photocopy keeps apart.
pub const GREYS: Palette = Palette {
    paper: WHITE,
    backdrop: WHITE,
    border: BLACK,
    well: VISITED,
    right: BLACK,
    wrong: BLACK,
    floor: WHITE,
    wall: Color::hex(0x8c8c8c),
    ink: BLACK,
    faint_ink: Color::hex(0x303030),
    ink_on_accent: WHITE,
    start: BLACK,
    goal: BLACK,
    terrain: WHITE,
    terrain_ink: BLACK,
    shared: VISITED,
    hues: [Hue { accent: Color::hex(0x303030), near: VISITED, far: VISITED }; 2],
};

enum Mark {
    Text(String, Pos2, Align, Type),
    Line([Pos2; 2], Pen),
    Maze(Box<(View, Stage)>),
}

/// Pages being filled from the top.
pub struct Flow {
    size: Vec2,
    pages: Vec<Vec<Mark>>,
    /// Where the next thing goes on the last page.
    pub top: f32,
}

impl Flow {
    pub fn new(paper: Paper) -> Self {
        Self { size: paper.points() / POINTS, pages: vec![Vec::new()], top: MARGIN }
    }

    /// The space inside the margins.
    pub fn body(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size).shrink(MARGIN)
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The height that is still free on the last page.
    pub fn room(&self) -> f32 {
        self.body().bottom() - self.top
    }

    /// Begins a new page unless `height` is free on this one, and says whether it did.
    pub fn make_room(&mut self, height: f32) -> bool {
        let is_full = height > self.room();
        if is_full {
            self.pages.push(Vec::new());
            self.top = MARGIN;
        }
        is_full
    }

    fn add(&mut self, mark: Mark) {
        if let Some(page) = self.pages.last_mut() {
            page.push(mark);
        }
    }

    pub fn text(&mut self, text: &str, at: Pos2, align: Align, style: Type) {
        if !text.is_empty() {
            self.add(Mark::Text(text.to_owned(), at, align, style));
        }
    }

    pub fn line(&mut self, ends: [Pos2; 2], pen: Pen) {
        self.add(Mark::Line(ends, pen));
    }

    /// Sets `lines` one below the other, each beginning at `left`.
    pub fn lines(&mut self, lines: &[String], left: f32, style: Type) {
        let height = LEADING * style.size;
        for line in lines {
            self.make_room(height);
            self.text(line, pos2(left, self.top + height / 2.0), Align::Min, style);
            self.top += height;
        }
    }

    /// Sets the one pane of `view` across the page.
    pub fn maze(&mut self, view: View) {
        let (body, size) = (self.body(), view.maze.size());
        let cells = vec2(size.cols() as f32, size.rows() as f32);
        let liked = vec2(body.width() - 30.0 * MAZE_UNIT, LIKED_MAZE_HEIGHT);
        let cell = (liked / cells).min_elem().floor().clamp(SMALLEST_CELL, LARGEST_CELL);
        let height = Stage::around(&view, cells * cell, MAZE_UNIT).room.height();
        self.make_room(height);
        let room = Rect::from_x_y_ranges(body.x_range(), self.top..=self.top + height);
        // The stage has a margin of its own, which goes into the page's.
        let stage = Stage::on_page(&view, room.expand2(vec2(15.0 * MAZE_UNIT, 0.0)), MAZE_UNIT);
        self.add(Mark::Maze(Box::new((view, stage))));
        self.top += height;
    }

    /// The page at `place`. If there are several, its foot says which it is.
    pub fn page(&self, place: usize) -> Drawing<'_> {
        let paint = move |canvas: &mut dyn Canvas| {
            for mark in self.pages.get(place).into_iter().flatten() {
                match mark {
                    Mark::Text(text, at, align, style) => canvas.text(text, *at, *align, *style),
                    Mark::Line(ends, pen) => {
                        canvas.draw(Shape::Lines { lines: &[*ends], pen: *pen })
                    }
                    Mark::Maze(maze) => paint_maze(canvas, &maze.0, &maze.1),
                }
            }
            if self.pages.len() > 1 {
                let foot = format!("{} / {}", place + 1, self.pages.len());
                let at = pos2(self.size.x / 2.0, self.size.y - 0.6 * MARGIN);
                canvas.text(&foot, at, Align::Center, Type::regular(18.0, GREY));
            }
        };
        let (size, points) = (self.size, Some(POINTS));
        Drawing { size, paper: WHITE, pixels: PIXELS, points, paint: Box::new(paint) }
    }
}

fn paint_maze(canvas: &mut dyn Canvas, view: &View, stage: &Stage) {
    let size = view.maze.size();
    let Some(place) = stage.viewports().next().map(|room| whole_maze(room, size, 1.0)) else {
        return;
    };
    stage.paint(canvas, view, &[place]);
    // The painter's grid is too faint for a photocopy, and cells must be counted here.
    let corner = |row, col| place.cell_rect(Pos::new(row, col)).min;
    let across = (1..size.rows()).map(|row| [corner(row, 0), corner(row, size.cols())]);
    let down = (1..size.cols()).map(|col| [corner(0, col), corner(size.rows(), col)]);
    let lines: Vec<_> = across.chain(down).collect();
    canvas.draw(Shape::Lines { lines: &lines, pen: Pen::new(1.0, BLACK.faded(0.4)) });
}
