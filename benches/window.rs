//! Times the window's frames on the UI thread, from the input to the triangles.
//!
//! `cargo bench --bench window -- [SIDE...] [MAZE...]`: see docs/performance.md.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::App as _;
use eframe::egui::{
    Color32, Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Ui, Vec2, pos2,
    vec2,
};
use mazewright::app::{App, Host};
use mazewright::file::{Existing, save_atomically, write_ron};
use mazewright::generate::{Kind, Recipe};
use mazewright::maze::Size;
use mazewright::progress::Progress;

const WINDOW: Vec2 = vec2(1400.0, 862.0);
/// The middle of the left maze, and the timeline's rail, in a window of that size.
const MAZE: Pos2 = pos2(338.0, 390.0);
const RAIL: Pos2 = pos2(500.0, 796.0);
const FRAME: Duration = Duration::from_micros(16_667);
const FRAMES: usize = 120;
/// Opening and editing are timed this often, and the best counts.
const TRIES: usize = 7;
const USUAL_SIDES: [usize; 3] = [101, 1001, 4095];

/// Gives the events of a frame from its number.
type Script = fn(usize) -> Vec<Event>;

const ACTIVITIES: [(&str, Script); 5] = [
    ("Play", |frame| if frame == 0 { key(Key::R) } else { Vec::new() }),
    ("Scrub", |frame| drag(frame, PointerButton::Primary, RAIL + vec2(sway(frame) * 200.0, 0.0))),
    ("Draw", |frame| drag(frame, PointerButton::Primary, orbit(frame))),
    ("Zoom", |frame| {
        vec![Event::PointerMoved(MAZE), Event::Zoom(if frame < 70 { 1.08 } else { 0.92 })]
    }),
    ("Pan", |frame| drag(frame, PointerButton::Middle, orbit(frame))),
];

fn sway(frame: usize) -> f32 {
    (frame as f32 / 9.0).sin()
}

fn orbit(frame: usize) -> Pos2 {
    MAZE + Vec2::angled(frame as f32 / 14.0) * (60.0 + frame as f32)
}

fn key(key: Key) -> Vec<Event> {
    let event = |pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    vec![event(true), event(false)]
}

fn drag(frame: usize, button: PointerButton, pos: Pos2) -> Vec<Event> {
    let edge = (frame == 0 || frame == FRAMES - 1).then_some(frame == 0);
    let press = edge.map(|pressed| Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers: Modifiers::NONE,
    });
    [Event::PointerMoved(pos)].into_iter().chain(press).collect()
}

struct Screen {
    ctx: Context,
    opened: Instant,
}

impl Screen {
    fn new() -> Self {
        Self { ctx: Context::default(), opened: Instant::now() }
    }

    /// Runs one frame, and waits for the next as a display of 60 Hz would.
    fn frame(&self, events: Vec<Event>, ui: impl FnMut(&mut Ui)) -> Duration {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, WINDOW)),
            time: Some(self.opened.elapsed().as_secs_f64()),
            max_texture_side: Some(8192),
            events,
            ..RawInput::default()
        };
        let began = Instant::now();
        let mut output = self.ctx.run_ui(input, ui);
        black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        let took = began.elapsed();
        output.textures_delta.clear();
        std::thread::sleep(FRAME.saturating_sub(took));
        took
    }
}

/// The 95th percentile, in milliseconds.
fn slow_frame(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() * 95 / 100].as_secs_f64() * 1e3
}

/// The app on a screen.
struct Window {
    screen: Screen,
    app: App,
}

impl Window {
    fn open(path: &Path, data_folder: &Path) -> Self {
        let screen = Screen::new();
        let host = Host { data_folder: Some(data_folder.to_owned()), ..Host::default() };
        let creation = eframe::CreationContext::_new_kittest(screen.ctx.clone());
        Self { app: App::new(&creation, host, &[path.to_owned()]), screen }
    }

    fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.screen.frame(events, |ui| self.app.ui(ui, &mut eframe::Frame::_new_kittest()))
    }

    /// Sends `events`, and gives the time at which the first frame with all work done is ready.
    fn settle(&mut self, mut events: Vec<Event>) -> Instant {
        loop {
            let ready = Instant::now() + self.frame(std::mem::take(&mut events));
            if !self.app.is_busy() {
                return ready;
            }
        }
    }
}

fn best_milliseconds(time: impl FnMut(usize) -> Duration) -> f64 {
    (0..TRIES).map(time).min().unwrap_or_default().as_secs_f64() * 1e3
}

fn time_window(name: &str, path: &Path, data_folder: &Path) {
    let data_folder = &data_folder.join(name);
    let opening = best_milliseconds(|_| {
        let mut window = Window::open(path, data_folder);
        window.settle(Vec::new()) - window.screen.opened
    });
    let mut window = Window::open(path, data_folder);
    window.settle(Vec::new());
    let editing = best_milliseconds(|number| {
        let (before, at) = (window.app.maze().clone(), orbit(number));
        let click = [0, FRAMES - 1].map(|frame| drag(frame, PointerButton::Primary, at)).concat();
        let began = Instant::now();
        let took = window.settle(click) - began;
        if *window.app.maze() == before { Duration::MAX } else { took }
    });
    print!("| {name} | {opening:.0} | {editing:.0} |");
    let before = window.app.maze().clone();
    for (_, script) in ACTIVITIES {
        let times = (0..FRAMES).map(|number| window.frame(script(number)));
        print!(" {:.2} |", slow_frame(times.collect()));
        window.settle(key(Key::End));
    }
    println!();
    assert!(*window.app.maze() != before, "the stroke missed the maze");
}

/// The plain way to paint two panes: one rectangle a cell.
fn time_rectangles(side: usize) -> f64 {
    let (screen, cell) = (Screen::new(), 458.0 / side as f32);
    let paint = |ui: &mut Ui| {
        for (pane, index) in
            (0..2).flat_map(|pane| (0..side * side).map(move |index| (pane, index)))
        {
            let corner = pos2(110.0 + 516.0 * pane as f32, 160.0)
                + vec2((index % side) as f32, (index / side) as f32) * cell;
            ui.painter().rect_filled(
                Rect::from_min_size(corner, Vec2::splat(cell)),
                0,
                Color32::from_gray(index as u8),
            );
        }
    };
    (0..4).map(|_| screen.frame(Vec::new(), paint)).min().unwrap_or_default().as_secs_f64() * 1e3
}

fn main() -> anyhow::Result<()> {
    let (flags, args): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|arg| arg == "--bench");
    // `cargo test --all-targets` runs this too, but without the flag.
    if flags.is_empty() {
        return Ok(());
    }
    let args =
        if args.is_empty() { USUAL_SIDES.map(|side| side.to_string()).to_vec() } else { args };
    let scratch = tempfile::tempdir()?;
    println!("Milliseconds until solved, and for a frame at the 95th percentile\n");
    println!(
        "| Maze | Open and solve | Edit and solve | {} |",
        ACTIVITIES.map(|(name, _)| name).join(" | ")
    );
    println!("| --- |{}", " ---: |".repeat(ACTIVITIES.len() + 2));
    for arg in &args {
        let Ok(side) = arg.parse() else {
            let path = PathBuf::from(arg);
            time_window(
                &path.file_name().unwrap_or_default().to_string_lossy(),
                &path,
                scratch.path(),
            );
            continue;
        };
        for kind in [Kind::Backtracker, Kind::Noise] {
            let maze =
                Recipe { kind, size: Size::new(side, side)?, loops: 10, ..Recipe::default() }
                    .generate(&Progress::default())?;
            let path = scratch.path().join("maze.ron");
            save_atomically(&path, Existing::Replace, |out| write_ron(out, &maze))?;
            time_window(&format!("{} {side}", kind.label()), &path, scratch.path());
        }
    }
    println!(
        "\nOne rectangle a cell at side 1001, the fastest of 4 frames: {:.0} ms",
        time_rectangles(1001)
    );
    Ok(())
}
