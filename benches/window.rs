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

fn time_window(name: &str, path: &Path, data_folder: &Path) {
    let screen = Screen::new();
    let host = Host { data_folder: Some(data_folder.join(name)), ..Host::default() };
    let mut app = App::new(
        &eframe::CreationContext::_new_kittest(screen.ctx.clone()),
        host,
        &[path.to_owned()],
    );
    let mut surround = eframe::Frame::_new_kittest();
    let mut frame = |app: &mut App, events| screen.frame(events, |ui| app.ui(ui, &mut surround));
    let mut settle = |app: &mut App, first| {
        frame(app, first);
        while app.is_busy() {
            frame(app, Vec::new());
        }
    };
    settle(&mut app, Vec::new());
    print!("| {name} | {:.0} |", screen.opened.elapsed().as_secs_f64() * 1e3);
    let opened = app.maze().clone();
    for (_, script) in ACTIVITIES {
        let mut surround = eframe::Frame::_new_kittest();
        let times =
            (0..FRAMES).map(|number| screen.frame(script(number), |ui| app.ui(ui, &mut surround)));
        print!(" {:.2} |", slow_frame(times.collect()));
        settle(&mut app, key(Key::End));
    }
    println!();
    assert!(*app.maze() != opened, "the stroke missed the maze");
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
    println!("| Maze | Open and solve | {} |", ACTIVITIES.map(|(name, _)| name).join(" | "));
    println!("| --- |{}", " ---: |".repeat(ACTIVITIES.len() + 1));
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
