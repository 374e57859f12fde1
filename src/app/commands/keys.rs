//! Turns keys, pastes and dropped files into commands.

use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers, Popup};

use super::{Command, clipboard, entries};
use crate::app::canvas::steer_cursor;
use crate::app::checker::Checker;
use crate::app::files::{self, Source};
use crate::app::look::LONGEST_TEXT;
use crate::app::practice::{self, Request};
use crate::app::tab::Page;
use crate::app::workspace::Workspace;
use crate::file::link;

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
    let dropped: Vec<_> = ctx
        .input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    if !dropped.is_empty() {
        workspace.dialogs.retain(|dialog| !dialog.is_passing());
        if workspace.has_dialog() {
            workspace.say(say!(input_drop_refused));
        } else {
            files::open_paths(workspace, &dropped);
        }
    }
    for event in std::mem::take(&mut workspace.typed_ahead) {
        // A key from before a dialog appeared is no answer to it.
        if !workspace.has_dialog() {
            take(ctx, &event, workspace);
        } else if !hold_for_later(&event, workspace) {
            workspace.say(say!(input_keys_ignored));
        }
    }
    let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
    events.retain(|event| !hold_for_later(event, workspace) && !take(ctx, event, workspace));
    ctx.input_mut(|input| input.events = events);
}

fn hold_for_later(event: &Event, workspace: &mut Workspace) -> bool {
    workspace.dialogs.last_mut().is_some_and(|dialog| dialog.holds_for_later(event))
}

/// Acts on `event`, and says whether that leaves nothing for the controls to do with it.
fn take(ctx: &Context, event: &Event, workspace: &mut Workspace) -> bool {
    let (is_typing, has_focus) =
        (ctx.text_edit_focused(), ctx.memory(|memory| memory.focused().is_some()));
    if matches!(event, Event::Paste(_) | Event::PasteImage(_)) {
        workspace.dialogs.retain(|dialog| !dialog.is_passing());
    }
    let command = match event {
        Event::Key { key, modifiers, pressed: true, .. } => {
            command_for(*key, *modifiers, workspace)
        }
        Event::Copy => Some(Command::Copy),
        Event::Cut => Some(Command::Cut),
        _ => None,
    };
    let is_covered = workspace.has_dialog() || Popup::is_any_open(ctx);
    match (event, command) {
        (_, Some(Command::Quit)) => Command::Quit.perform(workspace),
        // A paste is a whole answer, and may be too long for its field.
        (Event::Paste(text), _)
            if !is_covered && ctx.memory(|memory| memory.has_focus(Checker::field_id())) =>
        {
            workspace.tab.checker.set_answer(text)
        }
        // Here it is kept from every field, those for numbers too, which take no limit.
        (Event::Paste(text), _) if is_typing && text.chars().nth(LONGEST_TEXT).is_some() => {
            workspace.complain(say!(paste_refused), say!(paste_refused.too_long))
        }
        _ if is_covered => return false,
        (_, Some(command @ (Command::Save | Command::SaveAs))) => command.perform(workspace),
        _ if is_typing => return false,
        _ if !has_focus && practice::take_key(event, workspace) => {}
        (Event::Paste(_) | Event::PasteImage(_), _) if !workspace.can_edit() => {}
        (Event::Paste(text), _) if link::is_link(text) => {
            files::open(workspace, Source::Text(text.as_str().into()))
        }
        (Event::Paste(text), _) => clipboard::paste_text(workspace, text),
        (Event::PasteImage(picture), _) => clipboard::paste_picture(workspace, picture),
        (Event::Key { key: Key::Escape, pressed: true, .. }, _) if !has_focus => {
            step_out(workspace)
        }
        (_, Some(command)) => command.perform(workspace),
        _ if has_focus || !workspace.can_edit() => return false,
        _ => {
            steer_cursor(event, workspace);
            return false;
        }
    }
    true
}

fn command_for(key: Key, mut modifiers: Modifiers, workspace: &Workspace) -> Option<Command> {
    let turns_tabs = workspace.presenting && workspace.ctx.memory(|it| it.focused().is_none());
    let key = match key {
        // Space pans while it is held, so the pointer's code plays when it is let go.
        Key::Space => return None,
        Key::ArrowRight | Key::ArrowDown if workspace.presenting => return Some(Command::Step),
        Key::ArrowLeft | Key::ArrowUp if workspace.presenting => return Some(Command::StepBack),
        Key::Enter if turns_tabs => return Some(Command::NextTab),
        Key::Backspace if turns_tabs => return Some(Command::PreviousTab),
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
    if workspace.tab.editor.is_mid_gesture() {
        workspace.tab.editor.cancel();
    } else if workspace.tab.practice.is_some() {
        practice::perform(workspace, Request::Leave);
    } else if workspace.presenting {
        workspace.presenting = false;
    } else if workspace.tab.editor.selection().is_some() {
        workspace.tab.editor.deselect();
    } else if workspace.tab.cursor.take().is_none() {
        workspace.tab.page = Page::Solver;
    }
}
