impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let last = arr.len() - 1;
        let (mut edge, mut farthest) = (0, 0);
        let mut jumps = 0;
        for i in 0..last {
            farthest = std::cmp::max(farthest, i + arr[i] as usize);
            if i == edge {
                jumps += 1;
                edge = farthest;
            }
        }
        jumps
    }
}
