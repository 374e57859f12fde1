//! The one question that stands between unsaved work and its loss.

use std::rc::Rc;

use eframe::egui::ViewportCommand;

use super::save;
use crate::app::dialogs::Question;
use crate::app::workspace::Workspace;

const TITLE: &str = "Save your changes?";

/// Does `then`, which discards the open maze, once that is saved or the user has given it up.
pub fn guard(workspace: &mut Workspace, then: impl Fn(&mut Workspace) + 'static) {
    workspace.tab.editor.release();
    if !workspace.tab.editor.document().is_unsaved() {
        return then(workspace);
    }
    let on_save = Rc::new(then);
    let on_discard = on_save.clone();
    let question =
        Question::new(TITLE, format!("“{}” has changes that are not saved.", workspace.tab.name()))
            .answer("Save", "Save the maze, then go on", move |workspace| {
                save(workspace, move |workspace| on_save(workspace))
            })
            .answer("Discard", "Go on, and lose the changes", move |workspace| {
                on_discard(workspace)
            });
    workspace.dialogs.retain(|dialog| dialog.title() != TITLE);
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
    if !must_wait && !workspace.tab.editor.document().is_unsaved() {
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
    guard(workspace, |workspace| {
        workspace.is_closing = true;
        workspace.ctx.send_viewport_cmd(ViewportCommand::Close);
    });
}
