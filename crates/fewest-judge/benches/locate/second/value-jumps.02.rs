use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let n = arr.len();
        let mut groups: HashMap<i32, Vec<usize>> = HashMap::new();
        for (i, &v) in arr.iter().enumerate() {
            groups.entry(v).or_default().push(i);
        }
        let mut dist = vec![-1; n];
        dist[0] = 0;
        let mut q: VecDeque<usize> = VecDeque::new();
        q.push_back(0);
        while let Some(i) = q.pop_front() {
            let mut nbrs = groups.remove(&arr[i]).unwrap_or_default();
            if i + 1 < n {
                nbrs.push(i + 1);
            }
            if i - 1 >= 0 {
                nbrs.push(i - 1);
            }
            for j in nbrs {
                if dist[j] == -1 {
                    dist[j] = dist[i] + 1;
                    q.push_back(j);
                }
            }
        }
        dist[n - 1]
    }
}
