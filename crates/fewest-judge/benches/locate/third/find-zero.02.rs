impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        let n = arr.len();
        let mut seen = vec![false; n];
        let mut todo = vec![start as usize];
        seen[start as usize] = true;
        while let Some(i) = todo.pop() {
            let step = arr[i] as usize;
            if step == 0 {
                return true;
            }
            let left = i.saturating_sub(step);
            let right = i + step;
            for j in [left, right] {
                if j < n && !seen[j] {
                    seen[j] = true;
                    todo.push(j);
                }
            }
        }
        false
    }
}
