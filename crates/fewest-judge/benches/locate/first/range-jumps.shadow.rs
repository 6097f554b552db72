impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let n = arr.len();
        let mut jumps = 0;
        let mut boundary = 0;
        let mut farthest = 0;
        for i in 0..n - 1 {
            farthest = farthest.max(i + arr[i] as usize);
            if i == boundary {
                jumps += 1;
                let boundary = farthest;
                if boundary == i {
                    return -1;
                }
            }
        }
        jumps
    }
}
