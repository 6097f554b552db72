//! The board as windows. A node is the tile that a roll lands on, before its chute is taken, so
//! two rolls whose turns end on the same tile are still two routes.

use std::ops::Range;

use super::Board;
use crate::{Route, routes::Moves};

pub(super) struct Landings<'a>(pub &'a Board);

impl Moves for Landings<'_> {
    fn nodes(&self) -> usize {
        self.0.tiles() as usize + 1
    }

    fn start(&self) -> u32 {
        self.0.start()
    }

    fn is_goal(&self, landing: u32) -> bool {
        self.0.end_of_turn(landing) == self.0.tiles()
    }

    fn windows(&self, landing: u32, report: &mut dyn FnMut(Range<u32>)) {
        let tile = self.0.end_of_turn(landing);
        report(tile + 1..self.0.farthest_landing(tile) + 1);
    }

    fn route(&self, nodes: &[u32]) -> Route {
        self.0.route_of_landings(nodes[1..].to_vec())
    }
}
