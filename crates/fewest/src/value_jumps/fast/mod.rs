//! The tuned solver for value jumps.
//!
//! The textbook search spends nearly all its time on a map of every group, and then uses few of
//! them. This one works in stages, and most inputs end in an early one:
//!
//! 1. A route of up to three moves shows in a few comparisons and one vector scan.
//! 2. Where the frontier multiplies, searches from both ends meet after touching about √n indices.
//!    One vector pass sieves out just the groups that the next two levels of both need.
//! 3. Otherwise the search is long and needs most groups. Runs of one value shrink to their ends,
//!    and each group becomes a ring in one flat array, built in pieces that fit the cache.

mod indices;
mod kernel;
mod piles;
mod rings;
mod runs;
mod search;
mod short;
mod sieve;
mod trail;

use kernel::Kernel;
use search::Search;
use sieve::Sieve;

use crate::kernel::with_best_kernel;

#[derive(Debug, PartialEq)]
struct Found {
    moves: u32,
    /// Empty unless a route was asked for.
    path: Vec<u32>,
}

pub(super) fn fewest_moves(values: &[i32]) -> u32 {
    solve::<false>(values).moves
}

pub(super) fn shortest_path(values: &[i32]) -> Vec<u32> {
    solve::<true>(values).path
}

fn solve<const ROUTE: bool>(values: &[i32]) -> Found {
    with_best_kernel!(|kernel| solve_with::<ROUTE>(kernel, values))
}

#[inline(always)]
fn solve_with<const ROUTE: bool>(kernel: impl Kernel, values: &[i32]) -> Found {
    if let Some(found) = short::route::<ROUTE>(values) {
        return found;
    }

    let mut search = Search::<ROUTE>::new(values.len());
    // A pass costs the same whatever it finds, so passes go on only while the frontier multiplies.
    let (mut earlier_sizes, mut group_size) = ([0, 0], 1);
    while let size = search.frontier_size()
        && size >= 4 * earlier_sizes[0]
        && let Some(sieve) = Sieve::new(kernel, values, search.next_to_open(), group_size)
    {
        if let Err(meeting) = search.two_levels_each(|index| sieve.members(index)) {
            return search.into_found(meeting, values);
        }
        (earlier_sizes, group_size) = ([earlier_sizes[1], size], sieve.group_size());
    }

    if let Some(ends) = runs::ends_if_much_shorter(values) {
        drop(search);
        let shorter: Vec<i32> = ends.iter().map(|&index| values[index as usize]).collect();
        let mut found = solve::<ROUTE>(&shorter);
        found
            .path
            .iter_mut()
            .for_each(|index| *index = ends[*index as usize]);
        return found;
    }
    let meeting = search.finish(&rings::of(values));
    search.into_found(meeting, values)
}

#[cfg(test)]
mod tests;
