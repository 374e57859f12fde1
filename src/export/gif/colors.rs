//! One palette for all the frames of a GIF, so that nothing flickers. It holds the commonest colours
//! exactly, where a general quantiser would tint the paper.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::picture::Color;

/// A colour earns a place if the squared errors of its pixels would otherwise add up to this share
/// of all pixels. More colours would only soften the edges of letters, and make the file larger.
const TOLERATED_SHARE: f32 = 1.0 / 6.0;
/// However rare a colour is, it earns a place at this squared distance from the others.
const PLAINLY_DIFFERENT: f32 = 1500.0;

#[derive(Clone)]
pub struct Colors {
    chosen: Vec<[u8; 4]>,
    /// The colours last asked for, each in the slot that it hashes to.
    recent: Vec<(Color, u8)>,
}

impl Colors {
    /// From the number of pixels that have each colour.
    pub fn commonest(counts: HashMap<[u8; 4], usize>) -> Self {
        let tolerated = counts.values().sum::<usize>() as f32 * TOLERATED_SHARE;
        let mut ranked: Vec<_> = counts.into_iter().collect();
        ranked.sort_unstable_by_key(|&(color, count)| (Reverse(count), color));
        let mut chosen = Vec::new();
        for (color, count) in ranked {
            let apart = (tolerated / count as f32).min(PLAINLY_DIFFERENT) as u32;
            if chosen.len() < u8::MAX.into()
                && chosen.iter().all(|&other| squared_distance(color, other) >= apart)
            {
                chosen.push(color);
            }
        }
        Self { recent: vec![(Color::CLEAR, chosen.len() as u8); 1 << u16::BITS], chosen }
    }

    /// The index that keeps the pixel of the frame before. It is the last.
    pub fn unchanged(&self) -> u8 {
        self.chosen.len() as u8
    }

    pub fn table(&self) -> Vec<u8> {
        self.chosen.iter().chain([&[0; 4]]).flat_map(|color| &color[..3]).copied().collect()
    }

    pub fn nearest(&mut self, color: Color) -> u8 {
        let slot = u32::from_le_bytes(color.0).wrapping_mul(0x9e37_79b9) >> u16::BITS;
        let recent = &mut self.recent[slot as usize];
        if recent.0 != color {
            let distances = self.chosen.iter().map(|&other| squared_distance(color.0, other));
            *recent = (color, distances.zip(0..u8::MAX).min().map_or(0, |(_, index)| index));
        }
        recent.1
    }
}

fn squared_distance(a: [u8; 4], b: [u8; 4]) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
