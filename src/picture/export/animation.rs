//! A run as an animated GIF.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::ExportError;
use super::layout::Layout;
use super::pixels::PixelCanvas;
use super::screen::Screen;
use crate::parallel::{self, Worker};
use crate::picture::Color;
use crate::progress::Progress;

/// A longer run shows several ticks a frame.
const MOST_FRAMES: usize = 120;
/// About how long a run plays, and how long its end stays, in hundredths of a second.
const PLAY_TIME: usize = 900;
const HOLD_TIME: u16 = 300;
/// Each thread holds two frames of pixels.
const MOST_THREADS: usize = 8;
/// The colour index that keeps the pixel of the frame before.
const UNCHANGED: u8 = 255;

pub(super) fn write_gif(
    screen: &Screen,
    layout: &Layout,
    out: impl Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    let (extent, paper) = (layout.extent(), screen.options.palette().paper);
    let mut canvas = PixelCanvas::new(extent, paper, screen.fonts);
    let draw = |canvas: &mut PixelCanvas, tick| {
        canvas.clear(paper);
        screen.draw(canvas, layout, tick, &|_| progress.check())
    };
    let last_tick = screen.last_tick();
    let mut counts = HashMap::new();
    for tick in [0, last_tick / 2, last_tick] {
        draw(&mut canvas, tick)?;
        for run in canvas.pixels()?.chunk_by(|a, b| a == b) {
            *counts.entry(run[0].0).or_insert(0) += run.len();
        }
    }
    let colors = Colors::commonest(counts);
    let mut encoder =
        gif::Encoder::new(out, extent.width as u16, extent.height as u16, &colors.table())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let steps = last_tick.min(MOST_FRAMES);
    let delay = (PLAY_TIME / steps.max(1)).min(40) as u16;
    let done = AtomicUsize::new(0);
    let frames_of = |worker: Worker| -> Result<Vec<gif::Frame>, ExportError> {
        let part = worker.stretch_of(steps + 1);
        let (mut canvas, mut colors) =
            (PixelCanvas::new(extent, paper, screen.fonts), colors.clone());
        let tick_of = |step: usize| last_tick * step / steps.max(1);
        let mut shown = vec![Color::CLEAR; extent.width * extent.height];
        if let Some(before) = part.start.checked_sub(1) {
            draw(&mut canvas, tick_of(before))?;
            shown.copy_from_slice(canvas.pixels()?);
        }
        let frame_of = |step| {
            progress.report(done.fetch_add(1, Relaxed), steps + 1)?;
            draw(&mut canvas, tick_of(step))?;
            let mut frame = changes(&mut shown, canvas.pixels()?, extent.width, &mut colors);
            frame.delay = if step == steps { HOLD_TIME } else { delay };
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
    indices: HashMap<[u8; 4], u8>,
    last: (Color, u8),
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
        Self { chosen, indices: HashMap::new(), last: (Color::CLEAR, UNCHANGED) }
    }

    fn table(&self) -> Vec<u8> {
        let mut table: Vec<u8> =
            self.chosen.iter().flat_map(|color| &color[..3]).copied().collect();
        table.resize(3 * 256, 0);
        table
    }

    fn nearest(&mut self, color: Color) -> u8 {
        if self.last.0 != color {
            let index = self.indices.entry(color.0).or_insert_with(|| {
                let distances = self.chosen.iter().map(|&other| squared_distance(color.0, other));
                distances.zip(0..UNCHANGED).min().map_or(0, |(_, index)| index)
            });
            self.last = (color, *index);
        }
        self.last.1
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
