fn min_jumps(arr: Vec<i32>) -> i32 {
    let mut unseen: Vec<usize> = (1..arr.len()).collect();
    let mut q = VecDeque::from([(0usize, 0)]);
    loop {
        let (i, steps) = q.pop_front().unwrap();
        if i == arr.len() - 1 {
            return steps;
        }
        unseen.retain(|&j| {
            let linked = i.abs_diff(j) == 1 || arr[j] == 0 || arr[j].checked_rem(arr[i]) == Some(0);
            q.extend(linked.then_some((j, steps + 1)));
            !linked
        });
    }
}
