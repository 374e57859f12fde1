//! The window.

mod analyst;
mod canvas;
mod checker;
mod commands;
mod derived;
mod dialogs;
mod files;
mod look;
mod panels;
mod platform;
mod room;
mod scene;
mod settings;
mod solver;
mod tab;
mod timeline;
mod toast;
mod worker;
mod workspace;

pub use platform::{Host, launch};

use std::path::Path;

use eframe::egui::{Context, Ui, ViewportCommand, Visuals};

use self::canvas::{Canvas, Pointer};
use self::files::{EXAMPLES, Source};
use self::settings::Settings;
use self::workspace::Workspace;
use crate::maze::{Maze, Size};

/// The whole window, as eframe or a test harness runs it.
pub struct App {
    workspace: Workspace,
    canvas: Canvas,
    pointer: Pointer,
    title: String,
}

impl App {
    /// A window on the file at `path`, or else on the first example.
    pub fn new(creation: &eframe::CreationContext, host: Host, path: Option<&Path>) -> Self {
        let ctx = &creation.egui_ctx;
        look::install(ctx);
        let settings: Option<Settings> =
            creation.storage.and_then(|storage| eframe::get_value(storage, eframe::APP_KEY));
        let first =
            EXAMPLES.first().map_or_else(|| Maze::blank(Size::USUAL), |first| first.maze.clone());
        let mut workspace = Workspace::new(ctx.clone(), host, settings.unwrap_or_default(), first);
        ctx.set_theme(workspace.settings.theme);
        dialogs::Recover::offer(&mut workspace);
        if let Some(path) = path {
            files::open(&mut workspace, Source::file(path));
        }
        Self {
            workspace,
            canvas: Canvas::default(),
            pointer: Pointer::default(),
            title: String::new(),
        }
    }

    /// The maze as it shows now.
    pub fn maze(&self) -> &Maze {
        self.workspace.tab.editor.maze()
    }

    /// The text of the title bar.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whether a search, a file or a preview is still being worked on.
    pub fn is_busy(&self) -> bool {
        self.workspace.is_busy()
    }

    fn retitle(&mut self, ctx: &Context) {
        let workspace = &self.workspace;
        let mark = if workspace.tab.editor.document().is_unsaved() { " •" } else { "" };
        let title = format!(
            "{}{mark} – Mazewright",
            workspace.tab.origin.file_name().unwrap_or_else(|| workspace.tab.name())
        );
        // The windowing system takes a C string.
        let title = title.replace(char::is_control, " ");
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    /// This runs for a covered or minimised window too, which `ui` does not.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) {
            files::guard_closing(&mut self.workspace);
        }
        self.workspace.keep_safe();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let (ctx, workspace) = (&ui.ctx().clone(), &mut self.workspace);
        // Input comes first, so that a stroke and its results show in the frame that made them.
        self.pointer.follow(ctx, &std::mem::take(&mut self.canvas.surfaces), workspace);
        commands::read_input(ctx, workspace);
        workspace.catch_up();

        let settings = workspace.settings.clone();
        let chosen = panels::show(ui, &mut self.canvas, workspace);
        toast::show(ctx, workspace);
        dialogs::show_dialogs(ctx, workspace);
        for command in chosen {
            command.perform(workspace);
        }
        if workspace.settings != settings {
            ctx.request_repaint();
        }
        ctx.set_theme(workspace.settings.theme);
        workspace.keep_safe();
        self.retitle(ctx);
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        eframe::set_value(storage, eframe::APP_KEY, &self.workspace.settings);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.workspace.tab.editor.release();
        self.workspace.keep_safe();
        self.workspace.recovery = None;
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
