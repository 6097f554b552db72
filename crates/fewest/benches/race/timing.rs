//! How a time is taken, and how figures are printed.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 7;
const TURN: Duration = Duration::from_millis(10);

/// No round starts after this long.
const PATIENCE: Duration = Duration::from_secs(2);

/// The least seconds that each contender takes.
///
/// They take turns, so that a change in the machine's speed touches all alike. A turn is at least
/// two runs, because the first pays for what the last contender left in the cache and the heap.
pub fn race<const N: usize>(mut contenders: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut least = [f64::INFINITY; N];
    let begun = Instant::now();
    for _ in (0..ROUNDS).take_while(|_| begun.elapsed() < PATIENCE) {
        for (work, least) in contenders.iter_mut().zip(&mut least) {
            let (started, mut runs) = (Instant::now(), 0);
            while runs < 2 || started.elapsed() < TURN {
                *least = least.min(once(&mut *work).0);
                runs += 1;
            }
        }
    }
    least
}

/// A contender that solves each input of a batch.
pub fn each<I, A>(batch: &[I], solve: impl Fn(&I) -> A) -> impl FnMut() {
    move || {
        batch
            .iter()
            .for_each(|input| drop(black_box(solve(black_box(input)))))
    }
}

pub fn once<A>(work: impl FnOnce() -> A) -> (f64, A) {
    let started = Instant::now();
    let answer = black_box(work());
    (started.elapsed().as_secs_f64(), answer)
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

pub fn least(ratios: impl IntoIterator<Item = f64>) -> f64 {
    ratios.into_iter().fold(f64::INFINITY, f64::min)
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.0} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

pub fn times(ratio: f64) -> String {
    match ratio {
        ..0.05 => "<0.1×".to_owned(),
        ..10.0 => format!("{ratio:.1}×"),
        _ => format!("{ratio:.0}×"),
    }
}
