//! The divisors of a number, by trial division without a division instruction.

use std::sync::LazyLock;

/// The primes that are tried at once, which compiles to vector code.
const BATCH: usize = 16;

/// Odd primes. Multiplying by a prime's inverse modulo 2³² takes its multiples to their quotients,
/// and every other number beyond the largest quotient.
struct Primes {
    primes: [u32; BATCH],
    inverses: [u32; BATCH],
    largest_quotients: [u32; BATCH],
}

/// Every odd prime up to the square root of 2³¹, and a few more to fill the last batch.
static PRIMES: LazyLock<Vec<Primes>> = LazyLock::new(|| {
    const LIMIT: usize = 47_000;
    let (mut composite, mut found) = (vec![false; LIMIT], Vec::new());
    for odd in (3..LIMIT).step_by(2) {
        if !composite[odd] {
            found.push(odd as u32);
            (odd * odd..LIMIT)
                .step_by(odd)
                .for_each(|multiple| composite[multiple] = true);
        }
    }
    // Each round of Newton's method doubles the bits that are right.
    let inverse = |odd: u32| {
        (0..4).fold(odd, |x, _| {
            x.wrapping_mul(2u32.wrapping_sub(odd.wrapping_mul(x)))
        })
    };
    let batches = found.as_chunks().0.iter();
    batches
        .map(|&primes| Primes {
            primes,
            inverses: primes.map(inverse),
            largest_quotients: primes.map(|prime| u32::MAX / prime),
        })
        .collect()
});

/// Refills `divisors` with those of a number from 1 to 2³¹.
#[inline(always)]
pub(super) fn list(number: u32, divisors: &mut Vec<u32>) {
    divisors.clear();
    divisors.extend((0..=number.trailing_zeros()).map(|power| 1 << power));
    let mut rest = number >> number.trailing_zeros();

    for batch in PRIMES.iter() {
        if batch.primes[0] * batch.primes[0] > rest {
            break;
        }
        let divides = |rest: u32, lane: usize| {
            rest.wrapping_mul(batch.inverses[lane]) <= batch.largest_quotients[lane]
        };
        let mut lanes = (0..BATCH).fold(0u32, |lanes, lane| {
            lanes | u32::from(divides(rest, lane)) << lane
        });
        while lanes != 0 {
            let (lane, without) = (lanes.trailing_zeros() as usize, divisors.len());
            while divides(rest, lane) {
                rest = rest.wrapping_mul(batch.inverses[lane]);
                multiply_last(divisors, without, batch.primes[lane]);
            }
            lanes &= lanes - 1;
        }
    }
    if rest > 1 {
        multiply_last(divisors, divisors.len(), rest);
    }
}

/// Appends the last `count` divisors again, each times the prime.
#[inline(always)]
fn multiply_last(divisors: &mut Vec<u32>, count: usize, prime: u32) {
    let length = divisors.len();
    divisors.extend_from_within(length - count..);
    divisors[length..]
        .iter_mut()
        .for_each(|divisor| *divisor *= prime);
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_division() {
        let top = 1 << 31;
        let awkward = [
            46_337 * 46_337,
            46_327 * 46_337,
            2_095_133_040,
            3u32.pow(19),
            59 * 59,
            59 * 61,
        ];
        for number in (1..3000).chain(top - 300..=top).chain(awkward) {
            let small = (1..=number.isqrt()).filter(|divisor| number % divisor == 0);
            let mut expected: Vec<u32> = small
                .flat_map(|divisor| [divisor, number / divisor])
                .collect();
            expected.sort_unstable();
            expected.dedup();
            let mut divisors = Vec::new();
            super::list(number, &mut divisors);
            divisors.sort_unstable();
            assert_eq!(divisors, expected);
        }
    }
}
