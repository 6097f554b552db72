//! The lines of the suite. A home drawn by chance is seldom within reach, so most shapes search
//! the line first, and then choose the home.

use fastrand::Rng;

use super::{Line, Search};
use crate::{
    Input,
    shape::{Shape, between},
};

/// The limit on the jumps, the home and the forbidden places.
const LARGEST: usize = 2000;

pub const RANDOM: &[Shape] = &[
    Shape::new("short jumps among forbidden places", |rng, n| {
        let (a, b) = (between(rng, 2, 12), between(rng, 1, 12));
        let line = scattered(rng, n, a, b, 6 * n + 12);
        with_any_reachable_home(rng, line)
    }),
    Shape::new("the home that takes the most jumps", |rng, n| {
        let (a, b) = (between(rng, 1, 150), between(rng, 1, 150));
        with_hardest_home(scattered(rng, n, a, b, 20 * n + 100))
    }),
    Shape::new("long jumps", |rng, n| {
        let (a, b) = (between(rng, 500, LARGEST), between(rng, 500, LARGEST));
        let line = scattered(rng, n, a, b, LARGEST);
        with_any_reachable_home(rng, line)
    }),
    Shape::new("a detour far above the home", |rng, n| {
        // A longer jump back makes up for any climb, so every forbidden place can be passed over.
        let b = between(rng, 3, [12, 100, LARGEST][n % 3]);
        let a = between(rng, b / 2, b - 1);
        with_hardest_home(scattered(rng, n, a, b, (a + b).max(2 * n)))
    }),
    Shape::new("a long climb to a low home", |rng, n| {
        // Every jump back is forbidden up to a height from which the way down just avoids those
        // places. That is many times `a + b + x`, so the ceiling has to heed `forbidden`.
        let a = between(rng, 4, 40);
        let b = a + between(rng, 2, 50);
        let count = ((a - 2) * (b - a) / a).min(n);
        let forbidden = (1..=count).map(|step| step * a - b % a).collect();
        let x = LARGEST;
        let line = Line { forbidden, a, b, x };
        let mut places = reachable(&line).into_iter().map(|(_, place)| place);
        let x = places.find(|place| place % a != 0).unwrap_or(0);
        Line { x, ..line }.input()
    }),
    Shape::new("long jumps that nearly cancel", |rng, n| {
        let (a, b) = (between(rng, 1990, LARGEST), between(rng, 1990, LARGEST));
        with_hardest_home(scattered(rng, n, a, b, LARGEST))
    }),
    Shape::new("a home that is only reached by a jump back", |rng, n| {
        let a = between(rng, 2, 40);
        let b = between(rng, 1, a - 1);
        let mut line = scattered(rng, n, a, b, LARGEST);
        line.x = between(rng, LARGEST - a, LARGEST);
        let before = line.x - a;
        line.forbidden.retain(|&at| at != line.x && at != before);
        line.forbidden.truncate(n - 1);
        line.forbidden.push(before);
        line.input()
    }),
];

pub const TIMED: &[Shape] = &[Shape::new("an open line and no way home", |rng, n| {
    // Jumps of 3 get through, and the two places from which the home is reached are forbidden.
    let (a, b, x) = (3, 2, LARGEST - 3);
    let mut forbidden: Vec<_> = (1..x - a).filter(|place| place % a != 0).collect();
    rng.shuffle(&mut forbidden);
    forbidden.splice(..0, [x - a, x + b]);
    forbidden.truncate(n);
    Line { forbidden, a, b, x }.input()
})];

pub const EXTREMES: &[Shape] = &[Shape::new(
    "a way that only the last forbidden place bars",
    |_, n| {
        // Even jumps never land on the odd places.
        let (a, b, x) = (2, 2, LARGEST);
        let odd = (1..x).step_by(2).take(n - 1);
        let forbidden = odd.chain([x - a]).collect();
        Line { forbidden, a, b, x }.input()
    },
)];

/// One forbidden place up to 3, jumps up to 4, and a home up to 6.
pub fn tiny() -> Vec<Input> {
    let mut lines = Vec::new();
    for place in 1..=3 {
        for (a, b) in (1..=4).flat_map(|a| (1..=4).map(move |b| (a, b))) {
            for x in (0..=6).filter(|&x| x != place) {
                let forbidden = vec![place];
                lines.push(Line { forbidden, a, b, x }.input());
            }
        }
    }
    lines
}

/// Up to `count` forbidden places among the first `span`, with the home at the end of the span.
/// The first jump is kept free, as nothing happens without it.
fn scattered(rng: &mut Rng, count: usize, a: usize, b: usize, span: usize) -> Line {
    let x = span.min(LARGEST);
    let mut forbidden: Vec<_> = (1..=x).filter(|&place| place != a).collect();
    rng.shuffle(&mut forbidden);
    forbidden.truncate(count);
    Line { forbidden, a, b, x }
}

/// The places up to the line's home that can be reached, each after its number of jumps.
fn reachable(line: &Line) -> Vec<(usize, usize)> {
    let jumps = line.jumps(line.ceiling(), Search::Right);
    (0..=line.x)
        .filter_map(|place| Some((jumps[place]?, place)))
        .collect()
}

fn with_any_reachable_home(rng: &mut Rng, line: Line) -> Input {
    let homes = reachable(&line);
    let last = homes.len() - 1;
    let (_, x) = homes[between(rng, last.min(1), last)];
    Line { x, ..line }.input()
}

fn with_hardest_home(line: Line) -> Input {
    let (_, x) = reachable(&line).into_iter().max().unwrap_or_default();
    Line { x, ..line }.input()
}
