//! The state of the greedy pass, which the kernels advance in different ways.

use crate::MAX_POSITIONS;

/// A reach cut down to one that still gets anywhere, and cannot overflow when added to an index.
#[inline(always)]
pub(super) fn capped(reach: u32) -> u32 {
    reach.min(MAX_POSITIONS as u32)
}

/// Methods return `None` at a dead end.
pub(super) struct Pass<'a, const ROUTE: bool> {
    /// The first index not yet read. It is inside the window.
    pub next: usize,
    /// The last index that `jumps` jumps reach.
    pub window_end: usize,
    /// The last index that any index read so far reaches.
    pub farthest: usize,
    pub jumps: u32,
    /// With `ROUTE`: the last index read that reaches `farthest`.
    pub takeoff: usize,
    /// With `ROUTE`: the index that each jump so far leaves.
    pub takeoffs: &'a mut Vec<u32>,
}

impl<'a, const ROUTE: bool> Pass<'a, ROUTE> {
    #[inline(always)]
    pub(super) fn new(takeoffs: &'a mut Vec<u32>) -> Self {
        Self {
            next: 0,
            window_end: 0,
            farthest: 0,
            jumps: 0,
            takeoff: 0,
            takeoffs,
        }
    }

    #[inline(always)]
    pub(super) fn jump(&mut self) -> Option<()> {
        if self.farthest == self.window_end {
            return None;
        }
        self.window_end = self.farthest;
        self.jumps += 1;
        if ROUTE {
            self.takeoffs.push(self.takeoff as u32);
        }
        Some(())
    }

    #[inline(always)]
    pub(super) fn read_one(&mut self, reach: u32) -> Option<()> {
        self.read_piece(&[reach], capped(reach))
    }

    /// Reads part of the window, given how far it reaches from its own first index.
    #[inline(always)]
    pub(super) fn read_piece(&mut self, piece: &[u32], span: u32) -> Option<()> {
        let farthest = self.next + span as usize;
        if ROUTE && farthest >= self.farthest {
            let mut reaches = piece.iter().enumerate();
            self.takeoff =
                self.next + reaches.rposition(|(at, &reach)| at as u32 + capped(reach) == span)?;
        }
        self.farthest = self.farthest.max(farthest);
        self.next += piece.len();
        if self.next > self.window_end {
            self.jump()
        } else {
            Some(())
        }
    }
}
