//! The number of shortest routes, summed level by level from the goal back to the start.
//!
//! Only two levels of numbers exist at a time. Where every route passes through one node, the count
//! from there on is set aside as a factor and the sums start again from 1, which keeps them short.

use std::{convert::Infallible, num::NonZeroU64};

use super::Moves;
use super::levels::{Levels, steps_into};
use crate::{BigUint, Error, limits::MAX_COUNT_BYTES};

pub(crate) fn count_exactly(moves: &dyn Moves) -> Result<BigUint, Error> {
    count(
        moves,
        Exact {
            factors: Vec::new(),
            max_bytes: MAX_COUNT_BYTES,
        },
    )
}

pub(crate) fn count_modulo(moves: &dyn Moves, modulus: NonZeroU64) -> u64 {
    let Ok(count) = count(
        moves,
        Modular {
            modulus: modulus.get(),
            product: 1,
        },
    );
    count
}

/// A kind of number to count in. Its default is zero.
trait Arithmetic {
    type Number: Clone + Default;
    type Refusal;

    fn one(&self) -> Self::Number;

    /// Adds `high - low` to `sum`.
    fn add_difference(&self, sum: &mut Self::Number, high: &Self::Number, low: &Self::Number);

    /// Refuses to hold this many numbers of about this size, if they would not fit.
    fn make_room(&self, numbers: usize, like: &Self::Number) -> Result<(), Self::Refusal>;

    fn set_aside(&mut self, factor: Self::Number);

    /// The product of all that was set aside.
    fn product(self) -> Self::Number;
}

fn count<A: Arithmetic>(moves: &dyn Moves, mut arithmetic: A) -> Result<A::Number, A::Refusal> {
    let zero = A::Number::default;
    let Some(levels) = Levels::of_shortest_routes(moves) else {
        return Ok(zero());
    };
    // `totals[k]` is the number of routes onward from the first k nodes of the next level.
    let (mut totals, mut new_totals) = (vec![zero()], Vec::new());
    let mut next: &[u32] = &[];
    for depth in (0..=levels.depth()).rev() {
        let level = levels.level(depth);
        arithmetic.make_room(level.len() + next.len(), &totals[next.len()])?;
        let mut total = zero();
        new_totals.push(zero());
        for alike in level.chunk_by(|&one, &other| moves.share_windows(one, other)) {
            let mut by_window = if next.is_empty() {
                arithmetic.one()
            } else {
                zero()
            };
            levels.windows_into(moves, alike[0], next, |places| {
                arithmetic.add_difference(
                    &mut by_window,
                    &totals[places.end],
                    &totals[places.start],
                );
            });
            for &node in alike {
                arithmetic.add_difference(&mut total, &by_window, &zero());
                for place in steps_into(moves, node, next) {
                    arithmetic.add_difference(&mut total, &totals[place + 1], &totals[place]);
                }
                new_totals.push(total.clone());
            }
        }
        if level.len() == 1 {
            arithmetic.set_aside(total);
            new_totals[1] = arithmetic.one();
        }
        totals.clear();
        std::mem::swap(&mut totals, &mut new_totals);
        next = level;
    }
    // The start is alone on its level, so the last count was set aside too.
    Ok(arithmetic.product())
}

struct Exact {
    /// Longer numbers lie deeper, so that each multiplication is of two of like size.
    factors: Vec<BigUint>,
    max_bytes: u64,
}

impl Arithmetic for Exact {
    type Number = BigUint;
    type Refusal = Error;

    fn one(&self) -> BigUint {
        BigUint::from(1u32)
    }

    fn add_difference(&self, sum: &mut BigUint, high: &BigUint, low: &BigUint) {
        *sum += high;
        *sum -= low;
    }

    fn make_room(&self, numbers: usize, like: &BigUint) -> Result<(), Error> {
        if numbers as u64 * (like.bits() / 8) > self.max_bytes {
            return Err(Error::CountTooLarge);
        }
        // Each number has a place in a list that doubles, and digits in a block of their own.
        crate::check_memory(
            numbers as u64 * (2 * size_of::<BigUint>() as u64 + 32 + like.bits() / 8),
        )
    }

    fn set_aside(&mut self, mut factor: BigUint) {
        while let Some(shorter) = self.factors.pop_if(|top| top.bits() <= 2 * factor.bits()) {
            factor *= shorter;
        }
        self.factors.push(factor);
    }

    fn product(self) -> BigUint {
        self.factors.into_iter().rev().product()
    }
}

struct Modular {
    modulus: u64,
    product: u64,
}

impl Arithmetic for Modular {
    type Number = u64;
    type Refusal = Infallible;

    fn one(&self) -> u64 {
        u64::from(self.modulus > 1)
    }

    fn add_difference(&self, sum: &mut u64, high: &u64, low: &u64) {
        // Written as two subtractions, so that nothing overflows whatever the modulus.
        let subtract = |a: u64, b: u64| {
            if a >= b {
                a - b
            } else {
                self.modulus - (b - a)
            }
        };
        *sum = subtract(*sum, subtract(*low, *high));
    }

    fn make_room(&self, _numbers: usize, _like: &u64) -> Result<(), Infallible> {
        Ok(())
    }

    fn set_aside(&mut self, factor: u64) {
        self.product =
            (u128::from(self.product) * u128::from(factor) % u128::from(self.modulus)) as u64;
    }

    fn product(self) -> u64 {
        self.product
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{puzzle::Internals, range_jumps::Reaches};

    #[test]
    fn refuses_a_count_whose_partial_sums_pass_the_memory_limit() {
        let reaches = Reaches::new(vec![100; 10_002]).unwrap();
        let within = |max_bytes| {
            count(
                &*reaches.moves(),
                Exact {
                    factors: Vec::new(),
                    max_bytes,
                },
            )
        };
        assert!(within(10_000).is_ok());
        let refusal = within(1_000).unwrap_err();
        assert_eq!(refusal, Error::CountTooLarge);
        assert_eq!(refusal.settings(), [crate::Setting::Modulo]);
    }
}
