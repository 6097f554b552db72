use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let last = arr.len() - 1;
        let mut largest = 0;
        let mut groups: HashMap<i32, Vec<usize>> = HashMap::new();
        for (index, value) in arr.iter().enumerate() {
            groups.entry(value.abs()).or_default().push(index);
            largest = largest.max(value.abs());
        }

        let mut jumps = vec![-1; arr.len()];
        jumps[0] = 0;
        let mut queue = VecDeque::from([0_usize]);
        while let Some(index) = queue.pop_front() {
            let value = arr[index].abs();
            let mut targets = groups.remove(&0).unwrap_or_default();
            targets.extend([index.saturating_sub(1), last.min(index + 1)]);
            // If this group has been dropped, so have those of all its multiples.
            if groups.contains_key(&value) {
                for multiple in (value..=largest).step_by(value as usize) {
                    targets.extend(groups.remove(&multiple).unwrap_or_default());
                }
            }
            for target in targets {
                if jumps[target] == -1 {
                    jumps[target] = jumps[index] + 1;
                    queue.push_back(target);
                }
            }
        }
        jumps[last]
    }
}
