use std::collections::VecDeque;

impl Solution {
    pub fn min_flips(mat: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (mat.len(), mat[0].len());

        // A grid is an integer with one bit for each cell, and so is what a flip toggles.
        let bit = |r: usize, c: usize| 1_usize << (r * columns + c);
        let mut start = 0;
        let mut toggles = Vec::new();
        for (r, row) in mat.iter().enumerate() {
            for (c, &cell) in row.iter().enumerate() {
                if cell == 1 {
                    start |= bit(r, c);
                }
                // A neighbour that would be outside becomes the cell itself, which adds nothing.
                let (up, down) = (r.saturating_sub(1), (r + 1).min(rows - 1));
                let (left, right) = (c.saturating_sub(1), (c + 1).min(columns - 1));
                toggles.push(bit(r, c) | bit(up, c) | bit(down, c) | bit(r, left) | bit(r, right));
            }
        }

        let mut flips = vec![-1; 1 << (rows * columns)];
        flips[start] = 0;
        let mut queue = VecDeque::from([start]);
        while let Some(grid) = queue.pop_front() {
            for toggle in &toggles {
                let flipped = grid ^ toggle;
                if flips[flipped] == -1 {
                    flips[flipped] = flips[grid] + 1;
                    queue.push_back(flipped);
                }
            }
        }
        flips[0]
    }
}
