use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        let n = arr.len() as i32;
        let mut seen: HashSet<i32> = HashSet::new();
        let mut queue: VecDeque<i32> = VecDeque::new();
        seen.insert(start);
        queue.push_back(0);
        while !queue.is_empty() {
            let pos = queue.pop_front().unwrap();
            let value = arr[pos as usize];
            if value == 0 {
                return true;
            }
            for next in [pos - value, pos + value] {
                if next < 0 || next > n {
                    continue;
                }
                if seen.insert(next) {
                    queue.push_back(next);
                }
            }
        }
        false
    }
}
