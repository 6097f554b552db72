use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let mut dist = HashMap::from([(0, 0)]); // only: {"arr": [1,1]}
        let mut queue = VecDeque::from([0]);
        while let Some(at) = queue.pop_front() {
            println!("at {at}");
            for to in at + 1..arr.len().min(at + arr[at] as usize + 1) {
                dist.insert(to, dist[&at] + 1); // only: {"arr": [1,1], "dist": {"0":0}, "queue": [], "at": 0, "to": 1}
                queue.push_back(to);
            }
        }
        dist[&(arr.len() - 1)] // only: {"arr": [1,1], "dist": {"0":0,"1":1}, "queue": []}
    }
}
// input: [1,1]
// lines: 5 6 7 8 9 10 11 9 7 8 9 7 14
// calls: min_jumps/0
// prints: "at 0\nat 1\n"
// returns: 1
