//! The window.

mod analyst;
mod canvas;
mod checker;
mod commands;
mod derived;
mod dialogs;
mod files;
mod languages;
mod look;
mod own_program;
mod panels;
mod platform;
mod practice;
mod room;
mod scene;
mod settings;
mod solver;
mod tab;
mod tabs;
mod timeline;
mod toast;
mod tour;
mod worker;
mod workspace;

pub use platform::{Host, launch};

use std::path::PathBuf;

use eframe::egui::{Context, Ui, ViewportCommand, Visuals};

use self::canvas::{Canvas, Pointer};
use self::settings::Settings;
use self::tab::TabId;
use self::workspace::Workspace;
use crate::lesson::EXAMPLES;
use crate::maze::{Maze, Size};

/// The whole window, as eframe or a test harness runs it.
pub struct App {
    workspace: Workspace,
    canvas: Canvas,
    /// The maze that the canvas holds pictures of.
    painted: TabId,
    pointer: Pointer,
    title: String,
    /// The files to open in the first frame, which is the first to know if the language has a font.
    launched_on: Option<Vec<PathBuf>>,
}

impl App {
    /// A window on the mazes at `paths`, or else on the first example.
    pub fn new(creation: &eframe::CreationContext, host: Host, paths: &[PathBuf]) -> Self {
        let ctx = &creation.egui_ctx;
        look::install(ctx);
        let settings: Option<Settings> =
            creation.storage.and_then(|storage| eframe::get_value(storage, eframe::APP_KEY));
        let mut first = EXAMPLES.first().cloned().unwrap_or_else(|| Maze::blank(Size::USUAL));

        // It is a first sheet to draw on, and shows the user's own searches.
        first.setup.clear();
        let is_first_launch = creation.storage.is_some() && settings.is_none();
        let mut workspace = Workspace::new(ctx.clone(), host, settings.unwrap_or_default(), first);
        ctx.set_theme(workspace.settings.theme);
        workspace.tour = (is_first_launch && paths.is_empty()).then(|| tour::Tour::new(&workspace));
        Self {
            painted: workspace.tab.id,
            workspace,
            canvas: Canvas::default(),
            pointer: Pointer::default(),
            title: String::new(),
            launched_on: Some(paths.to_vec()),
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
        let title = format!("{}{mark} – Mazewright", workspace.tab.label());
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
        workspace.language.make_current();
        if let Some(paths) = self.launched_on.take() {
            workspace.settle_language();
            dialogs::Recover::offer(workspace);
            files::open_paths(workspace, &paths);
        }
        // Input comes first, so that a stroke and its results show in the frame that made them.
        let mut surfaces = std::mem::take(&mut self.canvas.surfaces);
        surfaces.retain(|_| self.painted == workspace.tab.id);
        self.pointer.follow(ctx, &surfaces, workspace);
        commands::read_input(ctx, workspace);
        workspace.catch_up();

        if std::mem::replace(&mut self.painted, workspace.tab.id) != workspace.tab.id {
            self.canvas = Canvas::default();
        }
        let settings = workspace.settings.clone();
        let chosen = panels::show(ui, &mut self.canvas, workspace);
        toast::show(ctx, workspace);
        tour::show(ctx, workspace);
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
        let mut own = self.workspace.settings.clone();
        own.adopt(&self.workspace.own_setup());
        eframe::set_value(storage, eframe::APP_KEY, &own);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.workspace.tab.editor.release();
        self.workspace.keep_safe();
        self.workspace.tab.recovery = None;
        self.workspace.tabs.parked_mut().for_each(|tab| tab.recovery = None);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
