impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let end = nums.len() - 1;
        let mut frontier = 0usize;
        let mut at = 0usize;
        while at <= frontier && frontier < end {
            let landing = frontier + nums[at] as usize;
            if landing > frontier {
                frontier = landing;
            }
            at += 1;
        }
        frontier >= end
    }
}
