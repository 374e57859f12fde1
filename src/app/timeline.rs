use eframe::egui::Context;

use crate::picture::round_numbers;

/// At the default speed, a whole search takes about this many seconds.
const DEFAULT_SECONDS: f64 = 6.0;

/// The tick that both panes show, and its playback.
#[derive(Default)]
pub struct Timeline {
    /// `None` is the end, wherever edits move that.
    position: Option<f64>,
    last_tick: usize,
    playback: Option<Playback>,
    /// Cells a second; `None` suits the maze.
    pub speed: Option<usize>,
}

struct Playback {
    /// The clock at the last advance.
    advanced_at: Option<f64>,
}

impl Timeline {
    pub fn tick(&self) -> usize {
        self.position.map_or(self.last_tick, |position| (position as usize).min(self.last_tick))
    }

    /// The tick to look up in a search: at the end, one that is past the end of any.
    pub fn shown_tick(&self) -> usize {
        self.position.map_or(usize::MAX, |_| self.tick())
    }

    pub fn last_tick(&self) -> usize {
        self.last_tick
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    /// The speeds on offer: from one cell a second to the whole search in a second.
    pub fn speeds(&self) -> Vec<usize> {
        round_numbers()
            .take_while(|&speed| speed < self.last_tick)
            .chain([self.last_tick.max(1)])
            .collect()
    }

    pub fn cells_a_second(&self) -> usize {
        let fastest = self.last_tick.max(1);
        let suited = || {
            let least = self.last_tick as f64 / DEFAULT_SECONDS;
            self.speeds().into_iter().find(|&speed| speed as f64 >= least).unwrap_or(fastest)
        };
        self.speed.map_or_else(suited, |speed| speed.min(fastest))
    }

    pub fn faster(&mut self) {
        let now = self.cells_a_second();
        self.speed = self.speeds().into_iter().find(|&speed| speed > now).or(Some(now));
    }

    pub fn slower(&mut self) {
        let now = self.cells_a_second();
        self.speed = self.speeds().into_iter().rfind(|&speed| speed < now).or(Some(now));
    }

    /// Pauses at `tick`.
    pub fn seek(&mut self, tick: usize) {
        self.playback = None;
        self.position = (tick < self.last_tick).then_some(tick as f64);
    }

    pub fn restart(&mut self) {
        self.position = Some(0.0);
        self.playback = Some(Playback { advanced_at: None });
    }

    pub fn play_or_pause(&mut self) {
        if self.is_playing() {
            self.seek(self.tick());
        } else if self.tick() == self.last_tick {
            self.restart();
        } else {
            self.playback = Some(Playback { advanced_at: None });
        }
    }

    /// Moves on with the clock. While the searches are not known, `last_tick` is `None` and time
    /// stands still.
    pub fn advance(&mut self, ctx: &Context, last_tick: Option<usize>) {
        self.last_tick = last_tick.unwrap_or(self.last_tick);
        let speed = self.cells_a_second() as f64;
        let (Some(playback), Some(position)) = (&mut self.playback, &mut self.position) else {
            return;
        };
        let now = last_tick.map(|_| ctx.input(|input| input.time));
        if let (Some(before), Some(now)) = (std::mem::replace(&mut playback.advanced_at, now), now)
        {
            *position += (now - before) * speed;
        }
        if *position >= self.last_tick as f64 && last_tick.is_some() {
            self.seek(usize::MAX);
        } else if last_tick.is_some() {
            ctx.request_repaint_after_secs(((1.0 - position.fract()) / speed) as f32);
        }
    }
}
