use std::collections::{HashSet, VecDeque};

fn press(grid: &mut Vec<Vec<i32>>, r: usize, c: usize) {
    grid[r][c] ^= 1;
    if r > 0 { grid[r - 1][c] ^= 1; }
    if c > 0 { grid[r][c - 1] ^= 1; }
    if r + 1 < grid.len() { grid[r + 1][c] ^= 1; }
    if c + 1 < grid[0].len() { grid[r][c + 1] ^= 1; }
}

impl Solution {
    pub fn min_flips(mat: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (mat.len(), mat[0].len());
        let mut seen = HashSet::new();
        let mut queue = VecDeque::new();
        seen.insert(mat.clone());
        queue.push_back((mat, 0));
        while let Some((grid, flips)) = queue.pop_front() {
            if grid.iter().flatten().all(|&v| v == 0) {
                return flips;
            }
            for r in 0..rows {
                let mut next = grid.clone();
                for c in 0..cols {
                    press(&mut next, r, c);
                    if seen.insert(next.clone()) {
                        queue.push_back((next.clone(), flips + 1));
                    }
                }
            }
        }
        -1
    }
}
