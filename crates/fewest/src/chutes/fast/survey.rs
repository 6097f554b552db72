//! The one pass over every cell.

use super::{DIE, Invalid, Kernel, Track};

#[derive(Default)]
pub(super) struct Survey {
    /// The highest tile that a chute leads up to, or 0.
    pub summit: u32,
    /// A tile whose chute leads there, whether up or down.
    pub foot: u32,
    /// No tile above this one has a chute.
    pub plain_above: u32,
}

impl Survey {
    /// The tile to walk on from, if this level is the last that needs searching.
    #[inline(always)]
    pub(super) fn last_to_search(&self, level: &[u32], track: &impl Track) -> Option<u32> {
        let Survey { summit, foot, .. } = *self;
        let (mut lead, mut gap) = (0, u32::MAX);
        for &tile in level {
            (lead, gap) = (lead.max(tile), gap.min(foot.wrapping_sub(tile + 1)));
        }
        // The lead comes first, since it may roll past the summit.
        let mut rolls = lead.max(summit - 1) + 1..track.tiles().min(lead + DIE) + 1;
        let ends_high = |landing: u32| track.cell(landing).cast_unsigned() >= summit;
        if lead >= summit || rolls.any(ends_high) {
            return Some(lead);
        }
        (gap < DIE).then(|| foot - gap - 1)
    }
}

#[inline(always)]
pub(super) fn survey(kernel: impl Kernel, track: &impl Track) -> Result<Survey, Invalid> {
    let mut survey = Survey::default();
    for stretch in track.stretches() {
        let scan = kernel.scan(stretch);
        if scan.has_bad_cell || scan.ladder_end > track.tiles() {
            return Err(Invalid);
        }
        if scan.has_chute {
            survey.plain_above = survey.plain_above.max(stretch.highest_tile());
        }
        // The top comes first, so few stretches get this far.
        if scan.ladder_end > survey.summit {
            let offset = kernel.position(stretch.cells, scan.ladder_end.cast_signed());
            survey.summit = scan.ladder_end;
            survey.foot = stretch.tile_at(offset).cast_unsigned();
        }
    }
    Ok(survey)
}
