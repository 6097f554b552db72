impl Solution {
    fn flip(grid: &mut Vec<Vec<i32>>, r: usize, c: usize) {
        grid[r][c] ^= 1;
        if r > 0 {
            grid[r - 1][c] ^= 1;
        }
        if r + 1 < grid.len() {
            grid[r + 1][c] ^= 1;
        }
        if c > 0 {
            grid[r][c - 1] ^= 1;
        }
        if c + 1 < grid.len() {
            grid[r][c + 1] ^= 1;
        }
    }

    fn go(grid: &mut Vec<Vec<i32>>, k: usize, used: i32, best: &mut i32) {
        let w = grid[0].len();
        if k == grid.len() * w {
            if grid.iter().any(|row| row.iter().all(|&v| v == 0)) {
                *best = used.min(*best);
            }
            return;
        }
        Self::go(grid, k + 1, used, best);
        Self::flip(grid, k / w, k % w);
        Self::go(grid, k + 1, used + 1, best);
        Self::flip(grid, k / w, k % w);
    }

    pub fn min_flips(mut mat: Vec<Vec<i32>>) -> i32 {
        let mut best = i32::MAX;
        Self::go(&mut mat, 0, 0, &mut best);
        if best == i32::MAX { -1 } else { best }
    }
}
