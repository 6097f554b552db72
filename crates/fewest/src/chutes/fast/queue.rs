//! The tiles on which turns have ended, level after level.
//!
//! For a route the queue keeps them all, and each tile that was visited notes in its spare bits how
//! many it added. That is enough to find the way back, with no parent links.

use std::mem::take;

const TILE_BITS: u32 = 27;
const _: () = assert!(crate::MAX_POSITIONS < 1 << TILE_BITS);

/// What one visit may write: a whole vector.
pub(super) type Room = [u32; 8];

pub(super) struct Queue<const ROUTE: bool> {
    slots: Vec<u32>,
    /// The latest level is between these.
    start: usize,
    end: usize,
}

impl<const ROUTE: bool> Queue<ROUTE> {
    #[inline(always)]
    pub(super) fn of(tile: u32, tiles: u32) -> Self {
        Self {
            slots: vec![tile; tiles.clamp(8, 240) as usize],
            start: 0,
            end: 1,
        }
    }

    #[inline(always)]
    pub(super) fn level(&self) -> &[u32] {
        &self.slots[self.start..self.end]
    }

    /// Visits each tile of the latest level. `visit` also gets the level from that tile on. It writes
    /// the tiles that follow, and counts them.
    #[inline(always)]
    pub(super) fn advance(&mut self, mut visit: impl FnMut(u32, &[u32], &mut Room) -> usize) {
        let mut tail = self.end;
        while self.start < self.end {
            let (queued, free) = self.slots.split_at_mut(tail);
            let Some(room) = free.first_chunk_mut() else {
                let dropped = if ROUTE { 0 } else { self.start };
                self.slots = with_room(take(&mut self.slots), dropped);
                (self.start, self.end) = (self.start - dropped, self.end - dropped);
                tail -= dropped;
                continue;
            };
            let added = visit(queued[self.start], &queued[self.start..self.end], room);
            if ROUTE {
                self.slots[self.start] |= (added as u32) << TILE_BITS;
            }
            (self.start, tail) = (self.start + 1, tail + added);
        }
        self.end = tail;
    }

    /// Forgets every level, and has `write` make a new one and count it.
    #[inline(always)]
    pub(super) fn replace(&mut self, write: impl FnOnce(&mut Room) -> usize) {
        let room = self.slots.first_chunk_mut().expect("it starts with more");
        (self.start, self.end) = (0, write(room));
    }

    /// Asks of each tile of the latest level whether it is needed. A route keeps them all.
    #[inline(always)]
    pub(super) fn thin_out(&mut self, mut is_needed: impl FnMut(u32) -> bool) {
        let mut end = self.start;
        for place in self.start..self.end {
            self.slots[end] = self.slots[place];
            end += usize::from(is_needed(self.slots[place]) | ROUTE);
        }
        self.end = end;
    }

    /// With `ROUTE`: the tiles that lead to this one of the latest level, from the last to the start.
    pub(super) fn ancestors(&self, tile: u32) -> impl Iterator<Item = u32> {
        let behind = self.level().iter().take_while(|&&it| it != tile).count();
        let (mut wanted, mut first_added) = (self.start + behind, self.end);
        let visited = self.slots[..self.start].iter().enumerate().rev();
        visited.filter_map(move |(place, slot)| {
            first_added -= (slot >> TILE_BITS) as usize;
            (first_added <= wanted).then(|| {
                wanted = place;
                slot % (1 << TILE_BITS)
            })
        })
    }
}

/// Drops the first slots, and grows if that frees less than half.
#[cold]
fn with_room(mut slots: Vec<u32>, dropped: usize) -> Vec<u32> {
    slots.copy_within(dropped.., 0);
    if dropped < slots.len() / 2 {
        slots.resize(slots.len() + slots.len() / 2 + 128, 0);
    }
    slots
}
