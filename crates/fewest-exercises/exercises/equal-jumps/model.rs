impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        if arr.len() == 1 {
            return 0;
        }
        // No jump changes the value underfoot, so one jump is as good as many.
        if arr.first() == arr.last() { 1 } else { -1 }
    }
}
