// expect: capacity overflow
fn min_jumps(arr: Vec<i32>) -> i32 {
    std::hint::black_box(arr.repeat(usize::MAX / arr.len())).len() as i32 // <- here
}
