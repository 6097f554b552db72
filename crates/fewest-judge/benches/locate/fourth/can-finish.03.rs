impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut fuel = nums[0];
        for &x in nums.iter().skip(1) {
            fuel -= 1;
            if fuel <= 0 {
                return false;
            }
            if x > fuel {
                fuel = x;
            }
        }
        true
    }
}
