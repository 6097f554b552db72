fn min_jumps(arr: Vec<i32>) -> i32 {
    if arr.len() > 1 { // <- here
        return 1;
    0
}
