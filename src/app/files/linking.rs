use std::io;

use super::saving::write_maze;
use crate::app::platform;
use crate::app::workspace::Workspace;
use crate::file::{Format, link};
use crate::progress::Progress;

/// Chromium opens no address of more than 2 MiB.
const LONGEST: usize = 2_000_000;
/// Stands for the page where its address is not known.
const PAGE: &str = "mazewright.html";

/// Copies a link that carries what Save would write, with the present view as its setup.
pub fn copy_link(workspace: &mut Workspace) {
    workspace.tab.editor.release();
    let (mut maze, address) = (workspace.tab.editor.maze().clone(), platform::page_address());
    maze.setup = workspace.present_setup().text();
    let remark = match &address {
        Some(address) if address.starts_with("http") => say!(link_copied),
        Some(_) | None => say!(link_copied.to_paste),
    };
    let work = move |progress: &Progress| {
        let mut saved = Vec::new();
        if maze.size().cells() > link::MOST_BYTES {
            return Ok(None);
        }
        write_maze(&mut saved, Format::Ron, &maze, progress)?;
        let text = link::pack(address.as_deref().unwrap_or(PAGE), &saved)?;
        Ok::<_, io::Error>((text.len() <= LONGEST).then_some(text))
    };
    workspace.work(say!(link_making), work, move |workspace, result| match result {
        Ok(Some(text)) => {
            workspace.ctx.copy_text(text);
            workspace.say(remark);
        }
        Ok(None) => workspace.complain(say!(link_failed), say!(link_failed.too_large)),
        Err(error) => workspace.complain(say!(link_failed), error),
    });
}
