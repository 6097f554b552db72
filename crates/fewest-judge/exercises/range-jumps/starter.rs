impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        0
    }
}
