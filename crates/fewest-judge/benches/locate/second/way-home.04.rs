use std::collections::{HashSet, VecDeque};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Last {
    Forward,
    Back,
}

impl Solution {
    pub fn minimum_jumps(forbidden: Vec<i32>, a: i32, b: i32, x: i32) -> i32 {
        let holes: HashSet<i32> = forbidden.into_iter().collect();
        let allowed = |p: i32| (0..=6000).contains(&p) && !holes.contains(&p);
        let mut seen = HashSet::new();
        let mut queue = VecDeque::new();
        queue.push_back((0, Last::Forward, 0));
        while let Some((p, last, n)) = queue.pop_front() {
            if p == x {
                return n;
            }
            if allowed(p + a) && seen.insert((p + a, Last::Forward)) {
                queue.push_back((p + a, Last::Forward, n + 1));
            }
            if last == Last::Back {
                continue;
            }
            if allowed(p - a) && seen.insert((p - b, Last::Back)) {
                queue.push_back((p - b, Last::Back, n + 1));
            }
        }
        -1
    }
}
