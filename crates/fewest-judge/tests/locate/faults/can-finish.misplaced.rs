impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut far = 0;
        for (i, &reach) in nums.iter().enumerate() {
            far = far.max(i + reach as usize); // <- here
            if i > far {
                return false;
            } // <- here
        }
        true
    }
}
