impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let last = nums.len() - 1;
        let mut far = 0usize;
        let mut i = 0usize;
        while i < far {
            far = far.max(i + nums[i] as usize);
            if far >= last {
                return true;
            }
            i += 1;
        }
        false
    }
}
