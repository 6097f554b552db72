use std::collections::VecDeque;

impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        let n = arr.len();
        let mut visited = vec![false; n];
        let mut queue = VecDeque::new();
        queue.push_back(start as usize);
        while let Some(i) = queue.pop_front() {
            if visited[i] {
                continue;
            }
            visited[i] = true;
            let step = arr[i] as usize;
            if step == 0 {
                return true;
            }
            if i + step <= n {
                queue.push_back(i + step);
            }
            if step <= i {
                queue.push_back(i - step);
            }
        }
        false
    }
}
