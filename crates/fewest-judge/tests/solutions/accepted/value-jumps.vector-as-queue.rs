fn min_jumps(arr: Vec<i32>) -> i32 {
    let mut same: BTreeMap<i32, Vec<usize>> = BTreeMap::new();
    arr.iter().enumerate().for_each(|(i, &v)| same.entry(v).or_default().push(i));
    let (mut queue, mut seen) = (vec![(0, 0)], HashSet::from([0]));
    loop {
        let (i, steps) = queue.remove(0);
        if i == arr.len() - 1 {
            return steps;
        }
        for j in same.remove(&arr[i]).unwrap_or_default().into_iter().chain([i.max(1) - 1, i + 1]) {
            if seen.insert(j) {
                queue.push((j, steps + 1));
            }
        }
    }
}
