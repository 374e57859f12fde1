//! Many puzzles in one PDF, with their keys at the back.

use std::io::Write;
use std::sync::Arc;

use emath::{Align, Rect, Vec2, pos2, vec2};
use image::RgbaImage;

use super::drawing::Drawing;
use super::page::{self, Entry, Page, titled, zoom};
use super::pdf::Pdf;
use super::pixels::PixelCanvas;
use super::plan::{BLACK, GREY, Plan};
use super::{BookletOptions, ExportError, MissingGlyphs, Pages, fonts, wrap};
use crate::analysis::Analysis;
use crate::maze::{Maze, Size};
use crate::picture::font::one_line;
use crate::picture::{Canvas, Pen, Shape, Type};
use crate::progress::Progress;
use crate::search::{Diagonal, Outcome, Problem};
use crate::words::{list_and, sentences};

const MOST_CELLS: usize = 1 << 24;
/// Keys need no room for a pencil, so at least this many share a page.
const KEYS_A_PAGE: usize = 4;
/// The height, in points, that the title takes at the head of a page.
const HEAD_HEIGHT: f32 = 32.0;

/// Mazes that are solved and graded, ready to be laid out in any way. Clones are cheap.
#[derive(Clone)]
pub struct Puzzles(Arc<[Puzzle]>);

struct Puzzle {
    plan: Plan,
    difficulty: Option<f64>,
}

impl Puzzles {
    /// Solves and grades `problems`.
    pub fn new(
        problems: &[Problem],
        diagonal: Diagonal,
        progress: &Progress,
    ) -> Result<Self, ExportError> {
        check_cells(problems.iter().map(|problem| problem.maze().size()))?;
        let solve = |(done, problem): (usize, &Problem)| {
            progress.report(done, problems.len())?;
            // A maze that fits a page is solved in a moment, and its reports would unsettle these.
            let unwatched = &Progress::default();
            let difficulty = Analysis::new(problem, unwatched)?.difficulty();
            Ok(Puzzle { difficulty, plan: Plan::new(problem.clone(), diagonal, unwatched)? })
        };
        problems.iter().enumerate().map(solve).collect::<Result<_, _>>().map(Self)
    }
}

fn check_cells(sizes: impl Iterator<Item = Size>) -> Result<(), ExportError> {
    match sizes.map(Size::cells).sum() {
        0 => Err(ExportError::NoMazes),
        1..=MOST_CELLS => Ok(()),
        cells => Err(ExportError::BookletTooLarge { cells, most: MOST_CELLS }),
    }
}

impl BookletOptions {
    /// Fails if mazes of these sizes make no booklet, which can be asked before they exist.
    pub fn check_sizes(&self, sizes: &[Size]) -> Result<(), ExportError> {
        sizes.iter().try_for_each(|&size| self.page(1).check_holds(size, false))?;
        check_cells(sizes.iter().copied())
    }

    /// Fails if the cells of `maze` would be too small to print on its pages.
    pub fn check_holds(&self, maze: &Maze) -> Result<(), ExportError> {
        self.page(1).check_holds(maze.size(), maze.has_costs())
    }

    /// The page with this number, from 1, without the room for the binding and the title.
    fn page(&self, number: usize) -> Page {
        let mut page = Page::plain(self.paper);
        let binding = self.inner_margin.min(Self::INNER_MARGINS[1]).points();
        match number.is_multiple_of(2) {
            true => page.body.max.x -= binding,
            false => page.body.min.x += binding,
        }
        if !one_line(&self.title).is_empty() {
            page.body.min.y += HEAD_HEIGHT * self.zoom();
        }
        page
    }

    fn zoom(&self) -> f32 {
        zoom(Page::plain(self.paper).body.size())
    }
}

