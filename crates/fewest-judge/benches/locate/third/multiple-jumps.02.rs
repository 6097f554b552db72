use std::collections::VecDeque;

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let vals: Vec<usize> = arr.iter().map(|v| v.abs() as usize).collect();
        let n = vals.len();
        let largest = *vals.iter().max().unwrap();
        let mut places: Vec<Vec<usize>> = vec![Vec::new(); largest + 1];
        for (i, &v) in vals.iter().enumerate() {
            places[v].push(i);
        }
        let mut tried = vec![false; largest + 1];
        let mut dist = vec![-1; n];
        dist[0] = 0;
        let mut queue = VecDeque::from(vec![0usize]);
        while let Some(i) = queue.pop_front() {
            let v = vals[i];
            let mut targets = std::mem::take(&mut places[0]);
            if v > 0 && !tried[v] {
                tried[v] = true;
                for m in (v..largest).step_by(v) {
                    targets.append(&mut places[m]);
                }
            }
            if i > 0 {
                targets.push(i - 1);
            }
            if i + 1 < n {
                targets.push(i + 1);
            }
            for j in targets {
                if dist[j] < 0 {
                    dist[j] = dist[i] + 1;
                    queue.push_back(j);
                }
            }
        }
        dist[n - 1]
    }
}
