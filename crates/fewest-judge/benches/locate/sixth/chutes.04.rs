use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let n = board.len();
        let end = n * n;
        let mut into: Vec<Vec<usize>> = vec![Vec::new(); end + 1];
        for tile in 2..=end {
            let up = (tile - 1) / n;
            let r = n - 1 - up;
            let mut c = (tile - 1) % n;
            if r % 2 == 1 {
                c = n - 1 - c;
            }
            let rest = match board[r][c] {
                -1 => tile,
                t => t as usize,
            };
            into[rest].extend(tile.saturating_sub(6).max(1)..tile);
        }

        let mut left: Vec<Option<i32>> = vec![None; end + 1];
        left[end] = Some(0);
        let mut todo = VecDeque::from(vec![(end, 0)]);
        while let Some((tile, d)) = todo.pop_front() {
            for &from in &into[tile] {
                if left[from].is_none() {
                    left[from] = Some(d + 1);
                    todo.push_back((from, d + 1));
                }
            }
        }
        left[1].unwrap_or(-1)
    }
}
