use super::brush::{Brush, toggled};
use super::selection::Floating;
use super::thin::{self, Target};
use super::{Edit, Operation, Point, Selection, Tool, Toolbox};
use crate::maze::{Area, Cell, End, Maze, Pos};
use crate::progress::Progress;
use crate::words::Phrase;

/// How a gesture begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Press {
    /// The tool's usual job.
    #[default]
    Plain,
    /// The same, but the pencil draws even if it begins on a wall.
    Draw,
    /// Erase, as with the right button. With the start or goal tool, remove that end.
    Erase,
    /// Go on from the last stroke, as with Shift. With the start or goal tool, add another.
    Extend,
}

impl Press {
    pub(super) fn is_plain(self) -> bool {
        matches!(self, Self::Plain | Self::Draw)
    }
}

/// What a gesture does as the pointer moves.
enum Kind {
    Stroke {
        brush: Brush,
        last: Point,
        /// Where the pencil began on a wall, until its first step shows whether it erases or extends.
        undecided: Option<Point>,
    },
    Line {
        brush: Brush,
        from: Point,
    },
    Box {
        brush: Brush,
        from: Pos,
        filled: bool,
    },
    Fill {
        erase: bool,
        toolbox: Toolbox,
        seed: Option<Pos>,
    },
    /// Carries an end, taken from this cell or else new.
    Carry {
        end: End,
        taken_from: Option<Pos>,
    },
    Select {
        from: Pos,
    },
    Move {
        floating: Floating,
        grip: Point,
    },
    /// All was done at the press.
    Finished,
}

/// Where a stroke ended and what it painted, for a Shift-click to go on from.
#[derive(Clone, Copy)]
pub(super) struct StrokeEnd {
    at: Point,
    ink: Cell,
}

/// One press, drag and release. Until it is committed, the document does not change.
pub(super) struct Gesture {
    kind: Kind,
    base: Maze,
    thin_walls: bool,
    /// What the pointer snaps to as it moves.
    pub target: Target,
    /// What the gesture has made so far.
    pub edit: Edit,
    pub at: Point,
}

impl Gesture {
    pub fn begin(
        maze: &Maze,
        selection: Option<&Selection>,
        toolbox: Toolbox,
        at: Point,
        press: Press,
        previous: Option<StrokeEnd>,
    ) -> Self {
        let toolbox = toolbox.in_effect(maze.size());
        let Toolbox { tool, thin_walls, .. } = toolbox;
        let cell = at.on(maze.size());
        let end_here = cell.and_then(|pos| maze.get(pos)?.end());
        let erase = press == Press::Erase;
        let plain = press.is_plain();
        let line_start = previous.filter(|_| press == Press::Extend);
        let ink = match tool {
            _ if erase => Cell::FLOOR,
            Tool::Eraser => Cell::FLOOR,
            Tool::Terrain => Cell::costing(toolbox.cost),
            Tool::Pencil
                if let Some(StrokeEnd { ink: ink @ (Cell::WALL | Cell::FLOOR), .. }) =
                    line_start =>
            {
                ink
            }
            Tool::Pencil if press != Press::Draw => toggled(maze, cell),
            _ => Cell::WALL,
        };
        let target = if thin_walls { Target::of(tool, press) } else { Target::Cell };
        let follows_edges = matches!(target, Target::Edge | Target::Post);
        let brush = Brush { ink, size: toolbox.size, mirror: toolbox.mirror, follows_edges };
        let mut edit = Edit::new(phrase!(edit_draw), maze.clone());
        let kind = match (tool, end_here) {
            (Tool::Select, _) => Self::select(maze, selection.filter(|_| !erase), at, &mut edit),
            (Tool::Place(_), Some(_)) if erase => {
                cell.inspect(|&pos| edit.maze.set(pos, Cell::FLOOR));
                Kind::Finished
            }
            (tool, Some(end)) if plain && tool.carries_ends() => {
                Kind::Carry { end, taken_from: cell }
            }
            (Tool::Place(end), _) if !erase => {
                let near = at.clamped(maze.size());
                let nearest = maze
                    .ends(end)
                    .min_by_key(|pos| pos.row.abs_diff(near.row) + pos.col.abs_diff(near.col));
                let taken_from = nearest.filter(|_| plain);
                if cell.is_some() { Kind::Carry { end, taken_from } } else { Kind::Finished }
            }
            (Tool::Box, _) => {
                Kind::Box { brush, from: at.clamped(maze.size()), filled: toolbox.filled }
            }
            (Tool::Fill, _) => Kind::Fill { erase, toolbox, seed: None },
            (_, _) if let Some(last) = line_start => Kind::Line { brush, from: last.at },
            (Tool::Line, _) => Kind::Line { brush, from: at },
            (_, _) => {
                let may_extend = tool == Tool::Pencil && !erase && ink == Cell::FLOOR;
                Kind::Stroke { brush, last: at, undecided: may_extend.then_some(at) }
            }
        };
        let target = match kind {
            Kind::Carry { .. } if thin_walls => Target::End,
            _ if follows_edges => Target::Post,
            _ => target,
        };
        let mut gesture = Self { kind, base: maze.clone(), thin_walls, target, edit, at };
        gesture.follow();
        gesture
    }

