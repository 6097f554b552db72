use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let mut track = vec![-1];
        for (i, row) in board.iter().rev().enumerate() {
            if i % 2 == 0 {
                track.extend(row.iter().copied());
            } else {
                track.extend(row.iter().rev().copied());
            }
        }
        let last = track.len() - 1;
        let mut seen = vec![false; last + 1];
        let mut queue = VecDeque::from([(1usize, 0)]);
        seen[1] = true;
        while let Some((tile, turns)) = queue.pop_front() {
            if tile == last {
                return turns;
            }
            for roll in 1..6 {
                let step = (tile + roll).min(last);
                let dest = if track[step] == -1 { step } else { track[step] as usize };
                if !seen[dest] {
                    seen[dest] = true;
                    queue.push_back((dest, turns + 1));
                }
            }
        }
        -1
    }
}
