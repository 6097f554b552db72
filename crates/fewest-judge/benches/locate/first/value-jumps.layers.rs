use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let last = arr.len() - 1;
        let mut by_value: HashMap<i32, Vec<usize>> = HashMap::new();
        for index in 0..=last {
            by_value.insert(arr[index], vec![index]);
        }
        let mut visited = HashSet::new();
        visited.insert(0);
        let mut layer = vec![0usize];
        let mut jumps = 0;
        while !visited.contains(&last) {
            let mut next_layer = vec![];
            for &index in &layer {
                let mut options = vec![index.saturating_sub(1), index + 1];
                if let Some(equal) = by_value.get_mut(&arr[index]) {
                    options.append(equal);
                }
                for option in options {
                    if option <= last && visited.insert(option) {
                        next_layer.push(option);
                    }
                }
            }
            layer = next_layer;
            jumps += 1;
        }
        jumps
    }
}
