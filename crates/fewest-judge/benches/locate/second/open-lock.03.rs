use std::collections::VecDeque;

const CODES: usize = 9999;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let goal: usize = target.parse().unwrap();
        let mut shut = vec![false; CODES];
        for d in &deadends {
            shut[d.parse::<usize>().unwrap()] = true;
        }
        if shut[0] {
            return -1;
        }
        shut[0] = true;
        let mut q = VecDeque::from([(0usize, 0)]);
        while let Some((code, turns)) = q.pop_front() {
            if code == goal {
                return turns;
            }
            for unit in [1, 10, 100, 1000] {
                let digit = code / unit % 10;
                let base = code - digit * unit;
                for turned in [(digit + 1) % 10, (digit + 9) % 10] {
                    let next = base + turned * unit;
                    if !shut[next] {
                        shut[next] = true;
                        q.push_back((next, turns + 1));
                    }
                }
            }
        }
        -1
    }
}
