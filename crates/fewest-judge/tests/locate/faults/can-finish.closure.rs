// expect: >=
impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut edge = 0;
        nums.iter().zip(0..).for_each(|(&reach, at)| {
            if at <= edge {
                edge = edge.max(at + reach as usize);
            }
        });
        edge > nums.len() - 1 // <- here
    }
}
