fn min_jumps(arr: Vec<i32>) -> i32 {
    let (mut at, mut jumps) = (0, 0);
    for _ in 0..1500 {
        jumps = 0;
    }
    while at < arr.len() - 1 { // <- circles
        at += arr[at] as usize; // <- circles
        jumps += 1; // <- circles
    }
    jumps
}
// The steps run out before the loop is reached.
// input: [0,1]
// note: The trace ends after
