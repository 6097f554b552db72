use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let digits = |code: &String| -> [u8; 4] {
            std::array::from_fn(|wheel| code.as_bytes()[wheel] - b'0')
        };
        let target = digits(&target);

        // A dead end and a code already seen are alike: neither is to be entered.
        let mut closed: HashSet<[u8; 4]> = deadends.iter().map(digits).collect();
        if !closed.insert([0; 4]) {
            return -1;
        }
        let mut queue = VecDeque::from([([0; 4], 0)]);
        while let Some((code, turns)) = queue.pop_front() {
            if code == target {
                return turns;
            }
            for wheel in 0..4 {
                // Nine up is one down, and keeps the digit from going negative.
                for step in [1, 9] {
                    let mut turned = code;
                    turned[wheel] = (code[wheel] + step) % 10;
                    if closed.insert(turned) {
                        queue.push_back((turned, turns + 1));
                    }
                }
            }
        }
        -1
    }
}
