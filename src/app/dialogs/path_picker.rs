//! Asks for a path: in the system's dialog, or by typing where there is none.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use eframe::egui::{ScrollArea, Ui};

use super::Question;
use super::frame::{Dialog, FirstFocus, Reply, buttons, cancel, confirm};
use crate::app::files::file_name;
use crate::app::look::{MenuItem, button, faint, paragraph, text_field};
use crate::app::platform::{FileKind, IS_DESKTOP, Picking, Purpose};
use crate::app::workspace::Workspace;

const MOST_COMPLETIONS: usize = 200;

type Then = Box<dyn FnOnce(&mut Workspace, Vec<PathBuf>)>;

pub struct PathPicker {
    title: &'static str,
    purpose: Purpose,
    then: Option<Then>,
    native: Picking,
    /// The user has given up waiting for the system's dialog, whose answer still counts.
    prefers_typing: bool,
    typed: String,
    completions: Option<Completions>,
    focus: FirstFocus,
}

struct Completions {
    of: String,
    paths: Vec<PathBuf>,
}

impl PathPicker {
    pub fn open_as(
        workspace: &mut Workspace,
        title: &'static str,
        then: impl FnOnce(&mut Workspace, PathBuf) + 'static,
    ) {
        Self::begin(workspace, title, Purpose::OpenOne, String::new(), first(then));
    }

    pub fn open_several(
        workspace: &mut Workspace,
        title: &'static str,
        then: impl FnOnce(&mut Workspace, Vec<PathBuf>) + 'static,
    ) {
        Self::begin(workspace, title, Purpose::OpenSeveral, String::new(), Box::new(then));
    }

    /// The path that `then` gets has the ending of `kind`, and the user agrees to replace its file.
    pub fn save(
        workspace: &mut Workspace,
        title: &'static str,
        stem: &str,
        kind: FileKind,
        then: impl FnOnce(&mut Workspace, PathBuf) + 'static,
    ) {
        Self::begin(
            workspace,
            title,
            Purpose::Save(kind),
            format!("{stem}.{}", kind.extension),
            first(then),
        );
    }

    fn begin(
        workspace: &mut Workspace,
        title: &'static str,
        purpose: Purpose,
        name: String,
        then: Then,
    ) {
        let folder = workspace.folder();
        let typed = folder.join(&name).display().to_string();
        let native = workspace.host.native_dialog.clone().map_or_else(Picking::default, |dialog| {
            Picking::begin(&workspace.ctx, dialog, title, purpose, &folder, name)
        });
        let (then, focus) = (Some(then), FirstFocus::default());
        workspace.open_dialog(Self {
            title,
            purpose,
            then,
            native,
            prefers_typing: false,
            typed,
            completions: None,
            focus,
        });
    }

    /// `agreed` says whether the system's dialog has asked about replacing the file as named.
    fn finish(&mut self, mut paths: Vec<PathBuf>, mut agreed: bool) -> Reply {
        let Some(then) = self.then.take() else { return Reply::Close };
        if let (Purpose::Save(kind), [path]) = (self.purpose, paths.as_mut_slice()) {
            let suits = |ending: &OsStr| {
                kind.takes_any_ending || ending.eq_ignore_ascii_case(kind.extension)
            };
            if !path.extension().is_some_and(suits) {
                path.add_extension(kind.extension);
                agreed = false;
            }
            if !agreed && path.exists() {
                let text = say!(picker_exists.text, path = path.display());
                let question = Question::new(say!(picker_exists, name = file_name(path)), text)
                    .answer(say!(picker_replace), say!(picker_replace.tip), |workspace| {
                        then(workspace, paths)
                    });
                return Reply::finish(|workspace| workspace.open_dialog(question));
            }
        }
        Reply::finish(|workspace| then(workspace, paths))
    }

    fn is_typing(&self) -> bool {
        self.prefers_typing || !self.native.is_open()
    }

