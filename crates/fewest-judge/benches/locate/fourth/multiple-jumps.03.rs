use std::collections::VecDeque;

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let n = arr.len();
        let vals: Vec<usize> = arr.iter().map(|v| v.abs() as usize).collect();
        let limit = *vals.iter().max().unwrap();
        let mut buckets: Vec<Vec<usize>> = vec![Vec::new(); limit + 1];
        for (i, &v) in vals.iter().enumerate() {
            buckets[v].push(i);
        }
        let mut expanded = vec![false; limit + 1];
        let mut dist = vec![-1; n];
        dist[0] = 0;
        let mut queue = VecDeque::new();
        queue.push_back(0usize);
        while let Some(i) = queue.pop_front() {
            let mut next: Vec<usize> = Vec::new();
            if i > 0 {
                next.push(i - 1);
            }
            if i + 1 < n {
                next.push(i + 1);
            }
            next.append(&mut buckets[0]);
            let v = vals[i];
            if v > 0 && !expanded[v] {
                expanded[v] = true;
                let mut m = 2 * v;
                while m <= limit {
                    next.append(&mut buckets[m]);
                    m += v;
                }
            }
            for j in next {
                if dist[j] == -1 {
                    dist[j] = dist[i] + 1;
                    queue.push_back(j);
                }
            }
        }
        dist[n - 1]
    }
}
