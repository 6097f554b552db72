//! The one pass over every cell.

use super::{DIE, Invalid, Kernel, Track, track::Stretch};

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
    for band in track.bands() {
        // Below the first ladder, a chute that ends above the summit can only lead up.
        let scan = match survey.summit {
            0 => kernel.scan::<true>(band.clone()),
            _ => kernel.scan::<false>(band.clone()),
        };
        if scan.has_zero || scan.highest_end > track.tiles() {
            return Err(Invalid);
        }
        if scan.has_chute && survey.plain_above == 0 {
            survey.plain_above = band.clone().next().map_or(0, Stretch::highest_tile);
        }
        if scan.highest_end > survey.summit {
            survey.summit = scan.highest_end;
            for stretch in band {
                let offset = kernel.position(stretch.cells, scan.highest_end.cast_signed());
                if offset < stretch.cells.len() {
                    survey.foot = stretch.tile_at(offset).cast_unsigned();
                    break;
                }
            }
        }
    }
    Ok(survey)
}
