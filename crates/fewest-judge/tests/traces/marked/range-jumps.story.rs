fn min_jumps(arr: Vec<i32>) -> i32 {
    let mut total = 0;
    for &reach in &arr {
        if reach == 0 {
            continue;
        } else if reach == 1 {
            total += reach; // sees: {"reach": 1, "total": 0}
        }
    }
    for reach in &arr { total += reach; }
    return total;
}
// input: [0,2,1]
// lines: 2 3 4 5 3 4 6 3 4 6 7 3 10 10 10 10 11
// returns: 4
