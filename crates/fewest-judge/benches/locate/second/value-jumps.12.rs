use std::collections::HashMap;
use std::collections::VecDeque;

impl Solution {
    pub fn min_jumps(arr: Vec<i32>) -> i32 {
        let len = arr.len() as i32;
        let mut table: HashMap<i32, Vec<i32>> = HashMap::new();
        for i in 0..len {
            table.entry(arr[i as usize]).or_insert_with(Vec::new).push(i);
        }

        let mut taken = vec![false; arr.len()];
        let mut deque: VecDeque<(i32, i32)> = VecDeque::new();
        deque.push_back((0, 0));
        taken[0] = true;

        while !deque.is_empty() {
            let (pos, steps) = deque.pop_front().unwrap();
            let value = arr[pos as usize];
            if value == arr[arr.len() - 1] {
                return steps;
            }
            let mut candidates = std::mem::take(table.get_mut(&value).unwrap());
            candidates.push(pos - 1);
            candidates.push(pos + 1);
            for c in candidates {
                if c < 0 || c >= len || taken[c as usize] {
                    continue;
                }
                taken[c as usize] = true;
                deque.push_front((c, steps + 1));
            }
        }
        -1
    }
}