    fn select(maze: &Maze, selection: Option<&Selection>, at: Point, edit: &mut Edit) -> Kind {
        let gripped = selection.filter(|selection| {
            at.on(maze.size()).is_some_and(|pos| selection.area().contains(pos))
        });
        if let Some(selection) = gripped
            && let Ok(floating) = selection.lift(maze)
        {
            let corner = Point::from(selection.area().corner());
            edit.selection = Some(selection.clone());
            return Kind::Move {
                floating,
                grip: Point { row: at.row - corner.row, col: at.col - corner.col },
            };
        }
        Kind::Select { from: at.clamped(maze.size()) }
    }

    /// Moves the pointer. A stroke paints at once; the others wait for [`Self::follow`], because
    /// only the last of a frame's positions matters to them.
    pub fn drag(&mut self, to: Point) {
        self.at = to;
        if matches!(self.kind, Kind::Stroke { .. } | Kind::Carry { .. }) {
            self.follow();
        }
    }

    /// Brings the edit up to date with the pointer.
    pub fn follow(&mut self) {
        self.choose_ink();
        // A stroke adds to what it has painted; the others begin again each time.
        let is_stroke = matches!(self.kind, Kind::Stroke { .. });
        let before =
            self.thin_walls.then(|| if is_stroke { &self.edit.maze } else { &self.base }.clone());
        self.paint();
        self.edit.name = self.kind.name();
        if let Some(before) = before {
            thin::mend_posts(&before, &mut self.edit.maze);
        }
    }

    /// A stroke that steps from a wall onto floor extends that wall.
    fn choose_ink(&mut self) {
        if let Kind::Stroke { brush, last, undecided } = &mut self.kind
            && let Some(origin) = *undecided
            && let Some(step) = brush.first_step(origin, self.at, self.base.size())
        {
            if self.base.is_open(step) {
                (brush.ink, self.edit.maze) = (Cell::WALL, self.base.clone());
            }
            (*last, *undecided) = (origin, None);
        }
    }

    fn paint(&mut self) {
        let (at, size, edit) = (self.at, self.base.size(), &mut self.edit);
        let near = at.clamped(size);
        match &mut self.kind {
            Kind::Stroke { brush, last, .. } => {
                brush.line(&mut edit.maze, std::mem::replace(last, at), at)
            }
            Kind::Line { brush, from } => {
                edit.maze = self.base.clone();
                brush.line(&mut edit.maze, *from, at);
            }
            Kind::Box { brush, from, filled } => {
                edit.maze = self.base.clone();
                let paint = if *filled { Brush::area } else { Brush::outline };
                paint(*brush, &mut edit.maze, Area::spanning(*from, near));
            }
            Kind::Fill { erase, toolbox, seed } if *seed != at.on(size) => {
                *seed = at.on(size);
                let fill = seed.map(|seed| Operation::Fill {
                    seed,
                    erase: *erase,
                    mirror: toolbox.mirror,
                });
                let filled =
                    fill.and_then(|fill| fill.perform(&self.base, None, &Progress::default()).ok());
                edit.maze = filled.map_or_else(|| self.base.clone(), |filled| filled.maze);
            }
            Kind::Carry { end, taken_from } => {
                if *taken_from == Some(near) || !self.base.get(near).is_some_and(Cell::is_end) {
                    edit.maze = self.base.clone();
                    if let Some(pos) = *taken_from {
                        let left = match self.thin_walls {
                            true => thin::left_behind(&self.base, pos),
                            false => Cell::FLOOR,
                        };
                        edit.maze.set(pos, left);
                    }
                    edit.maze.set(near, end.cell());
                }
            }
            Kind::Select { from } => {
                // A click without a drag selects nothing.
                let dragged = edit.selection.is_some() || *from != near;
                edit.selection = dragged.then(|| Selection::new(Area::spanning(*from, near)));
            }
            Kind::Move { floating, grip } => {
                let corner = Point { row: at.row - grip.row, col: at.col - grip.col };
                if let Some(placed) = floating.clone().place(corner) {
                    *edit = Edit::placing(edit.name, placed);
                }
            }
            Kind::Fill { .. } | Kind::Finished => {}
        }
    }

    pub fn stroke_end(&self) -> Option<StrokeEnd> {
        match self.kind {
            Kind::Stroke { brush, .. } | Kind::Line { brush, .. } => {
                Some(StrokeEnd { at: self.at, ink: brush.ink })
            }
            _ => None,
        }
    }
}

impl Kind {
    fn name(&self) -> Phrase {
        match self {
            Self::Stroke { brush, .. } => match brush.ink {
                Cell::WALL => phrase!(edit_draw),
                Cell::FLOOR => phrase!(edit_erase),
                _ => phrase!(edit_terrain),
            },
            Self::Line { .. } => phrase!(edit_line),
            Self::Box { .. } => phrase!(edit_box),
            Self::Fill { .. } => phrase!(edit_fill),
            Self::Carry { end: End::Start, taken_from: Some(_) } => phrase!(edit_move_start),
            Self::Carry { end: End::Goal, taken_from: Some(_) } => phrase!(edit_move_goal),
            Self::Carry { end: End::Start, taken_from: None } => phrase!(edit_add_start),
            Self::Carry { end: End::Goal, taken_from: None } => phrase!(edit_add_goal),
            Self::Select { .. } | Self::Move { .. } => phrase!(edit_move),
            Self::Finished => phrase!(edit_remove_end),
        }
    }
}
