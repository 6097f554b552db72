impl Solution {
    pub fn min_jumps(nums: Vec<i32>) -> i32 {
        let n = nums.len();
        let mut need = vec![1000; n];
        need[n - 1] = 0;
        for i in (0..n - 1).rev() {
            let reach = (i + nums[i] as usize).min(n - 1);
            need[i] = need[reach] + 1; // <- departs: `need[0]` became 3, but the goal can be reached from index 0 in 2 moves.
        }
        need[0]
    }
}
// input: [2,3,1,1,0]
// returns: 3
// pointers: i reach
// marks: none
// tables: need
