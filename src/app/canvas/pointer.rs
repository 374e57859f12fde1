//! The mouse, the trackpad and fingers on the maze.
//!
//! Every event is read in order, since a widget's response has only a frame's last position and
//! would cut the corners off a fast stroke.

use eframe::egui::{
    Context, CursorIcon, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, MultiTouchInfo,
    Order, PointerButton, Popup, Pos2, Rect, Vec2, vec2,
};

use super::minimap;
use crate::app::practice;
use crate::app::workspace::Workspace;
use crate::edit::{self, Press, Tool};
use crate::maze::{Pos, Size};
use crate::picture::{Projection, Side, Spot};
use crate::words::Phrase;

/// What the pointer does, for the sheet of shortcuts.
pub const POINTER_GESTURES: [[Phrase; 2]; 8] = [
    [phrase!(gesture_draw), phrase!(gesture_draw.how)],
    [phrase!(gesture_erase), phrase!(gesture_erase.how)],
    [phrase!(gesture_line), phrase!(gesture_line.how)],
    [phrase!(gesture_add_end), phrase!(gesture_line.how)],
    [phrase!(gesture_jump), phrase!(gesture_jump.how)],
    [phrase!(gesture_zoom), phrase!(gesture_zoom.how)],
    [phrase!(gesture_pan), phrase!(gesture_pan.how)],
    [phrase!(gesture_touch), phrase!(gesture_touch.how)],
];

const POINTS_A_LINE: f32 = 40.0;
/// How long after a trackpad has scrolled, in seconds, that a whole notch is still taken as its.
const TRACKPAD_MEMORY: f64 = 0.4;

/// Where one pane showed the maze.
#[derive(Clone, Copy)]
pub struct Surface {
    pub side: Side,
    pub(super) projection: Projection,
    pub(super) minimap: Option<Rect>,
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Tool,
    Pan { last: Pos2 },
    Minimap(Rect),
}

#[derive(Clone, Copy)]
struct Drag {
    grip: Grip,
    button: PointerButton,
    side: Side,
}

#[derive(Default)]
pub struct Pointer {
    at: Option<Pos2>,
    drag: Option<Drag>,
    /// Space is down and has not been used to pan, so letting it go plays or pauses.
    space_tapped: bool,
    trackpad_until: f64,
    /// Two fingers have touched the screen, and not all have left it.
    is_pinching: bool,
}

