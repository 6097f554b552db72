use std::collections::HashSet;

impl Solution {
    pub fn minimum_jumps(forbidden: Vec<i32>, a: i32, b: i32, x: i32) -> i32 {
        let mut closed: HashSet<i32> = forbidden.into_iter().collect();
        let mut pos = 0;
        let mut jumps = 0;
        let mut went_back = false;
        while pos != x {
            closed.insert(pos);
            let can_back = !went_back && pos >= b && !closed.contains(&(pos - b));
            let can_forward = pos + a <= 6000 && !closed.contains(&(pos + a));
            if can_back && (pos > x || !can_forward) {
                pos -= b;
                went_back = true;
            } else if can_forward {
                pos += a;
                went_back = false;
            } else {
                return -1;
            }
            jumps += 1;
        }
        jumps
    }
}
