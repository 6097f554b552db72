impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        let mut visited = vec![false; arr.len()];
        let mut stack = vec![start as usize];
        while let Some(i) = stack.pop() {
            if visited[i] {
                continue;
            }
            visited[i] = true;
            let step = arr[i] as usize;
            if step == 0 {
                return true;
            }
            if i + step < arr.len() {
                stack.push(i + step);
            } else if i >= step {
                stack.push(i - step);
            }
        }
        false
    }
}
