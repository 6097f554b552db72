impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let mut f = vec![0; nums.len()];
        let mut src = 0;
        for i in 1..nums.len() {
            while src + (nums[src] as usize) <= i {
                src += 1;
            }
            f[i] = f[src] + 1;
        }
        *f.last().unwrap()
    }
}
