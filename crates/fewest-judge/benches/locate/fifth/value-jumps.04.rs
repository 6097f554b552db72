use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let n = arr.len();
        let mut groups: HashMap<i32, Vec<usize>> = HashMap::new();
        for (i, &v) in arr.iter().enumerate() {
            groups.entry(v).or_default().push(i);
        }
        let mut visited = vec![false; n];
        visited[0] = true;
        let mut queue: VecDeque<(usize, i32)> = VecDeque::new();
        queue.push_back((0, 0));
        while let Some((i, steps)) = queue.pop_back() {
            if i == n - 1 {
                return steps;
            }
            let mut next = groups.remove(&arr[i]).unwrap_or_default();
            next.push(i + 1);
            if i > 0 {
                next.push(i - 1);
            }
            for j in next {
                if !visited[j] {
                    visited[j] = true;
                    queue.push_back((j, steps + 1));
                }
            }
        }
        -1
    }
}