impl Pointer {
    /// Acts on this frame's events. The surfaces are the last frame's: what the user aimed at.
    pub fn follow(&mut self, ctx: &Context, surfaces: &[Surface], workspace: &mut Workspace) {
        let is_free = !workspace.has_dialog() && !Popup::is_any_open(ctx);
        let surface_at = |at: Pos2| {
            let covered = ctx
                .layer_id_at(at)
                .is_some_and(|layer| !matches!(layer.order, Order::Background | Order::Tooltip));
            surfaces
                .iter()
                .find(|surface| is_free && !covered && surface.projection.viewport.contains(at))
                .copied()
        };
        if !is_free && self.drag.is_some() {
            self.let_go(workspace);
        }
        if let Some(fingers) = ctx.input(|input| input.multi_touch()) {
            self.pinched(fingers, surface_at(fingers.center_pos), workspace);
        }
        let has_keys = is_free && ctx.memory(|memory| memory.focused().is_none());
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::PointerMoved(at) => self.moved(at, surfaces, workspace),
                Event::PointerButton { pos, button, pressed, modifiers } => {
                    self.moved(pos, surfaces, workspace);
                    match (self.drag, surface_at(pos)) {
                        (Some(drag), _) if !pressed && drag.button == button => {
                            self.let_go(workspace)
                        }
                        (None, Some(surface)) if pressed && !self.is_pinching => {
                            ctx.memory_mut(|memory| memory.stop_text_input());
                            self.pressed(ctx, surface, pos, button, modifiers, workspace);
                        }
                        _ => {}
                    }
                }
                Event::PointerGone | Event::WindowFocused(false) => {
                    self.let_go(workspace);
                    (self.at, self.space_tapped) = (None, false);
                }
                Event::Key { key: Key::Space, pressed: true, repeat: false, .. } => {
                    self.space_tapped = has_keys && workspace.tab.practice.is_none()
                }
                Event::Key { key: Key::Space, pressed: false, .. }
                    if std::mem::take(&mut self.space_tapped) =>
                {
                    workspace.tab.timeline.play_or_pause();
                }
                // The cell cursor takes over until the pointer moves again.
                Event::Key {
                    key: Key::ArrowUp | Key::ArrowRight | Key::ArrowDown | Key::ArrowLeft,
                    ..
                } => self.at = None,
                Event::MouseWheel { .. } | Event::Zoom(_) if !self.is_pinching => {
                    if let Some(at) = ctx.pointer_latest_pos()
                        && let Some(surface) = surface_at(at)
                    {
                        self.scrolled(
                            ctx,
                            &event,
                            at - surface.projection.viewport.center(),
                            workspace,
                        );
                    }
                }
                _ => {}
            }
        }
        self.is_pinching &= ctx.input(|input| input.any_touches());
        workspace.tab.editor.settle();
        let hovered = self.at.and_then(|at| {
            let surface = surface_at(at)
                .filter(|surface| !surface.minimap.is_some_and(|minimap| minimap.contains(at)))?;
            let pos = cell_under(surface.projection, at)?;
            workspace.tab.size().contains(pos).then_some((surface.side, pos))
        });
        workspace.tab.hovered = hovered.map(|(_, pos)| pos);
        if let Some((side, _)) = hovered {
            workspace.tab.active_side = side;
        }
        let places: Vec<_> = surfaces.iter().map(|surface| surface.projection).collect();
        self.set_cursor_icon(ctx, aimed(ctx, &places, workspace), workspace);
    }

    fn pressed(
        &mut self,
        ctx: &Context,
        surface: Surface,
        at: Pos2,
        button: PointerButton,
        modifiers: Modifiers,
        workspace: &mut Workspace,
    ) {
        let grip =
            match (button, surface.minimap.filter(|minimap| minimap.expand(4.0).contains(at))) {
                (_, Some(minimap)) => Grip::Minimap(minimap),
                (PointerButton::Middle, _) => Grip::Pan { last: at },
                _ if ctx.input(|input| input.key_down(Key::Space)) => Grip::Pan { last: at },
                _ if workspace.tab.practice.is_some() => {
                    workspace.tab.cursor = None;
                    let picked = cell_under(surface.projection, at)
                        .filter(|_| button == PointerButton::Primary);
                    return picked.into_iter().for_each(|pos| practice::pick(workspace, pos));
                }
                (PointerButton::Primary, _) if modifiers.command => {
                    cell_under(surface.projection, at)
                        .inspect(|&pos| workspace.seek_visit(surface.side, pos));
                    return;
                }
                // A fitted maze stays so, however the hand shakes that points at it.
                _ if workspace.presenting && workspace.tab.view.is_fitted() => return,
                _ if workspace.presenting => Grip::Pan { last: at },
                (PointerButton::Primary | PointerButton::Secondary, _) => {
                    workspace.tab.cursor = None;
                    let press = press_of(button, modifiers);
                    // A gesture that the keyboard began would aim in its own way.
                    workspace.tab.editor.release();
                    let point = workspace.tab.editor.aim(spot_at(surface.projection, at), press);
                    workspace.press(point, press);
                    Grip::Tool
                }
                _ => return,
            };
        self.space_tapped = false;
        self.drag = Some(Drag { grip, button, side: surface.side });
        self.moved(at, &[surface], workspace);
    }

    fn moved(&mut self, at: Pos2, surfaces: &[Surface], workspace: &mut Workspace) {
        self.at = Some(at);
        let Some(drag) = &mut self.drag else { return };
        let Some(Surface { projection, .. }) =
            surfaces.iter().find(|surface| surface.side == drag.side)
        else {
            return;
        };
        match &mut drag.grip {
            // Held at the pane's edge, so that nothing is drawn out of sight.
            Grip::Tool => {
                let spot = spot_at(*projection, projection.viewport.expand(1.0).clamp(at));
                let editor = &mut workspace.tab.editor;
                editor.drag(editor.aim(spot, Press::Plain));
            }
            Grip::Pan { last } => workspace.tab.view.pan(at - std::mem::replace(last, at)),
            Grip::Minimap(rect) => {
                workspace.tab.view.centre_on(minimap::spot_at(*rect, projection.size, at))
            }
        }
    }

    /// Two fingers pan and zoom. What the first drew before the second came down was not meant.
    fn pinched(
        &mut self,
        fingers: MultiTouchInfo,
        surface: Option<Surface>,
        workspace: &mut Workspace,
    ) {
        self.is_pinching = true;
        if self.drag.take().is_some() {
            workspace.tab.editor.cancel();
        }
        if let Some(Surface { projection, .. }) = surface {
            let view = &mut workspace.tab.view;
            view.pan(fingers.translation_delta);
            view.zoom(fingers.zoom_delta.into(), fingers.center_pos - projection.viewport.center());
        }
    }

    fn let_go(&mut self, workspace: &mut Workspace) {
        if self.drag.take().is_some_and(|drag| drag.grip == Grip::Tool) {
            workspace.tab.editor.release();
        }
    }

    /// A wheel zooms and a trackpad pans. Most systems do not say which it is, but only a wheel
    /// moves by whole notches.
    fn scrolled(
        &mut self,
        ctx: &Context,
        event: &Event,
        from_middle: Vec2,
        workspace: &mut Workspace,
    ) {
        let view = &mut workspace.tab.view;
        let &Event::MouseWheel { unit, delta, source, modifiers, .. } = event else {
            if let &Event::Zoom(factor) = event {
                view.zoom(factor.into(), from_middle);
            }
            return;
        };
        let now = ctx.input(|input| input.time);
        let by_notches = unit != MouseWheelUnit::Point && delta.x == 0.0 && delta.y.fract() == 0.0;
        let is_wheel = match source {
            MouseWheelSource::Wheel => delta.x == 0.0,
            MouseWheelSource::Unknown => by_notches && now >= self.trackpad_until,
            MouseWheelSource::Trackpad | MouseWheelSource::Momentum => false,
        };
        if !is_wheel {
            self.trackpad_until = now + TRACKPAD_MEMORY;
        }
        let points = delta * if unit == MouseWheelUnit::Point { 1.0 } else { POINTS_A_LINE };
        match (is_wheel, modifiers.shift, modifiers.command) {
            (true, true, _) => view.pan(vec2(points.y, 0.0)),
            (true, false, _) => {
                view.zoom_steps((points.y / POINTS_A_LINE).clamp(-4.0, 4.0).into(), from_middle)
            }
            (false, _, true) => view.zoom((f64::from(points.y) / 180.0).exp(), from_middle),
            (false, _, false) => view.pan(points),
        }
    }

    fn set_cursor_icon(&self, ctx: &Context, aimed: Option<Pos>, workspace: &Workspace) {
        let editor = &workspace.tab.editor;
        let icon = match (self.drag.map(|drag| drag.grip), workspace.tab.hovered.and(aimed)) {
            (Some(Grip::Pan { .. } | Grip::Minimap(_)), _) => CursorIcon::Grabbing,
            (_, None) => return,
            _ if workspace.tab.practice.is_some() => CursorIcon::PointingHand,
            _ if workspace.presenting => return,
            _ if ctx.input(|input| input.key_down(Key::Space)) => CursorIcon::Grab,
            (_, Some(pos)) => match editor.toolbox.tool {
                Tool::Select
                    if editor
                        .selection()
                        .is_some_and(|selection| selection.area().contains(pos)) =>
                {
                    CursorIcon::Move
                }
                tool if tool.carries_ends()
                    && editor.maze().get(pos).is_some_and(|cell| cell.is_end()) =>
                {
                    CursorIcon::Grab
                }
                _ => CursorIcon::Crosshair,
            },
        };
        ctx.set_cursor_icon(icon);
    }
}

