//! The tuned solver for value jumps.
//!
//! The textbook search spends nearly all its time on a map of every group, and then uses few of
//! them. This one works in stages, and most inputs end in an early one:
//!
//! 1. A route of up to three moves shows in a few comparisons and one vector scan.
//! 2. Where the frontier multiplies, searches from both ends meet after touching about √n indices.
//!    One vector pass sieves out just the groups that the next two levels of both need.
//! 3. Otherwise the search is long and needs most groups. It finds equal values that lie near each
//!    other by comparing vectors, and a table is built only of those that may recur farther off.

mod clusters;
mod groups;
mod indices;
mod kernel;
mod level;
mod piles;
mod repeats;
mod rings;
mod search;
mod short;
mod sieve;
mod trail;

use clusters::Clusters;
use indices::Indices;
use kernel::Kernel;
use rings::Rings;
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
    let (mut earlier_sizes, mut group_size) = ([0, 1], 1);
    while let size = search.frontier_size()
        && size >= 4 * earlier_sizes[0]
        && let Some(sieve) = Sieve::new(kernel, values, search.next_to_open(), group_size)
    {
        if let Err(meeting) = search.two_levels_each(&sieve) {
            return search.into_found(meeting, values);
        }
        (earlier_sizes, group_size) = ([earlier_sizes[1], size], sieve.group_size());
    }

    let meeting = finish(kernel, values, &mut search);
    search.into_found(meeting, values)
}

/// The last stage. Gives the index where the sides meet.
#[inline(always)]
fn finish<const ROUTE: bool>(
    kernel: impl Kernel,
    values: &[i32],
    search: &mut Search<ROUTE>,
) -> usize {
    let heads = clusters::heads(kernel, values);
    let suspects = repeats::suspects(kernel, values, &heads);
    // Clusters are no help where most indices need a ring. The choice shows in the route, so it
    // rests on an exact count, and not on the filter's luck.
    if suspects.is_none()
        && let count = Indices::count_all(&heads)
        && count > values.len() / 2
        && let rings = Rings::of(values)
        && repeats::are_many(count - rings.count(), count)
    {
        return search.finish(&rings);
    }
    search.finish(&Clusters::of(
        kernel,
        values,
        &heads,
        suspects.as_ref().unwrap_or(&heads),
    ))
}

#[cfg(test)]
mod tests;