/// Puzzles laid out on pages.
///
/// ```
/// use mazewright::export::{Booklet, BookletOptions, Puzzles};
/// use mazewright::search::{Diagonal, Problem};
///
/// let (progress, problem) = (&Default::default(), Problem::new("S.# ..T".parse()?));
/// let puzzles = Puzzles::new(&[problem.clone(), problem], Diagonal::Never, progress)?;
/// let booklet = Booklet::new(puzzles, BookletOptions::default())?;
/// assert_eq!(booklet.page_count(), 3);
/// booklet.write(&mut Vec::new(), progress)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Booklet {
    puzzles: Puzzles,
    options: BookletOptions,
    /// The index of each puzzle, in the order in which they are printed.
    order: Vec<usize>,
    pages: Vec<Contents>,
}

/// What is on a page.
#[derive(Clone)]
enum Contents {
    Title,
    /// The puzzles with these numbers, or their keys, on a page that has so many `rooms`.
    Mazes {
        numbers: Vec<usize>,
        are_keys: bool,
        rooms: usize,
    },
}

impl Booklet {
    /// Lays out `puzzles`. This takes no time.
    pub fn new(puzzles: Puzzles, options: BookletOptions) -> Result<Self, ExportError> {
        puzzles.0.iter().try_for_each(|it| options.check_holds(it.plan.problem.maze()))?;
        let mut order: Vec<_> = (0..puzzles.0.len()).collect();
        if !options.keeps_order {
            let rank = |&index: &usize| puzzles.0[index].difficulty.unwrap_or(f64::INFINITY);
            order.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
        }
        let pages = options.has_title_page.then_some(Contents::Title).into_iter().collect();
        let (wanted, per_page) = (options.pages, usize::from(options.per_page.get()));
        let mut booklet = Self { puzzles, options, order, pages };
        if wanted != Pages::Key {
            booklet.add_pages(false, per_page);
        }
        if wanted != Pages::Puzzle {
            booklet.add_pages(true, per_page.max(KEYS_A_PAGE));
        }
        Ok(booklet)
    }

    fn add_pages(&mut self, are_keys: bool, per_page: usize) {
        let page = self.options.page(1);
        for number in 1..=self.order.len() {
            let shares = page.can_share(self.puzzle(number).plan.problem.maze(), per_page);
            let rooms = if shares { per_page } else { 1 };
            match self.pages.last_mut() {
                Some(Contents::Mazes { numbers, rooms: its_rooms, .. })
                    if number > 1 && *its_rooms == rooms && numbers.len() < rooms =>
                {
                    numbers.push(number);
                }
                _ => self.pages.push(Contents::Mazes { numbers: vec![number], are_keys, rooms }),
            }
        }
    }

    fn puzzle(&self, number: usize) -> &Puzzle {
        &self.puzzles.0[self.order[number - 1]]
    }

    /// How many pages it has.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The puzzles that cannot be solved, which the user should be told.
    pub fn unsolvable(&self) -> Option<Unsolvable> {
        let is_solved = |number| matches!(self.puzzle(number).plan.outcome, Outcome::Route { .. });
        let numbers: Vec<_> = (1..=self.order.len()).filter(|&it| !is_solved(it)).collect();
        (!numbers.is_empty()).then_some(Unsolvable(numbers))
    }

    /// The characters of its texts that no font has, which the user should be told.
    pub fn missing_glyphs(&self) -> Option<MissingGlyphs> {
        let titles = self.puzzles.0.iter().map(|it| it.plan.problem.maze().title.as_str());
        let own = [Some(self.options.title.as_str()), self.options.print.instruction.as_deref()];
        fonts::missing(titles.chain(own.into_iter().flatten()))
    }

    /// How the page with this number, from 1, looks in at most `width` by `height` pixels.
    /// Past the end it is the last page.
    pub fn preview(
        &self,
        number: usize,
        [width, height]: [usize; 2],
        progress: &Progress,
    ) -> Result<RgbaImage, ExportError> {
        let mut drawing = self.drawing(number.clamp(1, self.page_count()));
        drawing.pixels = (vec2(width as f32, height as f32) / drawing.size).min_elem();
        PixelCanvas::image_of(&drawing, progress)
    }

