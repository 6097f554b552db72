use std::collections::VecDeque;

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let size = arr.len();
        let mut depth = vec![-1; size];
        let mut waiting = VecDeque::new();
        let mut first_unseen = 1;
        depth[0] = 0;
        waiting.push_back(0usize);

        while let Some(index) = waiting.pop_front() {
            let limit = index + arr[index] as usize;
            while first_unseen <= limit {
                depth[first_unseen] = depth[index] + 1;
                waiting.push_back(first_unseen);
                first_unseen += 1;
            }
        }

        depth[size - 1]
    }
}
