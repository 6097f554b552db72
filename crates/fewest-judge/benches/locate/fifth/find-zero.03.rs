use std::collections::VecDeque;

impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        let n = arr.len() as i32;
        let mut seen = vec![false; arr.len()];
        let mut queue = VecDeque::new();
        queue.push_back(start);
        while let Some(i) = queue.pop_front() {
            if i < 0 || i > n {
                continue;
            }
            let at = i as usize;
            if seen[at] {
                continue;
            }
            seen[at] = true;
            if arr[at] == 0 {
                return true;
            }
            queue.push_back(i + arr[at]);
            queue.push_back(i - arr[at]);
        }
        false
    }
}
