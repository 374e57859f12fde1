//! The screen style: a title, and for each search a heading, rulers and a board.

use std::sync::OnceLock;

use super::Options;
use super::board::{Board, Report};
use super::canvas::{Canvas, Grid, Point, Type};
use super::fonts::{Fonts, one_line};
use super::heading::{self, Heading};
use super::layout::{Contents, Layout};
use crate::maze::Pos;
use crate::picture::{Raster, Scene, Side, round_numbers};
use crate::progress::{Cancelled, Progress};
use crate::search::{Problem, Replay, Search, Solution, Verdict};

/// The walls of a picture with up to this many pixels are worked out only once.
const MOST_KEPT_PIXELS: usize = 1 << 23;

/// The searches of a picture, run.
pub(super) struct Panes {
    pub searches: Vec<Search>,
    pub replays: Vec<Replay>,
    pub verdicts: Vec<Option<Verdict>>,
}

impl Panes {
    pub fn new(
        problem: &Problem,
        searches: Vec<Search>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let replay = |search: &Search| {
            Replay::new(Solution::new(*search, problem, progress)?.into(), progress)
        };
        let replays: Vec<Replay> = searches.iter().map(replay).collect::<Result<_, _>>()?;
        let verdicts =
            Verdict::on_each(&replays.iter().map(Replay::run).collect::<Vec<_>>(), progress)?;
        Ok(Self { searches, replays, verdicts })
    }
}

pub(super) struct Screen<'a> {
    pub problem: &'a Problem,
    pub panes: &'a Panes,
    pub options: &'a Options,
    pub fonts: &'a Fonts,
    /// Filled by the first drawing, so all the others must have its layout.
    pub walls: OnceLock<Raster>,
}

impl Screen<'_> {
    pub fn contents(&self) -> Contents {
        let maze = self.problem.maze();
        let has_title = !one_line(&maze.title).is_empty();
        let has_legend = self.pair().is_some();
        let panes = if has_legend { 1 } else { self.panes.replays.len() };
        Contents { size: maze.size(), panes, has_legend, has_title }
    }

    /// The searches of a difference view.
    fn pair(&self) -> Option<[Search; 2]> {
        self.panes.searches[..].try_into().ok().filter(|_| self.options.difference)
    }

    /// The tick that the options ask for, or that at which the slower search ends.
    pub fn last_tick(&self) -> usize {
        let end = self.panes.replays.iter().map(Replay::last_tick).max().unwrap_or(0);
        self.options.tick.map_or(end, |tick| tick.min(end))
    }

    pub fn draw(
        &self,
        canvas: &mut dyn Canvas,
        layout: &Layout,
        tick: usize,
        report: Report,
    ) -> Result<(), Cancelled> {
        let palette = self.options.palette();
        if layout.contents.has_title {
            let (style, at) = (Type::bold(19.0 * layout.unit, palette.ink), layout.title_start());
            let width = layout.extent().width as f32 - 2.0 * at.x;
            canvas.shapes(&self.fonts.title(&self.problem.maze().title, style, at, width));
        }
        if let Some(pair) = self.pair() {
            canvas.shapes(&heading::legend(pair, palette, layout));
        }
        let count = layout.contents.panes.max(1);
        let all_walls = || Raster::walls(self.problem.maze(), layout.tiling(), palette);
        let walls =
            (layout.pixels() <= MOST_KEPT_PIXELS).then(|| self.walls.get_or_init(all_walls));
        for pane in 0..count {
            let (scene, grid) = (self.scene(pane, tick), layout.grid(pane));
            let board = Board { problem: self.problem, scene, palette, layout, grid, walls };
            if let Some(scene) = &scene {
                let heading = match self.pair() {
                    Some(pair) => Heading::of_difference(*scene, pair),
                    None => Heading::of_search(scene, self.panes, board.label_size().is_some()),
                };
                canvas.shapes(&heading.svg(layout, pane));
            }
            self.draw_rulers(canvas, grid, layout.unit);
            board.draw(canvas, &|done| report((pane as f32 + done) / count as f32))?;
        }
        Ok(())
    }

    fn scene(&self, pane: usize, tick: usize) -> Option<Scene<'_>> {
        let (replays, options) = (&self.panes.replays, self.options);
        let &(_, side): &(Search, Side) = options.searches.list().get(pane)?;
        let other = replays.get(1 - pane).filter(|_| options.difference);
        Some(Scene {
            moment: replays.get(pane)?.at(tick),
            side,
            against: other.map(|replay| replay.at(tick)),
            layers: options.layers,
            palette: options.palette(),
        })
    }

    fn draw_rulers(&self, canvas: &mut dyn Canvas, grid: Grid, unit: f32) {
        let (size, base) = (self.problem.maze().size(), self.options.base.min(1));
        let style = Type::regular(10.0 * unit, self.options.palette().faint_ink);
        let width =
            |number: usize| number.to_string().len() as f32 * Type::DIGIT_WIDTH * style.size;
        // The lines whose numbers are multiples of the least round step that leaves them `room`.
        let numbered = |lines: usize, room: f32| {
            let step =
                round_numbers().find(|&step| step as f32 * grid.cell >= room).unwrap_or(usize::MAX);
            (0..lines).filter(move |line| (line + base).is_multiple_of(step))
        };
        let air = if grid.cell < style.size { 3.0 * style.size } else { 0.5 * style.size };
        for col in numbered(size.cols(), width(size.cols()) + air) {
            let middle = Point::new(grid.middle(Pos::new(0, col)).x, grid.corner.y - 10.0 * unit);
            canvas.number(&(col + base).to_string(), style, middle);
        }
        for row in numbered(size.rows(), style.size + air) {
            let x = grid.corner.x - 6.0 * unit - width(row + base) / 2.0;
            let middle = Point::new(x, grid.middle(Pos::new(row, 0)).y);
            canvas.number(&(row + base).to_string(), style, middle);
        }
    }
}
