use std::collections::HashSet;

impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        let inside = 0..arr.len() as i32;
        let mut component: HashSet<i32> = HashSet::new();
        component.insert(start);
        let mut pending = vec![start];
        while let Some(cur) = pending.pop() {
            let stride = arr[start as usize];
            for sign in [-1, 1] {
                let dest = cur + sign * stride;
                if inside.contains(&dest) && component.insert(dest) {
                    pending.push(dest);
                }
            }
        }
        component.iter().any(|&i| arr[i as usize] == 0)
    }
}
