impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut farthest = 0; // Every index up to this one can be reached.
        for (index, &reach) in nums.iter().enumerate() {
            if index > farthest {
                return false;
            }
            farthest = farthest.max(index + reach as usize);
        }
        true
    }
}
