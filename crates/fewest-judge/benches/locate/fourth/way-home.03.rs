use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn minimum_jumps(forbidden: Vec<i32>, a: i32, b: i32, x: i32) -> i32 {
        let blocked: HashSet<i32> = forbidden.into_iter().collect();
        let mut seen = HashSet::new();
        let mut queue = VecDeque::new();
        seen.insert((0, false));
        queue.push_back((0, false, 0));
        while let Some((pos, came_back, steps)) = queue.pop_front() {
            if pos == x {
                return steps;
            }
            let ahead = pos + a;
            if ahead <= 6000 && !blocked.contains(&ahead) && seen.insert((ahead, false)) {
                queue.push_back((ahead, false, steps + 1));
            }
            let behind = pos - b;
            if !came_back && behind >= 0 && !blocked.contains(&behind) && seen.insert((behind, true)) {
                queue.push_back((behind, false, steps + 1));
            }
        }
        -1
    }
}