/// The cell that the tool would act on. With thin walls that need not be the one pointed at.
pub(super) fn aimed(ctx: &Context, places: &[Projection], workspace: &Workspace) -> Option<Pos> {
    let tab = &workspace.tab;
    let at = ctx.pointer_latest_pos().filter(|_| tab.hovered.is_some() && tab.listed.is_none());
    let spot = at.and_then(|at| {
        places.iter().find(|place| place.viewport.contains(at)).map(|&place| spot_at(place, at))
    });
    let press = press_of(PointerButton::Primary, ctx.input(|input| input.modifiers));
    spot.map_or(tab.pointed(), |spot| tab.editor.aim(spot, press).on(tab.size()))
}

fn press_of(button: PointerButton, modifiers: Modifiers) -> Press {
    match button {
        PointerButton::Secondary => Press::Erase,
        _ if modifiers.shift => Press::Extend,
        _ => Press::Plain,
    }
}

fn cell_under(projection: Projection, at: Pos2) -> Option<Pos> {
    projection.outer().contains(at).then(|| projection.cell_at(at))
}

fn spot_at(projection: Projection, at: Pos2) -> edit::Spot {
    // Far enough for any real pointer, and near enough to bound the work of a stroke.
    let (reach, Spot { x, y }) = (2.0 * Size::MAX_SIDE as f64, projection.spot_at(at));
    let [row, col] = [y, x].map(|cells| cells.clamp(-reach, reach));
    edit::Spot { row, col }
}
