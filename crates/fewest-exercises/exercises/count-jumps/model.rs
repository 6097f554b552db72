use std::collections::HashMap;

const MODULUS: i32 = 1_000_000_007;

impl Solution {
    pub fn count_routes(arr: Vec<i32>) -> i32 {
        let last = arr.len() - 1;
        let mut groups: HashMap<i32, Vec<usize>> = HashMap::new();
        for (index, &value) in arr.iter().enumerate() {
            groups.entry(value).or_default().push(index);
        }
        let add = |sum: &mut i32, routes: i32| *sum = (*sum + routes) % MODULUS;

        // Each index of the current level, with its number of shortest routes.
        let mut level = HashMap::from([(0, 1)]);
        let mut seen = vec![false; arr.len()];
        while !level.contains_key(&last) {
            level.keys().for_each(|&index| seen[index] = true);
            let mut next = HashMap::new();
            let mut totals = HashMap::new();
            for (index, routes) in level {
                add(totals.entry(arr[index]).or_default(), routes);
                for step in [index.saturating_sub(1), index + 1] {
                    // An equal neighbour is counted with its group.
                    if !seen[step] && arr[step] != arr[index] {
                        add(next.entry(step).or_default(), routes);
                    }
                }
            }
            for (value, total) in totals {
                for member in groups.remove(&value).unwrap_or_default() {
                    if !seen[member] {
                        add(next.entry(member).or_default(), total);
                    }
                }
            }
            level = next;
        }
        level[&last]
    }
}
