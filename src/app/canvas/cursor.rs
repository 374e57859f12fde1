//! The cell cursor, with which the keyboard does all that the pointer does.

use std::ops::Range;

use eframe::egui::{Event, Key};

use crate::app::workspace::Workspace;
use crate::edit::{Point, Press};
use crate::maze::{Direction, End, Pos};
use crate::words::Phrase;

/// What the keys do, for the sheet of shortcuts.
pub const CURSOR_KEYS: [[Phrase; 2]; 7] = [
    [phrase!(cursor_move), phrase!(cursor_move.keys)],
    [phrase!(cursor_leap), phrase!(cursor_leap.keys)],
    [phrase!(cursor_drag), phrase!(cursor_drag.keys)],
    [phrase!(cursor_use), phrase!(cursor_use.keys)],
    [phrase!(cursor_line), phrase!(cursor_line.keys)],
    [phrase!(gesture_erase), phrase!(gesture_erase.keys)],
    [phrase!(cursor_controls), phrase!(cursor_controls.keys)],
];

const LEAP: isize = 10;

/// Acts on a key that no command or control has taken.
pub fn steer_cursor(event: &Event, workspace: &mut Workspace) {
    let (key, modifiers) = match *event {
        Event::Key { key, modifiers, pressed: true, .. } => (key, modifiers),
        Event::ModifiersChanged(modifiers) if !modifiers.shift => return end_drag(workspace),
        Event::WindowFocused(false) => return workspace.tab.editor.release(),
        _ => return,
    };
    let way = match key {
        Key::ArrowUp => Some(Direction::Up),
        Key::ArrowRight => Some(Direction::Right),
        Key::ArrowDown => Some(Direction::Down),
        Key::ArrowLeft => Some(Direction::Left),
        _ => None,
    };
    let maze = workspace.tab.editor.maze();
    let size = maze.size();
    let Some(cursor) = workspace.tab.cursor.map(Point::from) else {
        if way.is_some() {
            let first =
                workspace.tab.hovered.or_else(|| maze.ends(End::Start).next()).unwrap_or_default();
            workspace.tab.move_cursor(first);
        }
        return;
    };
    if let Some(way) = way {
        if modifiers.shift && !workspace.tab.editor.is_mid_gesture() {
            let from = selection_anchor(workspace).unwrap_or(cursor);
            workspace.tab.editor.deselect();
            workspace.press(from, Press::Draw);
            workspace.tab.cursor_drags = true;
        } else if !modifiers.shift {
            end_drag(workspace);
        }
        let reach = if modifiers.command { LEAP } else { 1 };
        let to =
            Point { row: cursor.row + way.down() * reach, col: cursor.col + way.right() * reach }
                .clamped(size);
        workspace.tab.move_cursor(to);
        workspace.tab.editor.drag(to.into());
        return workspace.tab.editor.settle();
    }
    let press = match key {
        Key::Enter if workspace.tab.editor.is_mid_gesture() => {
            return workspace.tab.editor.release();
        }
        Key::Enter if modifiers.shift => Press::Extend,
        Key::Enter => Press::Plain,
        Key::Backspace => Press::Erase,
        _ => return,
    };
    workspace.press(cursor, press);
    if !workspace.tab.editor.toolbox.tool.spans() {
        workspace.tab.editor.release();
    }
}

/// The corner across from the cursor, so that Shift and an arrow go on resizing a selection.
fn selection_anchor(workspace: &Workspace) -> Option<Point> {
    let (area, cursor) = (workspace.tab.editor.selection()?.area(), workspace.tab.cursor?);
    let across = |span: Range<usize>, at| {
        [span.start, span.end - 1].contains(&at).then(|| span.start + span.end - 1 - at)
    };
    Some(Pos::new(across(area.rows(), cursor.row)?, across(area.cols(), cursor.col)?).into())
}

fn end_drag(workspace: &mut Workspace) {
    if std::mem::take(&mut workspace.tab.cursor_drags) {
        workspace.tab.editor.release();
    }
}
