use std::collections::VecDeque;

impl Solution {
    pub fn minimum_jumps(forbidden: Vec<i32>, a: i32, b: i32, x: i32) -> i32 {
        let highest = forbidden.iter().copied().max().unwrap_or(0);
        // A route that goes higher can be reordered to stay within this.
        let ceiling = (highest + a).max(x) + b;

        // A state is a place, and whether the jump onto it went back.
        let mut closed = vec![[false; 2]; ceiling as usize + 1];
        for place in forbidden {
            closed[place as usize] = [true; 2];
        }
        closed[0][0] = true;
        let mut queue = VecDeque::from([(0, false, 0)]);
        while let Some((place, went_back, jumps)) = queue.pop_front() {
            if place == x {
                return jumps;
            }
            for (target, back) in [(place + a, false), (place - b, true)] {
                let allowed = (0..=ceiling).contains(&target) && !(back && went_back);
                if allowed && !closed[target as usize][usize::from(back)] {
                    closed[target as usize][usize::from(back)] = true;
                    queue.push_back((target, back, jumps + 1));
                }
            }
        }
        -1
    }
}
