//! How a trace speaks of an array of reaches.

use super::{backward_dp, brute_force, forward_dp, greedy, solve_within};
use crate::trace::{Listing, Move, Traced};
use crate::{Error, Method, limits::Budget, range_jumps::Reaches};

impl Traced for Reaches {
    const MOVE: &str = "jump";
    const POSITION: [&str; 2] = ["index", "indices"];

    fn listing(&self, method: Method) -> Listing {
        match method {
            Method::ForwardDp => forward_dp::listing(),
            Method::BackwardDp => backward_dp::listing(),
            Method::BruteForce => brute_force::listing(),
            _ => greedy::listing(),
        }
    }

    fn rehearse(&self, method: Method, budget: Budget) -> Result<(), Error> {
        solve_within(self, method, budget, |_| {}).map(drop)
    }

    fn summary(&self) -> String {
        match self.as_slice().len() {
            1 => "1 reach".to_owned(),
            length => format!("{length} reaches"),
        }
    }

    fn prospect(&self, position: usize) -> String {
        let (first, last) = (position + 1, self.farthest_from(position));
        match self.as_slice()[position] {
            0 => "a dead end: its reach is 0".to_owned(),
            reach if first == last => format!("whose reach of {reach} covers index {first}"),
            reach => format!("whose reach of {reach} covers indices {first} to {last}"),
        }
    }

    fn telling(&self, Move { from, to, .. }: Move) -> String {
        format!(
            "From index {from}, a jump of {} ends on index {to}",
            to - from
        )
    }
}
