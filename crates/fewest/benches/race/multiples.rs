//! `--link multiple` on 20,000 and 200,000 distinct values, and against the all-pairs search.

use fewest::Puzzle;
use fewest::value_jumps::{Link, Rules, Values};

use crate::rivals::multiples_all_pairs;
use crate::timing::{duration, each, once, race, times};

const MAX_VALUE: i32 = 100_000_000;

fn unrelated(count: usize) -> Vec<i32> {
    (0..count as i32)
        .map(|index| MAX_VALUE - 211 * index)
        .collect()
}

fn small(count: usize) -> Vec<i32> {
    (2..).take(count).collect()
}

/// Of the numbers with no prime factor above 47, those with the most divisors.
fn composite(count: usize) -> Vec<i32> {
    let mut numbers = vec![(1, 1)];
    for prime in [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47] {
        let with_prime = numbers.iter().flat_map(|&(divisors, number): &(u32, i32)| {
            let times_prime =
                move |&number: &i32| (number <= MAX_VALUE / prime).then(|| number * prime);
            (1..)
                .map(move |power| divisors * power)
                .zip(std::iter::successors(Some(number), times_prime))
        });
        numbers = with_prime.collect();
    }
    numbers.sort_unstable();
    numbers
        .iter()
        .rev()
        .take(count)
        .map(|&(_, number)| number)
        .collect()
}

/// The values in random order. Fifty at each end give way to large primes, which only steps reach,
/// so that no search ends early by luck.
fn puzzle(mut values: Vec<i32>, seed: u64) -> Values {
    fastrand::Rng::with_seed(seed).shuffle(&mut values);
    let primes =
        (MAX_VALUE / 2 + 1..).filter(|number| (2..8000).all(|divisor| number % divisor != 0));
    for (index, prime) in (0..50).chain(values.len() - 50..values.len()).zip(primes) {
        values[index] = prime;
    }
    Values::new(values, Rules::default().with_link(Link::Multiple)).unwrap()
}

pub fn run() {
    println!("### Multiples\n");
    println!(
        "| Values | 20,000 | 200,000 | Growth | All pairs | Lead |\n|---|--:|--:|--:|--:|--:|"
    );
    row("none a multiple of another", unrelated);
    row("all small", small);
    row("highly composite", composite);
    println!();
}

fn row(name: &str, values: fn(usize) -> Vec<i32>) {
    let [fewer, more] =
        [20_000, 200_000].map(|count| [1, 2, 3].map(|seed| puzzle(values(count), seed)));
    let [short, long] = race([
        &mut each(&fewer, Values::fewest_moves),
        &mut each(&more, Values::fewest_moves),
    ]);

    let (all_pairs, answer) = once(|| multiples_all_pairs(more[0].as_slice()));
    assert_eq!(more[0].fewest_moves(), answer);
    let [ours] = race([&mut each(&more[..1], Values::fewest_moves)]);

    let columns = [
        duration(short / 3.0),
        duration(long / 3.0),
        times(long / short),
        duration(all_pairs),
        times(all_pairs / ours),
    ];
    println!("| {name} | {} |", columns.join(" | "));
}
