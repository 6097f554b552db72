// expect: overflowed its stack
fn min_jumps(arr: &[i32]) -> i32 {
    std::hint::black_box(min_jumps(std::hint::black_box(arr))) + 1
}
