//! The one question that stands between unsaved work and its loss.

use std::rc::Rc;

use eframe::egui::ViewportCommand;

use super::save;
use crate::app::dialogs::Question;
use crate::app::tab::{Tab, TabId};
use crate::app::workspace::Workspace;

/// Does `then`, which discards the maze on show, once that is saved or the user has given it up.
pub fn guard(workspace: &mut Workspace, then: impl Fn(&mut Workspace) + 'static) {
    workspace.tab.editor.release();
    if !workspace.tab.editor.document().is_unsaved() {
        return then(workspace);
    }
    let id = workspace.tab.id;
    let on_save = Rc::new(move |workspace: &mut Workspace| {
        if workspace.show_tab(id) {
            then(workspace)
        }
    });
    let on_discard = on_save.clone();
    let question = Question::about_unsaved(&workspace.tab.label())
        .answer(say!(unsaved_save), say!(unsaved_save.tip), move |workspace| {
            if workspace.show_tab(id) {
                save(workspace, move |workspace| on_save(workspace))
            }
        })
        .answer(say!(unsaved_discard), say!(unsaved_discard.tip), move |workspace| {
            on_discard(workspace)
        });
    workspace.dialogs.retain(|dialog| !dialog.asks_to_save());
    workspace.open_dialog(question);
}

/// Answers a request to close the window. A covered window is not painted, so this only queues
/// the question and brings the window forward.
pub fn guard_closing(workspace: &mut Workspace) {
    if workspace.is_closing {
        return;
    }
    workspace.tab.editor.release();
    if let Some(draft) = workspace.draft() {
        workspace.tab.editor.commit(draft);
    }
    let must_wait = workspace.dialogs.iter_mut().any(|dialog| dialog.delays_closing());
    let unsaved = workspace.open_tabs().filter(|tab| tab.editor.document().is_unsaved());
    let unsaved: Rc<[TabId]> = unsaved.map(|tab| tab.id).collect();
    if !must_wait && unsaved.is_empty() {
        return;
    }
    for command in
        [ViewportCommand::CancelClose, ViewportCommand::Minimized(false), ViewportCommand::Focus]
    {
        workspace.ctx.send_viewport_cmd(command);
    }
    if must_wait {
        return;
    }
    close_after(workspace, unsaved);
}

/// Asks about each maze in turn. Nothing is given up before the last answer, so Cancel loses nothing.
fn close_after(workspace: &mut Workspace, unsaved: Rc<[TabId]>) {
    let Some((&first, others)) = unsaved.split_first() else {
        workspace.is_closing = true;
        workspace.tabs.parked_mut().for_each(Tab::give_up);
        return workspace.ctx.send_viewport_cmd(ViewportCommand::Close);
    };
    let others: Rc<[TabId]> = others.into();
    if workspace.tab.id != first {
        // What a dialog holds is for the maze that it was opened on.
        workspace.dialogs.clear();
        workspace.show_tab(first);
    }
    guard(workspace, move |workspace| close_after(workspace, others.clone()));
}
