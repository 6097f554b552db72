fn visit(arr: &[usize], seen: &mut Vec<usize>, at: usize) -> bool {
    if seen.contains(&at) {
        return false; // only: {"arr": [1,1], "seen": [0,1], "at": 0}
    }
    seen.push(at);
    let reach = arr[at]; // <- crashes
    visit(arr, seen, at.abs_diff(reach)) || visit(arr, seen, at + reach)
}

fn can_reach(arr: Vec<usize>, start: usize) -> bool {
    println!("before");
    visit(&arr, &mut Vec::new(), start)
}
// input: arr = [1,1], start = 0
// lines: 11 12 2 5 6 7 2 5 6 7 2 3 2 5 6
// calls: can_reach/0 visit/1 visit/2 visit/3 visit/3
// prints: "before\n"
