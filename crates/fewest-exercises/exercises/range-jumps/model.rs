impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let mut jumps = 0;
        let mut window_end = 0; // The last index that this many jumps can reach.
        let mut farthest = 0; // The last index that one more jump can reach.
        for (index, &reach) in arr[..arr.len() - 1].iter().enumerate() {
            farthest = farthest.max(index + reach as usize);
            if index == window_end {
                if farthest == index {
                    return -1;
                }
                jumps += 1;
                window_end = farthest;
            }
        }
        jumps
    }
}
