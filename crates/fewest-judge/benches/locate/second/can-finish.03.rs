impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let last = nums.len() - 1;
        let mut cover = nums[0] as usize;
        for i in 0..=cover {
            cover = std::cmp::max(cover, i + nums[i] as usize);
            if cover >= last {
                return true;
            }
        }
        false
    }
}
