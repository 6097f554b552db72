//! The one pass over every cell.

use super::track::Stretch;
use super::{Invalid, Kernel, Track};

#[derive(Default)]
pub(super) struct Survey {
    /// The highest tile that a chute leads up to, or 0.
    pub summit: u32,
    /// A tile whose chute leads there.
    pub foot: u32,
    /// No tile above this one has a chute.
    pub plain_above: u32,
}

#[inline(always)]
pub(super) fn survey(kernel: impl Kernel, track: &impl Track) -> Result<Survey, Invalid> {
    let mut survey = Survey::default();
    for stretch in track.stretches() {
        let mut end = kernel.highest_end(stretch.cells);
        if end > track.tiles() {
            return Err(Invalid);
        }
        let (lowest_tile, highest_tile) = stretch.bounds();
        if end > 0 {
            survey.plain_above = survey.plain_above.max(highest_tile);
        }
        // The top comes first, so few stretches get this far.
        if end > survey.summit.max(lowest_tile) {
            let mut foot = foot_of(kernel, stretch, end);
            if foot >= end {
                end = highest_ladder_end(stretch);
                foot = if end > 0 {
                    foot_of(kernel, stretch, end)
                } else {
                    0
                };
            }
            if end > survey.summit {
                (survey.summit, survey.foot) = (end, foot);
            }
        }
    }
    Ok(survey)
}

/// The stretch must have a chute with this end.
#[inline(always)]
fn foot_of(kernel: impl Kernel, stretch: Stretch, end: u32) -> u32 {
    let offset = kernel.position(stretch.cells, end.cast_signed());
    stretch.tile_at(offset).cast_unsigned()
}

#[inline(always)]
fn highest_ladder_end(stretch: Stretch) -> u32 {
    let (mut tile, mut highest) = (stretch.first_tile, 0);
    for &cell in stretch.cells {
        highest = highest.max(if cell > tile { cell } else { 0 });
        tile += stretch.step;
    }
    highest.cast_unsigned()
}
