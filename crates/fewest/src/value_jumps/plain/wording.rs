//! How a trace speaks of an array of values.

use super::{bfs, relaxation, solve_within};
use crate::trace::{Listing, Move, Traced, counted};
use crate::value_jumps::{Link, Values};
use crate::{Error, Method, limits::Budget};

impl Traced for Values {
    const MOVE: &str = "jump";
    const POSITION: [&str; 2] = ["index", "indices"];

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
        let size = counted(self.as_slice().len(), "value");
        let link = match self.rules.link() {
            Link::Equal => "equal values",
            Link::Multiple => "multiples",
        };
        match self.rules.has_steps() {
            true => format!("{size}, jumps to neighbours and to {link}"),
            false => format!("{size}, jumps only to {link}"),
        }
    }

    fn prospect(&self, position: usize) -> String {
        format!(
            "which holds {}, and try its jumps",
            self.as_slice()[position]
        )
    }

    fn telling(&self, Move { from, to, .. }: Move) -> String {
        let (value, other) = (self.as_slice()[from], self.as_slice()[to]);
        let way = match self.neighbours(from) {
            [left, _] if left == Some(to) => "a step left".to_owned(),
            [_, right] if right == Some(to) => "a step right".to_owned(),
            _ if value == other => format!("a jump to another {value}"),
            _ => format!("a jump to {other}, a multiple of {value},"),
        };
        format!("From index {from}, {way} ends on index {to}")
    }
}

/// The pseudocode's words for the groups that index `i` jumps to.
pub(super) fn linked_groups(values: &Values) -> &'static str {
    match values.rules.link() {
        Link::Equal => "groups[arr[i]]",
        Link::Multiple => "groups[multiples of arr[i]]",
    }
}

/// The pseudocode's loop over the moves from index `i`.
pub(super) fn moves_loop(values: &Values) -> String {
    let steps = if values.rules.has_steps() {
        "i-1, i+1, "
    } else {
        ""
    };
    format!("    for j in {steps}{}:", linked_groups(values))
}
