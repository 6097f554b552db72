//! How `count` and `paths` grow under `--link multiple`, on the input that is hardest to sieve.

use fewest::Puzzle;
use fewest::value_jumps::{Link, Rules, Values};

use crate::timing::{duration, each, race, times};

pub fn run() {
    println!("### Counting routes to multiples\n");
    println!("| Task | 3,000 of each | 30,000 of each | Growth |\n|---|--:|--:|--:|");
    growth("`count`", |values| {
        values.count_routes().unwrap().bits() as usize
    });
    growth("The first of `paths`", |values| {
        values.routes().take(1).count()
    });
    println!();
}

/// Values near 2¹⁴ and then as many near 2³⁰, with large primes at both ends and between.
fn middling_and_large(count: usize) -> Values {
    let mut rng = fastrand::Rng::with_seed(1);
    let is_prime = |number: &i32| (2..46_341).all(|divisor| number % divisor != 0);
    let mut primes = (0..i32::MAX).rev().filter(is_prime);
    let mut values: Vec<_> = primes.by_ref().take(50).collect();
    values.extend((1 << 14..).take(count));
    values.extend(primes.by_ref().take(50));
    values.extend((0..count).map(|_| rng.i32(1 << 30..)));
    values.extend(primes.take(50));
    Values::new(values, Rules::default().with_link(Link::Multiple)).unwrap()
}

fn growth(name: &str, task: fn(&Values) -> usize) {
    let [fewer, more] = [3_000, 30_000].map(|count| [middling_and_large(count)]);
    let [short, long] = race([&mut each(&fewer, task), &mut each(&more, task)]);
    let columns = [duration(short), duration(long), times(long / short)];
    println!("| {name} | {} |", columns.join(" | "));
}
