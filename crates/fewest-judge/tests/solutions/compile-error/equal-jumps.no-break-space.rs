// expect: a no-break space
fn min_jumps(_: Vec<i32>) -> i32 {
 0 // <- here
}
