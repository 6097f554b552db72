impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let furthest = nums.iter().enumerate().fold(0, |reach, (i, &len)| {
            if i <= reach {
                reach.max(i + len as usize)
            } else {
                reach
            }
        });
        furthest == nums.len() - 1
    }
}
