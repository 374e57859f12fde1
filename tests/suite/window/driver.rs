//! Hands and eyes for the window's tests.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::Storage;
use eframe::egui::{
    Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Vec2, ViewportCommand,
    ViewportEvent, ViewportId, vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use mazewright::app::{App, Host};
use mazewright::file::write_ron;
use mazewright::maze::Maze;
use tempfile::TempDir;

/// Work that is still under way after this long will never end.
const DEADLINE: Duration = Duration::from_secs(120);

/// A row and a column.
pub type At = [usize; 2];

pub struct Window {
    pub harness: Harness<'static, App>,
    /// Holds the files of the test, and the window's data folder.
    pub folder: Arc<TempDir>,
    /// The text last copied.
    pub clipboard: String,
    pub copied_picture: Option<[usize; 2]>,
    /// All that the window has asked of the windowing system.
    pub requests: Vec<ViewportCommand>,
    /// Whether each action waits for the work under way to end.
    pub waits_for_work: bool,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl eframe::egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// Settings that are read, and never written.
struct Saved(String);

impl Storage for Saved {
    fn get_string(&self, key: &str) -> Option<String> {
        (key == eframe::APP_KEY).then(|| self.0.clone())
    }

    fn set_string(&mut self, _: &str, _: String) {}

    fn remove_string(&mut self, _: &str) {}

    fn flush(&mut self) {}
}

impl Window {
    pub fn first_launch() -> Self {
        Self::launch(Arc::new(TempDir::new().unwrap()), None)
    }

    /// A window on `maze.ron`, which holds the grid `text`.
    pub fn on(text: &str) -> Self {
        Self::on_maze(&text.parse().unwrap())
    }

    pub fn on_maze(maze: &Maze) -> Self {
        let (folder, mut ron) = (TempDir::new().unwrap(), Vec::new());
        write_ron(&mut ron, maze).unwrap();
        std::fs::write(folder.path().join("maze.ron"), ron).unwrap();
        Self::launch(folder.into(), Some("maze.ron"))
    }

    pub fn launch(folder: Arc<TempDir>, files: impl IntoIterator<Item = &'static str>) -> Self {
        Self::launch_with(folder, files, Host::default(), None)
    }

    /// A launch after one that left `settings`, in RON.
    pub fn with_settings(settings: &str) -> Self {
        Self::hosted(Host::default(), Some(settings))
    }

    pub fn hosted(host: Host, settings: Option<&str>) -> Self {
        let saved = settings.map(|it| &*Box::leak(Box::new(Saved(it.to_owned()))) as &dyn Storage);
        Self::launch_with(Arc::new(TempDir::new().unwrap()), None, host, saved)
    }

    fn launch_with(
        folder: Arc<TempDir>,
        files: impl IntoIterator<Item = &'static str>,
        host: Host,
        saved: Option<&'static dyn Storage>,
    ) -> Self {
        let host = Host { data_folder: Some(folder.path().join("data")), ..host };
        let paths: Vec<_> = files.into_iter().map(|name| folder.path().join(name)).collect();
        // Without the system's fonts there are no Chinese glyphs.
        let builder = Harness::builder()
            .with_size(vec2(1400.0, 862.0))
            .with_step_dt(0.02)
            .allow_missing_glyphs();
        let harness = builder.build_eframe(|creation| {
            creation.storage = saved;
            App::new(creation, host, &paths)
        });
        let mut window = Self {
            harness,
            folder,
            clipboard: String::new(),
            copied_picture: None,
            requests: Vec::new(),
            waits_for_work: true,
        };
        window.settle();
        window
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn maze(&self) -> &Maze {
        self.harness.state().maze()
    }

    /// The maze's rows, parted by spaces.
    pub fn grid(&self) -> String {
        self.maze().to_string().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn is_unsaved(&self) -> bool {
        self.harness.state().title().contains('•')
    }

    /// Runs one frame with `events`.
    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        let output = self.harness.output();
        for command in &output.platform_output.commands {
            match command {
                OutputCommand::CopyText(text) => self.clipboard = text.clone(),
                OutputCommand::CopyImage(picture) => {
                    self.copied_picture = Some(picture.resolution())
                }
                _ => {}
            }
        }
        self.requests
            .extend(output.viewport_output.values().flat_map(|viewport| viewport.commands.clone()));
    }

    /// Runs frames until nothing has been under way for three.
    pub fn settle(&mut self) {
        let (began, mut calm) = (Instant::now(), 0);
        while calm < 3 {
            assert!(began.elapsed() < DEADLINE, "the window stays busy: {:#?}", self.texts());
            self.frame([]);
            let is_busy = self.waits_for_work && self.harness.state().is_busy();
            calm = if is_busy { 0 } else { calm + 1 };
            std::thread::yield_now();
        }
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.frame([event]));
        self.settle();
    }

    pub fn resize(&mut self, size: Vec2) {
        self.harness.set_size(size);
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    pub fn ctrl(&mut self, key: Key) {
        self.chord(Modifiers::COMMAND, key);
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.frame([Event::ModifiersChanged(modifiers), key_event(key, modifiers, true)]);
        self.frame([key_event(key, modifiers, false), Event::ModifiersChanged(Modifiers::NONE)]);
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
    }

    /// Clicks the control named `name`; of several, the one on top.
    pub fn click(&mut self, name: &str) {
        let controls = self
            .harness
            .query_all_by_label(name)
            .filter(|node| node.accesskit_node().role() != eframe::egui::Role::Label);
        let found = controls.map(|node| node.rect().center()).next_back();
        let at =
            found.unwrap_or_else(|| panic!("nothing is named {name:?} among {:#?}", self.texts()));
        self.click_at(at);
    }

    pub fn click_at(&mut self, at: Pos2) {
        let [press, release] =
            [true, false].map(|pressed| button_event(at, PointerButton::Primary, pressed));
        self.send([Event::PointerMoved(at), press, release, Event::PointerGone]);
    }

    /// Clicks through `path`, such as `File > Save`.
    pub fn menu(&mut self, path: &str) {
        let mut names = path.split(" > ").peekable();
        while let Some(name) = names.next() {
            let at = self.harness.get_all_by_label(name).next_back().unwrap().rect().center();
            let [press, release] =
                [true, false].map(|pressed| button_event(at, PointerButton::Primary, pressed));
            self.send([Event::PointerMoved(at), press, release]);
            if names.peek().is_none() {
                self.send([Event::PointerGone]);
            }
        }
    }

    /// Types over what the field named `name` holds.
    pub fn fill(&mut self, name: &str, text: &str) {
        self.click(name);
        self.ctrl(Key::A);
        self.send([Event::Text(text.to_owned())]);
    }

    /// Answers the dialog that asks for a path with the file `name` in the test's folder.
    pub fn pick(&mut self, name: &str) {
        self.fill("Path", &self.path(name).display().to_string());
        self.key(Key::Enter);
    }

    pub fn drop_file(&mut self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::write(&path, contents).unwrap();
        self.drop_files(&[name]);
    }

    pub fn drop_files(&mut self, names: &[&str]) {
        for name in names {
            let dropped = Arc::new(Dropped(self.path(name)));
            self.harness.input_mut().dropped_files.push(dropped);
        }
        self.settle();
    }

    /// Asks the window to close, and says whether it agrees.
    pub fn closes(&mut self) -> bool {
        self.requests.clear();
        self.harness
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .events
            .push(ViewportEvent::Close);
        self.settle();
        !self.requests.contains(&ViewportCommand::CancelClose)
    }

    pub fn middle(&self, pane: &str, [row, col]: At) -> Pos2 {
        let (rect, size) = (self.harness.get_by_label(pane).rect(), self.maze().size());
        rect.min
            + rect.size()
                * vec2(
                    (col as f32 + 0.5) / size.cols() as f32,
                    (row as f32 + 0.5) / size.rows() as f32,
                )
    }

    pub fn point(&mut self, cell: At) {
        self.send([Event::PointerMoved(self.middle("Left maze", cell))]);
    }

    pub fn drag(&mut self, cells: &[At]) {
        self.drag_with("Left maze", PointerButton::Primary, cells);
    }

    pub fn drag_with(&mut self, pane: &str, button: PointerButton, cells: &[At]) {
        let points: Vec<_> = cells.iter().map(|&cell| self.middle(pane, cell)).collect();
        self.frame([Event::PointerMoved(points[0]), button_event(points[0], button, true)]);
        self.frame(points.iter().copied().map(Event::PointerMoved));
        self.send([button_event(points[points.len() - 1], button, false), Event::PointerGone]);
    }

    /// Every name and text that a screen reader would find.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let nodes = nodes.filter(|node| node.role() != eframe::egui::Role::TextRun);
        nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect()
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn expect(&self, part: &str) {
        assert!(self.shows(part), "{part:?} is not among {:#?}", self.texts());
    }
}

pub fn key_event(key: Key, modifiers: Modifiers, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

pub fn button_event(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}
