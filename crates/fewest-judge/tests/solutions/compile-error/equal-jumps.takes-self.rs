// expect: takes `self`
impl Solution {
    fn min_jumps(&self, arr: Vec<i32>) -> i32 {
        0
    }
}
