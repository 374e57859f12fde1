use super::brush::{Brush, toggled};
use super::selection::Floating;
use super::{Edit, Operation, Point, Selection, Tool, Toolbox};
use crate::maze::{Area, Cell, End, Maze, Pos};
use crate::progress::Progress;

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

/// What a gesture does as the pointer moves.
enum Kind {
    Stroke {
        brush: Brush,
        last: Point,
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
        let cell = at.on(maze.size());
        let end_here = cell.and_then(|pos| maze.get(pos)?.end());
        let erase = press == Press::Erase;
        let plain = matches!(press, Press::Plain | Press::Draw);
        let line_start = previous.filter(|_| press == Press::Extend);
        let ink = match toolbox.tool {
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
        let brush = Brush { ink, size: toolbox.size, mirror: toolbox.mirror };
        let mut edit = Edit::new("", maze.clone());
        let kind = match (toolbox.tool, end_here) {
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
            (_, _) => Kind::Stroke { brush, last: at },
        };
        edit.name = kind.name();
        let mut gesture = Self { kind, base: maze.clone(), edit, at };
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
        let (at, size, edit) = (self.at, self.base.size(), &mut self.edit);
        let near = at.clamped(size);
        match &mut self.kind {
            Kind::Stroke { brush, last } => {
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
                    taken_from.inspect(|&pos| edit.maze.set(pos, Cell::FLOOR));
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
    fn name(&self) -> &'static str {
        match self {
            Self::Stroke { brush, .. } => match brush.ink {
                Cell::WALL => "Draw",
                Cell::FLOOR => "Erase",
                _ => "Paint Terrain",
            },
            Self::Line { .. } => "Line",
            Self::Box { .. } => "Box",
            Self::Fill { .. } => "Fill",
            Self::Carry { end: End::Start, taken_from: Some(_) } => "Move Start",
            Self::Carry { end: End::Goal, taken_from: Some(_) } => "Move Goal",
            Self::Carry { end: End::Start, taken_from: None } => "Add Start",
            Self::Carry { end: End::Goal, taken_from: None } => "Add Goal",
            Self::Select { .. } | Self::Move { .. } => "Move",
            Self::Finished => "Remove Start or Goal",
        }
    }
}
