use std::collections::{BTreeMap, HashSet};

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let target = arr.len() - 1;
        let mut places: BTreeMap<i32, Vec<usize>> = BTreeMap::new();
        for idx in 0..arr.len() {
            places.entry(arr[idx]).or_insert(vec![idx]);
        }

        let mut visited: HashSet<usize> = HashSet::new();
        visited.insert(0);
        let mut ring = vec![0usize];
        let mut jumps = 0;
        loop {
            let mut outer = vec![];
            for idx in ring {
                if idx == target {
                    return jumps;
                }
                for side in [idx.saturating_sub(1), idx + 1] {
                    if visited.insert(side) {
                        outer.push(side);
                    }
                }
                if let Some(list) = places.remove(&arr[idx]) {
                    outer.extend(list.into_iter().filter(|&j| visited.insert(j)));
                }
            }
            ring = outer;
            jumps += 1;
        }
    }
}