    /// Writes it as a PDF.
    pub fn write(&self, out: &mut impl Write, progress: &Progress) -> Result<(), ExportError> {
        let mut pdf = Pdf::new(&self.name());
        for number in 1..=self.page_count() {
            pdf.add_page(&self.drawing(number), &Progress::default())?;
            progress.report(number, self.page_count())?;
        }
        pdf.write(out)
    }

    fn name(&self) -> String {
        let title = one_line(&self.options.title);
        if title.is_empty() { say!(print_booklet).to_owned() } else { title }
    }

    fn drawing(&self, number: usize) -> Drawing<'_> {
        let page = self.options.page(number);
        page::drawing(page.paper.points(), move |canvas| match &self.pages[number - 1] {
            Contents::Title => self.draw_title(canvas, page.body),
            Contents::Mazes { numbers, are_keys, rooms } => {
                self.draw_head_and_foot(canvas, page, number);
                let sink = if *rooms == 1 { 0.3 } else { 0.0 };
                for (place, &number) in numbers.iter().enumerate() {
                    self.entry(number, *are_keys).draw(canvas, page.room(place, *rooms), sink);
                }
            }
        })
    }

    fn entry(&self, number: usize, is_key: bool) -> Entry<'_> {
        let (Puzzle { plan, difficulty }, print) = (self.puzzle(number), &self.options.print);
        if is_key {
            return Entry::key(plan, say!(print_key, number), print);
        }
        let heading = titled(&say!(print_puzzle, number), &print.title_of(plan.problem.maze()));
        let mut entry = Entry::puzzle(plan, heading, print);
        if let Some(figure) = difficulty.filter(|_| print.shows_details) {
            let difficulty = say!(print_difficulty, figure = format!("{figure:.1}"));
            entry.remark = sentences([difficulty, entry.remark]);
        }
        entry
    }

    fn draw_title(&self, canvas: &mut dyn Canvas, body: Rect) {
        let name = self.name();
        let size =
            46.0 * self.options.zoom() * (40.0 / name.chars().count() as f32).min(1.0).sqrt();
        let style = Type::bold(size, BLACK);
        let lines = wrap::paragraphs(&name, style, body.width());
        let pitch = Vec2::DOWN * 1.25 * size;
        let first = body.lerp_inside(vec2(0.5, 0.36)) - pitch * (lines.len() - 1) as f32 / 2.0;
        for (place, line) in lines.iter().enumerate() {
            canvas.text(line, first + pitch * place as f32, Align::Center, style);
        }
    }

    fn draw_head_and_foot(&self, canvas: &mut dyn Canvas, page: Page, number: usize) {
        let (title, zoom, body) = (one_line(&self.options.title), self.options.zoom(), page.body);
        if !title.is_empty() {
            let rule = body.top() - 0.45 * HEAD_HEIGHT * zoom;
            let (at, style) =
                (pos2(body.left(), rule - 11.0 * zoom), Type::bold(11.0 * zoom, GREY));
            canvas.words(&title, at, Align::Min, style, body.width());
            let lines = &[[pos2(body.left(), rule), pos2(body.right(), rule)]];
            canvas.draw(Shape::Lines { lines, pen: Pen::new(0.5, GREY) });
        }
        if self.options.has_page_numbers {
            let at = body.center_bottom() + 0.4 * vec2(0.0, page.paper.points().y - body.bottom());
            canvas.text(&number.to_string(), at, Align::Center, Type::regular(9.0, GREY));
        }
    }
}

/// The numbers of the puzzles in a booklet that have no route. It is made all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!(print_unsolvable, count = _0.len(), numbers = list_and(_0)))]
pub struct Unsolvable(pub Vec<usize>);
