use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let last = arr.len() - 1;
        let mut groups: HashMap<i32, Vec<usize>> = HashMap::new();
        for (index, &value) in arr.iter().enumerate() {
            groups.entry(value).or_default().push(index);
        }

        let mut jumps = vec![-1; arr.len()];
        jumps[0] = 0;
        let mut queue = VecDeque::from([0_usize]);
        while let Some(index) = queue.pop_front() {
            // Once used, a group has nothing more to offer, so it is dropped.
            let group = groups.remove(&arr[index]).unwrap_or_default();
            let steps = [index.saturating_sub(1), last.min(index + 1)];
            for target in group.into_iter().chain(steps) {
                if jumps[target] == -1 {
                    jumps[target] = jumps[index] + 1;
                    queue.push_back(target);
                }
            }
        }
        jumps[last]
    }
}
