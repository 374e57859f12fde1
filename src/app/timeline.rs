use eframe::egui::Context;

use crate::lesson::Setup;
use crate::picture::{Stride, round_numbers};
use crate::search::{Replay, Time};

/// At the default speed, a whole search takes about this many seconds.
const DEFAULT_SECONDS: f64 = 6.0;
/// Up to this many cells a second, playing shows each cell that a search backs out of.
const SLOW: usize = 10;
/// How long backing out of a cell shows, as a share of a tick.
const RETREAT: f64 = 0.5;
const DEFAULT_LINES_A_SECOND: usize = 2;
const MOST_LINES_A_SECOND: usize = 50;

/// The time that both panes show, and its playback.
#[derive(Default)]
pub struct Timeline {
    /// `None` is the end, wherever edits move that.
    position: Option<Time>,
    last_tick: usize,
    playback: Option<Playback>,
    stride: Stride,
    /// Strides a second; `None` suits the maze.
    pub speed: Option<usize>,
}

#[derive(Default)]
struct Playback {
    /// The clock at the last advance.
    advanced_at: Option<f64>,
    /// The strides that are due and have not been made.
    owed: f64,
}

impl Timeline {
    /// Paused where `setup` says.
    pub fn at(setup: &Setup) -> Self {
        let stride = if setup.lines.is_some() { Stride::Line } else { Stride::Tick };
        Self { position: setup.tick.map(|_| setup.time()), stride, ..Self::default() }
    }

    /// `setup` with the present time.
    pub fn noted_in(&self, setup: Setup) -> Setup {
        let lines = self.time().lines;
        Setup {
            tick: self.position.map(|time| time.tick),
            lines: (lines > 0 || self.stride == Stride::Line).then_some(lines),
            ..setup
        }
    }

    pub fn pause(&mut self) {
        self.playback = None;
    }

    pub fn tick(&self) -> usize {
        self.time().tick.min(self.last_tick)
    }

    /// The time to look up in a search: at the end, one that is past the end of any.
    pub fn time(&self) -> Time {
        self.position.unwrap_or(Time::END)
    }

    pub fn last_tick(&self) -> usize {
        self.last_tick
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    /// What the step buttons and playing move by.
    pub fn stride(&self) -> Stride {
        self.stride
    }

    pub fn set_stride(&mut self, stride: Stride) {
        if std::mem::replace(&mut self.stride, stride) != stride {
            self.speed = None;
        }
    }

    fn fastest(&self) -> usize {
        match self.stride {
            Stride::Tick => self.last_tick.max(1),
            Stride::Line => MOST_LINES_A_SECOND,
        }
    }

    /// The speeds on offer. The fastest by ticks plays the whole search in a second.
    pub fn speeds(&self) -> Vec<usize> {
        round_numbers()
            .take_while(|&speed| speed < self.fastest())
            .chain([self.fastest()])
            .collect()
    }

    pub fn strides_a_second(&self) -> usize {
        let least = match self.stride {
            Stride::Tick => self.last_tick as f64 / DEFAULT_SECONDS,
            Stride::Line => DEFAULT_LINES_A_SECOND as f64,
        };
        let suited = || self.speeds().into_iter().find(|&speed| speed as f64 >= least);
        self.speed.or_else(suited).unwrap_or(usize::MAX).min(self.fastest())
    }

    pub fn faster(&mut self) {
        let now = self.strides_a_second();
        self.speed = self.speeds().into_iter().find(|&speed| speed > now).or(Some(now));
    }

    pub fn slower(&mut self) {
        let now = self.strides_a_second();
        self.speed = self.speeds().into_iter().rfind(|&speed| speed < now).or(Some(now));
    }

    /// Pauses at a tick, or at a time within one.
    pub fn seek(&mut self, time: impl Into<Time>) {
        self.playback = None;
        self.go_to(time.into());
    }

    fn go_to(&mut self, time: Time) {
        self.position = Some(time).filter(|time| time.tick < self.last_tick);
    }

    /// The time now, where the end is the last tick.
    fn now(&self) -> Time {
        self.time().min(self.last_tick.into())
    }

    pub fn step_tick(&mut self) {
        self.seek(self.tick() + 1);
    }

    pub fn step_tick_back(&mut self) {
        let Time { tick, lines } = self.now();
        self.seek(if lines > 0 { tick } else { tick.saturating_sub(1) });
    }

    pub fn step_line(&mut self, replays: &[&Replay]) {
        self.seek(next_line(self.now(), replays));
    }

    pub fn step_line_back(&mut self, replays: &[&Replay]) {
        self.seek(match self.now() {
            Time { tick, lines: lines @ 1.. } => Time { tick, lines: lines - 1 },
            Time { tick: 0, .. } => Time::default(),
            Time { tick, .. } => {
                Time { tick: tick - 1, lines: lines_after(tick - 1, replays).saturating_sub(1) }
            }
        });
    }

    pub fn restart(&mut self) {
        self.position = Some(Time::default());
        self.playback = Some(Playback::default());
    }

    pub fn play_or_pause(&mut self) {
        if self.is_playing() {
            self.playback = None;
        } else if self.tick() == self.last_tick {
            self.restart();
        } else {
            self.playback = Some(Playback::default());
        }
    }

    /// Takes note of where the searches end, once that is known.
    pub fn end_at(&mut self, last_tick: Option<usize>) {
        self.last_tick = last_tick.unwrap_or(self.last_tick);
    }

    /// Moves on with the clock. Until the searches are recorded, time stands still.
    pub fn advance(&mut self, ctx: &Context, replays: Option<&[&Replay]>) {
        let Some(Playback { advanced_at, mut owed }) = self.playback else { return };
        let Some(replays) = replays else {
            self.playback = Some(Playback::default());
            return;
        };
        let (clock, speed) = (ctx.input(|input| input.time), self.strides_a_second());
        owed += advanced_at.map_or(0.0, |before| clock - before) * speed as f64;
        while self.tick() < self.last_tick {
            let now = self.now();
            let retreat = || replays.iter().filter_map(|replay| replay.next_retreat(now)).min();
            let (next, price) = match self.stride {
                Stride::Line => (next_line(now, replays), 1.0),
                Stride::Tick
                    if speed <= SLOW
                        && let Some(retreat) = retreat() =>
                {
                    (retreat, RETREAT)
                }
                Stride::Tick => {
                    let ticks = if speed <= SLOW { 1.0 } else { owed.floor().max(1.0) };
                    ((now.tick + ticks as usize).into(), ticks)
                }
            };
            if owed < price {
                self.playback = Some(Playback { advanced_at: Some(clock), owed });
                return ctx.request_repaint_after_secs(((price - owed) / speed as f64) as f32);
            }
            owed -= price;
            self.go_to(next);
        }
        self.seek(Time::END);
    }
}

/// The panes run their lines side by side, and one that has fewer in a tick waits for the other.
fn lines_after(tick: usize, replays: &[&Replay]) -> usize {
    replays.iter().map(|replay| replay.lines_after(tick)).max().unwrap_or(0)
}

fn next_line(Time { tick, lines }: Time, replays: &[&Replay]) -> Time {
    if lines + 1 < lines_after(tick, replays) {
        Time { tick, lines: lines + 1 }
    } else {
        (tick + 1).into()
    }
}
