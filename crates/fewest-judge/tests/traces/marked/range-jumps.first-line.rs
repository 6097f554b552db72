// rustc's debug information loses `nums` for the few instructions before this `vec!`.
fn jump(nums: Vec<i32>) -> i32 {
    let table = vec![0; 1000]; // only: {"nums": [1,0]}
    table[0] + nums[0]
}
// input: [1,0]
// returns: 1
