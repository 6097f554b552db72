use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn min_flips(mat: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (mat.len() as i32, mat[0].len() as i32);
        let start = mat.iter().flatten().rev().fold(0, |acc, &v| acc << 1 | v);
        let mut seen = HashSet::from([start]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((state, flips)) = queue.pop_front() {
            if state == 0 {
                return flips;
            }
            for r in 0..rows {
                for c in 0..cols {
                    let mut next = state;
                    for (y, x) in [(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
                        if y >= 0 && y < rows && x >= 0 && x < cols {
                            next |= 1 << (y * cols + x);
                        }
                    }
                    if seen.insert(next) {
                        queue.push_back((next, flips + 1));
                    }
                }
            }
        }
        -1
    }
}
