//! How a trace speaks of a board.

use super::{bfs, relaxation, solve_within};
use crate::trace::{Listing, Move, Traced, counted};
use crate::{Error, Method, chutes::Board, limits::Budget};

impl Traced for Board {
    const MOVE: &str = "roll";
    const POSITION: [&str; 2] = ["tile", "tiles"];

    fn listing(&self, method: Method) -> Listing {
        match method {
            Method::Relaxation => relaxation::listing(self),
            _ => bfs::listing(self),
        }
    }

    fn rehearse(&self, method: Method, budget: Budget) -> Result<(), Error> {
        solve_within(self, method, budget, |_| {}).map(drop)
    }

    fn summary(&self) -> String {
        let tiles = counted(self.tiles(), "tile");
        let chutes = counted(self.chutes().count(), "chute");
        let start = match self.start() {
            0 => ", starting off the board",
            _ => "",
        };
        format!("{tiles}, {chutes}, a die of {}{start}", self.rules.die())
    }

    fn prospect(&self, position: usize) -> String {
        let tile = position as u32;
        let rolls = match self.farthest_landing(tile) - tile {
            1 => "a roll of 1".to_owned(),
            most => format!("rolls of 1 to {most}"),
        };
        match self.chute(tile) {
            Some(end) if end != tile => {
                format!("and try {rolls}; its own chute is not taken, as a chute led here")
            }
            _ => format!("and try {rolls}"),
        }
    }

    fn telling(&self, by: Move) -> String {
        let (from, landing, to) = (by.from, by.landing(), by.to);
        let roll = format!("From tile {from}, a roll of {}", landing - from);
        if landing == to {
            format!("{roll} ends on tile {to}")
        } else {
            format!("{roll} and the chute on {landing} lead to tile {to}")
        }
    }
}
