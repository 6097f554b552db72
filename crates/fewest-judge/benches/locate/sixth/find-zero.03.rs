impl Solution {
    pub fn can_reach(arr: Vec<i32>, start: i32) -> bool {
        let mut been = vec![false; arr.len()];
        let mut ring = vec![start as usize];
        while !ring.is_empty() {
            let mut outer = Vec::new();
            for i in ring {
                if std::mem::replace(&mut been[i], true) {
                    continue;
                }
                let hop = arr[i] as usize;
                if hop == 0 {
                    return true;
                }
                if let Some(back) = i.checked_sub(hop) {
                    outer.push(back);
                }
                outer.push(i + hop);
            }
            ring = outer;
        }
        false
    }
}
