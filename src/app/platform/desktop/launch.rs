use std::path::PathBuf;

use eframe::egui::ViewportBuilder;

use crate::app::platform::system_language;
use crate::app::{App, Host};
use crate::words::Language;

const APP_ID: &str = "mazewright";

/// Opens the window on the mazes at `paths`, or on an example, and returns once it has closed.
/// A `language` outranks the saved one.
pub fn launch(paths: Vec<PathBuf>, language: Option<Language>) -> Result<(), String> {
    #[cfg(windows)]
    if !super::windows::leave_own_console() {
        language.unwrap_or_else(system_language).make_current();
        return super::windows::with_message_box(|| run(paths, language));
    }
    run(paths, language)
}

fn run(paths: Vec<PathBuf>, named_language: Option<Language>) -> Result<(), String> {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../../assets/icon.png"))
        .unwrap_or_default();
    let viewport = ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_title("Mazewright")
        .with_icon(icon)
        .with_inner_size([1400.0, 862.0])
        .with_min_inner_size([500.0, 320.0])
        .with_drag_and_drop(true);
    let options = eframe::NativeOptions {
        viewport,
        // The Quit of winit's own menu ends the process unasked. Without it, Cmd+Q is our key.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };
    let create = |creation: &eframe::CreationContext| {
        let mut dialog = rfd::FileDialog::new();
        if let Some(window) = creation.winit_window() {
            dialog = dialog.set_parent(window);
        }
        let host = Host {
            data_folder: eframe::storage_dir(APP_ID),
            native_dialog: Some(dialog),
            system_language: system_language(),
            named_language,
            can_draw: None,
        };
        Ok(Box::new(App::new(creation, host, &paths)) as Box<dyn eframe::App>)
    };
    eframe::run_native(APP_ID, options, Box::new(create)).map_err(|error| {
        let cause = match error {
            eframe::Error::WinitEventLoop(_) => say!(launch_failed.no_display).to_owned(),
            eframe::Error::Glutin(_)
            | eframe::Error::NoGlutinConfigs(..)
            | eframe::Error::OpenGL(_) => say!(launch_failed.no_opengl).to_owned(),
            other => other.to_string(),
        };
        format!("{}\n{}", say!(launch_failed, cause), say!(launch_failed.advice))
    })
}
