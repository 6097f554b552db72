use std::collections::VecDeque;

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let n = arr.len();
        let vals: Vec<usize> = arr.iter().map(|v| v.abs() as usize).collect();
        let top = *vals.iter().max().unwrap();
        let mut at: Vec<Vec<usize>> = vec![Vec::new(); top + 1];
        for (i, &v) in vals.iter().enumerate() {
            at[v].push(i);
        }
        let mut tried = vec![false; top + 1];
        let mut dist = vec![-1i32; n];
        dist[0] = 0;
        let mut queue: VecDeque<usize> = VecDeque::new();
        queue.push_back(0);
        while let Some(i) = queue.pop_front() {
            let v = vals[i];
            let mut next = std::mem::take(&mut at[0]);
            if i > 0 {
                next.push(i - 1);
            }
            if i + 1 < n {
                next.push(i + 1);
            }
            if !tried[v] {
                tried[v] = true;
                for m in (v..=top).step_by(v) {
                    next.append(&mut at[m]);
                }
            }
            for j in next {
                if dist[j] < 0 {
                    dist[j] = dist[i] + 1;
                    queue.push_back(j);
                }
            }
        }
        dist[n - 1]
    }
}
