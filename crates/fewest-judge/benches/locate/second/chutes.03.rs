use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let n = board.len();
        let last = (n * n) as i32;
        let mut chutes: HashMap<i32, i32> = HashMap::new();
        for k in 0..n * n {
            let r = k / n;
            let c = if r % 2 == 0 { k % n } else { n - 1 - k % n };
            if board[n - 1 - r][c] != -1 {
                chutes.insert(k as i32 + 1, board[n - 1 - r][c]);
            }
        }

        let mut cost: HashMap<i32, i32> = HashMap::new();
        let mut open = VecDeque::new();
        cost.insert(1, 0);
        open.push_back(1);
        while let Some(here) = open.pop_front() {
            let so_far = cost[&here];
            let mut options = vec![];
            for t in (here + 1..=here + 6).filter(|&t| t <= last) {
                if let Some(&exit) = chutes.get(&t) {
                    options.push(exit);
                }
                options.push(t);
            }
            for t in options {
                if !cost.contains_key(&t) {
                    cost.insert(t, so_far + 1);
                    open.push_back(t);
                }
            }
        }
        *cost.get(&last).unwrap_or(&-1)
    }
}
