//! A whole program.
#![deny(warnings)]

use std::collections::HashMap;

pub struct Solution;

fn min_jumps(nums: &[i32], from: usize, memo: &mut HashMap<usize, i32>) -> i32 {
    if from + nums[from] as usize >= nums.len() - 1 {
        return i32::from(from < nums.len() - 1);
    }
    if let Some(&known) = memo.get(&from) {
        return known;
    }
    let best = (from + 1..=from + nums[from] as usize).max_by_key(|&to| to + nums[to] as usize);
    let jumps = 1 + crate::min_jumps(nums, best.unwrap(), memo);
    memo.insert(from, jumps);
    jumps
}

impl Solution {
    fn jump(nums: Vec<i32>) -> i32 {
        min_jumps(&nums, 0, &mut HashMap::new())
    }
}

fn main() {
    println!("{}", Solution::jump(vec![1, 1]));
}
