impl Solution {
    fn cell(board: &Vec<Vec<i32>>, tile: usize) -> i32 {
        let n = board.len();
        let (r, c) = ((tile - 1) / n, (tile - 1) % n);
        board[n - 1 - r][if r % 2 == 0 { c } else { n - 1 - c }]
    }

    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let goal = board.len() * board.len();
        let mut dist: Vec<Option<i32>> = vec![None; goal + 1];
        dist[1] = Some(0);
        let mut frontier = vec![1];
        let mut turn = 0;
        while !frontier.is_empty() {
            turn += 1;
            let mut next = Vec::new();
            for from in frontier {
                for mut to in from + 1..=goal.min(from + 6) {
                    while Self::cell(&board, to) != -1 {
                        to = Self::cell(&board, to) as usize;
                    }
                    if dist[to].is_none() {
                        dist[to] = Some(turn);
                        next.push(to);
                    }
                }
            }
            frontier = next;
        }
        dist[goal].unwrap_or(-1)
    }
}
