//! A run as an animated GIF.

mod colors;
mod lzw;

use std::collections::HashMap;
use std::io::Write;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::pixels::PixelCanvas;
use super::screen::Screen;
use super::{ExportError, fonts};
use crate::parallel::{self, Worker};
use crate::picture::{Color, View};
use crate::progress::Progress;
use colors::Colors;

/// A longer run shows several ticks a frame: one at its own speed, and one at a speed asked for.
const USUAL_FRAMES: usize = 120;
const MOST_FRAMES: usize = 1200;
/// Times are in hundredths of a second. A run plays for about this long, and its end then stays.
const PLAY_TIME: usize = 900;
const HOLD_TIME: u16 = 300;
/// Viewers slow down a GIF whose frames are shorter.
const SHORTEST_FRAME: usize = 4;
const LONGEST_USUAL_FRAME: usize = 40;
/// Each thread holds two frames of pixels.
const MOST_THREADS: usize = 8;

/// How a run is spread over frames.
struct Pace {
    /// The frames after the first.
    steps: usize,
    play_time: usize,
}

impl Pace {
    fn new(ticks: usize, speed: Option<NonZeroU32>) -> Self {
        let Some(speed) = speed else {
            let steps = ticks.clamp(1, USUAL_FRAMES);
            return Self { steps, play_time: PLAY_TIME.min(steps * LONGEST_USUAL_FRAME) };
        };
        let play_time = (100 * ticks / speed.get() as usize).max(SHORTEST_FRAME);
        Self { steps: ticks.min(play_time / SHORTEST_FRAME).clamp(1, MOST_FRAMES), play_time }
    }

    fn delay(&self, step: usize) -> u16 {
        let [begins, ends] = [step, step + 1].map(|step| self.play_time * step / self.steps);
        if step == self.steps { HOLD_TIME } else { (ends - begins).try_into().unwrap_or(u16::MAX) }
    }
}

/// Plays `view` from its beginning up to its time, at `speed` ticks a second or else at one to suit it.
pub(super) fn write_gif(
    view: &View,
    screen: &Screen,
    speed: Option<NonZeroU32>,
    out: impl Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    fonts::check_language()?;
    let last_tick = view.last_tick().min(view.time.tick);
    let (pace, unwatched) = (Pace::new(last_tick, speed), &Progress::default());
    let steps = pace.steps;
    let drawing = |step: usize| {
        screen.drawing(View { time: (last_tick * step / steps).into(), ..view.clone() })
    };
    let [width, height] = drawing(0).extent();

    let (mut canvas, mut counts) =
        (PixelCanvas::for_animation(&drawing(0), unwatched), HashMap::new());
    for step in [steps / 2, steps] {
        // A sample of the rows has every colour that matters.
        for row in canvas.paint(&drawing(step)).chunks(width).step_by(3) {
            row.chunk_by(|a, b| a == b)
                .for_each(|run| *counts.entry(run[0].0).or_insert(0) += run.len());
        }
    }
    let colors = Colors::commonest(counts);
    let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &colors.table())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let done = AtomicUsize::new(0);
    let frames_of = |worker: Worker| -> Result<Vec<gif::Frame>, ExportError> {
        let part = worker.stretch_of(steps + 1);
        let (mut canvas, mut colors) =
            (PixelCanvas::for_animation(&drawing(0), unwatched), colors.clone());
        let mut shown = match part.start.checked_sub(1) {
            Some(before) => canvas.paint(&drawing(before)).to_vec(),
            None => vec![Color::CLEAR; width * height],
        };
        let mut compressor = lzw::Encoder::new(colors.unchanged());
        let frame_of = |step| {
            progress.report(done.fetch_add(1, Relaxed), steps + 1)?;
            let mut frame = changes(&mut shown, canvas.paint(&drawing(step)), width, &mut colors);
            frame.delay = pace.delay(step);
            frame.buffer = compressor.encode(&frame.buffer).into();
            Ok(frame)
        };
        part.map(frame_of).collect()
    };
    for frames in parallel::on_each_core(MOST_THREADS.min(steps + 1), frames_of) {
        frames?.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
    }
    encoder.into_inner()?;
    Ok(())
}

/// The frame that turns `shown` into `next`, which it also does.
fn changes(
    shown: &mut [Color],
    next: &[Color],
    width: usize,
    colors: &mut Colors,
) -> gif::Frame<'static> {
    const PIECE: usize = 64;
    let differs = |old: &[Color], new: &[Color]| {
        bytemuck::cast_slice::<_, u8>(old) != bytemuck::cast_slice::<_, u8>(new)
    };
    let mut changed = Vec::new();
    for (y, (old, new)) in shown.chunks_mut(width).zip(next.chunks(width)).enumerate() {
        if !differs(old, new) {
            continue;
        }
        let pieces = (0..).step_by(PIECE).zip(old.chunks(PIECE).zip(new.chunks(PIECE)));
        for (left, (old, new)) in pieces.filter(|(_, (old, new))| differs(old, new)) {
            for (x, (&old, &new)) in (left..).zip(old.iter().zip(new)) {
                if old != new && colors.nearest(old) != colors.nearest(new) {
                    changed.push(Change { x: x as u16, y: y as u16, index: colors.nearest(new) });
                }
            }
        }
        old.copy_from_slice(new);
    }
    let span = |along: fn(&Change) -> u16| {
        let [first, last] = [changed.iter().map(along).min(), changed.iter().map(along).max()];
        first.unwrap_or(0)..last.unwrap_or(0) + 1
    };
    let (cols, rows) = (span(|it| it.x), span(|it| it.y));
    let mut buffer = vec![colors.unchanged(); cols.len() * rows.len()];
    for Change { x, y, index } in changed {
        buffer[usize::from(y - rows.start) * cols.len() + usize::from(x - cols.start)] = index;
    }
    gif::Frame {
        left: cols.start,
        top: rows.start,
        width: cols.len() as u16,
        height: rows.len() as u16,
        transparent: Some(colors.unchanged()),
        dispose: gif::DisposalMethod::Keep,
        buffer: buffer.into(),
        ..gif::Frame::default()
    }
}

/// A pixel, and its new place in the palette.
struct Change {
    x: u16,
    y: u16,
    index: u8,
}

impl From<gif::EncodingError> for ExportError {
    fn from(error: gif::EncodingError) -> Self {
        match error {
            gif::EncodingError::Io(cause) => cause.into(),
            other => Self::library(other),
        }
    }
}
