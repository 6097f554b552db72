use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let mut path = vec![-1];
        for (i, row) in board.iter().rev().enumerate() {
            if i % 2 == 0 {
                path.extend(row.iter());
            } else {
                path.extend(row.iter().rev());
            }
        }
        let goal = path.len() - 1;
        let mut seen = vec![false; goal + 1];
        let mut queue = VecDeque::from([(1usize, 0)]);
        seen[1] = true;
        while let Some((tile, turns)) = queue.pop_front() {
            if tile == goal {
                return turns;
            }
            for landing in tile + 1..(tile + 6).min(goal) {
                let rest = match path[landing] {
                    -1 => landing,
                    to => to as usize,
                };
                if !seen[rest] {
                    seen[rest] = true;
                    queue.push_back((rest, turns + 1));
                }
            }
        }
        -1
    }
}
