//! Jumps to multiples, without comparing every pair of values.
//!
//! A value can have any number of multiples in the array, but it has few divisors: 1,600 at most.
//! So the solver searches backward from the goal, and looks up each divisor of a value. Counting
//! and listing go forward, and find multiples as a sieve does, or by factoring where that is slow.

mod divisors;
mod search;
mod upward;

pub(super) use search::shortest_path;
pub(super) use upward::Multiples;