    /// Where there are no folders, a file needs only a name.
    fn naming_ui(&mut self, ui: &mut Ui) -> Reply {
        faint(ui, say!(picker_downloads));
        self.focus.give(ui);
        text_field(ui, say!(picker_name), say!(picker_name.tip), "", &mut self.typed);
        let name = self.typed.trim().replace('/', "-");
        match buttons(ui, |ui| {
            (
                confirm(ui, say!(picker_download), say!(picker_download.tip), !name.is_empty()),
                cancel(ui),
            )
        }) {
            (true, _) => self.finish(vec![name.into()], true),
            (_, true) => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn typing_ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply {
        faint(ui, say!(picker_typing));
        self.focus.give(ui);
        text_field(ui, say!(picker_path), say!(picker_path.tip), "", &mut self.typed);
        let path = resolve(&self.typed, &workspace.folder());
        if self.completions.as_ref().is_none_or(|completions| completions.of != self.typed) {
            self.completions = Some(Completions { of: self.typed.clone(), paths: complete(&path) });
        }
        ScrollArea::vertical()
            .max_height(182.0)
            .min_scrolled_height(182.0)
            .auto_shrink(false)
            .show(ui, |ui| {
                for entry in self.completions.iter().flat_map(|completions| &completions.paths) {
                    let (mut full, mut name) = (entry.display().to_string(), file_name(entry));
                    if path.starts_with(entry) && *entry != path {
                        name = "..".to_owned();
                    }
                    if entry.is_dir() && !full.ends_with(MAIN_SEPARATOR) {
                        full.push(MAIN_SEPARATOR);
                        name.push(MAIN_SEPARATOR);
                    }
                    ui.vertical_centered_justified(|ui| {
                        if MenuItem::new(&name, &full).show(ui).clicked() {
                            self.typed = full.clone();
                        }
                    });
                }
            });
        let verb = if matches!(self.purpose, Purpose::Save(_)) {
            say!(picker_confirm.save)
        } else {
            say!(picker_confirm.open)
        };
        match buttons(ui, |ui| {
            (confirm(ui, verb, say!(picker_confirm.tip), !path.is_dir()), cancel(ui))
        }) {
            (true, _) => self.finish(vec![path], false),
            (_, true) => Reply::Close,
            _ => Reply::Stay,
        }
    }
}

impl Dialog for PathPicker {
    fn title(&self) -> String {
        self.title.to_owned()
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn ui(&mut self, ui: &mut Ui, workspace: &Workspace) -> Reply {
        match self.native.poll() {
            Some(paths) if paths.is_empty() => return Reply::Close,
            Some(paths) => return self.finish(paths, true),
            _ if self.is_typing() && !IS_DESKTOP => return self.naming_ui(ui),
            _ if self.is_typing() => return self.typing_ui(ui, workspace),
            _ => paragraph(ui, say!(picker_in_system_dialog)),
        }
        if !IS_DESKTOP {
            return if buttons(ui, cancel) { Reply::Close } else { Reply::Stay };
        }
        let offer =
            |ui: &mut Ui| button(ui, say!(picker_type_instead), say!(picker_type_instead.tip));
        self.prefers_typing = buttons(ui, offer).clicked();
        Reply::Stay
    }

    /// Not every system's dialog can be closed from here.
    fn can_be_dismissed(&self) -> bool {
        self.is_typing() || !IS_DESKTOP
    }
}

fn first(then: impl FnOnce(&mut Workspace, PathBuf) + 'static) -> Then {
    Box::new(|workspace, paths| _ = paths.into_iter().next().map(|path| then(workspace, path)))
}

/// A path as people type or paste it: perhaps in quotes, from `~`, or relative to `folder`.
fn resolve(typed: &str, folder: &Path) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(path),
    }
}

/// The folder above, then what lies in or beside `path`, folders first.
fn complete(path: &Path) -> Vec<PathBuf> {
    let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    let entries =
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> =
        entries.filter(|path| !file_name(path).starts_with('.')).take(MOST_COMPLETIONS).collect();
    paths.sort_by_cached_key(|path| (!path.is_dir(), file_name(path).to_lowercase()));
    folder.parent().map(Path::to_owned).into_iter().chain(paths).collect()
}
