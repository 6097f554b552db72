use std::collections::VecDeque;

impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        let mut seen = vec![false; arr.len()];
        seen[start as usize] = true;
        let mut queue = VecDeque::from([start as usize]);
        while let Some(index) = queue.pop_front() {
            let jump = arr[index] as usize;
            if jump == 0 {
                return true;
            }
            let targets = [index.checked_sub(jump), Some(index + jump)];
            for target in targets.into_iter().flatten() {
                if target < arr.len() && !seen[target] {
                    seen[target] = true; // Marked now, so that it is queued only once.
                    queue.push_back(target);
                }
            }
        }
        false
    }
}
