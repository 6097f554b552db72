use std::collections::VecDeque;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let goal: usize = target.parse().unwrap();
        let mut blocked = vec![false; 10000];
        for d in &deadends {
            blocked[d.parse::<usize>().unwrap()] = true;
        }
        if blocked[0] {
            return -1;
        }
        blocked[0] = true;
        let mut q = VecDeque::new();
        q.push_back((0usize, 0));
        while let Some((code, turns)) = q.pop_front() {
            if code == goal {
                return turns;
            }
            for place in [1, 10, 100, 1000] {
                let digit = code / place % 10;
                let up = (code + place) % 10000;
                let down = if digit == 0 { code + 9 * place } else { code - place };
                for next in [up, down] {
                    if !blocked[next] {
                        blocked[next] = true;
                        q.push_back((next, turns + 1));
                    }
                }
            }
        }
        -1
    }
}
