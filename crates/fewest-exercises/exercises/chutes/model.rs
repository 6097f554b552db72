use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        // Unfold the grid, so that track[tile] is that tile's cell.
        let mut track = vec![-1];
        for (height, mut row) in board.into_iter().rev().enumerate() {
            if height % 2 == 1 {
                row.reverse();
            }
            track.extend(row);
        }
        let goal = track.len() - 1;

        let mut turns = vec![-1; goal + 1];
        turns[1] = 0;
        let mut queue = VecDeque::from([1]);
        while let Some(tile) = queue.pop_front() {
            for (landing, &cell) in track.iter().enumerate().skip(tile + 1).take(6) {
                let end = if cell == -1 { landing } else { cell as usize };
                if turns[end] == -1 {
                    turns[end] = turns[tile] + 1;
                    queue.push_back(end);
                }
            }
        }
        turns[goal]
    }
}
