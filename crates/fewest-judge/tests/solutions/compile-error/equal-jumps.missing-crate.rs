// expect: If `itertools` is a crate
use itertools::Itertools; // <- here

fn min_jumps(arr: Vec<i32>) -> i32 {
    arr.iter().dedup().count() as i32
}
