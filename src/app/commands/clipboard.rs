//! Copying to the system clipboard, and pasting from it.

use std::io::{self, Write};
use std::sync::Arc;

use eframe::egui::{ColorImage, Rect, pos2};
use image::RgbaImage;

use super::Finding;
use crate::app::files::{self, Source};
use crate::app::look::{Skin, image_of_rgba, sentence_case};
use crate::app::scene;
use crate::app::tab::Banner;
use crate::app::workspace::Workspace;
use crate::edit::{Operation, Tool};
use crate::export::snapshot;
use crate::file::{Format, Hints};
use crate::maze::Maze;
use crate::memory;
use crate::picture::{Side, Stage};
use crate::progress::Progress;
use crate::search::{write_moves, write_numbers};
use crate::words::sentences;

/// Copies the selection, or else the maze, and then does `then`.
pub fn copy(workspace: &mut Workspace, then: impl FnOnce(&mut Workspace) + 'static) {
    workspace.tab.editor.release();
    let Some(selection) = workspace.tab.editor.selection().cloned() else {
        return copy_as(workspace, Format::Text);
    };
    if !workspace.has_room_for(workspace.tab.size()) {
        return;
    }
    let maze = workspace.tab.editor.maze().clone();
    let work = move |_: &Progress| selection.contents(&maze).map(|piece| piece.to_string());
    workspace.work(say!(copy_working), work, |workspace, text| {
        if let Ok(text) = text {
            workspace.ctx.copy_text(text.clone());
            workspace.copied = Some(text);
            workspace.say(say!(copy_done.selection));
            then(workspace);
        }
    });
}

pub fn copy_as(workspace: &mut Workspace, format: Format) {
    let maze = workspace.tab.editor.maze().clone();
    let loss = format.losses(&maze).map(sentence_case).unwrap_or_default();
    copy_written(workspace, sentences([say!(copy_done.maze), &loss]), move |out| {
        format.write(out, &maze)
    });
}

pub fn copy_finding(workspace: &mut Workspace, finding: Finding, side: Side) {
    let Some(track) = workspace.tab.solver.track(side).cloned() else { return };
    let (search, coordinates) = (workspace.search_name(side), workspace.settings.coordinates);
    let remark = match finding {
        Finding::Route => say!(copy_done.route, search, coordinates = coordinates.name()),
        Finding::Moves => say!(copy_done.moves, search),
        Finding::Table => {
            say!(copy_done.table, search, number = track.run().description().number.name())
        }
    };
    copy_written(workspace, remark, move |out| match finding {
        Finding::Route => track.run().route().try_for_each(|pos| {
            let [first, second] = coordinates.numbers(pos);
            writeln!(out, "{first} {second}")
        }),
        Finding::Moves => write_moves(out, track.run()),
        Finding::Table => write_numbers(out, track.solution()),
    });
}

/// A text that grows only while there is memory for it, and for the clipboard's own copy.
struct Text(Vec<u8>);

impl Write for Text {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = self.0.len() + bytes.len();
        if length > self.0.capacity() {
            memory::ensure(length.saturating_mul(3)).map_err(io::Error::other)?;
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn copy_written(
    workspace: &mut Workspace,
    remark: String,
    write: impl FnOnce(&mut Text) -> io::Result<()> + Send + 'static,
) {
    let work = |_: &Progress| {
        let mut text = Text(Vec::new());
        write(&mut text)?;
        String::from_utf8(text.0).map_err(io::Error::other)
    };
    workspace.work(say!(copy_working), work, |workspace, text| match text {
        Ok(text) => {
            workspace.ctx.copy_text(text);
            workspace.say(remark);
        }
        Err(error) => workspace.complain(say!(copy_failed), error),
    });
}

pub fn copy_picture(workspace: &mut Workspace) {
    const MARGIN: f32 = 12.0;
    let Some(size) = workspace.tab.view.stage_size() else { return };
    let view = scene::view(workspace, Skin::in_use(&workspace.ctx).palette);
    let stage = Stage::filling(&view, Rect::from_min_size(pos2(MARGIN, MARGIN), size));
    // A whole multiple of the window's pixels keeps the cells alike, and two a point suit a slide.
    let (places, own) = (workspace.tab.view.places(&stage), workspace.ctx.pixels_per_point());
    let scale = own * (2.0 / own).ceil();
    let work = move |progress: &Progress| {
        snapshot(&view, &stage, &places, scale, progress).map(|it| image_of_rgba(&it))
    };
    workspace.work(say!(copy_working.picture), work, |workspace, picture| match picture {
        Ok(picture) => {
            workspace.ctx.copy_image(picture);
            workspace.say(say!(copy_done.picture));
        }
        Err(error) => workspace.complain(say!(copy_failed.picture), error),
    });
}

/// Pastes into the maze what was copied from a selection, or anything while selecting. Other text
/// opens as a maze of its own.
pub fn paste_text(workspace: &mut Workspace, text: &str) {
    let text: Arc<str> = text.into();
    let source = Source::Text(text.clone());
    let is_ours = workspace.copied.as_ref().is_some_and(|copied| copied.lines().eq(text.lines()));
    if !is_ours && workspace.tab.editor.toolbox.tool != Tool::Select {
        return files::open(workspace, source);
    }
    let reader = source.clone();
    let read = move |progress: &Progress| {
        let ours = is_ours.then(|| text.parse::<Maze>().ok()).flatten();
        ours.or_else(|| Some(reader.read(&Hints::default(), progress).ok()?.maze))
    };
    workspace.work(say!(paste_working), read, move |workspace, piece| {
        let size = workspace.tab.size();
        let Some(piece) = piece.filter(|piece| {
            piece.size().rows() <= size.rows() && piece.size().cols() <= size.cols()
        }) else {
            return files::open(workspace, source);
        };
        let selected = workspace.tab.editor.selection().map(|selection| selection.area().corner());
        let corner = workspace.tab.pointed().or(selected).unwrap_or_default();
        workspace.tab.editor.toolbox.tool = Tool::Select;
        workspace.operate_then(Operation::Paste { piece, corner }, move |workspace| {
            if !is_ours {
                let revision = workspace.tab.editor.document().revision();
                workspace.tab.banner =
                    Some(Banner::on_edit(revision, || say!(paste_into_maze).to_owned()));
            }
        });
    });
}

pub fn paste_picture(workspace: &mut Workspace, picture: &Arc<ColorImage>) {
    let picture = picture.clone();
    let convert = move |_: &Progress| {
        let bytes =
            picture.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
        RgbaImage::from_raw(picture.width() as u32, picture.height() as u32, bytes)
    };
    workspace.work(say!(paste_working), convert, |workspace, picture| {
        if let Some(picture) = picture {
            files::open(workspace, Source::Picture(picture.into()));
        }
    });
}
