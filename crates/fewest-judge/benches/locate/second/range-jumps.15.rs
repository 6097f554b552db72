impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let (mut lo, mut hi) = (0usize, 0usize);
        let mut jumps = 0;
        while hi < arr.len() {
            let reach = (lo..=hi).map(|i| i + arr[i] as usize).max().unwrap();
            if reach <= hi {
                return -1;
            }
            lo = hi + 1;
            hi = reach;
            jumps += 1;
        }
        jumps
    }
}
