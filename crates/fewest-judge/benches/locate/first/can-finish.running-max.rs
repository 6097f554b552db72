impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut furthest = 0usize;
        for (i, &len) in nums.iter().enumerate() {
            furthest = std::cmp::max(furthest, i + len as usize);
            if i > furthest {
                return false;
            }
        }
        true
    }
}
