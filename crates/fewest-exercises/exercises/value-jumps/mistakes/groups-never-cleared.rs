use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let n = arr.len();
        let mut same: HashMap<i32, Vec<usize>> = HashMap::new();
        for i in 0..n {
            same.entry(arr[i]).or_default().push(i);
        }
        let mut seen = vec![false; n];
        seen[0] = true;
        let mut q = VecDeque::from([(0usize, 0)]);
        while let Some((i, steps)) = q.pop_front() {
            if i == n - 1 {
                return steps;
            }
            for list in [&same[&arr[i]][..], &[i.saturating_sub(1), i + 1]] {
                for &j in list {
                    if !seen[j] {
                        seen[j] = true;
                        q.push_back((j, steps + 1));
                    }
                }
            }
        }
        -1
    }
}
