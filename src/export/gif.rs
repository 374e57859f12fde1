//! A run as an animated GIF.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use std::num::NonZeroU32;

use super::ExportError;
use super::pixels::PixelCanvas;
use super::screen::Screen;
use crate::parallel::{self, Worker};
use crate::picture::{Color, View};
use crate::progress::Progress;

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
/// The colour index that keeps the pixel of the frame before.
const UNCHANGED: u8 = 255;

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
        let frame_of = |step| {
            progress.report(done.fetch_add(1, Relaxed), steps + 1)?;
            let mut frame = changes(&mut shown, canvas.paint(&drawing(step)), width, &mut colors);
            frame.delay = pace.delay(step);
            frame.make_lzw_pre_encoded();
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
    let differs = |(old, new): (&[Color], &[Color])| {
        bytemuck::cast_slice::<_, u8>(old) != bytemuck::cast_slice::<_, u8>(new)
    };
    let rows = || shown.chunks(width).zip(next.chunks(width));
    let top = rows().position(differs).unwrap_or(0);
    let bottom = rows().rposition(differs).unwrap_or(0) + 1;
    let span = top * width..bottom * width;
    let mut buffer = vec![UNCHANGED; span.len()];
    let pieces = shown[span.clone()].chunks_mut(64).zip(next[span].chunks(64));
    for ((old, new), indices) in pieces.zip(buffer.chunks_mut(64)) {
        if differs((old, new)) {
            for ((old, &new), index) in old.iter_mut().zip(new).zip(indices) {
                if std::mem::replace(old, new) != new {
                    *index = colors.nearest(new);
                }
            }
        }
    }
    gif::Frame {
        top: top as u16,
        width: width as u16,
        height: (bottom - top) as u16,
        transparent: Some(UNCHANGED),
        dispose: gif::DisposalMethod::Keep,
        buffer: buffer.into(),
        ..gif::Frame::default()
    }
}

/// One palette for all frames, so that nothing flickers. It holds the commonest colours exactly,
/// where a general quantiser would tint the paper.
#[derive(Clone)]
struct Colors {
    chosen: Vec<[u8; 4]>,
    /// The colours last asked for, each in the slot that it hashes to.
    recent: Vec<(Color, u8)>,
}

impl Colors {
    fn commonest(counts: HashMap<[u8; 4], usize>) -> Self {
        let mut ranked: Vec<_> = counts.into_iter().collect();
        ranked.sort_unstable_by_key(|&(color, count)| (Reverse(count), color));
        let mut chosen = Vec::new();
        // The rarer a colour, the more it must differ from the others to earn a place.
        for (color, _) in ranked {
            let apart = (chosen.len() * chosen.len() / 128).max(1) as u32;
            if chosen.len() < UNCHANGED.into()
                && chosen.iter().all(|&other| squared_distance(color, other) >= apart)
            {
                chosen.push(color);
            }
        }
        Self { chosen, recent: vec![(Color::CLEAR, UNCHANGED); 1 << u16::BITS] }
    }

    fn table(&self) -> Vec<u8> {
        let mut table: Vec<u8> =
            self.chosen.iter().flat_map(|color| &color[..3]).copied().collect();
        table.resize(3 * 256, 0);
        table
    }

    fn nearest(&mut self, color: Color) -> u8 {
        let slot = u32::from_le_bytes(color.0).wrapping_mul(0x9e37_79b9) >> u16::BITS;
        let recent = &mut self.recent[slot as usize];
        if recent.0 != color {
            let distances = self.chosen.iter().map(|&other| squared_distance(color.0, other));
            *recent = (color, distances.zip(0..UNCHANGED).min().map_or(0, |(_, index)| index));
        }
        recent.1
    }
}

fn squared_distance(a: [u8; 4], b: [u8; 4]) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

impl From<gif::EncodingError> for ExportError {
    fn from(error: gif::EncodingError) -> Self {
        match error {
            gif::EncodingError::Io(cause) => cause.into(),
            other => Self::library(other),
        }
    }
}
