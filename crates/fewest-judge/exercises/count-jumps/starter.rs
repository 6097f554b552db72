impl Solution {
    pub fn count_routes(arr: Vec<i32>) -> i32 {
        0
    }
}
