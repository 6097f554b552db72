use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let mut cells = Vec::new();
        for (i, row) in board.iter().rev().enumerate() {
            if i % 2 == 0 {
                cells.extend(row.iter().copied());
            } else {
                cells.extend(row.iter().rev().copied());
            }
        }
        let end = cells.len() - 1;
        let mut used = vec![false; cells.len()];
        let mut queue = VecDeque::new();
        queue.push_back((0usize, 0));
        while let Some((pos, turns)) = queue.pop_front() {
            if pos == end {
                return turns;
            }
            for step in pos + 1..=(pos + 6).min(end) {
                if used[step] {
                    continue;
                }
                let dest = match cells[step] {
                    -1 => step,
                    tile => tile as usize,
                };
                used[step] = true;
                queue.push_back((dest, turns + 1));
            }
        }
        -1
    }
}
