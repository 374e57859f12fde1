//! Turns keys, pastes and dropped files into commands.

use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers, Popup};

use super::{Command, clipboard, entries};
use crate::app::canvas::steer_cursor;
use crate::app::checker::Checker;
use crate::app::files::{self, Source};
use crate::app::workspace::{Page, Workspace};

pub fn spell(ctx: &Context, keys: &KeyboardShortcut) -> String {
    let written = ctx.format_shortcut(keys);
    let symbol = keys.logical_key.symbol_or_name();
    match written.strip_suffix(keys.logical_key.name()) {
        Some(modifiers) if symbol.len() == 1 || keys.logical_key == Key::Minus => {
            format!("{modifiers}{symbol}")
        }
        _ => written,
    }
}

pub fn read_input(ctx: &Context, workspace: &mut Workspace) {
    if let Some(dropped) =
        ctx.input(|input| input.raw.dropped_files.first().map(|file| Source::file(file.path())))
    {
        workspace.dialogs.retain(|dialog| !dialog.is_passing());
        if workspace.has_dialog() {
            workspace.say("Close the dialog, then drop the file again");
        } else {
            files::open(workspace, dropped);
        }
    }
    let (is_typing, has_focus) =
        (ctx.text_edit_focused(), ctx.memory(|memory| memory.focused().is_some()));
    let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
    events.retain(|event| {
        if matches!(event, Event::Paste(_) | Event::PasteImage(_)) {
            workspace.dialogs.retain(|dialog| !dialog.is_passing());
        }
        if workspace.has_dialog() || Popup::is_any_open(ctx) {
            return true;
        }
        let command = match event {
            Event::Key { key, modifiers, pressed: true, .. } => {
                command_for(*key, *modifiers, workspace)
            }
            Event::Copy => Some(Command::Copy),
            Event::Cut => Some(Command::Cut),
            _ => None,
        };
        match (event, command) {
            // A paste is a whole answer, and may be too long for its field.
            (Event::Paste(text), _)
                if ctx.memory(|memory| memory.has_focus(Checker::field_id())) =>
            {
                workspace.checker.set_answer(text)
            }
            (_, Some(command @ (Command::Save | Command::SaveAs | Command::Quit))) => {
                command.perform(workspace)
            }
            _ if is_typing => return true,
            (Event::Paste(_) | Event::PasteImage(_), _) if workspace.presenting => {}
            (Event::Paste(text), _) => clipboard::paste_text(workspace, text),
            (Event::PasteImage(picture), _) => clipboard::paste_picture(workspace, picture),
            (Event::Key { key: Key::Escape, pressed: true, .. }, _) if !has_focus => {
                step_out(workspace)
            }
            (_, Some(command)) => command.perform(workspace),
            _ if has_focus || workspace.presenting => return true,
            _ => {
                steer_cursor(event, workspace);
                return true;
            }
        }
        false
    });
    ctx.input_mut(|input| input.events = events);
}

fn command_for(key: Key, mut modifiers: Modifiers, workspace: &Workspace) -> Option<Command> {
    let key = match key {
        // Space pans while it is held, so the pointer's code plays when it is let go.
        Key::Space => return None,
        Key::ArrowRight | Key::ArrowDown if workspace.presenting => return Some(Command::Step),
        Key::ArrowLeft | Key::ArrowUp if workspace.presenting => return Some(Command::StepBack),
        Key::Equals => Key::Plus,
        other => other,
    };
    // Whether a symbol or a digit needs Shift depends on the keyboard.
    modifiers.shift &= key.symbol_or_name().starts_with(|first: char| first.is_ascii_alphabetic());
    let matches = |keys: &KeyboardShortcut| {
        keys.logical_key == key && modifiers.matches_exact(keys.modifiers)
    };
    entries().find(|entry| entry.keys.iter().any(matches)).map(|entry| entry.command)
}

/// Esc leaves the innermost thing that the user is in.
fn step_out(workspace: &mut Workspace) {
    if workspace.editor.is_mid_gesture() {
        workspace.editor.cancel();
    } else if workspace.presenting {
        workspace.presenting = false;
    } else if workspace.editor.selection().is_some() {
        workspace.editor.deselect();
    } else if workspace.cursor.take().is_none() {
        workspace.page = Page::Solver;
    }
}
