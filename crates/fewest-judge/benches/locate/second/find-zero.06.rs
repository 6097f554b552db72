impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        let mut seen = vec![false; arr.len()];
        let mut todo = vec![start as usize];
        while let Some(i) = todo.pop() {
            if i >= arr.len() || seen[i] {
                continue;
            }
            seen[i] = true;
            let step = arr[i] as usize;
            if step == 0 {
                return true;
            }
            todo.push(i + step);
            todo.push(i.saturating_sub(step));
        }
        false
    }
}
