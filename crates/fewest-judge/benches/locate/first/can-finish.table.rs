impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let n = nums.len();
        let mut good = vec![false; n];
        let mut filled = 0;
        for i in 0..n {
            if !good[i] {
                continue;
            }
            let end = i + nums[i] as usize;
            while filled < end {
                filled += 1;
                good[filled] = true;
            }
        }
        good[n - 1]
    }
}
