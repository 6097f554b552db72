//! The one pass over every cell.

use super::track::Stretch;
use super::{Invalid, Kernel, Track};

#[derive(Default)]
pub(super) struct Survey<'a> {
    /// The highest tile that a chute leads up to, or 0.
    pub summit: u32,
    /// No tile above this one has a chute.
    pub plain_above: u32,
    /// It has a chute that leads to the summit.
    stretch: Stretch<'a>,
}

impl Survey<'_> {
    /// A tile whose chute leads to the summit.
    #[inline(always)]
    pub(super) fn foot(&self) -> Option<u32> {
        let (cells, end) = (self.stretch.cells, self.summit.cast_signed());
        // `contains` compiles to vector code, and `position` does not.
        let near = 16 * cells.chunks(16).position(|piece| piece.contains(&end))?;
        let offset = near + cells[near..].iter().position(|&cell| cell == end)?;
        Some(self.stretch.tile_at(offset).cast_unsigned())
    }
}

#[inline(always)]
pub(super) fn survey<'a>(
    kernel: impl Kernel,
    track: &'a impl Track,
) -> Result<Survey<'a>, Invalid> {
    let mut survey = Survey::default();
    for stretch in track.stretches() {
        let highest = kernel.highest_end(stretch.cells);
        if highest > track.tiles() {
            return Err(Invalid);
        }
        let (lowest_tile, highest_tile) = stretch.bounds();
        if highest > 0 {
            survey.plain_above = survey.plain_above.max(highest_tile);
        }
        // The top comes first, so few stretches need their ladders told from their snakes.
        if highest > survey.summit.max(lowest_tile)
            && let summit = highest_ladder_end(stretch)
            && summit > survey.summit
        {
            (survey.summit, survey.stretch) = (summit, stretch);
        }
    }
    Ok(survey)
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
