//! Starts the window on the page's canvas, and carries events between the two.

use std::cell::Cell;
use std::future::ready;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;

use eframe::egui::{
    Context, DroppedFile, Event, FullOutput, Key, KeyboardShortcut, Modifiers, MouseWheelUnit,
    RawInput, Ui, ViewportCommand, Visuals,
};
use wasm_bindgen::prelude::Closure;

use super::{FileDialog, downloads, page};
use crate::app::files::{self, Source};
use crate::app::platform::system_language;
use crate::app::{App, Host, commands};
use crate::export::FontMaker;
use crate::file::link;
use crate::words::Language;

/// Opens the window on the page, and returns at once.
pub fn launch(_: Vec<PathBuf>, _: Option<Language>) -> Result<(), String> {
    system_language().make_current();
    FontMaker(page::traced_font).install();
    let runner = eframe::WebRunner::new();
    let runners_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        page::fail(&format!("{}\n{panic}", say!(web_crashed)));
        runners_hook(panic);
    }));
    wasm_bindgen_futures::spawn_local(async move {
        let create = |creation: &eframe::CreationContext| {
            Ok(Box::new(Page::new(creation)) as Box<dyn eframe::App>)
        };
        let options = eframe::WebOptions::default();
        if let Err(error) = runner.start(page::canvas(), options, Box::new(create)).await {
            page::fail(&format!("{}\n{}", say!(web_cannot_start), page::error(error)));
        }
    });
    Ok(())
}

struct Page {
    app: App,
    is_paste_refused: Rc<Cell<bool>>,
    /// The language that the scripts were last told to use.
    language: Option<Language>,
}

impl Page {
    fn new(creation: &eframe::CreationContext) -> Self {
        let ctx = creation.egui_ctx.clone();
        let repaint = Closure::<dyn Fn()>::new(move || ctx.request_repaint());
        let is_ours = Closure::<dyn Fn(String, bool, bool) -> bool>::new(is_ours);
        page::start(repaint.into_js_value(), is_ours.into_js_value());
        let host = Host {
            data_folder: Some(PathBuf::new()),
            native_dialog: Some(FileDialog),
            system_language: system_language(),
            named_language: None,
            can_draw: Some(page::can_draw),
        };
        Self { app: App::new(creation, host, &[]), is_paste_refused: Rc::default(), language: None }
    }
}

/// Whether the browser should do nothing of its own for a key, such as Ctrl+D or F1.
fn is_ours(name: String, command: bool, shift: bool) -> bool {
    let Some(key) = Key::from_name(&name) else { return false };
    let keys = KeyboardShortcut::new(Modifiers { command, shift, ..Modifiers::NONE }, key);
    // A plain letter may be meant for a text field.
    (command || name.len() > 1)
        && !is_for_clipboard(key, keys.modifiers)
        && commands::entries().any(|entry| entry.keys.contains(&keys))
}

/// The browser answers these keys with an event that carries the clipboard.
fn is_for_clipboard(key: Key, modifiers: Modifiers) -> bool {
    modifiers.command && !modifiers.shift && matches!(key, Key::C | Key::X | Key::V)
}

impl eframe::App for Page {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.retain_mut(|event| match event {
            Event::Key { key, modifiers, .. } => !is_for_clipboard(*key, *modifiers),
            // A browser counts the turn of a wheel in pixels, as it does a trackpad's move.
            Event::MouseWheel { unit, delta, .. } if page::wheel_is_notched() => {
                (*unit, delta.y) = (MouseWheelUnit::Line, delta.y.signum());
                true
            }
            _ => true,
        });
        input.events.extend(page::take_pasted().map(Event::Paste));
        for path in page::take_dropped() {
            input.dropped_files.push(Arc::new(Dropped(path.into())));
        }
    }

    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.app.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let workspace = &mut self.app.workspace;
        if self.is_paste_refused.take() {
            workspace.complain(say!(paste_refused), say!(paste_refused.by_browser));
        }
        // These wait for their turn behind any dialog.
        if !workspace.has_dialog() {
            if let Some(paths) = downloads::take_paths() {
                workspace.settings.recent = paths;
            }
            if let Some(text) = page::take_link().filter(|text| link::is_link(text)) {
                files::open(workspace, Source::Text(text.into()));
            }
        }
        self.app.ui(ui, frame);
        let language = self.app.workspace.language;
        if self.language.replace(language) != Some(language) {
            page::use_language(language.tag());
        }
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        for viewport in output.viewport_output.values_mut() {
            viewport.commands.retain(|command| {
                match command {
                    ViewportCommand::Title(title) => page::set_title(title),
                    ViewportCommand::RequestPaste => {
                        let (ctx, is_refused) = (ctx.clone(), self.is_paste_refused.clone());
                        page::request_paste(Closure::once_into_js(move || {
                            is_refused.set(true);
                            ctx.request_repaint();
                        }));
                    }
                    _ => return true,
                }
                false
            });
        }
    }

    /// This runs when the page is hidden or left, which may be the last that runs.
    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        self.app.save(storage);
        self.app.workspace.keep_safe();
        self.app.workspace.open_tabs().flat_map(|tab| &tab.recovery).for_each(|it| it.flush());
    }

    fn persist_egui_memory(&self) -> bool {
        self.app.persist_egui_memory()
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }
}

/// A file that the page has read already.
#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes_async(&self) -> Pin<Box<dyn Future<Output = Result<Vec<u8>, String>> + '_>> {
        Box::pin(ready(super::load(&self.0).map_err(|error| error.to_string())))
    }
}
