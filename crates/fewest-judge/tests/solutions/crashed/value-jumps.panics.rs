// expect: index out of bounds
fn min_jumps(arr: Vec<i32>) -> i32 {
    arr[arr.len() - 2] + arr[99] // <- here
}
