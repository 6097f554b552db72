//! Whether the vector search pays, counted in visits of a textbook search whose branches are all
//! predicted, as they are on a board with a regular pattern.

/// The least for a level, since nothing overlaps the wait for its first result.
const LEVEL_COST: isize = 5;

/// A bad start may cost one visit for this many tiles.
const TILES_A_VISIT: u32 = 1024;

pub(super) struct Ledger {
    credit: isize,
    /// The visits of this level that had a fresh roll.
    useful: isize,
    most_useful: isize,
}

impl Ledger {
    #[inline(always)]
    pub(super) fn new(tiles: u32) -> Self {
        Self {
            credit: (tiles / TILES_A_VISIT) as isize,
            useful: 0,
            most_useful: 0,
        }
    }

    /// On a small board, the two levels that it takes to find out cost more than all our lead.
    #[inline(always)]
    pub(super) fn can_afford_a_try(&self) -> bool {
        self.credit > 0
    }

    /// The textbook visits a tile with a fresh roll, and each plain tile that is not queued.
    #[inline(always)]
    pub(super) fn note_visit(&mut self, fresh_rolls: u32, queued: usize) {
        self.useful += isize::from(fresh_rolls != 0);
        self.credit += fresh_rolls.count_ones() as isize - queued.cast_signed();
    }

    /// Closes a level of this many visits, and says whether the vector has paid so far.
    #[inline(always)]
    pub(super) fn settle(&mut self, width: usize) -> bool {
        let (useful, cost) = (
            std::mem::take(&mut self.useful),
            LEVEL_COST.max(width.cast_signed()),
        );
        // A search that keeps spreading has no pattern to predict. This pays for its decline too.
        let spreads = 2 * useful > 3 * self.most_useful;
        self.credit += useful + if spreads { useful } else { -cost };
        self.most_useful = self.most_useful.max(useful);
        self.credit >= 0
    }
}
