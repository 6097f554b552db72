//! The locks of the suite. Dead ends drawn by chance almost never lengthen a route, so these
//! shapes build walls of them.

use fastrand::Rng;

use super::{CODES, Lock, START, WHEELS, neighbours};
use crate::{
    Input,
    shape::{Shape, between},
};

const MOST_DEAD_ENDS: usize = 500;

pub const RANDOM: &[Shape] = &[
    Shape::new("a crowd of dead ends round the start", |rng, n| {
        let mut near = codes(|code| (1..=3).contains(&distance(START, code)));
        rng.shuffle(&mut near);
        near.truncate(between(rng, 20, 60).max(n.min(70)));
        let target = at_distance(rng, START, 2, 5);
        lock(rng, near, target)
    }),
    Shape::new("a wall round the start", |rng, n| {
        let wall = wall(rng, START, n, 0);
        let target = at_distance(rng, START, 1, 12);
        lock(rng, wall, target)
    }),
    Shape::new("a wall round the start, with one gap", |rng, n| {
        let wall = wall(rng, START, n, 1);
        let target = at_distance(rng, START, 2, 6);
        lock(rng, wall, target)
    }),
    Shape::new("a wall round the target", |rng, n| {
        let target = at_distance(rng, START, 5, 20);
        let wall = wall(rng, target, n, 0);
        lock(rng, wall, target)
    }),
    Shape::new("a wall round the target, with one gap", |rng, n| {
        let target = at_distance(rng, START, 3, 20);
        let wall = wall(rng, target, n, 1);
        lock(rng, wall, target)
    }),
    Shape::new("a wall across every direct route", |rng, _| {
        let target = at_distance(rng, START, 2, 9);
        let direct = distance(START, target);
        let out = between(rng, 1, direct - 1);
        let wall =
            codes(|code| (distance(START, code), distance(code, target)) == (out, direct - out));
        lock(rng, wall, target)
    }),
    Shape::new("a winding corridor", |rng, n| {
        // Only many dead ends make a corridor longer than the 20 turns of an open lock.
        let (walls, end) = corridor(rng, (8 * n).min(MOST_DEAD_ENDS));
        lock(rng, walls, end)
    }),
    Shape::new("a dead start", |rng, n| {
        let mut dead = scattered(rng, n - 1);
        dead.push(START);
        let target = at_distance(rng, START, 1, 8);
        lock(rng, dead, target)
    }),
];

const WALLED_IN: Shape = Shape::new("a walled-in target among many dead ends", |rng, n| {
    let target = at_distance(rng, START, 16, 20);
    let mut dead = scattered(rng, n.saturating_sub(8));
    dead.retain(|&code| code != START);
    dead.extend(neighbours(target));
    lock(rng, dead, target)
});

pub const TIMED: &[Shape] = &[WALLED_IN];

pub const TURNED: &[Shape] =
    &[WALLED_IN.mirrored("a walled-in start among many dead ends", mirror)];

/// Counts each wheel back from the target, which exchanges that with the start.
fn mirror(original: &Input) -> Input {
    let Lock { dead, target } = Lock::of(original);
    let image = |code: &usize| {
        let digit = |wheel: usize| (10 + target / wheel % 10 - code / wheel % 10) % 10;
        WHEELS.map(|wheel| digit(wheel) * wheel).iter().sum()
    };
    input(&Vec::from_iter(dead.iter().map(image)), target)
}

/// Each target within two turns, with one dead end on a direct route to it if there is room.
pub fn tiny() -> Vec<Input> {
    let targets = codes(|code| distance(START, code) <= 2);
    let with_dead_end = |target| {
        let on_the_way = |&code: &usize| distance(code, target) == 1;
        let dead = neighbours(START).into_iter().find(on_the_way);
        input(&[dead.unwrap_or(opposite(target))], target)
    };
    targets.into_iter().map(with_dead_end).collect()
}

fn input(dead: &[usize], target: usize) -> Input {
    let text = |code: &usize| format!("{code:04}");
    Input::named([
        ("deadends", Input::Texts(dead.iter().map(text).collect())),
        ("target", Input::Text(text(&target))),
    ])
}

/// Shuffles the dead ends, and keeps them to the limits.
fn lock(rng: &mut Rng, mut dead: Vec<usize>, target: usize) -> Input {
    dead.retain(|&code| code != target);
    if dead.is_empty() {
        dead.push(opposite(target));
    }
    rng.shuffle(&mut dead);
    dead.truncate(MOST_DEAD_ENDS);
    input(&dead, target)
}

/// The code with its first wheel half a round further.
fn opposite(code: usize) -> usize {
    (code + CODES / 2) % CODES
}

/// The fewest turns between two codes if nothing is in the way.
fn distance(from: usize, to: usize) -> usize {
    let gaps = WHEELS.map(|wheel| (from / wheel % 10).abs_diff(to / wheel % 10));
    gaps.into_iter().map(|gap| gap.min(10 - gap)).sum()
}

fn codes(wanted: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..CODES).filter(|&code| wanted(code)).collect()
}

fn scattered(rng: &mut Rng, count: usize) -> Vec<usize> {
    (0..count).map(|_| between(rng, 0, CODES - 1)).collect()
}

fn at_distance(rng: &mut Rng, centre: usize, least: usize, most: usize) -> usize {
    let turns = between(rng, least, most);
    let ring = codes(|code| distance(centre, code) == turns);
    ring[between(rng, 0, ring.len() - 1)]
}

/// All but `gaps` of the codes at one distance from `centre`: 8, 32, 88, 192 or 356 of them.
fn wall(rng: &mut Rng, centre: usize, positions: usize, gaps: usize) -> Vec<usize> {
    let radius = match positions {
        ..8 => 1,
        8..32 => 2,
        32..88 => 3,
        88..356 => 4,
        _ => 5,
    };
    let mut wall = codes(|code| distance(centre, code) == radius);
    rng.shuffle(&mut wall);
    wall.split_off(gaps)
}

/// Walks from the start, and walls up every turn that it does not take, until it has used `most`
/// dead ends. Returns them, and the code that it got to.
fn corridor(rng: &mut Rng, most: usize) -> (Vec<usize>, usize) {
    let mut closed = vec![false; CODES];
    closed[START] = true;
    let exits = |closed: &[bool], code| -> Vec<usize> {
        let exits = neighbours(code).into_iter();
        exits.filter(|&next| !closed[next]).collect()
    };
    let (mut walls, mut end) = (Vec::new(), START);
    loop {
        let mut open = exits(&closed, end);
        if open.is_empty() || walls.len() + open.len() - 1 > most {
            return (walls, end);
        }
        for &code in &open {
            closed[code] = true;
        }
        // Keeping close to earlier walls saves dead ends, but the walk must not trap itself.
        rng.shuffle(&mut open);
        open.sort_by_key(|&code| match exits(&closed, code).len() {
            few @ ..3 => 8 - few,
            enough => enough - 3,
        });
        end = open[0];
        walls.extend(&open[1..]);
    }
}
