//! The textbook methods for range jumps.

mod backward_dp;
mod brute_force;
mod forward_dp;
mod greedy;
mod wording;

use super::Reaches;
use crate::{Error, Kind, Method, Route, limits::Budget, trace::Step};

pub(super) fn solve(
    reaches: &Reaches,
    method: Method,
    note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    solve_within(reaches, method, Budget::new(method), note)
}

fn solve_within(
    reaches: &Reaches,
    method: Method,
    mut budget: Budget,
    note: impl FnMut(Step),
) -> Result<Option<Route>, Error> {
    match method {
        Method::Greedy => Ok(greedy::solve(reaches, note)),
        Method::ForwardDp => {
            budget.spend(jumps_in(reaches))?;
            Ok(forward_dp::solve(reaches, note))
        }
        Method::BackwardDp => {
            budget.spend(jumps_in(reaches))?;
            Ok(backward_dp::solve(reaches, note))
        }
        Method::BruteForce => {
            spend_on_every_sequence(reaches, &mut budget)?;
            Ok(brute_force::solve(reaches, note))
        }
        _ => Err(Error::MethodDoesNotApply {
            method,
            kind: Kind::RangeJumps,
        }),
    }
}

/// The number of possible jumps, each of which dynamic programming tries once.
fn jumps_in(reaches: &Reaches) -> u64 {
    (0..reaches.last())
        .map(|index| (reaches.farthest_from(index) - index) as u64)
        .sum()
}

/// Brute force tries each jump once for every way to get to it. Counting those ways is quick.
fn spend_on_every_sequence(reaches: &Reaches, budget: &mut Budget) -> Result<(), Error> {
    // `expiring[i]` is the number of ways whose next jump can reach index i, but not i + 1.
    let mut expiring = vec![0u64; reaches.last() + 1];
    expiring[0] = 1;
    let mut ways = 1;
    for index in 0..=reaches.last() {
        budget.spend(ways)?;
        expiring[reaches.farthest_from(index)] += ways;
        ways = 2 * ways - expiring[index];
    }
    Ok(())
}
