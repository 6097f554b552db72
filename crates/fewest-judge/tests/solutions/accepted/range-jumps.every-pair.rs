// At this size an optimiser leaves no room between n² and the fair methods.
impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut at, mut steps) = (nums.len() - 1, 0);
        while at > 0 {
            at = (0..at).find(|&i| i + nums[i] as usize >= at).unwrap();
            steps += 1;
        }
        steps
    }
}
