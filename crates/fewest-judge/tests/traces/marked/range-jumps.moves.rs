fn jump(nums: Vec<i32>) -> i32 {
    let mut all = vec![];
    let mut next = vec![7];
    print!("{:?}", next);
    let is_same = nums == next || first(&next) == 0;
    for reach in nums {
        all.push(reach); // only: {"all": [1], "next": [7], "is_same": false, "reach": 0}
    }
    all = next;
    next = vec![8]; // only: {"all": [7], "is_same": false}
    let total: i32 = all
        .into_iter()
        .sum();
    total - next[0] // only: {"next": [8], "is_same": false, "total": 7}
}

fn first(values: &[i32]) -> i32 {
    values[0]
}
// input: [1,0]
// prints: "[7]"
// returns: -1
